"""The page's longest waits, beside those of release 0.1.0, which is built from git's history."""

import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import inputs
import start_up
from page_visit import Visit
from report import Table

from hosting import chromium, host
from tooling.paths import ROOT, SCRATCH, SITE

RELEASE, COMMIT = "0.1.0", "9f6c33a"
ROWS, COMPARED_ROWS, CLASSES, CHARACTERS = 50_000, 5_000, 300, 1_000_000
# From the paste to the first frame with a mark on the screen.
WATCH_MARKS = """() => {
  const { shadowRoot } = document.querySelector("plainbayes-speller");
  const seen = (mark) => {
    const { top, bottom } = mark.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  window.marked = new Promise((done) => shadowRoot.addEventListener("paste", () => {
    const pasted = performance.now();
    (function watch() {
      const marks = [...shadowRoot.querySelectorAll(".editor mark")];
      if (marks.some(seen)) done(performance.now() - pasted);
      else requestAnimationFrame(watch);
    })();
  }, { capture: true, once: true }));
}"""


def released_site():
    """It is built once, with its own locked dependencies."""
    site, tree = SCRATCH / f"site-{RELEASE}", SCRATCH / f"release-{RELEASE}"
    if not site.exists():
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(tree, filter="data")
        subprocess.run([sys.executable, "build.py", "build"], cwd=tree, check=True, stdout=2)
        (tree / "site").rename(site)
        shutil.rmtree(tree)
    return site


def large_set(visit, folder):
    examples = folder / "examples.csv"
    examples.write_bytes(inputs.file_of("csv", *inputs.examples(ROWS, CLASSES)))
    inbox = folder / "inbox.csv"
    inbox.write_bytes(inputs.file_of("csv", *inputs.examples(ROWS, CLASSES, seed=1)))
    visit.open_examples(examples)
    visit.click("Export", "tab")
    visit.field("Open a file to label").set_input_files(inbox)
    visit.page.locator("dialog .primary:enabled").wait_for()
    with visit.timing("label"):
        visit.download(lambda: visit.click("Label these rows"))
    visit.click("Evaluate", "tab")
    with visit.timing("cross-validate"):
        visit.click("Cross-validate")
        visit.shown(".measures")


def comparing(visit, folder):
    examples = folder / "examples.csv"
    examples.write_bytes(inputs.file_of("csv", *inputs.examples(COMPARED_ROWS, CLASSES)))
    visit.open_examples(examples)
    visit.click("Compare", "tab")
    with visit.timing("compare"):
        with visit.timing("first model"):
            visit.click("Compare the models")
            visit.shown("[aria-label='Use Multinomial']")
        visit.shown("[aria-label='Use Router']")


def checking(visit, _folder):
    visit.answered(lambda: visit.click("Spell", "link"))
    visit.page.wait_for_timeout(3_000)  # for the word pairs, and the editor
    visit.answered(lambda: visit.text_box().clear())
    visit.page.evaluate(WATCH_MARKS)
    text = inputs.prose(CHARACTERS)
    with visit.timing("check"):
        visit.paste(visit.text_box(), text)
    if visit.page.locator(".cm-content").count():  # the release marks nothing until the end
        visit.waits["marked"] = [(visit.page.evaluate("marked"), 0)]


def waits(browser, site, scene):
    """Milliseconds, by name."""
    with tempfile.TemporaryDirectory() as folder:
        visit = Visit(browser, site.url, {})
        scene(visit, Path(folder))
        visit.close()
    return {name: wait for name, [(wait, _)] in visit.waits.items()}


def run(_data):
    with chromium() as browser, host(SITE) as site, host(released_site()) as released:
        ours, theirs = start_up.side_by_side(browser, site, released)
        now, then = {}, {}
        for scene in large_set, comparing, checking:
            now |= waits(browser, site, scene)
            then |= waits(browser, released, scene)
    table = Table(f"The page beside release {RELEASE}, ms", RELEASE)
    for name, title, goal in [
        ("label", f"label {ROWS:,} new rows in {CLASSES} classes", 4),
        ("cross-validate", "cross-validate as many", 4),
        ("compare", f"Compare on {COMPARED_ROWS:,} rows", 3),
        ("first model", "its first model on screen", None),
        ("check", f"check {CHARACTERS:,} characters", 2),
    ]:
        table.ratio(title, now[name], then[name], less=True, goal=goal)
    table.figure("the visible part marked", now["marked"], at_most=500)
    table.ratio("first live answer, the median", ours[0], theirs[0], less=True, goal=1)
    table.ratio("sent until then, kB", ours[2] / 1e3, theirs[2] / 1e3, less=True, goal=1)
    return [table]
