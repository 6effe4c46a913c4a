"""Cross-validation: every row is tested once, by a model that learned from the other folds.

Each class is spread evenly over the folds. Copies of a text stay together, or the model would be
tested on what it had seen. A class that ends up in a single fold could not be learned when that
fold is tested, so its texts always train instead.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from plainbayes.classify.evaluation.duplicates import Copies, rows_by_text
from plainbayes.classify.evaluation.evaluation import Evaluation, Outcome
from plainbayes.classify.examples import Label, Text, checked_examples, classes_of, fingerprint
from plainbayes.classify.model import Model
from plainbayes.collector import collector_paused
from plainbayes.errors import InputError, describe
from plainbayes.progress import Progress, part

Test: TypeAlias = tuple[Iterable[Text], Iterable[Label]] | None
Fit: TypeAlias = Callable[..., Model]  # such as `Router.fit`, or `partial(NaiveBayes.fit, alpha=2)`
Examples: TypeAlias = tuple[list[Text], list[Label]]
Fold: TypeAlias = tuple[Examples, Examples, list[int], Progress]
"""What trains, what is tested, the indexes of those, and the fold's part of the progress."""
_ALL = slice(None)


class Folds:
    """Examples, split once so that several models can meet the same folds.

    Given a test set, there is one fold: all the examples train, and that set is tested.
    """

    @collector_paused()
    def __init__(
        self, texts: Iterable[Text], labels: Iterable[Label], folds: int, test: Test = None
    ) -> None:
        if not isinstance(folds, int) or folds < 2:
            raise InputError("bad_folds", found=describe(folds))
        self._all = checked_examples(texts, labels)
        self.classes = classes_of(self._all[1])
        self._test = None if test is None else checked_examples(*test)
        self.copies = {} if self._test else rows_by_text(self._all[0])
        self._rows = split(self.copies, self._all[1], folds)
        if self._test:
            self._rows = [[*range(len(self._test[0]))]]
        elif not self._rows:
            raise InputError("too_few_to_split")

    def each(self, progress: Progress, which: slice = _ALL) -> Iterator[Fold]:
        (texts, labels), chosen = self._all, self._rows[which]
        for n, rows in enumerate(chosen):
            others = sorted(set(range(len(texts))).difference(() if self._test else rows))
            train = [texts[row] for row in others], [labels[row] for row in others]
            test = self._test or ([texts[row] for row in rows], [labels[row] for row in rows])
            yield train, test, rows, part(progress, n / len(chosen), (n + 1) / len(chosen))

    def outcomes(self, fit: Fit, progress: Progress, which: slice = _ALL) -> list[Outcome]:
        """Of the rows in some of the folds. No fold depends on another."""
        outcomes: list[Outcome] = []
        for train, test, rows, stage in self.each(progress, which):
            fitting, testing = part(stage, 0, 0.7), part(stage, 0.7, 1)
            with collector_paused():
                tested = fit(*train, progress=fitting).evaluate(*test, progress=testing)
                outcomes += (Outcome(rows[each.row], *each[1:]) for each in tested.outcomes)
        return outcomes

    def evaluate(self, fit: Fit, progress: Progress) -> Evaluation:
        return Evaluation(self.outcomes(fit, progress), self.classes)


def cross_validate(
    fit: Fit,
    texts: Iterable[Text],
    labels: Iterable[Label],
    *,
    folds: int = 5,
    progress: Progress = None,
) -> Evaluation:
    """Evaluate a kind of model on its own examples: `cross_validate(Router.fit, texts, labels)`."""
    return Folds(texts, labels, folds).evaluate(fit, progress)


def split(copies: Copies, labels: Sequence[Label], folds: int) -> list[list[int]]:
    """The rows that each fold tests. Which text goes where does not depend on the rows' order.

    Each text in turn goes to the fold with the fewest rows of its class, and then of all.
    """
    folds = min(folds, len(copies))
    texts = [
        (-len(rows), sorted({labels[row] for row in rows}), fingerprint([text]), text, rows)
        for text, rows in copies.items()
    ]
    sizes, placed = [0] * folds, []
    spread: defaultdict[Label, list[int]] = defaultdict(lambda: [0] * folds)  # rows in each fold
    for _, classes, _, _, rows in sorted(texts):
        crowds = map(sum, zip(*map(spread.__getitem__, classes), strict=True))
        fold = min(zip(crowds, sizes, range(folds), strict=True))[-1]
        sizes[fold] += len(rows)
        for row in rows:
            spread[labels[row]][fold] += 1
        placed.append((fold, classes, rows))
    unspread = {label for label, own in spread.items() if own.count(0) == folds - 1}
    tested: list[list[int]] = [[] for _ in sizes]
    for fold, classes, rows in placed:
        if unspread.isdisjoint(classes):
            tested[fold] += rows
    return [sorted(rows) for rows in tested if rows]
