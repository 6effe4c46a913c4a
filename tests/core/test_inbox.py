"""Groups, questions, the estimate and the file, from texts without labels."""

import csv
import io
import json
import math
from collections import Counter
from random import Random

import pytest
from openpyxl import Workbook, load_workbook

from plainbayes import InputError, bridge, read_examples
from plainbayes.classify.inbox import Inbox, Learning, Mark
from plainbayes.classify.inbox.estimate import Check, estimate_from
from plainbayes.course.presets import help_desk
from plainbayes.files.inboxes import InboxFile
from plainbayes.files.reading import Reading
from plainbayes.views.preview import edited_file

TEXTS, LABELS = map(list, zip(*help_desk("en").rows, strict=True))
CLASSES = dict.fromkeys(LABELS, "")
INBOX = Inbox(TEXTS)


def answered(inbox, truth, rounds, at_once=15):
    """The marks of someone who answers every question truthfully."""
    marks = {}
    for _ in range(rounds):
        for row, is_check, *_ in Learning(inbox, marks, CLASSES).questions(at_once):
            assert row not in marks
            marks[row] = Mark(truth[row], "check" if is_check else "asked")
    return marks


@pytest.fixture(scope="module")
def marks():
    return answered(INBOX, LABELS, 6)


@pytest.mark.parametrize(("language", "word"), [("en", "password"), ("fa", "رمز"), ("zh", "密码")])
def test_groups_show_the_classes(language, word):
    texts, labels = zip(*help_desk(language).rows, strict=True)
    inbox = Inbox(texts)
    groups = inbox.groups()
    majorities = [Counter(labels[row] for row in g.typical).most_common(1)[0] for g in groups]
    assert len({label for label, rows in majorities if rows >= 3}) >= 7
    assert any(word in each for group in groups for each in group.words)
    assert {row for group in groups for row in group.typical}.isdisjoint(inbox.reserved)
    assert groups == Inbox(texts).groups()


def test_groups_are_found_from_words_alone():
    topics = [
        ["lasku", "laskua", "maksu", "maksaa", "hinta", "eräpäivä"],
        ["salasana", "salasanan", "tunnus", "kirjautua", "lukittu", "unohdin"],
        ["paketti", "pakettia", "toimitus", "myöhässä", "seuranta", "kadonnut"],
    ]
    random = Random(1)
    texts = [f"hei {' '.join(random.sample(topics[n % 3], 3))} kiitos" for n in range(150)]
    groups = Inbox(texts).groups(3)
    assert sorted(sorted({row % 3 for row in group.typical}) for group in groups) == [[0], [1], [2]]
    assert all(set(group.words) <= set(topics[group.typical[0] % 3]) for group in groups)
    assert sum(group.share for group in groups) == pytest.approx(1)


@pytest.mark.parametrize("texts", [[], ["one"], ["!", "?", "…", ""] * 9, ["same text"] * 50])
def test_an_inbox_with_nothing_to_group(texts):
    assert Inbox(texts).groups() == []
    assert len(Learning(Inbox(texts), {}, {"a": "", "b": ""}).answers()) == len(texts)


def test_a_mark_needs_a_row():
    with pytest.raises(InputError, match="400"):
        Learning(INBOX, {400: Mark("wifi")})


def test_sorting_a_file_does_not_change_which_rows_are_checked():
    other = Inbox(sorted(TEXTS))
    assert [other.texts[row] for row in other.reserved] == [TEXTS[row] for row in INBOX.reserved]


def test_checks_are_the_first_reserved_rows_and_hide_the_guess(marks):
    learning = Learning(INBOX, marks, CLASSES)
    assert learning.checks == INBOX.reserved[: len(learning.checks)]
    assert len(learning.checks) in (29, 30)  # every third question
    assert set(learning.router().examples[0]).isdisjoint(TEXTS[row] for row in learning.checks)
    for question in learning.questions():
        assert question.is_check == (question.row in INBOX.reserved) == (not question.ranking)


