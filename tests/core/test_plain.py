"""Each fast version gives the answers of the plain one that students read."""

import math
import random
from collections import Counter
from fractions import Fraction
from statistics import fmean

import pytest

import oracles
from plainbayes import NaiveBayes, Router, load
from plainbayes.classify import plain
from plainbayes.classify.examples import Sources
from plainbayes.classify.packed import UNITS
from plainbayes.classify.router import leave_one_out
from plainbayes.classify.router import plain as formulas
from plainbayes.classify.router.counting import count_features
from plainbayes.classify.router.features import START, features_of_word, kind_of, pairs_of
from plainbayes.classify.router.svm import Svm
from plainbayes.classify.router.weights import CountedWeights
from plainbayes.classify.variants import VARIANTS
from plainbayes.text.tokenizers import ROUTER_TOKENIZERS

TOKENIZER = ROUTER_TOKENIZERS[2]


def test_each_step_on_the_worked_example_of_manning_raghavan_and_schuetze():
    """Introduction to Information Retrieval, example 13.1."""
    texts = ["Chinese Beijing Chinese", "Chinese Chinese Shanghai", "Chinese Macao"]
    examples = [(text.split(), "yes") for text in texts] + [(["Tokyo", "Japan", "Chinese"], "no")]
    question, one = ["Chinese"] * 3 + ["Tokyo", "Japan"], Fraction(1)
    assert plain.count(examples, "yes") == {"Chinese": 5, "Beijing": 1, "Shanghai": 1, "Macao": 1}
    assert plain.prior(examples, "yes") == Fraction(3, 4)
    assert plain.likelihood(5, 8, 6, one) == Fraction(3, 7)
    joints = {label: plain.multinomial(examples, label, question, one) for label in ("yes", "no")}
    likelihoods = [Fraction(3, 7)] * 3 + [Fraction(1, 14)] * 2
    assert joints == {"yes": math.prod(likelihoods) * 3 / 4, "no": Fraction(2, 9) ** 5 / 4}
    assert plain.log_score(Fraction(3, 4), likelihoods) == pytest.approx(math.log(joints["yes"]))
    assert plain.log_score(one, likelihoods * 200) == pytest.approx(200 * math.log(27 / 67228))


@pytest.mark.parametrize("variant", VARIANTS)
def test_naive_bayes(variant):
    rng, joint, reasons = random.Random(variant), getattr(plain, variant), set()
    for _ in range(200):
        labels = [*"xy", *rng.choices("xyz", k=rng.randrange(6))]
        examples = [(rng.choices("abcde", k=rng.randrange(5)), label) for label in labels]
        alpha = Fraction(rng.choice([1, 3, "1/10"] + [0] * (variant != "complement")))
        model = NaiveBayes.fit(*zip(*examples, strict=True), variant=variant, alpha=alpha)
        for text in (rng.choices("abcde?", k=length) for length in (0, 1, 3, 8)):
            joints = {label: joint(examples, label, text, alpha) for label in model.labels}
            if alpha and set(text) & plain.vocabulary(examples):
                assert joints == oracles.masses(examples, text, variant, alpha)
            result = model.classify(text)
            reasons.add(result.reason)
            if plain.abstains(text, plain.vocabulary(examples), joints):
                assert model.predict([text]) == [None]
                continue
            assert (
                model.predict([text]) == [result.ranking[0].label] == [max(joints, key=joints.get)]
            )
            expected = list(map(float, plain.normalise(joints).values()))
            assert result.probabilities == pytest.approx(expected, abs=1e-12)
    assert len(reasons) == (2 if variant == "complement" else 3)


def test_a_lead_too_small_for_floating_point_still_decides():
    model = NaiveBayes.fit([["x"], ["y"], ["x"]], [*"abc"], alpha=10**30)
    assert model.classify(["y"]).ranking[0].label == model.predict([["y"]])[0] == "b"
    assert model.classify(["y"]).tied_labels == []
    assert model.classify(["x"]).tied_labels == ["a", "c"]


def made_up(rng, rows):
    """Words of few letters, so that they share n-grams. Some rows are repeated."""
    words = ["".join(random.Random(n).choices("abcdef", k=1 + n % 6)) for n in range(150)]
    classes = [n % 5 for n in range(5)] + rng.choices(range(5), [5, 3, 2, 1, 1], k=rows - 5)
    made = [
        (rng.choices(words[:12] + words[20 * c + 12 : 20 * c + 45], k=rng.randint(1, 7)), c)
        for c in classes
    ]
    return tuple(zip(*made, *made[:6], strict=True))


def features(words):
    own = [feature for word in set(words) for feature in features_of_word(word, TOKENIZER)]
    return [START, *set(pairs_of(words)), *own]


def recounted(texts, labels, kept):
    """Each kept feature's count in each class, and each class's total."""
    found = Counter(
        (f, c) for text, c in zip(texts, labels, strict=True) for f in set(features(text))
    )
    counts = {f: [found[f, c] for c in range(5)] for f, _ in found if f in kept}
    return counts, [sum(column) for column in zip(*counts.values(), strict=True)]


def centred(scores, unit=1):
    return [(score - fmean(scores)) / unit for score in scores]


