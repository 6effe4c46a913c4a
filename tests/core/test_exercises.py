"""Exercises: right answers against an oracle, slips told apart, and answers as people type them."""

import json
import random
import time
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context
from fractions import Fraction
from itertools import pairwise
from math import prod

import pytest

import oracles
from plainbayes import InputError, bridge
from plainbayes.course.exercises import KINDS, Question, make_sheet, mark
from plainbayes.course.exercises.question import Over, Slip, message
from plainbayes.course.presets import CLASSIFIERS
from plainbayes.views.exercise import sheet_view

ROUTING = list(zip(*CLASSIFIERS["routing"].rows, strict=True))
WORDS = {
    "en": ["motor", "current", "voltage", "python", "code", "error", "printer"],
    "fa": ["موتور", "جریان", "ولتاژ", "پایتون", "کد", "خطا", "چاپگر"],
    "zh": list("电流压网页址码"),
}
SIX_SEVENTHS = Question("posterior", message("posterior"), Fraction(6, 7), {}, [])


def random_rows(chance, language):
    labels = ["a", "b", "c"][: chance.randint(2, 3)]
    labels += chance.choices(labels, k=chance.randint(0, 4))
    return [(chance.choices(WORDS[language], k=chance.randint(1, 4)), label) for label in labels]


def random_sheet(seed, version):
    chance, language = random.Random(seed), list(WORDS)[seed % 3]
    rows, alpha = random_rows(chance, language), chance.choice([1, 1, 2, 0, Fraction(1, 2)])
    texts = [("" if language == "zh" else " ").join(words) for words, _ in rows]
    labels = [label for _, label in rows]
    return (
        rows,
        alpha,
        make_sheet(texts, labels, alpha=alpha, seed=seed, language=language, version=version),
    )


def by_oracle(question, rows, alpha):
    """The right number and choice, from what the question shows."""
    values = question.prompt.values
    if question.kind == "edits":
        word, typo = values["word"], values["typo"]
        near = oracles.one_edit(word, set(word + typo))
        back = oracles.one_edit(typo, set(word + typo))
        return 1 if typo in near else 2 if near & back else 3, None
    if question.kind == "correction":
        counts = dict(zip(question.choices, question.counts, strict=True))
        tier = oracles.one_edit(values["typo"], set("".join(counts))) & counts.keys()
        best = max(tier, key=counts.get)
        return Fraction(counts[best], sum(map(counts.get, tier))), best
    if question.extra:
        rows = rows + [(question.extra.text.split(), question.extra.label)] * question.copies
    words = values.get("text", values.get("word", "")).split()
    masses, priors = oracles.masses(rows, words, alpha=alpha), oracles.masses(rows, [])
    if question.kind == "winner":
        return max(masses.values()), max(masses, key=masses.get)
    label = values["label"]
    divisor = {"prior": 1, "likelihood": priors[label], "posterior": sum(masses.values())}
    return masses[label] / divisor[question.kind], None


def ways_to_type(number, digits):
    yield str(number)
    for precision in range(digits, digits + 3):
        for rounding in ROUND_DOWN, ROUND_HALF_UP:
            decimal = Context(precision, rounding).divide(number.numerator, number.denominator)
            yield f"{decimal:f}"


def sides(formula):
    """The value of each side of each equals sign."""

    def value(terms):
        if "+" in terms:
            at = terms.index("+")
            return value(terms[:at]) + value(terms[at + 1 :])
        if "÷" in terms:
            return terms[0] / terms[2]
        return prod(
            value(term.top) / value(term.bottom) if isinstance(term, Over) else Fraction(str(term))
            for term in terms[::2]
        )

    exact = formula[: formula.index("≈")] if "≈" in formula else formula
    cuts = [-1, *(at for at, term in enumerate(exact) if term == "="), len(exact)]
    return [value(exact[a + 1 : b]) for a, b in pairwise(cuts)]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("seed", range(30))
def test_answers_match_the_oracle_and_every_slip_is_recognised(seed, version):
    rows, alpha, sheet = random_sheet(seed, version)
    assert len(sheet.questions) == 6
    for question in sheet.questions:
        assert (question.answer, question.choice) == by_oracle(question, rows, alpha)
        for typed in ways_to_type(question.answer, question.digits):
            assert mark(question, typed, question.choice).verdict == "right"
        for name, slip in question.slips.items():
            for typed in ways_to_type(slip.number, question.digits):
                assert mark(question, typed, question.choice) == ("slip", name)
        equations = [sides(line.formula) for line in question.solution if line.formula]
        assert all(len(set(equation)) == 1 for equation in equations)
        assert question.kind == "edits" or equations[-1][0] == question.answer


def test_a_seed_gives_the_same_sheet_for_ever():
    """Links and course records hold only the seed. If this fails, they have all changed."""
    sheet = make_sheet(*ROUTING, own_words=False)
    assert [
        (*each.prompt.values.values(), each.extra and each.extra.text, str(each.answer))
        for each in sheet.questions
    ] == [
        ("software", "motor current voltage", "2/5"),
        ("error", "software", None, "1/5"),
        ("current python python", "electrical", "python error error", "2197/14197"),
        ("voltage voltage python", "motor python error", "24/10985"),
        ("quote", "qqutoe", None, "2"),
        ("uite", None, "19/25"),
    ]
    assert make_sheet(*ROUTING, own_words=False, seed=2) != sheet


