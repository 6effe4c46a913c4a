"""The router's working for the page: repairs, each word's pull, and the decision to answer."""

from bisect import bisect_left
from typing import TypedDict

from plainbayes.classify.evaluation.metrics import Tradeoff
from plainbayes.classify.examples import Label
from plainbayes.classify.result import TellingWord
from plainbayes.classify.router.explanation import (
    Pull,
    Resemblance,
    RouterWorking,
)
from plainbayes.views.answer import (
    AnswerView,
    ClassOutcomeView,
    PullView,
    answer_view,
    class_outcomes,
)
from plainbayes.views.rows import LabelledView, ModelView, Rows
from plainbayes.views.values import Named

_WORDS = 12
_PARTS = 6  # of a word's features
_POINTS = 50  # on a curve


class FeatureView(TypedDict):
    kind: str
    text: str
    counts: tuple[int, int]
    counted: float
    corrected: float


class LikeView(LabelledView):
    """A word, the class that its meaning favours, and the words there that it resembles."""

    word: str
    words: list[Named[Resemblance]]


class RouterPullView(PullView):
    counted: float
    corrected: float
    examples: tuple[int, int]
    features: list[FeatureView]
    moreFeatures: int
    like: LikeView | None


class RouterPullsView(TypedDict):
    lead: float
    parts: list[RouterPullView]


class CurveView(TypedDict):
    points: list[Named[Tradeoff]]
    current: Named[Tradeoff] | None


class TellingView(LabelledView):
    words: list[Named[TellingWord]]


class RoutingView(AnswerView):
    classes: list[ClassOutcomeView]
    pulls: RouterPullsView
    moreWords: int
    strength: float
    threshold: float
    knownShare: float
    meaning: bool  # whether it has word vectors
    tradeoff: CurveView | None
    telling: TellingView


def routing_view(
    working: RouterWorking,
    rows: Rows,
    model: ModelView,
    tradeoff: list[Tradeoff],
    telling: tuple[Label, list[TellingWord]],
) -> RoutingView:
    view = answer_view(working, rows, model)
    for place, _, word in working.repairs:
        if place < len(view["tokens"]):
            view["tokens"][place]["repair"] = word
    pulls, rate = working.pulls(), working.rate
    strongest = sorted(pulls, key=lambda pull: (pull.word is not None, -abs(pull.total)))
    rest = strongest[_WORDS + 1 :]
    left_out = {pull.word for pull in rest}
    likes: dict[str | None, LikeView] = {
        pulled: {**rows.labelled(label), "word": word, "words": list(map(Named, words))}
        for pulled, (word, label, words) in working.likenesses(pulls).items()
    }
    parts = [_pull_view(p, rate, likes.get(p.word)) for p in pulls if p.word not in left_out]
    if rest:
        together = Pull(None, sum(p.counted for p in rest), sum(p.corrected for p in rest), [])
        parts.append(_pull_view(together, rate) | {"kind": "moreWords"})
    return {
        **view,
        "classes": class_outcomes(working, rows),
        "pulls": {"lead": sum(pull.total for pull in pulls) * rate, "parts": parts},
        "moreWords": len(rest),
        "strength": working.strength,
        "threshold": working.threshold,
        "knownShare": working.known_share,
        "meaning": working.uses_meaning,
        "tradeoff": _curve_view(tradeoff, working.threshold) if tradeoff else None,
        "telling": {**rows.labelled(telling[0]), "words": list(map(Named, telling[1]))},
    }


def _pull_view(pull: Pull, rate: float, like: LikeView | None = None) -> RouterPullView:
    features = sorted(pull.parts, key=lambda part: -abs(part.counted + part.corrected))
    return {
        "kind": "prior" if pull.word is None else "word",
        "word": pull.word,
        "pull": pull.total * rate,
        "counted": pull.counted * rate,
        "corrected": pull.corrected * rate,
        "examples": next((part.counts for part in pull.parts if part.kind == "word"), (0, 0)),
        "features": [
            {
                "kind": part.kind,
                "text": part.text,
                "counts": part.counts,
                "counted": part.counted * rate,
                "corrected": part.corrected * rate,
            }
            for part in features[:_PARTS]
        ],
        "moreFeatures": max(len(features) - _PARTS, 0),
        "like": like,
    }


def _curve_view(points: list[Tradeoff], threshold: float) -> CurveView:
    """Coverage against accuracy, and the point on it that a threshold gives."""
    at = bisect_left(points, threshold, key=lambda point: point.threshold)
    return {
        "points": list(map(Named, points[:: len(points) // _POINTS + 1])),
        "current": Named(points[at]) if at < len(points) else None,
    }
