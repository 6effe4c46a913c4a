"""The Classify view shows nothing stale as current, and its findings stay with their rows."""

import random
import re

import pytest
from playwright.sync_api import expect

from links import state
from plainbayes import NaiveBayes
from plainbayes.course.presets import help_desk

FRUIT = ["apple", "pear", "plum", "fig", "lime", "kiwi"]
TOOLS = ["saw", "drill", "hammer", "file", "vice", "axe"]
PAIRS = [
    f"{a} {b},{label}"
    for words, label in ((FRUIT, "fruit"), (TOOLS, "tool"))
    for a in words
    for b in words
    if a < b
]
# Requests of one kind wait until `release()`, as if the work were slow.
HOLD = """(action) => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (!message.request?.includes(`"action":"${action}"`)) return post.call(this, message);
    Worker.prototype.postMessage = post;
    window.release = () => post.call(this, message);
  };
}"""


def answer(page):
    return page.get_by_role("group", name="Answer")


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def release(page):
    page.wait_for_function("() => window.release")
    page.evaluate("release()")


def test_findings_stay_with_their_rows(visit, open_examples):
    page = visit()
    rows = ["text,label", *PAIRS, "apple pear plum,tool", "saw drill axe,fruit"]
    open_examples(page, "mine.csv", "\n".join(rows))
    tab(page, "Improve")
    page.evaluate(HOLD, "cross_validate")
    button(page, "Look for problems").click()
    for number in 32, 1:
        button(page, f"Remove example {number}").click()
    release(page)
    mistakes = page.locator("details", has_text="Mistakes, most confident first: 2")
    mistakes.locator("summary").click()
    expect(mistakes.locator(".removed")).to_contain_text("saw drill axe")
    expect(page.get_by_text("from before your last change")).to_be_visible()
    button(page, "+ Add an example").click()
    expect(mistakes.locator(".removed")).to_have_count(1)
    mistakes.get_by_role("button", name="Use fruit").click()
    expect(page.get_by_label("Text of example 30")).to_have_value("apple pear plum")
    expect(page.get_by_label("Label of example 30", exact=True)).to_have_value("fruit")


def test_a_trace_stays_with_its_rows_while_the_model_lags_behind(visit):
    page = visit()
    page.evaluate(HOLD, "fit")
    page.get_by_label("Text of example 4").fill("python errors")
    expect(page.get_by_text("The answer is being worked out")).to_be_visible()
    page.wait_for_timeout(600)  # so slow a model waits for "Retrain"
    release(page)
    expect(answer(page)).to_contain_text("6/7")
    button(page, "Remove example 1").click()
    expect(button(page, "Retrain")).to_be_visible()
    page.get_by_role("group", name="Count").locator("tbody button").first.click()
    expect(page.locator(".examples .lit textarea")).to_have_value("motor voltage")
    expect(page.locator(".trace li")).to_contain_text(["since removed", "Example 1"])


def test_no_answer_until_there_is_one(visit, site, reload):
    page = visit()
    page.get_by_label("Label of example 1").fill("software")
    page.get_by_label("Question", exact=True).fill("python code")
    expect(answer(page).get_by_role("status")).to_have_text("software")
    site.faults["interpreter"] = lambda handler, *_: handler.send_error(500)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)
    expect(page.get_by_label("Question", exact=True)).to_have_value("python code")
    expect(page.get_by_role("alert")).to_contain_text("Python could not start")
    expect(answer(page)).to_have_count(0)
    expect(page.get_by_role("group", name="Count")).to_have_count(0)
    site.faults.clear()
    button(page, "Try again").click()
    expect(answer(page).get_by_role("status")).to_have_text("software")


def test_the_threshold_is_the_same_in_every_tab(visit, upload):
    page = visit()
    page.get_by_label("Set of examples").select_option(label="Help desk: English")
    page.get_by_label("Threshold").press("End")
    tab(page, "Evaluate")
    answered = page.locator(".measures div", has_text="Answered").locator(".math")
    button(page, "Cross-validate").click()
    expect(answered).to_have_text(re.compile(r"^\d\.\d%"))
    rows = [f"{text}\t{label}" for text, label in help_desk("en").rows[::4]]
    file = "\n".join(["text\tlabel", *rows])
    upload(page, "Open a test file", "test.tsv", file)
    button(page, "Test on these examples").click()
    expect(page.get_by_text("Tested on test.tsv")).to_contain_text("below your threshold")
    share = float(answered.inner_text().rstrip("%"))
    tab(page, "Export")
    upload(page, "Open a file to label", "test.tsv", file)
    with page.expect_download() as download:
        button(page, "Label these rows").click()
    assert download.value.path().read_text().count("model_score") == share < 90

    tab(page, "Ask")
    button(page, "Use the router's own").click()
    tab(page, "Evaluate")
    expect(page.get_by_text("from before your last change")).to_be_visible()


