"""Trigram models: what a word two places away adds to the bigrams.

A *lift* says how much likelier the first word makes the third, once the second is known:

    lift(a, b, c) = log P(c | a, b) / P(c | b)

Most runs of three words were never seen, and back off to a value that depends on the first two.
Word classes fill that gap. Words that keep the same company share a class, such as "my, your, its"
or "big, cheap, new", and there are so few classes that their trigrams can all be counted.

Words are numbered as in bigrams.py, and a byte stands for a value as it does there.
"""

from plainbayes.memo import Memo
from plainbayes.spell.language_model.bigrams import NOTHING_KNOWN, ZERO, Bigrams, Followers
from plainbayes.spell.sparse import SparseMatrix

CLASSES = 64  # the last is for the words of which too little is known
NO_CLASS = CLASSES - 1
Pairs = tuple[str, int]
"""The pairs that a word begins: the codes of their second words, and where they start."""


class Trigrams:
    """The file holds the length of a sparse matrix of back-offs, by first and second word, in four
    bytes; that matrix; and a sparse matrix of lifts, by the place of the back-off and third word.
    """

    def __init__(self, table: bytes, bigrams: Bigrams) -> None:
        end = 4 + int.from_bytes(table[:4], "little")
        self._numbers = bigrams.numbers if table else {}
        self._back_offs = SparseMatrix(table[4:end], len(self._numbers))
        self._lifts = SparseMatrix(table[end:], len(self._back_offs.values))
        self._rows = Memo(self._row)

    def pairs(self, first: str | None) -> Pairs:
        if (row := self._numbers.get(first)) is None:
            return "", 0
        return self._back_offs.row(row)[0], self._back_offs.starts[row]

    def after(self, first: Pairs, second: str) -> Followers:
        """The lift of each third word, from the pairs of the first and the code of the second."""
        codes, start = first
        at = codes.find(second, 0, ord(second) + 1)
        return NOTHING_KNOWN if at < 0 else self._rows[start + at]

    def _row(self, pair: int) -> Followers:
        codes, lifts = self._lifts.row(pair)
        return Followers(codes, lifts + self._back_offs.values[pair : pair + 1])


class WordClasses:
    """The file holds a byte for the class of each word, and then one for each three classes.

    That is log P(c | a, b) / P(c). It leaves out an a of NO_CLASS, and is 0 for such a b or c.
    """

    def __init__(self, table: bytes, bigrams: Bigrams) -> None:
        self.of = dict(zip(bigrams.numbers, table, strict=False))
        values = table[len(self.of) :] or bytes([ZERO]) * CLASSES**3
        rows = [values[at : at + CLASSES] for at in range(0, CLASSES**3, CLASSES)]
        self.table = [rows[at : at + CLASSES] for at in range(0, CLASSES**2, CLASSES)]
