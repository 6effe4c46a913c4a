"""The evidence that a word is right as it was typed.

It starts from the word's own probability, and is multiplied by a factor for each thing that the
word's capitals, its sentence and the rest of the text say about it.
"""

from collections.abc import Iterator
from math import log, log2

from plainbayes.spell.candidates import Candidate
from plainbayes.spell.language import Language
from plainbayes.spell.language_model.new_words import Origin
from plainbayes.spell.language_model.segmentation import log_phrase
from plainbayes.spell.results import Surroundings
from plainbayes.spell.weights import Cost, total
from plainbayes.text.normalise import bare

_MOST_OCCURRENCES = 8  # a habitual slip recurs too, so repeats count only up to here


def keeping(
    language: Language, typed: str, around: Surroundings, best: Candidate | None
) -> tuple[Candidate, Origin | None]:
    """The reading that changes nothing, and the origin of a word that the lexicon lacks."""
    weights, words = language.weights, typed.split(" ")
    known = [word for word in words if word in language.lexicon.counts]
    origins = [_origin(language, word, around, best) for word in words if word not in known]
    log_prior = log_phrase(language, known) + sum(origin.log_prior for origin in origins)
    costs = [cost for origin in origins for cost in origin.costs]
    if language.is_half_spaced(typed):
        costs.append(weights.named("bound"))
    if origins:
        costs += *_as_written(language, typed, around, best), *_in_the_text(language, around)
    elif language.lacks_capital(typed, around.capital) and language.is_noun(typed):
        costs.append(weights.named("noun_capital"))
    elif language.lacks_capital(typed, around.capital):
        costs.append(language.new_words.without_capital(typed))
        costs += weights.named("short", 0.5 / len(typed)), *_in_the_text(language, around)
    elif around.care < 1 and len(words) == 1 and (around.left or around.right):
        costs.append(("hasty", -weights.haste * log(around.care)))
    score = weights.prior * log_prior - total(costs)
    origin = origins[0] if len(words) == len(origins) == 1 else None
    return Candidate(score, typed, log_prior, costs), origin


def _origin(language: Language, word: str, around: Surroundings, best: Candidate | None) -> Origin:
    """The best candidate may show an origin that the word alone does not."""
    weights, new_words = language.weights, language.new_words
    own = new_words.origin(word, around.capital != "none")
    if best is None or own.vouched:
        return own
    if language.offends(best.word):  # if that was meant, the word is left alone all the same
        return Origin("offensive", max(best.score, new_words.score(own)) / weights.prior)
    if len(parts := tuple(best.word.split(" "))) > 2 and own.kind in ("letters", "name"):
        # It is those words in any case. They may be run together on purpose, as programs do.
        cost = weights.compound + weights.more_space * (len(parts) - 2)
        share = sum(map(language.lexicon.log_prior, parts))
        return Origin("compound", share, (("compound", cost),), parts)
    return own


def _as_written(
    language: Language, typed: str, around: Surroundings, best: Candidate | None
) -> Iterator[Cost]:
    named, rival = language.weights.named, best.word if best else ""
    yield named("short", 1 / len(typed))
    if around.capital != "none":
        yield named("capital_at_start" if around.capital == "start" else "capital_inside")
        is_name = rival in language.capitalised and rival not in language.personal
        if is_name and language.pack.attested.get(rival).is_name:
            yield named("name_variant")
    if rival.count(" ") == 1:
        yield named("run_together")
    elif rival and _contains(typed, rival):
        yield named("contains")
    if rival != typed and bare(rival) == typed:
        yield named("only_marks")


def _in_the_text(language: Language, around: Surroundings) -> Iterator[Cost]:
    weights = language.weights
    yield weights.named("foreign", around.foreign)
    yield weights.named("repeated", log2(min(around.occurrences, _MOST_OCCURRENCES)))
    if around.elsewhere:
        yield weights.named(f"as_{around.elsewhere}")
    yield "careful" if around.care > 1 else "hasty", -weights.care * log(around.care)


def _contains(typed: str, word: str) -> bool:
    """Whether it is a word with more at one end. A doubled letter is no more."""
    is_doubled = typed in (word + word[-1], word[0] + word)
    return (typed.startswith(word) or typed.endswith(word)) and not is_doubled
