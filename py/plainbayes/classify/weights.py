"""A variant's product as a sum of logarithms, added for all classes at once (see packed.py).

Most words never occur in most classes. For those pairs, the logarithm of the factor is a part
that depends on the class alone plus a part that depends on the word alone. Only the pairs that
were counted need a third part, the logarithm of their factor's ratio to that of an unseen word:

    log factor(word, class) = unseen[class] + shared(word) + log ratio(word, class)

So a word's weights are quick to work out when it is first asked about, and a model never holds a
table of all words by all classes.
"""

from collections.abc import Callable, Collection
from functools import partial
from itertools import chain
from math import floor, fsum, log, log2
from operator import itemgetter

from plainbayes.classify.packed import Packing
from plainbayes.classify.variants import Variant
from plainbayes.memo import Memo

_CACHED = 1 << 15  # words
_RARE = 24  # a word is rare if no more than one class in so many has it
_AT_ONCE = 256  # words, whose weights can be added without overflow


def log_unless_zero(number: int) -> float:
    """The logarithm, leaving out zeros, which `is_zero` counts instead."""
    return log(number) if number else 0.0


def is_zero(number: int) -> float:
    """Summed like a logarithm, this counts the zeros in a product, less those it divides by."""
    return 0.0 if number else 1.0


class LogWeights(dict[str, tuple[int, list[tuple[int, int]]]]):
    """Each word's weights, under a `log` that turns products into sums.

    A word has a packed vector, and (class, weight) pairs to add to that: rare words keep their
    ratios there, and share their vectors. Weights are whole numbers of a unit that is about as
    fine as a float's last digit. They add exactly, so word order cannot change the rounding.
    """

    def __init__(self, variant: Variant, log: Callable[[int], float] = log_unless_zero) -> None:
        self.variant, self._log = variant, log
        self.log_smoothed = Memo(partial(variant.log_smoothed, log))
        starts = [variant.start(c).powers for c in range(len(variant.counts.labels))]
        self.start = [fsum(power * log(base) for base, power in each.items()) for each in starts]
        self.unseen = [self._log_unseen(c, 0) for c in range(len(starts))]
        self.heaviest = log_unless_zero(variant.largest) + 1  # no weight is further from 0

        self._units = 2.0 ** floor(62 - log2(max(map(abs, self.start)) + _AT_ONCE * self.heaviest))
        self._packing = Packing(len(starts), "q")
        self._start, self._unseen = map(self._packed, (self.start, self.unseen))
        self._by_total: dict[int, int] = {}

    def totals(self, words: Collection[str]) -> list[float]:
        """The logarithm of each class's joint probability."""
        weights, unit = list(map(self.__getitem__, words)), 1 / self._units
        totals = self._packing.sum(map(itemgetter(0), weights), _AT_ONCE, self._start)
        for c, weight in chain.from_iterable(filter(None, map(itemgetter(1), weights))):
            totals[c] += weight
        return [total * unit for total in totals]

    def __missing__(self, word: str) -> tuple[int, list[tuple[int, int]]]:
        if not (counts := self.variant.counts.words.get(word)):
            return 0, []
        if len(self) > _CACHED:
            self.clear()
        ratios, units = self.variant.log_ratios(counts, self.log_smoothed), self._units
        pairs = [(c, round(ratio * units)) for c, ratio in ratios.items()]
        vector = self._unseen_and_shared(sum(counts.values()) if self.variant.counts_others else 0)
        is_rare = _RARE * len(pairs) <= len(self.start)
        self[word] = (vector, pairs) if is_rare else (vector + self._packing.pack(pairs), [])
        return self[word]

    def _unseen_and_shared(self, elsewhere: int) -> int:
        if elsewhere not in self._by_total:
            less = round((self.unseen[0] - self._log_unseen(0, elsewhere)) * self._units)
            self._by_total[elsewhere] = self._unseen + self._packing.pack((), less)
        return self._by_total[elsewhere]

    def _log_unseen(self, c: int, elsewhere: int) -> float:
        numerator, denominator = self.variant.factor(c, 0, elsewhere)
        return self._log(numerator) - self._log(denominator)

    def _packed(self, weights: list[float]) -> int:
        return self._packing.pack(enumerate(round(weight * self._units) for weight in weights))
