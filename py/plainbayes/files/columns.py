"""Which columns hold the text and the label.

A name is believed only if the column's contents agree with it. Without a name to believe, the
label is the column of few values that recur, and the text is the column that says most. If that
leaves more than one column, nothing is guessed.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from plainbayes.errors import InputError, describe
from plainbayes.files import names
from plainbayes.files.profiles import Profile
from plainbayes.files.reading import Column, UndecidedError

_FEW = 10  # cells, too few to show that labels recur
_LISTED = 20  # columns, in a message
_NO_TEXT = "address", "structure"  # kinds
_NOT_OF_TEXT = "detail", "label", "group"  # roles
_PLAINLY_TEXT = ("text", "متن", "文本")


class Field(NamedTuple):
    """A column, with what its name suggests and what it holds."""

    at: int
    name: str
    cells: Profile

    @property
    def role(self) -> names.Role | None:
        return names.role(self.name)

    @property
    def is_incidental(self) -> bool:
        """Whether its name says that it is neither the text nor the label."""
        return self.role in ("detail", "aside")

    def __str__(self) -> str:
        first = next(iter(self.cells.values), "")
        return describe(self.name) if self.name else f"{self.at} ({describe(first)})"


def position(column: Column, fields: list[Field]) -> int:
    """Where the column is that the user asked for."""
    for field in fields:
        if isinstance(column, str) and names.key(column) == names.key(field.name):
            return field.at
        if isinstance(column, int) and column == field.at:
            return field.at
    raise InputError("no_such_column", column=describe(column), columns=listed(fields))


def listed(fields: Sequence[Field]) -> str:
    """A name that two columns have is no way to choose one, so their positions are given."""
    shown = fields[:_LISTED]
    named = [each.name for each in shown if each.name]
    titles = (f"{f.at} ({f})" if named.count(f.name) > 1 else str(f) for f in shown)
    return ", ".join(titles) + ", …" * (len(fields) > _LISTED)


def label_column(fields: list[Field], text_is_chosen: bool) -> int | None:
    """The column of labels, or None if no column is like one."""
    possible = [each for each in fields if _could_hold_labels(each.cells)]
    unnamed = _like_labels(possible, fields, text_is_chosen)
    named = [each for each in possible if each.role == "label"]
    if any(each.cells.repeats for each in unnamed):  # so "Tag" may be a serial number
        named = [each for each in named if each.cells.size < _FEW or each.cells.novelty < 0.9]
    named = _preferring(named, lambda each: each.cells.size > 0)
    named = _preferring(named, lambda each: names.is_one_word(each.name))
    # A help desk's "Tags" are no likelier to be the classes than its "Group" is.
    # Nor is a model's answer, which `label_file` puts before its probability and runner-up.
    answers = {each.at - 2 for each in fields if each.name == "runner_up"}
    if named and (
        not named[0].cells.size or names.is_tags(named[0].name) or named[0].at in answers
    ):
        named += (each for each in unnamed if each.role == "group")
    candidates = named or unnamed
    if not candidates:
        return None
    rivals = [{"label": each.at} for each in candidates[:_LISTED]]
    if all(each.is_incidental for each in candidates) and len(fields) > 2:
        error = UndecidedError("no_label_column", columns=listed(candidates))
        raise error.between(*rivals, {"label": False})
    if len(candidates) > 1:
        error = UndecidedError("ambiguous_columns", option="label", columns=listed(candidates))
        raise error.between(*rivals)
    return candidates[0].at


def _could_hold_labels(cells: Profile) -> bool:
    sentences = cells.mean_length > 4 and cells.kind == "words" and not cells.repeats
    objects = cells.kind == "structure" and any("{" in value for value in cells.values)
    return cells.kind not in ("date", "address") and not sentences and not objects


def _like_labels(possible: list[Field], fields: list[Field], text_is_chosen: bool) -> list[Field]:
    """The columns that hold labels, to judge by their contents."""
    worded = [each for each in fields if each.cells.kind == "words"]
    if worded and not text_is_chosen:
        text = max(worded, key=_likeness_to_text)
        possible = [each for each in possible if each is not text]
    recurring = [each for each in possible if each.cells.repeats]
    found = [each for each in recurring if len(each.cells.values) > 1]
    if all(each.is_incidental for each in found):
        found += (each for each in possible if _may_recur_later(each, len(fields)))
    if all(each.is_incidental for each in found):  # then there may be just one class
        constant = (each for each in recurring if len(each.cells.values) == 1)
        found += (each for each in constant if len(fields) == 2 or each.role == "group")
    found = _preferring(found, lambda each: each.role not in ("detail", "aside", "remark"))
    return _preferring(found, lambda each: each.role not in ("text", "heading"))


def _likeness_to_text(field: Field) -> tuple[int, ...]:
    """The signs of a text, from the surest down."""
    cells, named = field.cells, field.role in ("text", "heading") and not _is_topic(field)
    agrees = named and (cells.is_prose or not cells.repeats)
    letters = sum(map(len, cells.values))
    return agrees, cells.is_prose, named, len(cells.values), letters


def _is_topic(field: Field) -> bool:
    """Whether a "Subject" is what a text is about, and not its subject line, which is often new."""
    cells = field.cells
    is_coded = cells.mean_length == 1 and 2 * sum("_" in v for v in cells.values) >= len(
        cells.values
    )
    return field.role == "heading" and (is_coded or (cells.repeats and cells.novelty <= 0.4))


def _may_recur_later(field: Field, columns: int) -> bool:
    """Whether a column of different values may be labels, of which too few were seen."""
    cells = field.cells
    if not cells.size or cells.repeats or (cells.size >= _FEW and cells.novelty >= 0.9):
        return False
    if cells.kind != "words":
        return columns == 2 and not field.role and (cells.size < 3 or cells.novelty < 1)
    may_be_label = field.role in (None, "group", "scale") or _is_topic(field)
    return may_be_label and (columns == 2 or not cells.is_prose)


def text_columns(fields: list[Field]) -> list[int]:
    """The column of the text, with that of its subject line if it has one."""
    possible = _like_texts(fields)
    headings = [each for each in possible if each.role == "heading"]
    named = [each for each in possible if each.role == "text"]
    others = [each for each in possible if each.role not in ("heading", "text")]
    prose = [each for each in others if each.cells.is_prose]
    unnamed = [each for each in prose if not each.is_incidental]

    if plain := [each for each in named if names.key(each.name) in _PLAINLY_TEXT]:
        candidates = plain
    elif named:
        candidates = _weightiest(named)
        if not (cells := candidates[0].cells).is_prose or cells.repeats:  # the name may mislead
            candidates += (each for each in unnamed if each.cells.weight > 2 * cells.weight)
    elif headings:
        candidates, headings = (
            _weightiest([*headings, *(f for f in prose if f.role != "aside")]),
            [],
        )
    else:
        candidates = _weightiest(_preferring(prose, lambda each: each.role != "aside") or others)
        if any(f.role in _NOT_OF_TEXT and f.cells.mean_length <= 4 for f in candidates):
            phrases = (f for f in fields if f.cells.kind == "words" and f.cells.mean_length >= 2)
            candidates += [f for f in phrases if f not in candidates and f.role != "aside"]
        # A column that is called the text is not passed over for one that is no better.
        called = [each for each in fields if each.role == "text" and names.is_one_word(each.name)]
        if called and not unnamed:
            candidates = [each for each in called if each.cells.kind not in _NO_TEXT][:1] + prose
    return sorted([*(each.at for each in headings[:1]), _only_text(candidates, fields)])


def _like_texts(fields: list[Field]) -> list[Field]:
    """The columns of words, less those of a few short values and those that are mostly empty."""
    worded = [each for each in fields if each.cells.kind == "words"]
    if any(each.cells.is_prose and not each.cells.repeats for each in worded):
        worded = [each for each in worded if each.cells.is_prose or not each.cells.repeats]
    fullest = max((each.cells.size for each in worded), default=0)
    return [each for each in worded if each.role == "text" or 2 * each.cells.size >= fullest]


def _only_text(candidates: list[Field], fields: list[Field]) -> int:
    if not candidates:
        error = UndecidedError("no_text_column", columns=listed(fields))
        raise error.between(*({"text": [each.at]} for each in fields[:_LISTED] if each.cells.size))
    if len(candidates) > 1:
        candidates = sorted(candidates, key=lambda each: each.at)
        together = [each.at for each in candidates]
        error = UndecidedError("ambiguous_columns", option="text", columns=listed(candidates))
        raise error.between(*({"text": [at]} for at in together[:_LISTED]), {"text": together})
    return candidates[0].at


def _weightiest(fields: list[Field]) -> list[Field]:
    """The column that says most, and any that is as full and says nearly as much."""
    if not fields:
        return []
    # "Email" may be the text, but three words under "Customer" are a name.
    fields = _preferring(fields, lambda each: each.role != "detail" or each.cells.mean_length > 4)
    best = max((each.cells for each in fields), key=lambda cells: cells.weight)
    return [
        each
        for each in fields
        if 2 * each.cells.weight > best.weight
        or (each.cells.is_prose and not each.cells.repeats and each.cells.size >= 0.9 * best.size)
    ]


def _preferring(fields: list[Field], test: Callable[[Field], bool]) -> list[Field]:
    """Those that pass the test, or all if none does."""
    return list(filter(test, fields)) or fields
