"""What the page shows of any classifier's answer: the verdict, the tokens, and the normalising."""

from math import exp, fsum, isfinite
from typing import Literal, NotRequired, TypedDict

from plainbayes.classify.result import Result
from plainbayes.views.rows import LabelledView, ModelView, Rows
from plainbayes.views.values import Exact, Log, extended

RANKED = 5
_ALL_CLASSES = 4  # up to this many are all worked out; of more, only the leaders are
_LEADERS = 3
_TOKENS = 120


class RankedView(LabelledView):
    probability: float
    exact: Exact


class TokenView(TypedDict):
    text: str
    known: bool
    stopped: NotRequired[bool]
    repair: NotRequired[str]


class ClassOutcomeView(LabelledView):
    probability: float
    logJoint: Log
    belowTop: Log
    scaled: float


class PullView(TypedDict):
    kind: Literal["prior", "word", "moreWords", "absent"]
    word: str | None
    pull: float


class AnswerView(TypedDict):
    model: ModelView
    selected: str | None
    reason: str
    tied: list[str]
    calibrated: bool
    ranking: list[RankedView]
    tokens: list[TokenView]
    moreTokens: int
    moreClasses: int
    scaledTotal: float
    scaledOthers: float


def answer_view(result: Result, rows: Rows, model: ModelView) -> AnswerView:
    scaled, shown = _scaled(result), len(class_outcomes(result, rows))
    return {
        "model": model,
        "selected": None if result.selected_label is None else str(result.selected_label),
        "reason": result.reason,
        "tied": list(map(str, result.tied_labels[:RANKED])),
        "calibrated": result.calibrated,
        "ranking": [
            {**rows.labelled(label), "probability": probability, "exact": None}
            for label, probability, _ in result.ranking[:RANKED]
        ],
        "tokens": [{"text": word.text, "known": word.known} for word in result.tokens[:_TOKENS]],
        "moreTokens": max(len(result.tokens) - _TOKENS, 0),
        "moreClasses": len(scaled) - shown,
        "scaledTotal": fsum(scaled),
        "scaledOthers": fsum(scaled[shown:]),
    }


def class_outcomes(result: Result, rows: Rows) -> list[ClassOutcomeView]:
    """The leaders; or of a few classes all, in a fixed order so that their columns stay put."""
    ranking, top = result.ranking, result.ranking[0].log_joint
    few = len(ranking) <= _ALL_CLASSES
    outcomes: list[ClassOutcomeView] = [
        {
            **rows.labelled(label),
            "probability": probability,
            "logJoint": extended(log_joint),
            "belowTop": extended(lead(log_joint, top)),
            "scaled": scaled,
        }
        for (label, probability, log_joint), scaled in zip(
            ranking if few else ranking[:_LEADERS], _scaled(result), strict=False
        )
    ]
    return sorted(outcomes, key=lambda each: each["colour"]) if few else outcomes


def _scaled(result: Result) -> list[float]:
    """Each class's joint probability over the leader's."""
    top = result.ranking[0].log_joint
    return [exp(score.log_joint - top) if isfinite(top) else 0.0 for score in result.ranking]


def lead(log: float, other: float) -> float:
    return 0.0 if log == other else log - other  # two infinities are level, not NaN
