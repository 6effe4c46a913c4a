"""What a teacher sees in the share dialog is what students get."""

import random
import re

import pytest
from playwright.sync_api import expect

from links import settings_in, state
from plainbayes.course.exercises import make_sheet
from plainbayes.course.exercises.classifying import DRAFTS

SENTENCES = [
    ("I have been trying all morning but I still cannot connect to the wifi", "network"),
    ("Since the weekend the signal in our corridor keeps dropping every few minutes", "network"),
    ("Could you tell me why I was charged twice for the same month?", "billing"),
    ("My bank says that the payment went through, yet I got another invoice", "billing"),
    ("The machine on the second floor has jammed again and eats every page", "printing"),
    ("Everything that I send comes out with grey stripes across the paper", "printing"),
    ("I changed phones last week and now I never receive the login code", "account"),
    ("It says that my password has expired, but the link does nothing", "account"),
]


def preview(page):
    return page.get_by_role("group", name="What students will see")


def code(page, label="The link"):
    field = page.get_by_label(label)
    expect(field).to_have_value(re.compile("http"))
    return field.input_value()


def questions(where):
    expect(where.locator(".question").first).to_be_visible()
    return where.locator("[id^=statement-]").all_inner_texts()


def button(where, name):
    return where.get_by_role("button", name=name, exact=True)


def csv(rows):
    return "text,label\n" + "".join(f'"{text}",{label}\n' for text, label in rows)


def test_sentences_stay_whole_and_the_link_and_key_follow_the_preview(visit, open_examples):
    page = visit()
    open_examples(page, "mine.csv", csv(SENTENCES))
    button(page, "Make an exercise").click()
    first = questions(preview(page))
    button(preview(page), "New questions").click()
    expect(page.get_by_label("Seed")).to_have_value("2")
    link, second = code(page), questions(preview(page))
    assert not set(first) & set(second)

    student = visit(link)
    assert questions(student) == second
    expect(student.locator(".examples td")).to_have_text([c for row in SENTENCES for c in row])
    expect(student.get_by_role("button", name="Print")).to_have_count(0)
    sheet = make_sheet(*zip(*SENTENCES, strict=True), kinds=DRAFTS, seed=2, version=2)
    exact = sheet.questions[4].answer
    student.get_by_label("Your answer").nth(4).fill(
        f"{exact.numerator * 10**12}/{exact.denominator * 10**12}"
    )
    student.keyboard.press("Enter")
    expect(student.get_by_text("That is right.")).to_be_visible()

    button(page, "Print the answer key").click()
    paper = page.frame_locator("iframe")
    expect(paper.locator(".key .question")).to_have_count(6)
    expect(paper.get_by_role("heading", name="Answer key seed 2")).to_be_attached()
    expect(paper.locator(".space")).to_have_count(0)
    expect(paper.locator(".answers li").last).to_contain_text(sheet.questions[-1].choice)
    expect(paper.locator(".answers li").first).to_contain_text(
        f"{float(sheet.questions[0].answer):.4g}"
    )

    page.get_by_text("What students see and can change").click()
    page.get_by_label("A worksheet to print").check()
    link = code(page)
    page.keyboard.press("Escape")
    button(page, "Make an exercise").click()
    assert code(page) == link
    student.goto(link)
    button(student, "Print a worksheet").click()
    expect(student.frame_locator("iframe").locator(".question")).to_have_count(6)
    expect(student.frame_locator("iframe").locator(".key")).to_have_count(0)


