"""The exercise widget: marking, the score and its record, the worksheet, and small screens."""

import json

import pytest
from playwright.sync_api import expect

from links import state
from plainbayes.course.exercises import make_sheet
from plainbayes.course.presets import CLASSIFIERS
from tooling.paths import WEB

ROUTING = list(zip(*CLASSIFIERS["routing"].rows, strict=True))
LISTEN = "window.scores = []; addEventListener('scored', (event) => scores.push(event.detail))"
REOPEN = """([settings, resume]) => document.querySelector("plainbayes-exercise").replaceWith(
    Object.assign(document.createElement("plainbayes-exercise"), { settings, resume }))"""


def link(**settings):
    return f"share={state(kind='exercise', **settings)}"


def question(page, number):
    return page.locator(".question").nth(number - 1)


def answer(page, number, typed):
    box = question(page, number).get_by_role("textbox")
    box.fill(str(typed))
    box.press("Enter")
    return question(page, number).get_by_role("status")


def test_every_slip_and_step_has_a_sentence():
    strings = json.loads((WEB / "locales/exercise/en.json").read_text("utf-8"))
    questions = make_sheet(*ROUTING, alpha=2, count=90).questions
    used = {f"exercise.slip.{name}" for each in questions for name in each.slips}
    used |= {f"exercise.step.{line.message.code}" for each in questions for line in each.solution}
    assert len(used) > 20
    assert used <= strings.keys()


def test_an_answer_given_before_python_loads_is_kept_and_marked(visit, site):
    site.faults["interpreter"] = lambda handler, _: handler.send_error(503)
    page = visit(link(), ready=False)
    prior, _, _, winner, *_ = make_sheet(*ROUTING, own_words=False).questions
    feedback = answer(page, 1, prior.slips["prior_from_tokens"].number)
    expect(feedback).to_contain_text("as soon as Python has loaded")
    question(page, 2).get_by_label("Your answer").fill("half typed")
    site.faults.clear()
    page.get_by_role("button", name="Try again").click()

    expect(feedback).to_contain_text("takes the prior from tokens")
    expect(question(page, 2).get_by_label("Your answer")).to_have_value("half typed")
    expect(answer(page, 1, prior.answer)).to_have_text("That is right.")
    expect(question(page, 1).locator(".solution .fraction")).to_have_text(str(prior.answer))
    expect(answer(page, 4, winner.answer)).to_contain_text("Pick one of the choices")
    question(page, 4).get_by_label(winner.choice).check()
    question(page, 4).get_by_role("button", name="Check").click()
    expect(page.get_by_text("2 of 6 right")).to_be_visible()


def test_the_score_is_reported_resumed_and_never_lowered(visit):
    settings = {"kinds": ["likelihood"], "count": 2}
    first, _ = make_sheet(*ROUTING, **settings).questions
    page = visit(link(**settings))
    page.evaluate(LISTEN)
    expect(answer(page, 1, "no idea")).to_contain_text("Write one number")
    expect(answer(page, 2, "۹۹٪")).to_contain_text("Not yet")
    expect(answer(page, 1, first.answer)).to_have_text("That is right.")
    question(page, 2).get_by_role("button", name="Show the solution").click()
    page.get_by_role("button", name="New questions").click()
    expect(page.get_by_text("Your best is 1 of 2")).to_be_visible()
    expect(question(page, 1).get_by_role("heading")).to_be_focused()
    renewed = question(page, 1).inner_text()
    scores = page.evaluate("scores")
    assert [(each["score"], each["total"], each["done"]) for each in scores] == [
        (0, 2, False),
        (1, 2, False),
        (1, 2, True),
        (1, 2, True),
    ]

    record = scores[1]["record"]
    page.evaluate(REOPEN, [settings, record])
    expect(question(page, 1).get_by_role("status")).to_have_text("That is right.")
    expect(question(page, 2).get_by_label("Your answer")).to_have_value("۹۹٪")
    for ignored in [settings, record[:-3]], [settings | {"alpha": "2"}, record]:
        page.evaluate(REOPEN, ignored)
        expect(page.get_by_text("0 of 2 right")).to_be_visible()
    page.evaluate(REOPEN, [settings, scores[3]["record"]])
    expect(page.get_by_text("Your best is 1 of 2")).to_be_visible()
    assert question(page, 1).inner_text() == renewed


def test_an_answer_that_was_typed_before_the_solution_was_opened_counts(visit):
    page = visit(link(kinds=["likelihood"], count=2))
    first, _ = make_sheet(*ROUTING, kinds=["likelihood"], count=2).questions
    question(page, 1).get_by_role("textbox").fill(str(first.answer))
    question(page, 1).get_by_role("button", name="Show the solution").click()
    expect(page.get_by_text("1 of 2 right")).to_be_visible()


def test_the_fullest_record_fits_in_scorm(visit):
    page = visit(link(count=30, seed=999_999_999))
    page.evaluate(LISTEN)
    expect(question(page, 30)).to_be_visible()
    for box in page.get_by_role("textbox").all():
        box.fill("９" * 40)
    question(page, 1).get_by_role("button", name="Show the solution").click()
    record = page.evaluate("scores[0].record")
    assert record.isascii()
    assert 3_600 < len(record) <= 4_096


def test_the_worksheet_is_a_page_of_its_own_with_a_key(visit):
    page = visit(link(lang="fa"))
    page.get_by_role("button", name="چاپ برگهٔ تمرین").click()
    paper = page.frame_locator("iframe")
    expect(paper.locator(".key .question")).to_have_count(6)
    expect(paper.locator(".key")).to_have_css("break-before", "page")
    expect(paper.locator(".paper")).to_have_css("direction", "rtl")
    expect(paper.locator("nav, button, input")).to_have_count(0)

    page.evaluate(REOPEN, [{"lang": "en", "hide": ["solutions"], "lock": ["seed"]}, ""])
    page.get_by_role("button", name="Print a worksheet").click()
    expect(paper.locator(".question")).to_have_count(6)
    expect(paper.locator(".key")).to_have_count(0)
    for hidden in "Show the solution", "New questions":
        expect(page.get_by_role("button", name=hidden)).to_have_count(0)


@pytest.mark.parametrize("allowed", ["allow-scripts", "allow-scripts allow-same-origin"])
def test_a_sandbox_that_forbids_printing_is_explained(visit, site, allowed):
    page = visit(link(), ready=False)
    page.goto(f"{site.url}NOTICE.txt")
    address = f"{site.url}embed.html#{link().removeprefix('share=')}"
    page.set_content(f'<iframe sandbox="{allowed}" src="{address}"></iframe>')
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Print a worksheet").click()
    expect(frame.get_by_role("alert")).to_contain_text("does not allow printing")


def test_markup_shows_as_text_and_solutions_fit_a_phone(visit):
    markup = "<img src=x>" + "w" * 60
    examples = [[f"{markup} red", markup], ["blue sky", "b"], ["red red sun", "c"], ["", ""]]
    page = visit(link(examples=examples, alpha="1/3"), viewport={"width": 360, "height": 700})
    expect(page.get_by_role("cell", name=f"{markup} red")).to_be_visible()
    for number in range(1, 7):
        question(page, number).get_by_role("button", name="Show the solution").click()
    expect(page.locator(".solution")).to_have_count(6)
    expect(page.locator("plainbayes-exercise img")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
