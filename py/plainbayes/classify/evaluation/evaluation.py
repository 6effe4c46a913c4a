"""What a model made of each labelled row, and the figures that follow from that.

A row is judged by its best class, whether or not the model would have answered. Abstaining is
reported apart, as coverage, so that a model cannot look better by refusing more.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from math import fsum, hypot
from operator import attrgetter, mul
from typing import NamedTuple

from plainbayes.classify.evaluation import metrics
from plainbayes.classify.evaluation.metrics import Bin, ClassReport, Tradeoff
from plainbayes.classify.evaluation.odds import odds_of
from plainbayes.classify.examples import Label, Text
from plainbayes.classify.result import Result, Scorer
from plainbayes.errors import InputError
from plainbayes.progress import Progress
from plainbayes.tabular import Record, Tabular, drawn

_IMPLAUSIBLE = 0.1  # a label with less probability than this may be a slip


class Outcome(NamedTuple):
    """One row, by its index, with its `label` and the model's best class."""

    row: int
    label: Label
    predicted: Label
    answered: bool
    confidence: float  # the probability of `predicted`
    label_probability: float
    squared_error: float  # between the probabilities and the truth, over all classes
    strength: float  # the router's; for other models, the confidence
    right: bool


def outcomes_of(
    scorer: Scorer,
    classify: Callable[[Text], Result],
    texts: Sequence[Text],
    labels: Sequence[Label],
    progress: Progress,
) -> Iterator[Outcome]:
    """A label that the model does not have gets the probability 0."""
    classes, number = scorer.labels, {label: c for c, label in enumerate(scorer.labels)}
    if any(isinstance(label, str) != isinstance(classes[0], str) for label in set(labels)):
        raise InputError("mixed_labels")
    for row, odds in enumerate(odds_of(scorer, texts, progress)):
        if odds:
            (shares, best, _), total, answered = odds, sum(odds.each), True
            strength, squares = shares[best] / total, (hypot(*shares) / total) ** 2
        else:
            result = classify(texts[row])
            shares, total, selected = result.probabilities, 1, result.selected_label
            best = shares.index(max(shares)) if selected is None else number[selected]
            answered, strength = selected is not None, result.strength
            squares = fsum(map(mul, shares, shares))
        label, predicted, confidence = labels[row], classes[best], shares[best] / total
        own = shares[number[label]] / total if label in number else 0.0
        error, right = max(squares - 2 * own + 1, 0.0), predicted == label
        yield Outcome(row, label, predicted, answered, confidence, own, error, strength, right)


class Evaluation(Tabular):
    """The figures are worked out when they are first read. Printing it gives the main ones."""

    def __init__(self, outcomes: Iterable[Outcome], model_labels: Iterable[Label]) -> None:
        self.outcomes = sorted(outcomes, key=attrgetter("row"))
        tested, known = {outcome.label for outcome in self.outcomes}, set(model_labels)
        self.not_evaluated = sorted(known - tested)  # the model's classes that no row tested
        self.unknown_labels = sorted(tested - known)  # which the model lacks: their rows are wrong

    @cached_property
    def correct(self) -> int:
        return sum(outcome.right for outcome in self.outcomes)

    @property
    def accuracy(self) -> float:
        return self.correct / len(self.outcomes)

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the accuracy."""
        return metrics.wilson_interval(self.correct, len(self.outcomes))

    @property
    def coverage(self) -> float:
        """The share of the rows on which the model does not abstain."""
        return sum(outcome.answered for outcome in self.outcomes) / len(self.outcomes)

    @property
    def answered_accuracy(self) -> float:
        """The accuracy on those rows."""
        answers = [outcome.right for outcome in self.outcomes if outcome.answered]
        return metrics.share(sum(answers), len(answers))

    @cached_property
    def classes(self) -> list[ClassReport]:
        """Each class that has a row or was predicted for one, in order of label."""
        support = Counter(outcome.label for outcome in self.outcomes)
        predicted = Counter(outcome.predicted for outcome in self.outcomes)
        correct = Counter(outcome.label for outcome in self.outcomes if outcome.right)
        labels = sorted(support | predicted)
        return [metrics.class_report(c, support[c], predicted[c], correct[c]) for c in labels]

    @property
    def macro_f1(self) -> float:
        """The mean F1 of `classes`, in which a small class counts as much as a large one."""
        return fsum(report.f1 for report in self.classes) / len(self.classes)

    @cached_property
    def confusion(self) -> dict[tuple[Label, Label], list[int]]:
        """(label, predicted) -> the indexes of its rows. Fullest cell first; none is empty."""
        cells = defaultdict(list)
        for outcome in self.outcomes:
            cells[outcome.label, outcome.predicted].append(outcome.row)
        return dict(sorted(cells.items(), key=lambda cell: (-len(cell[1]), cell[0])))

    @cached_property
    def reliability(self) -> list[Bin]:
        """Accuracy against confidence. For a calibrated model the two are alike in each bin."""
        return metrics.reliability((each.confidence, each.right) for each in self.outcomes)

    @property
    def ece(self) -> float:
        """The expected calibration error, over 15 bins."""
        return metrics.calibration_error(self.reliability)

    @property
    def brier(self) -> float:
        """The mean squared error of the probabilities, summed over classes: from 0 to 2."""
        return fsum(outcome.squared_error for outcome in self.outcomes) / len(self.outcomes)

    def tradeoff(self) -> list[Tradeoff]:
        """Coverage against accuracy on these rows, as the threshold rises."""
        return metrics.tradeoff((outcome.strength, outcome.right) for outcome in self.outcomes)

    @cached_property
    def mistakes(self) -> list[Outcome]:
        """The rows that the model gets wrong, most confident first."""
        wrong = [outcome for outcome in self.outcomes if not outcome.right]
        return sorted(wrong, key=lambda outcome: (-outcome.confidence, outcome.label_probability))

    @cached_property
    def likely_wrong_labels(self) -> list[Outcome]:
        """The mistakes that look like the data's and not the model's, least plausible label first.

        The model finds the label implausible, and is at least as sure of another class as it is,
        on average, of that class's own rows.
        """
        own = defaultdict(list)
        for outcome in self.outcomes:
            own[outcome.label].append(outcome.label_probability)
        usual = {label: fsum(each) / len(each) for label, each in own.items()}
        suspects = [
            outcome
            for outcome in self.mistakes
            if outcome.answered
            and outcome.label_probability < _IMPLAUSIBLE
            and outcome.confidence >= usual.get(outcome.predicted, 1)
            and outcome.label not in self.unknown_labels
        ]
        return sorted(suspects, key=lambda outcome: outcome.label_probability)

    def records(self) -> Sequence[Record]:
        """The outcomes."""
        return [outcome._asdict() for outcome in self.outcomes]

    def _repr_html_(self) -> str:
        cells = [(pair, rows) for pair, rows in self.confusion.items() if pair[0] != pair[1]]
        confused = [{"label": a, "predicted": b, "rows": len(rows)} for (a, b), rows in cells[:10]]
        return drawn(str(self), [report._asdict() for report in self.classes], confused)

    def __repr__(self) -> str:
        return f"<Evaluation: {self}>"

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"{self.accuracy:.1%} of {len(self.outcomes):,} right ({low:.1%} to {high:.1%}), "
            f"{self.coverage:.1%} answered, macro F1 {self.macro_f1:.3f}, ECE {self.ece:.3f}"
        )
