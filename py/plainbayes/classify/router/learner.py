"""Training where there are word vectors: centroids, then the unlabelled texts, then calibration."""

from collections.abc import Sequence
from itertools import repeat
from math import hypot, sqrt
from operator import add, mul, sub
from typing import NamedTuple

from plainbayes.classify.packed import UNITS
from plainbayes.classify.router import centroids, scope
from plainbayes.classify.router.calibration import (
    Calibration,
    HeldOut,
    Trial,
    calibrate,
    error_of,
    leads,
)
from plainbayes.classify.router.counting import Example
from plainbayes.classify.router.features import Words
from plainbayes.classify.router.meaning import Meaning, MeaningWeights, is_known
from plainbayes.classify.router.plain import Vector
from plainbayes.classify.router.scoring import PackedWeights
from plainbayes.classify.router.self_training import SHARES, WORD_WEIGHT, Inbox
from plainbayes.classify.router.vectors import WordVectors
from plainbayes.classify.router.weights import MEASURES, Measures
from plainbayes.progress import Progress, tracked
from plainbayes.text.tokenizers import ROUTER_TOKENIZERS

# Of meaning, with one example a class. It falls with the fourth root of their number. Chinese needs
# far less, since its words have no character n-grams to add to their counts.
WEIGHT = {"en": 85, "fa": 65, "zh": 9}
SHORT_TEXT = 30  # distinct words. Longer texts' vectors are all alike, and their counts say more
LEAST_WEIGHT = UNITS // 8
NONE_WEIGHT = 0.4  # of the centroid of many out-of-scope texts, beside a class's
LEARNING_CURVE = 0.4  # errors fall as about this power of the number of examples
LARGE_CLASS = 20  # examples
MOST_STRAYS = 1_000
_LONGEST = 2_000  # words of a text that are read here


class Tried(NamedTuple):
    """What was learned, and how well it does."""

    meant: MeaningWeights
    held_out: list[HeldOut]
    threshold: float
    error: float  # the share of new texts that it can be expected to get wrong


