"""A router from few labels: word vectors, names, unlabelled rows, and texts of no class."""

import json
import math
import pickle
import random
from hashlib import sha256
from pathlib import Path

import pytest

from plainbayes import InputError, Router, load, read_examples
from plainbayes.classify.packed import LIMIT, UNITS, Packing
from plainbayes.classify.router import centroids, learner, plain, scope, vectors
from plainbayes.classify.router.centroids import loss_without, sum_of
from plainbayes.course.presets import help_desk

# Model-written, as are all the texts here.
SHOP = {
    "refunds": [
        *("I want a refund", "please give me my money back", "can I get a refund for this"),
        *("you charged a fee, pay it back", "how do I return this and get repaid"),
    ],
    "delivery": [
        *("where is my parcel", "my order has not arrived", "when will the package be delivered"),
        *("track my shipment", "the courier never came"),
    ],
}
TEXTS = [text for own in SHOP.values() for text in own]
LABELS = [label for label, own in SHOP.items() for _ in own]
STRAYS = [
    *("who is the king of Spain", "I like my eggs scrambled", "what a goal that was"),
    *("play some jazz", "my knee hurts when I run", "how do magnets work", "Lee", "Carl Smith"),
    *("the cat is asleep on the sofa", "translate this into German"),
]
DIGESTS = {
    "en-1": "c517634d598089b3",
    "fa-1": "24ae68e41a14cc26",
    "zh-1": "ab9237d89099f65b",
}


@pytest.fixture(scope="module")
def shop():
    return Router.fit(TEXTS, LABELS)


def split(language, each):
    """So many of each of the help desk's classes, and the rest."""
    rows = list(help_desk(language).rows)
    seen = [[label for _, label in rows[:at]].count(label) for at, (_, label) in enumerate(rows)]
    return (
        list(zip(*(row for row, n in zip(rows, seen, strict=True) if keep(n)), strict=True))
        for keep in (lambda n: n < each, lambda n: n >= each)
    )


@pytest.fixture(scope="module", params=["en", "fa", "zh"])
def desk(request):
    """A router with every part, and texts that it has not seen."""
    train, (texts, _) = split(request.param, 3)
    others = ["who is the king of Spain", "今天的足球比赛", "فوتبال دیشب"]
    router = Router.fit(*train, unlabelled=texts[:250], out_of_scope=others)
    assert (router.language, router.self_trained) == (request.param, True)
    long = [" ".join(texts[:40]), " ".join(texts * 3)]
    return router, [*texts[250:300], *long, *others, "pasword", "zzqq", "", "prnt 12"]


def test_a_table_never_changes_since_saved_routers_name_it():
    tables = {name: vectors.table_path(name).read_bytes() for name in vectors.TABLES.values()}
    assert {name: sha256(data).hexdigest()[:16] for name, data in tables.items()} == DIGESTS
    assert max(map(len, tables.values())) <= 1_500_000


@pytest.mark.parametrize("language", ["en", "fa", "zh"])
def test_a_saved_router_with_vectors_keeps_its_answers(language):
    folder = Path(__file__).with_name("version_2")
    router = load(folder / f"router-{language}.json")
    for text, label, score, strength in json.loads((folder / "answers.json").read_bytes())[
        language
    ]:
        working = router.explain(text)
        assert (working.selected_label, working.score(router.labels[0])) == (label, score)
        assert working.strength == pytest.approx(strength, abs=1e-6)


def test_a_word_that_no_example_has_counts_by_its_meaning(shop):
    working = shop.explain("reimbursement")
    assert (working.selected_label, working.known_tokens) == ("refunds", [])
    assert working.pulls()[1].meaning > 0
    assert ("refund", 2) in [each[:2] for each in working.resembles("reimbursement", "refunds")]
    assert "(reimbursement is like pay, " in str(working)


