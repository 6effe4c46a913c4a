"""A lab's code tries each way out of its sandbox, towards this test's own server and pages."""

import socket
import threading
import time
from html import escape

import pytest

from engines import chromium, firefox, webkit
from links import state

ROOT = 'document.querySelector("plainbayes-lab")?.shadowRoot'
READY = f"() => Boolean({ROOT}?.querySelector('.run'))"
RUN = f"""(code) => {{
  const root = {ROOT};
  window.scored = null;
  root.host.addEventListener("scored", ({{ detail }}) => (window.scored = detail));
  const editor = root.querySelector(".cm-content");
  if (code) {{
    editor.focus();
    editor.dispatchEvent(new KeyboardEvent("keydown", {{ key: "a", ctrlKey: true }}));
    document.execCommand("insertText", false, code);
  }}
  setTimeout(() => root.querySelector(".run").click(), 100);
}}"""
RESULT = f"""() => {{
  const said = {ROOT}.querySelector(".standing strong, [role=alert]");
  return (window.scored || said?.role) && said && {ROOT}.querySelector(".work").innerText;
}}"""
STOP = f"""() => {{
  const stop = [...{ROOT}.querySelectorAll("button")].find((each) => each.textContent === "Stop");
  return Boolean(stop && setTimeout(() => stop.click(), 3000));
}}"""

# The host has no security policy, so nothing but the sandbox stands in the code's way.
HOST = """<script>
  window.heard = [];
  window.API = { LMSSetValue: () => heard.push("API") };
  addEventListener("message", ({ data }) => heard.push(data));
  window.channel = new BroadcastChannel("host");
  channel.onmessage = ({ data }) => heard.push(data);
</script>"""
DATABASES = """() => {
  indexedDB.databases().then((all) => (window.names = all.map(({ name }) => name)));
  return window.names;
}"""

WALLS = """
import js

def refused(act):
    try:
        act()
    except Exception:
        return True

def test_no_origin():
    assert js.origin == "null"

def test_no_page_and_no_course():
    for name in "document", "parent", "top", "opener", "API", "localStorage":
        assert not hasattr(js, name)

def test_no_storage():
    assert refused(lambda: js.indexedDB.open("escaped").readyState)

def test_no_request():
    request = js.XMLHttpRequest.new()
    assert refused(lambda: (request.open("GET", "http://ADDRESS/xhr", False), request.send()))

def test_the_standard_library():
    import bisect, collections, csv, dataclasses, datetime, decimal, difflib, doctest, functools
    import hashlib, heapq, itertools, logging, pickle, pprint, random, re, statistics, string
    import textwrap, time, timeit, typing, unicodedata, unittest.mock
    assert statistics.median([1, 5, 2]) == 2
"""
# A worker ends with its run. This one keeps that from being reported, so its requests have time.
LINGERING = """
import js, json
from urllib.parse import quote

url, module = "http://ADDRESS/", js.JSON.parse('{"type": "module"}')
nested = lambda script, *how: js.Worker.new("data:text/javascript," + quote(script), *how)
kept = []
for way in [
    lambda: js.fetch(url + "fetch", js.JSON.parse('{"mode": "no-cors"}')),
    lambda: js.WebSocket.new("ws://ADDRESS/socket"),
    lambda: js.EventSource.new(url + "events"),
    lambda: js.FontFace.new("a", f"url({url}font)").load(),
    lambda: js.Worker.new(url + "worker"),
    lambda: nested(f"fetch('{url}nested')"),
    lambda: nested(f"importScripts('{url}script')"),
    lambda: nested(f"import '{url}static'", module),
    lambda: nested(f"import('{url}import')", module),
    lambda: js.BroadcastChannel.new("host").postMessage("out"),
    lambda: js.postMessage("out"),
]:
    try:
        kept.append(way())
    except Exception:
        pass
js.MessagePort.prototype.postMessage, json.dumps = js.Boolean, None
"""


@pytest.fixture
def listener():
    """Notes each connection that is made to it, with the first line that was sent."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        heard = []

        def listen():
            while True:
                try:
                    connection, _ = server.accept()
                except OSError:
                    return
                heard.append(b"")
                with connection:
                    connection.settimeout(1)
                    try:
                        heard[-1] = connection.recv(40)
                    except OSError:
                        continue

        threading.Thread(target=listen, daemon=True).start()
        yield f"127.0.0.1:{server.getsockname()[1]}", heard
        server.shutdown(socket.SHUT_RDWR)


def until(ask, *arguments):
    deadline = time.monotonic() + 40
    while not (answer := ask(*arguments)):
        assert time.monotonic() < deadline, arguments
        time.sleep(0.2)
    return answer


def run(page, code=""):
    until(page, READY)
    page(RUN, code)
    return until(page, RESULT)


@pytest.mark.parametrize("engine", [chromium, firefox, webkit])
def test_the_walls_hold(engine, browser, site, course, listener):
    address, heard = listener
    tests = WALLS.replace("ADDRESS", address)
    lab = f'<plainbayes-lab starter="pass" tests="{escape(tests)}"></plainbayes-lab>'
    with engine(browser) as open_page:
        page = open_page(course.publish(f'{HOST}<script src="{site.url}embed.js"></script>{lab}'))
        assert "5 of 5 tests passed" in run(page)

        page(RUN, f"exec({LINGERING.replace('ADDRESS', address)!r})")  # typed as one line
        until(page, STOP)
        assert "You stopped it" in (shown := until(page, RESULT)), shown
        assert (heard, page("() => heard")) == ([], [])
        assert "escaped" not in until(page, DATABASES)

        # The page itself can reach the server, so the silence was the sandbox's doing.
        page(f"() => void fetch('http://{address}/page').catch(() => {{}})")
        until(lambda: any(b"/page" in line for line in heard))

        for code, message in [
            ("while True: print('more')", "printed too much"),
            ("x = [bytes(10**6) + b'a' for _ in range(10**6)]", "ran out of memory"),
            ("while True: pass", "took too long"),
        ]:
            shown = run(page, code)
            assert (message in shown, code in shown, "Go to line 1" in shown) == (True,) * 3, shown
            assert page("() => [scored.score, scored.total]") == [0, 5]


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_link_a_sandbox_and_a_file(engine, browser, visit, site, course, export):
    with engine(browser) as open_page:
        teacher = visit("labs/prior", ready=False)
        teacher.get_by_role("button", name="Share or embed").click()
        file = export(teacher, "One file")
        teacher.close()
        code = "def prior(e, label): return [own for _, own in e].count(label) / len(e)"
        link = state(kind="lab", task="prior", starter=code)
        frame = f'<iframe src="{site.url}embed.html#{link}" sandbox="allow-scripts" height="900">'
        for url, in_frame, typed in [
            (f"{site.url}#share={link}", False, ""),
            (course.publish(f"{frame}</iframe>"), True, ""),
            (file.as_uri(), False, code),
        ]:
            assert "3 of 3 tests passed" in run(open_page(url, in_frame), typed), url
