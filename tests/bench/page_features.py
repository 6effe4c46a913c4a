"""Every feature through the page: the wait, the longest main-thread task, the worker's memory.

release.py times the longest waits, which are left out here.
"""

import re
import tempfile
from functools import partial
from html import escape
from itertools import product
from pathlib import Path
from time import perf_counter

import inputs
from in_page import wait_for
from page_spelling import languages, spelling
from page_visit import WATCH, Visit
from report import Markdown, Table

from hosting import WORKER_MEGABYTES, chromium, host
from links import state
from plainbayes import NaiveBayes
from plainbayes.course.labs import TASKS
from tooling.paths import SITE

ROWS, CLASSES = 2_000, 100  # and then ten times as many rows, characters and variants
CHARACTERS, VARIANTS = 20_000, 10
SIZES = "small", "ten times"
# A developer's page, which times each call of api.js.
CALL_API = """async ([script, model, texts, prose]) => {
  const [{ load, speller }, waits] = [await import(script), {}];
  const timed = async (name, work) => {
    const started = performance.now();
    const result = await work();
    waits[`api.js: ${name}`] = performance.now() - started;
    return result;
  };
  const loaded = await timed("load a model", () => load(model));
  await timed("predict", () => loaded.predict(texts));
  await timed("classify a tenth of the rows, each alone", async () => {
    for (const text of texts.slice(0, texts.length / 10)) await loaded.classify(text);
  });
  const english = await speller("en");
  await english.check("a frist text");
  await timed("correct ten characters a row", () => english.correctText(prose));
  return waits;
}"""


class Waits(Markdown):
    """Browsers report no task under 50 ms, so a blank in the last column means less than that."""

    def __init__(self, title):
        super().__init__(title, *(f"{size}, ms" for size in SIZES), "growth", "longest task, ms")

    def add(self, name, figures, task=0):
        growth = figures[-1] / figures[-2]
        cells = [f"{figure:,.0f}" for figure in figures]
        cells += f"{growth:.1f}×", f"{task:.0f}" if task else ""
        self._append(name, cells, growth <= 12 and task <= 100)


def classifying(visit, rows, folder):
    texts, labels = inputs.examples(rows, CLASSES)
    for kind in inputs.FORMATS:
        (folder / f"examples.{kind}").write_bytes(inputs.file_of(kind, texts, labels))
    for kind in "zip", "jsonl", "xlsx", "csv":
        with visit.timing(f"read {kind}"):
            visit.field("Open a file").set_input_files(folder / f"examples.{kind}")
            visit.page.locator("dialog .primary:enabled").wait_for()
        if kind != "csv":
            visit.click("Close")
    visit.field("Keep it in this browser").check()
    with visit.timing("train multinomial"):
        visit.answered(lambda: visit.click("Use these examples"))
    with visit.timing("a keystroke, with its working"):
        wait_for(visit.page, visit.field("Question"), texts[1])
    with visit.timing("edit an example"):
        visit.field("Text of example 1").press("x")
    for variant in "binary", "bernoulli", "complement", "router":
        with visit.timing(f"train {variant}"):
            wait_for(visit.page, visit.field("Model"), variant)
    visit.click("Export", "tab")
    with visit.timing("label a file with the router"):
        visit.field("Open a file to label").set_input_files(folder / "examples.csv")
        visit.download(lambda: visit.click("Label these rows"))
    with visit.timing("save the router"):
        saved = visit.download(lambda: visit.click("Save the model"))
    with visit.timing("export the examples"):
        visit.download(lambda: visit.click(re.compile("CSV")))
    visit.click("Ask", "tab")
    wait_for(visit.page, visit.field("Model"), "multinomial")
    with visit.timing("make an exercise, and its link"):
        visit.answered(lambda: visit.click("Make an exercise"))
    with visit.timing("preview the classifier, and pack its link"):
        visit.answered(lambda: visit.click("The classifier"))
    for way, button in ("One file", "HTML file"), ("SCORM", "SCORM package"):
        visit.click(way, "tab")
        with visit.timing(f"export the {button}"):
            visit.download(lambda: visit.click(f"Download the {button}"))  # noqa: B023
    visit.click("Close")
    with visit.timing("load the router"):
        visit.answered(lambda: visit.field("Open a file").set_input_files(saved))


def labelling(visit, rows, folder):
    texts, labels = inputs.examples(rows, CLASSES)
    for name, given, shown in ("group", 0, ".group"), ("choose what to label in", 500, ".message"):
        path = folder / f"{given}.csv"
        path.write_bytes(inputs.file_of("csv", texts, labels[:given] + [""] * (rows - given)))
        visit.open("label")
        visit.field("Open a file of texts").set_input_files(path)
        visit.shown("dialog .primary:enabled")
        with visit.timing(f"workbench: {name} an inbox"):
            visit.click("Start with these rows")
            visit.shown(shown)