def test_alpha_as_it_is_typed_and_as_it_is_shown(visit):
    page = visit()
    alpha, smoothing = page.get_by_label("Smoothing, α"), page.get_by_role("group", name="Smooth")
    alpha.fill("۰/۵")
    expect(smoothing).to_contain_text("4+0.5×6 = 7")
    alpha.fill("1/3")
    expect(smoothing).to_contain_text("2+1/3/6 = 7/18")
    expect(page.locator(".result")).not_to_contain_text("333")
    alpha.fill("-1")
    expect(page.get_by_role("alert")).to_contain_text("zero or more, not '-1'")


def test_compare_and_reset_know_about_alpha(visit):
    page = visit()
    page.get_by_label("Smoothing, α").fill("0.25")
    page.get_by_label("Model", exact=True).select_option("router")
    tab(page, "Compare")
    button(page, "Compare the models").click()
    expect(page.get_by_text("The textbook models use α = 0.25")).to_be_visible()
    button(page, "Use Binary").click()
    expect(page.get_by_text("from before your last change")).to_have_count(0)
    button(page, "Reset").click()
    expect(page.get_by_label("Smoothing, α")).to_have_value("1")
    expect(page.get_by_label("Model", exact=True)).to_have_value("multinomial")
    button(page, "Undo").click()
    expect(page.get_by_label("Smoothing, α")).to_have_value("0.25")


def test_old_messages_go(visit, upload, open_examples):
    page = visit()
    upload(page, "Open a file", "cut.json", '{"format":"plainbayes","version":1,"kind":"rou')
    expect(page.get_by_text("The file was not opened")).to_be_visible()
    open_examples(page, "mine.csv", "\n".join(["text,label", *PAIRS]))
    expect(page.get_by_text("The file was not opened")).to_have_count(0)
    tab(page, "Export")
    upload(page, "Open a file to label", "in.csv", "text\napple\nsaw\n")
    button(page, "Label these rows").click()
    expect(page.get_by_text("Download it again")).to_be_visible()
    page.get_by_label("Model", exact=True).select_option("binary")
    expect(page.get_by_text("Download it again")).to_have_count(0)


@pytest.mark.parametrize("variant", ["multinomial", "router"])
def test_persian_words_keep_their_half_space(visit, variant):
    page, word = visit(), "نمی\u200cخواهم"
    page.get_by_label("Text of example 1").fill(f"{word} motor")
    page.get_by_label("Model", exact=True).select_option(variant)
    page.get_by_label("Question", exact=True).fill("نمی خواهم")
    expect(page.get_by_role("group", name="Split into tokens")).to_contain_text("نمی خواهم")
    row = page.get_by_role("row").filter(has=page.locator(".word", has_text=re.compile(word))).first
    row.get_by_role("button").first.click()
    expect(page.locator(".trace mark")).to_have_text([word])
    assert "نمیخواهم" not in page.locator(".result").inner_text()


def test_thousands_of_rows_are_readable_and_can_be_searched_and_fixed(visit, upload):
    rng = random.Random(3)
    names = [f"balance_not_updated_after_cheque_or_cash_deposit_{n}" for n in range(30)]
    rows = [
        f"ticket{n} about key{n % 30 if n % 9 else rng.randrange(30)},{names[n % 30]}"
        for n in range(3172)
    ]
    page = visit(viewport={"width": 1280, "height": 720})
    upload(page, "Open a file", "tickets.csv", "\n".join(["text,label", *rows, ",stray"]))
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_label("Keep it in this browser")).to_be_in_viewport(ratio=1)
    expect(dialog.get_by_text("One thing was skipped")).to_be_in_viewport(ratio=1)
    button(page, "Use these examples").click()
    expect(page.get_by_text("3,172 examples in 30 classes")).to_be_visible()
    label = page.get_by_label("Label of example 1", exact=True)
    assert label.evaluate("(field) => field.scrollWidth <= field.clientWidth")
    page.get_by_label("Search the examples").fill("TICKET3171")
    expect(page.locator(".examples .row-number")).to_have_text(["3,172"])

    tab(page, "Evaluate")
    button(page, "Cross-validate").click()
    table = page.get_by_role("region", name="Each class, weakest first")
    assert table.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    page.locator(".confusion .wrong").first.click()
    found = page.locator(".cell-rows li").first
    text = found.locator("bdi").first.inner_text()
    found.get_by_role("button", name="Use").click()
    page.get_by_label("Search the examples").fill(text.split()[0] + " ")
    row = page.locator(".examples li").first
    expect(row.locator("input")).to_have_value(found.locator("input").input_value())
    expect(row.locator("input")).to_have_value(re.compile(f"_{text.rpartition('key')[2]}$"))

    tab(page, "Improve")
    mistakes = page.locator("details", has_text="Mistakes, most confident first")
    mistakes.locator("summary").click()
    for _ in range(5):
        mistakes.get_by_role("button", name="Later findings").click()
    expect(mistakes.locator(".pager")).to_contain_text("126–150 of 3")
    expect(mistakes.locator("li")).to_have_count(25)


