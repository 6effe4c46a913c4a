"""The sums of plain.py, for all classes at once and in whole units.

Each feature has a packed vector, laid out as in weights.py, with its correction added.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial, reduce
from itertools import compress, repeat, starmap
from math import ceil, log1p
from operator import itemgetter, or_, truediv
from typing import Any, Self, cast

from plainbayes.classify.packed import LANE, LIMIT, UNITS, Packing
from plainbayes.classify.router import features
from plainbayes.classify.router.features import EDGE, START, Feature, Words, pairs_of
from plainbayes.classify.router.sparse import Row, SparseMatrix
from plainbayes.classify.router.weights import BELOW, MEASURES, CountedWeights, Measures, split
from plainbayes.text.tokenizers import ROUTER_TOKENIZERS

_ONE_LANE = (1 << LANE) - 1
_CACHE_BYTES = 40 << 20
_NO_PAIRS: dict[str, int] = {}


class Cache(dict[Any, int]):
    """Vectors that are made on first use, and kept while there is room."""

    def __init__(self, make: Callable[[Any], int], packing: Packing) -> None:
        self._make, self._room = make, _CACHE_BYTES // (packing.bytes + 200)
        self.after: dict[str, dict[str, int]] = {}  # see `PackedWeights.prepare`

    def __missing__(self, key: Feature) -> int:
        vector = self._make(key)
        if self._room and vector.bit_length() > BELOW:  # one with no weights is quick to make again
            self._room -= 1
            self[key] = vector
        return vector


class PackedWeights:
    """The counted weights plus their corrections, which come from a file or from `trained`."""

    def __init__(self, counted: CountedWeights, corrections: SparseMatrix | None) -> None:
        self.counted, self.packing, counts = counted, counted.packing, counted.counts
        self._tokenizer = tokenizer = ROUTER_TOKENIZERS[counts.token_version]
        heaviest = UNITS * log1p(max(map(truediv, counts.documents, counted.alphas)))
        if corrections:
            self.corrections = corrections
            heaviest += max(map(abs, corrections.values), default=0)
        self._safe = LIMIT // 4 // ceil(heaviest)  # so many features cannot overflow a lane
        self._longest = max(features.PASSAGES * counted.usual_length, features.NEVER_LONG)
        pairs = compress(counts.numbers, map("pair".__eq__, counted.kinds))
        self._pairs = cast(set[Words], set(pairs))
        self._unknown_pair, self._trained = counted.unknown_vector("pair"), list[int]()

        def vector(feature: Feature) -> int:
            if (f := counts.numbers.get(feature)) is None:
                return counted.unknown_vector(features.kind_of(feature))
            change = counted.packing.pack(corrections.items(f)) if corrections else 0
            return counted.vector(f) + (change << BELOW)

        self._features = own = Cache(vector, self.packing)
        of_word = partial(features.features_of_word, tokenizer=tokenizer)
        self.words = Cache(lambda word: sum(map(own.__getitem__, of_word(word))), self.packing)

    @classmethod
    def trained(cls, counted: CountedWeights, vectors: list[int], words: dict[int, int]) -> Self:
        """From training's vectors. A feature that has none was not corrected."""
        self, names = cls(counted, None), list(counted.counts.numbers)
        self._trained = vectors
        self._features.update(compress(zip(names, vectors, strict=True), vectors))
        self.words.update({names[f][0]: vector for f, vector in words.items()})
        # Weights are within ± a power of two if adding it to each leaves the higher bits clear.
        ones, bound = self.packing.pack((), less=-1) << BELOW, 1 << 18
        while reduce(or_, map((bound * ones).__add__, vectors)) & 2 * (LIMIT - bound) * ones:
            bound *= 2
        self._safe = min(self._safe, LIMIT // 4 // bound)
        return self

    def prepare(self, of_word: Cache) -> None:
        """Add each known pair to its second word, so that a text takes one addition a word.

        `quick_sum` takes every pair to be unknown, and a known one's vector undoes that.
        """
        for first, second in self._pairs if all(self._trained) else ():
            pair = self._features[first, second] - self._unknown_pair
            of_word.after.setdefault(first, {})[second] = pair + (of_word[second] if second else 0)

    @cached_property
    def corrections(self) -> SparseMatrix:
        """Feature -> class -> the change in its weight. Only a saved router needs this form."""
        classes = range(self.counted.classes)

        def row(f: int, vector: int) -> Row:
            values = self.packing.unpack(vector - self.counted.vector(f) >> BELOW) if vector else []
            return list(compress(classes, values)), list(filter(None, values))

        return SparseMatrix.of(starmap(row, enumerate(self._trained)), len(classes))

    def weights(self, feature: Feature) -> list[int]:
        """A feature's corrected weight in each class, less the average counted one."""
        return self.packing.unpack(self._features[feature] >> BELOW)

    def phrases(self, words: Sequence[str]) -> dict[Words, int]:
        return features.phrases_of(words, self.counted.vocabulary, self.counted.usual_length)

    def scores(self, words: Sequence[str]) -> tuple[list[int], Measures]:
        """Each class's score in units, and the measures of the text."""
        if (total := self.quick_sum(words)) is not None:
            packed, measures = split(total)
            return self.packing.unpack(packed), measures
        lanes = self.long_sum(self.phrases(words))
        return lanes[MEASURES:], Measures(*lanes[:MEASURES])

    def long_sum(self, phrases: Mapping[Words, int]) -> list[int]:
        vectors: list[int] = []
        for phrase, times in filter(itemgetter(1), phrases.items()):
            own = features.with_ngrams(phrase, self._tokenizer)
            vectors += map(self._features.__getitem__, own * times)
        return Packing(self.counted.classes + MEASURES).sum(vectors, self._safe)

    def quick_sum(self, words: Sequence[str], of_word: Cache | None = None) -> int | None:
        """An addition for each word and known pair. None if the text is too long for that."""
        if len(words) > self._longest:
            return None
        of_word, distinct = self.words if of_word is None else of_word, set(words)
        total = self._features[START]
        if of_word.after and len(distinct) == len(words) and EDGE not in distinct:
            rows = map(of_word.after.get, (EDGE, *words), repeat(_NO_PAIRS))
            alone = (*map(of_word.__getitem__, words), 0)
            total += (len(words) + 1) * self._unknown_pair
            total = sum(map(dict.get, rows, (*words, EDGE), alone), total)
        else:
            known = self._pairs & (pairs := set(pairs_of(words)))
            total += (len(pairs) - len(known)) * self._unknown_pair
            total = sum(map(self._features.__getitem__, known), total)
            total = sum(map(of_word.__getitem__, distinct), total)
        return total if total & _ONE_LANE <= self._safe else None
