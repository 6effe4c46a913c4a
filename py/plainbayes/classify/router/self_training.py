"""Self-training: the router guesses the classes of unlabelled texts, and learns from its guesses.

A guessed text joins its class's centroid, and its words are counted as naive Bayes counts them, in
a table of their own. Neither pairs of words nor the examples' own counts change.

Much of a real inbox belongs to no class, and would drag the classes towards itself. So the share
that is in scope is estimated first. The lower it is, the stronger a text must be to take part.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain
from math import log, log1p
from typing import NamedTuple

from plainbayes.classify.packed import LIMIT, UNITS
from plainbayes.classify.router.calibration import HeldOut
from plainbayes.classify.router.centroids import sum_of
from plainbayes.classify.router.features import Words
from plainbayes.classify.router.meaning import MeaningWeights, worth
from plainbayes.classify.router.plain import DAMPING, entropy_weight, probabilities

SHARES = (0.7, 1.0)  # of each class's guesses, surest first, that are used in each round
MOST_TEXTS, MOST_WORDS = 5_000, 100_000
FIRST_WORDS = 60  # of each text
GATE = 0.5  # the quantile of the examples' strengths that a text needs, if hardly any is in scope
WORD_WEIGHT = {"en": 4, "fa": 3, "zh": 1}  # about two thirds of what a word of the examples brings
ALPHA = 0.15
FADE = 0.15  # that weight falls as this power of the number of examples
FEWEST_TEXTS = 2  # a word that only one unlabelled text has is not kept
EVENING = 0.08  # the handicap of a class that draws e times the usual number of texts
MUCH_ERROR = 0.12  # a router that errs this often takes the guesses at their full weight
UNEVEN = 0.4  # the squared coefficient of variation of the classes' shares, in a doubtful case
LEAST_RIGHT = 0.55  # of the guesses must be expected to be right, or none is used
FEWEST_A_CLASS = 8  # with fewer texts than this, the classes that happen to draw none are harmed
LEAST_SPREAD = 0.42  # of the guesses: their collision entropy over its maximum
_FEWEST_HELD_OUT = 10
_SAMPLE = 200  # texts from which the share of right guesses is estimated


class Guess(NamedTuple):
    """A text's two best classes, with its strength in each above the average class."""

    words: Words
    c: int
    best: float
    rival: int
    second: float
    strength: float


