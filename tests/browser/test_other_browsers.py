"""Both jobs, the iframe and the single file, in Firefox and WebKit where they are installed."""

import time

import pytest

from engines import firefox, webkit
from links import state

# Types into a widget's text box, and gives the text of one of its parts.
TYPE_AND_READ = """(tag, box, text, part) => {
  const root = document.querySelector(tag)?.shadowRoot;
  const field = root?.querySelector(box);
  if (field?.isContentEditable) {
    if (field.textContent !== text && !field.typed) {
      field.typed = true;
      field.focus();
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
      document.execCommand("insertText", false, text);
    }
  } else if (field && field.value !== text) {
    field.value = text;
    field.dispatchEvent(new Event("input"));
  }
  const shown = root?.querySelectorAll(part + ", [role=alert]") ?? [];
  return [...shown].map((e) => e.textContent).join();
}"""
CLASSIFY = ["plainbayes-classifier", "#question", "motor motor", ".answer"], "90.0%"
SPELL = ["plainbayes-speller", ".cm-content", "I sent teh lettter", ".editor mark"], "teh,lettter"


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_smoke(engine, browser, visit, site, course, export):
    with engine(browser) as open_page:
        teacher = visit(ready=False)
        teacher.get_by_role("button", name="Share or embed").click()
        file = export(teacher, "One file")
        teacher.get_by_role("button", name="Close").click()
        file = file.rename(file.with_name("classifier.html"))
        teacher.get_by_role("link", name="Spell").click()
        teacher.get_by_role("button", name="Share or embed").click()
        speller_file = export(teacher, "One file")
        teacher.close()
        frame = f'<iframe src="{site.url}embed.html#{state()}" width="700" height="500"></iframe>'
        sandboxed = frame.replace("width", 'sandbox="allow-scripts" width')
        file.with_name("sandboxed.html").write_text(sandboxed)
        for url, in_frame, (values, expected) in [
            (f"{site.url}#classify", False, CLASSIFY),
            (f"{site.url}#spell", False, SPELL),
            (course.publish(frame), True, CLASSIFY),
            (f"{course.url}sandboxed.html", True, CLASSIFY),
            (file.as_uri(), False, CLASSIFY),
            (speller_file.as_uri(), False, SPELL),
        ]:
            read, deadline = open_page(url, in_frame), time.monotonic() + 60
            while expected not in (shown := read(TYPE_AND_READ, *values)):
                assert time.monotonic() < deadline, f"{url} shows {shown}"
                time.sleep(0.2)
