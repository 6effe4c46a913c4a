"""How well a word fits its place: the context factor of the learned model.

In a trigram model each word depends on the two before it. So the choice of one word changes three
probabilities: its own, and those of the next two words. This is `context` of plain.py, with each
probability taken apart into a PMI (bigrams.py) and a lift (trigrams.py). The same sum over word
classes is added, and so is the word's use in the rest of the text (decision/document.py).
"""

from collections.abc import Sequence
from functools import partial
from math import log

from plainbayes.memo import Memo
from plainbayes.spell.candidates import Candidate
from plainbayes.spell.language import Language
from plainbayes.spell.language_model.bigrams import EDGE, STEP, ZERO
from plainbayes.spell.language_model.trigrams import NO_CLASS
from plainbayes.spell.packs import Pack
from plainbayes.spell.results import NO_FIT, Fit, Surroundings


class Entry:
    """All that the three models have on one word, so that it is looked up once."""

    __slots__ = "code", "pairs", "pmi", "word_class"

    def __init__(self, pack: Pack, word: str | None) -> None:
        self.code = pack.bigrams.code(word)
        self.pmi = pack.bigrams.after[word].of
        self.pairs = pack.trigrams.pairs(word)
        self.word_class = pack.word_classes.of.get(word, NO_CLASS)


class Context:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.entries = Memo(partial(Entry, language.pack))

    def fits(self, readings: Sequence[str], around: Surroundings) -> list[Fit]:
        """That of each word or phrase in one place. A phrase's own pairs are part of its prior."""
        if not (around.left or around.right or around.topical):
            return [NO_FIT] * len(readings)
        pack, weights, entries = self._language.pack, self._language.weights, self.entries
        lifts, classes, topical = pack.trigrams.after, pack.word_classes.table, dict(around.topical)
        before, left = entries[around.before], entries[around.left]
        right, after = entries[around.right], entries[around.after]
        lift = lifts(before.pairs, left.code).of
        leading = classes[before.word_class][left.word_class]
        # Classes are summed as bytes. The next two words' own fit is the same for any reading.
        without_it = 2 * ZERO + classes[NO_CLASS][right.word_class][after.word_class]

        found = []
        for reading in readings:
            if " " in reading:
                first, *_, last = words = [entries[word] for word in reading.split(" ")]
                previous = words[-2]
            else:
                first = last = entries[reading]
                previous = left
            steps = leading[first.word_class]
            steps += classes[previous.word_class][last.word_class][right.word_class]
            steps += classes[last.word_class][right.word_class][after.word_class]
            found.append(
                Fit(
                    left.pmi(first.code),
                    last.pmi(right.code) if around.right else 0.0,
                    lift(first.code),
                    lifts(previous.pairs, last.code).of(right.code) if around.right else 0.0,
                    lifts(last.pairs, right.code).of(after.code) if around.after else 0.0,
                    weights.word_class * STEP * (steps - without_it),
                    weights.topic * log(topical[reading]) if reading in topical else 0.0,
                )
            )
        return found

    def fits_of_no_word(
        self, readings: Sequence[Candidate], around: Surroundings, is_vouched: bool
    ) -> list[Fit]:
        """Those of the readings of something that is no word as it was typed. The first keeps it.

        Who misspells a word may also misuse it, so no context rules out a correction altogether.

        Any new word may open or close a sentence, so keeping it borrows what the best correction
        gains from the edges. Where "wife" fits, so does "wifi": a word that is vouched for, or may
        be a name, borrows all but what the bigrams of words say.
        """
        keep, *others = readings
        found = self.fits([each.word for each in others], around)
        scores = [each.score + sum(fit) for each, fit in zip(others, found, strict=True)]
        best = found[scores.index(max(scores))] if found else NO_FIT
        gained = sum(best) if is_vouched else best.left + best.right
        own = 0.0, 0.0
        if all(map(self._language.lexicon.counts.__contains__, keep.word.split(" "))):
            own = _beside_words(self.fits([keep.word], around)[0], around)
        worst = self._language.weights.worst_fit
        return [
            Fit(*own, borrowed=max(gained - sum(_beside_words(best, around)), 0)),
            *[
                fit if sum(fit) >= worst else Fit(*fit[:-2], floor=worst - sum(fit))
                for fit in found
            ],
        ]


def _beside_words(own: Fit, around: Surroundings) -> tuple[float, float]:
    return own.left * (around.left != EDGE), own.right * (around.right != EDGE)
