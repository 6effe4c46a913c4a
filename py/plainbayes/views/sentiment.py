"""A classifier of reviews for the page: one review's working, and the measures on a test set."""

from fractions import Fraction
from math import prod
from typing import TypedDict

from plainbayes.classify import plain
from plainbayes.course import sentiment
from plainbayes.course.sentiment import Confusion, Ratio
from plainbayes.errors import InputError
from plainbayes.views.values import Named
from plainbayes.views.written import written_forms

_LABELS = "positive", "negative"
_LONGEST = 20_000  # characters, of all the reviews together


class ReviewView(TypedDict):
    features: list[str]
    label: int  # 0 is positive, here and in every pair


class ReviewFeatureView(TypedDict):
    feature: str
    counts: list[int] | None  # None if it is unknown
    likelihoods: list[Ratio]


class JudgedView(TypedDict):
    text: str
    features: list[ReviewFeatureView]
    probability: float  # of "positive"


class TestedReviewView(TypedDict):
    review: JudgedView
    label: int
    outcome: str


class MeasureView(TypedDict):
    name: str
    value: float | None


class SentimentView(TypedDict):
    training: list[ReviewView]
    priors: list[Ratio]
    totals: list[int]
    vocabulary: int
    review: JudgedView
    tests: list[TestedReviewView]
    matrix: Named[Confusion]
    measures: list[MeasureView]


def sentiment_view(
    training: list[str], tests: list[str], review: str, binary: bool, negation: bool, percent: int
) -> SentimentView:
    """The positive reviews and the negative ones are each a text, with a review on each line.

    A review is called positive if that class has a probability of at least `percent`.
    """
    if sum(map(len, [*training, *tests, review])) > _LONGEST:
        raise InputError("text_too_long", limit=_LONGEST)
    written = written_forms([*training, *tests, review], sentiment.TOKENIZER)

    def features(text: str) -> list[str]:
        found = sentiment.features(text, negation=negation)
        return list(dict.fromkeys(found)) if binary else found

    def shown(feature: str) -> str:
        word = feature.removeprefix(sentiment.NOT)
        return feature.removesuffix(word) + written.get(word, word)

    examples = [(features(text), _LABELS[label]) for text, label in _labelled(training)]
    if len({label for words, label in examples if words}) < len(_LABELS):
        raise InputError("no_reviews")
    counts, known = [plain.count(examples, label) for label in _LABELS], plain.vocabulary(examples)
    totals = [each.total() for each in counts]
    priors = [Ratio(sum(own == label for _, own in examples), len(examples)) for label in _LABELS]

    def feature_view(word: str) -> ReviewFeatureView:
        own = [each[word] for each in counts] if word in known else []
        add_one = [Ratio(count + 1, totals[label] + len(known)) for label, count in enumerate(own)]
        return {"feature": shown(word), "counts": own or None, "likelihoods": add_one}

    def judged(text: str) -> tuple[JudgedView, Fraction]:
        """The probability is made from the very fractions that are shown."""
        rows = list(map(feature_view, features(text)))
        factors = zip(priors, *(row["likelihoods"] for row in rows if row["counts"]), strict=True)
        positive, negative = (prod(Fraction(*each) for each in own) for own in factors)
        probability = Fraction(positive, positive + negative)
        return {"text": text, "features": rows, "probability": float(probability)}, probability

    tested: list[TestedReviewView] = []
    for text, label in _labelled(tests):
        view, probability = judged(text)
        outcome = sentiment.outcome(label == 0, 100 * probability >= percent)
        tested.append({"review": view, "label": label, "outcome": outcome})
    matrix = sentiment.confusion(each["outcome"] for each in tested)
    measures = {name: getattr(matrix, name) for name in ("accuracy", "precision", "recall", "f1")}
    return {
        "training": [
            {"features": list(map(shown, words)), "label": _LABELS.index(label)}
            for words, label in examples
        ],
        "priors": priors,
        "totals": totals,
        "vocabulary": len(known),
        "review": judged(review)[0],
        "tests": tested,
        "matrix": Named(matrix),
        "measures": [
            {"name": name, "value": top / bottom if bottom else None}
            for name, (top, bottom) in measures.items()
        ],
    }


def _labelled(texts: list[str]) -> list[tuple[str, int]]:
    lines = [(line.strip(), at) for at, text in enumerate(texts) for line in text.splitlines()]
    return [(line, label) for line, label in lines if line]
