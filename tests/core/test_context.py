"""Real words that are slips, and what the neighbours and the rest of a text say about a word."""

import math

import pytest

from plainbayes import Speller
from plainbayes.spell.language_model.context import Context
from plainbayes.spell.results import Surroundings
from plainbayes.views.candidates import posterior_view


@pytest.fixture(scope="module")
def english():
    return Speller.for_language("en")


def offers(speller, text):
    return [(f.word, f.suggestions[0].word) for f in speller.check(text) if f.status != "unknown"]


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        ("Its a long way home.", "Its", "It's"),
        ("The bird left it's nest.", "it's", "its"),
        ("I think your going to like it.", "your", "you're"),
        ("They parked there car outside.", "there", "their"),
        ("Their is nothing left.", "Their", "There"),
        ("It was to late to call.", "to", "too"),
        ("The soup was good to.", "to", "too"),
        ("Try not to loose the key.", "loose", "lose"),
        ("A letter form my aunt came.", "form", "from"),
        ("I am not shore about that.", "shore", "sure"),
    ],
)
def test_a_real_word_is_offered_and_never_replaced(english, text, wrong, right):
    assert offers(english, text) == [(wrong, right)]
    assert english.correct_text(text) == text
    assert english.check(text.replace(wrong, right, 1)) == []


@pytest.mark.parametrize(
    "text",
    [
        "We had a lovely evening and went to",  # it is still being typed
        "I realise that it is a quiet neighbourhood.",
        "Fill in the form and post it.",
        "See section 4 for details.",
        "We compared their implementations of it.",
    ],
)
def test_right_words_are_not_questioned(english, text):
    assert english.check(text) == []


def test_a_known_word_alone_is_its_own_first_suggestion(english):
    words = ["its", "form", "then", "to", "were", "loose"]
    assert [english.suggest(word)[0].word for word in words] == words


def test_the_rest_of_the_text_is_context(english):
    assert offers(english, "(pach)") == [("pach", "patch")]
    assert offers(english, "A peach fell. The peach was ripe. (pach)") == [("pach", "peach")]


@pytest.mark.parametrize("text", ["It was to late to call.", "There are alot of them."])
def test_the_working_multiplies_out_to_the_finding(english, text):
    (finding,) = english.check(text)
    best, *_ = candidates = posterior_view(english, finding.word, finding.surroundings)[
        "candidates"
    ]
    assert best["probability"] == pytest.approx(finding.suggestions[0].probability, abs=0.01)
    assert {"pair", "triple", "classes"} <= {each["name"] for each in best["contextFactors"]}
    for candidate in candidates:
        factors = candidate["contextFactors"]
        assert math.prod(f["base"] ** f["power"] for f in factors) == pytest.approx(
            candidate["context"]
        )
        assert all(len(f["words"]) == 3 for f in factors if f["name"] == "triple")


def test_the_pack_answers_as_pocketsphinx_does(english):
    sphinx = pytest.importorskip("pocketsphinx")
    model = sphinx.NGramModel.readfile(sphinx.get_model_path("en-us/en-us.lm.bin"))
    context = Context(english._language)
    for run in "one of the", "as well as", "<s> it's a", "me too </s>", "on its own":
        words = run.split()
        a, b, c = ("¶" if word.startswith("<") else word for word in words)
        expected = (model.prob(words[::-1]) - model.prob(words[-1:])) * math.log(1.0001)
        (fit,) = context.fits([c], Surroundings(left=b, before=a))
        assert fit.left + fit.before == pytest.approx(expected, abs=0.26)


@pytest.mark.parametrize(
    "phrase", ["a lot of", "it doesn't matter", "we can't find out how", "see you on Monday"]
)
def test_several_words_run_together_are_split(english, phrase):
    assert english.correct("".join(filter(str.isalpha, phrase.lower()))) == phrase
