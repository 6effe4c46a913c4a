"""A character trigram model: how likely a string is as a word, by its letters alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from math import log

_REMEMBERED = 20_000
_UNSEEN = 0.01  # the probability of a letter about which nothing is known
_PSEUDO_COUNT = 5  # the weight of a shorter context's estimate, as a number of occurrences


def count_trigrams(words: Iterable[str]) -> Counter[str]:
    """A word has two spaces before it and one after it."""
    return Counter(_trigrams(f"  {'  '.join(words)} "))


class CharacterModel:
    def __init__(self, trigrams: Mapping[str, int]) -> None:
        self._counts, longer = dict(trigrams), trigrams
        for length in 2, 1, 0:  # shorter runs are counted from the longer ones
            shorter: defaultdict[str, int] = defaultdict(int)
            for run, count in longer.items():
                shorter[run[:length]] += count
            self._counts |= shorter
            longer = shorter
        self._log_last = lru_cache(_REMEMBERED)(self._log_probability_of_last)

    def log_probability(self, word: str) -> float:
        return sum(map(self._log_last, _trigrams(f"  {word} ")))

    def _log_probability_of_last(self, trigram: str) -> float:
        """log P(the third letter | the first two)."""
        probability, count = _UNSEEN, self._counts.get
        for run in trigram[2:], trigram[1:], trigram:  # each longer context refines the estimate
            seen, chances = count(run, 0), count(run[:-1], 0)
            probability = (seen + _PSEUDO_COUNT * probability) / (chances + _PSEUDO_COUNT)
        return log(probability)


def _trigrams(text: str) -> Iterator[str]:
    return map("".join, zip(text, text[1:], text[2:], strict=False))
