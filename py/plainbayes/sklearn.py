"""The two classifiers as scikit-learn estimators. They need the extra: plainbayes[sklearn].

They take texts, so a pipeline needs no vectoriser. The fitted model is `model_`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags, assert_all_finite
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d

from plainbayes.classify.examples import Label, Text
from plainbayes.classify.model import Model
from plainbayes.classify.naive_bayes import NaiveBayes
from plainbayes.classify.router.router import Router

Array = NDArray[Any]


class _TextClassifier(ClassifierMixin, BaseEstimator, ABC):  # type: ignore[misc]
    abstain_label: object
    threshold: float | None
    classes_: Array
    model_: Model

    @abstractmethod
    def _fitted(self, texts: list[Text], labels: list[Label], **more: Any) -> Model: ...

    def fit(self, X: Any, y: Any, **more: Any) -> Self:
        """`X` is a sequence of texts, or a table with one column of them."""
        y = column_or_1d(y, warn=True)
        assert_all_finite(y, input_name="y")
        check_classification_targets(y)
        self.classes_, numbers = np.unique(y, return_inverse=True)
        # A model's labels are strings or integers, so any others go by their numbers.
        classes = self.classes_.tolist()
        is_kept = all(type(each) in (str, int) for each in classes)
        self._labels: list[Label] = classes if is_kept else list(range(len(classes)))
        model = self._fitted(self._texts(X), [self._labels[n] for n in numbers], **more)
        self.model_ = model if self.threshold is None else model.with_threshold(self.threshold)
        return self

    def predict(self, X: Any) -> Array:
        """The likeliest class of each text; or `abstain_label`, if it is set, where none fits."""
        check_is_fitted(self)
        number = {label: n for n, label in enumerate(self._labels)}
        labels = self.model_.predict(self._texts(X), abstain=self.abstain_label is not None)
        numbers = [-1 if label is None else number[label] for label in labels]
        if self.abstain_label is None:
            return self.classes_[numbers]
        # NumPy would turn numbers into strings to put them beside a string.
        is_alike = isinstance(self.abstain_label, str) == isinstance(self.classes_[0], str)
        answers = np.array([*self.classes_, self.abstain_label], None if is_alike else object)
        return answers[numbers]

    def predict_proba(self, X: Any) -> Array:
        """A row for each text, with a column for each of `classes_`."""
        check_is_fitted(self)
        rows = [self.model_.classify(text).probabilities for text in self._texts(X)]
        columns = [self.model_.labels.index(label) for label in self._labels]
        return np.array(rows).reshape(-1, len(columns))[:, columns]

    def predict_log_proba(self, X: Any) -> Array:
        with np.errstate(divide="ignore"):
            return np.log(self.predict_proba(X))

    def _texts(self, X: Any) -> list[Text]:
        if isinstance(X, str | bytes):
            raise ValueError("X must be a sequence of texts, not one text.")
        texts: list[Text] = list(column_or_1d(X, dtype=object) if getattr(X, "ndim", 1) > 1 else X)
        return texts

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.one_d_array = True
        tags.input_tags.two_d_array = False
        return tags


class NaiveBayesClassifier(_TextClassifier):
    """`NaiveBayes`, with the settings of its `fit`."""

    def __init__(
        self,
        *,
        variant: str = "multinomial",
        alpha: float | Fraction = 1,
        stop_words: str | Iterable[str] | None = None,
        threshold: float | None = None,
        abstain_label: object = None,
    ) -> None:
        self.variant = variant
        self.alpha = alpha
        self.stop_words = stop_words
        self.threshold = threshold
        self.abstain_label = abstain_label

    def _fitted(self, texts: list[Text], labels: list[Label], **more: Any) -> NaiveBayes:
        settings = self.get_params()
        del settings["abstain_label"], settings["threshold"]
        return NaiveBayes.fit(texts, labels, **settings, **more)


class RouterClassifier(_TextClassifier):
    """`Router`. Its `fit` also takes `unlabelled` and `out_of_scope` texts."""

    def __init__(
        self,
        *,
        descriptions: Mapping[Label, str] | None = None,
        threshold: float | None = None,
        abstain_label: object = None,
    ) -> None:
        self.descriptions = descriptions
        self.threshold = threshold
        self.abstain_label = abstain_label

    def _fitted(self, texts: list[Text], labels: list[Label], **more: Any) -> Router:
        # A fold of a cross-validation may lack a class, and must not predict it.
        described = {k: v for k, v in (self.descriptions or {}).items() if k in self._labels}
        return Router.fit(texts, labels, descriptions=described or None, **more)
