"""A user's file with their corrections or with more columns, and nothing else changed."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from plainbayes.errors import InputError, describe
from plainbayes.files.decoding import Source
from plainbayes.files.entries import entries_of
from plainbayes.files.export import ChangedTable
from plainbayes.files.formats import read_table
from plainbayes.files.layout import Layout, find_layout
from plainbayes.files.names import key
from plainbayes.files.provenance import BY, MACHINES, PEOPLE, provenance_columns
from plainbayes.files.reading import Reading
from plainbayes.files.table import Cell, Changes, Table, cell_at, check_size, trimmed, with_cells

_FAR = 100  # columns; one row that is longer by more does not make all the others so long


class Edits(NamedTuple):
    """Changes to a file's examples. A row is known by its number, as in `Examples.rows`."""

    texts: Mapping[int, str] = {}
    labels: Mapping[int, str] = {}
    deleted: Collection[int] = ()
    added: Sequence[tuple[str, str]] = ()  # a text and its label


def edit_file(source: Source, reading: Reading, edits: Edits, kind: str | None = None) -> bytes:
    """The file in its original form, unless `kind` is another of "csv", "tsv" and "xlsx"."""
    table = read_table(source, reading)
    layout = find_layout(table, reading)
    labels = [*edits.labels.values(), *(label for _, label in edits.added)]
    form = table.form
    if form and not form.has_room and (layout.label < 0 or not all(map(str.strip, labels))):
        if kind is None:
            raise InputError("no_place_for_unlabelled")
        form = None
    changes = _signed(changes_for(table, layout, edits), table, layout, edits)
    return ChangedTable(table, changes, form, source).file(kind)


def _signed(changes: Changes, table: Table, layout: Layout, edits: Edits) -> Changes:
    """In a file from the workbench, a label that a person has set is no longer the model's."""
    by, rows = provenance_columns(layout).get(BY, -1), dict(changes.rows)
    for number, label in edits.labels.items():
        cells = rows.get(index := table.index_of(number), table.rows[index])
        if cells and key(cell_at(table.rows[index], by)) in (*PEOPLE.values(), *MACHINES.values()):
            rows[index] = with_cells(cells, {by: PEOPLE["bulk"] if label else ""})
    return changes._replace(rows=rows)


def changes_for(table: Table, layout: Layout, edits: Edits) -> Changes:
    """The rows of the table that the edits change, and those that they add."""
    body, texts, _, _ = entries_of(table, layout)
    labels, first = body.labels, table.number(layout.first_row)
    for number in (*edits.texts, *edits.labels, *edits.deleted):
        if type(number) is not int or not 0 <= number - first < len(texts):
            raise InputError("no_such_row", found=describe(number))

    # A table without labels gets a column for them.
    column, start = layout.label, Changes({})
    if column < 0 and (edits.labels or edits.added):
        start = widened(table, layout, ["label"], {})
        header = start.header[1] if start.header else start.rows[layout.first_row - 1] or ()
        column = len(header) - 1
    like = {label: label for label in labels}  # a workbook's cell knows that it is a number

    def row(old: Sequence[str], text: str | None, label: str | None) -> list[Cell]:
        new = {} if text is None else _shared_out(text, old, layout.text)
        new |= {} if label is None else {column: like.get(label, label)}
        return with_cells(old, new)

    rows = dict(start.rows)
    for number in sorted({*edits.texts, *edits.labels}):
        at, index = number - first, table.index_of(number)
        text, label = edits.texts.get(number, texts[at]), edits.labels.get(number, labels[at])
        if (text, label) != (texts[at], labels[at]) or at in body.mended:
            old = body.rows[at] if at in body.mended else table.rows[index]
            rows[index] = row(old, None if text == texts[at] else text, edits.labels.get(number))
    rows |= dict.fromkeys(map(table.index_of, edits.deleted))
    added = [row([""] * layout.width, text, label) for text, label in edits.added]
    return Changes(rows, added, start.header)


def _shared_out(text: str, old: Sequence[str], columns: list[int]) -> dict[int, str]:
    """A text that was joined from a subject and a body. Each gets as many lines as it had."""
    lines, cells = text.split("\n"), {}
    for column in columns[:-1]:
        had = old[column].strip() if column < len(old) else ""
        size = had.count("\n") + 1 if had else 0
        cells[column], lines = "\n".join(lines[:size]), lines[size:]
    return cells | {columns[-1]: "\n".join(lines)}


def widened(
    table: Table, layout: Layout, titles: Sequence[str], cells: Mapping[int, Sequence[Cell]]
) -> Changes:
    """The changes that add columns with these titles, and these cells in the rows of each index."""
    start = _first_free_column(table, layout, len(titles))

    def beside(old: Sequence[str], new: Sequence[Cell]) -> list[Cell]:
        rest = old[start:] if any(old[start : start + len(new)]) else old[start + len(new) :]
        return [*old[:start], *[""] * (start - len(old)), *new, *rest]

    rows = {index: beside(table.rows[index], new) for index, new in cells.items()}
    for index, old in enumerate(table.rows[: layout.first_row - bool(layout.names)]):
        if table.separator and old:  # a title
            rows[index] = beside(old, [])
    if layout.names:
        header = layout.first_row - 1
        return Changes({header: beside(table.rows[header], titles), **rows})
    named = {layout.label: "label"} | dict.fromkeys(layout.text, "text")
    names = [named.get(at, "") for at in range(start)]
    return Changes(rows, header=(layout.first_row, [*names, *titles]))


def _first_free_column(table: Table, layout: Layout, needed: int) -> int:
    widths = set(map(len, table.rows))
    start = max([layout.width, *(width for width in widths if width <= layout.width + _FAR)])
    # In delimited text the rest of a very long row makes way, but a sheet's cells must stay put.
    far = (cells for cells in table.rows if len(cells) > start)
    if not table.separator and any(trimmed(cells[start : start + needed]) for cells in far):
        start = max(widths)
    check_size(len(table.rows), start + needed)
    return start
