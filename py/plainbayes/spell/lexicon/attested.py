"""Words that exist, though the lexicon lacks them: technical, medical, Latin, informal, names.

They are evidence that a typed word is right, and are never suggested. So their letters need not
be stored. The table keeps a 27-bit hash of each word, with one byte of what is known of it:

    bits 0-3   its frequency in wordfreq, as a power of two; 0 if wordfreq lacks it
    bits 4-6   the first of the pack's word lists that has it, counted from 1; 0 for none
    bit 7      whether it is also a name

The table also holds recorded misspellings, which are evidence of the opposite. Their bits 0-3 are
all set, and bits 4-7 are a hash of the correction: enough to tell it from most of its rivals.

About one absent word in 200 shares its hash with a word of the table, and is taken for that one.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from plainbayes.spell.sparse import SparseMatrix, packed

_ROWS, _COLUMNS = 1 << 15, 1 << 12
_SLIP = 15
_UNIT = 5e-9  # the frequency of the first band is twice this, which is where wordfreq's lists end


class Attestation(NamedTuple):
    frequency: float = 0  # its share of all words, to within a factor of two
    word_list: str | None = None
    is_name: bool = False
    is_slip: bool = False
    correction: int = 0  # its `short_hash`; 0 if a slip has several

    @property
    def is_word(self) -> bool:
        return bool(self.frequency or self.word_list or self.is_name)


class WordList(NamedTuple):
    """How far a list is trusted. One of obscure words holds many that are usually slips."""

    cost: float
    vouches: bool = True  # whether being on it is enough to call a string a word
    protects: bool = False  # whether a change to its words is only ever offered


_NOTHING = Attestation()


class Attested:
    def __init__(self, table: bytes = b"", word_lists: Sequence[str] = ()) -> None:
        self._table = SparseMatrix(table, _ROWS) if table else None
        self._word_lists = [None, *word_lists]

    def get(self, word: str) -> Attestation:
        row, column = _place(word)
        columns, codes = self._table.row(row) if self._table else ("", b"")
        if (at := columns.find(chr(column))) < 0:
            return _NOTHING
        code = codes[at]
        if (band := code & 15) == _SLIP:
            return Attestation(is_slip=True, correction=code >> 4)
        return Attestation(band and _UNIT * 2**band, self._word_lists[code >> 4 & 7], code > 127)


def attested_table(words: Mapping[str, Attestation], word_lists: Sequence[str]) -> bytes:
    """What `Attested` reads. Of two words that share a hash, the first is kept."""
    numbers = {name: number for number, name in enumerate([None, *word_lists])}
    rows: list[dict[int, int]] = [{} for _ in range(_ROWS)]
    for word, (frequency, word_list, is_name, is_slip, correction) in words.items():
        band = min(max(int(frequency / _UNIT).bit_length() - 1, frequency > 0), _SLIP - 1)
        code = _SLIP | correction << 4 if is_slip else band | numbers[word_list] << 4 | is_name << 7
        row, column = _place(word)
        rows[row].setdefault(column, code)
    return packed(rows)


def short_hash(word: str) -> int:
    """From 1 to 15."""
    return crc32(word.encode(errors="replace")) % 15 + 1


def _place(word: str) -> tuple[int, int]:
    return divmod(crc32(word.encode(errors="replace")) % (_ROWS * _COLUMNS), _COLUMNS)
