"""What a person's marks have taught a router, how good it is, and what to ask them next."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice, takewhile
from typing import Literal, NamedTuple, TypeAlias

from plainbayes.classify.evaluation.evaluation import Evaluation
from plainbayes.classify.evaluation.folds import cross_validate
from plainbayes.classify.examples import Label, Text
from plainbayes.classify.inbox.estimate import Check, Estimate, estimate_from
from plainbayes.classify.inbox.inbox import OPENING, Inbox, Mark
from plainbayes.classify.ranking import Score
from plainbayes.classify.router.router import Router
from plainbayes.errors import InputError, describe
from plainbayes.progress import Progress, tracked

FEWEST_CHECKS = 10  # fewer give an interval that says nothing
_EARLY_CHECKS = 50  # until then every third question is a check, and afterwards every fifth
_CURVE_POINTS = 4
# A label must take effect within seconds, so each round reads a sample, of so many characters.
_UNLABELLED, _CANDIDATES = 400_000, 40_000
_MANY = 400  # labels. With more, the router that chooses questions does without unlabelled rows

Labelled: TypeAlias = tuple[tuple[int, str | None], ...]  # rows, each with its label


class Question(NamedTuple):
    """A row to ask about. A check has no guess and no ranking, so that none can be shown."""

    row: int
    is_check: bool
    guess: Label | None = None
    ranking: Sequence[Score] = ()


class Answer(NamedTuple):
    """A row's label, and whose it is. A copy has the text of a row that the person labelled."""

    label: Label | None
    by: Literal["person", "copy", "model"]
    probability: float | None = None


