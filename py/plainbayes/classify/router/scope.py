"""The threshold: the strength below which a text is taken to belong to no class."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from math import erf, sqrt

from plainbayes.classify.examples import Label, spelled_out
from plainbayes.classify.router.calibration import HeldOut
from plainbayes.classify.router.features import Words
from plainbayes.classify.router.vectors import WordVectors, table_path
from plainbayes.text.tokenizers import Tokenizer

COVERAGE = 0.91  # the least share of the examples that is let through
MARGIN = 1.15  # times the strength that nine in ten general texts are below
MOST_RISE = 0.2  # above that: real questions are less like the examples than those are alike
STRAYS_REFUSED = 0.78
# How often an example must be stronger than a general text, for a scope to exist. Texts on
# different subjects share more of their characters than of their words, so Chinese needs less.
DISTINCT = {"en": 0.96, "fa": 0.96, "zh": 0.86}
_FEWEST = 6  # held-out examples that say anything
_NEGATIONS = "not", "non", "no", "غیر", "非", "不", "不是"
_OPPOSITES = [
    *({"spam", "ham"}, {"positive", "negative"}, {"pos", "neg"}, {"yes", "no"}, {"true", "false"}),
    *({"مثبت", "منفی"}, {"بله", "خیر"}),
    *({"正面", "负面"}, {"积极", "消极"}, {"好评", "差评"}, {"是", "否"}),
]


@cache
def general_texts(vectors: WordVectors, tokenizer: Tokenizer) -> list[list[Words]]:
    """Model-written texts on any subject, and then small talk, which has none."""
    file = table_path(vectors.name).with_name(f"{vectors.language}.txt")
    parts = file.read_text(encoding="utf-8").split("\n\n")
    return [[tuple(tokenizer.terms(line)) for line in part.splitlines()] for part in parts]


def covers_everything(
    labels: Sequence[Label], held_out: Sequence[HeldOut], background: Sequence[float], language: str
) -> bool:
    """Whether every text belongs to some class, as with spam and not spam. Then none is refused.

    Either the names say so, or the classes are few, and general texts fit them nearly as well as
    their own examples do.
    """
    names = {" ".join(spelled_out(label).replace("-", " ").split()) for label in labels}
    negated = {f"{word}{gap}{name}" for word in _NEGATIONS for gap in ("", " ") for name in names}
    if len(labels) <= 3 and (names & negated or any(names >= pair for pair in _OPPOSITES)):
        return True
    if len(inside := sorted(each.strength for each in held_out)) < _FEWEST:
        return False
    stronger = sum(len(inside) - bisect_right(inside, each) for each in background)
    # Few examples make that share noisy, and more classes let a general text fit one by chance.
    least = DISTINCT[language] - 0.25 / sqrt(len(inside)) - 0.05 * (len(labels) - 2)
    return stronger < least * len(inside) * len(background)


def usual_threshold(held_out: Sequence[HeldOut], background: Sequence[float]) -> float:
    """From the strengths of the held-out examples, and of general texts.

    It is just above the general texts, unless that would refuse too many examples. Where the
    examples are far stronger, it moves towards the weakest of them as there are more to go by.
    """
    if len(inside := [each.strength for each in held_out]) < _FEWEST:
        return round(_quantile(background, 0.75), 3)
    above_general = MARGIN * _quantile(background, 0.9)
    # Of 1,200 held-out examples it may refuse under 5%, and of a few hundred 9% or so.
    n = len(inside)
    highest = _quantile(inside, max(0.03 + 0.55 / sqrt(n), 0.11 - n / 18_000))
    weakest, trust = min(_quantile(inside, 1 - COVERAGE), highest), n / (n + 100)
    if weakest > above_general:
        return round(above_general + min(trust * (weakest - above_general), MOST_RISE), 3)
    return round(min(above_general, highest), 3)


def _quantile(values: Sequence[float], share: float) -> float:
    return sorted(values)[int(share * len(values))]


def between(held_out: Sequence[HeldOut], outside: Sequence[float], usual: float) -> float:
    """The threshold that best parts the examples from the texts that are known to be out of scope.

    Each strength is blurred, so that no one text decides. A few strays move it only partway.
    They may be commoner than their number suggests, so each side counts by its square root.
    """
    if not outside:
        return usual
    inside = [each.strength for each in held_out if each.right]
    if not inside:
        return max(usual, _quantile(outside, 0.75))
    top = max(*inside, *outside) or 1

    def gain(threshold: float) -> float:
        refused, lost = (
            sum([1 + erf((threshold - each) * 14 / top) for each in own])
            for own in (outside, inside)
        )
        return refused / sqrt(len(outside)) - lost / sqrt(len(held_out))

    parting = max((top * step / 50 for step in range(50)), key=gain)
    # It refuses most of the strays in any case, if that leaves most of the examples.
    most = min(_quantile(outside, STRAYS_REFUSED), _quantile(inside, 1 / 3))
    best = max(usual, parting, most)
    return round(usual + (best - usual) * len(outside) / (len(outside) + 5), 3)
