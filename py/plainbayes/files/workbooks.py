"""Excel workbooks as tables, and new workbooks from rows."""

import io
import warnings
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Any, Self
from zipfile import ZipFile

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils.escape import unescape

from plainbayes import limits
from plainbayes.errors import InputError, choose
from plainbayes.files import names, sheet_xml
from plainbayes.files.archives import unpacking
from plainbayes.files.header import TOP
from plainbayes.files.profiles import Profile
from plainbayes.files.table import (
    Form,
    Skipped,
    Table,
    cell_at,
    check_rows,
    check_size,
    filled,
    trimmed,
)
from plainbayes.files.workbook_changes import changed_workbook


class Typed(str):
    """A number or date as text. It remembers its value, so that it can go back into a workbook."""

    value: Any

    def __new__(cls, value: Any) -> Self:
        whole = isinstance(value, float) and value.is_integer()
        cell = super().__new__(cls, int(value) if whole else str(value).removesuffix(" 00:00:00"))
        cell.value = value
        return cell


def workbook_table(data: bytes, archive: ZipFile, sheet: str | None) -> Table:
    """The named sheet, or else the likeliest to hold texts. The others are reported."""
    with unpacking(), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and drawings, which are not read
        _check_rows(archive)
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets: dict[str, Any] = {each.title: each for each in book.worksheets}
        if sheet is None:
            visible = [name for name, each in sheets.items() if each.sheet_state == "visible"]
            read = {name: _rows(sheets[name]) for name in visible or sheets}
            sheet = max(read, key=lambda name: _likeness_to_examples(read[name]))
            others = (name for name in sheets if name not in read or any(read[name]))
            skipped = [Skipped(None, "other_sheet", name) for name in others if name != sheet]
            rows = read[sheet]
        else:
            rows, skipped = _rows(choose("sheet", sheet, sheets)), []
        part = sheets[sheet]._worksheet_path
        xml = sheet_xml.read(archive, part)
        _fill_down(rows, sheet_xml.merged_ranges(xml))
        uncomputed = sheet_xml.uncomputed_formulas(xml)
    extension = "xlsm" if b"macroEnabled.main" in archive.read("[Content_Types].xml") else "xlsx"
    return Table(
        rows,
        Form(extension, partial(changed_workbook, archive, part, rows)),
        skipped=skipped,
        sheets=sorted(sheets, key=lambda name: name != sheet) if len(sheets) > 1 else (),
        uncomputed=uncomputed,
    )


def _likeness_to_examples(rows: list[list[str]]) -> tuple[bool, int]:
    """A sheet with a column of texts comes before a longer one of figures or of customers."""
    has_texts = any(
        names.is_text_name(cell) and any(cell_at(below, at) for below in rows[number : number + 50])
        for number, cells in islice(filled(rows), TOP)
        for at, cell in enumerate(cells[:100])
    )
    sample = [row.cells for row in islice(filled(rows), 50)]
    columns = (Profile.of(sample, at) for at in range(min(max(map(len, sample), default=0), 100)))
    return has_texts or any(column.is_prose for column in columns), sum(map(bool, rows))


def _fill_down(rows: list[list[str]], merged: Iterable[sheet_xml.Range]) -> None:
    """A cell that is merged over several rows belongs to each of them."""
    cells = 0
    for top, left, bottom, _ in merged:
        if top < len(rows) and (value := cell_at(rows[top], left)):
            for row in rows[top + 1 : bottom + 1]:
                if (cells := cells + left + 1) > limits.CELLS:
                    raise InputError("table_too_large", limit=limits.CELLS)
                row += [""] * (left + 1 - len(row))
                row[left] = value


def _rows(sheet: Any) -> list[list[str]]:
    sheet.reset_dimensions()  # some programs write wrong ones
    rows: list[list[str]] = []
    cells = 0
    for values in sheet.iter_rows(values_only=True):
        cells += len(values)
        if cells > limits.CELLS or len(rows) > limits.ROWS:
            raise InputError("unpacks_too_large", limit=limits.UNPACKED_MEGABYTES)
        rows.append(trimmed(list(map(_text, values))))
    return rows


def _text(value: Any) -> str:
    return "" if value is None else unescape(value) if isinstance(value, str) else Typed(value)


def _check_rows(archive: ZipFile) -> None:
    """Counting tags is a hundred times quicker than reading the cells."""
    for name in archive.namelist():
        if name.startswith("xl/worksheets/"):
            rows = values = 0
            with archive.open(name) as file:
                while block := file.read(1 << 20):
                    rows += block.count(b"</row>")
                    values += block.count(b"</v>") + block.count(b"</is>")
                    check_rows(min(rows, values))


def workbook_bytes(rows: Iterable[Sequence[str | float]]) -> bytes:
    """A workbook in which every string is text, whatever it starts with."""
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()

    def cell(value: str | float) -> Any:
        if isinstance(value, Typed) or not isinstance(value, str):
            return getattr(value, "value", value)
        text = WriteOnlyCell(sheet, sheet_xml.escaped(value))
        text.data_type = "s"
        return text if value else None

    checked = list(rows)
    for index, row in enumerate(checked):
        sheet_xml.check_lengths(index, row)
        check_size(1, len(row))
    file = io.BytesIO()
    try:  # openpyxl keeps the sheet in a temporary file
        for row in checked:
            sheet.append(list(map(cell, row)))
        book.save(file)
    except OSError as error:
        raise InputError("unwritable_file", path="xlsx", cause=str(error.strerror)) from error
    return file.getvalue()