def calling(visit, rows, folder):
    texts, labels = inputs.examples(rows, CLASSES)
    model = NaiveBayes.fit(texts, labels).to_bytes().decode()
    given = [f"{visit.url}api.js", model, texts, inputs.prose(10 * rows)]
    with visit.embedding(folder):
        for name, wait in visit.page.evaluate(CALL_API, given).items():
            visit.waits.setdefault(name, []).append((wait, 0))


def teaching(visit, count, folder):
    visit.answered(lambda: visit.click("Make an exercise"))
    visit.page.get_by_text("An exam for Moodle or Canvas").click()
    visit.page.get_by_label("Variants of each question").fill(str(count))
    for platform in "Moodle", "Canvas":
        with visit.timing(f"export an exam for {platform}"):
            visit.download(partial(visit.click, re.compile(platform)))
    tests, code = inputs.lab(count)
    for name, attribute, solution in [
        ("a built-in lab, at either size", 'task="likelihood"', TASKS["likelihood"].solution),
        ("a teacher's lab", f'tests="{escape(tests)}"', code),
    ]:
        with visit.embedding(folder, f"<plainbayes-lab {attribute}></plainbayes-lab>"):
            visit.field("Your code").fill(solution)
            with visit.timing(f"run {name}"):
                visit.click("Run the tests")
                visit.shown(".standing.passed")


def sweep(browser, site, title, small, *works):
    waits, megabytes = {}, [0, 0]
    for (at, size), work in product(enumerate((small, 10 * small)), works):
        with tempfile.TemporaryDirectory() as folder:
            visit = Visit(browser, site.url, waits)
            work(visit, size, Path(folder))
            megabytes[at] = max(megabytes[at], visit.close())
    table = Waits(f"The page with {small:,} and {10 * small:,} {title}")
    for name, measured in waits.items():
        times, tasks = zip(*measured, strict=True)
        table.add(name, times, max(tasks))
    if min(megabytes) >= 1:  # it is not watched in a page of someone's own
        table.add("the worker's memory, MB", megabytes)
    return table


def embedding(browser, site, table):
    """Milliseconds from navigation to the first live answer, with a cold cache."""
    with tempfile.TemporaryDirectory() as temporary, host(Path(temporary)) as course:
        visit = Visit(browser, site.url, {})
        visit.click("Share or embed")
        visit.click("One file", "tab")
        file = Path(temporary) / "one.html"
        file.write_bytes(visit.download(lambda: visit.click("Download the HTML file")).read_bytes())
        visit.close()
        frame = f'<iframe src="{site.url}embed.html#{state()}"'
        pages = {
            "an iframe": f"{frame}></iframe>",
            "a sandboxed iframe": f'{frame} sandbox="allow-scripts"></iframe>',
            "embed.js": f'<script src="{site.url}embed.js"></script><plainbayes-classifier>',
        }
        urls = {"a link": f"{site.url}#share={state()}", "the single file": file.as_uri()}
        for number, (name, body) in enumerate(pages.items()):
            (Path(temporary) / f"{number}.html").write_text(body)
            urls[name] = f"{course.url}{number}.html"
        for name, url in urls.items():
            with browser.new_page() as page:
                page.add_init_script(WATCH)
                started = perf_counter()
                page.goto(url)
                page.frames[-1].wait_for_function("() => window.answered")
                table.figure(f"first answer in {name}, ms", (perf_counter() - started) * 1e3)


def endurance(browser, site, table):
    visit = Visit(browser, site.url, {})
    visit.answered(lambda: visit.field("Set of examples").select_option(label="Help desk: English"))
    wait_for(visit.page, visit.field("Model"), "multinomial")
    row, megabytes = visit.field("Text of example 1"), []
    for edit in range(550):
        wait_for(visit.page, row, f"edit number{edit}")
        if edit in (49, 549):
            megabytes.append(visit.page.workers[0].evaluate(WORKER_MEGABYTES))
    table.figure("the worker after 500 more edits, MB", megabytes[1], at_most=megabytes[0])

    visit.click("Compare", "tab")
    visit.click("Compare the models")
    visit.page.get_by_role("button", name="Cancel").wait_for()
    with visit.timing("cancel"):
        visit.click("Cancel")
        visit.click("Ask", "tab")
        wait_for(visit.page, visit.field("Question"), "printer")
    table.figure("from Cancel to the next answer, ms", visit.waits["cancel"][0][0], at_most=2000)
    visit.close()


def run(_data):
    with chromium() as browser, host(SITE) as site:
        others = Table("Embedding, cancelling and memory")
        embedding(browser, site, others)
        endurance(browser, site, others)
        yield others
        yield sweep(
            browser, site, f"rows in {CLASSES} classes", ROWS, classifying, labelling, calling
        )
        yield sweep(browser, site, "characters", CHARACTERS, spelling, languages)
        yield sweep(browser, site, "variants of a question, or tests", VARIANTS, teaching)
