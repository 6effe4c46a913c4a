"""Tells a file's format by its contents, whatever it is called, and reads it as a table."""

import os
import re
from functools import partial
from os import PathLike
from pathlib import Path

from plainbayes.errors import InputError, choose
from plainbayes.files.archives import (
    Entry,
    folder_entries,
    open_zip,
    text_files,
    zip_entries,
    zipped,
)
from plainbayes.files.decoding import Source, decode, doubtful_words, encode_like, read_bytes
from plainbayes.files.delimited import delimited_table
from plainbayes.files.fasttext import fasttext_table, is_fasttext
from plainbayes.files.folders import Contents
from plainbayes.files.label_studio import with_plain_labels
from plainbayes.files.markdown import is_markdown, markdown_table
from plainbayes.files.reading import Reading, several_tables
from plainbayes.files.records import document_table
from plainbayes.files.structured import parsed
from plainbayes.files.table import Changes, Form, Table
from plainbayes.storage import is_model_file

_FENCED = re.compile(r"(\s*+```\w*+\r?\n)(.*\n)(```\s*)", re.DOTALL)
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or locked Office file",
    b"%PDF-": "a PDF",
    b"\x1f\x8b": "a gzip file",
}
_OTHER_ZIPS = {"word/document.xml": "a Word file", "content.xml": "an OpenDocument file"}


def read_table(source: Source, reading: Reading | None = None) -> Table:
    reading = reading or Reading()
    opened = _opened(source, reading.sheet)
    if not isinstance(opened, list):
        return opened if isinstance(opened, Table) else _text_table(opened, reading)
    contents = Contents(opened, reading.encoding)
    if not (tables := contents.tables()):
        return contents.class_table()
    name = next(iter(tables))
    if len(tables) > 1:
        if reading.sheet is None:
            raise several_tables(list(tables))
        name, reading = reading.sheet, reading._replace(sheet=None)
    entry = choose("sheet", name, tables)
    inner = _opened(entry.read(), reading.sheet)
    if isinstance(inner, list):
        raise InputError("other_format", kind="a zip inside a zip")
    table = inner if isinstance(inner, Table) else _text_table(inner, reading)

    def rezipped(form: Form, changes: Changes) -> bytes:
        return zipped({e.name: e.read() for e in opened} | {entry.name: form.changed(changes)})

    return table._replace(
        form=table.form and Form("zip", partial(rezipped, table.form), table.form.has_room),
        skipped=[*contents.skipped, *table.skipped],
        sheets=sorted(tables, key=lambda each: each != name) if len(tables) > 1 else table.sheets,
    )


def read_text(source: Source, encoding: str | None = None) -> str:
    """All the text of a file, a workbook's sheet, a folder or a zip."""
    opened = _opened(source, None)
    if isinstance(opened, Table):
        return "\n".join("\t".join(" ".join(cell.split()) for cell in row) for row in opened.rows)
    if isinstance(opened, bytes):
        return decode(opened, encoding).text
    visible = [e for e in opened if not any(part.startswith((".", "__")) for part in e.parts)]
    return "\n".join(file.text for file in text_files(visible, encoding, []))


def unfenced(text: str) -> tuple[str, str, str]:
    """A text as it is copied from a chat or a README: a code fence, the content, and another."""
    fenced = _FENCED.fullmatch(text)
    return (fenced[1], fenced[2], fenced[3]) if fenced else ("", text, "")


def _opened(source: Source, sheet: str | None) -> bytes | Table | list[Entry]:
    """The bytes of a text file, the table of a workbook, or the entries of a folder or zip."""
    if isinstance(source, str | PathLike) and os.path.isdir(source):  # noqa: PTH112 (never raises)
        return folder_entries(Path(source))
    data = read_bytes(source)
    if is_model_file(data) and data.startswith(b"{"):
        raise InputError("model_for_texts")
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise InputError("other_format", kind=kind)
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return data
    archive = open_zip(data)
    names = set(archive.namelist())
    for name in names & _OTHER_ZIPS.keys():
        raise InputError("other_format", kind=_OTHER_ZIPS[name])
    if "[Content_Types].xml" not in names:
        return zip_entries(archive)
    from plainbayes.files.workbooks import workbook_table  # openpyxl is slow to import

    return workbook_table(data, archive, sheet)


def _text_table(data: bytes, reading: Reading) -> Table:
    text, encoding = decoded = decode(data, reading.encoding)
    before, text, after = unfenced(text)
    if reading.separator is not None:
        table = delimited_table(text, reading)
    elif document := parsed(text):
        table = document_table(with_plain_labels(document), reading.sheet)
    elif is_fasttext(text):
        table = fasttext_table(text)
    elif is_markdown(text):
        table = markdown_table(text)
    else:
        table = delimited_table(text, reading)
    doubtful = [] if reading.encoding else doubtful_words(decoded)
    table = table._replace(encoding=encoding, doubtful_words=doubtful)
    if (form := table.form) is None:
        return table
    # An ASCII file has not shown its encoding. Only a spreadsheet needs a byte-order mark for it.
    plain = "ascii" if form.extension in ("csv", "tsv") else "utf-8"
    whole = form._replace(
        rewrite=lambda changes: f"{before}{form.rewrite(changes)!s}{after}",
        encode=partial(
            encode_like, data, plain if data.isascii() and b"\0" not in data else encoding
        ),
    )
    return table._replace(form=whole)
