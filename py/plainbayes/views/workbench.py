"""The labelling workbench. The page holds the classes and the marks, and sends them each time.

It knows a class by a number, which outlasts a change of name.
"""

from typing import TypedDict

from plainbayes.classify.examples import Label
from plainbayes.classify.inbox import Group, Inbox, Learning, Mark, Share
from plainbayes.classify.inbox.grouping import usual_count
from plainbayes.classify.inbox.inbox import How
from plainbayes.classify.inbox.learning import FEWEST_CHECKS
from plainbayes.files.inboxes import InboxFile
from plainbayes.progress import Progress, part
from plainbayes.views.evaluation import EvaluationView, evaluation_view
from plainbayes.views.preview import ReadingOptions, reading_from
from plainbayes.views.values import Actions, Named

NONE = -1  # the number for no class
_QUESTIONS = 30  # enough that the quickest person does not run out before the next round
_GUESSED = 100_000  # characters at a time
_RANKED = 9  # a class for each digit's key


class InboxClassView(TypedDict):
    id: int
    name: str
    description: str


class LabellingView(TypedDict):
    classes: list[InboxClassView]
    marks: list[tuple[int, int, How]]  # a row and its class, in the order that they were made


class InboxView(LabellingView):
    texts: list[str]
    numbers: list[int]  # of the rows in the file
    keepsForm: bool
    groups: int  # how many to look for at first


class InboxQuestionView(TypedDict):
    row: int
    isCheck: bool
    guess: int | None  # None if it is a check, or there is no router yet
    ranking: list[int]


class InboxEstimateView(TypedDict):
    right: Named[Share]
    coverage: Named[Share]
    accuracy: Named[Share] | None
    doubtful: int
    isRough: bool


class RoundView(TypedDict):
    questions: list[InboxQuestionView]
    checks: list[InboxQuestionView]  # for someone who wants only those
    checked: int
    checksNeeded: int | None  # for a first estimate; None if the inbox is too small for one


class CurvePointView(TypedDict):
    labels: int
    right: Named[Share]


class GuessesView(TypedDict):
    labels: list[int]
    probabilities: list[float | None]


class Workbench:
    """A file's texts, and what was last learnt about them."""

    def __init__(self, file: InboxFile) -> None:
        self._file, self._inbox = file, Inbox(file.texts)
        self._last: Learning | None = None

    def _learning(self, labelling: LabellingView, hold_out: bool = True) -> Learning:
        names = {each["id"]: each["name"] for each in labelling["classes"]}
        marks = {row: Mark(names.get(number), how) for row, number, how in labelling["marks"]}
        classes = _descriptions(labelling)
        learning = Learning(self._inbox, marks, classes, hold_out=hold_out, earlier=self._last)
        self._last = learning if hold_out else self._last
        return learning

    def contents(self) -> InboxView:
        """A file does not say in what order it was labelled, so its marks come in a random one."""
        file, marks, classes = self._file, self._file.marks(), self._file.classes()
        numbers = {name: number for number, name in enumerate(sorted(classes))}
        ordered = ((row, marks[row]) for row in self._inbox.order if row in marks)
        return {
            "texts": file.texts,
            "numbers": file.numbers,
            "keepsForm": file.form is not None,
            "groups": usual_count(len(file.texts)),
            "classes": [
                {"id": n, "name": name, "description": classes[name]} for name, n in numbers.items()
            ],
            "marks": [(row, numbers.get(label or "", NONE), how) for row, (label, how) in ordered],
        }

    def groups(self, count: int, progress: Progress) -> list[Named[Group]]:
        return list(map(Named, self._inbox.groups(count, progress=progress)))

    def round(self, labelling: LabellingView) -> RoundView:
        learning, numbers = self._learning(labelling), _numbers(labelling)

        def questions(only_checks: bool) -> list[InboxQuestionView]:
            return [
                {
                    "row": row,
                    "isCheck": is_check,
                    "guess": numbers[guess] if ranking else None,
                    "ranking": [numbers[score.label] for score in ranking[:_RANKED]],
                }
                for row, is_check, guess, ranking in learning.questions(
                    _QUESTIONS, only_checks=only_checks
                )
            ]

        possible = len(self._inbox.reserved) >= FEWEST_CHECKS
        return {
            "questions": questions(False),
            "checks": questions(True),
            "checked": len(learning.checks),
            "checksNeeded": max(FEWEST_CHECKS - len(learning.checks), 0) if possible else None,
        }

    def estimate(self, labelling: LabellingView) -> InboxEstimateView | None:
        if (estimate := self._learning(labelling).estimate) is None:
            return None
        return {
            "right": Named(estimate.right),
            "coverage": Named(estimate.coverage),
            "accuracy": estimate.accuracy and Named(estimate.accuracy),
            "doubtful": estimate.doubtful,
            "isRough": estimate.is_rough,
        }

    def curve(self, labelling: LabellingView) -> list[CurvePointView] | None:
        """None means "ask again": the work is done in pieces, so that a new label need not wait."""
        learning = self._learning(labelling)
        if not learning.prepare_curve():
            return None
        return [{"labels": size, "right": Named(each.right)} for size, each in learning.curve()]

    def guesses(self, labelling: LabellingView, start: int) -> GuessesView:
        """For some of the rows from `start` on, so that a new label need not wait for the rest."""
        rows = self._inbox.take(range(start, len(self._inbox.texts)), _GUESSED)
        answers, numbers = self._learning(labelling).answers(rows), _numbers(labelling)
        return {
            "labels": [numbers[answer.label] for answer in answers],
            "probabilities": [each.probability and round(each.probability, 4) for each in answers],
        }

    def confusion(self, labelling: LabellingView, progress: Progress) -> EvaluationView:
        rows, evaluation = self._learning(labelling).cross_validate(progress)
        return evaluation_view(evaluation, rows)

    def table(
        self, labelling: LabellingView, hold_out: bool, format: str | None, progress: Progress
    ) -> bytes:
        learning = self._learning(labelling, hold_out)
        answers = learning.answers(progress=part(progress, 0, 0.7))
        return self._file.labelled(answers, learning.marks, _descriptions(labelling)).file(format)

    def model(self, labelling: LabellingView, hold_out: bool, progress: Progress) -> bytes:
        return self._learning(labelling, hold_out).router(progress).to_bytes()


def open_workbench(data: bytes, options: ReadingOptions) -> Workbench:
    return Workbench(InboxFile(data, reading_from(options)))


def _descriptions(labelling: LabellingView) -> dict[str, str]:
    return {each["name"]: each["description"] for each in labelling["classes"]}


def _numbers(labelling: LabellingView) -> dict[Label | None, int]:
    return {None: NONE, **{each["name"]: each["id"] for each in labelling["classes"]}}


FILLING: Actions = {"open": open_workbench}
ASKING: Actions = {
    "contents": Workbench.contents,
    "groups": Workbench.groups,
    "round": Workbench.round,
    "estimate": Workbench.estimate,
    "curve": Workbench.curve,
    "guesses": Workbench.guesses,
    "confusion": Workbench.confusion,
    "table": Workbench.table,
    "model": Workbench.model,
}
