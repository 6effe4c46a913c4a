"""What the page is sent."""

import json
import random
from pathlib import Path

import pytest

from plainbayes import bridge
from plainbayes.course.presets import help_desk

ROUTING = {
    "texts": ["motor current", "", "motor voltage", "python code", "python error"],
    "labels": ["electrical", "unfinished", "Electrical ", "software", "software"],
    "variant": "multinomial",
    "alpha": "1",
}


def ask(action, **values):
    reply = json.loads(bridge.handle(json.dumps({"action": action, "slot": 1, **values})))
    return reply.get("error") or reply["result"]


def test_an_answer_and_its_sources_count_rows_as_the_editor_does():
    ask("fit", **ROUTING)
    view = ask("explain", question="motor current")
    assert view["ranking"][0]["exact"] == ["6", "7"]
    assert view["model"]["unfinished"] == 1
    sources = ask("sources", label="electrical", word="motor")
    assert sources["rows"] == [0, 2]
    assert sources["excerpts"][1]["pieces"] == ["", "motor", " voltage"]


@pytest.mark.parametrize("typed", ["0.5", " 0,5", "۰٫۵", "1/2", "۰/۵", "0/5"])
def test_alpha_as_people_type_it(typed):
    ask("fit", **ROUTING | {"alpha": typed})
    assert ask("explain", question="")["alpha"] == 0.5


@pytest.mark.parametrize("typed", ["", "-1", "1/0", "nan", "1e999999999"])
def test_an_error_is_a_code_with_values(typed):
    error = ask("fit", **ROUTING | {"alpha": typed})
    assert error["code"] == "bad_alpha"
    assert error["values"]["found"] in error["message"]


@pytest.mark.parametrize("variant", ["multinomial", "binary", "bernoulli", "complement"])
@pytest.mark.parametrize("alpha", ["0", "0.1"])
def test_a_large_model_sends_little_and_its_pulls_add_up(variant, alpha):
    rng = random.Random(7)
    words = [f"w{n}" for n in range(300)]
    texts = [" ".join(rng.choices(words, k=20)) for _ in range(200)]
    ask("fit", texts=texts, labels=[str(n % 50) for n in range(200)], variant=variant, alpha=alpha)
    for length in 1, 3, 5000:
        view = ask("explain", question=" ".join(rng.choices(words, k=length)))
        assert len(json.dumps(view)) < 20_000
        if alpha != "0":
            pulls = view["pulls"]
            assert sum(part["pull"] for part in pulls["parts"]) == pytest.approx(pulls["lead"])


def test_an_alpha_without_a_decimal_is_shown_as_a_fraction():
    ask("fit", **ROUTING | {"alpha": "1/7"})
    view = ask("explain", question="motor")
    factor = view["classes"][0]["factors"][0]
    assert (view["alpha"], factor["smoothedTotal"]) == (["1", "7"], ["34", "7"])
    assert (factor["numerator"], factor["denominator"]) == (15, 34)


def test_a_setup_of_version_1_keeps_its_answers_and_an_exercise_its_questions():
    released = json.loads((Path(__file__).with_name("version_1") / "answers.json").read_bytes())
    texts, labels = zip(*released["examples"], strict=True)
    setup = {"texts": texts, "labels": labels, "alpha": "1"}
    ask("fit", **setup, variant="multinomial", tokens=1)
    views = [ask("explain", question=question) for question in released["questions"]]
    answers = [[v["selected"], pytest.approx(v["ranking"][0]["probability"])] for v in views]
    assert answers == released["naive_bayes"]
    asked = {"kinds": ["likelihood", "posterior"], "count": 4, "seed": 3, "language": "en"}
    ask("exercise", **setup, **asked, ownWords=True)
    assert [each["prompt"] for each in ask("questions")["questions"]] == released["exercise"]


def test_spans_are_in_javascripts_units():
    ask("speller", counts=[["late", 1]])
    (finding,) = ask("check", text="😀 😀 laet", model="tiers", words=[])["findings"]
    assert (finding["start"], finding["end"]) == (6, 10)


def test_the_routers_view_adds_up_and_shows_repairs():
    ask("fit", **ROUTING | {"variant": "router"})
    view = ask("explain", question="motro current " + " ".join(f"current{n}" for n in range(30)))
    assert view["tokens"][0]["repair"] == "motor"
    parts, (first, second) = view["pulls"]["parts"], view["classes"]
    assert parts[-1]["kind"] == "moreWords"
    lead = abs(first["logJoint"] - second["logJoint"])
    assert sum(part["counted"] + part["corrected"] for part in parts) == pytest.approx(lead)
    assert ask("explain", question="motor", threshold=99)["reason"] == "out_of_scope"
    assert ask("sources", label="electrical", word="motor")["rows"] == [0, 2]


def test_an_evaluation_counts_rows_as_the_editor_does():
    ask("folds", **ROUTING)
    everything = ask("share_of_folds", variant="multinomial", number=0, of=1)
    cells = ask("cross_validate", shares=[everything])["cells"]
    assert {cell["label"]: cell["rows"] for cell in cells} == {
        "electrical": [0, 2],
        "software": [3, 4],
    }
    ask("fit", **ROUTING)
    tested = ask("evaluate", test={"texts": ["motor", "motor"], "labels": ["ELECTRICAL"] * 2})
    assert (tested["accuracy"], tested["unknownLabels"]) == (1, [])


def test_the_routers_folds_may_be_shared_out_in_any_way():
    texts, labels = zip(*help_desk("en").rows[::6], strict=True)
    ask("folds", texts=texts, labels=labels, variant="router", threshold=0.5)
    shares = [ask("share_of_folds", variant="router", number=number, of=2) for number in (1, 0)]
    assert ask("compare", variant="router", shares=shares) == ask("compare", variant="router")


@pytest.mark.parametrize(("tokens", "accuracy"), [(1, 0), (2, 1)])
def test_a_comparison_uses_the_version_of_the_tokens(tokens, accuracy):
    """Only version 2 folds the dotless i."""
    examples = {"texts": ["ev", "kapı"], "labels": ["a", "b"], "tokens": tokens}
    ask("folds", **ROUTING | examples, test={"texts": ["KAPI"], "labels": ["b"]})
    assert ask("compare", variant="binary")["accuracy"] == accuracy
    assert {point[1] for point in ask("alpha_curve")["points"]} == {accuracy}


def test_an_unknown_key_is_a_programming_error():
    ask("fit", **ROUTING)
    with pytest.raises(TypeError, match="treshold"):
        ask("explain", question="motor", treshold=1)
    with pytest.raises(TypeError, match="heder"):
        ask("preview", options={"heder": True}, labelled=True)
    with pytest.raises(KeyError, match="alfa"):
        ask("fit", **ROUTING, alfa="1")
