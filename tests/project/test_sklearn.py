"""The estimators, in scikit-learn's own tools and under its own checks."""

import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.compose import ColumnTransformer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import GridSearchCV, cross_val_predict, cross_val_score
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import check_estimator
from sklearn.utils.validation import validate_data

from plainbayes.course.presets import help_desk
from plainbayes.sklearn import NaiveBayesClassifier, RouterClassifier

TEXTS, LABELS = map(list, zip(*help_desk("en").rows[::4], strict=True))
BOTH = pytest.mark.parametrize("estimator", [NaiveBayesClassifier(), RouterClassifier()], ids=repr)


class OnNumbers(NaiveBayesClassifier):
    """scikit-learn's checks make rows of numbers, so this writes each row as words."""

    def fit(self, X, y):
        return super().fit(*validate_data(self, X, y))

    def _texts(self, X):
        rows = validate_data(self, X, reset=False)
        return [[f"{at}:{round(2 * value)}" for at, value in enumerate(row)] for row in rows]

    def __sklearn_tags__(self):
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.one_d_array = False
        tags.input_tags.two_d_array = True
        return tags


def test_every_check_of_a_classifier():
    assert len(check_estimator(OnNumbers(), on_skip=None)) > 40


@BOTH
@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
def test_the_checks_for_an_estimator_of_texts(estimator):
    assert {each["status"] for each in check_estimator(estimator)} == {"passed"}


def test_the_probabilities_are_scikit_learns():
    texts = [" ".join(filter(str.isalpha, text.lower().split())) for text in TEXTS]
    theirs = make_pipeline(CountVectorizer(analyzer=str.split), MultinomialNB(alpha=0.3))
    ours = NaiveBayesClassifier(alpha=0.3).fit(texts[::2], LABELS[::2])
    expected = theirs.fit(texts[::2], LABELS[::2]).predict_proba(texts[1::2])
    assert ours.predict_proba(texts[1::2]) == pytest.approx(expected)


@BOTH
def test_in_a_pipeline_over_a_table(estimator):
    table = pd.DataFrame({"id": range(len(TEXTS)), "text": TEXTS}, index=range(500, 600))
    pipeline = make_pipeline(ColumnTransformer([("text", "passthrough", ["text"])]), estimator)
    scores = cross_val_score(pipeline, table, pd.Series(LABELS, table.index), cv=2)
    assert list(scores) == list(cross_val_score(estimator, TEXTS, LABELS, cv=2))
    assert min(scores) > 2 / len(set(LABELS))


def test_a_grid_search():
    grid = {"alpha": np.array([0.1, 100]), "variant": ["multinomial", "complement"]}
    search = GridSearchCV(NaiveBayesClassifier(), grid, scoring="neg_log_loss", cv=2)
    assert len(set(search.fit(TEXTS, LABELS).cv_results_["mean_test_score"])) == 4


@BOTH
@pytest.mark.parametrize("classes", [["b", "a"], [7, -1], [True, False], [2.0, 1.0]], ids=str)
def test_it_abstains_only_with_a_label_for_that(estimator, classes):
    texts, asked = ["motor current", "python code"], ["the motor", "code", "¿?"]
    fitted = pickle.loads(pickle.dumps(clone(estimator).fit(texts, classes)))
    best = fitted.classes_[fitted.predict_proba(asked).argmax(axis=1)]
    assert fitted.predict(asked).tolist() == best.tolist() == [*classes, min(classes)]
    fitted.set_params(abstain_label="none of these")
    assert fitted.predict(asked[1:]).tolist() == [classes[1], "none of these"]


def test_a_described_class_that_a_fold_lacks_is_left_out():
    router = RouterClassifier(descriptions={"parking": "where can I leave my car"})
    probabilities = cross_val_predict(router, TEXTS, LABELS, cv=2, method="predict_proba")
    assert probabilities.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize(
    "texts", ["ab", [["a", "b"]], np.array([["a", "b"], ["c", "d"]]), ["a", None]]
)
def test_what_is_no_column_of_texts_is_refused(texts):
    with pytest.raises(ValueError):  # noqa: PT011
        NaiveBayesClassifier().fit(texts, [0, 1])


@BOTH
def test_a_threshold_makes_it_abstain(estimator):
    strict = clone(estimator).set_params(threshold=99, abstain_label="none").fit(TEXTS, LABELS)
    assert set(strict.predict(TEXTS)) == {"none"}
    assert strict.set_params(abstain_label=None).score(TEXTS, LABELS) > 0.9
