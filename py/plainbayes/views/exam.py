"""An exam for the page. Python draws the variants, the page words them, and Python packs them."""

from binascii import crc32
from typing import Any, Literal, Self, TypedDict

from plainbayes import limits
from plainbayes.arguments import checked_limit
from plainbayes.course.exam import canvas, moodle
from plainbayes.course.exam.items import Group, Item
from plainbayes.course.exam.variants import Key, key_for, variants
from plainbayes.course.exercises import Question, Sheet
from plainbayes.errors import InputError
from plainbayes.progress import Progress
from plainbayes.views.exercise import SheetView, sheet_for, sheet_view
from plainbayes.views.values import snake_case

Platform = Literal["moodle", "canvas"]

_FORMATS = {"moodle": moodle, "canvas": canvas}
_FROM_EACH_SEED = 5  # a seed's later questions are its worst


class ExamKeyView(TypedDict):
    digits: int | None
    scale: int
    slips: list[tuple[str, float]]


class ExamGroupView(TypedDict):
    sheet: SheetView  # its questions are the variants
    keys: list[ExamKeyView]


class WordedItem(TypedDict):
    name: str
    text: str
    solution: str
    feedback: list[str]  # for each slip of the key


class WordedGroup(TypedDict):
    name: str
    items: list[WordedItem]


class Exam:
    def __init__(self, sheet: Sheet, groups: list[list[Question]], platform: Platform) -> None:
        self._sheet, self.groups, self._format = sheet, groups, _FORMATS[platform]
        self._keys = [[key_for(each, self._format.PLACES) for each in own] for own in groups]

    @classmethod
    def draw(
        cls, setup: dict[str, Any], count: int, seed: int, platform: Platform, progress: Progress
    ) -> Self:
        """`count` variants of each question of the exercise that has that setup.

        The seed must be a secret, since an exercise with the same one would show the solutions.
        """
        values = {snake_case(name): value for name, value in setup.items()}
        sheet = sheet_for(**values)
        kinds = [question.kind for question in sheet.questions]
        if checked_limit(count) * len(kinds) > limits.EXAM_QUESTIONS:
            raise InputError("exam_too_large", limit=limits.EXAM_QUESTIONS)

        def questions_of(kind: str, seed: int) -> list[Question]:
            own: dict[str, Any] = {"kinds": [kind], "count": _FROM_EACH_SEED, "seed": seed}
            try:
                return sheet_for(**values | own).questions
            except InputError:  # few words may give a question with one seed and none with the next
                return []

        return cls(sheet, variants(kinds, count, seed, questions_of, progress), platform)

    def questions(self) -> list[ExamGroupView]:
        return [
            {"sheet": sheet_view(self._sheet._replace(questions=own)), "keys": [*map(_key, keys)]}
            for own, keys in zip(self.groups, self._keys, strict=True)
        ]

    def file(self, title: str, groups: list[WordedGroup]) -> bytes:
        worded = []
        for group, keys in zip(groups, self._keys, strict=True):
            items = []
            for item, key in zip(group["items"], keys, strict=True):
                feedback = dict(zip(key.slips, item["feedback"], strict=True))
                items.append(Item(item["name"], item["text"], item["solution"], key, feedback))
            worded.append(Group(group["name"], items))
        identifier = f"{crc32(repr(self.groups).encode()):08x}"
        return bytes(self._format.exam_file(identifier, title, worded))


def _key(key: Key) -> ExamKeyView:
    slips = [(name, float(each.value)) for name, each in key.slips.items()]
    return {"digits": key.digits, "scale": key.scale, "slips": slips}
