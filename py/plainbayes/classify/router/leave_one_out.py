"""The weights during training, laid out so that leave-one-out scores are quick to find.

Leaving an example out lowers only its own class's counts, so its effect is worked out once and
subtracted. That is exact for the counts. It is approximate in that each feature's entropy weight,
each class's α, and the pairs that privacy.py's rules 2 and 3 drop, stay as they are with it.

Each feature's weights are one packed vector. Vectors take features × classes, so they are made
within a budget, for the commonest features. The rest keep their counted weights in a sparse matrix.
They are not corrected, and nor are 3-grams, whose size is 0.

With `by_word`, a word's vector includes its n-grams', so that a text has a third as many to add. A
correction then reaches the word at once, and other words with the same n-grams only in `share`.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain, filterfalse, repeat
from math import log1p
from operator import itemgetter, mul

from plainbayes import limits
from plainbayes.classify.packed import LANE, Packing
from plainbayes.classify.router.counting import Counted
from plainbayes.classify.router.sparse import Row, SparseMatrix
from plainbayes.classify.router.weights import BELOW, MEASURES, CountedWeights
from plainbayes.memo import Memo, Value
from plainbayes.progress import Progress, part, tracked

_LEAST_BYTES, _BYTES_PER_COUNT, _MOST_BYTES = 48 << 20, 64, 160 << 20
_SUMMED_AT_ONCE = 200  # words: few enough that a lane does not overflow
# A word corrects an n-gram only if it gives this share of its count. Many words that each mended
# the same mistake, and shared their corrections later, would together go much too far.
_LEAST_SHARE = 0.15


class LeaveOneOut:
    """An example is given by its number `i`, and a feature by its number `f`."""

    def __init__(
        self, counted: CountedWeights, texts: Counted, by_word: bool, progress: Progress
    ) -> None:
        self.counted, self.examples, self._ngrams = counted, texts.examples, texts.ngrams
        self._packing = Packing(counted.classes + MEASURES)
        self._importance, self.vectors = _commonest_vectors(counted, part(progress, 0, 0.6))
        rows = map(self._sparse_row, range(len(self.vectors)) if 0 in self.vectors else ())
        self._rare = SparseMatrix.of(rows, counted.classes)
        self._own_counts = self._losses(texts.by_class, part(progress, 0.6, 1))
        self._size_without = Memo(partial(_size_without, counted, self._ngrams))

        # A step moves a feature by its size. One that no other text has is corrected in `finish`.
        self._private = self._private_features()
        self._moves = list(map(mul, counted.sizes, map(bool, self.vectors)))
        for f in self._private:
            self._moves[f] = 0
        self._included: dict[int, list[int]] = {}  # word -> the n-grams that its vector includes
        self._corrects: dict[int, list[int]] = {}  # word -> those of them that move with it
        self._by_word = by_word
        sizes, listed = counted.sizes[:], {}
        for word, ngrams in self._ngrams.items():
            sizes[word] += sum(_at(sizes, ngrams))
            if self.vectors[word] and ngrams:
                if not self._by_word:  # only the 3-grams are included, since they never move
                    listed[word] = list(filter(sizes.__getitem__, ngrams))
                    ngrams = list(filterfalse(sizes.__getitem__, ngrams))
                self._include(word, ngrams)
        self.start_from(self.vectors)

        self._features = [example.features for example in self.examples]
        unknown = counted.size_of["pair", 0]
        self.sizes = [sum(_at(sizes, e.features), e.unknown_pairs * unknown) for e in self.examples]
        # A squared norm is how far a dual variable of 1 moves the example's own score.
        self.squared_norms = [sum(_at(self._moves, own)) for own in self._features]
        for i, own in enumerate(self._features if listed else ()):
            self._features[i] = own = (*own, *chain(*map(listed.get, own, repeat(()))))
            self.squared_norms[i] = sum([self._moves[f] * n * n for f, n in Counter(own).items()])

    def _include(self, word: int, ngrams: list[int]) -> None:
        moves, frequencies = self._moves, self.counted.frequencies
        self.vectors[word] += sum(_at(self.vectors, ngrams))
        self._included[word], most = ngrams, frequencies[word] / _LEAST_SHARE
        if moves[word]:
            moves[word] += sum(_at(moves, ngrams))
            if own := [f for f in ngrams if moves[f] and frequencies[f] < most]:
                self._corrects[word] = own

    def scores(self, i: int) -> list[int]:
        """Each class's leave-one-out score for an example, up to a shift that all share."""
        example, vectors = self.examples[i], self.vectors
        own, rare = _at(vectors, self._features[i]), list[int]()
        if self._rare.values:
            for f in example.features:
                if not vectors[f]:
                    rare += f, *self._ngrams.get(f, ())
            own = list(filter(None, chain(own, _at(vectors, rare))))
        scores = self._packing.sum(own, _SUMMED_AT_ONCE)
        del scores[:MEASURES]
        for f in rare:
            for c, weight in self._rare.items(f):
                scores[c] += weight
        scores[example.c] -= self._own_counts[i]
        return scores

    def as_if_new(self, i: int) -> tuple[int, float]:
        """An example's size and its share of known words, if what only it has were unknown."""
        _, copies, _, _, features, words, unknown_pairs = self.examples[i]
        size = sum(map(self._size_without.__getitem__, zip(features, repeat(copies))))
        known = sum([self.counted.frequencies[word] > copies for word in features[:words]])
        return size + unknown_pairs * self.counted.size_of["pair", 0], known / (words or 1)

    def correct(self, i: int, steps: Mapping[int, int]) -> None:
        """Move each feature by its size times a rival's step. The example's class gains as much."""
        vectors, moves = self.vectors, self._moves
        step = -sum(steps.values()) << BELOW + self.examples[i].c * LANE
        for c, each in steps.items():
            step += each << BELOW + c * LANE
        for f in self._features[i]:
            vectors[f] += moves[f] * step

    def share(self) -> None:
        """Pass the words' steps on to their n-grams, and from those to every word that has them."""
        vectors, moves, moved = self.vectors, self._moves, dict[int, int]()
        for word, ngrams in self._corrects.items():
            if step := (vectors[word] - self._shared.pop(word)) // moves[word]:
                vectors[word] -= sum(_at(moves, ngrams)) * step
                for f in ngrams:
                    moved[f] = moved[f] + moves[f] * step if f in moved else moves[f] * step
        self._move(moved)
        self.start_from(vectors)

    def start_from(self, vectors: list[int]) -> None:
        """Take these as the weights, with nothing left to share."""
        self.vectors, self._shared = vectors, {word: vectors[word] for word in self._corrects}

    def _move(self, changes: Mapping[int, int]) -> None:
        """Change some features' vectors, and those of the words that include them."""
        vectors = self.vectors
        for f, change in changes.items():
            vectors[f] += change
        for word, ngrams in self._included.items():
            vectors[word] = sum(filter(None, map(changes.get, ngrams)), vectors[word])

    def finish(self, duals: Mapping[int, Mapping[int, int]]) -> tuple[list[int], dict[int, int]]:
        """Each feature's own vector, and each word's with its n-grams.

        The features that only one text has get one correction: their mean gain in their class. Left
        alone, those of one example would share a correction that no other feature has, and a saved
        model would show that a name and a number came from the same message.
        """
        self.share()
        vectors, sizes, pooled = self.vectors, self.counted.sizes, dict[int, int]()
        groups: defaultdict[tuple[int, int], dict[int, int]] = defaultdict(dict)
        for f, i in self._private.items():
            groups[self.examples[i].c, sizes[f]][f] = -sum(duals.get(i, {}).values())
        for (c, size), gains in groups.items():
            mean = size * sum(gains.values()) // len(gains)
            pooled |= dict.fromkeys(gains, mean << BELOW + c * LANE)
        self._move(pooled)
        words = {word: vectors[word] for word in self._ngrams if self._by_word and vectors[word]}
        for word, ngrams in self._included.items():
            vectors[word] -= sum(_at(vectors, ngrams))
        return vectors, words

    def _sparse_row(self, f: int) -> Row:
        own = {} if self.vectors[f] else self.counted.weights(f, self._importance[f])
        return [*own], [*own.values()]

    def _private_features(self) -> dict[int, int]:
        """The words and n-grams that only one text has, and could be corrected, with an example."""
        frequencies, sizes = self.counted.frequencies, self.counted.sizes
        most = max(example.rows for example in self.examples)
        rare = {word for word in self._ngrams if self.vectors[word] and frequencies[word] <= most}
        return {
            f: i
            for i, example in enumerate(self.examples)
            for word in rare.intersection(example.features)
            if frequencies[word] == example.rows
            for f in (word, *self._ngrams[word])
            if frequencies[f] == example.rows and sizes[f]
        }

    def _losses(self, by_class: SparseMatrix, progress: Progress) -> dict[int, int]:
        """What each example's own counts add to the score of its class."""
        groups, found, importance = defaultdict(list), dict[int, int](), self._importance
        for i, example in enumerate(self.examples):
            groups[example.c, example.copies].append(i)
        for (c, copies), group in tracked(list(groups.items()), progress):
            alpha, (features, counts) = self.counted.alphas[c], by_class.row(c)
            lost = {n: log1p(copies / (alpha + max(n - copies, 0))) for n in set(counts)}
            loss = {f: importance[f] * lost[n] for f, n in zip(features, counts, strict=True)}
            for word in loss.keys() & self._ngrams.keys():
                loss[word] += sum(_at(loss, self._ngrams[word]))
            found |= {i: int(sum(_at(loss, self.examples[i].features))) for i in group}
        return found


