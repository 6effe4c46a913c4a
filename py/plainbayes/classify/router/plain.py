"""The router's score, written to be read. weights.py and scoring.py find it more quickly.

A class's score is a sum over the text's features (features.py). Each weight has a naive Bayes part,
from the counts, and a correction, which svm.py learns. Where there are word vectors, each word adds
its `similarity` to the class too. A list has one entry for each class.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import cbrt, exp, hypot, log, log2, sqrt

from plainbayes.classify.router.features import Feature, Kind, kind_of

# A saved router holds counts and not weights, so changing these would change its answers.
ALPHA = 0.2
KIND_WEIGHT: dict[Kind, float] = {"start": 0, "word": 1, "pair": 0.5, "piece": 0.5, "triple": 0.5}
KIND_SIZE: dict[Kind, int] = {"start": 4, "word": 4, "pair": 3, "piece": 2, "triple": 0}

DAMPING = 0.7  # so that a word which every example has does not drown the rest

Table = Mapping[Feature, Sequence[float]]  # feature -> a number for each class
Vector = Sequence[float]  # a number for each dimension


def log_likelihoods(counts: Sequence[float], totals: Sequence[int]) -> list[float]:
    """log P(feature | class), less a constant, given its count and the total count in each class.

    Smoothing is in proportion to a class's total, so an unseen feature is as likely in every class.
    """
    alphas = [ALPHA * total * len(totals) / sum(totals) for total in totals]
    return [log(1 + count / alpha) for count, alpha in zip(counts, alphas, strict=True)]


def entropy_weight(counts: Sequence[float], classes: int = 0) -> float:
    """1 for a feature of one class, and nearly 0 for one that all classes share evenly.

    Given the number of `classes`, the counts of 0 may be left out.
    """
    total = sum(counts)
    shares = [count / total for count in counts if count]
    entropy = -sum(share * log(share) for share in shares)
    return 1 - entropy / log((classes or len(counts)) + 1)


def scores(
    features: Iterable[Feature], counts: Table, totals: Sequence[int], corrections: Table
) -> list[float]:
    """Each class's score, measured from the average class. An unknown feature adds nothing."""
    sums = [0.0] * len(totals)
    for feature in filter(counts.__contains__, features):
        importance = KIND_WEIGHT[kind_of(feature)] * entropy_weight(counts[feature])
        logs = log_likelihoods(counts[feature], totals)
        average = sum(logs) / len(logs)
        for c, own in enumerate(logs):
            sums[c] += importance * (own - average) + corrections[feature][c]
    return sums


def centroid(counts: Mapping[str, float], vectors: Mapping[str, Vector]) -> list[float]:
    """The direction of a class's words, given how many of its examples have each."""
    weighted = [[count**DAMPING * each for each in vectors[word]] for word, count in counts.items()]
    total = [sum(dimension) for dimension in zip(*weighted, strict=True)]
    return [each / hypot(*total) for each in total]


def similarity(vector: Vector, centroid: Vector) -> float:
    """What a word says for a class through its meaning, even if no example has the word."""
    return sum(a * b for a, b in zip(vector, centroid, strict=True))


def feature_size(kind: Kind, frequency: int, examples: int) -> int:
    """An idf weight, rounded to a power of two. A text's `size`, its squared norm, is their sum."""
    size = KIND_SIZE[kind] * (1 + log((examples + 1) / (frequency + 1)))
    return 1 << round(log2(size)) if size else 0


def strength(best_score: float, size: int, known_share: float) -> float:
    """How well a text fits its best class, whatever its length. Below a threshold, abstain."""
    return best_score / sqrt(size) * known_share


def text_length(lengths: float, squared_lengths: float) -> float:
    """About the length of a text's vector, from sums over its words, which overlap a little."""
    return sqrt(0.25 + squared_lengths + 0.03 * lengths**2)


def closeness(best_score: float, length: float, known: float, squared_lengths: float) -> float:
    """The strength where there are word vectors: a cosine with the best class, and its counts.

    It falls towards a half as the `known` words' share of the squared lengths does. That share is
    smoothed, since one new word that is alone says little against a text. `best_score` is less
    a share of the text's similarity to those of no class, or to small talk.
    """
    return best_score / length * (1 + (known + 0.7) / (squared_lengths + 0.7)) / 2


def temperature(best_score: float, size: int) -> float:
    """It rises with the text's length, and with its fit: a lead means less between high fits."""
    return sqrt(size) * cbrt(max(best_score / sqrt(size), 0.05))


def probabilities(scores: Sequence[float], size: int, sharpness: float) -> list[float]:
    """A softmax. `sharpness` is the inverse temperature that calibration.py chooses."""
    best = max(scores)
    powers = [exp(sharpness * (score - best) / temperature(best, size)) for score in scores]
    return [power / sum(powers) for power in powers]
