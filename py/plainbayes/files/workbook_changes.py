"""A workbook with some cells changed, and everything else as it was.

Loading and saving with openpyxl would drop the stored value of every formula, and pictures,
shapes and more besides. So the zip is copied part by part, and only one sheet's XML is edited.
No row moves, since formulas and charts refer to rows by number: a deleted row is emptied.
"""

import re
from bisect import bisect_left
from collections.abc import Callable
from html import escape, unescape
from itertools import count
from typing import TypeAlias
from zipfile import ZipFile

from openpyxl.formula.translate import Translator
from openpyxl.packaging.relationship import get_dependents

from plainbayes.files import sheet_xml
from plainbayes.files.archives import unpacking, zipped
from plainbayes.files.sheet_xml import Range, address, attribute, element, with_attribute
from plainbayes.files.table import Cell, Changes, cell_at, differences

NewCells: TypeAlias = dict[int, dict[int, Cell]]
"""By row, and then by column."""

_SHARED_STRING = re.compile(r"""\st=["']s["'][^>]*>\s*<(?:\w+:)?v>(\d+)""")


def changed_workbook(archive: ZipFile, part: str, rows: list[list[str]], changes: Changes) -> bytes:
    end = max((index + 1 for index, cells in enumerate(rows) if cells), default=0)
    new: NewCells = {}
    for index, cells in (*changes.rows.items(), *enumerate(changes.added, end)):
        old = rows[index] if index < end else []
        new[index] = differences(old, [""] * len(old) if cells is None else cells)
        sheet_xml.check_lengths(index, new[index].values())
    with unpacking():
        parts = {name: archive.read(name) for name in archive.namelist()}
        before = sheet_xml.read(archive, part)
        xml = _unmerged(before, rows, new)
        xml = _with_cells(_with_own_formulas(xml, new), new, min(filter(new.get, new), default=-1))
        xml = _without_links(xml, {index for index, row in changes.rows.items() if row is None})

        def grown(area: Range) -> Range:
            return _grown(area, new, end)

        for name in _table_parts(archive, part):
            parts[name] = _grown_table(sheet_xml.read(archive, name), grown, new).encode()
        xml = _regrown(xml, "autoFilter", grown)
        parts[part] = _regrown(xml, "dimension", lambda area: _covering(area, new)).encode()
        if len(element("f").findall(xml)) < len(element("f").findall(before)):
            _drop_calculation_chain(parts)
        width = max(map(len, rows))
        if any(column < width for cells in new.values() for column in cells):
            _ask_for_recalculation(parts)
        _erase_strings(
            parts, set(_SHARED_STRING.findall(before)) - set(_SHARED_STRING.findall(xml))
        )
    return zipped(parts)


def _with_cells(xml: str, new: NewCells, header: int) -> str:
    data = element("sheetData").search(xml)
    assert data
    prefix, old = data["prefix"], dict(sheet_xml.rows(data["content"] or ""))
    written = []
    for index in sorted(old.keys() | new.keys()):
        row = old.get(index)
        if row and not new.get(index):
            written.append(row.group())
            continue
        cells = dict(sheet_xml.cells(row)) if row else {}
        content = {column: cell.group() for column, cell in cells.items()}
        for column, value in new[index].items():
            # A new column's name looks like the name before it.
            like = cells.get(column, cells.get(max(cells, default=0)) if index == header else None)
            # A number must not take on the format of an empty cell, which may be a date's.
            style = attribute(like["attributes"], "s") if like and isinstance(value, str) else ""
            content[column] = sheet_xml.new_cell(prefix, address(index, column), style, value)
        # `spans` is an optional hint of the row's width, which has changed.
        attributes = re.sub(
            r"""\s(?:r|spans)=["'][^"']*["']""", "", row["attributes"] if row else ""
        )
        inside = "".join(content[column] for column in sorted(content))
        written.append(f'<{prefix}row r="{index + 1}"{attributes}>{inside}</{prefix}row>')
    whole = f"<{prefix}sheetData>{''.join(written)}</{prefix}sheetData>"
    return xml[: data.start()] + whole + xml[data.end() :]


def _unmerged(xml: str, rows: list[list[str]], new: NewCells) -> str:
    """Part each merged range that has a changed cell. Its other rows keep the value they showed."""
    indexes = sorted(new)

    def kept(merge: re.Match[str]) -> str:
        top, left, bottom, right = Range.parse(attribute(merge["attributes"], "ref"))
        within = indexes[bisect_left(indexes, top) : bisect_left(indexes, bottom + 1)]
        hidden = (c for n in within for c in new[n] if top < bottom or c > left)
        if not any(left <= column <= right for column in hidden):
            return merge.group()
        for index in range(top + 1, min(bottom + 1, len(rows))):
            new.setdefault(index, {}).setdefault(left, cell_at(rows[index], left))
        return ""

    def recounted(merges: re.Match[str]) -> str:
        remaining, _ = element("mergeCell").subn(kept, merges.group())
        size = len(element("mergeCell").findall(remaining))
        return with_attribute(remaining, "count", size) if size else ""

    return element("mergeCells").sub(recounted, xml)