class Learner:
    """`strays` are the texts that are known to belong to no class."""

    def __init__(
        self,
        weights: PackedWeights,
        vectors: WordVectors,
        examples: Sequence[Example],
        trials: Sequence[Trial],
        strays: Sequence[Words],
    ) -> None:
        counts = weights.counted.counts
        self._weights, self._vectors, self._trials = weights, vectors, trials
        self._tokenizer = tokenizer = ROUTER_TOKENIZERS[counts.token_version]
        self._texts: list[list[Words]] = [[] for _ in counts.labels]
        for example in examples:
            self._texts[example.c].append(example.text)
        self._counts = [centroids.counts_of(own, vectors) for own in self._texts]
        sums = [centroids.sum_of(own, vectors) for own in self._counts]
        names = centroids.helpful_names(counts.labels, sums, vectors, tokenizer)
        self._sums = centroids.with_names(sums, names, [e.text for e in examples], vectors)
        word_weight = UNITS * WORD_WEIGHT[str(vectors.language)]
        self._names = centroids.name_weights(names, self._counts, word_weight)
        weight = WEIGHT[str(vectors.language)] / (len(examples) / len(sums)) ** 0.25
        weight *= min(SHORT_TEXT / (weights.counted.usual_length or 1), 1) ** 1.5
        self._weight: int = max(round(UNITS * weight), LEAST_WEIGHT)
        self._strays = [words[:_LONGEST] for words in strays[:MOST_STRAYS]]
        self._stray_counts = centroids.counts_of(self._strays, vectors)
        self._none = centroids.sum_of(self._stray_counts, vectors)
        self._none_weight = NONE_WEIGHT * len(self._strays) / (len(self._strays) + 10)

    def learned(
        self, unlabelled: Sequence[Words], progress: Progress
    ) -> tuple[MeaningWeights, Calibration]:
        sums: Sequence[Vector] = self._sums
        meant = self._meaning(sums, {})
        held_out, threshold = self._tried(meant, sums)
        if (weight := self._harmless_weight(held_out)) < self._weight:
            self._weight = weight
            meant = self._meaning(sums, {})
            held_out, threshold = self._tried(meant, sums)
        # A held-out example's class was one short, and errors fall as a class grows.
        sizes = [len(self._texts[trial.example.c]) for trial in self._trials] or [2]
        error = error_of(held_out) * sum((1 - 1 / n) ** LEARNING_CURVE for n in sizes) / len(sizes)
        tried = Tried(meant, held_out, threshold, error)
        seen = set(self._strays).union(*self._texts)
        if new := [words for words in unlabelled if words not in seen]:
            tried = self._self_trained(tried, new, progress)
        calibration = calibrate(tried.held_out, len(sums), tried.error)
        return tried.meant, calibration._replace(threshold=tried.threshold)

    def _harmless_weight(self, held_out: Sequence[HeldOut]) -> int:
        """Meaning's weight is quartered for as long as the counts alone do clearly better."""
        alone = [leads(scores, example.c) for example, scores, *_ in self._trials]
        weight, right = self._weight, [each.right for each in held_out]
        while weight > 4 * LEAST_WEIGHT and _clearly_worse(right, alone):
            weight //= 4
            more = repeat(self._weight // weight - 1)  # it is as if the counts weighed more
            right = [
                leads(list(map(add, each.scores, map(mul, trial.scores, more))), trial.example.c)
                for each, trial in zip(held_out, self._trials, strict=True)
            ]
        return weight

    def _self_trained(self, before: Tried, texts: Sequence[Words], progress: Progress) -> Tried:
        """The router after it has learned from unlabelled texts, unless that did it no good."""
        meant, held_out, threshold, error = before
        sharpness = calibrate(held_out, len(self._sums), error).sharpness
        inbox = Inbox(texts, meant, held_out, threshold, sharpness)
        if not inbox.rows:
            return before
        for share in tracked(SHARES, progress):
            extra, guessed = inbox.guess(meant, share, list(map(len, self._texts)), error)
            sums = [centroids.plus(*pair, 1) for pair in zip(self._sums, extra, strict=True)]
            meant = self._meaning(sums, guessed)
        held_out, threshold = self._tried(meant, sums)
        # The held-out examples shaped the guesses, so they now do better than new texts will.
        if not guessed or error_of(held_out) > error_of(before.held_out):
            return before
        return Tried(meant, held_out, threshold, 0.45 * error + 0.55 * error_of(held_out))

    def _meaning(
        self, sums: Sequence[Vector], guessed: dict[str, dict[int, int]]
    ) -> MeaningWeights:
        vectors, weight = self._vectors, self._weight
        directions = tuple(centroids.in_units(total, weight, vectors) for total in sums)
        none = centroids.in_units(self._none, self._none_weight * weight, vectors)
        meaning = Meaning(vectors.name, weight, directions, none, self._names, guessed)
        return MeaningWeights(meaning, self._weights)

    def _tried(self, meant: MeaningWeights, sums: Sequence[Vector]) -> tuple[list[HeldOut], float]:
        """How the held-out examples fare, and the threshold that they and other texts give."""
        lengths = [hypot(*total) for total in sums]
        held_out = [self._as_if_new(trial, meant, sums, lengths) for trial in self._trials]
        general = scope.general_texts(self._vectors, self._tokenizer)
        background = [self._strength(words, meant) for words in general]
        inside, labels = (
            sorted(each.strength for each in held_out),
            self._weights.counted.counts.labels,
        )
        everything = scope.covers_everything(labels, inside, background)
        threshold = 0.0 if everything else scope.usual_threshold(inside, sorted(background))
        outside = [self._strength(words, meant, is_stray=True) for words in self._strays]
        return held_out, scope.between(held_out, outside, threshold)

    def _strength(self, words: Words, meant: MeaningWeights, is_stray: bool = False) -> float:
        """A stray is left out of the centroid that it is part of."""
        scores, measures = meant.scores(words)
        best: float = max(scores)
        if is_stray:
            units, vectors = self._vectors.units(words), self._vectors
            loss = centroids.loss_without(units, self._stray_counts, self._none, vectors)
            best += self._none_weight * self._weight * loss
        return meant.strength(best, measures)

    def _as_if_new(
        self, trial: Trial, meant: MeaningWeights, sums: Sequence[Vector], lengths: Sequence[float]
    ) -> HeldOut:
        """The example is left out of its class's centroid, and the words that only it has."""
        (c, copies, _, text, *_), counted, size, _ = trial
        vocabulary, units = self._weights.counted.vocabulary, self._vectors.units(text)
        lanes = meant.alone(units)
        measures, scores = Measures(*lanes[:MEASURES]), list(map(add, lanes[MEASURES:], counted))
        if len(self._texts[c]) < LARGE_CLASS:
            loss = centroids.loss_without(units, self._counts[c], sums[c], self._vectors)
        else:
            loss = centroids.small_loss(units, self._counts[c], lengths[c], self._vectors)
        scores[c] -= round(self._weight * loss)
        if alone := {w for w in text if vocabulary[w] <= copies and w not in self._names[c]}:
            shared = set(text).union(self._names[c]) - alone
            known = sum(
                self._vectors.entry(unit)[0] ** 2 for unit in units if is_known(unit, shared)
            )
            measures = measures._replace(known=known)
        strength = meant.strength(max(scores) - sum(counted) / len(counted), measures)
        return HeldOut(scores, size, strength, leads(scores, c))


def _clearly_worse(right: Sequence[bool], other: Sequence[bool]) -> bool:
    """A sign test on the answers that differ."""
    changes = list(map(sub, right, other))
    return -sum(changes) > sqrt(len(changes) - changes.count(0)) + 1
