"""What the page's proofreader is sent."""

import random

import pytest

from plainbayes import Speller
from plainbayes.spell.results import Proofreading
from plainbayes.views.speller import Dictionary

TEXTBOOK = {"model": "tiers", "words": []}


@pytest.fixture
def dictionary():
    return Dictionary(Speller.from_counts({"the": 700, "late": 30, "is": 500, "train": 20}))


def test_fixes_are_those_of_correct_text_at_javascripts_offsets(dictionary):
    text = "😀 the trian is laet, 😀 the trian"
    fixes = dictionary.fixes(text, ["laet"], **TEXTBOOK)
    units = text.encode("utf-16-le")
    for start, end, word in reversed(fixes):
        units = units[: 2 * start] + word.encode("utf-16-le") + units[2 * end :]
    assert units.decode("utf-16-le") == "😀 the train is laet, 😀 the train"


@pytest.mark.parametrize("at", [0, 9_001, 9_002, 9_003, 18_000])
def test_a_glance_marks_whole_words_near_a_place_and_none_as_sure(dictionary, at):
    text = "the trian is laet\n" * 1_000
    glanced = dictionary.marks(text, ["laet"], glance=at, compare=False, **TEXTBOOK)["findings"]
    whole = dictionary.marks(text, ["laet"], **TEXTBOOK)["findings"]
    assert {each["status"] for each in whole} == {"corrected"}
    doubtful = {each["start"]: each | {"status": "doubtful"} for each in whole}
    assert glanced == [doubtful[each["start"]] for each in glanced]
    near = {start for start in doubtful if abs(start - at) < 1_100}
    assert near <= {each["start"] for each in glanced} < doubtful.keys()


def test_of_very_many_findings_those_within_reach_are_listed_with_their_numbers(dictionary):
    line, count = "the train is laet\n", 5_000
    text, choose = line * count, random.Random(1).randrange
    for _ in range(10):
        chosen, top = choose(count), choose(count - 300)
        view = {"place": chosen * len(line), "shown": [top * len(line), (top + 300) * len(line)]}
        marks = dictionary.marks(text, **view, **TEXTBOOK)
        lines = [finding["start"] // len(line) for finding in marks["findings"]]
        assert [at + each["skipped"] for at, each in enumerate(marks["findings"])] == lines
        assert len(lines) + marks["more"] == count
        wanted = {0, count - 1, (chosen - 1) % count, chosen, (chosen + 1) % count}
        assert wanted | set(range(top, top + 300)) <= set(lines)
        assert len(lines) < 1_000


def test_a_disagreement_is_the_same_from_either_side():
    dictionary, text = (
        Dictionary(Speller.for_language("en")),
        "It is more then enough, more then ever.",
    )
    for model, other in ("learned", "then"), ("tiers", "than"):
        found = dictionary.marks(text, model=model, words=[])["disagreements"]
        assert [(each["word"], each["start"], each["other"]) for each in found] == [
            ("then", 11, other)
        ]


@pytest.mark.parametrize(
    ("spans", "whole"), [([], False), ([(2, 6)], False), ([(2, 6), (8, 13)], True)]
)
def test_unchecked_passages(dictionary, monkeypatch, spans, whole):
    monkeypatch.setattr(Speller, "proofread", lambda *_: Proofreading([], spans))
    marks = dictionary.marks("😀 hola, amigo!", **TEXTBOOK)
    assert marks["unchecked"] == [{"start": start + 1, "end": end + 1} for start, end in spans]
    assert marks["allUnchecked"] is whole
