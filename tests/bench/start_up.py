"""From navigation to the first live answer, beside stock Pyodide printing 1+1."""

import shutil
import statistics
import tempfile
from pathlib import Path

from report import Table

from hosting import chromium, host
from tooling.paths import NODE_MODULES, SITE

ROUNDS = 7
STOCK_PAGE = """<!doctype html><script>
new Worker("stock.js", { type: "module" }).onmessage = () => finish(performance.now());
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide({ stdout: (line) => postMessage(line) })).runPython("print(1+1)");"""
STOPWATCH = """
window.finished = new Promise((resolve) => { window.finish = resolve; });
addEventListener("answer", () => finish(performance.now()));
(function watch() {
  const shown = document.querySelector("plainbayes-classifier")?.shadowRoot.querySelector(".step");
  if (shown) window.shownAt = performance.now(); else requestAnimationFrame(watch);
})();
"""


def visit(browser, server):
    """Milliseconds to the answer and to the worked example, and bytes sent, with a cold cache."""
    server.sent.clear()
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(500)  # let the last visit's worker finish dying
        page.goto(server.url)
        return page.evaluate("finished"), page.evaluate("window.shownAt ?? 0"), sum(server.sent)


def side_by_side(browser, *servers):
    """The medians of `visit` for each server. They take turns, after a round to warm up."""
    rounds = [[visit(browser, each) for each in servers] for _ in range(ROUNDS + 1)][1:]
    sides = zip(*rounds, strict=True)
    return [list(map(statistics.median, zip(*side, strict=True))) for side in sides]


def run(_data):
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(shutil.copytree(NODE_MODULES / "pyodide", Path(temporary) / "stock"))
        (folder / "index.html").write_text(STOCK_PAGE)
        (folder / "stock.js").write_text(STOCK_WORKER)
        with chromium() as browser, host(SITE) as site, host(folder) as stock:
            ours, theirs = side_by_side(browser, site, stock)
    table = Table(f"Start-up in Chromium, cold cache, median of {ROUNDS}", "stock Pyodide")
    table.ratio("first live answer, ms", ours[0], theirs[0], less=True, goal=2)
    table.figure("sent, MB", ours[2] / 1e6, theirs[2] / 1e6, at_most=5.39)
    table.figure("worked example on screen, ms", ours[1], at_most=round(ours[0]))
    return [table]
