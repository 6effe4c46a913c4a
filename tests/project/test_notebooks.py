"""Results in a notebook and in pandas, models in a pickle, and a constructor called by mistake."""

import pickle
from fractions import Fraction
from xml.etree import ElementTree

import pandas as pd
import pytest

from plainbayes import NaiveBayes, Router, Speller
from plainbayes.classify.variants import VARIANTS

HOSTILE = "<img src=x onerror=alert(1)> & $x$"
TEXTS = ["motor current", "motor voltage", "python code", "python error"]
LABELS = [HOSTILE, HOSTILE, "software", "software"]


def cells(result):
    """The text of each cell. It must be well formed, and hold only our own elements."""
    tree = ElementTree.fromstring(result._repr_html_())
    own = {"div", "p", "table", "thead", "tbody", "tr", "th", "td", "bdi"}
    assert {element.tag for element in tree.iter()} <= own
    return [element.text for element in tree.iter("bdi")]


@pytest.mark.parametrize("kind", [NaiveBayes, Router])
def test_a_classifiers_results_draw_labels_as_text(kind):
    model = kind.fit(TEXTS, LABELS)
    for result in model.classify("motor"), model.explain("motor"), model.evaluate(TEXTS, LABELS):
        assert HOSTILE in cells(result)
    assert "motor" in cells(model.explain("motor"))
    assert "software" in cells(model.explain(""))
    assert "in no example: zqx</p>" in model.explain("motor zqx")._repr_html_()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_workings_frame_adds_up(variant):
    working = NaiveBayes.fit(TEXTS, LABELS, variant=variant).explain("motor motor code")
    sums = working.to_frame().groupby("label")["contribution"].sum().to_dict()
    assert sums == pytest.approx({each.label: each.log_joint for each in working.ranking})


def test_a_frame_has_exact_fractions():
    frame = NaiveBayes.fit(TEXTS, LABELS).explain("motor current").to_frame()
    assert list(frame["likelihood"][:3]) == [Fraction(1, 2), Fraction(3, 10), Fraction(1, 5)]


def test_a_routers_frame_adds_up():
    working = Router.fit(TEXTS, LABELS).explain("motor motor code")
    best, rival = working.ranking
    assert working.to_frame()["log_odds"].sum() == pytest.approx(best.log_joint - rival.log_joint)


def test_an_evaluation_is_whole_in_a_frame_though_not_in_its_drawing():
    names = [f"class {n}" for n in range(70)]
    evaluation = NaiveBayes.fit(names, names).evaluate(names, names[1:2] + names[1:])
    assert evaluation.to_frame()["right"].sum() == 69
    classes = pd.DataFrame(evaluation.classes).set_index("label")
    assert list(classes.loc["class 1", ["precision", "recall", "f1"]]) == [1, 1 / 2, 2 / 3]
    assert "10 more rows" in evaluation._repr_html_()


def test_a_spellers_results():
    speller = Speller.from_counts({"letter": 900, "latter": 9})
    findings = speller.check("the lettter <b>")
    assert {"lettter", "letter"} <= set(cells(findings))
    assert list(findings.to_frame()["start"]) == [each.start for each in findings]
    assert speller.check("letter") == []
    assert speller.explain("lettter").to_frame()["probability"].sum() == pytest.approx(1)
    assert "letter" in cells(speller.explain("lettter"))


def test_a_speller_pickles_without_its_pack():
    english = Speller.for_language("en").with_words(["Kubectl"]).with_error_model("tiers")
    own = Speller.from_text("Der Schüler sagt, der Schüler liest.")
    for speller, typo, word in (english, "kubectll", "Kubectl"), (own, "Schuler", "Schüler"):
        again = pickle.loads(pickled := pickle.dumps(speller))
        assert (again.correct(typo), again.error_model) == (word, speller.error_model)
        assert len(pickled) < 2_000


@pytest.mark.parametrize("kind", [NaiveBayes, Router, Speller])
@pytest.mark.parametrize("arguments", [(), ("en",), (TEXTS, LABELS)])
def test_a_constructor_says_what_to_call(kind, arguments):
    with pytest.raises(TypeError, match=rf"Make a {kind.__name__} with {kind.__name__}\.f"):
        kind(*arguments)
