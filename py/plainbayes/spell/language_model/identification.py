"""Language identification: which sentences are in another language, and are to be left alone.

It is naive Bayes. Each word adds log P(word | another language) / P(word | this one), and the
other language with the largest sum is taken for the sentence. A pack lists the commonest words of
the languages that share its script. Any other language shows only by its unknown words.

A heading says little by itself, so sentences are decided together: each change of language has a
cost, and the Viterbi algorithm finds the cheapest labelling of the whole text.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import log

from plainbayes.memo import Memo
from plainbayes.spell.lexicon import Lexicon

_ZIPF = 0.06  # the share of a language's n-th commonest word is about this much over n
_UNKNOWN = 1e-7  # the share in this language of a word that its lexicon lacks
_OTHERWISE = 3e-6  # the share in another language of a word that is not among its commonest
_STRONGEST = 3.0  # no one word counts for more, since any may be a loan, a name or a slip
_CHANGE = 4.5
_FIRST, _IN_USE = 50, 0.02  # half of a language's first words, at 2% of their rate, show its use


class OtherLanguages:
    def __init__(self, lexicon: Lexicon, commonest: Mapping[str, Sequence[str]]) -> None:
        """`commonest` has each language's words in order of frequency."""
        shares: defaultdict[str, dict[str, float]] = defaultdict(dict)
        for language, words in commonest.items():
            for rank, word in enumerate(words, 1):
                shares[word][language] = _ZIPF / rank
        self._lexicon, self._shares, self._languages = lexicon, shares, list(commonest)
        self._unlisted, self._gains = Memo(self._if_unlisted), Memo(self._gain_for_each)

    def __contains__(self, word: str) -> bool:
        """Whether it is among the commonest words of one of them."""
        return word in self._shares

    def log_odds(self, words: Iterable[str]) -> float:
        """For the likeliest other language. An unknown word that no list has counts for nothing."""
        distinct = set(words if self._shares else ())
        unlisted = sum(map(self._unlisted.__getitem__, self._lexicon.counts.keys() & distinct))
        gains = map(self._gains.__getitem__, self._shares.keys() & distinct)
        return unlisted + max(map(sum, zip(*gains, strict=True)), default=0)

    def _if_unlisted(self, word: str) -> float:
        """What a word adds for a language whose list lacks it."""
        return min(self._log_ratio(word, _OTHERWISE), 0)

    def _gain_for_each(self, word: str) -> list[float]:
        """How much more it adds for each language."""
        shares, unlisted = self._shares[word], self._if_unlisted(word)
        gains = {each: self._log_ratio(word, share) - unlisted for each, share in shares.items()}
        return [gains.get(each, 0) for each in self._languages]

    def _log_ratio(self, word: str, share: float) -> float:
        own = self._lexicon.counts.get(word, 0) / self._lexicon.total or _UNKNOWN
        return min(max(log(share / own), -_STRONGEST), _STRONGEST)


def foreign_to(
    lexicon: Lexicon, commonest: Mapping[str, Sequence[str]]
) -> dict[str, Sequence[str]]:
    """The languages that a user's corpus is not written in, if it is clear which it is."""

    def is_used(words: Sequence[str]) -> bool:
        counts = (lexicon.counts.get(word, 0) * rank for rank, word in enumerate(words[:_FIRST], 1))
        return sorted(counts)[_FIRST // 2] > _IN_USE * _ZIPF * lexicon.total

    foreign = {code: words for code, words in commonest.items() if not is_used(words)}
    return foreign if len(foreign) < len(commonest) else {}


def in_another_language(log_odds: Sequence[float]) -> list[bool]:
    """For each sentence, from their log odds. A text begins in the speller's own language."""
    own, other = 0.0, -_CHANGE  # the scores of the best labellings so far that end in each
    changes = []
    for odds in log_odds:
        changes.append((other - _CHANGE > own, own - _CHANGE > other))
        own, other = max(own, other - _CHANGE), max(other, own - _CHANGE) + odds
    labels, is_other = [], other > own
    for changed in reversed(changes):
        labels.append(is_other)
        is_other ^= changed[is_other]
    return labels[::-1]
