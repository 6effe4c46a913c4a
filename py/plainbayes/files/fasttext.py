"""fastText's lines, such as "__label__sauce how to thicken gravy"."""

import re
from collections.abc import Sequence

from plainbayes.files import names
from plainbayes.files.delimited import changed_lines
from plainbayes.files.labels import PREFIX, as_cell
from plainbayes.files.quoting import bounded_lines
from plainbayes.files.table import Cell, Changes, Form, Table

_LABEL = re.compile(rf"(?:(?<!\S)|(?<=[,;]))(?:{PREFIX})([^\s,;]+)(?: ?[,;])?")
_LABEL_AS_A_WORD = re.compile(rf"(?<!\S){PREFIX}")


def is_fasttext(text: str) -> bool:
    lines = text[:5_000].strip().splitlines()[:5]
    if lines and sum(map(names.is_name, re.split("[,;\t]", lines[0]))) > 1:
        return False  # it is a table with a header, whose labels have the prefix
    return 2 * sum(bool(_LABEL_AS_A_WORD.search(line)) for line in lines) > len(lines)


def fasttext_table(text: str) -> Table:
    lines = bounded_lines(text)
    rows = [["text", "label"], *map(_row, lines)]

    def rewritten(changes: Changes) -> str:
        by_line = {index - 1: cells for index, cells in changes.rows.items()}
        return changed_lines(lines, Changes(by_line, changes.added), _line, rows[1:])

    return Table(rows, Form("txt", rewritten, has_room=False), named=True)


def _row(line: str) -> list[str]:
    return [_LABEL.sub("", line).strip(), as_cell(_LABEL.findall(line))]


def _line(cells: Sequence[Cell], old: Sequence[str], line: str) -> str:
    text, label = map(str, cells)
    labels = _LABEL.findall(line) if old and label == old[1] else [re.sub(r"[\s,;]+", "_", label)]
    return " ".join([*(PREFIX + each for each in labels if each), *text.splitlines()])
