"""All that a speller knows of one language: a pack, and the words and slips that a user adds."""

import re
from collections.abc import Iterable
from copy import copy
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import Literal, Self

from plainbayes.spell.channel.rules import CountedRules, RuleCounts, Rules
from plainbayes.spell.language_model.identification import OtherLanguages, foreign_to
from plainbayes.spell.language_model.naming import commonest_words
from plainbayes.spell.language_model.new_words import NewWords
from plainbayes.spell.lexicon.elision import without_elision
from plainbayes.spell.packs import UNLISTED, Pack, letters_of
from plainbayes.spell.weights import Weights
from plainbayes.text.normalise import bare, spelling

_PERSONAL_SHARE = 1e-5  # a word that a user adds is taken to be as common as this
_STRAY = 2  # occurrences
_ENOUGH = 3_000  # words; a smaller corpus lacks too many of its own to tell another language
_SAMPLE = 2_000  # characters
_SHORTEST_NOUN = 3
_GREEK = re.compile("[\u0370-\u03ff\u1f00-\u1fff]")
_PAIRED = 3  # letters; a longer word says enough without the elision before it

Source = Literal["counted", "frequency", "rare", "personal", "inflected", "phrase"]


class Language:
    """A *spelling* is a word as it is looked up: in lower case, with one form of each letter."""

    def __init__(self, pack: Pack) -> None:
        self.pack, self.lexicon, self.capitalised = pack, pack.lexicon, pack.capitalised
        self.personal: dict[str, str] = {}  # as they were written, by spelling
        self.taught: list[RuleCounts] = []
        self.alphabet = pack.alphabet
        commonest = next(iter(pack.lexicon.counts))
        self._writes_ascii = commonest[0] < "\u0250"  # the end of Latin
        self._writes_greek = bool(_GREEK.match(commonest))

        about = pack.about.get
        self.weights = Weights(**about("weights", {}))
        self._endings = tuple(about("endings", ()))
        self._bound_before = frozenset(about("bound_before", "").split())
        self._bound_after = frozenset(about("bound_after", "").split())
        self._offensive = re.compile("|".join(about("offensive", ["(?!)"])))

    def knows(self, typed: str) -> bool:
        """Whether a spelling is a word: perhaps without a clitic such as "'ll", or accents."""
        counts = self.lexicon.counts
        if typed in counts:
            return True
        if typed.endswith(self._endings) and any(
            typed.removesuffix(end) in counts for end in self._endings
        ):
            return True
        is_accented = self.has_foreign_letters(typed) and not self.pack.about.get("accents_vary")
        return is_accented and bare(typed) in counts

    def has(self, typed: str) -> bool:
        """Whether the lexicon lists a spelling, or the dictionary's affix rules make it."""
        return typed in self.lexicon.counts or self.pack.morphology.analysis(typed) is not None

    def is_real_word(self, typed: str, capital: str) -> bool:
        """Whether it is a word as it was typed. In lower case, "sed" is no "SED"."""
        is_miswritten = self.lacks_capital(typed, capital) or self.is_half_spaced(typed)
        return not is_miswritten and all(map(self.has, typed.split(" ")))

    def log_prior(self, word: str) -> float:
        """log P(word) for a word that it has, and else -inf."""
        if word in self.lexicon.counts:
            return self.lexicon.log_prior(word)
        analysis = self.pack.morphology.analysis(word)
        return self.pack.morphology.log_prior(analysis) if analysis else -inf

    def source(self, word: str) -> Source:
        """Where P(word) comes from, for a word that could be suggested."""
        if word not in self.lexicon.counts:
            return "phrase" if " " in word else "inflected"
        if self.lexicon.counts[word] != self.pack.lexicon.counts.get(word):
            return "personal"
        if not self.pack.language:
            return "counted"
        return "frequency" if self.lexicon.counts[word] > UNLISTED else "rare"

    def lacks_capital(self, typed: str, capital: str) -> bool:
        """Whether it was typed in lower case, though it is known only with capitals."""
        return capital == "none" and typed in self.capitalised

    def is_noun(self, typed: str) -> bool:
        """Whether a word's capital is a matter of spelling, as that of a German noun is."""
        if not self.pack.about.get("capital_nouns") or len(typed) < _SHORTEST_NOUN:
            return False
        is_loan = self.pack.attested.get(typed).word_list  # a list has it in lower case: "access"
        return not is_loan and self.capitalised.get(typed, "").istitle()

    def may_be_stray(self, typed: str) -> bool:
        """Whether a known word is so rare in a user's corpus that it may be a slip there too."""
        return not self.pack.language and 0 < self.lexicon.counts.get(typed, 0) <= _STRAY

    def may_be_one(self, spellings: list[str]) -> list[int]:
        """The places of the words that make a word with the next, or would with a half-space."""
        counts, before, after = self.lexicon.counts, self._bound_before, self._bound_after
        return [
            at
            for at, (first, second) in enumerate(pairwise(spellings))
            if first + second in counts or first in before or second in after
        ]

    def is_half_spaced(self, typed: str) -> bool:
        """Whether it is a word and an affix, with a space where a half-space belongs."""
        first, _, second = typed.partition(" ")
        return bool(second) and (first in self._bound_before or second in self._bound_after)

    def offends(self, candidate: str) -> bool:
        """Whether a candidate has a word that is never suggested."""
        words = without_elision(candidate, self.pack.elisions) if "'" in candidate else candidate
        for word in words.split(" "):
            is_offensive = word in self.pack.offensive or self._offensive.fullmatch(word)
            if is_offensive and word not in self.personal:
                return True
        return False

    def is_ordinary(self, word: str) -> bool:
        """Whether a word, as it is written, is in the lexicon and is no name."""
        typed = spelling(word)
        return typed in self.lexicon.counts and typed not in self.capitalised

    def has_foreign_letters(self, typed: str) -> bool:
        return not (typed.isascii() or self.alphabet.issuperset(c for c in typed if c.isalpha()))

    def elided(self, word: str) -> str:
        """The start of a word as it is written, if that is an elision and is not looked up."""
        rest = without_elision(typed := spelling(word), self.pack.elisions)
        if not (elided := typed.removesuffix(rest)) or typed in self.lexicon.counts:
            return ""
        # The commonest pairs are words of the lexicon, so "n'ets" is a slip for all of "n'est".
        is_slip = len(rest) <= _PAIRED and not self.has(rest)
        if is_slip and any(each.startswith(elided) for each in self.lexicon.near(typed, 1)):
            return ""
        return word[: len(elided)]

    def writes(self, typed: str) -> bool:
        """Whether a spelling is in this language's script. A Greek letter makes a symbol: µm."""
        is_symbol = not (typed.isascii() or self._writes_greek) and _GREEK.search(typed)
        return not (is_symbol or self.alphabet.isdisjoint(typed))

    def writes_most(self, text: str) -> bool:
        """Whether at least half of the letters of a text are this language's, accents aside."""
        if text.isascii() and self._writes_ascii:
            return True
        letters = [letter for letter in bare(spelling(text[:_SAMPLE])) if letter.isalpha()]
        own = sum(c in self.alphabet or (c.isascii() and self._writes_ascii) for c in letters)
        return 2 * own >= len(letters)

    def with_words(self, words: Iterable[str]) -> Self:
        """The same language with more words. The pack is shared."""
        whole = (word[len(self.elided(word)) :] for word in words)
        written = {spelling(word): word for word in whole}
        count = max(round(self.lexicon.total * _PERSONAL_SHARE), 1)
        other = copy(self)
        other.lexicon = self.lexicon.with_words(written, count)
        other.personal = self.personal | written
        other.alphabet = self.alphabet | letters_of(written)
        other.capitalised = {key: w for key, w in self.capitalised.items() if key not in written}
        other.capitalised |= {key: word for key, word in written.items() if word != word.lower()}
        return other

    def with_rules(self, counts: RuleCounts) -> Self:
        """The same language, with its rules refined by more counts."""
        other = copy(self)
        other.taught = [*self.taught, counts]
        other.rules = CountedRules(counts, self.rules)
        return other

    @cached_property
    def rules(self) -> Rules:
        return self.pack.rules

    @cached_property
    def new_words(self) -> NewWords:
        return NewWords(self.lexicon, self.pack, self.weights)

    @cached_property
    def other_languages(self) -> OtherLanguages:
        if self.pack.language:
            return OtherLanguages(self.lexicon, self.pack.other_languages())
        commonest = commonest_words() if len(self.lexicon.counts) >= _ENOUGH else {}
        return OtherLanguages(self.lexicon, foreign_to(self.lexicon, commonest))
