"""A bigram model: what the neighbouring words say about a candidate.

The pointwise mutual information of two words says how much more often they stand together than
chance would have it:

    PMI(a, b) = log P(b | a) / P(b)

Then log P(word | left, right) = log P(word) + PMI(left, word) + PMI(word, right) + a constant. A
pair that was never seen backs off to a value below 0, which depends on its first word.

A pack's file holds n, the number of words in the table, in four bytes; a byte for the back-off of
each word; and a sparse matrix of PMI, by first and second word. Word 0 is EDGE, and the others are
the first of the pack's list. A byte is the value in STEPs, plus ZERO.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

from plainbayes.memo import Memo
from plainbayes.spell.sparse import SparseMatrix

EDGE = "¶"  # stands for a word before a sentence's first, and after its last
STEP = 0.5
ZERO = 64
_VALUES = [(byte - ZERO) * STEP for byte in range(256)]
_UNLISTED = chr(0x10FFFF)


class Followers:
    """One row of a table: a value for each word that may come next."""

    __slots__ = "_codes", "_scale", "_values"

    def __init__(self, codes: str, values: Sequence[int], scale: Sequence[float] = _VALUES) -> None:
        """`values` are places in the `scale`: one for each word's code, and then the back-off."""
        self._codes, self._values, self._scale = codes, values, scale

    def of(self, code: str) -> float:
        """Codes are in order, so the search can stop early. If it fails, -1 gives the back-off."""
        return self._scale[self._values[self._codes.find(code, 0, ord(code) + 1)]]


NOTHING_KNOWN = Followers("", [ZERO])


class Bigrams:
    def __init__(self, table: bytes, words: Iterable[str]) -> None:
        """With an empty table, every PMI is 0."""
        self.size = size = int.from_bytes(table[:4], "little")
        self.numbers = dict[str | None, int](zip(chain([EDGE], words), range(size), strict=False))
        self._back_offs = table[4 : 4 + size]
        self._seen = SparseMatrix(table[4 + size :], size)
        self.after = Memo(self._after)

    def pmi(self, first: str | None, second: str | None) -> float:
        """0 where there is no neighbour, or nothing is known of the first word."""
        return self.after[first].of(self.code(second)) if second else 0.0

    def code(self, word: str | None) -> str:
        """The character that stands for a word in a row."""
        return chr(self.numbers[word]) if word in self.numbers else _UNLISTED

    def _after(self, first: str | None) -> Followers:
        if (row := self.numbers.get(first)) is None:
            return NOTHING_KNOWN
        codes, values = self._seen.row(row)
        return Followers(codes, values + self._back_offs[row : row + 1])
