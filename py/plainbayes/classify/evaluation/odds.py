"""A quick way to naive Bayes's probabilities, for many texts and many classes.

The weights of weights.py are added in packed lanes as usual, but each lane starts as the bits of
the float 256.0. Up to 512 the last bit of a float is worth 2 ** -44, so adding whole numbers of
that unit adds to the float. The sum's bytes can then go straight to `exp`, which gives each class's
odds: its probability times a factor that all classes share. One more lane, the last, adds up a
bound on the others, and so shows whether any has reached 512.

The probabilities agree with those of `classify` to about twelve digits. A text that is long, or
whose best class is in any doubt, is left to `classify`.
"""

from array import array
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from math import exp, log
from typing import NamedTuple, cast

from plainbayes.classify.examples import Text, terms_of_each
from plainbayes.classify.result import Scorer
from plainbayes.classify.scoring import TextbookScorer
from plainbayes.classify.weights import LogWeights
from plainbayes.memo import Memo
from plainbayes.progress import Progress, tracked

_UNITS = 2.0**44
_MANY_CLASSES, _MANY_TEXTS = 16, 100  # with fewer, `classify` is about as quick
_LONGEST, _HEAVIEST = 100, 100  # words in a text, and the weight of one
_RARE = 16  # a word is rare if fewer than one in so many classes have it
_CACHE_BYTES = 32 << 20


class Odds(NamedTuple):
    """The odds of each class, and the numbers of the two leaders."""

    each: list[float]
    best: int
    second: int


def odds_of(scorer: Scorer, texts: Sequence[Text], progress: Progress) -> Iterator[Odds | None]:
    """None leaves a text to `classify`."""
    many = len(scorer.labels) >= _MANY_CLASSES and len(texts) >= _MANY_TEXTS
    if many and isinstance(scorer, TextbookScorer) and not scorer.threshold:
        logs, variant = scorer.logs, scorer.variant
        if variant.alpha and logs.heaviest < _HEAVIEST:
            terms = terms_of_each(scorer.tokenizer, texts, progress)
            return map(_Weights(logs).odds, terms if variant.repeats else map(dict.fromkeys, terms))
    return (None for _ in tracked(texts, progress))


class _Weights:
    """A common word's log ratios are packed. A rare one multiplies the odds of its few classes."""

    def __init__(self, logs: LogWeights) -> None:
        self._logs, self._zeros = logs, array("Q", [0] * (len(logs.start) + 1))
        self._log_smoothed = Memo(partial(logs.variant.log_smoothed, _in_units))
        self._bytes = 8 * len(self._zeros)
        self._room = _CACHE_BYTES // self._bytes
        self._words: dict[str, int | list[tuple[int, float]]] = {}
        self._starts: dict[int, int] = {}  # by the number of known words

    def odds(self, words: Collection[str]) -> Odds | None:
        known = list(filter(self._logs.variant.counts.words.__contains__, words))
        if not 0 < len(known) <= _LONGEST:
            return None
        total, rare = self._starts.get(len(known)) or self._start(len(known)), []
        for word in known:
            if isinstance(own := self._words.get(word) or self._weights(word), int):
                total += own
            else:
                rare += own
        lanes = array("d", total.to_bytes(self._bytes, "little"))
        if lanes.pop() >= 512:
            return None
        odds = list(map(exp, lanes))
        for c, ratio in rare:
            odds[c] *= ratio
        best = odds.index(top := max(odds))
        odds[best] = 0
        second = odds.index(max(odds))
        odds[best] = top
        return Odds(odds, best, second) if odds[second] * 1.000001 < top < 1e300 else None

    def _start(self, length: int) -> int:
        """The lanes if no class had any of the words."""
        logs = [a + length * b for a, b in zip(self._logs.start, self._logs.unseen, strict=True)]
        least = min(logs)
        lanes = array("d", [each - least + 256 for each in (*logs, max(logs))])
        return self._starts.setdefault(length, int.from_bytes(lanes, "little"))

    def _weights(self, word: str) -> int | list[tuple[int, float]]:
        variant = self._logs.variant
        counts = variant.counts.words[word]
        ratios = cast(dict[int, int], variant.log_ratios(counts, self._log_smoothed))
        if len(ratios) * _RARE < len(self._zeros) or not self._room:
            return self._words.setdefault(word, [(c, exp(n / _UNITS)) for c, n in ratios.items()])
        self._room -= 1
        lanes = self._zeros[:]
        for c, units in ratios.items():
            lanes[c] = units
        lanes[-1] = max(ratios.values())
        return self._words.setdefault(word, int.from_bytes(lanes, "little"))


def _in_units(number: int) -> int:
    return round(log(number) * _UNITS)
