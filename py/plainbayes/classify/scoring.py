"""The score of each class: its log joint probability, as in plain.py, but quickly.

Logarithms give the probabilities, and exact products settle the order of any classes that the
logarithms cannot tell apart.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence, Set
from functools import cmp_to_key
from itertools import pairwise
from math import inf, isfinite, nextafter

from plainbayes.classify.examples import Label, Sources, Text
from plainbayes.classify.packed import UNITS
from plainbayes.classify.product import Product
from plainbayes.classify.ranking import softmax
from plainbayes.classify.result import Reason, Result, Scorer, TellingWord
from plainbayes.classify.shortcut import RoundedWeights
from plainbayes.classify.variants import Bag, Variant
from plainbayes.classify.weights import LogWeights, is_zero


class TextbookScorer(Scorer):
    threshold = 0.0  # the probability below which it abstains

    def __init__(self, variant: Variant, sources: Sources, stop_words: Set[str]) -> None:
        self.variant, self.stop_words = variant, stop_words
        self.sources, self.tokenizer = sources, sources.tokenizer
        self.labels, self.documents, _, self.vocabulary = variant.counts
        self.logs = LogWeights(variant)
        # Without smoothing a factor may be 0, whose logarithm no whole number can hold.
        self._zeros = None if variant.alpha else LogWeights(variant, is_zero)
        self._rounded = RoundedWeights(self.logs) if variant.alpha else None

    def bag(self, words: Collection[str]) -> Bag:
        """The words that count, and how often."""
        known = filter(self.vocabulary.__contains__, words)
        return Counter(known) if self.variant.repeats else dict.fromkeys(known, 1)

    def decide(self, words: Collection[str]) -> tuple[list[float], Label | None, Reason]:
        """log P(class, text) for each class, the selected label, and the reason."""
        if not any(map(self.vocabulary.__contains__, words)):
            priors = [self.variant.prior(c).log() for c in range(len(self.labels))]
            return priors, None, "no_known_terms"
        logs = self._log_joints(words)
        best = logs.index(top := max(logs))
        second = max(logs[:best] + logs[best + 1 :])
        floor = top - 1e-10 * (abs(top) + len(words))  # rounding cannot do more than this
        if not isfinite(top) and second == top:
            return logs, None, "all_zero"
        if second >= floor:
            self._settle(logs, [c for c, log in enumerate(logs) if log >= floor], self.bag(words))
        if self.threshold and max(softmax(logs)) < self.threshold:
            return logs, None, "out_of_scope"
        return logs, self.labels[logs.index(top)], "model_score"

    def _log_joints(self, words: Collection[str]) -> list[float]:
        counted = words if self.variant.repeats else set(words)
        logs = self.logs.totals(counted)
        if self._zeros is None:
            return logs
        zeros = self._zeros.totals(counted)
        return [-inf * count if count else log for log, count in zip(logs, zeros, strict=True)]

    def _settle(self, logs: list[float], leaders: list[int], bag: Bag) -> None:
        """Mend the last digits, so that the leaders' logarithms compare as their products do."""
        exact = {c: self.variant.joint(c, bag) for c in leaders}
        by_value = cmp_to_key(Product.compare)
        leaders.sort(key=lambda c: by_value(exact[c]), reverse=True)
        logs[leaders[0]] = max(logs)
        for above, c in pairwise(leaders):
            is_tie = exact[c].compare(exact[above]) == 0
            logs[c] = logs[above] if is_tie else min(logs[c], nextafter(logs[above], -inf))

    def label(self, words: Collection[str]) -> Label | None:
        return self.decide(words)[1]

    def label_each(self, texts: Iterable[Sequence[str]]) -> Iterable[Label | None]:
        if self._rounded is None or self.threshold:
            return super().label_each(texts)
        bags = texts if self.variant.repeats else map(set, texts)
        return self._rounded.winners(bags, self._best_of)

    def _best_of(self, words: Collection[str], leaders: list[int]) -> Label | None:
        if len(leaders) != 2:
            return self.label(words)
        bag, (first, second) = self.bag(words), sorted(leaders)
        is_behind = self.variant.joint(first, bag).compare(self.variant.joint(second, bag)) < 0
        return self.labels[second if is_behind else first]

    def weighed_words(self, c: int) -> list[TellingWord]:
        """The words of a class. With no smoothing some weights are infinite, so add-one is used."""
        variant, found = self.variant, []
        logs = self.logs if variant.alpha else LogWeights(type(variant)(variant.counts, 1))
        average_unseen = sum(logs.unseen) / len(self.labels)
        for word, counts in variant.counts.words.items():
            if c in counts:
                ratios = variant.log_ratios(counts, logs.log_smoothed)
                average = average_unseen + sum(ratios.values()) / len(self.labels)
                weight = round((logs.unseen[c] + ratios[c] - average) * UNITS)
                found.append(TellingWord(word, counts[c], weight))
        return found


class Classification(Result):
    """A naive Bayes result."""

    calibrated = False

    def __init__(self, scorer: TextbookScorer, text: Text) -> None:
        super().__init__(scorer, text)
        self._log_joints, self.selected_label, self.reason = scorer.decide(self._terms)
        self.threshold = scorer.threshold

    @property
    def strength(self) -> float:  # type: ignore[override]
        """The probability of the best class."""
        return self.ranking[0].probability
