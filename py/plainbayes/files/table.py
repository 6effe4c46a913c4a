"""Any file of examples, once it has been read: rows of cells, and the way back to the file."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from plainbayes import limits
from plainbayes.errors import InputError

Cell: TypeAlias = str | float
Reason = Literal[
    "title",
    "repeated_header",
    "footer",
    "note",
    "no_text",
    "no_label",
    "error_value",
    "hidden_file",
    "loose_file",
    "not_text",
    "other_sheet",
    "other_labels",
]


class Skipped(NamedTuple):
    """Something in the file that is no example. `row` is None for a whole file or sheet."""

    row: int | None
    reason: Reason
    content: str


class Changes(NamedTuple):
    """What is to be different in a table. A cell that equals the old one is left as it was."""

    rows: Mapping[int, Sequence[Cell] | None]  # by index, a row's new cells, or None to delete it
    added: Sequence[Sequence[Cell]] = ()
    header: tuple[int, Sequence[Cell]] | None = None  # a new row of names, and the index for it

    def applied_to(self, rows: Sequence[Sequence[Cell]]) -> list[list[Cell]]:
        changed = [self.rows.get(index, cells) for index, cells in enumerate(rows)]
        if self.header:
            changed.insert(*self.header)
        return [list(cells) for cells in (*changed, *self.added) if cells is not None]


class Form(NamedTuple):
    """How to write a table back as the kind of file that it came from."""

    extension: str
    rewrite: Callable[[Changes], str | bytes]
    has_room: bool = True  # for more columns, and for a row without a label
    encode: Callable[[str], bytes] = str.encode

    @property
    def is_text(self) -> bool:
        return self.extension not in ("xlsx", "xlsm", "zip")

    def changed(self, changes: Changes) -> bytes:
        content = self.rewrite(changes)
        return self.encode(content) if isinstance(content, str) else content


class Table(NamedTuple):
    """Empty rows are kept, so that a row's number is the one that a spreadsheet shows."""

    rows: list[list[str]]
    form: Form | None = None  # a plain list of texts has none, and is written as CSV
    encoding: str | None = None
    named: bool = False  # the format gave the columns names, which are the first of the rows
    skipped: Sequence[Skipped] = ()
    sheets: Sequence[str] = ()  # if there was a choice; the first is the one that was read
    separator: str | None = None  # of delimited text, perhaps with a space; "" for a plain list
    uncomputed: Sequence[tuple[int, int]] = ()  # the row and column of formulas with no value
    doubtful_words: Sequence[str] = ()  # a few that are garbled if the encoding was guessed wrong

    def number(self, index: int) -> int:
        """The row's identity, which messages name and edits refer to."""
        return index + (not self.named)

    def index_of(self, number: int) -> int:
        return number - (not self.named)


class Row(NamedTuple):
    """A row that is not empty, without the empty cells at its end."""

    number: int
    cells: list[str]


def filled(rows: list[list[str]]) -> Iterator[Row]:
    for number, cells in enumerate(rows, 1):
        if cells := trimmed(cells):
            yield Row(number, cells)


def trimmed(cells: list[str]) -> list[str]:
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    return cells[:end]


def check_rows(count: int, most: int = limits.TABLE_ROWS) -> None:
    """Refuse a file as soon as a count of its lines, records or files shows too many examples."""
    if count > most:
        raise InputError("too_many_examples", limit=limits.EXAMPLES)


def check_size(rows: int, columns: int) -> None:
    """One long row in a small file can make a huge table, once all the others are as wide."""
    if columns > limits.COLUMNS:
        raise InputError("too_many_columns", limit=limits.COLUMNS)
    if rows * columns > limits.CELLS:
        raise InputError("table_too_large", limit=limits.CELLS)


def cell_at(cells: Sequence[str], column: int) -> str:
    return cells[column] if 0 <= column < len(cells) else ""


def with_cells(old: Sequence[Cell], new: Mapping[int, Cell]) -> list[Cell]:
    """The row with new cells in these columns, which may lie beyond its end."""
    cells = [*old, *[""] * (max(new, default=-1) + 1 - len(old))]
    return [new.get(at, cell) for at, cell in enumerate(cells)]


def differences(old: Sequence[str], new: Sequence[Cell]) -> dict[int, Cell]:
    """The cells of a row that have changed, by column."""
    return {at: cell for at, cell in enumerate(new) if cell != cell_at(old, at)}
