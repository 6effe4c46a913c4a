"""The bigram model of a user's own corpus, smoothed by absolute discounting.

Each pair gives up a part of one count. What a word's pairs give up, with the counts of those that
were not kept, is its back-off weight, and is shared among all words by their priors:

    P(b | a) = (count(a, b) - DISCOUNT) / count(a) + back_off(a) × P(b)
"""

from math import log

from plainbayes.spell.language_model.bigrams import NOTHING_KNOWN, Bigrams, Followers
from plainbayes.spell.lexicon import Lexicon
from plainbayes.spell.lexicon.pairs import Pairs

DISCOUNT = 0.75
LEAST_BACK_OFF = 0.1  # a corpus that repeats itself does not show that nothing else can be said


class CountedBigrams(Bigrams):
    """It has no table, and knows nothing of the edges of sentences."""

    def __init__(self, pairs: Pairs, lexicon: Lexicon) -> None:
        super().__init__(b"", ())
        self.size = len(pairs.counts)
        self._counts, self._total = lexicon.counts, lexicon.total
        self._sampled = min(pairs.words / lexicon.total, 1)
        self._pairs: dict[str | None, dict[str, int]] = {}
        for (first, second), count in pairs.counts.items():
            self._pairs.setdefault(first, {})[second] = count
            self.numbers.setdefault(second, len(self.numbers))

    def _after(self, first: str | None) -> Followers:
        if not (first and (pairs := self._pairs.get(first))):
            return NOTHING_KNOWN
        followed = sum(pairs.values())
        occurrences = max(self._counts[first] * self._sampled, followed)
        back_off = max(1 - (followed - DISCOUNT * len(pairs)) / occurrences, LEAST_BACK_OFF)
        seen = sorted(pairs, key=self.code)
        per_count = self._total / occurrences
        pmi = [log((pairs[b] - DISCOUNT) * per_count / self._counts[b] + back_off) for b in seen]
        return Followers("".join(map(self.code, seen)), range(len(seen) + 1), [*pmi, log(back_off)])
