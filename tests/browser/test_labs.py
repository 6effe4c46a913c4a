"""Labs as a student and a teacher use them. test_lab_containment.py has the sandbox."""

import shutil
import subprocess
import sys
import zipfile
from html import escape
from pathlib import Path

from playwright.sync_api import expect

from links import settings_in, state
from plainbayes.course.labs import TASKS

TESTS = "def test_two():\n    assert add(1, 1) == 2\n\ndef test_three():\n    assert add(1, 2) == 3"
STARTER, HALF, RIGHT = (f"def add(a, b): return {value}" for value in ("0", "2", "a + b"))
LISTEN = "window.scores = []; addEventListener('scored', ({detail: d}) => scores.push(d.score))"


def run(page, code, said):
    page.get_by_label("Your code").fill(code)
    page.get_by_role("button", name="Run the tests").click()
    expect(page.locator(".work .standing")).to_contain_text(said, timeout=40_000)
    expect(page.locator(".stale")).to_have_count(0, timeout=40_000)


def pytest_on_downloads(page, folder):
    for name in "Download my code", "Download tests":
        with page.expect_download() as started:
            page.get_by_role("button", name=name).click()
        started.value.save_as(folder / "own" / started.value.suggested_filename)
    command = sys.executable, "-m", "pytest", "-q"
    return subprocess.run(command, cwd=folder / "own", capture_output=True, text=True).stdout


def test_a_student_on_the_site(visit, tmp_path):
    page = visit(ready=False)
    fetched = "performance.getEntriesByType('resource').map(({ name }) => name)"
    expect(page.locator("html")).to_have_attribute("data-python", "ready")
    assert [name for name in page.evaluate(fetched) if "/assets/lab" in name] == []

    page.get_by_role("link", name="Labs", exact=True).click()
    page.get_by_role("link", name="The smoothed likelihood").click()
    assert page.url.endswith("#labs/likelihood")
    page.evaluate(LISTEN)
    task, editor = TASKS["likelihood"], page.get_by_label("Your code")
    run(page, task.solution.replace("len(known)", "len(counts)"), "0 of 3")
    expect(page.locator(".slip")).to_contain_text("The class's own vocabulary")
    expect(page.locator(".working")).to_contain_text("(0 + 1) / (2 + 1 × 3)")
    assert "3 failed" in (said := pytest_on_downloads(page, tmp_path))
    assert "class_vocabulary" in said

    run(page, task.solution, "3 of 3")
    run(page, task.solution.replace("total =", "totl ="), "0 of 3")
    expect(page.locator(".blamed")).to_contain_text("return Fraction")
    assert page.evaluate("scores") == [0, 3, 0]
    editor.press("Tab")
    expect(page.get_by_role("button", name="Run the tests")).to_be_focused()

    page.get_by_role("button", name="Start again").click()
    expect(editor).to_contain_text("pass")
    page.get_by_role("button", name="Bring my code back").click()
    page.reload()
    expect(editor).to_contain_text("totl")
    expect(page.get_by_text("Your best run passed 3 of 3.")).to_be_visible()

    other = page.context.new_page()  # as if the first tab had been closed
    other.goto(page.url.removesuffix("/likelihood"))
    expect(other.get_by_text("1 of 6 done")).to_be_visible()
    other.get_by_role("link", name="The noisy channel").click()
    run(other, TASKS["noisy-channel"].solution, "3 of 3")
    counts = other.get_by_role("row", name="Your code").get_by_role("cell").all_inner_texts()
    assert sum(map(int, counts[:3])) == 200
    assert int(counts[0]) > 150


