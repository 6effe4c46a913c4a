"""A sparse matrix of bytes, used as it lies in its file so that loading it costs almost nothing.

    2 bytes a row     how many entries the row has
    3 bytes an entry  in three runs: the low bytes of the gaps between columns, their high bytes,
                      and the values

Numbers are little-endian. Gaps are small and values repeat, so the file compresses well. A matrix
has at most 55,296 columns, which is where the characters that UTF-16 reserves begin.
"""

from array import array
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise


class SparseMatrix:
    def __init__(self, packed: bytes, rows: int) -> None:
        self.starts = array("I", accumulate(array("H", packed[: 2 * rows]), initial=0))
        start, size = 2 * rows, self.starts[-1]
        gaps = bytearray(2 * size)
        gaps[::2] = packed[start : start + size]
        gaps[1::2] = packed[start + size : start + 2 * size]
        self._gaps = memoryview(gaps).cast("H")
        self.values = packed[start + 2 * size :]

    def row(self, number: int) -> tuple[str, bytes]:
        """A row's columns, each as the character with that number, and their values.

        A string is small, and `find` searches it faster than Python could search a list.
        """
        start, end = self.starts[number], self.starts[number + 1]
        columns = array("H", [*accumulate(self._gaps[start:end])])
        return str(columns, "utf-16-le"), self.values[start:end]


def packed(rows: Sequence[Mapping[int, int]]) -> bytes:
    """What `SparseMatrix` reads. Each row maps columns to values."""
    gaps, values = array("H"), bytearray()
    for row in rows:
        columns = sorted(row)
        gaps.extend(b - a for a, b in pairwise([0, *columns]))
        values.extend(row[column] for column in columns)
    both = gaps.tobytes()
    return b"".join([array("H", map(len, rows)), both[::2], both[1::2], values])
