"""The router against its formulas, its own working, scikit-learn's SVM, and held-out rows."""

import gc
import math
import os
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest

from plainbayes import InputError, NaiveBayes, Router, read_examples
from plainbayes.classify.packed import LIMIT, UNITS, Packing
from plainbayes.classify.router import leave_one_out, scoring
from plainbayes.classify.router.sparse import SparseMatrix
from plainbayes.classify.router.svm import best_duals

# Model-written.
DESK = {
    "my card has not arrived": "card",
    "where is my new card": "card",
    "reset my password please": "login",
    "I forgot the password": "login",
    "the transfer is still pending": "transfer",
    "cancel an international transfer": "transfer",
}


def made_up(seed, sizes, length=6):
    """Texts of shared words, with two words each that lean to the class."""
    words = ["".join(random.Random(n).choices("abcdefghijklmnop", k=3 + n % 6)) for n in range(400)]
    rng, texts, labels = random.Random(seed), [], []
    for c, size in enumerate(sizes):
        for _ in range(size):
            own = [words[(100 + 7 * c + rng.randrange(12)) % 400] for _ in range(2)]
            texts.append(" ".join(rng.sample(own + rng.choices(words[:60], k=length - 2), length)))
            labels.append(f"c{c:02}")
    return texts, labels


@pytest.fixture(scope="module")
def desk():
    return Router.fit(list(DESK), DESK.values())


@pytest.fixture(scope="module")
def router():
    return Router.fit(*made_up(0, [50] * 12))


def questions():
    rng = random.Random(1)
    texts = made_up(1, [8] * 12)[0] + made_up(2, [1] * 20, length=40)[0]
    typos = [text.replace(rng.choice("abcdef"), rng.choice(["", "z", "zz"])) for text in texts]
    return [*texts, *typos, *(text.split()[0] for text in texts), "", "zzzz", "?!"]