@pytest.mark.parametrize("seed", range(4))
def test_the_router(seed):
    """Each weight and each average is rounded down to a unit, and nothing else differs."""
    rng = random.Random(seed)
    texts, labels = made_up(rng, 120)
    router = Router.fit(texts, labels)
    fitted = router._fitted
    counts, totals = recounted(texts, labels, fitted.counts.numbers)
    corrections = {
        feature: [dict(fitted.corrections.items(f)).get(c, 0) / UNITS for c in range(5)]
        for feature, f in fitted.counts.numbers.items()
    }
    for model in router, load(router.to_bytes()):
        for text in rng.sample(texts, 25):
            text = [*text, *rng.choice([[], rng.choice(texts), ["abc123"]])]
            own, working = features(text), model.explain(text)
            scores = formulas.scores(own, counts, totals, corrections)
            fast = [working.score(c) / UNITS for c in range(5)]
            assert fast == pytest.approx(scores, abs=2 * len(own) / UNITS)
            size = sum(
                formulas.feature_size(kind_of(f), sum(counts.get(f, ())), len(texts)) for f in own
            )
            known = len(set(text) - {"abc123"}) / len(set(text))
            strength = formulas.strength(max(fast), size, known)
            assert working.strength == pytest.approx(strength)
            expected = formulas.probabilities(fast, size, fitted.calibration.sharpness)
            assert working.probabilities == pytest.approx(expected)
            best = fast.index(max(fast)) if strength >= model.threshold else None
            assert model.predict([text]) == [best]


class LeftOut:
    """The fast leave-one-out model, and for each of its examples the text and its features."""

    def __init__(self, seed, by_word=False):
        self.texts, self.labels = made_up(random.Random(seed), 120)
        rows = Sources(self.texts, self.labels, TOKENIZER)
        counts, _, examples, ngrams = texts = count_features(rows, None)
        self.model = leave_one_out.LeaveOneOut(CountedWeights(counts), texts, by_word, None)
        names = list(counts.numbers)
        self.features = [
            [names[g] for f in e.features for g in (f, *ngrams.get(f, ()))] for e in examples
        ]
        self.counts, self.totals = recounted(self.texts, self.labels, counts.numbers)

    def without(self, i):
        c, copies = self.model.examples[i][:2]
        return {
            f: [n - copies * (k == c) for k, n in enumerate(self.counts[f])]
            for f in self.features[i]
        }


@pytest.mark.parametrize("room", [1 << 20, 5_000], ids=["all packed", "most sparse"])
@pytest.mark.parametrize("by_word", [True, False])
@pytest.mark.parametrize("seed", range(2))
def test_leave_one_out_is_exact_in_the_counts(seed, by_word, room, monkeypatch):
    monkeypatch.setattr(leave_one_out, "_MOST_BYTES", room)
    case = LeftOut(seed, by_word)
    assert (0 in case.model.vectors) == (room == 5_000)
    for i, own in enumerate(case.features):
        fewer, scores = case.without(i), [0] * 5
        for f in own:  # the entropy weight and the totals still include the example
            importance = formulas.KIND_WEIGHT[kind_of(f)] * formulas.entropy_weight(case.counts[f])
            for c, each in enumerate(formulas.log_likelihoods(fewer[f], case.totals)):
                scores[c] += importance * each
        fast = centred(case.model.scores(i), UNITS)
        assert fast == pytest.approx(centred(scores), abs=2 * len(own) / UNITS)


@pytest.mark.parametrize("seed", range(2))
def test_leave_one_out_is_near_to_counting_again_without_the_example(seed):
    case, errors, unchanged = LeftOut(seed), [], []
    zeros = dict.fromkeys(case.counts, (0,) * 5)
    for i, own in enumerate(case.features):
        c, copies = case.model.examples[i][:2]
        fewer = {f: counts for f, counts in case.without(i).items() if any(counts)}
        totals = [n - copies * len(set(own)) * (k == c) for k, n in enumerate(case.totals)]
        exact = formulas.scores(own, fewer, totals, zeros)
        errors.append(math.dist(exact, centred(case.model.scores(i), UNITS)))
        unchanged.append(math.dist(exact, formulas.scores(own, case.counts, case.totals, zeros)))
    assert fmean(errors) < 0.3 * fmean(unchanged)


@pytest.mark.parametrize("by_word", [True, False])
def test_the_corrections_are_the_sum_of_the_dual_variables(by_word):
    """By word, a word keeps the steps of an n-gram that it is too rare to correct."""
    case = LeftOut(0, by_word)
    model, rows = case.model, range(len(case.features))
    before, svm = [model.scores(i) for i in rows], Svm(model)
    svm.run_pass(rows, None)
    model.share()
    svm.run_pass(rows, None, decay=0.5)
    model.share()
    corrections, count = Counter(), {f: sum(counts) for f, counts in case.counts.items()}
    for i, duals in svm.duals.items():
        example = model.examples[i]
        duals = duals | {example.c: -sum(duals.values())}
        word = START
        for f in case.features[i]:
            word = word if isinstance(f, str) else f  # its n-grams follow each word
            is_private = kind_of(word) == "word" and count[word] == example.rows
            if is_private and (by_word or count[f] == example.rows):
                continue
            size = formulas.feature_size(kind_of(f), count[f], len(case.texts))
            moved = word if by_word and count[word] <= 0.15 * count[f] else f
            corrections.update({(moved, c): size * dual for c, dual in duals.items()})
    assert any(corrections.values())
    for i in rows:
        moved = [sum(corrections[f, c] for f in case.features[i]) for c in range(5)]
        assert model.scores(i) == [a + b for a, b in zip(before[i], moved, strict=True)]
