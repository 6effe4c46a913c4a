"""From a file without labels to a labelled one, as its user goes about it."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from browser.test_access import assert_accessible, in_every_language
from plainbayes import load
from plainbayes.course.presets import help_desk

ROWS = help_desk("en").rows
TRUTH = dict(ROWS)
# What a Persian layout sends, and what is sent while a Chinese input method is on.
PRESS = """(element, [key, code, repeat]) => element.dispatchEvent(
  new KeyboardEvent("keydown", { key, code, repeat, bubbles: true, composed: true }))"""


def table(labels):
    """The help desk's messages, of which the first have these labels."""
    text = io.StringIO()
    cells = ([n, message, "".join(labels[n : n + 1])] for n, (message, _) in enumerate(ROWS))
    csv.writer(text).writerows([["id", "message", "category"], *cells])
    return text.getvalue()


@pytest.fixture
def begin(upload):
    def open_inbox(page, content, keep=False, name="inbox.csv"):
        upload(page, "Open a file of texts", name, content)
        page.get_by_role("dialog").get_by_label("Keep it in this browser").set_checked(keep)
        page.get_by_role("button", name="Start with these rows").click()

    return open_inbox


def counted(page, count):
    expect(page.get_by_text(f"You have labelled {count} of")).to_be_visible()


def settle(page):
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def answer(page, rows):
    """Truthfully, by the digits' keys. It gives how many of the rows were checks."""
    checks = 0
    for _ in range(rows):
        label = TRUTH[page.locator(".message").inner_text()]
        if page.locator(".question.check").count():
            expect(page.get_by_role("button", name="Accept")).to_have_count(0)
            checks += 1
        page.keyboard.press(str(page.locator(".choices bdi").all_inner_texts().index(label) + 1))
    return checks


def downloaded(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    return started.value.path()


def test_the_whole_task(visit, upload, begin, reload):
    page = visit()
    assert not page.evaluate("performance.getEntries().some((e) => e.name.includes('workbench'))")
    upload(page, "Open a file", "inbox.txt", "\n".join(text for text, _ in ROWS))
    page.get_by_role("button", name="Label this file").click()
    expect(page.get_by_text("400 rows have no label yet")).to_be_visible()
    page.get_by_role("dialog").get_by_label("Keep it in this browser").check()
    page.get_by_role("button", name="Start with these rows").click()

    group = page.locator(".group", has=page.get_by_role("heading", name="password")).first
    group.get_by_role("checkbox").last.uncheck()
    group.get_by_role("combobox").fill("logins")
    page.keyboard.press("Enter")
    counted(page, 4)
    page.get_by_role("button", name="Edit logins").click()
    page.get_by_label("Name", exact=True).fill("password")
    page.keyboard.press("Enter")
    for name in sorted(set(TRUTH.values())):
        page.get_by_label("Name of a new class").fill(name)
        page.keyboard.press("Enter")
    expect(page.locator(".class-list li")).to_have_count(8)
    page.evaluate("scrollTo(0, 0)")  # the offer to undo then covers nothing
    assert_accessible(page)

    page.get_by_role("button", name="Start labelling").click()
    checks = answer(page, 20)
    reload(page)
    counted(page, 24)
    page.locator(".message").click()
    checks += answer(page, 25)
    expect(page.get_by_text(f"From {checks} checks")).to_be_visible()
    expect(page.get_by_text("With so few checks that may be chance")).to_be_visible()
    in_every_language(page)

    page.get_by_role("tab", name="Finish").click()
    assert_accessible(page)
    data = downloaded(page, "Download as CSV").read_bytes()
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row["text"] for row in rows] == [text for text, _ in ROWS]
    assert sum(row["labelled_by"].startswith("person") for row in rows) == 49
    model = load(downloaded(page, "Save the model"))
    guessed = [row for row in rows if row["labelled_by"] == "model"]
    assert model.predict([row["text"] for row in guessed]) == [r["label"] or None for r in guessed]

    begin(page, data, name="inbox, labelled.csv")
    expect(page.get_by_label("File in use")).to_contain_text("inbox, labelled.csv")
    counted(page, 49)
    expect(page.get_by_text(f"From {checks} checks")).to_be_visible()
    page.get_by_role("tab", name="Finish").click()
    page.get_by_role("button", name="Use your examples in Classify").click()
    expect(page.get_by_text("49 examples in 8 classes")).to_be_visible()


def test_a_few_labels_in_the_file_name_no_group(visit, begin):
    page = visit("label")
    begin(page, table([label if n % 4 == 0 else "" for n, (_, label) in enumerate(ROWS)]))
    page.get_by_role("tab", name="Name classes").click()
    expect(page.locator(".group input:not(:checked)[type=checkbox]").first).to_be_visible()
    expect(page.locator(".group.named")).to_have_count(0)