def test_packed_vectors_against_lists():
    rng = random.Random(0)
    for width in (2, 3, 40) * 30:
        lanes, bound = Packing(width), rng.choice([3, 1000, LIMIT // 32])
        rows = [[rng.randint(-bound, bound) for _ in range(width)] for _ in range(5)]
        less = rng.randint(0, bound)
        packed = sum(lanes.pack(enumerate(row), less) for row in rows)
        expected = [sum(column) - 5 * less for column in zip(*rows, strict=True)]
        assert lanes.unpack(packed) == expected
        assert lanes.sum([lanes.pack(enumerate(row), less) for row in rows], 2) == expected
        best = max(expected)
        for floor in (min(expected), rng.choice(expected), best, best + 1):
            assert lanes.argmax(packed, floor) == (expected.index(best) if best >= floor else None)


def test_a_sparse_matrix_transposes():
    table = SparseMatrix.of([([2, 0], [5, -1]), ([], []), ([2], [7])], 4).transposed(4, None)
    assert [dict(table.items(r)) for r in range(4)] == [{0: -1}, {}, {0: 5, 2: 7}, {}]


def test_duals_give_exactly_the_margin_over_the_rivals_that_they_move(monkeypatch):
    rng = random.Random(0)
    monkeypatch.setattr("plainbayes.classify.router.svm.MOST_RIVALS", 300)
    for classes in (8, 8, 8, 300) * 50:
        scores = [rng.randrange(1000) for _ in range(classes)]
        duals = best_duals(scores, 0, margin=200, curvature=4)
        own = scores[0] - 4 * sum(duals.values())
        for c in range(1, classes):
            lead = own - scores[c] - 4 * duals.get(c, 0)
            assert lead == pytest.approx(200) if c in duals else lead >= 200 - 1e-9
            assert duals.get(c, -1) < 0


def test_a_counted_weight_is_the_documented_formula():
    router = Router.fit([["x"], ["x", "y"], ["x"]], ["a", "a", "b"])
    totals = 3 + 4, 3  # each text has the start, its words, and the one common pair: ("", "x")
    entropy = -(2 / 3 * math.log(2 / 3) + 1 / 3 * math.log(1 / 3))
    a, b = (math.log(1 + n / (0.2 * total / 5)) for n, total in zip((2, 1), totals, strict=True))
    part = router.explain("x").pulls("a", "b")[1].parts[0]
    assert (part.kind, part.text, part.counts) == ("word", "x", (2, 1))
    assert part.counted == pytest.approx(UNITS * (1 - entropy / math.log(3)) * (a - b), abs=1)


def assert_consistent(router, texts):
    for text, predicted in zip(texts, router.predict(texts), strict=True):
        working = router.explain(text)
        best, *_, worst = working.ranking
        assert predicted == (best.label if working.reason == "model_score" else None)
        assert math.fsum(score.probability for score in working.ranking) == pytest.approx(1)
        if working.reason == "no_known_terms":
            assert working.pulls() == []
            continue
        assert (working.reason == "out_of_scope") == (working.strength < router.threshold)
        pulls = working.pulls(best.label, worst.label)
        lead = working.score(best.label) - working.score(worst.label)
        assert sum(pull.counted + pull.corrected for pull in pulls) == lead
        assert lead * working.rate == pytest.approx(best.log_joint - worst.log_joint)
        assert [-p.total for p in pulls] == [
            p.total for p in working.pulls(worst.label, best.label)
        ]


def test_predict_classify_and_the_working_agree(router):
    assert_consistent(router, questions())
    assert {router.classify(text).reason for text in questions()} == {
        "model_score",
        "out_of_scope",
        "no_known_terms",
    }


def test_the_fitted_state_alone_gives_the_same_router(router):
    rebuilt = Router(router._fitted)
    assert rebuilt == router == pickle.loads(pickle.dumps(router))
    assert [rebuilt.classify(text) for text in questions()] == list(
        map(router.classify, questions())
    )
    assert rebuilt.explain("").rows(next(iter(router.vocabulary))) == []


def test_the_economies_of_a_large_set_keep_it_exact_and_accurate(router, monkeypatch):
    monkeypatch.setattr(leave_one_out, "_MOST_BYTES", 40_000)
    monkeypatch.setattr(leave_one_out, "_SUMMED_AT_ONCE", 7)
    monkeypatch.setattr(scoring, "_CACHE_BYTES", 5_000)
    thrifty, test = Router.fit(*made_up(0, [50] * 12)), made_up(3, [80] * 12)
    assert len(thrifty._fitted.corrections.values) < len(router._fitted.corrections.values) / 2
    assert_consistent(thrifty, questions())
    assert thrifty.evaluate(*test).ece < 0.07
    assert thrifty.evaluate(*test).accuracy > router.evaluate(*test).accuracy - 0.03


def test_a_text_long_enough_to_overflow_a_lane():
    words = [
        "".join(random.Random(n).choices("abcdefghijklmnopqrstuvwxyz", k=9)) for n in range(6000)
    ]
    router = Router.fit([words] * 40 + ["other", "third"], ["long"] * 40 + ["short", "shorter"])
    assert router.explain(words).score("long") > LIMIT
    assert router.predict([words, "other"]) == ["long", "short"]
    assert_consistent(router, [words])


def test_a_text_with_every_word_goes_by_their_frequencies(router):
    for texts, labels in (made_up(4, [5] * c + [600] + [5] * (11 - c)) for c in (2, 9)):
        text = " ".join([*router.vocabulary, *texts])
        assert router.predict([text]) == [Counter(labels).most_common()[0][0]]
        assert_consistent(router, [text])


def test_in_a_long_text_neither_few_known_words_nor_rare_ones_are_lost(desk):
    assert desk.classify("zzzzzz " * 5_000 + "password").ranking[0].label == "login"
    words = [[f"{letter}{n}" for n in range(3_000)] for letter in "ab"]
    router = Router.fit([[word] for word in words[0] + words[1]], ["a"] * 3_000 + ["b"] * 3_000)
    assert [router.classify(each).ranking[0].label for each in words] == ["a", "b"]


def test_the_order_of_the_rows_makes_no_difference(router):
    rows = list(zip(*made_up(0, [50] * 12), strict=True))
    random.Random(5).shuffle(rows)
    shuffled = Router.fit(*zip(*rows, strict=True))
    assert (shuffled, hash(shuffled)) == (router, hash(router))
    assert Router.fit(*zip(*rows[1:], strict=True)) != router


@pytest.mark.skipif(sys.platform == "emscripten", reason="starts processes")
def test_nor_does_the_hash_seed():
    examples = made_up(0, [20] * 5)
    script = f"from plainbayes import Router; print(Router.fit(*{examples!r})._fitted)"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=environment | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second


@pytest.mark.parametrize(
    ("texts", "question"),
    [
        (["motor current", "python code"], "is my Python broken"),
        (["کارت من نرسیده", "رمز عبور را فراموش کردم"], "رمز من كجاست؟ عبور"),
        (["我的卡还没到", "忘记密码了"], "密码怎么改"),
        ([["a b"], ["c", ""]], ["c", ""]),
    ],
)
def test_one_example_a_class(texts, question):
    router = Router.fit(texts, [1, 2])
    assert router.predict([*texts, question]) == [1, 2, 2]
    assert (router.calibrated, router.tradeoff()) == (False, [])
    assert (router.threshold > 0) == (router.language is not None)
    assert not router.classify(question).calibrated
    assert_consistent(router, [question, [""]])


def test_no_evidence_gives_the_priors_and_equal_evidence_a_tie():
    router = Router.fit(["same", "same", "other", "other thing", "!"], ["a", "b", "c", "c", "d"])
    result = router.classify("zzzz")
    assert (result.selected_label, result.reason) == (None, "no_known_terms")
    assert result.ranking[0][:2] == ("c", pytest.approx(0.4))
    assert Router.fit(["", "?"], ["a", "b"]).predict(["", "word"]) == [None, None]
    assert Router.fit(["x", "y"], ["b", "a"]).classify("x y").tied_labels == ["a", "b"]


def test_repeated_rows_outvote_a_conflicting_copy_and_do_not_fool_the_calibration(router):
    assert Router.fit(["same"] * 9 + ["x"], [*"abbbbbbbb", "c"]).predict(["same"]) == ["b"]
    texts, labels = made_up(0, [50] * 12)
    assert Router.fit(texts * 4, labels * 4).evaluate(*made_up(3, [80] * 12)).ece < 0.06


def test_calibration_and_the_default_threshold_hold_on_new_rows(router):
    result = router.evaluate(*made_up(3, [80] * 12))
    assert router.calibrated
    assert 0.6 < result.accuracy < 0.95
    assert result.ece < 0.06
    assert 0.92 < result.coverage < 0.99


def test_a_few_long_documents_are_enough_to_calibrate_on():
    assert Router.fit(*made_up(0, [30] * 4, length=400)).calibrated


def test_a_small_class_is_not_drowned_by_a_large_one():
    router = Router.fit(*made_up(0, [600, 0, 10, 0, 10]))
    assert all(
        each.recall > 0.6 for each in router.evaluate(*made_up(1, [50, 0, 50, 0, 50])).classes
    )


def test_moving_the_threshold(router):
    texts, labels = made_up(3, [20] * 12)
    point = router.evaluate(texts, labels).tradeoff()[120]
    strict = router.with_threshold(point.threshold).evaluate(texts, labels)
    assert (strict.coverage, strict.answered_accuracy) == (point.coverage, point.accuracy)
    assert router.with_threshold(0).evaluate(texts, labels).coverage == 1
    assert set(router.with_threshold(1e308).predict([*texts, texts[0] + " zzzz"])) == {None}
    assert router.with_threshold(0) != router == router.with_threshold(router.threshold)
    curve = router.tradeoff()
    assert curve[0].coverage == 1
    assert curve[len(curve) // 2].accuracy > curve[0].accuracy


def test_typos_are_repaired_and_shown(desk):
    working = desk.explain("Pasword for intrnationl trnasfer 4x qz")
    assert working.repairs == [
        (0, "Pasword", "password"),
        (2, "intrnationl", "international"),
        (3, "trnasfer", "transfer"),
    ]
    assert [pull.word for pull in working.pulls()][:4] == [None, "password", "for", "international"]
    assert working.known_tokens == []
    assert "read Pasword as password" in str(working)
    assert desk.predict(["pasword"]) == ["login"]


def test_neighbours_choose_between_repairs_and_codes_are_left_alone():
    router = Router.fit(
        ["a red car", "red car here", "big car", "a black cat", "black cat here", "room 1234"],
        [*"aaabbc"],
    )
    assert router.classify("black cax").repairs[0].word == "cat"
    assert router.classify("red cax").repairs[0].word == "car"
    assert router.classify("room cax room 1235").repairs == []


def test_the_rows_behind_a_word_and_the_telling_words(desk):
    working = desk.explain("my card")
    assert (working.rows("my"), working.rows("my", "card")) == ([0, 1, 2], [0, 1])
    assert working.pulls("card", "login")[1].parts[0].counts == (2, 1)
    best = [desk.telling_words(label, limit=1)[0][:2] for label in desk.labels]
    assert best == [("card", 2), ("password", 2), ("transfer", 2)]


def test_progress_rises_and_can_cancel():
    shares = []
    Router.fit(*made_up(0, [20] * 5), progress=shares.append)
    assert shares == sorted(shares)
    assert shares[0] == 0 < 0.95 < shares[-1] <= 1
    with pytest.raises(ZeroDivisionError):
        Router.fit(list(DESK), DESK.values(), progress=lambda share: 1 / (share < 0.5))
    assert gc.isenabled()


@pytest.mark.parametrize(
    ("code", "attempt"),
    [
        ("one_class", lambda _: Router.fit(["a", "b"], ["x", "x"])),
        ("bad_text", lambda _: Router.fit(["a", None], ["x", "y"])),
        ("not_a_list", lambda router: router.predict("a text")),
        ("bad_threshold", lambda router: router.with_threshold(-1)),
        ("bad_threshold", lambda router: router.with_threshold(math.nan)),
        ("bad_threshold", lambda router: router.with_threshold("1")),
        ("no_such_label", lambda router: router.telling_words("fees")),
        ("no_such_label", lambda router: router.explain("card").pulls("card", "fees")),
        ("bad_limit", lambda router: router.telling_words("card", limit=0)),
    ],
)
def test_bad_input(desk, code, attempt):
    with pytest.raises(InputError) as caught:
        attempt(desk)
    assert caught.value.code == code
    assert str(caught.value)


def test_on_ten_examples_a_class_of_clinc150(data):
    train, val = (read_examples(data / f"classify/clinc150/{n}.csv") for n in ("train", "val"))
    texts, labels = train.texts[::10], train.labels[::10]
    assert set(Counter(labels).values()) == {10}
    result = Router.fit(texts, labels).evaluate(val.texts, val.labels)
    assert (
        result.accuracy
        > NaiveBayes.fit(texts, labels).evaluate(val.texts, val.labels).accuracy + 0.1
    )

    text = pytest.importorskip("sklearn.feature_extraction.text", reason="scikit-learn is compiled")
    from sklearn.pipeline import make_pipeline, make_union
    from sklearn.svm import LinearSVC

    words = text.TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    letters = text.TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    peer = make_pipeline(make_union(words, letters), LinearSVC(random_state=0)).fit(texts, labels)
    assert result.accuracy >= peer.score(val.texts, val.labels)


def test_on_chinese(data):
    rows = read_examples(data / "classify/zh_smp2017/train.csv")
    router = Router.fit(rows.texts[::2], rows.labels[::2])
    result = router.evaluate(rows.texts[1::2], rows.labels[1::2])
    assert result.accuracy > 0.85
    assert result.ece < 0.05


def test_the_example_in_the_docstring():
    if Router.__doc__ is None:
        pytest.skip("the site ships no docstrings")
    doctest = pytest.importorskip("doctest")
    test = doctest.DocTestParser().get_doctest(
        Router.__doc__, {"Router": Router}, "Router", None, 0
    )
    assert doctest.DocTestRunner().run(test) == (0, 2)
