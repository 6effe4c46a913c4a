"""Cross-validation and comparison for the page, in parts that several workers can share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, Self, TypedDict

from plainbayes.classify.evaluation.comparison import ALPHAS, alpha_curve
from plainbayes.classify.evaluation.duplicates import conflicts_among
from plainbayes.classify.evaluation.evaluation import Evaluation, Outcome
from plainbayes.classify.evaluation.folds import Folds
from plainbayes.classify.examples import Label, classes_of
from plainbayes.classify.naive_bayes import NaiveBayes
from plainbayes.classify.router.router import Router
from plainbayes.classify.router.vectors import vectors_for
from plainbayes.classify.settings import ROUTER, SETTINGS, TEXTBOOK, parsed_settings
from plainbayes.collector import collector_paused
from plainbayes.files.labels import labels_like
from plainbayes.progress import Progress
from plainbayes.text.tokenizers import TOKEN_VERSION
from plainbayes.views.evaluation import EvaluationView, SummaryView, evaluation_view, summary_view
from plainbayes.views.rows import Rows
from plainbayes.views.values import Quantity, quantity

_FOLDS = 5


class TestRows(TypedDict):
    texts: list[str]
    labels: list[str]


class AlphaCurveView(TypedDict):
    variant: str
    alpha: Quantity  # the one that the user has set
    points: list[tuple[float, float]]  # alpha, and the accuracy at it


class Testing(NamedTuple):
    """The editor's rows in folds, or beside a test file, with the user's settings.

    The page can ask for a variant's folds a `share` at a time, from several workers. It then hands
    back all the `shares` of outcomes, to be summed up.
    """

    rows: Rows
    folds: Folds
    settings: dict[str, str]  # as typed
    tokens: int
    threshold: float | None

    @classmethod
    def of(
        cls,
        texts: list[str],
        labels: list[str],
        test: TestRows | None = None,
        threshold: float | None = None,
        tokens: int = TOKEN_VERSION,
        **settings: str,
    ) -> Self:
        rows = Rows.typed(texts, labels)
        with rows.numbering_errors():
            tested = held_out(test, classes_of(rows.labels)) if test else None
            folds = Folds(rows.texts, rows.labels, _FOLDS, tested)
        return cls(rows, folds, settings, tokens, threshold)

    def share(self, variant: str, number: int, of: int, progress: Progress) -> list[Outcome]:
        """The outcomes in one of so many shares of the folds."""
        if variant == ROUTER and self.tokens > 1:  # ask for missing vectors before any work is done
            vectors_for(text.split("\0") for text in self.folds.copies)
        return self.folds.outcomes(self._fit(variant), progress, slice(number, None, of))

    def summary(
        self, variant: str, progress: Progress, shares: Sequence[list[Outcome]] = ()
    ) -> SummaryView:
        return summary_view(self._joined(shares or [self.share(variant, 0, 1, progress)]))

    @collector_paused()
    def report(self, shares: Sequence[list[Outcome]]) -> EvaluationView:
        numbers = self.rows.numbers
        view = evaluation_view(self._joined(shares), numbers)
        for rows, _ in conflicts_among(self.folds.copies, self.rows.labels):
            view["conflicts"] += ({"row": numbers[at], "starts": at == rows[0]} for at in rows)
        return view

    def curve(self, progress: Progress) -> AlphaCurveView:
        """Of the user's variant, if it is a textbook one."""
        variant = own if (own := self.settings["variant"]) in TEXTBOOK else TEXTBOOK[0]
        alpha = SETTINGS["alpha"].parsed(self.settings["alpha"])
        curve = alpha_curve(self.folds, self._fit(variant), ALPHAS, progress)
        points = [(float(each.alpha), each.accuracy) for each in curve]
        return {"variant": variant, "alpha": quantity(alpha), "points": points}

    def _joined(self, shares: Sequence[list[Outcome]]) -> Evaluation:
        return Evaluation((Outcome(*each) for own in shares for each in own), self.folds.classes)

    def _fit(self, variant: str) -> Callable[..., Any]:
        fit = fit_of(self.settings | {"variant": variant}, self.tokens)
        return lambda *fold, **options: at_threshold(fit(*fold, **options), self.threshold)


def held_out(test: TestRows, classes: Sequence[Label]) -> tuple[list[str], Sequence[Label]]:
    return test["texts"], labels_like(test["labels"], classes)


def fit_of(typed: dict[str, str], tokens: int) -> Callable[..., NaiveBayes | Router]:
    """The `fit` with these settings. Here the variant may also be "router"."""
    kind = Router if typed["variant"] == ROUTER else NaiveBayes
    return partial(kind.fit, **parsed_settings(typed["variant"], typed), token_version=tokens)


def at_threshold(model: NaiveBayes | Router, threshold: float | None) -> NaiveBayes | Router:
    """The threshold is the one that the user has set for a router, if any."""
    if isinstance(model, Router) and threshold is not None:
        return model.with_threshold(threshold)
    return model
