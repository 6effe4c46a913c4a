"""A tab of the page, as the benchmarks drive it. It also works with release 0.1.0's page."""

from contextlib import contextmanager
from time import perf_counter

from hosting import WORKER_MEGABYTES, host

WATCH = """
window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: "longtask" });
addEventListener("answer", () => { window.answered ??= performance.now(); });
"""
# Playwright's own locators walk the whole page, which would count as the page's long tasks.
SHOWN = """(selector) => {
  const widgets = [...document.querySelectorAll("*")].filter((each) => each.shadowRoot);
  return widgets.some((each) => each.shadowRoot.querySelector(selector));
}"""
PASTE = """async ([field, text]) => {
  const answered = new Promise((done) => addEventListener("answer", done, { once: true }));
  if (field.isContentEditable) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    return answered.then(() => {});
  }
  field.select();
  const paste = { inputType: "insertFromPaste", data: text, cancelable: true };
  if (field.dispatchEvent(new InputEvent("beforeinput", paste))) {
    field.value = text;
    field.dispatchEvent(new Event("input"));
  }
  await answered;
}"""


class Visit:
    """A tab, and the waits that were measured in it."""

    def __init__(self, browser, url, waits):
        self.page, self.url, self.waits = browser.new_page(), url, waits
        self.page.set_default_timeout(200_000)
        self.page.add_init_script(WATCH)
        self.page.goto(url)
        self.page.wait_for_function("() => window.answered")
        self._megabytes()

    @contextmanager
    def timing(self, name):
        self.page.evaluate("longest = 0")
        started = perf_counter()
        yield
        wait = (perf_counter() - started) * 1e3
        self.page.wait_for_timeout(150)
        self.waits.setdefault(name, []).append((wait, self.page.evaluate("longest")))

    def open(self, view):
        """Another view, in a page that is loaded anew."""
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}#{view}")

    @contextmanager
    def embedding(self, folder, body=""):
        """A page of someone's own, with embed.js."""
        (folder / "own.html").write_text(f'<script src="{self.url}embed.js"></script>{body}')
        with host(folder) as own:
            self.page.goto(f"{own.url}own.html")
            yield

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).first.click()

    def answered(self, act):
        self.page.evaluate("answered = undefined")
        act()
        self.page.wait_for_function("() => window.answered")

    def shown(self, selector):
        self.page.wait_for_function(SHOWN, arg=selector, polling=50)

    def text_box(self):
        return self.page.get_by_role("textbox", name="Text to check")

    def paste(self, field, text):
        self.page.evaluate(PASTE, [field.element_handle(), text])

    def open_examples(self, path):
        self.field("Open a file").set_input_files(path)
        self.answered(lambda: self.click("Use these examples"))

    def download(self, act):
        with self.page.expect_download() as started:
            act()
        return started.value.path()

    def _megabytes(self):
        """Of the page's own worker, if that has lived since this was first asked."""
        return sum(worker.evaluate(WORKER_MEGABYTES) for worker in self.page.workers[:1])

    def close(self):
        megabytes = self._megabytes()
        self.page.close()
        return megabytes
