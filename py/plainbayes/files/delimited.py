"""Delimited text as a table, and back with only the changed cells written anew."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import TypeVar

from plainbayes import limits
from plainbayes.errors import InputError
from plainbayes.files.dialects import find_dialect
from plainbayes.files.export import guarded, unguarded
from plainbayes.files.quoting import (
    Dialect,
    Record,
    lines_of,
    records,
    suspects,
    with_swallowed_rows,
)
from plainbayes.files.reading import Reading
from plainbayes.files.table import Cell, Changes, Form, Table

Item = TypeVar("Item")
_BATCH = 20_000
_LINE_END = re.compile(r"\r\n?|\n")
_PLAIN = re.compile(r"[\w.]*")
# Any of the separators, so that a spreadsheet that splits at another one finds no formula.
_NEEDS_QUOTES = re.compile(r'[",;|\t\r\n]|^ | $')


def delimited_table(text: str, reading: Reading) -> Table:
    dialect = find_dialect(text, reading.separator, may_be_lines=reading.label is False)
    rows, dialect = read_rows(text, dialect)
    rows = unguarded(rows, text)
    extension = "tsv" if dialect.separator == "\t" else "csv"
    form = Form(extension, partial(_rewritten, text, dialect, rows)) if dialect.separator else None
    return Table(rows, form, separator=dialect.separator + " " * dialect.spaced)


def read_rows(
    text: str, dialect: Dialect, most: int = limits.TABLE_ROWS
) -> tuple[list[list[str]], Dialect]:
    """The rows, and the dialect once it is known whether the writer quoted."""
    try:
        reader = dialect.reader(io.StringIO(text, newline=""))
        rows: list[list[str]] = _gathered(reader, any, most)
        if reader.line_num == len(rows) or not suspects(rows, dialect):
            return rows, dialect
    except csv.Error:
        if dialect.separator in ("\t", ""):  # their writers often do not quote at all
            return read_rows(text, dialect._replace(quoted=False), most)
    return [record.cells for record in _records(text, dialect, most)], dialect


def _records(text: str, dialect: Dialect, most: int) -> list[Record]:
    found = _gathered(records(lines_of(text), dialect), lambda record: any(record.cells), most)
    return with_swallowed_rows(found, dialect)


def _gathered(rows: Iterator[Item], is_filled: Callable[[Item], bool], most: int) -> list[Item]:
    """All the rows, but a quick refusal if there are too many."""
    gathered: list[Item] = []
    filled = counted = 0
    while batch := list(islice(rows, _BATCH)):
        gathered += batch
        if len(gathered) > most:
            filled, counted = filled + sum(map(is_filled, gathered[counted:])), len(gathered)
        if filled > most or len(gathered) > limits.ROWS:
            limit = limits.EXAMPLES if most < limits.ROWS else limits.ROWS
            raise InputError("too_many_examples", limit=limit)
    return gathered


def _rewritten(text: str, dialect: Dialect, rows: list[list[str]], changes: Changes) -> str:
    written = io.StringIO(text, newline="").readlines()
    if len(written) != len(rows):  # some rows have several lines
        written = [record.written for record in _records(text, dialect, limits.ROWS)]
    return changed_lines(written, changes, partial(_line, dialect), rows)


def changed_lines(
    written: list[str],
    changes: Changes,
    write: Callable[[Sequence[Cell], Sequence[str], str], str],
    rows: Sequence[Sequence[str]],
) -> str:
    """A file of one line for each row. `write` takes new cells, the old ones and their line."""
    usual = _LINE_END.search(written[0][len(written[0].rstrip("\r\n")) :])
    end = usual.group() if usual else "\n"
    lines = list(written)
    for index, cells in changes.rows.items():
        old = written[index].rstrip("\r\n")
        ending = written[index][len(old) :]
        lines[index] = "" if cells is None else write(cells, rows[index], old) + ending
    if changes.added:
        last = max(index for index, cells in enumerate(rows) if any(cells))
        unfinished = lines[last] and not lines[last].endswith(("\r", "\n"))
        new = "".join(write(cells, [], "") + end for cells in changes.added)
        lines[last] += end + new if unfinished else new
    if changes.header:
        lines.insert(changes.header[0], write(changes.header[1], [], "") + end)
    return "".join(lines)


def _line(dialect: Dialect, cells: Sequence[Cell], old: Sequence[str], line: str) -> str:
    separator = dialect.separator
    if old and cells[: len(old)] == old:  # as in labelling, which only adds cells
        new = [_written(cell, dialect) for cell in cells[len(old) :]]
        return (separator + " " * dialect.spaced).join([line, *new])
    # Split at every separator, a cell takes one piece more than the separators inside it.
    pieces = iter(line.split(separator))
    kept = [separator.join(islice(pieces, cell.count(separator) + 1)) for cell in old]
    return separator.join(
        kept[at]
        if at < len(old) and cell == old[at]
        else " " * (dialect.spaced and at > 0) + _written(cell, dialect)
        for at, cell in enumerate(cells)
    )


def _written(value: Cell, dialect: Dialect) -> str:
    cell = str(value)
    if _PLAIN.fullmatch(cell) and dialect.separator not in cell:
        return cell
    cell = str(guarded(value))
    if not dialect.quoted:
        return re.sub(r"[\t\r\n]+", " ", cell)
    if _NEEDS_QUOTES.search(cell) or dialect.separator in cell:
        return '"' + cell.replace('"', '""') + '"'
    return cell
