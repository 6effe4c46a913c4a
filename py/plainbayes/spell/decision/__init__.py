"""The decision, by least expected cost: leave a word, mark it, ask about it, or correct it.

Being the likeliest reading is not enough for a correction, because the mistakes differ in size.
Leaving a slip costs 1, and so does turning it into the wrong word. Changing a word that was right
costs `harm`, which is more. A correction is applied only if its expected cost is the lower:

    harm × P(right as typed) + P(another word)  <  P(this word)
"""

from math import exp

from plainbayes.spell.language import Language
from plainbayes.spell.results import Capital, Posterior, Status, Suggestion, Surroundings
from plainbayes.spell.weights import Weights


def status_of(
    language: Language, typed: str, keep: Suggestion, best: Suggestion | None, around: Surroundings
) -> Status:
    """`keep` is the reading that changes nothing, and `best` the likeliest of the others."""
    weights, rival = language.weights, best.probability if best else 0
    if _is_in_dictionary(language, typed) and rival < weights.suspicious:
        return "known"
    if keep.origin and keep.origin.vouched and keep.probability >= weights.accepted:
        return "known"
    if best is None or rival < keep.probability:
        return "unknown"
    is_worth_it = expected_cost(harm_of(weights, keep, around), keep, best) < rival
    return "corrected" if is_worth_it and _may_apply(language, keep, best, around) else "doubtful"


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
    return is_worth_it and _may_apply(language, keep, posterior.suggestions[0], around)


def is_real_word(language: Language, typed: str, capital: Capital) -> bool:
    """Whether it is a word as it was typed. In lower case, "sed" is no "SED"."""
    if language.lacks_capital(typed, capital) or language.is_half_spaced(typed):
        return False
    return _is_in_dictionary(language, typed)


def _is_in_dictionary(language: Language, typed: str) -> bool:
    return all(map(language.has, typed.split(" ")))


def _may_apply(
    language: Language, keep: Suggestion, best: Suggestion, around: Surroundings
) -> bool:
    """Some changes are only ever offered, however likely they are."""
    typed = language.compared(keep.word)
    if " " not in typed:
        is_listed_name = around.capital == "name" and bool(keep.origin and keep.origin.vouched)
        alters_a_word = is_listed_name or is_real_word(language, typed, around.capital)
    else:
        alters_a_word = any(map(language.has, typed.split())) and not language.is_half_spaced(typed)
    if alters_a_word or not language.pack.is_complete:
        return False
    if language.is_only_offered(typed, best.word, around.capital):
        return False
    # So unlikely a slip wins only because nothing is known of the word, and it may be invented.
    is_far = " " not in best.word and (best.likelihood or 0) < exp(-language.weights.far_slip)
    if is_far and around.care >= 1:
        return False
    kinds = language.pack.about.get("sure_edits")
    return kinds is None or _has_only(language, best, kinds)


def _has_only(language: Language, suggestion: Suggestion, kinds: list[str]) -> bool:
    """Whether it takes just one edit of these kinds, or none but marks."""
    rules = [each.rule for each in suggestion.factors if each.rule and each.name == "rule"]
    if not rules:
        return any(each.name in ("mark", "half_space") for each in suggestion.factors)
    return len(rules) == 1 and language.pack.general_rules.kind(rules[0]) in kinds