class Learning:
    """The state of the work after some marks, which are given in the order that they were made.

    `classes` maps a class to its description, which may be empty; a class that has a row need not
    be in it. Unless the checks are held out, the router learns them too, and there is no estimate.
    """

    def __init__(
        self,
        inbox: Inbox,
        marks: Mapping[int, Mark],
        classes: Mapping[str, str] | None = None,
        *,
        hold_out: bool = True,
        earlier: "Learning | None" = None,
    ) -> None:
        """The routers of an `earlier` state of the same inbox are used again where they can be."""
        for row in marks:
            if type(row) is not int or not 0 <= row < len(inbox.texts):
                raise InputError("no_such_row", found=describe(row))
        self.inbox, self.marks = inbox, dict(marks)
        used = {mark.label: "" for mark in marks.values() if mark.label is not None}
        self.classes = used | dict(classes or {})
        # The checks stop at the first reserved row that is not yet judged, so none is passed over.
        self.checks = list(takewhile(self._is_judged, inbox.reserved)) if hold_out else []
        held_out = set(self.checks)
        self.learnt: Labelled = tuple(
            (row, label)
            for row, (label, how) in marks.items()
            if how != "skipped" and row not in held_out
        )
        self._routers: dict[Labelled, Router] = {}
        if earlier and (earlier.inbox, earlier.classes) == (inbox, self.classes):
            wanted = [self.learnt[:size] for size in self._curve_sizes]
            self._routers = {
                each: earlier._routers[each] for each in wanted if each in earlier._routers
            }

    def _is_judged(self, row: int) -> bool:
        return row in self.marks and self.marks[row].how not in ("asked", "bulk")

    @property
    def can_route(self) -> bool:
        """A router needs two classes."""
        return len(self.classes) > 1

    def router(self, progress: Progress = None) -> Router:
        """The router that has learnt all the labels but those of the checks."""
        return self._router_after(self.learnt, progress)

    def _router_after(self, labelled: Labelled, progress: Progress = None) -> Router:
        if labelled not in self._routers:
            inbox, known = self.inbox, dict(labelled)
            others = inbox.take((row for row in inbox.free if row not in known), _UNLABELLED)
            self._routers[labelled] = self._fit_rows(labelled, others, progress)
        return self._routers[labelled]

    @cached_property
    def _asking_router(self) -> Router:
        return self._fit_rows(self.learnt, (), None) if len(self.learnt) > _MANY else self.router()

    def _fit_rows(self, labelled: Labelled, others: Sequence[int], progress: Progress) -> Router:
        texts = self.inbox.texts
        return self._fit(
            [texts[row] for row, label in labelled if label is not None],
            [label for _, label in labelled if label is not None],
            progress,
            unlabelled=[texts[row][:OPENING] for row in others],
            out_of_scope=[texts[row] for row, label in labelled if label is None],
        )

    def _fit(
        self,
        texts: Sequence[Text],
        labels: Sequence[Label],
        progress: Progress,
        unlabelled: Sequence[str] = (),
        out_of_scope: Sequence[str] = (),
    ) -> Router:
        present = set(labels)
        descriptions = {
            name: description
            for name, description in self.classes.items()
            if description or name not in present
        }
        return Router.fit(
            texts,
            labels,
            unlabelled=unlabelled,
            out_of_scope=out_of_scope,
            descriptions=descriptions or None,
            progress=progress,
        )

    def questions(self, limit: int = 20, *, only_checks: bool = False) -> list[Question]:
        """The rows to ask about, in order: those that teach most, and now and then a check."""
        unjudged = [row for row in self.inbox.reserved if not self._is_judged(row)]
        checks = (Question(row, True) for row in unjudged)
        if only_checks:
            return list(islice(checks, limit))
        between = 2 if len(self.checks) < _EARLY_CHECKS else 4
        answers = [row for row, mark in self.marks.items() if mark.how not in ("bulk", "file")]
        reserved = set(self.inbox.reserved)
        since = len(list(takewhile(lambda row: row not in reserved, reversed(answers))))
        asked: list[Question] = []
        for question in self._instructive(limit):
            if since >= between and self.can_route:
                asked, since = [*asked, *islice(checks, 1)], 0
            asked, since = [*asked, question], since + 1
        return list(islice(chain(asked, checks), limit))

    def _instructive(self, limit: int) -> Iterator[Question]:
        """The router chooses among a sample of the rows, which is another after each mark."""
        texts, free, reserved = self.inbox.texts, self.inbox.free, set(self.inbox.reserved)
        done = {texts[row] for row in self.marks if row not in reserved}
        start = len(self.marks) * 389 % max(len(free), 1)
        rows = (row for row in free[start:] + free[:start] if texts[row] not in done)
        sample = list({texts[row]: row for row in self.inbox.take(rows, _CANDIDATES)}.values())
        if not (self.can_route and sample):
            yield from (Question(row, False) for row in sample[:limit])
            return
        router = self._asking_router
        for at in router.label_next([texts[row] for row in sample], limit):
            result = router.classify(texts[sample[at]])
            yield Question(sample[at], False, result.selected_label, result.ranking)

    @cached_property
    def estimate(self) -> Estimate | None:
        """None until there is a router, and there are checks enough."""
        if not self.can_route or len(self.checks) < FEWEST_CHECKS:
            return None
        return self._judge(self.router())

    def _judge(self, router: Router) -> Estimate:
        checks = []
        guesses = router.predict([self.inbox.texts[row] for row in self.checks])
        for row, guess in zip(self.checks, guesses, strict=True):
            label, how = self.marks[row]
            doubtful = how == "skipped" or (how == "revised" and guess == label)
            checks.append(Check(guess is not None, None if doubtful else guess == label))
        return estimate_from(checks)

    @property
    def _curve_sizes(self) -> list[int]:
        """10, 20, 40… and then all the labels. Few of these change from one mark to the next."""
        doublings = (10 << n for n in range(15))
        sizes = [size for size in doublings if size <= 0.8 * len(self.learnt)]
        return [*sizes[-_CURVE_POINTS:], len(self.learnt)]

    def curve(self) -> Iterator[tuple[int, Estimate]]:
        """The learning curve: the estimate after the first so many labels, on today's checks."""
        if self.estimate:
            for size in self._curve_sizes:
                yield size, self._judge(self._router_after(self.learnt[:size]))

    def prepare_curve(self) -> bool:
        """Fit one of the routers that `curve` needs. It says whether all of them were ready."""
        for size in self._curve_sizes if self.estimate else ():
            if self.learnt[:size] not in self._routers:
                self._router_after(self.learnt[:size])
                return False
        return True

    def answers(self, rows: Sequence[int] | None = None, progress: Progress = None) -> list[Answer]:
        """A label for these rows, or for all: the person's where there is one, or the router's."""
        texts = self.inbox.texts
        rows = range(len(texts)) if rows is None else rows
        own = {row: mark.label for row, mark in self.marks.items() if mark.how != "skipped"}
        known = {texts[row]: Answer(label, "copy") for row, label in own.items()}
        rest = dict.fromkeys(texts[row] for row in rows if texts[row] not in known)
        known |= dict.fromkeys(rest, Answer(None, "model"))
        if self.can_route:
            router = self.router()
            for text in tracked(list(rest), progress):
                result = router.classify(text)
                if result.selected_label is not None:
                    known[text] = Answer(result.selected_label, "model", max(result.probabilities))
        return [Answer(own[row], "person") if row in own else known[texts[row]] for row in rows]

    def cross_validate(self, progress: Progress = None) -> tuple[list[int], Evaluation]:
        """The rows that have a class, and what a router makes of each without having learnt it.

        It shows which classes are confused. Its accuracy is no estimate, as these rows were chosen.
        """
        labelled = {row: mark.label for row, mark in self.marks.items() if mark.label is not None}
        texts = [self.inbox.texts[row] for row in labelled]
        evaluation = cross_validate(self._fit, texts, list(labelled.values()), progress=progress)
        return list(labelled), evaluation