def _at(table: Sequence[Value] | Mapping[int, Value], keys: Sequence[int]) -> Sequence[Value]:
    """`itemgetter` is the quickest way to fetch several values."""
    return itemgetter(*keys)(table) if len(keys) > 1 else [table[key] for key in keys]


def _commonest_vectors(
    counted: CountedWeights, progress: Progress
) -> tuple[list[float], list[int]]:
    """Each feature's importance, and its vector, or 0 if there is no room for it."""
    frequencies, (starts, classes, counts) = counted.frequencies, counted.counts.matrix
    room = min(max(_BYTES_PER_COUNT * sum(frequencies), _LEAST_BYTES), _MOST_BYTES)
    most = room // (counted.packing.bytes + 56)
    too_rare = sorted(frequencies, reverse=True)[most] if most < len(frequencies) else 0
    words, numbers = counted.vocabulary, counted.counts.numbers
    too_long = {numbers[word,] for word in words if len(word) > limits.WORD_LETTERS}
    alike: dict[tuple[str, bytes, bytes], tuple[float, int]] = {}  # many have the same counts
    found = []
    for f in tracked(range(len(frequencies)), progress):
        if frequencies[f] <= too_rare or f in too_long:
            found.append((counted.importance(f), 0))
            continue
        start, end = starts[f], starts[f + 1]
        key = counted.kinds[f], classes[start:end].tobytes(), counts[start:end].tobytes()
        if key not in alike:
            alike[key] = (importance := counted.importance(f)), counted.vector(f, importance)
        found.append(alike[key])
    return [importance for importance, _ in found], [vector for _, vector in found]


def _size_without(
    counted: CountedWeights, ngrams: Mapping[int, list[int]], key: tuple[int, int]
) -> int:
    """The size of a pair, or of a word with its n-grams, without so many copies of an example."""
    (f, copies), kinds, frequencies = key, counted.kinds, counted.frequencies
    own = f, *ngrams.get(f, ())
    return sum([counted.size_of[kinds[g], frequencies[g] - copies] for g in own])