def test_two_classes_of_five_refuse_strays_and_keep_short_questions(shop):
    assert shop.predict(STRAYS).count(None) >= 9
    assert shop.predict(["refund", "parcel", "shipping?"]) == ["refunds", "delivery", "delivery"]
    assert None not in shop.with_threshold(0).predict(STRAYS)


def test_a_name_is_not_repaired_and_a_short_repair_is_no_evidence():
    texts = ["fee", "what fee", "the fee", "a fee", "card", "my card", "lost card", "new card"]
    router = Router.fit(texts, ["fees"] * 4 + ["cards"] * 4)
    assert router.classify("Lee").repairs == router.classify("Carl").repairs == []
    assert router.classify("fwe").repairs[0].word == "fee"
    assert router.predict(["Lee", "Carl", "fwe", "fee"]) == [None, None, None, "fees"]


@pytest.mark.parametrize("names", [("positive", "negative"), (1, 0)])
def test_classes_that_cover_everything_refuse_nothing(names):
    good = "loved it|what a beautiful morning|we won|so proud of my son|great value|a kind doctor"
    bad = "the soup was cold|stuck in traffic|boring film|they lost my bag|too noisy|I feel sick"
    router = Router.fit(f"{good}|{bad}".split("|"), [names[0]] * 6 + [names[1]] * 6)
    assert None not in router.predict(STRAYS)


def test_spam_and_the_rest_refuse_nothing_whatever_they_are_called(data):
    rows = read_examples(data / "as-saved/SMSSpamCollection")
    router = Router.fit(rows.texts[:400], [int(label == "spam") for label in rows.labels[:400]])
    assert router.predict(rows.texts[400:800]).count(None) <= 2


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", ["motor current", "python code"]),
        ("fa", ["کارت من نرسیده", "رمز wifi را فراموش کردم"]),
        ("zh", ["我的iPhone还没到", "忘记密码了"]),
        (None, ["mi tarjeta no ha llegado", "olvidé la contraseña"]),
        (None, ["meine Karte ist nicht angekommen", "Passwort vergessen"]),
        (None, ["لم تصل بطاقتي حتى الآن", "نسيت كلمة المرور"]),
        (None, ["カードがまだ届きません", "パスワードを忘れました"]),
        (None, ["карта не пришла", "забыл пароль wifi"]),
    ],
)
def test_the_language_is_recognised(language, texts):
    assert Router.fit(texts, [0, 1]).language == language
    assert Router.fit(texts, [0, 1], token_version=1).language is None


@pytest.mark.parametrize("language", ["en", "fa", "zh"])
def test_vectors_help_in_each_language(language):
    train, test = split(language, 3)
    now, before = (Router.fit(*train, token_version=n).evaluate(*test).accuracy for n in (2, 1))
    assert now > before + 0.08


@pytest.mark.parametrize("names", [(3, 4), ("team_b", "team_a"), ("delivery", "refunds")])
def test_names_that_say_nothing_or_mislead_are_left_out(names, shop):
    router = Router.fit(TEXTS, [names[0]] * 5 + [names[1]] * 5)
    assert router._fitted.meaning.names == ({}, {})
    assert list(map(list, shop._fitted.meaning.names)) == [["delivery"], ["refunds"]]


def test_meaning_gives_way_where_the_examples_do_better_without_it(monkeypatch):
    train, test = split("en", 20)
    usual = Router.fit(*train).evaluate(*test).accuracy
    monkeypatch.setattr(centroids, "with_names", lambda sums, *_: [*sums[1:], sums[0]])
    misled = Router.fit(*train)  # each class has been given its neighbour's centroid
    assert misled.evaluate(*test).accuracy > usual - 0.25
    monkeypatch.setattr(learner, "_clearly_worse", lambda *_: False)
    assert Router.fit(*train).evaluate(*test).accuracy < usual - 0.25


