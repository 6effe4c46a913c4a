"""Rows with more cells than the table has columns.

In a workbook the extra cells can only be notes. In delimited text they are more often the rest of
a text whose commas were not quoted, as in `Hi, my wifi is down,wifi`. The surest sign is the space
that follows a comma of the sentence, and not one of the table.
"""

from collections import Counter
from operator import itemgetter
from typing import NamedTuple

from plainbayes.errors import InputError, describe
from plainbayes.files import names
from plainbayes.files.table import Skipped, Table, trimmed

_PUNCTUATION = (",", ";", "،", "؛")


class Body(NamedTuple):
    """The rows of data, each at the table's width."""

    rows: list[list[str]]
    labels: list[str]  # as written
    counts: Counter[str]  # of those
    notes: list[Skipped]
    mended: set[int]  # the rows, counted from the first, whose text was put together again


def rejoined(cells: list[str], separator: str | None) -> list[str]:
    """The row, with each cell that starts with a space joined to the one before it."""
    if separator not in _PUNCTUATION:
        return cells
    pieces: list[list[str]] = []
    for cell in cells:
        if pieces and cell.startswith(" "):
            pieces[-1].append(cell)
        else:
            pieces.append([cell])
    return [separator.join(each) for each in pieces]


def sample_at_width(
    rows: list[list[str]], header: list[str], width: int, separator: str | None
) -> list[list[str]]:
    """The rows as they were probably meant, before it is known which column is the text."""
    named = [at for at, name in enumerate(header) if names.role(name) == "text"]
    fitted = []
    for cells in rows:
        if separator and len(cells) > width:
            longest = max(range(width), key=lambda at: len(cells[at]))
            whole = rejoined(cells, separator)
            spilled = named[-1] if named else longest
            cells = whole if len(whole) == width else _joined(cells, spilled, width, separator)
        fitted.append(cells[:width] + [""] * (width - len(cells)))
    return fitted


def body_of(table: Table, first_row: int, width: int, text: int, label: int) -> Body:
    """`text` is the last column of the text, and `label` is -1 if there is none."""
    rows = table.rows[first_row:]
    body = Body(rows, [], Counter(), [], set())
    if set(map(len, rows)) != {width}:
        _fit_rows(body, table, first_row, width, text, label)
    body.labels.extend(map(itemgetter(label), rows) if label >= 0 else [""] * len(rows))
    body.counts.update(body.labels)
    if label == text + 1 == width - 1 and table.separator in _PUNCTUATION:
        _take_back_clauses(body, str(table.separator))
    return body


def _take_back_clauses(body: Body, separator: str) -> None:
    """A text with one comma and no label fills both columns, and its second half is no class."""
    counts = body.counts
    spaced = {label for label in counts if label.startswith(" ")}
    known = set(map(names.key, counts.keys() - spaced))
    clauses = {
        c for c in spaced if counts[c] == 1 and c.count(" ") > 1 and names.key(c) not in known
    }
    for at, cells in enumerate(body.rows) if clauses else ():
        if cells[-1] in clauses:
            body.rows[at], body.labels[at] = [*cells[:-2], separator.join(cells[-2:]), ""], ""
            counts[""] += counts.pop(cells[-1])
            body.mended.add(at)


def _fit_rows(body: Body, table: Table, first_row: int, width: int, text: int, label: int) -> None:
    rows = body.rows
    overlong: dict[int, list[str]] = {}
    for at, cells in enumerate(rows):
        if len(cells) != width:
            if len(cells) > width and len(trimmed(cells)) > width:
                overlong[at] = trimmed(cells)
            rows[at] = cells[:width] + [""] * (width - len(cells))
    if not overlong:
        return

    separator = table.separator or ""
    # A spreadsheet that saves a note pads every line to the same length, and so the first too.
    padded = first_row > 0 and len(table.rows[first_row - 1]) > width
    continues = any(
        cell.startswith(" ") for cells in overlong.values() for cell in cells[text + 1 :]
    )
    only_notes = not separator or (padded and not continues)
    known = {names.key(row[label]) for at, row in enumerate(rows) if at not in overlong} - {""}
    shifted = Counter(names.key(cells[label - width]) for cells in overlong.values())
    unshifted = Counter(names.key(cells[label]) for cells in overlong.values())
    # R leaves the column of row numbers out of the header.
    numbered = len(overlong) > len(rows) / 2 and all(c[0].isdecimal() for c in overlong.values())
    if numbered and text == 0 and label > 0 and not only_notes:
        raise InputError("short_header", table.number(first_row - 1))
    for at, cells in overlong.items():
        number = table.number(first_row + at)
        whole = rejoined(cells, separator)
        if only_notes:
            is_note = True
        elif len(whole) == width or label < text:
            is_note = False
        else:
            # The label is in its own column if the rest is a note, and further on if it is not.
            here, further = names.key(cells[label]), names.key(cells[label - width])
            is_note = here in known or (unshifted[here] > 1 and not cells[label].startswith(" "))
            if is_note == (further in known or shifted[further] > 1) or (is_note and not padded):
                raise InputError("too_many_cells", number, last=describe(cells[-1]))
        if is_note:
            body.notes.append(Skipped(number, "note", " ".join(cells[width:]).strip()))
        else:
            rows[at] = whole if len(whole) == width else _joined(cells, text, width, separator)
            body.mended.add(at)


def _joined(cells: list[str], text: int, width: int, separator: str) -> list[str]:
    """The row with all its spare cells taken into the text."""
    end = text + len(cells) - width + 1
    return [*cells[:text], separator.join(cells[text:end]), *cells[end:]]
