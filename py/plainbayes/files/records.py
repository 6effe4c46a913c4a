"""The table inside a JSON or YAML document: its records, or its columns."""

import json
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any, TypeAlias

from plainbayes import limits
from plainbayes.errors import InputError, choose
from plainbayes.files import names
from plainbayes.files.intents import holds_intents, intent_rows, regroup
from plainbayes.files.reading import several_tables
from plainbayes.files.record_shapes import holds_columns, holds_keyed_records, records_in, reshaped
from plainbayes.files.structured import Document, is_blank
from plainbayes.files.table import Cell, Changes, Form, Skipped, Table, check_rows, differences

Path: TypeAlias = tuple[Any, ...]
"""The keys that lead to a value."""

_COLUMNS = 200
_DEPTH = 3  # of the keys above a table, and of those inside a record


def document_table(document: Document, sheet: str | None) -> Table:
    path, sheets = _chosen(dict(_tables(document.value, ())), sheet)
    value = _inside(document.value, path)
    grouped = holds_intents(value) and not (isinstance(value, dict) and holds_columns(value))
    columns = [] if grouped else _columns(records_in(value))
    rows = intent_rows(value) if grouped else _rows(records_in(value), columns)

    def rewritten(changes: Changes) -> str:
        top = {"": deepcopy(document.value)}
        holder, key = _inside(top, ("", *path)[:-1]), ("", *path)[-1]
        if grouped:
            regroup(holder[key], changes)
        else:
            holder[key] = _changed(holder[key], columns, rows, changes)
        return document.write(top[""])

    return Table(
        rows,
        Form(document.extension, rewritten, has_room=not grouped),
        named=grouped or bool(columns),
        skipped=[Skipped(None, "other_sheet", name) for name in sheets[1:] if sheet is None],
        sheets=sheets,
    )


def _inside(value: Any, path: Path) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _tables(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    """Each table in a document, with the keys that lead to it."""
    shapes = holds_columns, holds_keyed_records, holds_intents
    if not isinstance(value, dict) or any(holds(value) for holds in shapes):
        yield path, value
        return
    inner = [
        table
        for key, each in value.items()
        if each and len(path) < _DEPTH and isinstance(each, dict | list)
        if isinstance(each, dict) or isinstance(each[0], dict | list) or names.role(key) == "text"
        for table in _tables(each, (*path, key))
    ]
    if inner and not isinstance(value.get("text"), str):
        yield from inner
    elif not path:
        yield path, value  # it is a single record


def _chosen(tables: dict[Path, Any], sheet: str | None) -> tuple[Path, list[str]]:
    """The path of the table to read; and if there was a choice, all the names with its first."""
    paths = {".".join(map(str, path)): path for path in tables}
    if len(paths) == 1:
        return next(iter(tables)), []
    if sheet is None:
        likely = [name for name, path in paths.items() if _holds_examples(tables[path])]
        if len(likely) != 1:
            raise several_tables(likely or list(paths))
        sheet = likely[0]
    return choose("sheet", sheet, paths), sorted(paths, key=lambda name: name != sheet)


def _holds_examples(value: Any) -> bool:
    if holds_intents(value):
        return True
    first = next(iter(records_in(value)), None)
    roles = {names.role(key) for path in _columns([first]) for key in path}
    return not isinstance(first, dict) or {"text", "label"} <= roles


def _columns(records: list[Any]) -> list[Path]:
    """A column for each key of the records, and for each key of an object inside them."""
    check_rows(len(records), 2 * limits.EXAMPLES)
    found: dict[Path, None] = {}

    def add(record: dict[Any, Any], path: Path) -> None:
        for key, value in record.items():
            if isinstance(value, dict) and len(path) + 1 < _DEPTH and 0 < len(value) <= 20:
                add(value, (*path, key))
            else:
                found[(*path, key)] = None

    for record in records:
        if isinstance(record, dict):
            add(record, ())
        if len(found) > _COLUMNS:
            raise InputError("bad_json", cause=f"its objects have over {_COLUMNS} different keys")
    if found and any(isinstance(record, list) for record in records):
        raise InputError("bad_json", cause="some of its records are objects and others are lists")
    strings = [isinstance(each, str) for each in records if not is_blank(each)]
    return list(found) or ([("text",)] if strings and all(strings) else [])


def _rows(records: list[Any], columns: list[Path]) -> list[list[str]]:
    header = [".".join(map(str, path)) for path in columns]
    is_text = [names.role(name) == "text" or name in ("tokens", "words") for name in header]
    rows = [header] if header else []
    for record in records:
        if isinstance(record, dict):
            values = (record.get(p[0]) if len(p) == 1 else _inside(record, p) for p in columns)
            rows.append(list(map(_written, values, is_text)))
        elif isinstance(record, list):
            rows.append([_written(value, not at) for at, value in enumerate(record)])
        else:
            rows.append([] if is_blank(record) else [_written(record, True)])
    return rows


def _written(value: Any, is_text: bool) -> str:
    """A value as a cell. A text may come as a list of its tokens."""
    if isinstance(value, str):
        return str(value)
    if value is None or value != value or value == []:
        return ""
    if is_text and isinstance(value, list) and all(isinstance(word, str) for word in value):
        return " ".join(value)
    return json.dumps(value, ensure_ascii=False, default=str, skipkeys=True).strip('"')


def _changed(value: Any, columns: list[Path], rows: list[list[str]], changes: Changes) -> Any:
    """The table's value with the changes made, in the shape that it had."""
    records, first = records_in(value), int(bool(columns))
    header = changes.rows.get(0) if columns else None
    paths = [*columns, *((name,) for name in (header or ())[len(columns) :])]
    # A label that is written as a number or as a list in other records is written so again.
    typed = {
        (at, _written(each, False)): each
        for record in records
        for at, each in enumerate(_values(record, columns))
        if isinstance(each, int | float)
    }
    lists = {at for at, each in enumerate(_values(records[0], columns)) if isinstance(each, list)}

    def updated(record: Any, old: Sequence[str], new: Sequence[Cell]) -> Any:
        cells = differences(old, new) | {at: new[at] for at in range(len(old), len(new))}
        if not isinstance(record, dict | list):
            if len(new) == 1:
                return new[0]
            record = {paths[0][0]: record} if paths else [record]
        for at, cell in cells.items():
            each: Any = None if cell == "" else typed.get((at, str(cell)), cell)
            if at in lists:
                is_label = bool(paths) and names.role(paths[at][-1]) == "label"
                each = [each] if is_label and each is not None else str(cell).split()
            _put(record, paths[at] if isinstance(record, dict) else (at,), each)
        return record

    kept = dict(enumerate(records))
    for index, cells in changes.rows.items():
        if cells is None:
            del kept[index - first]
        elif index >= first:
            kept[index - first] = updated(records[index - first], rows[index], cells)
    for at, cells in enumerate(changes.added, len(records)):
        kept[at] = updated(None if isinstance(records[0], str) else {} if paths else [], [], cells)
    return reshaped(value, kept)


def _values(record: Any, columns: list[Path]) -> list[Any]:
    return record if isinstance(record, list) else [_inside(record, path) for path in columns]


def _put(record: Any, path: Path, value: Any) -> None:
    if isinstance(record, list):
        record += [None] * (path[0] + 1 - len(record))
    for key in path[:-1]:
        if not isinstance(record.get(key), dict):
            record[key] = {}
        record = record[key]
    record[path[-1]] = value
