"""Understanding a table: where it starts, how wide it is, and what its columns are for."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from plainbayes.errors import InputError, describe
from plainbayes.files import names
from plainbayes.files.columns import Field, label_column, listed, position, text_columns
from plainbayes.files.header import TOP, find_header, first_example
from plainbayes.files.overlong import rejoined, sample_at_width
from plainbayes.files.profiles import Profile
from plainbayes.files.reading import Reading
from plainbayes.files.table import Row, Table, cell_at, check_size, filled, trimmed

_SAMPLE_ROWS, _SAMPLE_CELLS, _STRETCHES = 600, 12_000, 12


class Layout(NamedTuple):
    """How a table holds its examples."""

    names: list[str]  # empty without a header
    first_row: int  # the index of the first row of data
    width: int
    text: list[int]
    label: int  # -1 if there is none
    header_row: int | None = None  # its number, unless the format itself names the columns
    sheet: str | None = None  # if there was a choice


class Shape(NamedTuple):
    """A table's header and some of its rows, which are known even if its columns' roles are not."""

    names: list[str]
    first_row: int
    width: int
    sample: list[list[str]]


def find_shape(table: Table, reading: Reading) -> Shape:
    """Where the table starts, below any title, and whether it has a header."""
    top = list(islice(filled(table.rows), TOP))
    if not top:
        raise _nothing_in(table)
    sample = _sample(table.rows, max(len(row.cells) for row in top[:3]))
    whole = _with_whole_texts(sample, table.separator)
    header, first_row = _start(table, reading, top, whole)
    rows = [row.cells for row in sample if row.number > first_row]
    if not rows:
        raise _nothing_in(table)
    widths = Counter(len(row.cells) for row in whole if row.number > first_row)
    width = max(sorted(widths), key=lambda each: (each > 1, widths[each]))
    if header and table.separator and len(trimmed(header)) > 1:
        width = min(width, len(header))  # further cells are the rest of a text, or a fault
    header = [cell.strip() for cell in trimmed(header)]
    width = max(width, len(header))
    check_size(len(table.rows), width)
    return Shape(header, first_row, width, sample_at_width(rows, header, width, table.separator))


def find_layout(table: Table, reading: Reading, shape: Shape | None = None) -> Layout:
    """Use the columns that were asked for, and work out the others."""
    header, first_row, width, sample = shape or find_shape(table, reading)
    fields = [Field(at, cell_at(header, at), Profile.of(sample, at)) for at in range(width)]
    text = [position(column, fields) for column in reading.text_columns]
    # A column with no name and hardly a cell holds somebody's notes.
    fullest = max(each.cells.size for each in fields)
    least = fullest / 2 if len(header) > 1 else 1
    free = [f for f in fields if f.at not in text and (f.name or f.cells.size >= least)]
    label: int | None = None
    try:
        if reading.label is None:
            label = label_column(free, text_is_chosen=bool(text))
        elif reading.label is not False:
            label = position(reading.label, fields)
        if label in text:
            raise InputError("same_column")
        if not (text or (free := [each for each in free if each.at != label])):
            raise InputError("one_column")
        text = text or text_columns(free)
    except InputError:
        _refuse_formulas(table, first_row, [each.at for each in fields if not each.cells.size])
        raise
    lacks_label = label is None and reading.label is None
    used = [each.at for each in fields if lacks_label or each.at in (*text, label)]
    _refuse_formulas(table, first_row, used)
    if lacks_label and not header:
        others = listed([each for each in free if each.at not in text])
        raise InputError("no_label_column", columns=others) if others else InputError("one_column")
    header_row = first_row if header and not table.named else None
    sheet = next(iter(table.sheets), None)
    return Layout(header, first_row, width, text, -1 if label is None else label, header_row, sheet)


def _sample(rows: list[list[str]], width: int) -> list[Row]:
    """Stretches of rows from all over the table, since it may be sorted by its labels."""
    size = max(min(_SAMPLE_ROWS, _SAMPLE_CELLS // width), 2 * TOP)
    first = list(islice(filled(rows), size + 1))
    if len(first) <= size:
        return first
    sample, length = first[: size // 2], size // 2 // _STRETCHES
    rest = sample[-1].number
    for start in range(rest, len(rows), max((len(rows) - rest) // _STRETCHES, length)):
        sample += (Row(start + n, cells) for n, cells in filled(rows[start : start + length]))
    return sample


def _with_whole_texts(sample: list[Row], separator: str | None) -> list[Row]:
    """The rows without the extra cells that a sentence's commas have made."""
    whole = [Row(row.number, rejoined(row.cells, separator)) for row in sample]
    widths = Counter(len(row.cells) for row in whole if len(row.cells) > 1)
    if 2 * widths.total() < sum(len(row.cells) > 1 for row in sample) or not widths:
        return sample  # here the space after a separator is only the writer's habit
    usual = widths.most_common(1)[0][0]
    return [row if len(row.cells) >= usual else old for row, old in zip(whole, sample, strict=True)]


def _start(
    table: Table, reading: Reading, top: list[Row], sample: list[Row]
) -> tuple[list[str], int]:
    """The cells of the header, if there is one, and the index of the first row of data."""
    if table.named:
        return table.rows[0], 1
    if (number := reading.header_row) is not None:
        if (
            type(number) is not int
            or number < 1
            or not any(filled(table.rows[number - 1 : number]))
        ):
            raise InputError("no_such_row", found=describe(number))
        return table.rows[number - 1], number
    asked = {names.key(c) for c in (*reading.text_columns, reading.label) if isinstance(c, str)}
    found = next((row for row in top if asked and asked <= set(map(names.key, row.cells))), None)
    by_number = {row.number: row for row in sample}
    whole_top = [by_number.get(row.number, row) for row in top]
    required = bool(asked) or reading.header is not None
    found = found or find_header(whole_top, sample, required=required)
    if found and (reading.header is None or reading.header):
        return table.rows[found.number - 1], found.number
    return [], first_example(whole_top, sample).number - 1


def _nothing_in(table: Table) -> InputError:
    _refuse_formulas(table, 0, [column for _, column in table.uncomputed[:1]])
    return InputError("no_examples")


def _refuse_formulas(table: Table, first_row: int, columns: list[int]) -> None:
    """A formula's value is known only if the program that saved the workbook worked it out."""
    for index, column in table.uncomputed:
        if index >= first_row and column in columns:
            raise InputError("no_stored_value", table.number(index))
