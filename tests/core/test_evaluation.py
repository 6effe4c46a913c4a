"""Evaluation against scikit-learn's metrics and published intervals; folds; stop words."""

import gc
import random
from collections import Counter
from functools import partial
from itertools import pairwise

import pytest

from plainbayes import (
    InputError,
    NaiveBayes,
    Router,
    accuracy_by_alpha,
    compare_models,
    conflicting_duplicates,
    cross_validate,
    label_file,
)
from plainbayes.classify.evaluation.duplicates import rows_by_text
from plainbayes.classify.evaluation.folds import split
from plainbayes.classify.evaluation.metrics import reliability, tradeoff, wilson_interval
from plainbayes.classify.evaluation.odds import odds_of
from plainbayes.collector import collector_paused

VARIANTS = ["multinomial", "binary", "bernoulli", "complement"]


def examples(seed, rows=240, spread=9):
    """Five unbalanced classes, whose words overlap if `spread` is above 4."""
    rng = random.Random(seed)
    labels = rng.choices(range(5), [8, 4, 2, 2, 1], k=rows)
    texts = [
        " ".join(
            [*(f"w{4 * c + rng.randrange(spread)}" for _ in range(3)), f"n{rng.randrange(90)}"]
        )
        for c in labels
    ]
    return texts, labels


@pytest.mark.parametrize(
    "fit", [Router.fit, *(partial(NaiveBayes.fit, variant=v) for v in VARIANTS)]
)
def test_metrics_against_scikit_learn(fit):
    metrics = pytest.importorskip("sklearn.metrics", reason="scikit-learn is compiled")
    from sklearn.calibration import calibration_curve

    model, (texts, labels) = fit(*examples(0)), examples(1)
    texts[0] = "nothing known"
    result, rankings = model.evaluate(texts, labels), [model.classify(t).ranking for t in texts]
    top = [ranking[0].label for ranking in rankings]
    assert result.accuracy == pytest.approx(metrics.accuracy_score(labels, top))
    assert result.coverage == pytest.approx(1 - model.predict(texts).count(None) / len(texts))

    expected = metrics.precision_recall_fscore_support(labels, top, zero_division=0)
    for name, column in zip(("precision", "recall", "f1", "support"), expected, strict=True):
        assert [getattr(each, name) for each in result.classes] == pytest.approx(column)
    assert result.macro_f1 == pytest.approx(metrics.f1_score(labels, top, average="macro"))

    cells = [[len(result.confusion.get((a, b), ())) for b in range(5)] for a in range(5)]
    assert cells == metrics.confusion_matrix(labels, top).tolist()
    for cell, rows in result.confusion.items():
        assert {(labels[row], top[row]) for row in rows} == {cell}

    probabilities = [[score.probability for score in sorted(ranking)] for ranking in rankings]
    assert result.brier == pytest.approx(metrics.brier_score_loss(labels, probabilities))
    right, sure = list(map(int.__eq__, labels, top)), list(map(max, probabilities))
    accuracies, confidences = calibration_curve(right, sure, n_bins=15)
    assert [each.accuracy for each in result.reliability] == pytest.approx(accuracies)
    assert [each.confidence for each in result.reliability] == pytest.approx(confidences)
    sizes = [each.rows for each in result.reliability]
    assert result.ece == pytest.approx(abs(accuracies - confidences) @ sizes / len(texts))


@pytest.mark.parametrize(("right", "rows"), [(81, 263), (0, 20), (1, 29), (7, 7)])
def test_the_interval_against_scipy(right, rows):
    stats = pytest.importorskip("scipy.stats", reason="SciPy is compiled")
    expected = stats.binomtest(right, rows).proportion_ci(method="wilson")
    assert wilson_interval(right, rows) == pytest.approx(tuple(expected))


