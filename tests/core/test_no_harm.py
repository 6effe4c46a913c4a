"""Right text stays as it is, and the working shows why. The texts are model-written."""

import random
import warnings

import pytest

from plainbayes import OtherLanguageWarning, Speller
from plainbayes.spell.language import Language
from plainbayes.spell.language_model.identification import in_another_language
from plainbayes.spell.lexicon.attested import Attestation, Attested, attested_table
from plainbayes.spell.packs import Pack
from plainbayes.spell.sparse import SparseMatrix, packed

SPANISH = """# Instalación

Este programa permite clasificar textos y corregir la ortografía sin salir del navegador.
Para empezar, descarga el archivo y abre la carpeta.

## Licencia
"""


@pytest.fixture(scope="module")
def english():
    return Speller.for_language("en")


def offered(speller, text):
    found = speller.check(text)
    return {f.word: f.suggestions[0].word for f in found if f.status in ("corrected", "doubtful")}


def test_a_word_with_a_foreign_letter_is_not_changed_unasked(english):
    assert english.correct_text("a naïv idea") == "a naïv idea"


@pytest.mark.parametrize("name", ["Saë", "Bjørn", "Maël", "Siân"])
def test_a_name_with_a_foreign_accent_gets_no_suggestion(english, name):
    findings = english.check(f"{name} came home, and we met {name} there.")
    assert [(each.status, each.suggestions) for each in findings if each.suggestions] == []
    assert english.correct(name) == name


@pytest.mark.parametrize("symbol", ["µm", "μg", "kΩ", "αhelix"])
def test_a_word_with_a_greek_letter_is_a_symbol(english, symbol):
    assert english.check(f"The cells are about ten {symbol} wide.") == []
    assert english.correct(symbol) == symbol


def test_greek_is_corrected_in_a_greek_corpus():
    speller = Speller.from_text("το μικρό σπίτι είναι εδώ " * 5)
    assert speller.correct("σπίττι") == "σπίτι"


def test_english_i_is_written_as_a_capital(english):
    assert [english.correct(word) for word in ("ihave", "thatiam")] == ["I have", "that I am"]
    assert english.suggest("iwas")[0].word == "I was"
    assert Speller.from_text("i gatti e i cani " * 5).correct("igatti") == "i gatti"


def keep_factors(speller, text, word):
    finding = next(each for each in speller.check(text) if each.word == word)
    keep = speller.explain(word, finding.surroundings).keep
    return {factor.name: factor.value for factor in keep.factors}


@pytest.mark.parametrize(
    "text",
    [
        "It is faster than scikit-learn.",
        "The file is big-endian.",
        "Do not make it setuid root.",
        "My wifi is down",
        "Run pytest first.",
        "Use mkdir to make it.",
        "It takes any iterable.",
        "Follow the symlink.",
        "It costs 40 usd a month.",
        "I lost my iphone",
        "thx for the help",
        "It has four cpus.",
        "Define a struct here.",
        "She takes statins every day.",
        "He had an ileus after the surgery.",
        "She was sent for a colposcopy.",
        "The licensors make no promise.",
        "It is a prima facie case.",
        "The keys are sorted lexicographically.",
        "It binds all transferees.",
        "The right is sublicensable.",
        "Xinyi wrote it.",
        "Soheil said so.",
        "Parisa is here.",
        "please ask oleksii about it",
        "It is not a TTY.",
        "it is not a tty",
        "Fields live in structs.",
    ],
)
def test_right_words_are_not_changed(english, text):
    assert english.correct_text(text) == text
    assert english.correct_text(text.lower()) == text.lower()


def test_given_names_survive_wherever_they_stand(english):
    names = """Yuxuan Zihan Ruoxi Farnaz Mahsa Niloofar Golnaz Pouya Setareh Parmis Hasti Dmytro
    Yevhen Oluwaseun Thandeka Wanjiru Sreeja Anvika Haruto Seoyeon Minjun Zsofia Tadhg
    Rhodri Emersyn Jonathyn""".split()  # noqa: SIM905
    for frame in "{} said that it was fine.", "We met {} at the station.":
        texts = [frame.format(name) for name in names]
        assert [english.correct_text(text) for text in texts] == texts