def test_each_slip_is_the_mistake_that_it_names():
    """china: Chinese ×5, Beijing, Shanghai, Macao in 3 examples. other: Tokyo, Japan, Chinese."""
    china = list(zip(*CLASSIFIERS["china"].rows, strict=True))
    sheet = make_sheet(*china, kinds=["winner"], count=12)
    question = next(
        each
        for each in sheet.questions
        if each.prompt.values["text"] == "Chinese Macao Macao" and not each.extra
    )
    prior, f = Fraction(3, 4), Fraction
    assert question.answer == prior * f(6, 14) * f(2, 14) ** 2
    assert {name: slip.number for name, slip in question.slips.items()} == {
        "no_smoothing": prior * f(5, 8) * f(1, 8) ** 2,
        "bare_total": prior * f(6, 8) * f(2, 8) ** 2,
        "class_vocabulary": prior * f(6, 12) * f(2, 12) ** 2,
        "prior_from_tokens": f(8, 11) * f(6, 14) * f(2, 14) ** 2,
        "no_prior": f(6, 14) * f(2, 14) ** 2,
        "dropped_repeats": prior * f(6, 14) * f(2, 14),
    }


def test_slips_in_spelling():
    edits, correction = make_sheet(*ROUTING, own_words=False).questions[-2:]  # qqutoe; uite
    assert [mark(edits, typed).slip for typed in "345"] == ["swap_as_two", "by_position", None]
    assert (correction.choices, correction.counts) == (("late", "quite", "suite"), (90, 38, 12))
    assert mark(correction, "1", "late").slip == "ignored_distance"
    assert mark(correction, "1/2", "quite").slip == "ignored_counts"
    assert mark(correction, "38/140", "quite").slip == "whole_table"
    assert mark(correction, "38/50", "suite").verdict == "wrong_choice"
    assert mark(correction, "1/9", "quite").verdict == "wrong_number"
    assert mark(correction, "38/50").verdict == "no_choice"


@pytest.mark.parametrize("alpha", [1, 0, 0.01])
@pytest.mark.parametrize("examples", [ROUTING, (["a", "b"], ["x", "y"])])
def test_symmetric_examples_give_thirty_different_questions_of_all_kinds(examples, alpha):
    questions = make_sheet(*examples, alpha=alpha, count=30).questions
    assert len({repr((each.prompt, each.extra)) for each in questions}) == 30
    assert tuple(dict.fromkeys(each.kind for each in questions)) == KINDS


@pytest.mark.parametrize("language", WORDS)
def test_a_large_set_is_cut_to_one_sample_for_every_seed(language):
    chance = random.Random(0)
    texts = [" ".join(chance.choices(WORDS[language], k=chance.randint(20, 99))) for _ in range(99)]
    labels = chance.choices("abcdefg", k=len(texts))
    first, second = (make_sheet(texts, labels, seed=seed) for seed in (1, 2))
    assert first.is_cut
    assert first.examples == second.examples
    assert sum(len(example.words) for example in first.examples) <= 60
    assert not make_sheet(*ROUTING).is_cut


def test_spelling_uses_the_examples_words_if_they_suffice():
    def words(texts, **options):
        sheet = make_sheet(texts, ROUTING[1], kinds=["edits"], **options)
        return {each.prompt.values["word"] for each in sheet.questions}

    own = set(" ".join(ROUTING[0]).split())
    assert words(ROUTING[0]) <= own
    assert not words(ROUTING[0], own_words=False) & own
    assert not any(word.isascii() for word in words(list("abcd"), language="fa"))


@pytest.mark.parametrize(
    ("verdict", "answers"),
    [
        ("right", "6/7|12/14| 6 / 7 |0.857|0,857|.86|0.85|85.7%|85,7 %|86%|8.57e-1|8.6×10⁻¹|=6/7"),
        ("right", "۶/۷|٦/٧|۰٫۸۵۷|٪۸۵٫۷|۰/۸۵۷|۰/۸۶|۸۵/۷٪|６／７|０．８５７|８５．７％|\u200f۶/۷"),
        ("right", "0/857|3/3.5|6,000/7,000|0.8571428571428572"),
        ("right", "P = 6/7|12/14 = 6/7 ≈ 0.857|0.857.|0.8571…|86%."),
        (
            "right",
            "86 percent|۸۶ درصد|百分之86|7分之6",
        ),
        ("more_digits", "0.9|.8|۰/۹|9e-1"),
        ("wrong", "857/1000|0.87|0.84|0.858|0.860|85.7|0.5|1|0|0/86|1e99"),
        ("unreadable", "|six|6/|/7|1/0|6/7/1|.|%|%86%|nan|inf|1e999999|8 6%|0.8.6|-0.86|0x1"),
    ],
)
def test_answers_as_people_type_them(verdict, answers):
    marked = {typed: mark(SIX_SEVENTHS, typed).verdict for typed in answers.split("|")}
    assert marked == dict.fromkeys(marked, verdict)


