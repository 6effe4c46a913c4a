"""Real-word errors: which known words of a text are worth weighing at all.

Any word may have been typed for another, but weighing each one would be slow. So a word passes
three screens, each slower than the last, and most stop at the first:

1. It fits its neighbours badly, for a word as rare as it is.
2. One of its confusion set comes near to beating it on the bigrams.
3. That *rival* comes near to beating it on the whole context.
"""

from collections.abc import Mapping
from math import inf

from plainbayes.memo import Memo
from plainbayes.spell.candidates import BEAM, Candidate, Candidates
from plainbayes.spell.channel import Channel
from plainbayes.spell.language import Language
from plainbayes.spell.language_model.context import Context, Entry
from plainbayes.spell.results import Surroundings
from plainbayes.spell.weights import Cost, total

_AT_HOME = -2.5  # a word whose PMIs and half its log prior add up to more is hardly ever a slip
_BY_TRIGRAMS, _BY_THE_TEXT = 6.0, 1.0  # how much of a word's lead these may still take away


def real_word_costs(language: Language, typed: str, rival: Candidate) -> list[Cost]:
    """Those of taking a known word for a slip, unless the rival's own include them."""
    named = language.weights.named
    if " " in typed:
        return [named("real_words")]
    if rival.costs and rival.costs[0][0] in ("confused", "apostrophe"):
        return []
    costs = [named("stray_word" if language.may_be_stray(typed) else "real_word")]
    if typed == rival.word + language.pack.about.get("plural", ""):
        costs.append(named("plural"))
    return costs


class RealWords:
    def __init__(self, language: Language, channel: Channel, context: Context) -> None:
        self._language, self._channel, self._context = language, channel, context
        self._least_fit, self._leads = Memo(self._least_fit_of), Memo(self._leads_over)

    def on_bigrams(self, left: str | None, typed: str, right: str | None) -> dict[str, float]:
        """The rivals that pass the first two screens, each with its lead."""
        entries = self._context.entries
        pmi, entry, next_code = entries[left].pmi, entries[typed], right and entries[right].code
        own = pmi(entry.code) + (entry.pmi(next_code) if next_code else 0)
        can_be_told = left or right or self._language.may_be_stray(typed)
        if own >= self._least_fit[typed] or not can_be_told:
            return {}
        needed = own - _BY_TRIGRAMS
        return {
            word: lead
            for word, lead, rival in self._leads[typed]
            if lead + pmi(rival.code) + (rival.pmi(next_code) if next_code else 0) > needed
        }

    def in_context(self, typed: str, leads: Mapping[str, float], around: Surroundings) -> list[str]:
        """Those of them that pass the third."""
        own, *others = map(sum, self._context.fits([typed, *leads], around))
        scored = zip(leads.items(), others, strict=True)
        return [word for (word, lead), fit in scored if lead + fit > own - _BY_THE_TEXT]

    def _least_fit_of(self, typed: str) -> float:
        """The PMI with its neighbours above which a known word is hardly ever a slip."""
        language = self._language
        if typed in language.personal or typed in language.pack.regional:
            return -inf
        if typed in language.pack.confused or language.may_be_stray(typed):
            return inf
        return _AT_HOME - language.lexicon.log_prior(typed) / 2

    def _leads_over(self, typed: str) -> list[tuple[str, float, Entry]]:
        """Each rival, its lead over the word before any context, and what follows it."""
        language, entries = self._language, self._context.entries
        own = language.weights.prior * language.lexicon.log_prior(typed)
        return [
            (c.word, c.score - total(real_word_costs(language, typed, c)) - own, entries[c.word])
            for c in Candidates(language, self._channel, typed, False, BEAM).confusion_set()
        ]
