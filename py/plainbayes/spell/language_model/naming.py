"""Which language a passage is in, so that its own speller can be offered.

This is the naive Bayes of identification.py again, with every language as a class. A language is
named only if it is well ahead of the next, and if its commonest words are a fair share of the text.
"""

import zlib
from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import log
from typing import NamedTuple

from plainbayes.spell.packs import FOLDER, languages
from plainbayes.text.normalise import spelling
from plainbayes.text.tokens import tokens

COMMONEST = FOLDER / "commonest.txt.gz"
"""A line for each language: its code, its name, and its commonest words in order."""

_SAMPLE = 5_000  # characters
_UNLISTED = 1_500  # the rank of a word that is not among a language's commonest
_LEAD = 2.0  # in log odds
_LEAST_SHARE = 0.15


class Identified(NamedTuple):
    code: str
    name: str  # in English

    def advice(self, usage: str) -> str:
        """A sentence for a message. `usage` has a place for the code."""
        if self.code in languages():
            return f"It seems to be {self.name}: use {usage.format(self.code)}."
        return f"It seems to be {self.name}, for which there is no pack."


def identify(passages: Iterable[str]) -> Identified | None:
    """The language of some passages together, judged by their beginning."""
    sample = spelling(" ".join(passages)[:_SAMPLE])
    words = {part for token in tokens(sample) for part in token.text.split("'")}
    ranks = _ranks()
    found = {language: [own[w] for w in own.keys() & words] for language, own in ranks.items()}
    # By Zipf's law, a word's probability goes as one over its rank.
    scores = Counter({each: sum(log(_UNLISTED / rank) for rank in found[each]) for each in found})
    (best, score), (_, second) = scores.most_common(2)
    is_clear = score - second > _LEAD and len(found[best]) >= _LEAST_SHARE * min(len(words), 100)
    return best if is_clear else None


def commonest_words() -> dict[str, list[str]]:
    return {language.code: list(ranks) for language, ranks in _ranks().items()}


@cache
def _ranks() -> dict[Identified, dict[str, int]]:
    lines = zlib.decompress(COMMONEST.read_bytes(), zlib.MAX_WBITS | 16).decode().splitlines()
    return {
        Identified(code, name): {word: rank for rank, word in enumerate(words.split(), 1)}
        for code, name, words in (line.split("\t") for line in lines)
    }
