"""The built-in tasks, and a teacher's tests."""

import json
from fractions import Fraction
from math import log

import pytest

from plainbayes.course.labs import TASKS, check, given, run
from plainbayes.course.labs.attempts import MOST_OUTPUT

SLIPS = [(task, slip) for task in TASKS.values() for slip in task.slips]


def verdicts(report):
    return [test["verdict"] for test in report["tests"]]


@pytest.mark.parametrize("name", TASKS)
def test_the_model_solution_passes_and_the_starter_scores_nothing(name):
    report = run(TASKS[name].solution, task=name)
    assert (verdicts(report), report["fault"]) == (["passed"] * 3, None)
    report = run(TASKS[name].starter, task=name)
    assert (verdicts(report), report["fault"]["slip"]) == (["failed"] * 3, "no_return")


@pytest.mark.parametrize(("task", "slip"), SLIPS, ids=[f"{t.name}-{s.name}" for t, s in SLIPS])
def test_a_planted_slip_fails_with_its_name(task, slip):
    report = run(task.with_slip(slip), task=task.name)
    assert "failed" in verdicts(report)
    assert report["fault"]["slip"] == slip.name
    json.dumps(report)


@pytest.mark.parametrize(
    ("task", "code", "slip"),
    [
        (
            "count",
            "def count(rows, c):\n d = {}\n for ws, l in rows:\n  for w in ws:\n"
            "   if l == c: d[w] = 1\n return d",
            "always_one",
        ),
        (
            "prior",
            "def prior(e, c):\n"
            " return sum(len(w) for w, l in e if l == c) / sum(len(w) for w, _ in e)",
            "prior_from_tokens",
        ),
        (
            "likelihood",
            "def likelihood(w, c, v, a): return (c.get(w, 0) + a) / (c.total() + a * len(c))",
            "class_vocabulary",
        ),
        (
            "log-score",
            "import math\nfrom plainbayes.course.labs.given import *\n"
            "def log_score(e, c, text, a):\n p, v = prior(e, c), vocabulary(e)\n"
            " for w in text:\n  if w in v: p *= float(likelihood(w, count(e, c), v, a))\n"
            " return math.log(p)",
            "long_product",
        ),
        (
            "normalise",
            "import math\ndef normalise(s):\n z = sum(map(math.exp, s.values()))\n"
            " return {k: math.e ** s[k] / z for k in s}",
            "underflow",
        ),
        (
            "edit-distance",
            "def edit_distance(a, b, s):\n if not a or not b: return 0\n"
            " D = [[0] * (len(b) + 1) for _ in ' ' + a]\n for i, x in enumerate(a):\n"
            "  for j, y in enumerate(b):\n"
            "   D[i+1][j+1] = min(D[i][j+1] + 1, D[i+1][j] + 1, D[i][j] + s * (x != y))\n"
            " return D[len(a)][len(b)]",
            "zero_border",
        ),
        (
            "prior",
            "def prior(e, c): return round([l for _, l in e].count(c) / len(e), 2)",
            "rounded",
        ),
        ("prior", "import no_such_package", "no_module"),
        (
            "count",
            "def count(rows, c):\n d = {}\n for ws, l in rows:\n  for w in ws:\n"
            "   if l == c: d[w] += 1\n return d",
            "missing_key",
        ),
        ("edit-distance", "def edit_distance(a, b, s): return [[]][0][0]", None),
        ("prior", "def prior(examples, label): return 0.123", None),
        ("prior", "def Prior(examples, label): return 1", "no_function"),
        ("prior", "from plainbayes.course.labs.given import prior", "imported"),
    ],
)
def test_a_slip_is_known_by_its_results_however_it_is_written(task, code, slip):
    assert run(code, task=task)["fault"].get("slip") == slip


def test_the_answers_are_the_textbooks():
    china = [("c b c", "china"), ("c c s", "china"), ("c m", "china"), ("t j c", "other")]
    examples = [(text.split(), label) for text, label in china]
    joint = Fraction(3, 4) * Fraction(3, 7) ** 3 * Fraction(1, 14) ** 2  # Manning and others, 13.1
    assert given.log_score(examples, "china", list("ccctj"), 1) == pytest.approx(log(joint))
    assert given.classify(examples, list("ccctj"), 1, 0.68) == "china"
    assert given.classify(examples, list("ccctj"), 1, 0.69) is None
    assert [given.edit_distance("intention", "execution", cost) for cost in (1, 2)] == [5, 8]


