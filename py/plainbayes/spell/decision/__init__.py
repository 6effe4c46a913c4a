"""The decision, by least expected cost: leave a word, mark it, ask about it, or correct it.

Being the likeliest reading is not enough for a correction, because the mistakes differ in size.
Leaving a slip costs 1, and so does turning it into the wrong word. Changing a word that was right
costs `harm`, which is more. A correction is applied only if its expected cost is the lower:

    harm × P(right as typed) + P(another word)  <  P(this word)
"""

from plainbayes.spell.decision.offering import may_apply
from plainbayes.spell.language import Language
from plainbayes.spell.results import Posterior, Status, Suggestion, Surroundings
from plainbayes.spell.weights import Weights


def status_of(
    language: Language, typed: str, keep: Suggestion, best: Suggestion | None, around: Surroundings
) -> Status:
    """`keep` is the reading that changes nothing, and `best` the likeliest of the others."""
    weights, rival = language.weights, best.probability if best else 0
    if rival < weights.suspicious and all(map(language.has, typed.split(" "))):
        return "known"
    if keep.origin and keep.origin.vouched and keep.probability >= weights.accepted:
        return "known"
    if best is None or rival < keep.probability:
        return "unknown"
    is_worth_it = expected_cost(harm_of(weights, keep, around), keep, best) < rival
    return "corrected" if is_worth_it and may_apply(language, keep, best, around) else "doubtful"


def harm_of(weights: Weights, keep: Suggestion, around: Surroundings) -> float:
    """What it would cost to change the typed word if it was right."""
    is_listed = keep.origin.vouched if keep.origin else keep.occurrences is not None
    is_name = "name" in (around.capital, around.elsewhere)
    return weights.harm_to_listed if is_listed or is_name else weights.harm


def expected_cost(harm: float, keep: Suggestion, best: Suggestion) -> float:
    """That of applying the best correction. That of not applying it is its probability."""
    return harm * keep.probability + max(1 - keep.probability - best.probability, 0)


def is_likely_slip(language: Language, posterior: Posterior, around: Surroundings) -> bool:
    """Whether a word is wrong by the same standard, even if it is not clear what was meant."""
    keep = posterior.keep
    if posterior.status != "doubtful" or keep is None:
        return posterior.status == "corrected"
    is_worth_it = harm_of(language.weights, keep, around) * keep.probability < 1 - keep.probability
    return is_worth_it and may_apply(language, keep, posterior.suggestions[0], around)