def test_small_talk_is_refused_by_a_small_desk_unless_it_is_a_class():
    desk = {
        "网络": ["连不上无线网", "网速很慢怎么办", "VPN老是掉线", "办公室没有网了"],
        "打印机": ["打印机卡纸了", "怎么添加打印机", "打印出来是空白的", "没有墨了怎么换"],
        "邮箱": ["邮件发不出去", "邮箱满了怎么办", "收不到客户的邮件", "怎么设置自动回复"],
        "软件": ["帮我装一下办公软件", "表格打不开", "软件提示要激活", "系统更新后一直闪退"],
    }

    def fit(classes):
        return Router.fit(*zip(*[(t, c) for c in classes for t in classes[c]], strict=True))

    assert fit(desk).predict(["我好无聊", "怎么办", "我也是", "网好卡"]) == [None] * 3 + ["网络"]
    chatty = fit(desk | {"闲聊": ["你好吗", "你在干嘛", "我好累", "你是谁", "陪我聊聊天"]})
    assert chatty.predict(["我好无聊", "你叫什么"]) == ["闲聊"] * 2
    assert not any(chatty._fitted.meaning.none)


def test_descriptions_are_enough_in_any_language():
    router = Router.fit([], [], descriptions={"CardArrival": "", "login": "reset my password"})
    assert router.predict(["my card", "forgotten username"]) == ["CardArrival", "login"]
    spanish = Router.fit([], [], descriptions={1: "tarjeta perdida", 2: "olvidé la contraseña"})
    assert spanish.predict(["mi tarjeta"]) == [1]


def test_it_asks_about_close_calls_once_each_and_never_about_an_example(shop):
    inbox = ["refund please", TEXTS[0], "money for the parcel", "Refund please!", "", "my parcel"]
    assert shop.label_next(inbox, 1) == [2]
    assert sorted(shop.label_next(inbox)) in ([0, 2, 5], [2, 3, 5])
    assert shop.label_next([]) == []


@pytest.mark.parametrize("token_version", [1, 2])
def test_texts_of_no_class_raise_the_threshold(token_version):
    (texts, labels), (new, answers) = split("en", 20)
    gone = set(sorted(set(labels))[:3])
    train = list(
        zip(*(r for r in zip(texts, labels, strict=True) if r[1] not in gone), strict=True)
    )
    others = [text for text, label in zip(texts, labels, strict=True) if label in gone]
    strays = [text for text, label in zip(new, answers, strict=True) if label in gone]
    before, after = (
        Router.fit(*train, out_of_scope=each, token_version=token_version) for each in ((), others)
    )
    assert after.predict(strays).count(None) > before.predict(strays).count(None) + 10
    assert after.predict(new).count(None) < 0.55 * len(new)


@pytest.mark.parametrize(("each", "gain"), [(3, 0), (15, -0.003)])
def test_an_inbox_that_is_half_out_of_scope_does_no_harm(data, each, gain):
    train, val = (read_examples(data / f"classify/clinc150/{n}.csv") for n in ("train", "val"))
    rows, gains, refusals = list(zip(train.texts, train.labels, strict=True)), [], []
    for rng in map(random.Random, range(3)):
        classes = rng.sample(sorted(set(train.labels)), 20)
        drawn = [row for c in classes for row in rng.sample([r for r in rows if r[1] == c], each)]
        inbox = rng.sample([text for text, label in rows if label in classes], 600)
        others = rng.sample([text for text, label in rows if label not in classes], 800)
        test = [row for row in zip(val.texts, val.labels, strict=True) if row[1] in classes]
        before, after = (
            Router.fit(*zip(*drawn, strict=True), unlabelled=u) for u in ((), inbox + others[:600])
        )
        scores = [router.evaluate(*zip(*test, strict=True)).accuracy for router in (before, after)]
        gains.append(scores[1] - scores[0])
        refused = [router.predict(others[600:]).count(None) / 200 for router in (before, after)]
        refusals.append(refused[1] - refused[0])
    assert sum(gains) / 3 >= gain
    assert sum(refusals) / 3 >= -0.02


