"""Starting Python, failing to, and stopping it."""

import threading

import pytest
from playwright.sync_api import expect


def send(handler, content, length=None):
    handler.send_response(200)
    handler.send_header("Content-Length", str(length or len(content)))
    handler.end_headers()
    handler.wfile.write(content)
    handler.close_connection = True


def test_the_example_shows_before_python_and_typing_is_kept(visit, site):
    release = threading.Event()
    site.faults["interpreter"] = lambda handler, content: (
        release.wait(60) and send(handler, content)
    )
    page = visit(ready=False)
    expect(page.get_by_role("group", name="Answer")).to_contain_text("6/7")
    expect(page.get_by_role("progressbar", name="Loading Python")).to_be_visible()
    page.get_by_label("Question", exact=True).fill("motor motor")
    release.set()
    expect(page.get_by_role("group", name="Answer")).to_contain_text("9/10")


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        ("interpreter", lambda h, body: send(h, body[:99_999], len(body)), "A download failed"),
        ("start", lambda h, body: send(h, body[:9_999]), "A download failed"),
        ("start", lambda h, _: h.send_error(404), "no longer on the site"),
        ("worker", lambda h, _: h.send_error(503), "A download failed"),
    ],
    ids=["cut off", "damaged", "redeployed", "no worker"],
)
def test_a_failed_start_says_why_and_can_be_retried(visit, site, file, fault, message):
    site.faults[file] = fault
    page = visit(ready=False)
    expect(page.get_by_role("alert")).to_contain_text(message)
    page.get_by_label("Question", exact=True).fill("motor motor")
    site.faults.clear()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("group", name="Answer")).to_contain_text("9/10")


def test_cancelling_loses_nothing(visit, upload):
    page = visit("spell")
    page.get_by_label("Text to check").fill("a lettter")
    corpus = "\n".join(f"x{n} y{n} z{n}" for n in range(900_000))
    upload(page, "Open a corpus", "long.txt", corpus)
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("You stopped the work")).to_be_visible()
    page.get_by_label("Text to check").press_sequentially(" adress ")
    expect(page.locator(".editor mark")).to_have_count(2)


def test_the_first_view_sends_no_more_than_the_first_release_did(visit, site):
    visit()
    assert sum(site.sent) <= 5.39e6


def test_the_notice_travels_with_the_site(visit, site):
    page = visit(ready=False)
    page.get_by_role("link", name="Credits and licences").click()
    expect(page.locator("body")).to_contain_text("Mozilla Public License Version 2.0")
