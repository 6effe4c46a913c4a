"""One word's readings for the page, each as prior × likelihood × context = posterior."""

from collections.abc import Sequence
from math import exp, prod
from typing import Literal, TypedDict

from plainbayes.course import acress
from plainbayes.spell.channel import NamedFactor
from plainbayes.spell.channel.alignment import Step, align, changed
from plainbayes.spell.channel.rules import Evidence
from plainbayes.spell.decision import expected_cost, harm_of
from plainbayes.spell.results import ALONE, Posterior, Suggestion, Surroundings
from plainbayes.spell.speller import Speller
from plainbayes.views.values import Exact, Named, exact

_CANDIDATES = 5
ContextTerm = Literal["pair", "triple", "classes", "topic", "floor", "borrowed"]


class LikelihoodFactorView(TypedDict):
    name: str
    value: float
    step: Named[Step] | None
    probability: float | None
    evidence: list[Named[Evidence]]


class ContextFactorView(TypedDict):
    name: ContextTerm
    value: float
    words: list[str]  # the run of words that it is about
    base: float  # before it was raised to its power
    power: float


class CandidateView(TypedDict):
    word: str
    kept: bool
    probability: float
    exact: Exact
    count: int | None
    source: str  # where its share comes from
    parts: list[str]  # that it is made of
    share: float
    weighted: float  # the share, raised to the prior's power
    evidence: float  # the product of the factors for keeping the word; 1 for any other candidate
    likelihood: float | None
    contextFactors: list[ContextFactorView]
    context: float
    product: float
    steps: list[Named[Step]]
    factors: list[LikelihoodFactorView]


class DecisionView(TypedDict):
    word: str
    harm: float
    keep: float
    other: float
    cost: float
    best: float
    outcome: Literal["sure", "risky", "barred"]


class PowersView(TypedDict):
    prior: float
    rule: float


class CandidatesView(TypedDict):
    word: str
    status: str
    model: str
    neighbours: tuple[str | None, str | None]
    powers: PowersView
    corpus: int
    tierCount: int
    candidates: list[CandidateView]
    more: int  # the candidates that are not listed, and then their sums
    moreProduct: float
    moreProbability: float
    total: float
    decision: DecisionView | None


class PublishedRowView(TypedDict):
    row: Named[acress.Row]
    steps: list[Named[Step]]


def posterior_view(speller: Speller, word: str, given: Surroundings | None) -> CandidatesView:
    suggestions, keep, status = posterior = speller.explain(word, given)
    around = given or ALONE
    shown = [*suggestions[:_CANDIDATES], *([keep] if keep else [])]
    others = suggestions[_CANDIDATES:]
    learned = speller.error_model == "learned"
    return {
        "word": word,
        "status": status,
        "model": speller.error_model,
        "neighbours": (around.left, around.right) if learned else (None, None),
        "powers": {"prior": speller.weights.prior, "rule": speller.weights.rule},
        "corpus": speller.lexicon.total,
        "tierCount": sum(each.occurrences or 0 for each in suggestions or shown),
        "candidates": [
            _candidate(speller, each, around, kept=each is keep)
            for each in sorted(shown, key=lambda each: -each.probability)
        ],
        "more": len(others),
        "moreProduct": sum(map(_product, others)),
        "moreProbability": sum(each.probability for each in others),
        "total": sum(map(_product, [*shown, *others])),
        "decision": _decision(speller, posterior, around) if learned else None,
    }


def _product(suggestion: Suggestion) -> float:
    return suggestion.prior * (suggestion.likelihood or 0) * suggestion.context


def _decision(speller: Speller, posterior: Posterior, around: Surroundings) -> DecisionView | None:
    """The expected cost of applying the best correction, where one is likelier than keeping."""
    suggestions, keep, status = posterior
    if keep is None or status not in ("corrected", "doubtful"):
        return None
    best, harm = suggestions[0], harm_of(speller.weights, keep, around)
    is_worth_it = (cost := expected_cost(harm, keep, best)) < best.probability
    return {
        "word": best.word,
        "harm": harm,
        "keep": keep.probability,
        "other": cost - harm * keep.probability,
        "cost": cost,
        "best": best.probability,
        "outcome": "sure" if status == "corrected" else "barred" if is_worth_it else "risky",
    }


def _candidate(
    speller: Speller, suggestion: Suggestion, around: Surroundings, *, kept: bool
) -> CandidateView:
    steps, factors = suggestion.explain()
    weighted = suggestion.share**speller.weights.prior
    return {
        "word": suggestion.word,
        "kept": kept,
        "probability": suggestion.probability,
        "exact": exact(suggestion.exact),
        "count": suggestion.occurrences,
        "source": speller.source(suggestion),
        "parts": list(suggestion.origin.parts) if suggestion.origin else [],
        "share": suggestion.share,
        "weighted": weighted,
        "evidence": prod(each.value for each in factors) if kept else 1,
        "likelihood": suggestion.likelihood,
        "contextFactors": _context_factors(speller, suggestion, around),
        "context": suggestion.context,
        "product": _product(suggestion),
        "steps": list(map(Named, steps)),
        "factors": list(map(_factor, factors)),
    }


def _context_factors(
    speller: Speller, suggestion: Suggestion, around: Surroundings
) -> list[ContextFactorView]:
    """Those that are not 1. Their product is the context."""
    fit, weights = suggestion.fit, speller.weights
    run = [around.before, around.left, *suggestion.word.split(" "), around.right, around.after]
    terms: list[tuple[ContextTerm, float, Sequence[str | None], float]] = [
        ("pair", fit.left, run[1:3], 1),
        ("pair", fit.right, run[-3:-1], 1),
        ("triple", fit.before, run[:3], 1),
        ("triple", fit.between, run[-4:-1], 1),
        ("triple", fit.after, run[-3:], 1),
        ("classes", fit.classes, run, weights.word_class),
        ("topic", fit.topic, run[2:-2], weights.topic),
        ("floor", fit.floor, [], 1),
        ("borrowed", fit.borrowed, [], 1),
    ]
    return [
        {
            "name": name,
            "value": exp(term),
            "words": [word for word in words if word],
            "base": exp(term / power),
            "power": power,
        }
        for name, term, words, power in terms
        if term
    ]


def _factor(factor: NamedFactor) -> LikelihoodFactorView:
    return {
        "name": factor.name,
        "value": factor.value,
        "step": factor.rule and Named(changed(factor.rule.meant, factor.rule.typed)),
        "probability": factor.probability,
        "evidence": list(map(Named, factor.evidence)),
    }


def acress_view(*, context: bool) -> list[PublishedRowView]:
    """The published table."""
    return [
        {"row": Named(row), "steps": list(map(Named, align(row.word, acress.TYPO)))}
        for row in acress.table(context=context)
    ]