class Inbox:
    """The guesses about those unlabelled texts that are strong enough to learn from, if any."""

    def __init__(
        self,
        texts: Sequence[Words],
        meant: MeaningWeights,
        held_out: Sequence[HeldOut],
        threshold: float,
        sharpness: float,
    ) -> None:
        beginnings = [words[:FIRST_WORDS] for words in texts[:MOST_TEXTS]]
        affordable = bisect_right(list(accumulate(map(len, beginnings))), MOST_WORDS)
        found = [guess_at(words, meant) for words in beginnings[:affordable]]
        self._in_scope, least = 0.5, threshold
        if len(held_out) >= _FEWEST_HELD_OUT:
            # Half of the texts that are in scope are stronger than the median example.
            strengths = sorted(each.strength for each in held_out)
            middle = strengths[len(strengths) // 2]
            self._in_scope = min(2 * sum(each.strength > middle for each in found) / len(found), 1)
            gate = strengths[int(GATE * (1 - self._in_scope) * len(strengths))]
            least = gate if self._in_scope == 1 else max(gate, threshold)
        guesses = [each for each in found if each.strength >= least]
        self.guesses = guesses if _would_help(guesses, meant, sharpness) else []

    def lessons(
        self, meant: MeaningWeights, share: float, examples: Sequence[int], error: float
    ) -> tuple[list[list[float]], dict[str, dict[int, int]]]:
        """What the surest guesses add to each class's sum of vectors, and their words' weights.

        They count for less where the router's `error` is low, and so there is more to lose.
        """
        need = min(error / MUCH_ERROR, 1) ** 2
        vectors, classes = meant.vectors, len(examples)
        # It is 1 if the classes draw about as many texts as each other, and -1 if far from it.
        evenness = max(min(2 - 2 * _variation(self.guesses, classes) / UNEVEN, 1), -1)
        # Where many texts are strays, an even draw says little, and the guesses weigh less.
        evening = evenness * self._in_scope**3 if evenness > 0 else evenness * self._in_scope
        groups = _groups(self.guesses, _handicaps(self.guesses, classes, evening))
        sums, counts, most = [], [], (3 - 2 * evenness) / max(1 - self._in_scope, 0.1)
        for group, size in zip(groups, examples, strict=True):
            texts = group[: round(share * len(group))]
            tally = Counter(chain.from_iterable(map(vectors.units, texts)))
            each = min(most * (size + 1) / (len(texts) or 1), 1)
            sums.append([need * each**DAMPING * n for n in sum_of(tally, vectors)])
            counts.append((tally, each))
        trust = self._in_scope * need * min((3 * classes / sum(examples)) ** FADE, 1)
        weight = UNITS * WORD_WEIGHT[str(vectors.language)] * trust
        return sums, _word_weights(counts, weight, evenness)


def guess_at(words: Words, meant: MeaningWeights) -> Guess:
    scores, measures = meant.scores(words)
    best, units = max(scores), worth(measures, meant.meaning.weight)
    scores[c := scores.index(best)] = -LIMIT
    rival, strength = scores.index(max(scores)), meant.strength(best, measures)
    return Guess(words, c, best / units, rival, scores[rival] / units, strength)


def _would_help(guesses: Sequence[Guess], meant: MeaningWeights, sharpness: float) -> bool:
    """Whether there are texts enough, spread over the classes, and mostly guessed right."""
    classes = len(meant.meaning.names)
    if len(guesses) < FEWEST_A_CLASS * classes:
        return False
    sample = [meant.scores(each.words) for each in guesses[:_SAMPLE]]
    right = sum(
        max(probabilities([n / UNITS for n in own], m.size, sharpness)) for own, m in sample
    )
    # The effective number of classes that draw texts
    effective = classes / (1 + _variation(guesses, classes))
    return effective >= classes**LEAST_SPREAD and right >= LEAST_RIGHT * len(sample)


def _variation(guesses: Sequence[Guess], classes: int) -> float:
    """The squared coefficient of variation of the number of texts that each class draws."""
    drawn = Counter(each.c for each in guesses).values()
    return classes * sum(n * n for n in drawn) / len(guesses) ** 2 - 1


def _groups(guesses: Sequence[Guess], handicaps: Sequence[float]) -> list[list[Words]]:
    """The texts of each class, surest first: those that are strong, and well ahead."""
    groups: list[list[tuple[float, Words]]] = [[] for _ in handicaps]
    for words, c, best, rival, second, _ in guesses:
        best, second = best - handicaps[c], second - handicaps[rival]
        c, best, second = (c, best, second) if best >= second else (rival, second, best)
        groups[c].append((second - 2 * best, words))
    return [[words for _, words in sorted(group)] for group in groups]


def _handicaps(guesses: Sequence[Guess], classes: int, evenness: float) -> list[float]:
    """What each class's strength loses in a close call.

    In an even inbox, a class that draws more texts than others probably has vague examples. In an
    uneven one it probably is commoner, and so it gains instead.
    """
    handicaps = [0.0] * classes
    for _ in range(5):
        drawn = Counter(
            c if a - handicaps[c] >= b - handicaps[d] else d for _, c, a, d, b, _ in guesses
        )
        wanted = [EVENING * evenness * log(drawn[c] + 5) for c in range(classes)]
        handicaps = [(old + new) / 2 for old, new in zip(handicaps, wanted, strict=True)]
    return handicaps


def _word_weights(
    counts: Sequence[tuple[Counter[str], float]], weight: float, evenness: float
) -> dict[str, dict[int, int]]:
    """The naive Bayes weights of plain.py, from each class's tally and what one text is worth."""
    totals = [each * tally.total() for tally, each in counts]
    usual = sum(totals) / len(totals) or 1
    power = 0.7 + 0.3 * evenness  # at 1, a class gains nothing from being common
    alphas = [ALPHA * (total / usual + 0.1) ** power for total in totals]
    by_word: defaultdict[str, dict[int, float]] = defaultdict(dict)
    texts: Counter[str] = Counter()
    for c, (tally, each) in enumerate(counts):
        texts.update(tally)
        for word, count in tally.items():
            by_word[word][c] = each * count
    weights = {}
    for word in sorted(word for word in texts if texts[word] >= FEWEST_TEXTS):
        own = by_word[word]
        importance = weight * entropy_weight([*own.values()], len(counts))
        weights[word] = {c: int(importance * log1p(n / alphas[c])) + 1 for c, n in own.items()}
    return weights
