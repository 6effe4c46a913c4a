"""How likely a word is that the lexicon lacks: a name, a term of art, another language.

Such a word has several possible *origins*, and its prior is that of the likeliest:

    inflected   the dictionary's affix rules make it (lexicon/morphology.py)
    listed      a word list has it, or wordfreq does (lexicon/attested.py)
    derived     it is a word with a productive affix, as "sublicensable" is, or an inflected loan
    compound    it is two words, as "roadmap" is
    letters     nothing is known of it: P(a new word) × P(these letters), so that "kubectl" is a
                likelier new word than "lettter"
    name        the same, by the letters of names from many countries
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import log
from operator import countOf
from typing import Literal, NamedTuple

from plainbayes.spell.language_model.characters import CharacterModel, count_trigrams
from plainbayes.spell.lexicon import Lexicon
from plainbayes.spell.lexicon.affixes import Affixes
from plainbayes.spell.lexicon.attested import Attestation
from plainbayes.spell.packs import Pack
from plainbayes.spell.weights import Cost, Weights, total
from plainbayes.text.normalise import HALF_SPACE, bare

_SAMPLE, _REMEMBERED = 6_000, 5_000  # words
_SHORTEST_PART = 3
_SHORTEST_STEM = 4  # letters; a longer one is seldom found in a word by chance
_GRAMMAR = 0.0035  # a word with a larger share than this is a function word, and joins nothing
_PRODUCTIVE = log(2e-5)  # a commoner stem makes no more new words than one with this share
_LEAST_RATE = 0.005  # even a dictionary lacks about this share of the words of ordinary text
_UNCOUNTED = 5e-9  # the share of a listed word that wordfreq lacks
_RANDOM = -4.0  # a letter's log probability in random typing is well below this

Kind = Literal[
    "inflected", "listed", "frequent", "derived", "compound", "letters", "name", "offensive"
]


class Origin(NamedTuple):
    kind: Kind
    log_prior: float
    costs: tuple[Cost, ...] = ()
    parts: tuple[str, ...] = ()  # what it is made of
    vouched: bool = False  # whether it is a word, and so needs no mark if it is probably meant


class NewWords:
    def __init__(self, lexicon: Lexicon, pack: Pack, weights: Weights) -> None:
        self._lexicon, self._pack, self._weights = lexicon, pack, weights
        self._productive = Affixes(pack.productive())
        self._on_loans = Affixes(pack.productive("on_loans"))
        self._list_costs = {f"listed_{name}": each.cost for name, each in pack.word_lists.items()}
        self._list_costs |= map(weights.named, ("listed_name", "name_in_lower_case", "unlisted"))
        counts = lexicon.counts
        # Good and Turing: new words come about as often as words that were seen only once.
        self._log_rate = log(max(countOf(counts.values(), 1) / lexicon.total, _LEAST_RATE))
        sample = islice(counts, 0, None, len(counts) // _SAMPLE + 1)
        self._letters: dict[Kind, CharacterModel] = {
            "letters": CharacterModel(count_trigrams(sample))
        }
        if name_trigrams := pack.name_trigrams():
            self._letters["name"] = CharacterModel(name_trigrams)
        self.origin = lru_cache(_REMEMBERED)(self._origin)  # a name recurs, and is weighed twice

    def _origin(self, word: str, capital: bool) -> Origin:
        """The likeliest origin. The word is vouched for if any origin vouches for it."""
        spelled = self._spelled(word)
        origins = [*self._known(word, capital), *self._derived(word), *self._compounds(word)]
        origins += self._loans(word)
        # A list speaks for a word even where its letters give it a larger share than wordfreq does.
        origins += [
            each._replace(kind=spelled.kind, log_prior=spelled.log_prior, parts=())
            for each in origins
            if each.costs and each.costs[0][0] in self._list_costs
        ]
        best = max([spelled, *origins], key=self.score)
        if self._pack.attested.get(word).is_slip:
            costs = *best.costs, self._weights.named("recorded_slip")
            return best._replace(costs=costs, vouched=False)
        return best._replace(vouched=any(origin.vouched for origin in origins))

    def score(self, origin: Origin) -> float:
        return self._weights.prior * origin.log_prior - total(origin.costs)

    def without_capital(self, word: str) -> Cost:
        """The cost of a name of the lexicon in lower case. A list may have it so, as "wifi"."""
        if word_list := self._pack.attested.get(word).word_list:
            return f"listed_{word_list}", self._pack.word_lists[word_list].cost
        return self._weights.named("no_capital")

    def could_be_foreign(self, word: str) -> bool:
        """Whether its letters are those of some language, and not random typing."""
        names = self._letters.get("name")
        return names is not None and names.log_probability(bare(word)) > _RANDOM * (len(word) + 1)

    def _known(self, word: str, capital: bool = False) -> Iterator[Origin]:
        if analysis := self._pack.morphology.analysis(word):
            share = self._pack.morphology.log_prior(analysis)
            costs = (self._weights.named("inflected"),)
            yield Origin("inflected", share, costs, analysis.parts, vouched=True)
        if (found := self._pack.attested.get(word)).is_word:
            yield self._listed(found, capital)

    def _listed(self, found: Attestation, capital: bool) -> Origin:
        names = [f"listed_{found.word_list}"] if found.word_list else []
        if found.is_name:
            names.append("listed_name" if capital else "name_in_lower_case")
        name = min(names, key=self._list_costs.__getitem__, default="unlisted")
        vouches = found.word_list and self._pack.word_lists[found.word_list].vouches
        return Origin(
            "frequent" if found.frequency else "listed",
            log(found.frequency or _UNCOUNTED),
            ((name, self._list_costs[name]),),
            vouched=bool(vouches) or (found.is_name and capital),
        )

    def _derived(self, word: str) -> Iterator[Origin]:
        lacking = self._weights.form_lacking
        for analysis in self._productive.analyses(word):
            if not (analysis.affixes and (stem := self._as_part(analysis.stem))):
                continue
            rates = sum(log(affix.rate) for affix in analysis.affixes)
            share = min(stem.log_prior, _PRODUCTIVE) + rates
            if analysis.suffixes and analysis.stem in self._lexicon.counts:
                # Where a dictionary lists a stem's forms, another form is suspect: "teached".
                costs, vouched = (("form_lacking", lacking),), not lacking
                yield Origin("derived", share, costs, analysis.parts, vouched)
            else:
                vouched = len(analysis.stem) > _SHORTEST_STEM
                yield Origin("derived", share, stem.costs, analysis.parts, vouched)

    def _loans(self, word: str) -> Iterator[Origin]:
        """A listed word of another language with this one's affixes: ge + merge + t."""
        for analysis in self._on_loans.analyses(word):
            if analysis.suffixes and len(analysis.stem) >= _SHORTEST_STEM:
                found = self._pack.attested.get(analysis.stem)
                if found.word_list and self._pack.word_lists[found.word_list].protects:
                    stem = self._listed(found, capital=False)
                    share = stem.log_prior + sum(log(affix.rate) for affix in analysis.affixes)
                    yield Origin("derived", share, stem.costs, analysis.parts, vouched=True)

    def _compounds(self, word: str) -> Iterator[Origin]:
        weights, counts = self._weights, self._lexicon.counts
        if HALF_SPACE in word:  # it joins words on purpose
            parts = tuple(filter(None, word.split(HALF_SPACE)))
            if all(part in counts or self._as_part(part) for part in parts):
                costs = (weights.named("half_space_compound"),)
                yield Origin("compound", _PRODUCTIVE, costs, parts, vouched=True)
        for at in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            parts = word[:at], word[at:]
            if parts[0] in counts or parts[1] in counts:
                first, second = map(self._as_part, parts)
                if first and second:
                    share = first.log_prior + second.log_prior
                    yield Origin("compound", share, (weights.named("compound"),), parts)

    def _as_part(self, part: str) -> Origin | None:
        """None if it is no word, or is not one from which others are made."""
        if len(part) < _SHORTEST_PART:
            return None
        if count := self._lexicon.counts.get(part):
            is_grammar = count > _GRAMMAR * self._lexicon.total
            return None if is_grammar else Origin("frequent", self._lexicon.log_prior(part))
        trusted = (each for each in self._known(part) if each.vouched and each.costs[0][1] < 0)
        return max(trusted, key=self.score, default=None)

    def _spelled(self, word: str) -> Origin:
        """By the letters of words or by those of names, whichever it resembles more."""
        log_letters, kind = max(
            (model.log_probability(bare(word)), kind) for kind, model in self._letters.items()
        )
        weights = self._weights
        return Origin(kind, self._log_rate + weights.letters * log_letters - weights.new_word)
