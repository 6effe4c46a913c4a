"""Which separator delimited text was saved with, if it has one at all."""

import re
from collections import Counter
from itertools import islice, pairwise
from typing import NamedTuple

from plainbayes.errors import InputError, describe
from plainbayes.files import names
from plainbayes.files.header import TOP
from plainbayes.files.profiles import Profile, word_count
from plainbayes.files.quoting import Dialect, lines_of, records

# If two fit equally well, the earlier is the separator: it is the rarer in ordinary text.
SEPARATORS = "\t;|,，؛،"
_SAMPLE = 200, 100_000  # lines, characters
_THOUSANDS = re.compile(r"\d{3}(?!\d)")
_QUOTED = re.compile(r'"[^"]*"')


class _Fit(NamedTuple):
    """How like a table a separator makes the lines. The fields are in order of importance."""

    headed: bool
    splitting: float  # the share of rows with several cells
    alike: float  # the share of rows with the commonest number of them


def find_dialect(text: str, separator: str | None, *, may_be_lines: bool) -> Dialect:
    """`may_be_lines` says that no labels are looked for, so that a plain list would do."""
    lines = list(islice(lines_of(text[: _SAMPLE[1]]), _SAMPLE[0]))
    if separator is not None:
        if not isinstance(separator, str) or len(separator) > 1 or separator in (*'"\r\n',):
            raise InputError("bad_separator", found=describe(separator))
        return _dialect(lines, separator) if separator else Dialect("", quoted=False)
    dialects = [_dialect(lines, each) for each in SEPARATORS if any(each in ln for ln in lines)]
    tables = {dialect: _rows(lines, dialect) for dialect in dialects}
    fits = {dialect: _fit(rows, dialect) for dialect, rows in tables.items()}
    best = max(fits, key=fits.__getitem__, default=None)
    if best is None or _is_list(tables[best], best, fits[best], may_be_lines):
        return Dialect("")
    return best


def _dialect(lines: list[str], separator: str) -> Dialect:
    """A writer who puts a space after the separator does so on most lines, and every time."""
    split = [line for line in _QUOTED.sub('""', "".join(lines)).splitlines() if separator in line]
    inner = [line.rstrip().rstrip(separator) for line in split]
    spaced = sum(0 < line.count(separator + " ") == line.count(separator) for line in inner)
    return Dialect(separator, spaced=separator != " " and 2 * spaced > len(split))


def _rows(lines: list[str], dialect: Dialect) -> list[list[str]]:
    return [cells for _, cells in records(iter(lines), dialect) if "".join(cells).strip()]


def _fit(rows: list[list[str]], dialect: Dialect) -> _Fit:
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    splitting, alike = (n / (len(rows) or 1) for n in (widths.total(), max([0, *widths.values()])))
    rarer = SEPARATORS.partition(dialect.separator)[0]
    headed = False
    for cells in rows[:TOP]:
        named = sum(map(names.is_name, cells))
        if len(cells) > 1 and not any(mark in cell for cell in cells for mark in rarer):
            short = all(word_count(cell) <= 2 for cell in cells)
            headed |= named > 1 and (splitting >= 0.5 or (short and cells is rows[0]))
            headed |= named > 0 and short and alike >= 0.7 and cells is rows[0]
    return _Fit(headed, round(splitting, 1), alike)


def _is_list(rows: list[list[str]], dialect: Dialect, fit: _Fit, may_be_lines: bool) -> bool:
    """Whether the likeliest separator is only the punctuation of a plain list of texts."""
    if fit.headed or not rows:
        return False
    inside_text = all(
        after.startswith(" ") or (before[-1:].isdecimal() and _THOUSANDS.match(after))
        for cells in rows
        for before, after in pairwise(cells)
    )
    punctuates = dialect.spaced or inside_text or not dialect.separator.isascii()
    if not may_be_lines:
        return punctuates and fit.splitting < 0.7
    if fit.splitting < 0.7:
        return True
    if dialect.separator == "\t":
        return False
    if Profile.of(rows, 0).kind != "words":  # each line starts with a number, a date or the like
        return False
    if fit.alike < 0.7:
        return dialect.separator == "," or punctuates
    width = Counter(map(len, rows)).most_common(1)[0][0]
    columns = [Profile.of(rows, at) for at in range(min(width, 50))]
    if punctuates:
        return (inside_text and not dialect.spaced) or all(
            column.kind == "words" for column in columns
        )
    # Chinese is often typed with ASCII commas and no spaces, and each clause is then like the next.
    return all(c.kind == "words" and not c.repeats for c in columns) and not any(
        " " in cell or cell.isascii() for cells in rows for cell in cells
    )
