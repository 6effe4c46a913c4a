"""The Spell view's part of page_features.py."""

from functools import partial

import inputs
from in_page import wait_for

from spell_view import text_box


def spelling(visit, characters, folder):
    text = inputs.prose(characters - characters // 100)  # with room to type and to correct
    with visit.timing("classify a long text"):
        visit.paste(visit.field("Question"), text)
    visit.answered(lambda: visit.click("Spell", "link"))
    visit.page.wait_for_timeout(3_000)  # for the word pairs
    visit.answered(lambda: empty(visit))
    paste(visit, text)
    with visit.timing("a keystroke in it"):
        visit.answered(lambda: text_box(visit.page).press("x"))
    with visit.timing("fix all"):
        visit.answered(lambda: visit.click("Fix all"))
    for name, other in ("one endless word", "abc" * (characters // 3)), ("nonsense", None):
        visit.answered(lambda: empty(visit))
        with visit.timing(f"check {name}"):
            paste(visit, other or inputs.nonsense(characters))
    visit.answered(lambda: empty(visit))
    (folder / "corpus.txt").write_text(inputs.prose(5 * characters, seed=1), encoding="utf-8")
    with visit.timing("build a speller"):
        visit.answered(lambda: visit.field("Open a corpus").set_input_files(folder / "corpus.txt"))


def languages(visit, characters, _folder):
    visit.answered(lambda: visit.click("Spell", "link"))
    for code, name in inputs.LANGUAGES.items():
        if code == "en":
            continue
        option = visit.field("Words from").locator("option", has_text=name).inner_text()
        visit.answered(lambda: empty(visit))
        with visit.timing(f"open {name}, at either size"):
            visit.answered(partial(visit.field("Words from").select_option, label=option))
        visit.page.wait_for_timeout(1_000)  # for the word pairs
        text = inputs.prose(characters, language=code)
        with visit.timing(f"check {name}"):
            paste(visit, text)


def paste(visit, text):
    wait_for(visit.page, text_box(visit.page), text)


def empty(visit):
    text_box(visit.page).clear()
