"""The router, and the tabs that evaluate, compare and improve."""

import random
import re

import pytest
from playwright.sync_api import expect

FRUIT = ["apple", "pear", "plum", "fig", "lime", "kiwi"]
TOOLS = ["saw", "drill", "hammer", "file", "vice", "axe"]


def verdict(page):
    return page.get_by_role("group", name="Answer").get_by_role("status")


def table(*extra):
    pairs = [
        f"{a} {b},{label}"
        for words, label in ((FRUIT, "fruit"), (TOOLS, "tool"))
        for a in words
        for b in words
        if a < b
    ]
    return "\n".join(["text,label", *pairs, *extra])


def test_repairs_pulls_and_the_threshold(visit):
    page = visit()
    page.get_by_label("Set of examples").select_option(label="Help desk: English")
    page.get_by_label("Question", exact=True).fill("I forgot my passwrod")
    expect(page.locator(".repaired")).to_have_text("passwrod password")
    expect(verdict(page)).to_have_text("password")
    expect(page.get_by_text("calibrated on held-out examples")).to_be_visible()
    page.locator(".pulls tr", has_text="forgot").get_by_role("button").first.click()
    expect(page.locator(".trace mark").first).to_have_text(re.compile("forgot", re.IGNORECASE))

    page.get_by_label("Question", exact=True).fill("my password for the thing")
    page.get_by_label("Threshold").press("End")
    expect(verdict(page)).to_contain_text("It fits no class well enough")
    page.get_by_role("button", name="Use the router's own").click()
    expect(verdict(page)).to_have_text("password")


def test_vectors_come_when_a_router_needs_them_and_explain_a_new_word(visit):
    page, fetched = visit(), []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.get_by_label("Set of examples").select_option(label="Help desk: English")
    page.get_by_label("Question", exact=True).fill("I need a reimbursement")
    expect(verdict(page)).to_have_text("billing")
    assert [url.split("/")[-1][:10] for url in fetched if "vectors-" in url] == ["vectors-en"]
    expect(page.get_by_text("because it resembles these words")).to_be_visible()
    page.locator(".tokens li", has_text="paying").first.get_by_role("button").click()
    expect(page.locator(".trace mark").first).to_have_text(re.compile("paying", re.IGNORECASE))


@pytest.mark.parametrize(("preset", "label"), [("فارسی", "چاپ"), ("中文", "打印")])
def test_the_other_help_desks(visit, preset, label):
    page = visit()
    page.get_by_label("Set of examples").select_option(label=f"Help desk: {preset}")
    page.get_by_label("Question", exact=True).press_sequentially(" ")
    expect(page.locator("[aria-busy=false]")).to_be_visible()
    expect(verdict(page)).to_contain_text(label)


def test_a_tiny_set_says_that_it_is_not_calibrated_and_stop_words_are_left_out(visit):
    page = visit()
    page.get_by_label("Stop words").select_option("en")
    page.get_by_label("Question", exact=True).fill("the motor")
    expect(page.get_by_role("group", name="Split into tokens")).to_contain_text("the stop word")
    page.get_by_label("Model", exact=True).select_option("router")
    expect(page.get_by_text("too few examples to calibrate")).to_be_visible()
    expect(verdict(page)).to_have_text("electrical")


def test_finding_and_mending_a_wrong_label(visit, open_examples):
    page = visit()
    open_examples(page, "mine.csv", table("apple pear plum,tool", "Fig kiwi,tool", "x,lone"))
    expect(page.get_by_text("33 examples in 3 classes")).to_be_visible()
    page.get_by_role("tab", name="Evaluate").click()
    page.get_by_role("button", name="Cross-validate").click()
    expect(page.get_by_text("Accuracy 93.8%")).to_be_visible()
    expect(page.get_by_text("could be tested: lone")).to_be_visible()
    page.get_by_role("button", name="2 with the label tool, given fruit").click()
    expect(page.locator(".cell-rows li > bdi")).to_have_text(["apple pear plum", "Fig kiwi"])

    page.get_by_role("tab", name="Improve").click()
    expect(page.get_by_text("The same text with different labels: 1")).to_be_visible()
    page.get_by_label("Change the label of example 32").first.fill("fruit")
    page.get_by_role("listitem").filter(has_text="apple pear plum").get_by_role(
        "button", name="Use fruit"
    ).first.click()
    page.get_by_role("button", name="Retrain and test again").click()
    expect(page.get_by_text("Mistakes, most confident first: 0")).to_be_visible()


def test_comparing_on_a_test_file(visit, upload, open_examples):
    page = visit()
    open_examples(page, "mine.csv", table())
    expect(page.get_by_text("30 examples in 2 classes")).to_be_visible()
    page.get_by_role("tab", name="Compare").click()
    upload(
        page,
        "Open a test file",
        "test.csv",
        "label,text\nFruit,plum\ntool,axe\ntool,lime\nfruit,fig",
    )
    page.get_by_role("button", name="Test on these examples").click()
    expect(page.get_by_role("row", name=re.compile("Router"))).to_contain_text("75.0%")
    page.get_by_role("button", name="Use Router").click()
    expect(page.get_by_label("Model", exact=True)).to_have_value("router")


def test_fifty_thousand_rows_can_be_edited_and_training_cancelled(visit, open_examples):
    rng = random.Random(11)
    rows = (
        f"w{n % 300} " + " ".join(f"v{rng.randrange(9000)}" for _ in range(7)) + f",c{n % 300}"
        for n in range(50_000)
    )
    page = visit()
    open_examples(page, "large.csv", "text,label\n" + "\n".join(rows))
    expect(page.get_by_text("50,000 examples in 300 classes")).to_be_visible()
    page.get_by_label("Model", exact=True).select_option("router")
    expect(page.get_by_role("progressbar", name="Training")).to_be_visible()
    page.get_by_label("Text of example 1", exact=True).fill("edited")
    page.get_by_role("button", name="Cancel").click()
    page.get_by_label("Model", exact=True).select_option("multinomial")
    page.get_by_label("Question", exact=True).fill("edited w0")
    expect(verdict(page)).to_have_text("c0")
    expect(page.locator(".tokens .unknown")).to_have_count(0)


def test_one_file_holds_the_vectors_of_a_router_that_can_be_chosen(visit, export):
    def tables(file):
        return re.findall(r'data-bundle="vectors-(\w+)', file.read_text("utf-8"))

    teacher = visit()
    teacher.get_by_role("button", name="Share or embed").click()
    file = export(teacher, "One file")
    assert tables(file) == ["en"]
    page = visit(file.as_uri(), offline=True)
    page.get_by_label("Model", exact=True).select_option("router")
    page.get_by_label("Question", exact=True).fill("programming")
    expect(verdict(page)).to_have_text("software")
    for row, text in enumerate(["电机电流很大", "电机电压很高", "程序代码很长", "程序有个错误"], 1):
        page.get_by_label(f"Text of example {row}", exact=True).fill(text)
    page.get_by_label("Question", exact=True).fill("电压")
    expect(verdict(page)).to_have_text("electrical")  # without the vectors that the file lacks
    teacher.get_by_text("What students see and can change").click()
    teacher.get_by_role("group", name="Lock").get_by_label("Model and α").check()
    assert tables(export(teacher, "One file")) == []
