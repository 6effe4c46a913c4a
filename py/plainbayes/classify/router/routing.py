"""One question: repair its words, add up their weights, and answer if the best class fits well."""

from collections.abc import Sequence
from math import ceil, log
from typing import NamedTuple

from plainbayes.classify.examples import Label, Sources, Text
from plainbayes.classify.packed import LIMIT, UNITS
from plainbayes.classify.result import Result, Scorer
from plainbayes.classify.router.calibration import Calibration
from plainbayes.classify.router.meaning import MeaningWeights, Measures, split
from plainbayes.classify.router.plain import strength, temperature
from plainbayes.classify.router.repair import SURE, Repairer
from plainbayes.classify.router.scoring import PackedWeights, best_class
from plainbayes.memo import Memo


class Weighed(NamedTuple):
    """What a text's words come to. If none is known, there are no scores."""

    words: Sequence[str]  # after repair
    scores: list[int]
    size: int
    known_share: float
    strength: float
    c: int | None  # the best class, if the strength reaches the threshold


class RouterScorer(Scorer):
    """For a router without word vectors."""

    meaning: MeaningWeights | None = None

    def __init__(
        self, weights: PackedWeights, repairer: Repairer, calibration: Calibration, sources: Sources
    ) -> None:
        self.weights, self.repairer, self.calibration = weights, repairer, calibration
        self.sources = sources
        self.labels, self.documents, *_ = weights.counted.counts
        self.tokenizer, self.vocabulary = repairer.tokenizer, weights.counted.vocabulary
        self.words_of = Memo(weights.counted.words_of)

    def label(self, words: Sequence[str]) -> Label | None:
        words, known = self.repairer.read(words)
        best = self.weights.best(words, self.calibration.threshold / known) if known else None
        return None if best is None else self.labels[best]

    def weigh(self, typed: Sequence[str]) -> Weighed:
        words, known = self.repairer.read(typed)
        if not known:
            return Weighed(words, [], 1, 0.0, 0.0, None)
        scores, size = self.weights.scores(words)
        c = best_class(scores, size, self.calibration.threshold / known)
        return Weighed(words, scores, size, known, strength(max(scores) / UNITS, size, known), c)


class MeaningScorer(RouterScorer):
    """For a router that also knows what words mean."""

    meaning: MeaningWeights

    def __init__(
        self,
        weights: PackedWeights,
        repairer: Repairer,
        calibration: Calibration,
        sources: Sources,
        meaning: MeaningWeights,
    ) -> None:
        super().__init__(weights, repairer, calibration, sources)
        self.meaning = meaning

    def label(self, words: Sequence[str]) -> Label | None:
        """`weigh`'s class, usually without unpacking the scores."""
        read, known = self.repairer.read(words)
        counted, meant = self.weights.packed_scores(read), self.meaning.quick_sum(read)
        if known and counted is not None and meant is not None and _evidence(words, read) == read:
            meant, measures = split(meant)
            least = max(self._least_score(measures), -LIMIT // 2)
            c = self.weights.packing.argmax(counted + meant, least) if least < LIMIT // 2 else None
        else:
            c = self.weigh(words).c
        return None if c is None else self.labels[c]

    def weigh(self, typed: Sequence[str]) -> Weighed:
        words, known = self.repairer.read(typed)
        if not (known or any(map(self.meaning.knows, words))):
            return Weighed(words, [], 1, 0.0, 0.0, None)
        scores, size, measures = self.meaning.added_to(self.weights, words)
        c, best = scores.index(max(scores)), max(scores)
        if (evidence := _evidence(typed, words)) != words:
            unrepaired, _, measures = self.meaning.added_to(self.weights, evidence)
            best = unrepaired[c]
        fit = measures.strength(best, self.meaning.meaning.weight)
        in_scope = best >= self._least_score(measures)
        return Weighed(words, scores, size, measures.known_share, fit, c if in_scope else None)

    def _least_score(self, measures: Measures) -> int:
        """The score that gives a text the threshold's strength, which is let through."""
        if not 0 < (threshold := self.calibration.threshold) < 1e18:
            return 1 << 128 if threshold else -1 << 128
        return (
            ceil(threshold * measures.worth(self.meaning.meaning.weight) - 1e-4) - measures.common
        )


def _evidence(typed: Sequence[str], read: Sequence[str]) -> Sequence[str]:
    """The words that show whether a text is in scope. A repair that may be chance is undone."""
    if read is typed:
        return read
    return [word if len(word) >= SURE else own for own, word in zip(typed, read, strict=True)]


class Repair(NamedTuple):
    """An unknown token, by its place in `tokens`, and the word that was read instead."""

    place: int
    typed: str
    word: str


class Routing(Result):
    """A router's result, with the signals behind its decision."""

    _scorer: RouterScorer
    known_share: float  # of the distinct words, each by its vector's squared length if it has one
    rate: float  # the worth of a unit: a class's `log_joint` is its score times this

    def __init__(self, scorer: RouterScorer, text: Text) -> None:
        super().__init__(scorer, text)
        sharpness, self.threshold, held_out, _ = scorer.calibration
        self._words, scores, size, self.known_share, self.strength, c = scorer.weigh(self._terms)
        self._scores, self.calibrated = (
            scores or [0] * len(scorer.labels),
            bool(held_out and scores),
        )
        self.rate = rate = sharpness / (UNITS * temperature(max(self._scores) / UNITS, size))
        self.selected_label = None if c is None else scorer.labels[c]
        self.reason = "out_of_scope" if c is None else "model_score"
        self._log_joints = [score * rate for score in self._scores]
        if not scores:  # with no evidence, the ranking shows the priors
            self.reason, examples = "no_known_terms", sum(scorer.documents)
            self._log_joints = [log(documents / examples) for documents in scorer.documents]

    @property
    def repairs(self) -> list[Repair]:
        """The unknown tokens that were read as known words."""
        tokens = enumerate(zip(self.tokens, self._words, strict=True))
        return [Repair(at, token.text, word) for at, (token, word) in tokens if token.term != word]