def test_a_teacher_hands_out_only_a_lab_that_works(visit, site, course, export, tmp_path):
    page = visit("labs")
    page.get_by_role("button", name="Write a lab").click()
    page.get_by_label("Title").fill('Adding "up" <b>')
    link = page.get_by_label("The link")
    for starter, tests, solution, said in [
        (STARTER, "def check(): pass", RIGHT, "The tests cannot be run."),
        (STARTER, TESTS, HALF, "Your solution passes only 1 of 2 tests."),
        (RIGHT, TESTS, RIGHT, "The starter already passes every test"),
        (STARTER, TESTS, RIGHT, "It works."),
    ]:
        for name, code in ("Starter", starter), ("Tests", tests), ("Solution", solution):
            page.get_by_role("textbox", name=name, exact=True).fill(code)
        expect(link).to_have_count(0)
        page.get_by_role("button", name="Check the lab").click()
        expect(page.get_by_text(said)).to_be_visible(timeout=40_000)
    expect(link).not_to_have_value("")
    address = link.input_value()
    assert settings_in(address)["tests"] == TESTS
    assert "solution" not in settings_in(address)
    page.get_by_role("tab", name="Iframe").click()
    frame = page.get_by_label("The iframe's HTML").input_value()
    file, package = export(page, "One file"), export(page, "SCORM")
    page.get_by_role("textbox", name="Tests", exact=True).fill(TESTS + "3")
    expect(page.get_by_text("once you have checked it")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Write a lab").click()
    expect(page.get_by_role("textbox", name="Solution")).to_have_text(RIGHT)
    page.close()

    student = visit(course.publish(frame), ready=False).frame_locator("iframe")
    expect(student.get_by_role("heading", name='Adding "up" <b>')).to_be_visible()
    run(student, HALF, "1 of 2")
    expect(student.locator(".left")).to_contain_text("2")

    site.sent.clear()
    student = visit(file.as_uri(), offline=True)
    run(student, HALF + "\ndef test_mine(): pass", "1 of 2")
    assert "1 failed, 1 passed" in pytest_on_downloads(student, tmp_path)
    assert site.sent == []

    zipfile.ZipFile(package).extractall(tmp_path)
    shutil.copy(Path(__file__).with_name("strict_course.js"), tmp_path)
    activity = '<iframe src="index.html" width="900" height="900"></iframe>'
    page = visit(course.publish(f'<script src="strict_course.js"></script>{activity}'), ready=False)
    student = page.frame_locator("iframe")
    page.evaluate("window.trouble = (call) => call === 'LMSSetValue' && '101'; 0")
    run(student, HALF, "1 of 2")
    run(student, f"{STARTER}  # نه", "0 of 2")
    page.evaluate("window.trouble = null")
    student.get_by_role("button", name="Hand in").click()
    expect(student.get_by_text("Recorded in the course: 50%, completed.")).to_be_visible()
    assert page.evaluate("localStorage.broken") is None

    server = page.evaluate("localStorage.server")
    page = visit(f"{course.url}strict_course.js", ready=False)  # at another computer
    page.evaluate("server => localStorage.server = server", server)
    page.goto(f"{course.url}course.html")
    expect(page.frame_locator("iframe").get_by_label("Your code")).to_contain_text("# نه")


def test_a_link_runs_nothing_and_code_that_resists_is_ended(visit, site):
    starter = "import js\njs.console.log('ran')"
    page = visit(f"{site.url}embed.html#{state(kind='lab', starter=starter, tests=TESTS)}")
    expect(page.get_by_label("Your code")).to_contain_text("ran")
    assert page.locator(".work .standing").inner_text() == ""
    page.evaluate(LISTEN)
    # The first test passes, and then no interrupt is heeded.
    deaf = (
        "import signal\ndef add(a, b):\n signal.signal(2, lambda *_: 0)\n"
        " while b > 1: pass\n return 2"
    )
    run(page, deaf, "took too long")
    forged = (
        "import json\njson.dumps = lambda _: "
        """'{"tests": [%s]}' % ",".join(['{"verdict": "passed"}'] * 9)"""
    )
    run(page, forged, "Python itself stopped")
    run(page, RIGHT, "2 of 2")
    assert page.evaluate("scores") == [1, 0, 2]


def test_the_least_policy_that_the_docs_ask_for(visit, site, course):
    page = visit(
        course.publish(f"""<meta http-equiv="Content-Security-Policy" content="default-src 'none';
        script-src {site.url} 'wasm-unsafe-eval'; connect-src {site.url}; worker-src blob: data:">
        <script src="{site.url}embed.js"></script>
        <plainbayes-lab tests="{escape(TESTS)}"></plainbayes-lab>
        <plainbayes-lab task="priors"></plainbayes-lab> <plainbayes-lab></plainbayes-lab>""")
    )
    run(page, RIGHT, "2 of 2")
    expect(page.get_by_role("alert")).to_contain_text(["It takes: count, prior,", "needs either"])


def test_a_lab_can_use_the_router_and_the_speller_even_in_one_file(visit, export):
    solution = """from plainbayes import Router, Speller
def route(text):
    router = Router.fit(["motor voltage", "python error"], ["electrical", "software"])
    return router.classify(Speller.for_language("en").correct_text(text)).ranking[0].label"""
    tests = "def test_new_word(): assert route('programing') == 'software'"
    page = visit("labs")
    page.get_by_role("button", name="Write a lab").click()
    for name, code in ("Starter", ""), ("Tests", tests), ("Solution", solution):
        page.get_by_role("textbox", name=name, exact=True).fill(code)
    page.get_by_role("button", name="Check the lab").click()
    expect(page.get_by_text("It works.")).to_be_visible(timeout=60_000)
    student = visit(export(page, "One file").as_uri(), offline=True)
    run(student, solution, "1 of 1")
    run(student, solution.replace('"en"', '"de"'), "0 of 1")


def test_code_outlives_a_change_to_the_starter_or_the_tests(visit, site):
    page = visit(f"share={state(kind='lab', starter=STARTER, tests=TESTS)}", ready=False)
    editor, offer = page.get_by_label("Your code"), page.get_by_role("button", name="Go on with it")
    editor.fill(HALF)
    for starter, tests, offered in [
        ("#", "def test(): 0", 0),
        (STARTER, TESTS + "3", 1),
        ("", TESTS, 1),
    ]:
        page.goto(f"{site.url}#share={state(kind='lab', starter=starter, tests=tests)}")
        expect(editor).to_have_text(starter)
        expect(offer).to_have_count(offered)
    offer.click()
    expect(editor).to_have_text(HALF)