def test_a_label_given_with_the_guess_in_view_is_no_check(marks):
    before = Learning(INBOX, marks, CLASSES)
    guesses = {row: Mark(answer.label, "bulk") for row, answer in enumerate(before.answers())}
    after = Learning(INBOX, guesses | marks, CLASSES)
    assert after.checks == before.checks
    assert after.questions(1)[0] == (INBOX.reserved[len(before.checks)], True, None, ())


def test_agreeing_with_the_router_afterwards_does_not_raise_the_low_end(marks):
    before = Learning(INBOX, marks, CLASSES)
    guesses = before.router().predict([TEXTS[row] for row in before.checks])
    wrong = [(row, g) for row, g in zip(before.checks, guesses, strict=True) if g != LABELS[row]]
    after = Learning(INBOX, marks | {row: Mark(g, "revised") for row, g in wrong}, CLASSES)
    assert after.estimate.doubtful == len(wrong) > 0
    assert after.estimate.right.low == before.estimate.right.low


def test_the_curve_ends_at_the_estimate_and_its_routers_are_used_again(marks):
    first = Learning(INBOX, marks, CLASSES)
    curve = list(first.curve())
    assert [size for size, _ in curve] == [10, 20, 40, len(first.learnt)]
    assert curve[-1][1] == first.estimate
    assert Learning(INBOX, marks, CLASSES, earlier=first).prepare_curve()
    assert not Learning(INBOX, marks, CLASSES | {"new": ""}, earlier=first).prepare_curve()


def test_few_checks_are_too_rough_to_stop_by():
    few, many = (estimate_from([Check(True, n % 4 > 0) for n in range(rows)]) for rows in (24, 100))
    assert (few.is_rough, many.is_rough) == (True, False)


def test_with_many_labels_a_quicker_router_asks_and_the_estimate_is_the_same(marks, monkeypatch):
    usual = Learning(INBOX, marks, CLASSES).estimate
    monkeypatch.setattr("plainbayes.classify.inbox.learning._MANY", 0)
    learning = Learning(INBOX, marks, CLASSES)
    assert len({each.row for each in learning.questions()} - marks.keys()) == 20
    assert learning.estimate == usual


def test_a_published_interval():
    """Newcombe 1998, Statistics in Medicine 17, 857: 81 of 263, by Wilson's method."""
    right = estimate_from([Check(True, n < 81) for n in range(263)]).right
    assert (right.low, right.high) == pytest.approx((0.2553, 0.3662), abs=5e-5)


@pytest.mark.parametrize(("rows", "accuracy"), [(10, 0.6), (30, 0.9), (100, 0.75)])
def test_the_interval_holds_even_if_only_mistakes_are_skipped(rows, accuracy):
    random, held = Random(rows), 0
    for _ in range(400):
        outcomes = [random.random() < accuracy for _ in range(rows)]
        seen = [Check(True, r or (None if random.random() < 0.5 else False)) for r in outcomes]
        right = estimate_from(seen).right
        held += right.low <= accuracy <= right.high
    assert held >= 0.93 * 400


def test_the_estimate_is_true_of_the_rows_that_were_not_labelled():
    """Two of the eight topics belong to no class. Each inbox puts the rows in another order."""
    truth = [None if label in ("email", "hardware") else label for label in LABELS]
    classes = dict.fromkeys(filter(None, truth), "")
    errors, held = [], 0
    for seed in range(12):
        inbox = Inbox(text + " " * seed for text in TEXTS)
        marks = {row: Mark(truth[row]) for row in inbox.free[:40]}
        marks |= {row: Mark(truth[row], "check") for row in inbox.reserved[:50]}
        learning = Learning(inbox, marks, classes)
        rest = [row for row in range(400) if row not in marks]
        guesses = learning.router().predict([TEXTS[row] for row in rest])
        true = sum(g == truth[row] for row, g in zip(rest, guesses, strict=True)) / len(rest)
        right = learning.estimate.right
        errors.append(right.value - true)
        held += right.low <= true <= right.high
    assert held >= 10
    assert abs(sum(errors) / 12) < 3 * math.sqrt(0.25 / (12 * 50))


