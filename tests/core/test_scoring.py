"""The three scorers and the working agree with each other, with fractions and with scikit-learn."""

import math
import random
from fractions import Fraction

import pytest

import oracles
from plainbayes import NaiveBayes, read_examples
from plainbayes.classify import shortcut, weights
from plainbayes.text.tokens import terms

VARIANTS = ["multinomial", "binary", "bernoulli", "complement"]


def random_case(rng, alphas):
    words = "abcdefgh"[: rng.randint(2, 8)]
    labels = list("wxyz"[: rng.randint(2, 4)])
    labels += rng.choices(labels, k=rng.randrange(6))
    texts = [rng.choices(words, k=rng.randint(1, 5)) for _ in labels]
    questions = [[texts[0][0], *rng.choices(words + "?", k=rng.randrange(6))] for _ in range(6)]
    return texts, labels, rng.choice(alphas), questions


@pytest.mark.parametrize("variant", VARIANTS)
def test_against_fractions(variant):
    rng = random.Random(variant)
    alphas = [1, 1, 3, Fraction(1, 10)] + [0] * (variant != "complement")
    for _ in range(150):
        texts, labels, alpha, questions = random_case(rng, alphas)
        model = NaiveBayes.fit(texts, labels, variant=variant, alpha=alpha)
        for question, predicted in zip(questions, model.predict(questions), strict=True):
            masses = oracles.masses(list(zip(texts, labels, strict=True)), question, variant, alpha)
            total, working = sum(masses.values()), model.explain(question)
            best = [label for label in masses if masses[label] == max(masses.values())]
            assert predicted == working.selected_label == (best[0] if total else None)
            assert working.tied_labels == (best if total and len(best) > 1 else [])
            for each in working.classes:
                assert each.mass == masses[each.label]
                assert each.probability == pytest.approx(total and each.mass / total, abs=1e-12)
                parts = [each.log_prior, each.absent.log() if each.absent else 0]
                parts += [factor.contribution for factor in each.factors]
                assert sum(parts) == pytest.approx(each.log_joint, abs=1e-11)


@pytest.mark.parametrize("variant", VARIANTS)
def test_source_rows_add_up_to_each_count(variant):
    rng = random.Random(2)
    for _ in range(30):
        texts, labels, alpha, questions = random_case(rng, [1])
        model = NaiveBayes.fit(texts, labels, variant=variant, alpha=alpha)
        for each in model.explain(questions[0]).classes:
            for factor in each.factors:
                counts = [texts[row].count(factor.word) for row in factor.rows]
                assert factor.count == (len(counts) if variant in VARIANTS[1:3] else sum(counts))


def assert_agrees_with_scikit_learn(texts, labels, variant, alpha, questions):
    bayes = pytest.importorskip("sklearn.naive_bayes", reason="scikit-learn is compiled")
    from sklearn.feature_extraction.text import CountVectorizer

    counter = CountVectorizer(analyzer=list, binary=variant in ("binary", "bernoulli"))
    kind = {"bernoulli": bayes.BernoulliNB, "complement": bayes.ComplementNB}
    peer = kind.get(variant, bayes.MultinomialNB)(alpha=alpha)
    peer.fit(counter.fit_transform(texts), labels)
    matrix = counter.transform(questions)
    model = NaiveBayes.fit(texts, labels, variant=variant, alpha=alpha)
    expected = peer.predict_proba(matrix).tolist(), peer.predict_joint_log_proba(matrix).tolist()
    for question, probabilities, logs in zip(questions, *expected, strict=True):
        result = model.classify(question)
        assert result.selected_label == result.ranking[0].label
        for score, probability, log in zip(
            sorted(result.ranking), probabilities, logs, strict=True
        ):
            assert abs(score.probability - probability) < 1e-9
            assert abs(score.log_joint - log) < 1e-9