def test_a_teacher_sees_and_chooses_the_sample(visit, open_examples):
    rows = [(f"note{n} is kept private", f"c{n % 2}") for n in range(40)]
    page = visit()
    open_examples(page, "mine.csv", csv(rows))
    button(page, "Make an exercise").click()
    expect(page.get_by_text("Your 40 examples are too much")).to_contain_text("shows 7 of them")
    page.get_by_text("Choose the examples").click()
    page.get_by_label("note0 is").uncheck()
    page.get_by_label("Find a text").fill("NOTE39")
    page.get_by_label("note39 is").check()
    shared = settings_in(code(page))["examples"]
    assert shared == [list(rows[n]) for n in (1, 2, 3, 4, 5, 6, 39)]
    expect(preview(page).locator(".examples td")).to_have_text([c for row in shared for c in row])

    page.get_by_label("Find a text").fill("")
    for n in range(10, 28):
        page.get_by_label(f"note{n} is").check()
    expect(page.get_by_role("alert")).to_contain_text("can show 24 examples")
    expect(page.get_by_label("The link")).to_have_count(0)


def test_an_exercise_holds_no_examples_that_it_does_not_use(visit, open_examples):
    page = visit()
    open_examples(page, "mine.csv", csv(SENTENCES))
    button(page, "Make an exercise").click()
    page.get_by_text("Questions from the later lessons").click()
    for kind in "Precision", "Edits":
        page.get_by_role("checkbox", name=kind, exact=True).check()
    for kind in "Priors", "Likelihoods", "Posteriors", "The winner":
        page.get_by_role("checkbox", name=kind).uncheck()
    expect(page.get_by_text("whoever has it can read those")).to_be_visible()
    page.get_by_role("checkbox", name="Edits").uncheck()
    expect(page.get_by_text("none of your material")).to_be_visible()
    assert "examples" not in settings_in(code(page))


def test_a_spelling_exercise_asks_about_the_teachers_words(visit, upload):
    corpus = "El niño come pan con queso en casa. La niña come carne, y cada cosa tiene su caso."
    page = visit("spell")
    upload(page, "Open a corpus", "es.txt", corpus)
    expect(page.get_by_text("17 words")).to_be_visible()
    button(page, "Make an exercise").click()
    student = visit(code(page))
    expect(student.locator(".question")).to_have_count(6)
    shown = student.locator(".dictionary bdi, .question p bdi:first-of-type").all_inner_texts()
    assert len([word for word in shown if word not in corpus.lower()]) <= 3  # the three typos

    page.keyboard.press("Escape")
    page.get_by_label("Words from").select_option(index=1)
    button(page, "Make an exercise").click()
    assert not any(word.isascii() for word in settings_in(code(page))["words"])
    assert all(re.search("[آ-ی]", each) for each in questions(preview(page)))


def test_typing_in_the_preview_changes_the_link(visit):
    page = visit()
    button(page, "Share or embed").click()
    preview(page).get_by_label("Text of example 1").fill("motor fuse")
    preview(page).get_by_label("Question", exact=True).fill("fuse")
    shared = settings_in(code(page))
    assert (shared["question"], shared["examples"][0][0]) == ("fuse", "motor fuse")
    page.get_by_label("Students' language").select_option("fa")
    assert settings_in(code(page)) == shared | {"lang": "fa"}

    page.keyboard.press("Escape")
    page.get_by_role("link", name="Spell").click()
    button(page, "Share or embed").click()
    preview(page).get_by_label("Text to check").fill("teh end")
    page.wait_for_timeout(300)
    assert settings_in(code(page))["text"] == "teh end"


@pytest.mark.parametrize("opener", ["Share or embed", "Make an exercise"])
def test_what_cannot_work_cannot_be_handed_out(visit, opener):
    def refuses(why):
        button(page, opener).click()
        for tab in "Link", "Iframe", "Script", "One file", "SCORM":
            page.get_by_role("tab", name=tab).click()
            panel = page.get_by_role("dialog").get_by_role("tabpanel")
            expect(panel.get_by_role("alert")).to_contain_text(why)
            expect(panel.locator("textarea, button")).to_have_count(0)
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)

    page = visit(viewport={"width": 360, "height": 640})
    page.get_by_label("Smoothing, α").fill("-1")
    refuses("Alpha")
    page.get_by_label("Smoothing, α").fill("1")
    for number in 3, 4:
        page.get_by_label(f"Label of example {number}").fill("electrical")
    refuses("two classes")