@pytest.mark.parametrize("alpha", [1, 1e-9, 1e-300, 0])
@pytest.mark.parametrize("variant", VARIANTS)
def test_many_texts_in_many_classes_get_what_classify_gives(variant, alpha):
    """Most go by odds.py, but not ties, long texts, unknown words or very heavy weights."""
    rng = random.Random(0)

    def text(c, words):
        return " ".join(f"w{int(300 ** rng.random()) + c * (n % 2)}" for n in range(words))

    labels = [*range(40)] * 5
    texts = [text(c, 8) for c in labels]
    model = NaiveBayes.fit([*texts, "tie", "tie"], [*labels, 40, 41], variant=variant, alpha=alpha)
    texts = ["tie", "", "new", *(text(c, rng.choice([1, 5, 20, 90, 200])) for c in labels[3:])]
    for text, label, outcome in zip(
        texts, labels, model.evaluate(texts, labels).outcomes, strict=True
    ):
        [alone] = model.evaluate([text], [label]).outcomes
        assert outcome[1:] == pytest.approx(alone[1:], rel=1e-10, abs=1e-13)
    quick = [odds for odds in odds_of(model._scorer, texts, None) if odds]
    assert len(quick) > 50 or alpha < 1e-9

    _, *rows = label_file(model, "\n".join(["text", *texts[2:]]).encode())
    for text, label, probability, runner_up, _ in rows:
        if label:
            ranking = model.classify(text).ranking
            logs = {str(each.label): each.log_joint for each in ranking}
            assert (label, probability) == (str(ranking[0].label), round(ranking[0].probability, 4))
            assert logs[runner_up] == pytest.approx(ranking[1].log_joint)


def test_bins_and_the_tradeoff_at_their_edges():
    bins = reliability([(0.0, False), (0.2, True), (1.0, True), (1.0, False)])
    assert [(each.high, each.rows, each.accuracy) for each in bins] == [
        (1 / 15, 1, 0),
        (0.2, 1, 1),
        (1, 2, 0.5),
    ]
    points = tradeoff([(1, False), (3, True), (2, True), (2, False)])
    assert points == [(1, 1, 0.5), (2, 0.75, 2 / 3), (3, 0.25, 1)]


def test_labels_that_only_one_side_has():
    model = NaiveBayes.fit(["motor", "python", "salt"], ["electrical", "software", "food"], alpha=0)
    result = model.evaluate(["motor", "python", "motor salt"], ["electrical", "snakes", "software"])
    assert (result.unknown_labels, result.not_evaluated) == (["snakes"], ["food"])
    assert [each.squared_error for each in result.outcomes] == [0, 2, 1]
    assert (result.correct, result.coverage, result.answered_accuracy) == (1, 2 / 3, 0.5)


def test_folds_are_stratified_and_owe_nothing_to_the_order_of_rows():
    texts, labels = [f"text {n}" for n in range(240)], examples(0)[1]
    folds = split(rows_by_text(texts), labels, 5)
    assert sorted(row for fold in folds for row in fold) == list(range(240))
    assert {len(fold) for fold in folds} == {48}
    for label, total in Counter(labels).items():
        assert all(
            abs([labels[row] for row in fold].count(label) - total / 5) < 1 for fold in folds
        )
    assert [
        sorted(239 - row for row in fold)
        for fold in split(rows_by_text(texts[::-1]), labels[::-1], 5)
    ] == folds


def test_copies_stay_together_and_every_tested_class_is_learned():
    rng = random.Random(0)
    for _ in range(300):
        texts = [rng.choice(["{}", "{}!", " {}"]).format(rng.randrange(12)) for _ in range(16)]
        labels = rng.choices("abcdef", k=16)
        for fold in split(rows_by_text(texts), labels, rng.randint(2, 6)):
            rest = set(range(16)) - set(fold)
            assert {texts[r].strip(" !") for r in fold}.isdisjoint(
                texts[r].strip(" !") for r in rest
            )
            assert {labels[row] for row in fold} <= {labels[row] for row in rest}


def test_a_class_too_small_to_split_always_trains():
    texts, labels = examples(0, 60)
    seen = []

    def fit(texts, labels, progress):
        seen.append(labels.count(9))
        return NaiveBayes.fit(texts, labels)

    result = cross_validate(fit, [*texts, "lone", "Lone."], [*labels, 9, 9], folds=3)
    assert (seen, result.not_evaluated) == ([2, 2, 2], [9])
    assert [(each.row, each.label) for each in result.outcomes] == list(enumerate(labels))