@pytest.mark.parametrize("error_model", ["learned", "tiers"])
def test_an_offensive_word_is_never_suggested(english, error_model):
    speller = english.with_error_model(error_model)
    rude = {
        "shit",
        "shits",
        "fuck",
        "fucking",
        "cunt",
        "bitch",
        "asshole",
        "stupid",
        "slut",
        "porn",
    }
    for typed in "shiit", "fukc", "fuckign", "cuntt", "bitcj", "ashole", "stupd", "shot", "bigshit":
        words = [speller.correct(typed), *(each.word for each in speller.suggest(typed, 500))]
        assert rude.isdisjoint(" ".join(words).split())
    assert speller.correct_text("well fukc it, fuckign shit") == "well fukc it, fuckign shit"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cheapflightstolondon", {"cheapflightstolondon": "cheap flights to London"}),
        ("see howtomakebread", {"howtomakebread": "how to make bread"}),
        ("helo wrld how ar yu", {"helo": "hello", "wrld": "world", "ar": "are", "yu": "you"}),
    ],
)
def test_slips_that_are_easily_missed(english, text, expected):
    assert offered(english, text) == expected


def test_a_name_from_a_program_is_not_split(english):
    text = "It adds the resourcegroupstaggingapi client."
    assert english.correct_text(text) == text


def test_a_plain_slip_is_corrected_even_in_a_careful_text(english):
    careful = "The hashmap is iterable, so the linter can symlink each subprocess. " * 50
    assert english.correct_text(careful + "We recieve teh documnet.").endswith(
        "We receive the document."
    )
    assert english.correct_text("I recieve it. " * 30) == "I receive it. " * 30


def test_the_rest_of_the_text_is_evidence(english):
    assert english.correct_text("ask the managr") == "ask the manager"
    named = "ask the managr. Our app Managr is new."
    assert english.correct_text(named) == named
    assert keep_factors(english, named, "managr")["as_name"] > 1
    assert keep_factors(english, "Run `frobz` now. The frobz fails.", "frobz")["as_code"] > 1
    assert keep_factors(english, "The frobz fails. A frobz.", "frobz")["repeated"] > 1
    assert keep_factors(english, "A frobz, an iterable, a symlink.", "frobz")["careful"] > 1
    assert keep_factors(english, "A frobz, a lettter, an adress.", "frobz")["hasty"] < 1


@pytest.mark.parametrize(
    ("word", "kind", "parts", "factor"),
    [
        ("statins", "frequent", (), "listed_dictionary"),
        ("keratorefractive", "derived", ("kerato", "refractive"), "short"),
        ("recieve", "letters", (), "recorded_slip"),
    ],
)
def test_the_working_names_a_words_origin(english, word, kind, parts, factor):
    keep = english.explain(word).keep
    assert (keep.origin.kind, keep.origin.parts) == (kind, parts)
    assert factor in {each.name for each in keep.factors}


def test_nothing_is_sure_without_the_evidence():
    pack = Pack("en")
    pack.is_complete = False
    for error_model in "learned", "tiers":
        (finding,) = Speller(Language(pack), error_model).check("a lettter")
        assert (finding.status, finding.likely_slip) == ("doubtful", False)


@pytest.mark.parametrize(
    "foreign",
    [
        SPANISH,
        "Das ist ein sehr schönes Haus mit einem Garten.",
        "Je ne sais pas pourquoi le programme est si lent.",
        "Dit is een voorbeeld van een zin die niet in het Engels is.",
        "Watoto wanacheza mpira uwanjani kila jioni baada ya masomo kumalizika shuleni.",
    ],
    ids=["es", "de", "fr", "nl", "unlisted"],
)
def test_another_language_is_left_alone_and_the_caller_is_told(english, foreign):
    assert english.proofread(foreign).findings == []
    assert not english.reads(foreign)
    with pytest.warns(OtherLanguageWarning):
        assert english.correct_text(foreign) == foreign


