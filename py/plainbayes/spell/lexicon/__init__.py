"""The lexicon: the words that a speller knows, how common each is, and which lie near a typo."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import cached_property
from itertools import groupby, islice
from math import log
from typing import Self

from plainbayes.spell.lexicon.bit_vectors import WordSets
from plainbayes.spell.lexicon.search import one_edit, two_edits

_COMMON, _COMMONEST = 5_000, 1_000  # words
_LETTERS = 20  # a single letter that is a word, such as "a", is among the very first
_RARER = 5  # "cant" is so much rarer than "can't" that it hardly counts as a word
# By the number of edits: the search, and a word's length minus the typed length, likeliest first.
_SEARCHES = {1: (one_edit, (1, 0, -1)), 2: (two_edits, (0, 1, -1, 2, -2))}


class Lexicon:
    """Spellings with their counts. P(word) is a word's share of `total`."""

    def __init__(self, ranked: dict[str, int]) -> None:
        """`ranked` is in order: commonest first, and equal counts alphabetically."""
        self.counts = ranked
        self.total = sum(ranked.values())
        by_length = groupby(sorted(ranked, key=len), len)
        self._by_length = {length: WordSets(list(words), ranked) for length, words in by_length}

    @classmethod
    def of(cls, counts: Mapping[str, int]) -> Self:
        """A lexicon from counts in any order."""
        ranked = sorted(sorted(counts), key=counts.__getitem__, reverse=True)
        return cls({word: counts[word] for word in ranked})

    def log_prior(self, word: str) -> float:
        """log P(word)."""
        return log(self.counts[word] / self.total)

    @cached_property
    def contractions(self) -> dict[str, str]:
        """The common words with an apostrophe, by their other letters, unless those are a word."""
        counts = self.counts
        marked = {word.replace("'", ""): word for word in islice(counts, _COMMON) if "'" in word}
        return {bare: w for bare, w in marked.items() if counts.get(bare, 0) < counts[w] / _RARER}

    @cached_property
    def commonest(self) -> set[str]:
        """The first words and the contractions, without apostrophes."""
        first = enumerate(islice(self.counts, _COMMONEST))
        return {word for rank, word in first if len(word) > 1 or rank < _LETTERS}.union(
            self.contractions
        )

    def with_words(self, words: Iterable[str], count: int) -> Self:
        """A lexicon that also has these words, each with at least this count."""
        added = {word: count for word in words if self.counts.get(word, 0) < count}
        other = copy(self)
        other.counts = counts = self.counts | added
        other._by_length = dict(self._by_length)
        for length, new in groupby(sorted(added, key=len), len):
            old = self._by_length[length].words if length in self._by_length else ()
            ranked = sorted({*old, *new}, key=lambda word: (-counts[word], word))
            other._by_length[length] = WordSets(ranked, counts)
        return other

    def near(self, typed: str, edits: int, min_count: float = 0) -> list[str]:
        """The words of at least a count that are at most one or two edits away, in no order."""
        search, gaps = _SEARCHES[edits]
        words: list[str] = []
        least = _rounded_down(min_count) if min_count else 0
        for gap in gaps:
            if (sets := self._by_length.get(len(typed) + gap)) is None:
                continue
            if (among := sets.at_least[least]) and (found := search(sets, typed, among)):
                words += sets.listed(found)
        if words and least < min_count:
            return [word for word in words if self.counts[word] >= min_count]
        return words

    def commonest_near(self, typed: str, edits: int) -> str | None:
        """The commonest of `near`. Each word found narrows the search to those that can beat it."""
        search, gaps = _SEARCHES[edits]
        best, count, least = None, 0, 0
        for gap in gaps:
            if (sets := self._by_length.get(len(typed) + gap)) is None:
                continue
            if (among := sets.at_least[least]) and (found := search(sets, typed, among)):
                own = self.counts[word := sets.first(found)]
                if best is None or own > count or (own == count and word < best):
                    best, count, least = word, own, _rounded_down(own)
        return best


def _rounded_down(count: float) -> int:
    """To its first three bits, so that there are few enough counts to keep a set for each."""
    dropped = (int(count) >> 3).bit_length()
    return int(count) >> dropped << dropped