def test_keys_on_any_layout_and_with_many_classes(visit, begin):
    page = visit("label")
    begin(page, table([f"topic {n % 77}" for n in range(154)]))
    page.locator(".message").click()
    asked, text = page.locator(".asked"), page.locator(".message")
    first = text.inner_text()
    for key, code in ("۳", "Digit3"), ("Process", "Digit0"), ("Enter", "Enter"):
        asked.evaluate(PRESS, [key, code, True])  # held down
        counted(page, 154)
        asked.evaluate(PRESS, [key, code, False])
        counted(page, 155)
        asked.evaluate(PRESS, ["ع", "KeyU", False])
        counted(page, 154)
        expect(text).to_have_text(first)
    asked.evaluate(PRESS, ["س", "KeyS", False])
    expect(page.get_by_text("was skipped")).to_be_visible()

    page.keyboard.press("n")
    session = page.context.new_cdp_session(page)
    session.send("Input.imeSetComposition", {"text": "sun", "selectionStart": 3, "selectionEnd": 3})
    session.send("Input.insertText", {"text": "孙"})
    counted(page, 154)
    page.keyboard.press("Enter")
    expect(page.get_by_text("is “孙”")).to_be_visible()

    page.get_by_label("Ask only checks").check()
    expect(page.locator(".choices button")).to_have_count(78)
    page.keyboard.press("1")  # a check has no short list
    page.keyboard.press("f")
    page.keyboard.type("no such")
    page.keyboard.press("Enter")
    counted(page, 155)
    page.keyboard.press("Control+a")
    page.keyboard.type("pic 6")
    page.keyboard.press("ArrowDown")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.get_by_text("is “topic 16”")).to_be_visible()
    expect(asked).to_be_focused()


def test_relabelling_in_bulk_and_two_tabs(visit, begin, site):
    page = visit("label")
    labels = [label for _, label in ROWS[:120]]
    begin(page, table(labels), keep=True)
    expect(page.locator(".note")).to_contain_text(re.compile("message.*category.*row 1.*utf-8"))
    other = page.context.new_page()
    other.goto(f"{site.url}#label")
    counted(other, 120)

    page.get_by_role("tab", name="All rows").click()
    page.get_by_label("Search the rows").fill("eduroam")
    page.get_by_label("Whose label").select_option("model")
    found = sum("eduroam" in text.lower() for text, _ in ROWS[120:])
    page.get_by_label(f"Select all {found} rows").check()
    page.get_by_label("Class for the selected rows").fill("WiFi")
    page.keyboard.press("Enter")
    expect(page.get_by_text(f"{found} rows are “wifi”")).to_be_visible()
    counted(other, 120 + found)
    page.get_by_role("button", name="Undo").click()
    counted(other, 120)

    page.get_by_text("Which classes are confused?").click()
    cell = page.locator(".confusion .wrong").first
    count = int(cell.inner_text())
    cell.click()
    settle(page)
    page.evaluate("scrollTo(0, 0)")
    assert_accessible(page)
    page.get_by_role("button", name="in the table").click()
    page.get_by_role("button", name="Clear mine").click()
    counted(page, 120 - count)
    expect(page.get_by_text("These figures are from before your last change")).to_be_attached()

    page.get_by_role("tab", name="Name classes").click()
    page.get_by_role("button", name="Edit email").click()
    page.get_by_label("Or merge it into").select_option(label="software")
    page.get_by_role("button", name="Merge").click()
    expect(other.locator(".choices button")).to_have_count(7)

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Erase stored work").click()
    for tab in page, other:
        expect(tab.get_by_text("Or try it on")).to_be_visible()
        expect(tab.get_by_text("inbox.csv")).to_have_count(0)


def test_a_file_is_stored_only_if_it_is_kept_and_the_sample_is(visit, begin, reload):
    page = visit("label")
    page.get_by_text("Or try it on").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Help desk: فارسی").click()
    page.get_by_role("button", name="These fit no class").first.click()
    counted(page, 5)
    begin(page, table([]), name="private.csv")
    counted(page, 0)
    reload(page)
    page.get_by_role("button", name="Help desk, Persian.csv").click()
    counted(page, 5)
    expect(page.get_by_label("File in use").locator("option")).to_have_count(1)


def test_classify_passes_on_a_file_with_its_corrections(visit, open_examples, upload):
    page = visit(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 740})
    open_examples(page, "inbox.csv", table(["wifi", "password"]))
    page.get_by_label("Label of example 3", exact=True).fill("printing")
    page.get_by_role("button", name="Label this file").tap()
    page.get_by_role("button", name="Start with these rows").tap()
    counted(page, 3)
    page.locator(".choices").get_by_role("button", name="printing").tap()
    counted(page, 4)

    upload(page, "Open a file of texts", "products.csv", table(["app", "web"] * 200))
    page.get_by_role("button", name="It has no labels").tap()
    expect(page.get_by_text("400 rows have no label yet")).to_be_visible()
