"""The naive Bayes part of each weight, by the formulas of plain.py.

The logarithm is 0 wherever the count is 0, so only the classes that have a feature need a weight.
Weights are whole numbers of 1/UNITS, so sums of them are exact in any order.

A feature's packed vector has its weight in each class, less their average. More lanes lie below
the classes, so that the same additions measure a text. meaning.py fills the first four:

    [ … | class 1 | class 0 | common | known | squared | length | size | features ]
"""

from math import fsum, log, log1p
from operator import mul
from struct import Struct
from typing import NamedTuple

from plainbayes.classify.packed import LANE, UNITS, Packing
from plainbayes.classify.router.counting import FeatureCounts
from plainbayes.classify.router.features import Kind, kind_of
from plainbayes.classify.router.plain import ALPHA, KIND_WEIGHT, feature_size
from plainbayes.memo import Memo

MEASURES = 6
BELOW = MEASURES * LANE  # the bits below the classes
_MEASURE_BITS, _LAYOUT = (1 << BELOW) - 1, Struct("<5Ii")


class Measures(NamedTuple):
    """Sums over a text. The last four are over its word vectors, if there are any."""

    features: int  # which tells when a lane may have overflowed
    size: int
    length: int  # a vector's length is its gain
    squared: int
    known: int  # the squared lengths of the words that the examples or the names have
    common: int  # the average score from meaning, less that for the texts of no class


def split(total: int) -> tuple[int, Measures]:
    """The classes' lanes of a packed sum, and its measures."""
    low = _LAYOUT.unpack((total & _MEASURE_BITS).to_bytes(BELOW // 8, "little"))
    # A negative lane has borrowed from the next one.
    return (total >> BELOW) + 1 if low[-1] < 0 else total >> BELOW, tuple.__new__(Measures, low)


class CountedWeights:
    """What the counts say about each feature, which is given by its number `f`."""

    def __init__(self, counts: FeatureCounts) -> None:
        self.counts = counts
        self.classes = len(counts.labels)
        self.packing = Packing(self.classes)
        self.frequencies = counts.matrix.row_sums()  # the examples that have each feature
        self.kinds = list(map(kind_of, counts.numbers))
        self.vocabulary = {
            feature[0]: self.frequencies[f]
            for feature, f in counts.numbers.items()
            if self.kinds[f] == "word"
        }
        examples, mean_total = sum(counts.documents), sum(counts.totals) / self.classes
        self.usual_length = sum(self.vocabulary.values()) / examples
        self.alphas = [ALPHA * total / mean_total for total in counts.totals]
        # The size of any feature, given its kind and frequency, and then that of each known one.
        self.size_of: Memo[tuple[Kind, int], int] = Memo(lambda key: feature_size(*key, examples))
        self.sizes = [self.size_of[key] for key in zip(self.kinds, self.frequencies, strict=True)]
        self._most_entropy = log(self.classes + 1)

    def words_of(self, c: int) -> dict[str, int]:
        """The words of one class, each with the number of its examples that have it."""
        matrix, numbers = self.counts.matrix, self.counts.numbers
        rows = ((word, *matrix.row(numbers[word,])) for word in self.vocabulary)
        return {word: counts[classes.index(c)] for word, classes, counts in rows if c in classes}

    def importance(self, f: int) -> float:
        """The weight of the feature's kind times its entropy weight, in units."""
        _, counts = self.counts.matrix.row(f)
        weight, total = UNITS * KIND_WEIGHT[self.kinds[f]], self.frequencies[f]
        if len(counts) == 1:
            return weight
        entropy = log(total) - fsum(map(mul, counts, map(log, counts))) / total
        return weight * (1 - entropy / self._most_entropy)

    def weights(self, f: int, importance: float | None = None) -> dict[int, int]:
        """The feature's weight in each class that has it."""
        importance, alphas = self.importance(f) if importance is None else importance, self.alphas
        return {c: int(importance * log1p(n / alphas[c])) for c, n in self.counts.matrix.items(f)}

    def vector(self, f: int, importance: float | None = None) -> int:
        own = self.weights(f, importance)
        packed = self.packing.pack(own.items(), sum(own.values()) // self.classes)
        return packed << BELOW | self.sizes[f] << LANE | 1

    def unknown_vector(self, kind: Kind) -> int:
        """A feature that no example has adds only to a text's size."""
        return self.size_of[kind, 0] << LANE | 1
