"""Temperature scaling, and the strength below which to abstain. plain.py has both formulas.

They are chosen on held-out examples, which were scored with their own counts left out, and by
corrections that had never seen them.
"""

from collections.abc import Sequence
from itertools import repeat
from math import exp, floor, log, pow
from typing import NamedTuple

from plainbayes.classify.packed import UNITS
from plainbayes.classify.router.counting import Example
from plainbayes.classify.router.plain import strength, temperature

LEAST_HELD_OUT = 50
COVERAGE = 0.955  # the share of the held-out examples that the threshold lets through
USUAL_SHARPNESS = 1.8  # times log(classes + 1), is about what calibration finds on a small set
UNTRIED = 0.65  # of that, with word vectors and one or two examples a class


class Trial(NamedTuple):
    """A held-out example with its counted and corrected scores, up to a shift that all share."""

    example: Example
    scores: list[int]
    size: int
    known_share: float

    def without_meaning(self) -> "HeldOut":
        fit = strength(above_average(self.scores), self.size, self.known_share)
        return HeldOut(self.scores, self.size, fit, leads(self.scores, self.example.c))


class HeldOut(NamedTuple):
    scores: list[int]  # up to a shift that all share
    size: int
    strength: float
    right: bool  # whether the best class was its own


def leads(scores: list[int], c: int) -> bool:
    return scores.index(max(scores)) == c


def above_average(scores: list[int]) -> float:
    return (max(scores) - sum(scores) / len(scores)) / UNITS


class Calibration(NamedTuple):
    """With too few held-out examples there are no `strengths`, and the threshold is 0."""

    sharpness: float  # the inverse temperature
    threshold: float
    strengths: tuple[float, ...]  # of the held-out examples, weakest first
    right: tuple[bool, ...]  # whether each of those had the right label on top


def calibrate(held_out: Sequence[HeldOut], classes: int, error: float | None = None) -> Calibration:
    """`error` is the share of new texts that will be wrong, if not that of the held-out ones."""
    usual = USUAL_SHARPNESS * log(classes + 1)
    if len(held_out) < LEAST_HELD_OUT:
        if error is not None:  # the few that there are count for something
            trust = len(held_out) / (len(held_out) + 10)
            found = _inverse_temperature(held_out, error, usual) if held_out else usual
            usual = (UNTRIED * usual) ** (1 - trust) * min(found, 2 * usual) ** trust
        return Calibration(usual, 0.0, (), ())
    # They are saved, and further digits would say more about a text than about the model.
    outcomes = sorted((floor(each.strength * 1000) / 1000, each.right) for each in held_out)
    strengths, right = zip(*outcomes, strict=True)
    # A conformal quantile: a new text is as likely to fall into any gap between these strengths.
    threshold = strengths[int((1 - COVERAGE) * (len(held_out) + 1)) - 1]
    sharpness = _inverse_temperature(
        held_out, error_of(held_out) if error is None else error, usual
    )
    return Calibration(sharpness, threshold, strengths, right)


def error_of(held_out: Sequence[HeldOut]) -> float:
    """The share that were wrong, by Laplace's rule."""
    return (sum(not each.right for each in held_out) + 1) / (len(held_out) + 2)


def _inverse_temperature(held_out: Sequence[HeldOut], error: float, start: float) -> float:
    """The one at which the best class's mean probability equals the accuracy."""
    rows = [
        (list(map(max(scores).__sub__, scores)), UNITS * temperature(above_average(scores), size))
        for scores, size, _, _ in held_out
    ]

    def excess(x: float) -> float:
        """The log of the error over the one that the probabilities expect. It rises with x."""
        # A class's term in the softmax is a power of one base, by its gap below the best class.
        best = [1 / sum(map(pow, repeat(exp(-exp(x) / t)), gaps)) for gaps, t in rows]
        return log(error / max(1 - sum(best) / len(best), 1e-9))

    x, miss, slope = log(start), excess(log(start)), 1.0
    for _ in range(8):  # the secant method
        new = min(max(x - miss / slope, x - 1, log(0.05)), x + 1, log(50))
        if abs(new - x) < 0.02:
            break
        before, miss = miss, excess(new)
        x, slope = new, max((miss - before) / (new - x), 0.01)
    return exp(new)