@pytest.mark.parametrize("variant", VARIANTS)
def test_against_scikit_learn(variant):
    rng = random.Random(3)
    for _ in range(60):
        texts, labels, alpha, questions = random_case(rng, [1, 0.01, 2.5])
        assert_agrees_with_scikit_learn(texts, labels, variant, alpha, questions)


@pytest.mark.parametrize("variant", VARIANTS)
def test_against_scikit_learn_on_banking77(variant, data):
    train, test = (read_examples(data / f"classify/banking77/{n}.csv") for n in ("train", "test"))
    texts, questions = list(map(terms, train.texts)), list(map(terms, test.texts))
    assert_agrees_with_scikit_learn(texts, train.labels, variant, 1, questions)


@pytest.mark.parametrize("variant", VARIANTS)
def test_packed_lanes_with_many_classes_long_texts_and_a_small_cache(variant, monkeypatch):
    monkeypatch.setattr(weights, "_CACHED", 10)
    monkeypatch.setattr(shortcut, "_CACHE_BYTES", 2_000)
    rng = random.Random(4)
    words = [f"w{n}" for n in range(80)]
    texts = [[*rng.choices(words[2:], k=8), words[n % 2] * (n < 3)] for n in range(120)]
    model = NaiveBayes.fit(texts, [n % 40 for n in range(120)], variant=variant, alpha=1e-6)
    questions = [
        rng.choices(words[:k], k=n) for n in (1, 2, 9, 60, 300, 20_000) for k in (2, 9, 80) * 4
    ]
    for question, predicted in zip(questions, model.predict(questions), strict=True):
        ranking = model.classify(question).ranking
        assert predicted == ranking[0].label
        assert math.fsum(score.probability for score in ranking) == pytest.approx(1)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("alpha", [1, 1e-9, 1000, Fraction(1, 10**3000)])
def test_the_shortcut_changes_no_answer_among_close_classes(variant, alpha):
    rng = random.Random(5)
    words = [f"w{n}" for n in range(30)]
    texts = [rng.choices(words, k=rng.randint(1, 20)) for _ in range(300)]
    model = NaiveBayes.fit(texts, rng.choices(range(12), k=300), variant=variant, alpha=alpha)
    questions = [rng.choices([*words, "?"], k=rng.randint(0, 12)) for _ in range(300)]
    assert model.predict(questions) == [model.classify(each).selected_label for each in questions]


def test_a_ranking_reads_as_a_list():
    ranking = NaiveBayes.fit(["a", "b", "b", "c"], list("wxyz")).classify("b").ranking
    listed = list(ranking)
    assert [score.label for score in listed] == ["x", "y", "w", "z"]
    assert ranking == listed
    assert repr(ranking) == repr(listed)
    assert [ranking[at] for at in range(-4, 4)] == listed * 2
    assert (ranking[1::2], list(reversed(ranking))) == (listed[1::2], listed[::-1])
    with pytest.raises(IndexError):
        ranking[4]


@pytest.mark.parametrize("variant", VARIANTS)
def test_against_scikit_learn_with_words_that_few_of_many_classes_have(variant):
    rng = random.Random(6)
    words, shares = [f"w{n}" for n in range(300)], [1 / n for n in range(1, 301)]
    texts = [rng.choices(words, shares, k=6) for _ in range(200)]
    questions = [rng.choices(words, shares, k=n) + texts[0] for n in (0, 5, 700) * 3]
    assert_agrees_with_scikit_learn(texts, [n % 50 for n in range(200)], variant, 0.5, questions)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("alpha", [1e-9, 1, 1e6])
def test_a_word_that_is_the_whole_of_its_class_fits_a_lane(variant, alpha):
    model = NaiveBayes.fit(["a"] * 999 + ["b"], [1] * 999 + [2], variant=variant, alpha=alpha)
    questions = ["a", "b", "a b b", "a " * 60]
    assert model.predict(questions) == [model.classify(each).selected_label for each in questions]