def test_a_link_too_long_for_a_course_page_is_refused(visit, open_examples):
    chance = random.Random(0)
    page = visit()
    open_examples(
        page, "big.csv", csv((chance.randbytes(200).hex(), "ab"[n % 2]) for n in range(2200))
    )
    button(page, "Share or embed").click()
    expect(page.get_by_role("alert")).to_contain_text("only 500,000")
    page.get_by_role("tab", name="One file").click()
    expect(button(page, "Download the HTML file")).to_be_enabled()


def test_linked_data_is_tried_first_and_is_said_to_need_a_network(visit):
    address = "https://data.example/fruit.csv"
    page = visit()
    page.route(
        address,
        lambda route: route.fulfill(
            body=csv(SENTENCES), headers={"Access-Control-Allow-Origin": "*"}
        ),
    )
    button(page, "Share or embed").click()
    page.get_by_text("What students see and can change").click()
    page.get_by_label("Take the data from").fill(address)
    page.get_by_role("tab", name="One file").click()
    expect(page.get_by_text("Load the data in the preview first")).to_be_visible()
    button(page, "Load the data").click()
    expect(page.get_by_text("needs a network")).to_be_visible()
    page.get_by_role("tab", name="Link").click()
    assert settings_in(code(page)).keys() & {"src", "examples", "preset"} == {"src"}


def test_copy_works_just_after_typing_a_number_on_a_phone(visit):
    phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
    page = visit(permissions=["clipboard-read", "clipboard-write"], **phone)
    button(page, "Make an exercise").click()
    code(page)
    page.get_by_label("Questions", exact=True).fill("50")
    button(page.get_by_role("dialog"), "Copy").tap()
    expect(button(page, "Copied")).to_be_visible()
    assert settings_in(page.evaluate("navigator.clipboard.readText()"))["count"] == 30


@pytest.mark.parametrize("scripts", [True, False])
def test_the_iframe_fits_as_pasted_and_can_copy(visit, course, scripts):
    page = visit()
    button(page, "Share or embed").click()
    page.get_by_role("tab", name="Iframe").click()
    pasted = code(page, "The iframe's HTML")
    kept = pasted if scripts else pasted.partition("<script")[0]
    page = visit(
        course.publish(f'<div style="width: 830px">{kept}</div>'),
        ready=False,
        permissions=["clipboard-read", "clipboard-write"],
    )
    frame = page.frame_locator("iframe")
    expect(frame.locator("html")).to_have_attribute("data-python", "ready")
    spare = "innerHeight - document.body.scrollHeight"
    page.frames[1].wait_for_function(f"() => {spare} >= 0 && {spare} < {2 if scripts else 500}")
    frame.get_by_text("See the code").click()
    button(frame, "Copy").first.click()
    expect(button(frame, "Copied")).to_be_visible()
    assert "NaiveBayes" in page.evaluate("navigator.clipboard.readText()")


def test_a_fitted_frame_shows_all_of_eight_examples(visit, site, course):
    link = state(examples=[[f"word{n}", "ab"[n % 2]] for n in range(8)], hide=["working"])
    frame = f'<iframe src="{site.url}embed.html#{link}" width="900"></iframe>'
    url = course.publish(f'{frame}<script src="{site.url}embed.js"></script>')
    page = visit(url, ready=False, viewport={"width": 1000, "height": 1000})
    expect(page.frame_locator("iframe").get_by_label("Text of example 8")).to_be_in_viewport(
        ratio=1
    )


def test_an_embedded_exercise_keeps_its_answers_or_says_that_it_cannot(visit, site, course):
    link = state(kind="exercise", version=2, count=1, perStudent=True)
    url = course.publish(f"""<script src="{site.url}embed.js"></script>
      <plainbayes-exercise state="{link}"></plainbayes-exercise>
      <plainbayes-exercise count="1"></plainbayes-exercise>
      <iframe src="{site.url}embed.html#{link}" sandbox="allow-scripts"></iframe>""")
    page = visit(url)
    expect(page.frame_locator("iframe").get_by_text("lost if you reload")).to_be_visible()
    expect(page.get_by_text("lost if you reload")).to_have_count(0)
    expect(page.get_by_label("Your answer")).to_have_count(2)
    page.get_by_label("Your answer").first.fill("1/")
    before = questions(page)
    page.reload()
    expect(page.get_by_label("Your answer")).to_have_count(2)
    expect(page.get_by_label("Your answer").first).to_have_value("1/")
    expect(page.get_by_label("Your answer").last).to_have_value("")
    assert questions(page) == before


