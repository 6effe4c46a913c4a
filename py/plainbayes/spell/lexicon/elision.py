"""Elision: a small word loses its vowel and joins the next one, as in French "l'avion"."""

from collections.abc import Container, Mapping
from math import log

from plainbayes.spell.lexicon import Lexicon
from plainbayes.text.normalise import bare

_VOWELS = tuple("aeiouyhœæ")
_SHORTEST = 4  # letters; a shorter word is too often the end of some other


def without_elision(typed: str, elisions: Container[str]) -> str:
    first, _, rest = typed.partition("'")
    return rest if rest and first + "'" in elisions else typed


def restored(typed: str, rates: Mapping[str, float], lexicon: Lexicon) -> dict[str, float]:
    """What a word may be if its apostrophe was left out, each with its log P(word).

    `rates` has each elided word, such as "l'", with the share of a word's uses that follow it.
    """
    return {
        elided + rest: lexicon.log_prior(rest) + log(rate)
        for elided, rate in rates.items()
        if typed.startswith(elided[:-1])
        and len(rest := typed[len(elided) - 1 :]) >= _SHORTEST
        and rest in lexicon.counts
        and bare(rest).startswith(_VOWELS)
    }
