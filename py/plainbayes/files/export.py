"""Tables out, as CSV that Excel opens correctly, or as a workbook.

A spreadsheet runs a cell that starts with = + - or @ as a formula. In CSV the only guard is an
apostrophe before it. One is also added to a cell that already looks guarded, so that taking one
away on reading always gives back what was written.
"""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from plainbayes.collector import collector_paused
from plainbayes.errors import choose
from plainbayes.files.decoding import Source
from plainbayes.files.table import Cell, Changes, Form, Table
from plainbayes.writing import refuse_overwriting, write_atomically

Cells = Iterable[Sequence[Cell]]
KINDS = "csv", "tsv", "xlsx"

_SIGNS = r"[=+\-@＝＋－＠]"
_FORMULA = re.compile(rf"'*(?:[\t\r]|\s*{_SIGNS})")
# A number is no formula, and nor is a telephone number.
_NUMBER = re.compile(r"[+-]\d+(?:[.,]\d+)?|\+\d{1,3} [\d ().-]+")
_MAY_BE_GUARDED = re.compile(rf"'(?:[\t\r]|\s{{0,99}}{_SIGNS})")


def guarded(cell: str | float) -> str | float:
    risky = isinstance(cell, str) and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell)
    return f"'{cell}" if risky else cell


def unguarded(rows: list[list[str]], text: str) -> list[list[str]]:
    """The rows of a CSV text without the guards. Most files have none to look for."""
    if not _MAY_BE_GUARDED.search(text):
        return rows
    return [[c.removeprefix("'") if _FORMULA.match(c) else c for c in row] for row in rows]


def table_bytes(rows: Cells, kind: str) -> bytes:
    """`kind` is "csv", "tsv" or "xlsx"."""
    if separator := choose("format", kind, {"csv": ",", "tsv": "\t", "xlsx": ""}):
        text = io.StringIO()
        # Quoting every text keeps a spreadsheet that splits at semicolons from finding a formula.
        writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows(map(guarded, row) for row in rows)
        # Without the byte-order mark, Excel garbles Persian and Chinese.
        return text.getvalue().encode("utf-8-sig", "replace")
    from plainbayes.files.workbooks import workbook_bytes  # openpyxl is slow to import

    return workbook_bytes(rows)


class ChangedTable(list[list[Cell]]):
    """A user's table with some changes. It is a list of rows that remembers the file's form."""

    def __init__(self, table: Table, changes: Changes, form: Form | None, source: Source) -> None:
        super().__init__(changes.applied_to(table.rows))
        self._rows, self._changes, self._form = table.rows, changes, form
        self.path = None if isinstance(source, bytes) else source

    @collector_paused()
    def file(self, kind: str | None = None) -> bytes:
        """In its original form, unless `kind` is the extension of another."""
        form = self._own_form()
        if form and self._suits(form, kind):
            return form.changed(self._changes)
        return table_bytes(self, kind if kind in KINDS else "csv")

    def _suits(self, form: Form, kind: str | None) -> bool:
        # A file that is called .csv and has tabs comes back under such a name with tabs.
        called = _extension(self.path) if self.path else None
        return kind in (None, form.extension, called) or (form.is_text and kind not in KINDS)

    @collector_paused()
    def text(self) -> str:
        """In its original form if that is text, and else as CSV. It is to be written as UTF-8."""
        if (form := self._own_form()) is None or not form.is_text:
            return table_bytes(self, "csv").decode()
        content = str(form.rewrite(self._changes))
        # Excel needs a byte-order mark, unless the file was UTF-8 without one already.
        was_plain = form.encode(content) == content.encode(errors="replace")
        return content if was_plain or form.extension not in KINDS else "\ufeff" + content

    def _own_form(self) -> Form | None:
        """None also if the caller has since changed the rows, which the form knows nothing of."""
        return self._form if self == self._changes.applied_to(self._rows) else None

    def __reduce__(self) -> tuple[type, tuple[list[list[Cell]]]]:
        """A copy or a pickle is a plain list, since a form holds an open file."""
        return list, (list(self),)


def write_table(rows: Cells, path: str | PathLike[str]) -> None:
    """Save rows as a workbook if the name ends in .xlsx, with tabs if in .tsv, and else as CSV.

    The rows that `label_file` gave keep their file's form, unless the name asks for another.
    """
    kind = _extension(path)
    if not isinstance(rows, ChangedTable):
        return write_atomically(path, table_bytes(rows, kind if kind in KINDS else "csv"))
    refuse_overwriting(path, rows.path)
    return write_atomically(path, rows.file(kind))


def _extension(path: str | PathLike[str]) -> str:
    return Path(path).suffix.lower().removeprefix(".")
