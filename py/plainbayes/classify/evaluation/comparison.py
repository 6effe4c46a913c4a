"""Several models on the same rows: a test set if there is one, or else the same folds."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial
from operator import eq
from typing import Any, NamedTuple

from plainbayes.classify.evaluation.evaluation import Evaluation
from plainbayes.classify.evaluation.folds import Fit, Folds, Test
from plainbayes.classify.evaluation.metrics import wilson_interval
from plainbayes.classify.examples import Label, Text
from plainbayes.classify.naive_bayes import NaiveBayes, resmoothed
from plainbayes.classify.router.router import Router
from plainbayes.classify.settings import MODELS, ROUTER, SETTINGS
from plainbayes.classify.stop_words import checked_stop_words
from plainbayes.progress import Progress, part, tracked
from plainbayes.text.tokenizers import TEXTBOOK_TOKENIZERS, TOKEN_VERSION

_TOKENIZER = TEXTBOOK_TOKENIZERS[TOKEN_VERSION]
ALPHAS = (0.001, 0.01, 0.03, 0.1, 0.3, 1, 3, 10)


class AlphaResult(NamedTuple):
    alpha: float | Fraction
    accuracy: float
    interval: tuple[float, float]


def compare_models(
    texts: Iterable[Text],
    labels: Iterable[Label],
    *,
    test: Test = None,
    folds: int = 5,
    alpha: float | Fraction = 1,
    stop_words: str | Iterable[str] | None = None,
    progress: Progress = None,
    **settings: Any,
) -> dict[str, Evaluation]:
    """Each textbook variant by its name, then "router". `test` is a pair: (texts, labels).

    Any further `settings` go to each model that they apply to.
    """
    if unknown := settings.keys() - (SETTINGS.keys() - {"variant"}):
        raise TypeError(f"compare_models() got an unexpected keyword argument {min(unknown)!r}")
    settings |= {"alpha": alpha, "stop_words": checked_stop_words(stop_words, _TOKENIZER)}

    rows, results = Folds(texts, labels, folds, test), {}
    edges = [0.05 * n for n in range(len(MODELS))] + [1]  # the router takes by far the longest
    for n, model in enumerate(MODELS):
        fit: Fit = Router.fit if model == ROUTER else partial(NaiveBayes.fit, variant=model)
        own = {name: value for name, value in settings.items() if model in SETTINGS[name].models}
        results[model] = rows.evaluate(partial(fit, **own), part(progress, edges[n], edges[n + 1]))
    return results


def accuracy_by_alpha(
    texts: Iterable[Text],
    labels: Iterable[Label],
    *,
    test: Test = None,
    folds: int = 5,
    alphas: Iterable[float | Fraction] = ALPHAS,
    variant: str = "multinomial",
    stop_words: str | Iterable[str] | None = None,
    progress: Progress = None,
    **settings: Any,
) -> list[AlphaResult]:
    """A textbook model's accuracy at each alpha."""
    stopped = checked_stop_words(stop_words, _TOKENIZER)
    fit = partial(NaiveBayes.fit, variant=variant, stop_words=stopped, **settings)
    return alpha_curve(Folds(texts, labels, folds, test), fit, list(alphas), progress)


def alpha_curve(
    folds: Folds,
    fit: Callable[..., NaiveBayes],
    alphas: Sequence[float | Fraction],
    progress: Progress,
) -> list[AlphaResult]:
    """Each fold is counted only once."""
    correct, rows = [0] * len(alphas), 0
    for train, tested, _, stage in folds.each(progress):
        counted = fit(*train)
        rows += len(tested[0])
        for n in tracked(range(len(alphas)), stage):
            predicted = resmoothed(counted, alphas[n]).predict(tested[0], abstain=False)
            correct[n] += sum(map(eq, predicted, tested[1]))
    return [
        AlphaResult(alpha, right / rows, wilson_interval(right, rows))
        for alpha, right in zip(alphas, correct, strict=True)
    ]
