"""From a word as it is written to the spelling that is looked up, and back again.

Capitals, an elision before the word and a possessive after it are set aside on the way there, and
are put back around the correction: "L'avoin" is looked up as "avoin", and becomes "L'avion".
"""

from itertools import takewhile
from unicodedata import normalize

from plainbayes import limits
from plainbayes.spell.language import Language
from plainbayes.spell.lexicon.morphology import replaced
from plainbayes.text.normalise import spelling
from plainbayes.text.prose import styled_like


def compared(language: Language, word: str) -> str:
    """The spelling that is looked up for a word: "lettter's" is a misspelt "letter"."""
    typed, counts = spelling(word), language.lexicon.counts
    if typed in counts:
        return typed
    if "'" in typed:
        typed = typed[len(language.elided(typed)) :]
    if "SS" in word and "ß" in language.alphabet and len(typed) <= limits.WORD_LETTERS:
        sharp = replaced(typed, [("ss", "ß")])  # in capitals, both are SS
        typed = next(filter(language.has, [typed, *sharp]), typed)
    if "ı" in language.pack.alphabet:  # as in Turkish, where an I stands for it
        typed = spelling(word.replace("I", "ı"))
    return (
        typed if typed in counts else typed.removesuffix(language.pack.about.get("possessive", ""))
    )


def written(language: Language, candidate: str, word: str) -> str:
    """A candidate as it would replace a word: with its own capitals, and the typist's."""
    if word.isascii() and word.isalpha() and word.islower() and " " not in candidate:
        return _with_own_capitals(language, candidate)  # the typist's style adds nothing
    if elided := language.elided(word):
        # The elision stays, unless the candidate already has its letters.
        if "'" not in candidate and candidate != spelling(word).replace("'", ""):
            return elided + written(language, candidate, word[len(elided) :])
        return styled_like(word, candidate)
    ending = spelling(word)[len(compared(language, word)) :] if "'" not in candidate else ""
    own = " ".join(_with_own_capitals(language, part) for part in candidate.split(" "))
    styled = styled_like(word, own + ending) + _kept_marks(word, own)
    if ("ı" in language.pack.alphabet or "İ" in word) and len(styled) == len(own):
        return "".join("İ" if a + b == "iI" else b for a, b in zip(own, styled, strict=True))
    return styled


def _with_own_capitals(language: Language, word: str) -> str:
    pack = language.pack
    if pack.language and word in pack.about.get("not_names", ()):
        return word.capitalize()
    if word in language.lexicon.counts or word == word.upper():
        return language.capitalised.get(word, word)
    return word.capitalize() if pack.morphology.has_capital(word) else word


def _kept_marks(word: str, candidate: str) -> str:
    """The marks after a word's last letter that its spelling ignores, such as Persian's ezafe."""
    letters = normalize("NFD", word)
    marks = "".join(takewhile(lambda mark: not spelling(mark), reversed(letters)))[::-1]
    return marks if spelling(word)[-1:] == candidate[-1:] else ""