@pytest.mark.parametrize("settings", [{"lang": "en"}, {}])
def test_a_half_done_sheet_and_the_students_language_are_kept(visit, settings):
    page = visit(f"share={state(kind='exercise', version=2, **settings)}")
    page.get_by_label("Your answer").first.fill("2/")
    button(page, "New questions").click()
    expect(button(page, "Keep these")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "New questions")).to_be_focused()
    page.get_by_label("Language").select_option("zh")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
    expect(page.get_by_role("textbox").first).to_have_value("2/")
    expect(page.get_by_role("cell", name="motor current")).to_be_visible()
    button(page, "换一组题").click()
    button(page, "确定换题").click()
    expect(page.get_by_role("textbox").first).to_have_value("")


def test_choosing_a_set_leaves_a_locked_model_and_question(visit):
    locked = {
        "alpha": "2",
        "variant": "binary",
        "question": "Tokyo",
        "lock": ["settings", "question"],
    }
    page = visit(f"share={state(preset='routing', **locked)}")
    page.locator(".source select").select_option(index=4)
    expect(page.get_by_label("Text of example 1")).to_have_value("Chinese Beijing Chinese")
    page.get_by_label("Text of example 1").fill("Beijing")
    page.get_by_role("button", name="Reset").click()
    expect(page.get_by_label("Question", exact=True)).to_have_value("Tokyo")
    expect(page.get_by_label("Smoothing, α")).to_have_value("2")
    expect(page.locator("#variant")).to_have_value("binary")


def test_zero_over_zero_is_no_percentage(visit):
    page = visit(f"share={state(alpha='0', question='motor python')}")
    answer = page.get_by_role("group", name="Answer")
    expect(answer).to_contain_text("undefined")
    expect(answer).not_to_contain_text("%")


def test_a_link_of_the_first_release_keeps_its_tokens(visit):
    content = {"examples": [["kapı", "a"], ["ev", "b"]], "question": "KAPI"}
    for tokens, said in ({}, "No label"), ({"tokens": 2}, "2/3"):
        page = visit(f"share={state(**content, **tokens)}")
        expect(page.get_by_role("group", name="Answer")).to_contain_text(said)


def test_a_presets_link_of_the_first_release_keeps_its_tokens_as_it_is_edited(visit):
    page = visit(f"share={state(preset='routing')}")
    page.get_by_label("Text of example 1").fill("kapı")
    page.get_by_label("Question", exact=True).fill("KAPI")
    expect(page.get_by_role("group", name="Answer")).to_contain_text("No label")


def test_a_record_of_the_first_release_resumes(visit, site, course):
    """Release 0.1.0 wrote it."""
    record = "1;1fyg3at;1;0,2,0;r,,MS80;w,,MS85"
    script = f'<script>document.querySelector("plainbayes-exercise").resume = "{record}"</script>'
    widget = '<plainbayes-exercise preset="china" count="2"></plainbayes-exercise>'
    page = visit(course.publish(f'{widget}{script}<script src="{site.url}embed.js"></script>'))
    expect(page.get_by_text("1 of 2 right")).to_be_visible()
    expect(page.get_by_label("Your answer").last).to_have_value("1/9")


def test_a_browser_that_cannot_unpack_a_link_is_told_that_it_is_old(visit, site):
    page = visit(f"{site.url}NOTICE.txt", ready=False)
    page.add_init_script("delete window.DecompressionStream")
    page.goto(f"{site.url}embed.html#{state(preset='china')}")
    expect(page.get_by_role("alert")).to_contain_text("too old")