@pytest.mark.parametrize("test", [None, examples(1)])
def test_comparing_models_and_alphas(test):
    texts, labels = examples(0, 100)
    texts[0], shares = "unique", []
    results = compare_models(texts, labels, test=test, alpha=3, progress=shares.append)
    assert list(results) == [*VARIANTS, "router"]
    assert all(a <= b + 1e-12 for a, b in pairwise([0, *shares, 1]))
    fit = partial(NaiveBayes.fit, variant="bernoulli", alpha=3)
    alone = fit(texts, labels).evaluate(*test) if test else cross_validate(fit, texts, labels)
    assert results["bernoulli"].outcomes == alone.outcomes
    low, high = accuracy_by_alpha(texts, labels, test=test, alphas=[0.1, 3], variant="bernoulli")
    assert high == (3, alone.accuracy, alone.interval)
    assert low.accuracy > high.accuracy


def test_flipped_labels_are_found():
    texts, labels = examples(0, 400, spread=4)
    flipped = range(0, 400, 40)
    for row in flipped:
        labels[row] = (labels[row] + 2) % 5
    result = cross_validate(Router.fit, texts, labels)
    suspects = {each.row for each in result.likely_wrong_labels}
    assert len(suspects & set(flipped)) >= 7
    assert len(suspects - set(flipped)) <= 1
    confidences = [each.confidence for each in result.mistakes]
    assert confidences == sorted(confidences, reverse=True)
    assert len(confidences) == 400 - result.correct


def test_conflicting_duplicates():
    texts = ["Reset PIN", "a b", "reset pin!", "a b", "b a", ["reset", "pin"]]
    assert conflicting_duplicates(texts, ["x", "y", "z", "y", "z", "x"]) == [
        ([0, 2, 5], ["x", "z", "x"])
    ]


@pytest.mark.parametrize("variant", VARIANTS)
def test_stop_words_are_as_if_never_written(variant):
    fit = partial(NaiveBayes.fit, labels=["a", "b"], variant=variant)
    model = fit(["the motor is on", "THE python code"], stop_words=["The", "is"])
    result = model.classify("The motor laser")
    assert result == fit(["motor on", "python code"]).classify("motor")
    assert (result.stopped_tokens, result.unknown_tokens) == (["The"], ["laser"])
    assert model != fit(["motor on", "python code"])
    assert fit(["the", "is"], stop_words="en").predict(["the"]) == [None]


@pytest.mark.parametrize(
    ("language", "text", "kept"),
    [
        ("en", "it is not my card", {"not", "card"}),
        ("fa", "كارت را مي‌كنم", {"کارت"}),
        ("zh", "我的卡", {"卡"}),
    ],
)
def test_the_lists_of_stop_words(language, text, kept):
    assert NaiveBayes.fit([text, ""], [1, 2], stop_words=language).vocabulary == kept


@pytest.mark.parametrize(
    ("code", "attempt"),
    [
        ("too_few_to_split", lambda: cross_validate(Router.fit, ["a", "b", "b"], [1, 2, 2])),
        ("bad_folds", lambda: cross_validate(Router.fit, *examples(0), folds=1)),
        ("one_class", lambda: compare_models(["a", "b"], [1, 1])),
        ("bad_alpha", lambda: accuracy_by_alpha(*examples(0), alphas=[-1])),
        ("mixed_labels", lambda: NaiveBayes.fit(*examples(0)).evaluate(["w1"], ["0"])),
        ("no_examples", lambda: NaiveBayes.fit(*examples(0)).evaluate([], [])),
        ("bad_choice", lambda: NaiveBayes.fit(*examples(0), stop_words="the")),
        ("bad_stop_word", lambda: NaiveBayes.fit(*examples(0), stop_words=[1])),
    ],
)
def test_bad_input(code, attempt):
    with pytest.raises(InputError) as caught:
        attempt()
    assert caught.value.code == code
    assert str(caught.value)


@pytest.mark.parametrize("kind", [NaiveBayes, Router])
def test_a_model_is_freed_as_soon_as_it_is_dropped(kind):
    """Or each fold's model, and each one retrained in the page, would stay beside the next."""

    def use():
        model = kind.fit(["motor current", "python code"], ["electrical", "software"])
        assert model.evaluate(["motor curent"], ["electrical"]).accuracy == 1

    use()  # the first use may fill the caches of the standard library
    gc.collect()
    with collector_paused():
        use()
        assert gc.collect() == 0