def test_an_inbox_with_nothing_in_scope_changes_no_answer(shop):
    router, questions = Router.fit(TEXTS, LABELS, unlabelled=STRAYS), ["refund", "parcel", *STRAYS]
    assert router.predict(questions) == shop.predict(questions)


def test_a_handful_of_unlabelled_rows_is_not_learnt_from():
    train, (texts, _) = split("en", 3)
    assert not Router.fit(*train, unlabelled=texts[::12]).self_trained
    assert Router.fit(*train, unlabelled=texts).self_trained


def test_an_inbox_that_one_class_dominates_is_not_learnt_from():
    rows = help_desk("en").rows
    common, rare = ([row for row in rows if row[1] == c] for c in sorted({c for _, c in rows})[:2])
    train = list(zip(*common[:8], *rare[:3], strict=True))
    skewed, even = (
        Router.fit(*train, unlabelled=[text for text, _ in common[8:] + rare[3:end]])
        for end in (5, None)
    )
    assert (skewed.self_trained, even.self_trained) == (False, True)


def test_predict_the_working_and_a_saved_copy_all_agree(desk):
    router, texts = desk
    saved = load(router.to_bytes())
    assert saved == router == pickle.loads(pickle.dumps(router))
    assert saved.to_bytes() == router.to_bytes()
    for text, predicted in zip(texts, router.predict(texts), strict=True):
        working, (first, *_, last) = router.explain(text), router.labels
        assert working.selected_label == predicted
        assert saved.classify(text) == working
        lead = working.score(first) - working.score(last)
        assert sum(pull.counted + pull.corrected for pull in working.pulls(first, last)) == lead
        if working.reason != "no_known_terms":
            assert (working.strength < router.threshold) == (predicted is None)


def test_the_order_of_unlabelled_rows_makes_no_difference_and_none_is_given_away():
    train, (texts, _) = split("en", 3)
    inbox = [*texts, *["the printer of Zbigniew Oyelaran is jammed"] * 9]
    router = Router.fit(*train, unlabelled=inbox)
    assert router == Router.fit(*train, unlabelled=inbox[::-1])
    saved, without = (json.loads(each.to_bytes()) for each in (router, Router.fit(*train)))
    assert "printer" in saved["meaning"]["words"]
    assert "oyelaran" not in json.dumps(saved)
    assert saved["features"] == without["features"]


@pytest.mark.parametrize("seed", range(3))
def test_meaning_is_the_plain_formula(seed):
    rng, table = random.Random(seed), vectors.table("en-1")
    words = sorted({word for text in TEXTS + STRAYS for word in text.lower().split()} - {"fee,"})
    texts, labels = [rng.sample(words[:50], 5) for _ in range(12)], [0, 1, 2] * 4
    router, of = Router.fit(texts, labels), {}
    for word in words:
        gain, code = table.entry(word)
        levels = [vectors.LEVELS[byte >> shift & 3] for byte in code for shift in (0, 2, 4, 6)]
        of[word] = [gain * level * scale for level, scale in zip(levels, table.scales, strict=True)]
        assert table.sum({word: 1}) == pytest.approx(of[word])
    counts = [{w: sum(w in text for text in texts[c::3]) for w in words} for c in range(3)]
    directions, weight = [plain.centroid(own, of) for own in counts], router._fitted.meaning.weight
    talk = centroids.counts_of(scope.general_texts(table, router.tokenizer)[1], table)
    small_talk = plain.centroid(talk, {word: table.sum({word: 1}) for word in talk})
    if not any(router._fitted.meaning.none):  # a class may happen to be like it
        small_talk = [0] * len(small_talk)
    for text in (rng.sample(words, length) for length in (1, 2, 5, 12) * 5):
        working = router.explain(text)
        meant = [sum(plain.similarity(of[w], centroid) for w in text) for centroid in directions]
        lead = sum(pull.meaning for pull in working.pulls(0, 1))
        assert lead / weight == pytest.approx(meant[0] - meant[1], abs=0.015)
        counted, _ = router._scorer.weights.scores(text)
        best = max(n / weight + each for n, each in zip(counted, meant, strict=True))
        best -= 0.2 * (1 - 12 / 300) * sum(plain.similarity(of[w], small_talk) for w in text)
        lengths = {word: table.entry(word)[0] / vectors.USUAL_GAIN for word in text}
        squared = sum(each**2 for each in lengths.values())
        known = sum(each**2 for word, each in lengths.items() if word in router.vocabulary)
        length = plain.text_length(sum(lengths.values()), squared)
        expected = plain.closeness(max(best, 0), length, known, squared)
        assert working.strength == pytest.approx(expected, abs=0.015)
    assert weight > UNITS


