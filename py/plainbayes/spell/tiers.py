"""The textbook error model, after Peter Norvig's "How to Write a Spelling Corrector".

The best correction maximises P(word) × P(typo | word). This model knows nothing about how people
mistype, except that fewer edits are likelier. So it sorts words into tiers: the typed word
itself, then one edit away, then two. P(typo | word) is the same for every word in the nearest
tier that has one, and zero beyond it. That common value cancels, and

    P(word | typo) = count(word) / the sum of the counts in that tier.

This is `correct` of plain.py, with a search that makes no strings (lexicon/search.py).
"""

from fractions import Fraction
from functools import partial

from plainbayes.spell.channel import Derivation
from plainbayes.spell.channel.alignment import align
from plainbayes.spell.language import Language
from plainbayes.spell.orthography import written
from plainbayes.spell.results import Posterior, Status, Suggestion, Surroundings

_SURE = Fraction(9, 10)


class Tiers:
    """It reads one word at a time, so a word's surroundings make no difference."""

    def __init__(self, language: Language) -> None:
        self._language, self._lexicon = language, language.lexicon

    def best(self, typed: str, lower_case: bool) -> str | None:
        """The commonest word of the nearest tier, for a word that is not known."""
        word = self._lexicon.commonest_near(typed, 1) or self._lexicon.commonest_near(typed, 2)
        if word and self._language.offends(word):
            return next(iter(self._offered(self._nearest_tier(typed)[1])), None)
        return word

    def weigh(self, word: str, typed: str, around: Surroundings, limit: int | None) -> Posterior:
        """Each word of the nearest tier, with its share of that tier's counts."""
        counts, corpus = self._lexicon.counts, self._lexicon.total
        edits, tier = self._nearest_tier(typed)
        words = self._offered(tier) if edits else tier
        total = sum(counts[each] for each in words)
        suggestions = [
            Suggestion(
                word=written(self._language, each, word) if edits else word,
                probability=counts[each] / total,
                exact=Fraction(counts[each], total),
                occurrences=counts[each],
                share=counts[each] / corpus,
                prior=counts[each] / corpus,
                explain=partial(_derivation, each, typed),
            )
            for each in words[:limit]
        ]
        if edits == 0:
            return Posterior([], suggestions[0], "known")
        sure = edits == 1 and len(words) == len(tier) and counts[words[0]] >= _SURE * total
        sure = sure and self._has_no_record(typed)
        status: Status = "corrected" if sure else "doubtful" if words else "unknown"
        return Posterior(suggestions, None, status)

    def _offered(self, tier: list[str]) -> list[str]:
        words = (word for word in tier if not self._language.offends(word))
        return sorted(words, key=lambda word: (-self._lexicon.counts[word], word))

    def _has_no_record(self, typed: str) -> bool:
        """Whether it is certain that no word list has a spelling, and no affix rule makes it."""
        pack = self._language.pack
        is_word = pack.attested.get(typed).is_word or self._language.has(typed)
        return pack.is_complete and not is_word

    def _nearest_tier(self, typed: str) -> tuple[int, list[str]]:
        if typed in self._lexicon.counts:
            return 0, [typed]
        if words := self._lexicon.near(typed, 1):
            return 1, words
        return 2, self._lexicon.near(typed, 2)


def _derivation(word: str, typed: str) -> Derivation:
    return Derivation(align(word, typed), [])