def test_a_copy_of_a_labelled_text_gets_its_label_and_is_not_asked_about():
    inbox = Inbox(["printer jam", "wifi down", "hello there"] * 8)
    row = next(row for row in inbox.free if row % 3 == 2)
    learning = Learning(inbox, {row: Mark("wifi")}, {"printer": ""})
    assert Counter(learning.answers()[2::3]) == {
        ("wifi", "person", None): 1,
        ("wifi", "copy", None): 7,
    }
    assert all(each.row % 3 != 2 for each in learning.questions() if not each.is_check)


def labelled(data, marks, reading=None):
    file = InboxFile(data, reading)
    learning = Learning(Inbox(file.texts), file.marks() | marks, CLASSES)
    return file.labelled(learning.answers(), learning.marks).file()


def rows_of(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


MARKS = {0: Mark("wifi"), 1: Mark("password", "check"), 2: Mark(None), 3: Mark(None, "skipped")}
RESUMED = {0: Mark("wifi", "bulk"), 1: Mark("password", "check"), 2: Mark(None, "bulk")}
TABLE = "id;message\r\n" + "".join(f'{n:03};"{text}"\r\n' for n, text in enumerate(TEXTS[:40]))


def test_the_table_comes_back_with_whose_each_label_is_and_resumes():
    data = labelled(TABLE.encode(), MARKS)
    header, *rows = rows_of(data, ";")
    assert header[2:] == ["label", "labelled_by", "predicted_label", "predicted_probability"]
    assert [row[:2] for row in rows] == rows_of(TABLE.encode(), ";")[1:]
    assert [row[2:4] for row in rows[:3]] == [
        ["wifi", "person"],
        ["password", "person (check)"],
        ["", "person"],
    ]
    assert {row[3] for row in rows[3:]} == {"model"}
    assert InboxFile(data).marks() == RESUMED
    again = rows_of(labelled(data, {2: Mark("printing")}), ";")
    assert again[0] == header
    assert again[3][2:] == ["printing", "person", "", ""]


def test_a_label_that_is_corrected_in_the_spreadsheet_is_the_persons():
    rows = rows_of(labelled(TABLE.encode(), MARKS), ";")
    rows[10][2] = "parking"
    data = "\n".join(map("\t".join, rows)).encode()
    assert InboxFile(data).marks() == RESUMED | {9: Mark("parking", "bulk")}


def test_a_workbook_keeps_its_own_column_of_labels_and_its_other_cells():
    book = Workbook()
    book.active.append(["Inbox, March"])
    book.active.append(["Category", "Question", "Cost"])
    for n, text in enumerate(TEXTS[:30]):
        book.active.append([{5: "Wifi ", 6: "wifi", 7: "wifi"}.get(n), text, f"=1+{n}"])
    book.create_sheet("Notes")["A1"] = 7
    book.save(saved := io.BytesIO())
    data = labelled(saved.getvalue(), MARKS, Reading(text=1, label=0))
    back = load_workbook(io.BytesIO(data))
    rows = list(back.active.values)
    assert rows[1][:4] == ("Category", "Question", "Cost", "labelled_by")
    assert rows[2][:4] == ("wifi", TEXTS[0], "=1+0", "person")
    assert rows[7][:4] == ("Wifi ", TEXTS[5], "=1+5", "file")
    assert back["Notes"]["A1"].value == 7
    own = dict.fromkeys([5, 6, 7], Mark("wifi", "file"))
    assert InboxFile(data, Reading(text=1, label=0)).marks() == RESUMED | own


@pytest.mark.parametrize(
    ("content", "reading"),
    [
        ("\n".join(TEXTS[:40]), Reading(label=False)),
        (json.dumps([{"id": n, "text": text} for n, text in enumerate(TEXTS[:40])]), None),
        ("\n".join(json.dumps({"text": text, "label": None}) for text in TEXTS[:40]), None),
        ("text\tlabel\n" + "".join(f"{text}\t\n" for text in TEXTS[:40]), None),
        (TABLE.replace("020;", "id;message\r\n020;"), None),
    ],
    ids=["list", "json", "json lines", "empty column", "repeated header"],
)
def test_every_form_resumes(content, reading):
    file = InboxFile(labelled(content.encode(), MARKS, reading))
    assert (file.texts, file.marks()) == (TEXTS[:40], RESUMED)


PAIRS = [(text.replace(",", ""), ["wifi", "password"][n % 2]) for n, text in enumerate(TEXTS[:12])]
LINES = "".join(f"{text},{label}\n" for text, label in PAIRS)


@pytest.mark.parametrize(
    "content",
    [LINES, json.dumps(PAIRS), f"text,label\n{LINES}Hi, it is down, again,wifi\n"],
    ids=["no header", "pairs", "unquoted commas"],
)
def test_a_file_that_came_with_labels_resumes(content):
    first = InboxFile(content.encode())
    learning = Learning(Inbox(first.texts), first.marks(), first.classes())
    again = InboxFile(first.labelled(learning.answers(), learning.marks, {"wifi": "signal"}).file())
    assert (again.texts, again.marks()) == (first.texts, first.marks())
    assert again.classes() == {"wifi": "signal", "password": ""}


def test_a_name_that_is_like_a_formula_stays_text():
    data = labelled(TABLE.encode(), {0: Mark("=1+1")})
    assert rows_of(data, ";")[1][2] == "'=1+1"
    assert InboxFile(data).marks() == {0: Mark("=1+1", "bulk")}


def test_the_page_knows_a_class_by_its_number():
    def ask(action, data=b"", **values):
        message = json.dumps({"action": f"workbench.{action}", "slot": 9, **values})
        return json.loads(bridge.handle(message, data))["result"]

    ask("open", labelled(TABLE.encode(), MARKS), options={})
    contents = ask("contents")
    names = {each["id"]: each["name"] for each in contents["classes"]}
    assert sorted((row, names.get(n)) for row, n, _ in contents["marks"]) == [
        (row, mark.label) for row, mark in RESUMED.items()
    ]
    labelling = {name: contents[name] for name in ("classes", "marks")}
    assert set(ask("round", labelling=labelling)["questions"][0]["ranking"]) == set(names)
    assert names[ask("guesses", labelling=labelling, start=1)["labels"][0]] == "password"


def test_only_peoples_labels_are_examples_wherever_the_table_is_opened():
    data = labelled(TABLE.encode(), MARKS)
    examples = read_examples(data)
    assert (examples.labels, examples.unlabelled) == (["wifi", "password"], TEXTS[2:40])
    guessed = {n: row[2] for n, row in enumerate(rows_of(data, ";"), 1) if row[3] == "model"}
    assert examples.predicted_rows == [number for number, label in guessed.items() if label] != []
    assert read_examples(data, label="predicted_label").rows == examples.predicted_rows
    # In Classify, a person agrees with one of the model's labels, and takes back one of their own.
    agreed = examples.predicted_rows[0]
    changed = [{"row": agreed, "label": guessed[agreed]}, {"row": 2, "label": ""}]
    corrected = edited_file(data, {}, {"changed": changed})
    assert read_examples(corrected).rows == [3, agreed]
    assert InboxFile(corrected).marks().keys() == {1, 2, agreed - 2}


def test_a_column_of_annotators_is_the_users_own():
    rows = (f'"{text}",{"ab"[n % 2] * (n < 9)},team {n % 3}\n' for n, text in enumerate(TEXTS[:40]))
    data = ("text,label,labelled_by\n" + "".join(rows)).encode()
    assert InboxFile(data).marks() == {n: Mark("ab"[n % 2], "file") for n in range(9)}
    back = labelled(data, {})
    assert [row[2] for row in rows_of(back)] == [row[2] for row in rows_of(data)]
    assert InboxFile(back).marks() == InboxFile(data).marks()


def test_descriptions_resume_and_a_stale_guess_is_cleared():
    file = InboxFile(labelled(TABLE.encode(), MARKS | {5: Mark("printing")}))
    classes = {"wifi": "no signal", "password": "", "printing": "paper, toner and printers"}
    learning = Learning(Inbox(file.texts), file.marks(), classes)
    again = InboxFile(file.labelled(learning.answers(), learning.marks, classes).file())
    assert (again.classes(), again.marks()) == (classes, file.marks())
    alone = Learning(Inbox(file.texts), {0: Mark("wifi")}, {"wifi": ""})
    rows = again.labelled(alone.answers(), alone.marks)
    assert {(row[2], row[-1]) for row in rows[2:]} == {("", "")}
