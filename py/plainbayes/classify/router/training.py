"""Training from start to finish: count, correct, calibrate on held-out examples, correct again."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from plainbayes.classify.examples import Sources, Text, distinct_terms
from plainbayes.classify.router.calibration import LEAST_HELD_OUT, Calibration, Trial, calibrate
from plainbayes.classify.router.counting import Example, FeatureCounts, count_features
from plainbayes.classify.router.leave_one_out import LeaveOneOut
from plainbayes.classify.router.meaning import Meaning
from plainbayes.classify.router.routing import RouterScorer
from plainbayes.classify.router.scope import between
from plainbayes.classify.router.scoring import PackedWeights
from plainbayes.classify.router.sparse import SparseMatrix
from plainbayes.classify.router.svm import DECAY, Svm
from plainbayes.classify.router.vectors import recognised
from plainbayes.classify.router.weights import CountedWeights
from plainbayes.collector import collector_paused
from plainbayes.progress import Progress, part

MOST_HELD_OUT = 1_200
ENOUGH = 750  # to calibrate on, so that another fold is not worth its time
FOLDS = 5
SMALLEST_CLASS = 3  # an example of a smaller class says little about a class that has them all
_SHORT_TEXT = 40  # distinct words
_MANY = 2_000  # examples, of which one fold is enough
_AFFORDABLE = 180_000  # words that the SVM can visit in a second or two


class Fitted(NamedTuple):
    """All that a router has learned. It is plain data, and holds no training text."""

    counts: FeatureCounts
    corrections: SparseMatrix  # feature -> class -> the change in its weight
    calibration: Calibration
    meaning: Meaning | None = None  # None in a language without word vectors


@collector_paused()
def train(
    rows: Sources, unlabelled: Sequence[Text], out_of_scope: Sequence[Text], progress: Progress
) -> RouterScorer:
    """Without word vectors, the held-out scores are final. With them, learner.py goes on."""
    tokenizer, later = rows.tokenizer, part(progress, 0.5 if unlabelled else 1, 1)
    progress = part(progress, 0, 0.5 if unlabelled else 1)
    texts = count_features(rows, part(progress, 0, 0.3))
    counted = CountedWeights(texts.counts)
    vectors = recognised(counted.vocabulary) if tokenizer.version > 1 else None
    # In long texts, and where words have many forms as in Turkish, each n-gram must learn at once.
    by_word = vectors is not None and counted.usual_length <= _SHORT_TEXT
    model = LeaveOneOut(counted, texts, by_word, part(progress, 0.3, 0.5))
    del texts  # here and below, a large set needs the memory back
    examples = model.examples
    weights, trials = _corrected(model, 1 if vectors else LEAST_HELD_OUT, part(progress, 0.5, 1))
    del model
    strays = distinct_terms(out_of_scope, tokenizer)
    if vectors:
        # In the page this module comes with the vectors, which have now been fetched.
        from plainbayes.classify.router.learner import Learner

        learner = Learner(weights, vectors, examples, trials, strays)
        meant, calibration = learner.learned(distinct_terms(unlabelled, tokenizer), later)
        meant.prepare()
        return RouterScorer(weights, calibration, rows, meant)
    weights.prepare(weights.words)
    held_out = [trial.without_meaning() for trial in trials]
    scorer = RouterScorer(weights, calibrate(held_out, counted.classes), rows)
    outside = [scorer.weigh(words).strength for words in strays]
    return scorer.with_threshold(between(held_out, outside, scorer.calibration.threshold))


def _corrected(
    model: LeaveOneOut, fewest: int, progress: Progress
) -> tuple[PackedWeights, list[Trial]]:
    """Score each fold with an SVM trained on the rest. Then let the last fold join in, and finish.

    A small set gets three passes in all. A large one needs only two, and has one fold, which is
    scored halfway through the second.
    """
    examples, uncorrected, held_out = model.examples, model.vectors, []
    affordable = 1 if len(examples) >= _MANY else _AFFORDABLE // sum(e.words + 1 for e in examples)
    is_large, folds = affordable <= 1, _folds(examples, fewest)[: max(affordable, 1)]
    shares = len(folds) + 0.5
    for n, fold in enumerate(folds):  # each starts again from the counts alone
        stage = part(progress, n / shares, (n + 1) / shares)
        rest = sorted(set(range(len(examples))).difference(fold))
        again = rest[: len(rest) // 2] if is_large else rest
        model.start_from(uncorrected if fold is folds[-1] else uncorrected[:])
        svm = Svm(model)
        svm.run_pass(rest, part(stage, 0, 0.6))
        model.share()  # corrections reach other words with the same n-grams only now
        svm.run_pass(again, part(stage, 0.6, 1))
        model.share()
        held_out += [Trial(examples[i], model.scores(i), *model.as_if_new(i)) for i in fold]
    stage = part(progress, len(folds) / shares, 1)
    svm.run_pass(fold, part(stage, 0, 0.3))
    svm.run_pass(fold + (rest[len(again) :] or rest), part(stage, 0.3, 1), DECAY)
    return PackedWeights.trained(model.counted, *model.finish(svm.duals)), held_out


def _folds(examples: Sequence[Example], fewest: int) -> list[list[int]]:
    """The examples to hold out in turn: one fold of a large set, all of a small one, or none."""
    sizes = Counter(example.c for example in examples)
    usable = [i for i, example in enumerate(examples) if sizes[example.c] >= SMALLEST_CLASS]
    if len(usable) < fewest:
        return [[]]
    length = min(ceil(len(usable) / FOLDS), MOST_HELD_OUT)
    if len(examples) >= _MANY:
        length = max(length, min(ENOUGH, len(usable) // 2))
    return [usable[at : at + length] for at in range(0, min(len(usable), ENOUGH), length)]
