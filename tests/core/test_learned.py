"""The learned error model: its counts, its channel, and its working."""

import math
import random

import pytest

import oracles
from plainbayes import InputError, Speller
from plainbayes.course import acress
from plainbayes.spell.channel.learning import count_rules
from plainbayes.spell.channel.rules import CountedRules, GeneralRules, Rule

PAIRS = [("fone", "phone"), ("foto", "photo"), ("grafe", "graph"), ("shoe", "shoe")]


@pytest.fixture(scope="module")
def english():
    return Speller.for_language("en")


def typos(speller, count):
    rng = random.Random(9)
    for word in rng.sample(list(speller.lexicon.counts)[:20_000], count):
        for _ in range(rng.randint(1, 2)):
            word = rng.choice(sorted(oracles.one_edit(word, "aeiolnrst"))) or word
        yield word


def test_rules_are_counted_with_their_neighbours():
    _, errors, chances = count_rules(PAIRS)
    assert errors["ph", "f"] == {"**": 2, " *": 2, "*o": 2, " o": 2}
    assert (chances["ph"]["**"], chances["ph"][" o"], chances["ph"]["a "]) == (3, 2, 1)
    assert not errors["ph", "fe"]  # seen once


def test_a_probability_moves_from_the_guess_to_the_counts():
    general, rule = GeneralRules((), (), {}), Rule("c", "a", "e", "t")
    assert CountedRules(count_rules(PAIRS[:1]), general).probability(rule) == general.probability(
        rule
    )
    many = count_rules([("cet", "cat")] * 300 + [("cad", "cat")] * 700)
    assert CountedRules(many, general).probability(rule) == pytest.approx(0.3, abs=0.01)


def test_correct_is_the_first_suggestion(english):
    for typo in typos(english, 300):
        if typo not in english:
            first = [suggestion.word for suggestion in english.suggest(typo, limit=1)]
            assert [english.correct(typo)] == (first or [typo])


def test_the_working_multiplies_out(english):
    words = [*typos(english, 60), "teached", "alot", "there", "didnt", "Okonkwo"]
    for finding in english.check(" the ".join(words) + " infor mation"):
        suggestions, keep, _ = english.explain(finding.word, finding.surroundings)
        readings = [*suggestions, keep]
        masses = [each.prior * each.likelihood * each.context for each in readings]
        shares = [mass / sum(masses) for mass in masses]
        assert [each.probability for each in readings] == pytest.approx(shares)
        for each in suggestions[:8]:
            assert math.prod(f.value for f in each.factors) == pytest.approx(each.likelihood)
            assert each.prior == pytest.approx(each.share**english.weights.prior)
            assert "".join(step.meant for step in each.steps) == each.word.lower()
            assert "".join(step.typed for step in each.steps) == finding.word.lower()


def test_a_rule_shows_its_counts(english):
    (rule,) = [f for f in english.suggest("recieve")[0].factors if f.name == "rule"]
    assert rule.rule == ("c", "ei", "ie", "v")
    assert [(e.before, e.after) for e in rule.evidence] == [
        tuple(c) for c in ("**", "c*", "*v", "cv")
    ]
    assert all(0 < counted.errors <= counted.chances for counted in rule.evidence)


def test_sound_reaches_beyond_two_edits(english):
    assert english.correct("sykology") == "psychology"


def test_a_known_word_leads_its_own_suggestions(english):
    assert english.suggest("table")[0].word == "table"


def test_an_accent_is_a_small_edit():
    assert Speller.from_text("été " * 5 + "eue " * 50).correct("ete") == "été"


def test_a_doubled_letter_is_a_small_edit():
    assert Speller.from_counts({"anno": 5, "ago": 20}).correct("ano") == "anno"


def test_learning_from_a_users_pairs():
    speller = Speller.from_counts({"phase": 10, "base": 40, "phone": 1, "photo": 1})
    taught = speller.with_misspellings(PAIRS * 3)
    assert (speller.correct("fase"), taught.correct("fase")) == ("base", "phase")


def test_bad_personal_words(english):
    with pytest.raises(InputError, match="must be a list"):
        english.with_words("kubectl")
    with pytest.raises(InputError, match="Row 2"):
        english.with_words(["a", 1])


def test_acress():
    alone = acress.table(context=False)
    assert [(row.word, round(row.product * 1e9, 1)) for row in alone[:2]] == [
        ("across", 2.8),
        ("actress", 2.7),
    ]
    assert [row.word for row in acress.table(context=True)] == ["actress", "across"]


def test_correct_loses_nothing_around_a_word(english):
    corrected = [english.correct(text) for text in ("lettter,", " hello!", "teh adress")]
    assert corrected == ["letter,", " hello!", "the address"]


def test_correct_gives_the_first_suggestion(english):
    """Its narrow search finds what the wide one does, for phrases and recorded slips too."""
    assert english.correct("ihavent") == "I haven't"
    assert english.correct("appned") == "append"  # "happened" would score more, but for the record
    rng = random.Random(6)
    common = [word.replace("'", "") for word in list(english.lexicon.counts)[:150]]
    typos = ["".join(rng.choices(common, k=rng.randint(2, 3))) for _ in range(200)]
    for typo in "ihavent", "inthea", "appned", "foler", "accordian", "depreate", *typos:
        if typo not in english and (first := english.suggest(typo, 1)):
            assert english.correct(typo) == first[0].word
            assert math.prod(f.value for f in first[0].factors) == pytest.approx(
                first[0].likelihood
            )
