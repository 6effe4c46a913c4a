"""The words of one sentence, and what each learns from the others."""

import re
from itertools import pairwise

from plainbayes.spell.language import Language
from plainbayes.spell.language_model.bigrams import EDGE
from plainbayes.spell.orthography import compared
from plainbayes.spell.results import ALONE, Capital, Posterior, Surroundings
from plainbayes.text.markup.mask import HIDDEN
from plainbayes.text.normalise import spelling
from plainbayes.text.prose import ProseRules, prose_words
from plainbayes.text.tokens import Token

_SHORTEST = 5  # words; a shorter sentence says too little about its language to count for as much
_ACRONYM = 5  # letters, at most
_SMALL_WORD = 3  # letters; a title may leave such a word in lower case
_OPENING = re.compile(rf"[^\w{HIDDEN}]*+")  # all that may stand before a sentence's first word
_CLOSING = re.compile(rf"[^\w.{HIDDEN}]*?[.!?][^\w.{HIDDEN}]*+")  # and after its last
_LEFT_ALONE = 9.0  # the log odds at which one sentence is taken to be in another language
_UNEXPLAINED, _SLIP = 1.5, -1.0  # what an unknown word adds to the log odds of another language


class Sentence:
    """Its lists have an entry for each word. It changes only during the first pass."""

    def __init__(self, text: str, language: Language, rules: ProseRules) -> None:
        self._text, self._language, self._counts = text, language, language.lexicon.counts
        self.words = list(prose_words(text, rules))
        counts, texts = self._counts, [word.text for word in self.words]
        self.typed = [word if word in counts else compared(language, word) for word in texts]
        self.capitals, self.acronyms = self._read_capitals(texts)
        # Most words are listed in lower case, and are in doubt only if they fit badly.
        self.unusual = [
            at
            for at, typed in enumerate(self.typed)
            if typed not in counts or typed in language.capitalised
        ]
        self.unknown = dict.fromkeys(
            at
            for at in self.unusual
            if not language.knows(typed := self.typed[at])
            and language.writes(typed)
            and at not in self.acronyms
        )
        self.given_up: set[int] = set()
        self.kept: dict[int, float] = {}  # how probably each word that was weighed is right
        self.readings: dict[int, list[str]] = {}  # of each word that is in doubt
        # What each word probably is, to its neighbours. One that a corpus has once is in no pair.
        # EDGE comes last, which for Python is also the place before the first word.
        self.meant = [typed if counts.get(typed, 0) > 1 else None for typed in self.typed] + [EDGE]
        self._new = [0.0] * len(texts)  # how probably it is new
        for at in self.unusual:
            self._new[at] = self._hint(at)
        self._all_new = sum(self._new)
        self._spaces = [text[a.end : b.start] == " " for a, b in pairwise(self.words)]
        self._links = self._read_links()
        self.other_script = not language.writes_most(text)
        self.other_language = self._log_odds_of_another_language()
        # Too few words of another language to leave it alone still make its new words likelier.
        self._least_foreign = min(max(0, self.other_language / _LEFT_ALONE), 1)
        self._noted: set[str] = set()

    def note(self, at: int, posterior: Posterior) -> None:
        """Take in what a doubtful word seems to be, in the first pass."""
        if posterior.status in ("corrected", "doubtful"):
            self.meant[at] = spelling(posterior.suggestions[0].word)
        if not (keep := posterior.keep):
            return
        self.kept[at] = keep.probability
        self.readings[at] = [spelling(each.word) for each in posterior.suggestions]
        if at in self.unknown and posterior.status != "known" and self.capitals[at] != "name":
            self._note_new(at, keep.probability)
            if (typed := self.typed[at]) not in self._noted:
                self._noted.add(typed)
                unexplained = _UNEXPLAINED * self._language.new_words.could_be_foreign(typed)
                self.other_language += keep.probability * (unexplained - _SLIP) + _SLIP

    def give_up(self, at: int) -> None:
        """Take an unknown word to be new without weighing it, and join it to no neighbour."""
        del self.unknown[at]
        self.given_up.add(at)
        self._note_new(at, 1)

    def _note_new(self, at: int, probability: float) -> None:
        more = max(probability - self._new[at], 0)
        self._new[at] += more
        self._all_new += more

    def surroundings(
        self, first: int, last: int, meant: list[str | None], usage: Surroundings = ALONE
    ) -> Surroundings:
        """Those of the words from `first` to `last`, given what the others are taken to be."""
        left, before = self._beside(first, -1, meant)
        right, after = self._beside(last, 1, meant)
        # One other new word is only a name or a term of art, so it is not counted.
        others_new = self._all_new - sum(self._new[first : last + 1]) - 1
        foreign = max(self._least_foreign, others_new / (max(len(self.words), _SHORTEST) - 1))
        in_the_text = usage.occurrences, usage.elsewhere, usage.care
        capital = self.capitals[first]
        return Surroundings(
            left, right, capital, foreign, *in_the_text, before, after, usage.topical
        )

    def neighbours(self) -> tuple[list[str | None], list[str | None]]:
        """The `left` of each word's surroundings, and the `right` of each."""
        pairs = list(zip(pairwise([EDGE, *self.meant]), self._links, strict=False))
        lefts = [a.rpartition(" ")[2] if a and link else None for (a, _), link in pairs]
        return lefts, [b.partition(" ")[0] if b and link else None for (_, b), link in pairs[1:]]

    def _beside(self, at: int, step: int, meant: list[str | None]) -> list[str | None]:
        """The two nearest words on one side, as far as they are linked."""
        words: list[str | None] = []
        while len(words) < 2 and self._links[at + (step > 0)] and (near := meant[at := at + step]):
            words += near.split(" ")[::step]
        return [*words, None, None][:2]

    def _read_links(self) -> list[bool]:
        """Whether the language model reads on to each word, then to the end, and then beyond it.

        Only a space links two words. A sentence that is still being typed has no end.
        """
        bigrams, text, words = self._language.pack.bigrams, self._text, self.words
        if not (bigrams.size and words):
            return [False] * (len(words) + 2)
        starts = EDGE in bigrams.numbers and _OPENING.fullmatch(text, 0, words[0].start)
        ends = EDGE in bigrams.numbers and _CLOSING.fullmatch(text, words[-1].end)
        return [bool(starts), *self._spaces, bool(ends), False]

    def joinable(self) -> dict[int, Token]:
        """The words that may be one with the next, by their places, each with it as one token."""
        joined = {}
        for at in self._language.may_be_one(self.typed):
            is_apart = self.capitals[at + 1] == "name" or at in self.acronyms
            if self._spaces[at] and not is_apart and self.given_up.isdisjoint((at, at + 1)):
                start, end = self.words[at].start, self.words[at + 1].end
                joined[at] = Token(self._text[start:end], start, end, "word")
        return joined

    def _read_capitals(self, texts: list[str]) -> tuple[list[Capital], set[int]]:
        """What each word's capitals say, and which words are acronyms."""
        is_ordinary = self._language.is_ordinary
        capitals: list[Capital] = ["name" if word[0].isupper() else "none" for word in texts]
        if "name" not in capitals:
            return capitals, set()
        raised = [word for word in texts[1:] if word[0].isupper()]
        is_title = (
            len(raised) > 1
            and all(word[0].isupper() or len(word) <= _SMALL_WORD for word in texts)
            and 2 * sum(map(is_ordinary, raised)) >= len(raised)
        )
        is_shout = (is_title or len(texts) < 3) and all(map(str.isupper, texts))
        opens = HIDDEN not in self._text[: self.words[0].start]
        for at in range(len(texts) if is_title or is_shout else opens):
            capitals[at] = "none" if capitals[at] == "none" else "start"
        acronyms = (
            at for at, word in enumerate(texts) if word.isupper() and 1 < len(word) <= _ACRONYM
        )
        return capitals, set() if is_shout else set(acronyms)

    def _log_odds_of_another_language(self) -> float:
        words = zip(self.typed, self.capitals, strict=True)
        odds = self._language.other_languages.log_odds(w for w, cap in words if cap != "name")
        # Without an unknown word of its own, it is at most a name or a citation: "Flor et al."
        return odds if any(self.capitals[at] == "none" for at in self.unknown) else min(odds, 0)

    def _hint(self, at: int) -> float:
        """What a word's look alone says for its being of another language."""
        language, typed = self._language, self.typed[at]
        if self.capitals[at] == "name":
            return 0
        if typed in self._counts:  # many short foreign words are known, but only as names
            return 0.5 * language.lacks_capital(typed, self.capitals[at])
        return language.writes(typed) and language.has_foreign_letters(typed)
