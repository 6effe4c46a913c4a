"""Each row's text and label, and the rows that only look like examples."""

from collections import Counter
from operator import itemgetter
from typing import NamedTuple

from plainbayes import limits
from plainbayes.errors import InputError
from plainbayes.files import names
from plainbayes.files.labels import ERROR_VALUES
from plainbayes.files.layout import Layout
from plainbayes.files.overlong import Body, body_of
from plainbayes.files.profiles import kind_of, word_count
from plainbayes.files.table import Reason, Skipped, Table, cell_at, check_rows, filled, trimmed

_ENDS = 3  # rows


class Entries(NamedTuple):
    """The rows of data. Each list, and each key of `set_aside`, counts from the first of them."""

    body: Body
    texts: list[str]
    set_aside: dict[int, Reason]
    skipped: list[Skipped]  # all but the rows that merely lack a text or a label


def entries_of(table: Table, layout: Layout) -> Entries:
    body = body_of(table, layout.first_row, layout.width, layout.text[-1], layout.label)
    cells = map(itemgetter(*layout.text), body.rows)
    texts = list(map(str.strip, map("\n".join, cells) if layout.text[1:] else cells))
    if max(map(len, texts)) > limits.TEXT_CHARACTERS:
        longest = max(range(len(texts)), key=lambda at: len(texts[at]))
        number = table.number(layout.first_row + longest)
        raise InputError("text_too_long", number, limit=limits.TEXT_CHARACTERS)

    titles = list(filled(table.rows[: layout.first_row - bool(layout.names)]))
    set_aside = _repeats(body, layout, [row.cells for row in titles]) if layout.width > 1 else {}
    if layout.header_row:
        set_aside |= dict.fromkeys(_subheadings(body.rows, texts, body.labels), "repeated_header")
    if layout.label >= 0:
        set_aside = _strangers(texts, body.labels, body.counts) | set_aside
    if not layout.names and set_aside.get(0) == "repeated_header":
        del set_aside[0]  # the user has said that it is no header
    if not ERROR_VALUES.isdisjoint(texts):
        set_aside |= {at: "error_value" for at, text in enumerate(texts) if text in ERROR_VALUES}
    check_rows(len(texts) - texts.count("") - len(set_aside), limits.EXAMPLES)
    skipped = [*table.skipped, *(Skipped(n, "title", " ".join(row)) for n, row in titles)]
    skipped += body.notes
    for at, reason in set_aside.items():
        content = " ".join(body.rows[at]).strip()
        skipped.append(Skipped(table.number(layout.first_row + at), reason, content))
    return Entries(body, texts, set_aside, skipped)


def _repeats(body: Body, layout: Layout, titles: list[list[str]]) -> dict[int, Reason]:
    """The header and titles again, where exports were joined or a report has several pages."""
    if not layout.names:
        return {}
    header = list(map(names.key, layout.names))
    tops: dict[tuple[str, ...], Reason] = {tuple(map(names.key, each)): "title" for each in titles}
    tops[tuple(header)] = "repeated_header"
    # One column picks the rows to compare. That of the labels has the fewest different cells.
    column = 0 if titles else max(layout.label, 0)
    sought = {cell_at(each, column) for each in tops}
    seen = body.counts if column == layout.label else set(map(itemgetter(column), body.rows))
    alike = {cell for cell in seen if names.key(cell.lstrip("\ufeff")) in sought}
    found: dict[int, Reason] = {}
    for at in (at for at, row in enumerate(body.rows) if row[column] in alike) if alike else ():
        cells = tuple(names.key(cell.lstrip("\ufeff")) for cell in trimmed(body.rows[at]))
        if cells in tops:
            found[at] = tops[cells]
    return found


def _subheadings(rows: list[list[str]], texts: list[str], labels: list[str]) -> list[int]:
    """A survey's further rows of header. They lack the ids and dates that all the others have."""
    below = rows[_ENDS : 10 * _ENDS]
    columns = enumerate({kind_of(cell) for cell in cells} for cells in zip(*below, strict=True))
    typed = [at for at, kinds in columns if kinds <= {"date", "number", "code"}]
    found: list[int] = []
    for at, cells in enumerate(rows[: _ENDS - 1] if typed and len(below) > _ENDS else ()):
        lacks_all = all(kind_of(cells[column]) in ("words", "structure") for column in typed)
        is_alone = labels.count(labels[at]) == 1 if labels[at] else len(typed) > 1
        is_name = 0 < word_count(texts[at]) <= 3 or all(cells[column] for column in typed)
        if not (lacks_all and is_alone and is_name):
            break
        found.append(at)
    return found


def _strangers(texts: list[str], labels: list[str], counts: Counter[str]) -> dict[int, Reason]:
    """Rows that would make a class of something that is no label."""
    found: dict[int, Reason] = {}
    headings = {c for c in counts if counts[c] <= 2 and names.role(c) in ("label", "group")}
    rules = {label for label in counts if len(label) > 2 and not label.strip("-=_: ")}
    for at, label in enumerate(labels) if headings or rules else ():
        if label in headings and names.is_name(label) and names.is_text_name(texts[at]):
            found[at] = "repeated_header"
        elif label in rules and not texts[at].strip("-=_: \n"):
            found[at] = "title"
    odd = {label for label in counts if label.strip() and kind_of(label) in ("number", "date")}
    if odd and 2 * sum(map(counts.__getitem__, odd)) < len(labels):
        for at, label in enumerate(labels[:_ENDS]):
            if counts[label] == 1 and kind_of(label) == "date":
                found[at] = "title"
        found |= dict.fromkeys(_footer(texts, labels, odd), "footer")
    return found


def _footer(texts: list[str], labels: list[str], figures: set[str]) -> list[int]:
    """A total, or a summary below an empty row, whose figures stand under labels that are words."""
    start = len(labels)
    while start and (labels[start - 1] in figures or not labels[start - 1].strip()):
        start -= 1
    found = [at for at in range(start, len(labels)) if labels[at] in figures]
    if not found or not figures.isdisjoint(labels[_ENDS:start]):
        return []
    if any(texts[at].count(" ") > 3 for at in found):
        return []
    above = range(found[0] - 1, max(found[0] - 1 - _ENDS, 0), -1)
    gap = next((at for at in above if not texts[at] and not labels[at].strip()), None)
    if gap is not None and set(labels[:gap]).isdisjoint(filter(None, labels[gap:])):
        return [at for at in range(gap, found[-1] + 1) if texts[at]]
    return found if len({labels[at] for at in found}) == len(found) <= _ENDS else []
