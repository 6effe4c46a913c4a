"""The words that a dictionary's stems and affixes make: far more than a lexicon could list.

Nobody has counted such a form, so its frequency is estimated: its stem's frequency times the rate
of each affix. It cannot be above that of the lexicon's rarest word, or the lexicon would have it.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property
from math import log

from plainbayes.spell.lexicon import Lexicon
from plainbayes.spell.lexicon.affixes import Affix, Affixes, Analysis

CAPITAL = "^"  # the flag of a stem that is never right without a capital
_UNCOUNTED = 0.1  # a stem that the lexicon lacks is this much rarer than its rarest word
_SHORTEST_SEARCHED = 3  # letters; a shorter stem is near too many others


class Morphology:
    def __init__(
        self,
        lexicon: Lexicon,
        stems: Mapping[str, frozenset[str]],
        affixes: Iterable[Affix],
        slips: Collection[tuple[str, str]] = (),
    ) -> None:
        """`stems` gives each stem's flags. Typical `slips` are what was meant and what is typed."""
        self._lexicon, self._stems = lexicon, stems
        self._undoings = [(slip, meant) for meant, slip in slips]
        self._affixes = Affixes(affixes)
        self._log_rarest = lexicon.log_prior(next(reversed(lexicon.counts)))

    def __bool__(self) -> bool:
        return bool(self._stems)

    def analysis(self, word: str) -> Analysis | None:
        """The likeliest way in which the dictionary makes a word, if it does."""
        found = self._affixes.analyses(word, self._itself) if self else ()
        return max(filter(self._allows, found), key=self._weight, default=None)

    def log_prior(self, analysis: Analysis) -> float:
        """log P(the word that these parts make)."""
        return min(self._weight(analysis), self._log_rarest)

    def has_capital(self, word: str) -> bool:
        """Whether the dictionary makes a word from a stem that is never right without one."""
        analysis = self.analysis(word)
        return analysis is not None and CAPITAL in self._stems.get(analysis.stem, ())

    def near(self, typed: str) -> dict[str, float]:
        """The forms that a typo may stand for, each with its log P(word).

        Their stem is one edit from the typed one, or one typical slip turns them into the typo.
        """
        forms: dict[str, float] = {}
        undone = filter(None, map(self.analysis, replaced(typed, self._undoings)))
        for analysis in *self._nearby(typed), *undone:
            if word := analysis.word():
                share = self.log_prior(analysis)
                forms[word] = max(forms.get(word, share), share)
        return forms

    def _weight(self, analysis: Analysis) -> float:
        counted = analysis.stem in self._lexicon.counts
        stem = self._lexicon.log_prior(analysis.stem) if counted else self._log_rarest
        rates = sum(log(affix.rate) for affix in analysis.affixes)
        return stem + rates + (0 if counted else log(_UNCOUNTED))

    def _nearby(self, typed: str) -> Iterator[Analysis]:
        @cache
        def stems(rest: str) -> list[str]:
            return self._searchable.near(rest, 1) if len(rest) >= _SHORTEST_SEARCHED else []

        return filter(self._allows, self._affixes.analyses(typed, stems))

    def _itself(self, rest: str) -> tuple[str, ...]:
        return (rest,) if rest in self._stems else ()

    def _allows(self, analysis: Analysis) -> bool:
        return analysis.flags <= self._stems[analysis.stem] and analysis.word() is not None

    @cached_property
    def _searchable(self) -> Lexicon:
        return Lexicon(dict.fromkeys(self._stems, 1))


def replaced(word: str, rewrites: Iterable[tuple[str, str]]) -> Iterator[str]:
    """What one rewrite of (old, new) letters makes of a word, in each place where it fits."""
    for old, new in rewrites:
        at = -1
        while (at := word.find(old, at + 1)) >= 0:
            yield word[:at] + new + word[at + len(old) :]


def with_elisions(lexicon: Lexicon) -> Morphology:
    """What a corpus shows of its own morphology: the l' of "l'eau" may come before any word."""
    # A whole word follows the apostrophe of "l'eau", but not that of "isn't" or "we'll".
    parts = (word.partition("'") for word in lexicon.counts)
    joined = [(first + "'", rest) for first, _, rest in parts if first and len(rest) > 2]
    stems = {rest for _, rest in joined}.union(lexicon.counts if joined else ())
    prefixes = [Affix(True, each, rate=0.1) for each in sorted(dict(joined))]
    return Morphology(lexicon, dict.fromkeys(sorted(stems), frozenset()), prefixes)
