"""Splitting delimited text into rows, where a quotation mark may or may not be CSV's quoting."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

from plainbayes import limits
from plainbayes.errors import InputError
from plainbayes.files import names
from plainbayes.files.profiles import Profile, kind_of
from plainbayes.files.reading import UndecidedError
from plainbayes.files.table import cell_at, check_rows

_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]++")
_NO_SEPARATOR = "\uffff"  # not a character, so no text has it
_MOST = 0.8  # of the lines of a cell, which must be like rows for it to be taken apart
_SAMPLE = 1_000  # rows
_REREAD_LINES = 1_000_000


class Dialect(NamedTuple):
    separator: str  # "" for a plain list
    spaced: bool = False  # a space follows each separator
    quoted: bool = True

    def reader(self, lines: Iterable[str]) -> Any:
        csv.field_size_limit(max(csv.field_size_limit(), limits.UNPACKED_MEGABYTES << 20))
        return csv.reader(
            lines,
            delimiter=self.separator or _NO_SEPARATOR,
            quoting=csv.QUOTE_MINIMAL if self.quoted else csv.QUOTE_NONE,
            skipinitialspace=self.spaced,
            strict=True,
        )


class Record(NamedTuple):
    """A row, as it was written and as it is read."""

    written: str
    cells: list[str]


def lines_of(text: str) -> Iterator[str]:
    """The lines with their ends. Unlike `splitlines`, it takes no form feed for one."""
    return (match.group() for match in _LINE.finditer(text))


def bounded_lines(text: str) -> list[str]:
    """The lines of a file that has an example on each, unless there are too many."""
    lines = list(islice(lines_of(text), 2 * limits.TABLE_ROWS + 1))
    check_rows(len(lines), 2 * limits.TABLE_ROWS)
    check_rows(sum(map(bool, map(str.strip, lines))))
    return lines


def records(lines: Iterator[str], dialect: Dialect) -> Iterator[Record]:
    """The rows. A line whose quotes are not CSV quoting keeps them as text."""
    taken: list[str] = []  # by the row that is being read
    again: list[str] = []  # lines to read once more, last first
    count = reread = 0

    def source() -> Iterator[str]:
        while line := again.pop() if again else next(lines, ""):
            taken.append(line)
            yield line

    while True:
        try:
            for cells in dialect.reader(source()):
                yield Record("".join(taken), cells)
                taken.clear()
                count += 1
            return
        except csv.Error:
            yield _unquoted(taken[0], dialect)
            again += reversed(taken[1:])
            count, reread = count + 1, reread + len(taken) - 1
            taken.clear()
        if reread > _REREAD_LINES:  # or the time would grow with the square of the file
            raise InputError("stray_quote", count)


def suspects(rows: list[list[str]], dialect: Dialect) -> dict[int, bool]:
    """The rows that may be several, joined by two stray quotes, and whether that is sure."""
    mark = dialect.separator
    long = {at: row for at, row in enumerate(map(mark.join, rows)) if "\n" in row or "\r" in row}
    if not (long and mark):
        return dict.fromkeys(long, False)
    sample = list(filter(None, rows[:: len(rows) // _SAMPLE + 1])) or rows
    width = Counter(map(len, sample)).most_common(1)[0][0]
    known = cache(partial(Profile.of, [cells for cells in sample if len(cells) == width]))
    found = {}
    for at, row in long.items():
        lines = [line.split(mark) for line in re.split("[\r\n]", row) if line]
        if len(lines) > 1 and sum(len(cells) == width for cells in lines) > _MOST * len(lines):
            is_sure = any(_column_goes_on(lines, n, known(n)) for n in reversed(range(width)))
            if is_sure or (mark == "\t" and width > 1):  # a real cell hardly ever holds tabs
                found[at] = is_sure
    return found


def with_swallowed_rows(found: list[Record], dialect: Dialect) -> list[Record]:
    """The records, with the rows set free that two stray quotes had made into one cell."""
    joined = suspects([each.cells for each in found], dialect)
    if not joined or all(each.written.startswith('"') for each in found if each.cells):
        return found
    if not dialect.separator:
        # A spreadsheet quotes every cell that has a quote in it, and so has usually done so twice.
        quoted = [each.written.startswith('"') for each in found if '"' in each.written]
        if names.is_text_name(cell_at(found[0].cells, 0)) or (len(quoted) > 1 and all(quoted)):
            return found
        error = UndecidedError("stray_quote", min(joined) + 1)
        raise error.between({"separator": ""}, {"separator": "\t"})
    freed: list[Record] = []
    for at, record in enumerate(found):
        if at not in joined:
            freed.append(record)
        elif joined[at]:
            freed += (_unquoted(line, dialect) for line in lines_of(record.written))
        else:
            raise InputError("stray_quote", len(freed) + 1)
    return freed


def _column_goes_on(rows: list[list[str]], at: int, column: Profile) -> bool:
    """Whether the lines have ids or labels in a column, as the table's other rows do."""
    cells = Counter(names.key(cell_at(cells, at)) for cells in rows)
    like = sum(
        count
        for cell, count in cells.items()
        if cell and (count > 1 or cell in column.values or kind_of(cell) == column.kind != "words")
    )
    return like > max(1, 0.6 * len(rows))


def _unquoted(line: str, dialect: Dialect) -> Record:
    return Record(line, next(dialect._replace(quoted=False).reader([line])))
