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
from plainbayes.classify.router.self_training import SHARES, WORD_WEIGHT, Inbox, guess_at
from plainbayes.classify.router.vectors import WordVectors, dot, unit
from plainbayes.classify.router.weights import MEASURES, Measures
from plainbayes.progress import Progress, tracked
from plainbayes.text.tokenizers import ROUTER_TOKENIZERS

# Of meaning, with one example a class. It falls with the fourth root of their number. Chinese needs
# far less, since its words have no character n-grams to add to their counts.
WEIGHT = {"en": 85, "fa": 65, "zh": 9}
SHORT_TEXT = 30  # distinct words. Longer texts' vectors are all alike, and their counts say more
LEAST_WEIGHT = UNITS // 8
NONE_WEIGHT = 0.4  # of the centroid of many out-of-scope texts, beside a class's
SMALL_TALK_WEIGHT = {"en": 0.2, "fa": 0.6, "zh": 0.8}  # the same, fading out by FEW examples
FEW = 300
CHATTY = 0.35  # a class with this cosine to small talk may be small talk
LEARNING_CURVE = 0.4  # errors fall as about this power of the number of examples
LARGE_CLASS = 20  # examples
MOST_STRAYS = 1_000
_LONGEST = 2_000  # words of a text that are read here


class Tried(NamedTuple):
    """What was learned from each class's sum of word vectors, and how well it does."""

    sums: Sequence[Vector]
    meant: MeaningWeights
    held_out: list[HeldOut]
    threshold: float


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
        tokenizer = ROUTER_TOKENIZERS[counts.token_version]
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
        self._general, self._small_talk = scope.general_texts(vectors, tokenizer)
        self._stray_counts = centroids.counts_of(self._strays, vectors)
        self._none = centroids.sum_of(self._stray_counts, vectors)
        self._none_weight = NONE_WEIGHT * len(self._strays) / (len(self._strays) + 10)

    def learned(
        self, unlabelled: Sequence[Words], progress: Progress
    ) -> tuple[MeaningWeights, Calibration]:
        """Try the centroids, and then each change to them, on the held-out examples."""
        tried = self._tried(self._sums, {})
        if (weight := self._harmless_weight(tried.held_out)) < self._weight:
            self._weight = weight
            tried = self._tried(self._sums, {})
        # A held-out example's class was one short, and errors fall as a class grows.
        sizes = [len(self._texts[trial.example.c]) for trial in self._trials] or [2]
        error = error_of(tried.held_out) * sum((1 - 1 / n) ** LEARNING_CURVE for n in sizes)
        error /= len(sizes)
        seen = set(self._strays).union(*self._texts) if unlabelled else ()
        if new := [words for words in unlabelled if words not in seen]:
            tried, error = self._self_trained(tried, error, new, progress)
        if tried.threshold and not self._strays:
            tried = self._against_small_talk(tried)
        calibration = calibrate(tried.held_out, len(self._sums), error)
        return tried.meant, calibration._replace(threshold=tried.threshold)

    def _harmless_weight(self, held_out: Sequence[HeldOut]) -> int:
        """Meaning's weight is quartered for as long as the counts alone do clearly better."""
        alone = [leads(trial.scores, trial.example.c) for trial in self._trials]
        weight, right = self._weight, [each.right for each in held_out]
        while weight > 4 * LEAST_WEIGHT and _clearly_worse(right, alone):
            weight //= 4
            more = repeat(self._weight // weight - 1)  # it is as if the counts weighed more
            right = [
                leads(list(map(add, each.scores, map(mul, trial.scores, more))), trial.example.c)
                for each, trial in zip(held_out, self._trials, strict=True)
            ]
        return weight

    def _self_trained(
        self, before: Tried, error: float, texts: Sequence[Words], progress: Progress
    ) -> tuple[Tried, float]:
        """The router after it has learned from unlabelled texts, unless that did it no good."""
        sums, meant, held_out, threshold = before
        sharpness = calibrate(held_out, len(sums), error).sharpness
        inbox = Inbox(texts, meant, held_out, threshold, sharpness)
        if not inbox.guesses:
            return before, error
        for share in tracked(SHARES, progress):
            extra, guessed = inbox.lessons(meant, share, list(map(len, self._texts)), error)
            sums = [centroids.plus(*pair, 1) for pair in zip(self._sums, extra, strict=True)]
            if share < SHARES[-1]:
                meant = self._meaning(sums, guessed)
                inbox.guesses = [guess_at(each.words, meant) for each in inbox.guesses]
        after = self._tried(sums, guessed)
        # The held-out examples shaped the guesses, so they now do better than new texts will.
        if not guessed or error_of(after.held_out) > error_of(held_out):
            return before, error
        return after, 0.45 * error + 0.55 * error_of(after.held_out)

    def _against_small_talk(self, before: Tried) -> Tried:
        """Small talk stands in for the strays while examples are few, unless a class is like it.

        It is made of words such as "what" and "my", which in a few examples happen to lean to one
        class. So it would often be stronger than the weakest examples.
        """
        vectors, share = self._vectors, 1 - sum(map(len, self._texts)) / FEW
        if share <= 0:
            return before
        talk = unit(centroids.sum_of(centroids.counts_of(self._small_talk, vectors), vectors))
        if any(dot(talk, unit(total)) > CHATTY for total in before.sums):
            return before
        weight = SMALL_TALK_WEIGHT[str(vectors.language)] * share * self._weight
        meaning = before.meant.meaning._replace(none=centroids.in_units(talk, weight, vectors))
        held_out = self._held_out(meant := MeaningWeights(meaning, self._weights), before.sums)
        background = [self._strength(words, before.meant) for words in self._general]
        return Tried(before.sums, meant, held_out, scope.usual_threshold(held_out, background))

    def _meaning(
        self, sums: Sequence[Vector], guessed: dict[str, dict[int, int]]
    ) -> MeaningWeights:
        vectors, weight = self._vectors, self._weight
        directions = tuple(centroids.in_units(total, weight, vectors) for total in sums)
        none = centroids.in_units(self._none, self._none_weight * weight, vectors)
        meaning = Meaning(vectors.name, weight, directions, none, self._names, guessed)
        return MeaningWeights(meaning, self._weights)

    def _tried(self, sums: Sequence[Vector], guessed: dict[str, dict[int, int]]) -> Tried:
        """How the held-out examples fare, and the threshold that they and other texts give."""
        held_out = self._held_out(meant := self._meaning(sums, guessed), sums)
        background = [self._strength(words, meant) for words in self._general]
        labels = self._weights.counted.counts.labels
        everything = scope.covers_everything(
            labels, held_out, background, str(self._vectors.language)
        )
        threshold = 0.0 if everything else scope.usual_threshold(held_out, background)
        outside = [self._strength(words, meant, is_stray=True) for words in self._strays]
        return Tried(sums, meant, held_out, scope.between(held_out, outside, threshold))

    def _strength(self, words: Words, meant: MeaningWeights, is_stray: bool = False) -> float:
        """A stray is left out of the centroid that it is part of."""
        scores, measures = meant.scores(words)
        best: float = max(scores)
        if is_stray:
            units, vectors = self._vectors.units(words), self._vectors
            loss = centroids.loss_without(units, self._stray_counts, self._none, vectors)
            best += self._none_weight * self._weight * loss
        return meant.strength(best, measures)

    def _held_out(self, meant: MeaningWeights, sums: Sequence[Vector]) -> list[HeldOut]:
        """Each is left out of its class's centroid, and the words that only it has are unknown."""
        vectors, vocabulary, found = self._vectors, self._weights.counted.vocabulary, []
        lengths = [hypot(*total) for total in sums]
        for (c, copies, _, text, *_), counted, size, _ in self._trials:
            lanes = meant.alone(units := vectors.units(text))
            scores = list(map(add, lanes[MEASURES:], counted))
            measures = Measures(*lanes[:MEASURES])
            if len(self._texts[c]) < LARGE_CLASS:
                loss = centroids.loss_without(units, self._counts[c], sums[c], vectors)
            else:
                loss = centroids.small_loss(units, self._counts[c], lengths[c], vectors)
            scores[c] -= round(self._weight * loss)
            if min(map(vocabulary.__getitem__, text), default=0) <= copies:
                shared = {word for word in text if vocabulary[word] > copies}.union(self._names[c])
                known = sum([vectors.entry(u)[0] ** 2 for u in units if is_known(u, shared)])
                measures = measures._replace(known=known)
            strength = meant.strength(max(scores) - sum(counted) / len(counted), measures)
            found.append(HeldOut(scores, size, strength, leads(scores, c)))
        return found


def _clearly_worse(right: Sequence[bool], other: Sequence[bool]) -> bool:
    """A sign test on the answers that differ."""
    changes = list(map(sub, right, other))
    return -sum(changes) > sqrt(len(changes) - changes.count(0)) + 1
