"""Every feature through the page: the wait, the longest main-thread task, the worker's memory."""

import tempfile
from pathlib import Path
from time import perf_counter

import inputs
from in_page import wait_for
from page_spelling import spelling
from page_visit import WATCH, Visit
from report import Markdown, Table

from hosting import WORKER_MEGABYTES, chromium, host
from links import state
from tooling.paths import SITE

ROWS, CLASSES = (600, 5_000, 50_000), 300
CHARACTERS = 10_000, 100_000, 1_000_000
SIZES = "small", "usual", "ten times"


class Waits(Markdown):
    """Browsers report no task under 50 ms, so a blank in the last column means less than that."""

    def __init__(self, title):
        super().__init__(title, *(f"{size}, ms" for size in SIZES), "growth", "longest task, ms")

    def add(self, name, figures, task=0):
        growth = figures[-1] / figures[-2]
        cells = [f"{figure:,.0f}" for figure in figures] + [""] * (len(SIZES) - len(figures))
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
    visit.click("Evaluate", "tab")
    with visit.timing("cross-validate"):
        visit.click("Cross-validate")
        visit.page.get_by_text("Brier score").wait_for()
    visit.click("Export", "tab")
    with visit.timing("label a file"):
        visit.field("Open a file to label").set_input_files(folder / "examples.csv")
        visit.download(lambda: visit.click("Label these rows"))
    with visit.timing("save the model"):
        saved = visit.download(lambda: visit.click("Save the model"))
    visit.click("Ask", "tab")
    for variant in "binary", "bernoulli", "complement", "router":
        with visit.timing(f"train {variant}"):
            wait_for(visit.page, visit.field("Model"), variant)
    wait_for(visit.page, visit.field("Model"), "multinomial")
    if rows < ROWS[-1]:  # it trains five routers
        visit.click("Compare", "tab")
        with visit.timing("compare the models"):
            visit.click("Compare the models")
            visit.page.get_by_text("95% interval").wait_for()
        visit.click("Ask", "tab")
    with visit.timing("make an exercise, and its link"):
        visit.answered(lambda: visit.click("Make an exercise"))
    with visit.timing("preview the classifier, and pack its link"):
        visit.answered(lambda: visit.click("The classifier"))
    for way, button in ("One file", "HTML file"), ("SCORM", "SCORM package"):
        visit.click(way, "tab")
        with visit.timing(f"export the {button}"):
            visit.download(lambda: visit.click(f"Download the {button}"))  # noqa: B023
    visit.click("Close")
    with visit.timing("load a model"):
        visit.answered(lambda: visit.field("Open a file").set_input_files(saved))


def sweep(browser, site, title, work, sizes):
    waits, megabytes = {}, []
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            visit = Visit(browser, site.url, waits)
            work(visit, size, Path(folder))
            megabytes.append(visit.close())
    table = Waits(title)
    for name, measured in waits.items():
        times, tasks = zip(*measured, strict=True)
        table.add(name, times, max(tasks))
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
        rows = f"The page with {ROWS[0]}, {ROWS[1]:,} and {ROWS[2]:,} examples in 300 classes"
        texts = "The page with texts of {:,}, {:,} and {:,} characters".format(*CHARACTERS)
        others = Table("Embedding, cancelling and memory")
        embedding(browser, site, others)
        endurance(browser, site, others)
        return [
            sweep(browser, site, rows, classifying, ROWS),
            sweep(browser, site, texts, spelling, CHARACTERS),
            others,
        ]
