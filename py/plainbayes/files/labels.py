"""Labels as people write them: in several forms for one class, and several to a cell."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from plainbayes.classify.examples import Label
from plainbayes.text.normalise import term

PREFIX = "__label__"  # fastText's
# A list, as JSON or Python writes it.
_LIST = re.compile(r"""\[\s*+(?:["'].*["']|[\d\s,]*+)\s*\]""", re.DOTALL)
_ITEM = re.compile(r""""((?:[^"\\]|\\.)*+)"|'([^']*+)'|(\d+)""")
_SURE_MARKS = re.compile(r"[;；؛|\n]")
_MARKS = re.compile(r"[;；؛|\n,，،、/&]")
_JOINER = re.compile(r"(?<=[^\W\d_]{2})[-_](?=[^\W\d_]{2})")  # between two words
_ERROR_VALUES = "#N/A #REF! #VALUE! #NAME? #DIV/0! #NUM! #NULL! #SPILL! #CALC! #ERROR! #NV #N/D"
ERROR_VALUES = frozenset([*_ERROR_VALUES.split(), "#WERT!", "#BEZUG!"])
_PLACEHOLDER = re.compile(r"null|nan|tbd|\\n|[-–—]+|[?؟？]+", re.IGNORECASE)


def unified_labels(labels: list[str] | Counter[str]) -> dict[str, str]:
    """Each label's class. Forms that differ only by case, spacing or a full stop are one."""
    forms: dict[str, str] = {}
    commonest_first = [written for written, _ in Counter(labels).most_common()]
    return {w: forms.setdefault(label_key(w), " ".join(w.split())) for w in commonest_first}


def labels_like(labels: list[str], classes: Sequence[Label]) -> list[Label]:
    """A file's labels as a model writes them. One that the model lacks stays as it is."""
    own: dict[str, Label] = {label_key(str(each)): each for each in classes}
    forms = {
        written: written if written in classes else own.get(label_key(written), written)
        for written in set(labels)
    }
    return [forms[written] for written in labels]


def label_key(label: str) -> str:
    return term(_JOINER.sub(" ", " ".join(label.split()))).rstrip(".。")


def missing_labels(cells: Iterable[str], *, placeholders: bool) -> set[str]:
    """The cells that hold no label. So do "-" and "NULL", if the classes all have words as names.

    "N/A" is left as a class, since people do choose it as an answer.
    """
    distinct = set(cells)
    blank = {cell for cell in distinct if not cell.strip() or cell in ERROR_VALUES}
    dummies = {cell for cell in distinct if placeholders and _PLACEHOLDER.fullmatch(cell.strip())}
    classes = set(map(label_key, distinct - blank - dummies))
    are_words = len(classes) > 1 and all(any(map(str.isalnum, each)) for each in classes)
    return blank | dummies if are_words else blank


def as_cell(labels: list[str]) -> str:
    """A row's labels, as `labels_in` reads them."""
    return json.dumps(labels, ensure_ascii=False) if labels[1:] else "".join(labels)


def labels_in(cells: Iterable[str]) -> dict[str, list[str]]:
    """The labels in each cell that is not simply one label.

    "billing;login" is two if either is a label by itself. A comma or a slash is also found inside
    names, so there every part must be one. "flight+airfare" is how data sets name a joint class.
    """
    distinct = set(cells)
    alone = set(map(label_key, distinct))
    found = {}
    for cell in distinct:
        sure, possible = _parts(_SURE_MARKS, cell), _parts(_MARKS, cell)
        if _LIST.fullmatch(cell.strip()):
            found[cell] = ["".join(item) for item in _ITEM.findall(cell)]
        elif cell.lstrip().startswith(PREFIX):
            found[cell] = [part.strip(" ,;") for part in cell.split(PREFIX)[1:]]
        elif sure[1:] and not alone.isdisjoint(map(label_key, sure)):
            found[cell] = sure
        elif possible[1:] and alone.issuperset(map(label_key, possible)):
            found[cell] = possible
    return found


def _parts(marks: re.Pattern[str], cell: str) -> list[str]:
    return [part.strip() for part in marks.split(cell) if part.strip()]
