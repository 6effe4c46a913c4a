"""What the rest of a text says about a word that is in doubt.

A word that recurs, that is also written as a name, or that also stands in code is probably meant.
So is any unknown word in a text whose other unknown words are right: that writer is careful, and
has a large vocabulary. Which of those are right depends in turn on the writer's care, so the two
are estimated alternately (expectation-maximisation).

Among known words, a text returns to its topic: a word that it has already is likelier than its
prior says, whether as what was typed or as a correction (a cache language model).
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, filterfalse
from math import log2

from plainbayes.spell.decision.sentence import Sentence
from plainbayes.spell.lexicon import Lexicon
from plainbayes.spell.results import Elsewhere, Surroundings

_LETTERS = re.compile(r"[^\W\d_]+")
_PSEUDO_COUNT = 0.3  # right words, and as many slips, that are added to those of any text
_KNOWN_WORDS = 300  # so many known words say as much for a writer as one right unknown word
_LEAST_CARE, _MOST_CARE = 1 / 8, 16
_ROUNDS = 3
_PSEUDO_WORDS = 1_000  # are added to a text's length, since a short text has no rare word by chance
_MOST_TOPICAL = 128


class Document:
    def __init__(self, text: str, sentences: Sequence[Sentence], lexicon: Lexicon) -> None:
        """`text` still has its code and markup. The sentences have had the first pass."""
        self._text, self._lexicon = text, lexicon
        self._counts = Counter(chain.from_iterable(sentence.typed for sentence in sentences))
        self._length = self._counts.total()
        self._occurrences: Counter[str] = Counter()
        self._as_names: Counter[str] = Counter()
        kept: dict[str, float] = {}
        for sentence in sentences:
            for at, probability in sentence.kept.items():
                self._occurrences[typed := sentence.typed[at]] += 1
                if sentence.capitals[at] == "name":
                    self._as_names[typed] += 1
                else:
                    kept[typed] = probability
        # A name says nothing of a writer's care, and a word counts once however often it occurs.
        kept = {typed: p for typed, p in kept.items() if typed not in self._as_names}
        self._known = self._length / _KNOWN_WORDS
        care = 1.0
        for _ in range(_ROUNDS):
            self._right = {typed: p * care / (p * care + 1 - p) for typed, p in kept.items()}
            self._all_right = sum(self._right.values())
            care = self._odds(self._all_right, len(kept))

    def usage(self, sentence: Sentence, at: int) -> Surroundings:
        """How the text uses a word. Numbers are powers of two, so few keystrokes change them."""
        typed = sentence.typed[at]
        occurrences = self._occurrences[typed]
        is_in_code = at in sentence.kept and self._everywhere[typed] > occurrences
        elsewhere: Elsewhere = "code" if is_in_code else ""
        if self._as_names[typed] and sentence.capitals[at] != "name":
            elsewhere = "name"
        others = len(self._right) - (typed in self._right)
        care = 2.0 ** round(log2(self._odds(self._all_right - self._right.get(typed, 0), others)))
        topical = tuple(
            (word, times)
            for word in sentence.readings[at]
            if (count := self._counts.get(word, 0) - (word == typed))
            and (times := self._times_the_usual(word, count)) > 1
        )
        return Surroundings(
            occurrences=occurrences or 1, elsewhere=elsewhere, care=care, topical=topical
        )

    def _times_the_usual(self, word: str, count: int) -> int:
        if word not in self._lexicon.counts:
            return 1
        expected = (self._length + _PSEUDO_WORDS) * self._lexicon.counts[word] / self._lexicon.total
        return 1 << int(log2(min(max(count / expected, 1), _MOST_TOPICAL)))

    def _odds(self, right: float, words: int) -> float:
        odds = (right + self._known + _PSEUDO_COUNT) / (words - right + _PSEUDO_COUNT)
        return min(max(odds, _LEAST_CARE), _MOST_CARE)

    @cached_property
    def _everywhere(self) -> Counter[str]:
        pieces = self._text.lower().split()
        others = " ".join(filterfalse(str.isalpha, pieces))
        return Counter(chain(filter(str.isalpha, pieces), _LETTERS.findall(others)))