def test_only_the_foreign_passage_is_left(english):
    passage = "Para empezar, descarga el archivo y abre la carpeta con los datos."
    text = (
        f"This is teh first part of the note.\n\n{passage}\n\nAnd this is the last lettter of it."
    )
    findings, [(start, end)] = english.proofread(text)
    assert ([each.word for each in findings], text[start:end]) == (["teh", "lettter"], passage)


def test_slips_and_nonsense_are_no_other_language(english):
    rng = random.Random(3)
    nonsense = " ".join("".join(rng.choices("qxzjvkwfg", k=7)) for _ in range(30))
    with warnings.catch_warnings(action="error"):
        assert len(english.check(nonsense)) == 30
        assert len(english.check("recieve adress seperate definately occured untill wich")) == 7


def test_the_labelling_of_languages_is_the_cheapest_of_all():
    rng = random.Random(4)

    def score(labels, odds):
        changes = sum(a != b for a, b in zip([False, *labels], labels, strict=False))
        return sum(each for each, label in zip(odds, labels, strict=True) if label) - 4.5 * changes

    for _ in range(100):
        odds = [rng.uniform(-9, 9) for _ in range(rng.randrange(7))]
        every = ([bool(n >> at & 1) for at in range(len(odds))] for n in range(2 ** len(odds)))
        assert in_another_language(odds) == max(every, key=lambda labels: score(labels, odds))


def test_a_sparse_matrix_gives_back_its_rows():
    rng = random.Random(5)
    rows = [{rng.randrange(600): rng.randrange(256) for _ in range(n)} for n in (0, 1, 90, 0, 7)]
    matrix = SparseMatrix(packed(rows), len(rows))
    for at, row in enumerate(rows):
        columns, values = matrix.row(at)
        assert list(zip(map(ord, columns), values, strict=True)) == sorted(row.items())


def test_the_table_of_attested_words():
    words = {
        "ileus": Attestation(4e-8, "medical"),
        "xinyi": Attestation(is_name=True),
        "teh": Attestation(is_slip=True, correction=9),
    }
    table = Attested(attested_table(words, ["legal", "medical"]), ["legal", "medical"])
    assert {word: table.get(word) for word in words} == words
    assert table.get("other") == Attestation()


def test_few_absent_words_are_taken_for_attested_ones():
    rng, table = random.Random(6), Pack("en").attested
    strings = ("".join(rng.choices("bcdfgjkqvwxz", k=10)) for _ in range(5_000))
    assert sum(table.get(each) != Attestation() for each in strings) < 5_000 / 150


@pytest.mark.parametrize("word", ["plurk", "florp", "skree", "gronk", "rinth", "bunx"])
def test_an_invented_word_is_not_changed_for_its_context_alone(english, word):
    text = f"We found the {word} near the old mill, and then we went home."
    assert english.correct_text(text) == text
    assert [finding.status for finding in english.check(text)] == ["doubtful"]


def test_a_recorded_misspelling_is_corrected_however_far_it_is(english):
    assert english.correct_text("It is nessecary.") == "It is necessary."


def test_a_quoted_foreign_phrase_is_not_changed(english):
    text = "It has a certain je ne sais quoi about it."
    assert english.correct_text(text) == text


def test_a_sentence_in_a_close_language_is_not_changed():
    text = "Ela escreveu para mim sobre a casa. Vamos a ganar el partido. Depois fomos juntos."
    assert Speller.for_language("pt").proofread(text).corrected(text) == text


def test_a_large_corpus_tells_other_languages_from_its_own(english):
    own = Speller.from_counts(dict(list(english.lexicon.counts.items())[:5_000]))
    french = "Il faut seulement prendre les mesures qui sont dans la liste, comme nous avons dit."
    assert own.proofread(french) == ([], [(0, len(french))])
    assert own.correct_text("We must take the mesures on the list.").split()[4] == "measures"
