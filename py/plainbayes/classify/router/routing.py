"""One question: repair its words, add up their weights, and answer if the best class fits well."""

from collections.abc import Sequence
from copy import copy
from math import ceil, log
from typing import NamedTuple, Self

from plainbayes.classify.examples import Label, Sources, Text
from plainbayes.classify.packed import LIMIT, UNITS
from plainbayes.classify.result import Result, Scorer
from plainbayes.classify.router.calibration import Calibration
from plainbayes.classify.router.meaning import MeaningWeights, worth
from plainbayes.classify.router.plain import strength, temperature
from plainbayes.classify.router.repair import SURE, Repairer
from plainbayes.classify.router.scoring import PackedWeights
from plainbayes.classify.router.weights import Measures, split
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
    """Without word vectors there is no `meaning`."""

    def __init__(
        self,
        weights: PackedWeights,
        calibration: Calibration,
        sources: Sources,
        meaning: MeaningWeights | None = None,
    ) -> None:
        self.weights, self.calibration, self.meaning = weights, calibration, meaning
        self.sources, self.vocabulary = sources, weights.counted.vocabulary
        self.labels, self.documents, *_ = weights.counted.counts
        real = meaning.vectors if meaning else ()
        self.repairer = Repairer(weights.counted, sources.tokenizer, real)
        self.tokenizer, self.words_of = self.repairer.tokenizer, Memo(weights.counted.words_of)
        self._summer = meaning or weights

    def with_threshold(self, threshold: float) -> Self:
        other = copy(self)
        other.calibration = self.calibration._replace(threshold=threshold)
        return other

    def label(self, words: Sequence[str]) -> Label | None:
        """`weigh`'s class, usually without unpacking the scores."""
        read, known = self.repairer.read(words)
        is_plain = known and (read is words or self._evidence(words, read) == read)
        if is_plain and (total := self._summer.quick_sum(read)) is not None:
            packed, measures = split(total)
            least = max(self._least_score(measures, known), -LIMIT // 2)
            c = self.weights.packing.argmax(packed, least) if least < LIMIT // 2 else None
        else:
            c = self.weigh(words).c
        return None if c is None else self.labels[c]

    def weigh(self, typed: Sequence[str]) -> Weighed:
        words, known = self.repairer.read(typed)
        if not (known or (self.meaning and any(map(self.meaning.knows, words)))):
            return Weighed(words, [], 1, 0.0, 0.0, None)
        scores, measures = self._summer.scores(words)
        c, size = scores.index(best := max(scores)), measures.size
        if (evidence := self._evidence(typed, words)) != words:
            unrepaired, measures = self._summer.scores(evidence)
            best = unrepaired[c]
        in_scope = best >= self._least_score(measures, known)
        if self.meaning:
            fit = self.meaning.strength(best, measures)
            known = measures.known / (measures.squared or 1)
        else:
            fit = strength(best / UNITS, size, known)
        return Weighed(words, scores, size, known, fit, c if in_scope else None)

    def _least_score(self, measures: Measures, known_share: float) -> int:
        """The score that gives a text the threshold's strength, which is let through."""
        if not 0 < (threshold := self.calibration.threshold) < 1e18:
            return 1 << 128 if threshold else -1 << 128
        if self.meaning:
            units = worth(measures, self.meaning.meaning.weight)
        else:
            units = UNITS / strength(1, measures.size, known_share)
        return ceil(threshold * units - 1e-4) - measures.common

    def _evidence(self, typed: Sequence[str], read: Sequence[str]) -> Sequence[str]:
        """The words that show whether a text is in scope. A repair that may be chance is undone."""
        if read is typed or not self.meaning:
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
        self._scores = scores or [0] * len(scorer.labels)
        self.calibrated = bool(held_out and scores)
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
