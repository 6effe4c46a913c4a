"""An evaluation for the page. Rows cross as indexes, since the page already has their texts."""

from collections.abc import Sequence
from typing import TypedDict

from plainbayes.classify.evaluation.evaluation import Evaluation, Outcome
from plainbayes.classify.evaluation.metrics import Bin
from plainbayes.views.values import Named

_CELLS = 4_000  # of the confusion matrix, fullest first


class SummaryView(TypedDict):
    rows: int
    accuracy: float
    interval: tuple[float, float]
    macroF1: float
    coverage: float
    answeredAccuracy: float
    brier: float
    ece: float


class ClassReportView(TypedDict):
    label: str
    support: int
    precision: float
    recall: float
    f1: float


class CellView(TypedDict):
    label: str
    predicted: str
    count: int
    rows: list[int]


class MistakeView(TypedDict):
    row: int
    predicted: str
    confidence: float


class ConflictView(TypedDict):
    row: int
    starts: bool  # a new group of equal texts


class EvaluationView(SummaryView):
    notEvaluated: list[str]
    unknownLabels: list[str]
    classes: list[ClassReportView]  # weakest first
    cells: list[CellView]
    moreCells: int
    reliability: list[Named[Bin]]
    mistakes: list[MistakeView]
    suspects: list[MistakeView]
    conflicts: list[ConflictView]  # only from cross-validation


def summary_view(evaluation: Evaluation) -> SummaryView:
    return {
        "rows": len(evaluation.outcomes),
        "accuracy": evaluation.accuracy,
        "interval": evaluation.interval,
        "macroF1": evaluation.macro_f1,
        "coverage": evaluation.coverage,
        "answeredAccuracy": evaluation.answered_accuracy,
        "brier": evaluation.brier,
        "ece": evaluation.ece,
    }


def evaluation_view(evaluation: Evaluation, rows: Sequence[int]) -> EvaluationView:
    """`rows` gives the page's index for each of the evaluation's."""

    def listed(outcomes: list[Outcome]) -> list[MistakeView]:
        return [
            {"row": rows[each.row], "predicted": str(each.predicted), "confidence": each.confidence}
            for each in outcomes
        ]

    cells = list(evaluation.confusion.items())
    return {
        **summary_view(evaluation),
        "notEvaluated": list(map(str, evaluation.not_evaluated)),
        "unknownLabels": list(map(str, evaluation.unknown_labels)),
        "classes": [
            {
                "label": str(each.label),
                "support": each.support,
                "precision": each.precision,
                "recall": each.recall,
                "f1": each.f1,
            }
            for each in sorted(evaluation.classes, key=lambda each: each.f1)
        ],
        "cells": [
            {
                "label": str(label),
                "predicted": str(predicted),
                "count": len(own),
                "rows": [rows[r] for r in own],
            }
            for at, ((label, predicted), own) in enumerate(cells)
            if at < _CELLS or label == predicted
        ],
        "moreCells": sum(label != predicted for (label, predicted), _ in cells[_CELLS:]),
        "reliability": list(map(Named, evaluation.reliability)),
        "mistakes": listed(evaluation.mistakes),
        "conflicts": [],
        "suspects": listed(evaluation.likely_wrong_labels),
    }