def test_the_smallest_failing_input_is_shown_with_its_working_and_its_own_output():
    code = "def prior(examples, label):\n    print(len(examples))\n    return 1 / 2"
    assert run(code, task="prior")["fault"] == {
        "call": "prior(\n    examples=[(['win'], 'spam')],\n    label='spam',\n)",
        "working": ["N('spam') = 1", "N = 1", "P('spam') = 1 / 1"],
        "expected": "Fraction(1, 1)",
        "found": "0.5",
        "output": "1\n",
    }


@pytest.mark.parametrize(
    ("code", "line", "said"),
    [
        ("x = 1\ndef prior(examples, label)\n    pass", 2, "SyntaxError"),
        ("def prior(examples, label):\n    n = 1\n    return n / totl", 3, "NameError"),
        ("import json\ndef prior(examples, label):\n    json.loads('{')", 3, "JSONDecodeError"),
        ("def prior(examples, label):\n    return prior(examples, label)", 2, "RecursionError"),
        ("\nraise SystemExit(3)", 2, "SystemExit"),
    ],
)
def test_a_traceback_has_only_the_students_lines(code, line, said):
    fault = run(code, task="prior")["fault"]
    assert fault["line"] == line
    assert said in fault["traceback"]
    assert fault["traceback"].count("File ") == fault["traceback"].count('File "lab.py"') > 0


@pytest.mark.parametrize("value", ["float('nan')", "10**5000", "[[]]", "{1: []}", "1j", "object"])
@pytest.mark.parametrize("task", ["count", "prior", "normalise", "edits", "corrector"])
def test_a_value_of_any_kind_is_only_wrong(task, value):
    report = run(f"def {TASKS[task].function}(*_): return {value}", task=task)
    assert verdicts(report) == ["failed"] * 3


def test_changing_the_input_does_no_harm():
    code = TASKS["prior"].solution.replace("    return", "    examples.clear()\n    return")
    assert verdicts(run(code, task="prior")) == ["passed"] * 3


def test_endless_output_is_stopped_but_much_output_is_not():
    report = run("def prior(e, c):\n    while True:\n        print('a' * 99)", task="prior")
    assert (report["stopped"], report["fault"]["line"]) == ("output", 3)
    assert verdicts(report) == ["failed", "waiting", "waiting"]
    code = TASKS["prior"].solution.replace(
        "    ret", f"    print('a' * {MOST_OUTPUT // 2})\n    ret"
    )
    assert verdicts(run(code, task="prior")) == ["passed"] * 3


def test_check_says_why_under_pytest():
    task = TASKS["likelihood"]
    check(task.name, task.solution, "random")
    with pytest.raises(AssertionError, match=r"(?s)len\(known\) = .*no_smoothing"):
        check(task.name, task.with_slip(task.slips[0]), "random")


TESTS = '''
import math

def total(*_):
    return 0

def test_two():
    """Two numbers."""
    assert mean([1, 3]) == 2

def test_three():
    assert math.isclose(
        mean([1, 2, 4]), 7 / 3)

def test_none():
    assert mean([]) is None, "An empty list has no mean."
'''


def test_a_teachers_tests_see_the_students_names_and_show_both_sides():
    code = "def test_mine(): pass\ntotal = sum\ndef mean(xs):\n    return total(xs) // len(xs)"
    two, three, none = run(code, tests=TESTS)["tests"]
    assert (two["title"], two["verdict"]) == ("Two numbers.", "passed")
    assert (three["fault"]["left"], three["fault"]["right"]) == ("2", repr(7 / 3))
    assert (none["fault"]["line"], "left" in none["fault"]) == (4, False)


@pytest.mark.parametrize(
    ("tests", "slip"),
    [
        ("assert True", "no_tests"),
        ("def test_a(): pass\ndef test_a(): pass", "same_name"),
        ("async def test_a(): assert False", "not_plain"),
        ("def test_a():\n    assert False\n    yield", "not_plain"),
        ("def test_a(capsys): pass", "not_plain"),
        ("class TestA:\n    def test_a(self): pass", "not_plain"),
        ("".join(f"def test_{n}(): pass\n" for n in range(101)), "too_many_tests"),
        ("def test_a(:", None),
    ],
)
def test_tests_that_cannot_be_counted_are_refused_before_any_code_runs(tests, slip):
    report = run("print('ran')", tests=tests)
    assert (report["broken"].get("slip"), report["tests"], report["output"]) == (slip, [], "")


@pytest.mark.parametrize("typed", ["“a”", "（1）", "۱", "\u00a01"])
def test_a_character_from_another_keyboard_is_explained(typed):
    assert run(f"x = {typed}", task="prior")["fault"]["slip"] == "odd_character"