def _with_own_formulas(xml: str, new: NewCells) -> str:
    """Cells may share the formula of the first. If that is overwritten, each needs its own."""
    if "shared" not in xml:
        return xml
    lost: dict[str, Translator] = {}
    pieces: list[str] = []
    done = 0
    for index, row in sheet_xml.rows(xml):
        for column, cell in sheet_xml.cells(row) if "shared" in row.group() else ():
            formula = element("f").search(cell.group())
            if not formula or not (group := attribute(formula["attributes"], "si")):
                continue
            if formula["content"] and column in new.get(index, ()):
                lost[group] = Translator("=" + unescape(formula["content"]), address(index, column))
            elif group in lost:
                own = escape(lost[group].translate_formula(address(index, column))[1:], False)
                start, tag = row.start("content") + cell.start(), formula["prefix"] + "f"
                pieces += xml[done : start + formula.start()], f"<{tag}>{own}</{tag}>"
                done = start + formula.end()
    return "".join(pieces) + xml[done:]


def _without_links(xml: str, deleted: set[int]) -> str:
    def kept(link: re.Match[str]) -> str:
        area = Range.parse(attribute(link["attributes"], "ref"))
        return "" if area.top == area.bottom and area.top in deleted else link.group()

    def remaining(links: re.Match[str]) -> str:
        rest = element("hyperlink").sub(kept, links.group())
        return rest if element("hyperlink").search(rest) else ""

    return element("hyperlinks").sub(remaining, xml) if deleted else xml


def _grown(area: Range, new: NewCells, end: int) -> Range:
    """A filter or table takes in the new cells beside and below it, so that they are sorted too."""
    top, left, bottom, right = area
    titles = next((new[index] for index in sorted(new) if new[index]), {})
    if titles is new.get(top) and all(isinstance(cell, str) and cell for cell in titles.values()):
        while right + 1 in titles:
            right += 1
    while bottom + 1 >= end and any(left <= at <= right for at in new.get(bottom + 1, ())):
        bottom += 1
    return Range(top, left, bottom, right)


def _covering(area: Range, new: NewCells) -> Range:
    right = max((max(cells, default=0) for cells in new.values()), default=0)
    return area._replace(bottom=max([area.bottom, *new]), right=max(area.right, right))


def _regrown(xml: str, tag: str, grow: Callable[[Range], Range]) -> str:
    def regrown(found: re.Match[str]) -> str:
        old = Range.parse(attribute(found.group(), "ref") or "A1")
        return (
            found.group() if grow(old) == old else with_attribute(found.group(), "ref", grow(old))
        )

    return re.sub(rf"<(?:\w+:)?{tag}\s[^>]*>", regrown, xml)


def _table_parts(archive: ZipFile, sheet: str) -> list[str]:
    folder, _, name = sheet.rpartition("/")
    if (path := f"{folder}/_rels/{name}.rels") not in archive.namelist():
        return []
    return [each.target for each in get_dependents(archive, path) if each.Type.endswith("/table")]


def _grown_table(xml: str, grow: Callable[[Range], Range], new: NewCells) -> str:
    """What Excel calls a table lists its columns, under the names that its first row has."""
    table, columns = element("table").search(xml), element("tableColumns").search(xml)
    if not table or not columns or attribute(table["attributes"], "tableType") == "queryTable":
        return xml
    old = Range.parse(attribute(table["attributes"], "ref"))
    area = grow(old)
    if attribute(table["attributes"], "totalsRowCount") not in ("", "0"):
        area = area._replace(bottom=old.bottom)
    ids = count(1 + max(map(int, re.findall(r'\sid="(\d+)"', columns["content"])), default=0))
    tag = columns["prefix"] + "tableColumn"
    added = "".join(
        f'<{tag} id="{next(ids)}" name="{escape(str(new[old.top][at]))}"/>'
        for at in range(old.right + 1, area.right + 1)
    )
    listed = f'<{tag}s count="{area.right - area.left + 1}">{columns["content"]}{added}</{tag}s>'
    xml = _regrown(xml[: columns.start()] + listed + xml[columns.end() :], "table", lambda _: area)
    lower = area.bottom - old.bottom
    return _regrown(
        xml, "autoFilter", lambda f: f._replace(bottom=f.bottom + lower, right=area.right)
    )


def _drop_calculation_chain(parts: dict[str, bytes]) -> None:
    """It lists every formula. Excel rebuilds a missing one, but calls a stale one damage."""
    if parts.pop("xl/calcChain.xml", None):
        for name in {"[Content_Types].xml", "xl/_rels/workbook.xml.rels"} & parts.keys():
            parts[name] = re.sub(rb"<[^<>]*calcChain\.xml[^<>]*/>", b"", parts[name])


def _ask_for_recalculation(parts: dict[str, bytes]) -> None:
    """A formula that counts the labels has its old value stored, and Excel would trust that."""
    if (name := "xl/workbook.xml") in parts:
        book = re.sub(rb"""\sfullCalcOnLoad=["']\w*["']""", b"", parts[name])
        parts[name] = re.sub(rb"<(?:\w+:)?calcPr\b", rb'\g<0> fullCalcOnLoad="1"', book)


def _erase_strings(parts: dict[str, bytes], unused: set[str]) -> None:
    """A workbook keeps its strings in one list, where a deleted text could still be read."""
    if not unused or (name := "xl/sharedStrings.xml") not in parts:
        return
    for other, content in parts.items():
        if other.endswith(".xml"):
            unused = unused - set(_SHARED_STRING.findall(content.decode(errors="replace")))
    numbers = map(str, count())

    def kept(item: re.Match[str]) -> str:
        prefix = item["prefix"]
        return f"<{prefix}si><{prefix}t/></{prefix}si>" if next(numbers) in unused else item.group()

    parts[name] = element("si").sub(kept, parts[name].decode()).encode()
