"""What a word's meaning adds to each class's score, for all classes at once. See plain.py.

A word's weights are packed as in weights.py. Their average is taken out, and kept in `common`.
"""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from math import hypot
from operator import add
from typing import NamedTuple

from plainbayes.classify.packed import LANE, LIMIT, Packing
from plainbayes.classify.router import plain
from plainbayes.classify.router.features import Words
from plainbayes.classify.router.scoring import Cache, PackedWeights
from plainbayes.classify.router.vectors import DIMENSIONS, HAN, LEVELS, USUAL_GAIN, table
from plainbayes.classify.router.weights import BELOW, MEASURES, Measures, split

FINE_BITS = 3  # a direction's numbers are 8 times too large, so that little is lost in rounding


class Meaning(NamedTuple):
    """What a router has learned from word vectors. It is plain data, and holds no text.

    A direction has a whole number for each dimension. Multiplied by a word's levels and gain, it
    gives `weight` × the dot product of the word's vector with a vector of length 1.
    """

    vectors: str  # the name of their table
    weight: int  # the units that a dot product of 1 is worth
    directions: tuple[tuple[int, ...], ...]  # of each class's centroid
    none: tuple[int, ...]  # of the texts that belong to no class, shortened. It lowers the strength
    names: tuple[dict[str, int], ...]  # each class's name, if it helps: word -> its extra weight
    guessed: dict[str, dict[int, int]]  # word -> class -> its weight from the unlabelled texts


def worth(measures: Measures, weight: int) -> float:
    """The units that make a strength of 1 in a text."""
    known, squared = measures.known / USUAL_GAIN**2, measures.squared / USUAL_GAIN**2
    length = plain.text_length(measures.length / USUAL_GAIN, squared)
    return weight / plain.closeness(1, length, known, squared)


class MeaningWeights:
    """Adds the words' meanings to the `counted` and corrected weights."""

    def __init__(self, meaning: Meaning, counted: PackedWeights) -> None:
        self.meaning, self._counted, classes = meaning, counted, len(meaning.directions)
        self.vectors = vectors = table(meaning.vectors)
        self.known = known = set(counted.counted.vocabulary).union(*meaning.names)
        self._packing = packing = Packing(classes + MEASURES)
        project = vectors.projection(_columns(meaning, packing))
        extras = {word: dict(own) for word, own in meaning.guessed.items()}
        for c, name in enumerate(meaning.names):
            for word, weight in name.items():
                own = extras.setdefault(word, {})
                own[c] = own.get(c, 0) + weight

        def vector(word: str) -> int:
            gain, extra, is_own = vectors.entry(word)[0], extras.get(word), is_known(word, known)
            total = gain << 2 * LANE | gain**2 << 3 * LANE | is_own * gain**2 << 4 * LANE
            if is_own or extra or word in vectors:  # any other word's vector is only noise
                total += packing.shifted(project(word), FINE_BITS)
            if extra:
                total += packing.pack(extra.items(), sum(extra.values()) // classes) << BELOW
            return total

        self._words = alone = Cache(vector, packing)
        self._whole = Cache(lambda word: alone[word] + counted.words[word], packing)
        # By the Cauchy-Schwarz inequality, no word's weight is heavier than this.
        longest = max(hypot(*each) for each in (*meaning.directions, meaning.none)) / 2**FINE_BITS
        heaviest = 2 * longest * vectors.most_gain * LEVELS[-1] * DIMENSIONS**0.5
        heaviest += max((max(own.values()) for own in extras.values()), default=0)
        self._safe = int(LIMIT // 4 // (heaviest + vectors.most_gain**2))

    def prepare(self) -> None:
        """Work out common words' weights now, so that the first batch is as quick as later ones."""
        counted = self._counted.counted
        for word, _ in Counter(counted.vocabulary).most_common(sum(counted.counts.documents) // 2):
            self._whole[word]
        self._counted.prepare(self._whole)

    def knows(self, word: str) -> bool:
        return word in self.vectors or word in self.known or word in self.meaning.guessed

    def quick_sum(self, words: Sequence[str]) -> int | None:
        """A text's whole packed score, unless it is so long that a lane might overflow."""
        total = self._counted.quick_sum(words, self._whole)
        if total is None or 2 * len(words) > self._safe:
            return None
        return sum(map(self._words.__getitem__, self.vectors.compounds(words)), total)

    def scores(self, words: Sequence[str]) -> tuple[list[int], Measures]:
        """Each class's whole score in units, and the measures of the text."""
        if (total := self.quick_sum(words)) is not None:
            packed, measures = split(total)
            return self._counted.packing.unpack(packed), measures
        phrases = self._counted.phrases(words)
        units = [unit for p, n in phrases.items() for unit in self.units_of(p) * n]
        lanes = list(map(add, self._counted.long_sum(phrases), self.alone(units)))
        return lanes[MEASURES:], Measures(*lanes[:MEASURES])

    def alone(self, units: Iterable[str]) -> list[int]:
        """The lanes for meaning alone."""
        return self._packing.sum(map(self._words.__getitem__, units), self._safe or 1)

    def strength(self, best: float, measures: Measures) -> float:
        return max(best + measures.common, 0) / worth(measures, self.meaning.weight)

    def units_of(self, phrase: Words) -> Words:
        """The word that a phrase is, or that a pair of Chinese characters makes, if any."""
        return phrase if len(phrase) == 1 else tuple(self.vectors.compounds(phrase))


def _columns(meaning: Meaning, packing: Packing) -> list[int]:
    """Each dimension of every direction, packed."""
    columns = []
    for none, *own in zip(meaning.none, *meaning.directions, strict=True):
        average = sum(own) // len(own)
        lanes = [average - none, *[n - average for n in own]]
        columns.append(packing.pack(enumerate(lanes, MEASURES - 1)))
    return columns


def is_known(unit: str, known: Container[str]) -> bool:
    """Two Chinese characters are known together if each is."""
    return unit in known or (unit > HAN and len(unit) == 2 and all(map(known.__contains__, unit)))
