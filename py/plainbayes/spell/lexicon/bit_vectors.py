"""Words of one length, stored so that one integer operation asks a question of all of them.

A set of words is a Python integer whose bit i stands for word i. For each letter and position
there is the set of the words that have that letter there:

    words   bit   sets["a"][1]      sets["t"][2]      both
    cat      0           1                 1            1
    car      1           1                 0            0
    cut      2           0                 1            0
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from operator import and_

from plainbayes.memo import Memo

_MARGIN = [0] * 3  # empty positions after the last, so that a search may look past either end
_DIGIT_OF_BIT = [(b"0" * (1 << bit) + b"1" * (1 << bit)) * (128 >> bit) for bit in range(8)]


class WordSets(dict[str, list[int]]):
    """`sets[letter][position]` is a set of words. A letter is indexed on first use."""

    def __init__(self, words: Sequence[str], counts: Mapping[str, int]) -> None:
        """The words come commonest first."""
        self.words = words
        self.length = len(words[0])
        self.everyone = (1 << len(words)) - 1
        self.at_least = Memo(partial(_at_least, words, counts))

    def first(self, members: int) -> str:
        """The earliest word of a set that is not empty."""
        return self.words[(members & -members).bit_length() - 1]

    def listed(self, members: int) -> list[str]:
        """The words of a set, last first."""
        words = []
        while members:
            last = members.bit_length() - 1
            words.append(self.words[last])
            members ^= 1 << last
        return words

    def __missing__(self, letter: str) -> list[int]:
        code = ord(letter)
        column = [0 if code >> len(self._planes) else self.everyone] * self.length
        for bit, plane in enumerate(self._planes):
            column = list(map(and_, column, plane[code >> bit & 1]))
        self[letter] = column = column + _MARGIN
        return column

    @cached_property
    def _planes(self) -> list[tuple[list[int], list[int]]]:
        """For each bit of a letter's code: by position, the words where it is 0 and where it is 1.

        `translate` writes a bit of every word as a binary numeral and `int` reads the numeral,
        so there is no Python loop over the words.
        """
        letters = "".join(reversed(self.words))  # the last word is the first digit
        codes, stride = letters.encode("utf-32-le"), 4 * self.length
        bits = 7 if letters.isascii() else ord(max(set(letters))).bit_length()
        planes = []
        for bit in range(bits):
            if bit % 8 == 0:
                by_position = [codes[at::stride] for at in range(bit // 8, stride, 4)]
            ones = [int(byte.translate(_DIGIT_OF_BIT[bit % 8]), 2) for byte in by_position]
            planes.append(([self.everyone ^ words for words in ones], ones))
        return planes


def _at_least(words: Sequence[str], counts: Mapping[str, int], least: int) -> int:
    """The set of the words that have at least this count."""
    return (1 << bisect_right(words, -least, key=lambda word: -counts[word])) - 1
