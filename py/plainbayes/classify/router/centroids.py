"""Each class's centroid: the direction of its examples' words, and of its name where that helps.

A centroid follows from how many texts have each word, and not from which words went together. So
it gives away no more than the counts do.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain
from math import hypot, log1p
from operator import mul

from plainbayes.classify.examples import Label, spelled_out
from plainbayes.classify.router.features import Words
from plainbayes.classify.router.meaning import FINE_BITS
from plainbayes.classify.router.plain import ALPHA, DAMPING, Vector, entropy_weight
from plainbayes.classify.router.vectors import USUAL_GAIN, WordVectors, dot, unit
from plainbayes.memo import Memo
from plainbayes.text.tokenizers import Tokenizer

NAME_WORTH = 2  # examples
NAMES_AGREE = 0.1  # how much nearer to their own classes than to the others the names must lie
_STEPS = 16  # a damped count is rounded to a sixteenth
_DAMPED: Memo[int, int] = Memo(lambda count: round(_STEPS * count**DAMPING))
_DROP: Memo[int, int] = Memo(lambda count: _DAMPED[count] - _DAMPED[count - 1])
_UNALIGNED = 0.8  # the usual share of a word's squared length that is across its centroid
_SAMPLE = 100  # texts, from which the usual length of a text's vector is taken


def counts_of(texts: Sequence[Words], vectors: WordVectors) -> Counter[str]:
    return Counter(chain.from_iterable(map(vectors.units, texts)))


def sum_of(counts: Mapping[str, int], vectors: WordVectors) -> list[float]:
    """The sum whose direction is `plain.centroid`."""
    return [each / _STEPS for each in vectors.sum({w: _DAMPED[n] for w, n in counts.items()})]


def helpful_names(
    labels: Sequence[Label], sums: Sequence[Vector], vectors: WordVectors, tokenizer: Tokenizer
) -> list[Words]:
    """Each name's words, or none where they do not describe the examples, as in "team_b"."""
    words = (vectors.units(tokenizer.terms(spelled_out(label))) for label in labels)
    names = [tuple(sorted(word for word in own if _telling(word, vectors))) for own in words]
    centroids = list(map(unit, sums))
    every = [sum(dimension) for dimension in zip(*centroids, strict=True)]
    leads = []
    for name, centroid in zip(names, centroids, strict=True):
        vector = unit(vectors.total(name))
        own = dot(vector, centroid)
        leads.append(own - (dot(vector, every) - own) / (len(labels) - 1))
    worded = [lead for name, lead in zip(names, leads, strict=True) if name]
    agree = sum(worded) > NAMES_AGREE * len(worded)
    return [name if agree and lead > 0 else () for name, lead in zip(names, leads, strict=True)]


def _telling(word: str, vectors: WordVectors) -> bool:
    return word in vectors and not (word.isascii() and len(word) == 1)


def with_names(
    sums: Sequence[Vector], names: Sequence[Words], texts: Sequence[Words], vectors: WordVectors
) -> list[list[float]]:
    """Each sum with its name added, as a few more texts of the usual length."""
    lengths = [hypot(*vectors.total(vectors.units(text))) for text in texts[:_SAMPLE]]
    length = NAME_WORTH * sum(lengths) / len(lengths)
    return [
        plus(total, unit(vectors.total(name)), length)
        for total, name in zip(sums, names, strict=True)
    ]


def plus(total: Vector, other: Vector, times: float) -> list[float]:
    return [a + times * b for a, b in zip(total, other, strict=True)]


def in_units(total: Vector, weight: float, vectors: WordVectors) -> tuple[int, ...]:
    """A sum's direction, as `Meaning` holds it."""
    times = weight * 2**FINE_BITS / (hypot(*total) or 1)
    return tuple([round(times * each) for each in map(mul, total, vectors.scales)])


def name_weights(
    names: Sequence[Words], counts: Sequence[Mapping[str, int]], weight: float
) -> tuple[dict[str, int], ...]:
    """What each word of a name adds to its own class: about what one more count of it would."""
    shares: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for c, name in enumerate(names):
        for word in name:
            shares[word][c] += 1
    for c, own in enumerate(counts):
        for word in shares.keys() & own.keys():
            shares[word][c] += own[word]
    importance = {word: entropy_weight([*own.values()], len(names)) for word, own in shares.items()}
    return tuple(
        {w: int(weight * importance[w] * log1p(1 / (own.get(w, 0) + ALPHA))) + 1 for w in name}
        for name, own in zip(names, counts, strict=True)
    )


def loss_without(
    units: Collection[str], counts: Mapping[str, int], total: Vector, vectors: WordVectors
) -> float:
    """How far a text's dot product with a centroid falls if it is left out of the counts."""
    text = vectors.total(units)
    left = plus(total, vectors.sum({word: _DROP[counts[word]] for word in units}), -1 / _STEPS)
    return dot(text, total) / (hypot(*total) or 1) - dot(text, left) / max(hypot(*left), 1e-3)


def small_loss(
    units: Iterable[str], counts: Mapping[str, int], length: float, vectors: WordVectors
) -> float:
    """About `loss_without` in a large class, from each word's dot product with itself alone."""
    own = sum([_DROP[counts[word]] * vectors.entry(word)[0] ** 2 for word in units])
    return _UNALIGNED * own / (_STEPS * USUAL_GAIN**2 * (length or 1))