def test_each_model_is_shown_as_it_finishes(visit, open_examples):
    page = visit()
    open_examples(page, "mine.csv", "\n".join(["text,label", *PAIRS]))
    tab(page, "Compare")
    router, outdated = page.get_by_role("row", name="Router"), page.get_by_text("from before your")
    page.evaluate(HOLD, "share_of_folds")
    button(page, "Compare the models").press("Enter")
    expect(page.get_by_role("status").filter(has_text="4 of 5 tested")).to_contain_text("100.0%")
    expect(router).to_contain_text("being tested")
    expect(page.locator(".best")).to_have_count(0)
    button(page, "Cancel").press("Enter")
    expect(router).to_contain_text("not tested")
    expect(button(page, "Use Binary")).to_be_visible()

    page.evaluate("window.release = undefined")
    page.evaluate(HOLD, "share_of_folds")
    button(page, "Try again").click()
    button(page, "Remove example 1").click()
    expect(outdated).to_be_visible()
    release(page)
    expect(router).to_contain_text("100.0%")
    expect(outdated).to_be_visible()


def test_the_part_of_a_spare_worker_that_dies_is_done_again(visit, open_examples):
    page = visit()
    rows = (f"{'long ' * 70}{pair}" for pair in PAIRS)  # a small set gets no spare workers
    open_examples(page, "mine.csv", "\n".join(["text,label", *rows]))
    expect(page.get_by_text("30 examples in 2 classes")).to_be_visible()
    page.evaluate("""() => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
      const post = Worker.prototype.postMessage;
      let own, resume;
      Worker.prototype.postMessage = function (message) {
        own ??= this;
        if (!message.request?.includes("share_of_folds")) return post.call(this, message);
        if (this === own) return (resume = () => post.call(this, message));
        Worker.prototype.postMessage = post;
        this.onmessage({ data: { failure: "MemoryError" } });
        resume?.();
      };
    }""")
    tab(page, "Compare")
    button(page, "Compare the models").click()
    expect(button(page, "Use Router")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    page.wait_for_timeout(300)
    assert len(page.workers) == 1


def test_a_trace_is_on_the_screen_in_a_frame_taller_than_it(visit, site, course):
    frame = f'<iframe src="{site.url}embed.html#{state()}" width="340" height="6000"></iframe>'
    page = visit(course.publish(frame), ready=False, viewport={"width": 360, "height": 600})
    inside = page.frame_locator("iframe")
    expect(inside.locator("html")).to_have_attribute("data-python", "ready")
    number = inside.locator("[data-figure='count:0:0']").first
    for edge in "end", "start":
        number.evaluate("(number, block) => number.scrollIntoView({ block })", edge)
        page.wait_for_timeout(200)
        number.click()
        inside.locator("[data-figure='count:1:0']").first.hover()
        page.mouse.move(12, 300)
        expect(inside.locator(".trace")).to_contain_text("electrical")
        expect(inside.locator(".trace")).to_be_in_viewport(ratio=1)

    inside.get_by_text("See the code").click()
    widths = "(all) => all.map((each) => each.scrollWidth - each.clientWidth)"
    expect(inside.locator(".code pre").first).to_be_visible()
    assert set(inside.locator(".code pre").evaluate_all(widths)) == {0}


def test_a_saved_model_is_loaded_once(visit, upload):
    page = visit()
    page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      window.loads = 0;
      Worker.prototype.postMessage = function (message) {
        loads += message.request?.includes('"action":"load"') ?? 0;
        post.call(this, message);
      };
    }""")
    upload(page, "Open a file", "model.json", NaiveBayes.fit(FRUIT[:2], ["a", "b"]).to_bytes())
    expect(page.get_by_text("2 examples in 2 classes")).to_be_visible()
    assert page.evaluate("loads") == 1