def test_a_short_decimal_counts_if_it_is_exact():
    slips = {"no_smoothing": Slip(Fraction(0)), "bare_total": Slip(Fraction(1, 8))}
    question = SIX_SEVENTHS._replace(answer=Fraction(1, 10), slips=slips)
    assert mark(question, "0.1").verdict == mark(question, "۰/۱").verdict == "right"
    assert mark(question, "0/10").slip == "no_smoothing"


def test_a_slash_is_read_the_other_way_only_if_that_gives_an_answer():
    question = SIX_SEVENTHS._replace(slips={"no_smoothing": Slip(Fraction(0))})
    assert mark(question, "0/147").slip == "no_smoothing"
    assert mark(question, "0/857").verdict == "right"
    assert mark(question._replace(answer=Fraction(0), slips={}), "۰/۱۴۷").verdict == "wrong"
    assert mark(question._replace(answer=Fraction(523, 100)), "۵/۲۳").verdict == "right"
    assert mark(question._replace(answer=Fraction(523, 100)), "5/23").verdict == "wrong"


def test_a_percentage_without_its_sign_is_told_so():
    slips = [mark(SIX_SEVENTHS, typed).slip for typed in ("85.7", "86", "75", "8570%")]
    assert slips == ["no_percent_sign", "no_percent_sign", None, None]


def test_tokens_are_listed_where_a_student_might_count_otherwise():
    plain = ["It’s a Great film!", "很好。", "نمی\u200cدانم ۴۵"]
    odd = ["great 😀", "pH 7.4", "wi-fi - down"]
    sheet = make_sheet(plain + odd, list("ababab"), version=2)
    listed = [each["tokens"] for each in sheet_view(sheet)["examples"]]
    assert listed == [None] * 3 + [("great", "😀"), ("ph", "7", "4"), ("wi", "fi", "down")]


def test_huge_answers_are_refused_at_once():
    started = time.perf_counter()
    for typed in "9" * 10**7, "1e" + "9" * 50, "1/" + "3" * 10**6:
        assert not mark(SIX_SEVENTHS, typed).is_attempt
    assert time.perf_counter() - started < 0.5


@pytest.mark.parametrize(
    ("code", "examples", "options"),
    [
        ("no_questions", (["!", "?"], ["x", "y"]), {"kinds": ["prior"]}),
        ("no_questions", (["a", "a"], ["x", "y"]), {"kinds": ["likelihood"]}),
        ("no_questions", ROUTING, {"kinds": []}),
        ("bad_choice", ROUTING, {"kinds": ["essay"]}),
        ("bad_limit", ROUTING, {"count": 0}),
        ("bad_alpha", ROUTING, {"alpha": -1}),
        ("bad_choice", ROUTING, {"version": 3}),
        ("texts_too_long", (["a " * 900, "b " * 900], ["x", "y"]), {"version": 2}),
        ("no_spelling_questions", ROUTING, {"version": 2, "kinds": ["edits"], "words": ["电"]}),
        ("one_class", (["a", "b"], ["x", "x"]), {}),
    ],
)
def test_bad_settings_are_named(code, examples, options):
    with pytest.raises(InputError) as raised:
        make_sheet(*examples, **options)
    assert raised.value.code == code


def test_the_page_s_rows_and_alpha_are_read_as_the_classifier_reads_them():
    def ask(action, **values):
        return json.loads(bridge.handle(json.dumps({"action": action, "slot": 9} | values)))

    rows = {"texts": ["red", " ", "blue sky", "red sun"], "labels": ["Warm", "x", "cold", "warm "]}
    settings = {"kinds": ["prior"], "count": 1, "seed": 1, "language": "en", "ownWords": True}
    ask("exercise", alpha="۰٫۵", **rows, **settings)
    sheet = ask("questions")["result"]
    assert (sheet["labels"], len(sheet["examples"]), sheet["alpha"]) == (["Warm", "cold"], 3, [0.5])
    right = "2/3" if sheet["questions"][0]["prompt"]["values"]["label"] == "Warm" else "1/3"
    assert ask("mark", question=0, typed=right, choice=None)["result"]["verdict"] == "right"


@pytest.mark.parametrize("action", ["exercise", "sample"])
def test_an_error_names_the_editors_row(action):
    texts, labels = ["", "motor", "x" * 1_000_001], ["unfinished", "a", "b"]
    asked = {"alpha": "1", "kinds": None, "count": 1, "seed": 1, "language": "en", "ownWords": True}
    values = {
        "exercise": asked | {"texts": texts, "labels": labels},
        "sample": {"examples": list(zip(texts, labels, strict=True))},
    }[action]
    error = json.loads(bridge.handle(json.dumps({"action": action, "slot": 9} | values)))["error"]
    assert (error["code"], error["row"]) == ("text_too_long", 3)