def test_leaving_a_text_out_of_a_centroid():
    table, counts = vectors.table("en-1"), {"my": 4, "card": 2, "lost": 1, "stolen": 1}
    of, text = {word: table.sum({word: 1}) for word in counts}, ["my", "card", "lost"]
    whole = plain.centroid(counts, of)
    left = plain.centroid({word: n - (word in text) for word, n in counts.items()}, of)
    expected = sum(plain.similarity(of[w], whole) - plain.similarity(of[w], left) for w in text)
    found = loss_without(text, counts, sum_of(counts, table), table)
    assert found == pytest.approx(expected, abs=0.01)


def test_in_a_large_class_that_loss_is_estimated():
    table = vectors.table("en-1")
    counts = centroids.counts_of([text.lower().split() for text in TEXTS + STRAYS], table)
    total, texts = sum_of(counts, table), [set(text.lower().split()) for text in TEXTS]
    exact = sum(loss_without(text, counts, total, table) for text in texts)
    rough = sum(centroids.small_loss(text, counts, math.hypot(*total), table) for text in texts)
    assert rough == pytest.approx(exact, rel=0.25)


def test_shifting_packed_lanes():
    values, packing = [0, -1, 7, -8, -9, LIMIT - 1, -LIMIT + 1], Packing(7)
    shifted = packing.shifted(packing.pack(enumerate(values)), 3)
    assert packing.unpack(shifted) == [value >> 3 for value in values]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("vectors", "../en-1"), ("weight", 0), ("none", [1]), ("names", [{"a": "b"}, {}])),
        *(("directions", [[8_000] * 192] * 2), ("directions", [[]]), ("words", ["a"])),
    ],
)
def test_a_damaged_meaning_is_named(shop, field, value):
    saved = json.loads(shop.to_bytes())
    saved["meaning"][field] = value
    with pytest.raises(InputError) as caught:
        load(json.dumps(saved).encode())
    assert caught.value.code == "damaged_model"


@pytest.mark.parametrize(
    ("code", "more"),
    [
        ("not_a_list", {"unlabelled": "one text"}),
        ("bad_text", {"out_of_scope": [None]}),
        ("bad_descriptions", {"descriptions": ["refunds"]}),
        ("bad_descriptions", {"descriptions": {"refunds": 3}}),
        ("mixed_labels", {"descriptions": {3: "three"}}),
    ],
)
def test_bad_input(code, more):
    with pytest.raises(InputError) as caught:
        Router.fit(TEXTS, LABELS, **more)
    assert caught.value.code == code


def test_two_chinese_subjects_have_a_scope(data):
    train, rng = read_examples(data / "classify/zh_smp2017/train.csv"), random.Random(1)
    rows = list(zip(train.texts, train.labels, strict=True))
    subjects = sorted(
        {label for label in train.labels if train.labels.count(label) > 30} - {"chat"}
    )
    for _ in range(15):
        pair = rng.sample(subjects, 2)
        drawn = [row for c in pair for row in rng.sample([r for r in rows if r[1] == c], 20)]
        assert Router.fit(*zip(*drawn, strict=True)).threshold > 0
