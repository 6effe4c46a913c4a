"""The corrections: a multi-class support vector machine that starts from naive Bayes, not zero.

Naive Bayes counts the same evidence many times over, and never looks at its own mistakes. So score
each example as if it had not been counted. If its class does not lead by a margin, its features
gain weight in that class, and lose as much in the rivals that came too close.

This is Crammer and Singer's SVM with a squared hinge loss, trained by coordinate descent on the
dual. An example has a dual variable for each class. They sum to 0, so its own is implied:

    correction(feature, class) = size(feature) × Σ dual(example, class), over examples that have it

Each visit to an example replaces its dual variables with the best ones, given all the others.
A feature's size is an idf weight (plain.py), and an example's is the sum of its features'.
"""

from collections.abc import Sequence
from math import floor, sqrt

from plainbayes.classify.router.leave_one_out import LeaveOneOut
from plainbayes.progress import Progress, tracked

MARGIN = 0.9  # the lead to aim for, as a multiple of the usual best score
REGULARISATION = 0.2  # 1/2C: how readily an example settles for less, as a wrong label should
TOLERANCE = 0.04  # a step that is not worth taking, as a share of the margin
DECAY = 0.7  # how far the learning rate falls during the last pass
SETTLED = 0.1  # an example that needs no larger step is not visited again (shrinking)
MOST_RIVALS = 6  # that one visit lowers
_SAMPLE = 200  # examples from which the usual best score is taken


class Svm:
    """Corrects the weights of a `LeaveOneOut`. An example is given by its number `i`."""

    def __init__(self, model: LeaveOneOut) -> None:
        self._model, self._passes = model, 0
        self.duals: dict[int, dict[int, int]] = {}  # example -> rival class -> its dual variable
        self._settled: set[int] = set()
        sample = [(model.scores(i), size) for i, size in enumerate(model.sizes[:_SAMPLE])]
        best = [(max(own) - sum(own) / len(own)) / sqrt(size) for own, size in sample]
        self._margin = MARGIN * sum(best) / len(best)

    def run_pass(self, examples: Sequence[int], progress: Progress, decay: float = 0) -> None:
        """Visit each example, in a new order. With `decay`, the last do not outweigh the rest."""
        self._passes += 1
        stride = (2 * self._passes - 1) * 0x9E3779B1  # multiplying by this scatters the numbers
        order = sorted(set(examples) - self._settled, key=lambda i: i * stride % (1 << 32))
        for n, i in enumerate(tracked(order, progress)):
            self._visit(i, 1 - decay * n / len(order))

    def _visit(self, i: int, learning_rate: float) -> None:
        model = self._model
        example, size, squared_norm = model.examples[i], model.sizes[i], model.squared_norms[i]
        scores, old, margin = model.scores(i), self.duals.get(i, {}), self._margin * sqrt(size)
        for c, dual in old.items():  # the scores as they would be without its own corrections
            scores[c] -= dual * squared_norm
            scores[example.c] += dual * squared_norm
        # The size includes features that cannot move. Without them, the rest would move too far.
        curvature = max(squared_norm, size) * (1 + REGULARISATION / example.copies)
        new = best_duals(scores, example.c, margin, curvature)
        if -sum(new.values()) * curvature <= SETTLED * margin:
            self._settled.add(i)
        if not (new or old):
            return
        steps = {c: round(learning_rate * (new.get(c, 0) - old.get(c, 0))) for c in new | old}
        if sum(map(abs, steps.values())) * squared_norm > TOLERANCE * margin:
            self.duals[i] = {c: old.get(c, 0) + step for c, step in steps.items()} if old else steps
            model.correct(i, steps)


def best_duals(scores: list[int], own: int, margin: float, curvature: float) -> dict[int, float]:
    """The rivals' dual variables that give `own` its margin, if 1 moves a score by `curvature`.

    The highest rivals are all lowered to one level, and `own` gains what they lose, so that it ends
    a margin above them. That level is the mean of their scores and of its own less the margin.
    """
    level = total = scores[own] - margin
    rivals = scores[:]
    rivals[own] = floor(level)
    if (highest := max(rivals)) <= level:
        return {}
    least = (rivals[own] + highest) // 2  # the best rival alone raises the level this far
    near = [c for c, score in enumerate(rivals) if score > least]
    lowered = []  # highest first, until the next rival is already below the level
    for c in sorted(near, key=rivals.__getitem__, reverse=True)[:MOST_RIVALS]:
        if scores[c] <= level:
            break
        lowered.append(c)
        total += scores[c]
        level = total / (len(lowered) + 1)
    return {c: (level - scores[c]) / curvature for c in lowered}
