"""From a log score for each class to probabilities, best first."""

from collections.abc import Iterator, Sequence
from math import exp, inf, isfinite
from typing import NamedTuple, overload

from plainbayes.classify.examples import Label


class Score(NamedTuple):
    """One class in a ranking. `log_joint` is the natural logarithm that was normalised."""

    label: Label
    probability: float
    log_joint: float


def softmax(logs: Sequence[float]) -> list[float]:
    """Probabilities from log scores. They are all 0 if the scores cannot be compared."""
    powers, total = _powers(logs)
    return [power / total for power in powers]


def _powers(logs: Sequence[float]) -> tuple[list[float], float]:
    """Each score divided by the largest, which avoids underflow; and what they add up to."""
    top = max(logs)
    if not isfinite(top):  # alpha is 0, and either every product is 0 or some are 1/0
        alone = top == inf and logs.count(top) == 1
        return [float(alone and log == top) for log in logs], 1.0
    powers = [exp(log - top) for log in logs]
    return powers, sum(powers)


class Ranking(Sequence[Score]):
    """Every class, best first. Of equal ones, the earlier label comes first.

    It reads as a list does, but makes only the scores that are read: usually the first or second.
    """

    def __init__(self, labels: Sequence[Label], logs: Sequence[float]) -> None:
        self._labels, self._logs, self._order = labels, logs, list[int]()
        self._powers, self._total = _powers(logs)

    @overload
    def __getitem__(self, place: int) -> Score: ...
    @overload
    def __getitem__(self, place: slice) -> list[Score]: ...
    def __getitem__(self, place: int | slice) -> Score | list[Score]:
        logs = self._logs
        if place == 0:
            return self._score(logs.index(max(logs)))
        self._order = self._order or sorted(range(len(logs)), key=logs.__getitem__, reverse=True)
        classes = self._order[place]
        return self._score(classes) if isinstance(classes, int) else list(map(self._score, classes))

    def _score(self, c: int) -> Score:
        return Score(self._labels[c], self._powers[c] / self._total, self._logs[c])

    def __len__(self) -> int:
        return len(self._logs)

    def __iter__(self) -> Iterator[Score]:
        return iter(self[:])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ranking | list) and self[:] == other[:]

    def __repr__(self) -> str:
        return repr(self[:])
