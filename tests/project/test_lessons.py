"""What the lessons say is what the core computes, and "See the code" shows what really runs."""

import json
import re
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from plainbayes import NaiveBayes, Router, Speller, bridge, cross_validate
from plainbayes.classify.variants import VARIANTS
from plainbayes.course import acress, ngrams
from plainbayes.course.corpus import sentences_in
from plainbayes.course.edit_distance import Costs, edit_distance
from plainbayes.course.labs import TASKS
from plainbayes.course.presets import CLASSIFIERS, SPELLERS, help_desk
from tooling.paths import ROOT, WEB
from tooling.site.sources import sources

LANGUAGES = ["en", "fa", "zh"]
WESTERN = str.maketrans("۰۱۲۳۴۵۶۷۸۹٫٪−", "0123456789.%-")


def strings(language):
    text = (WEB / f"locales/lessons/{language}.json").read_text(encoding="utf-8")
    return json.loads(text.translate(WESTERN))


def figures(text):
    """Its fractions, decimals and percentages, as they are written."""
    return re.findall(r"\d+ / \d+|-?\d+\.\d+%?|\d+%", text)


def written(fraction):
    return f"{fraction.numerator} / {fraction.denominator}"


def ask(action, data=b"", **values):
    reply = bridge.handle(json.dumps({"action": action, "slot": 0, **values}), data)
    return reply if isinstance(reply, bytes) else json.loads(reply)["result"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_figures_of_routing_a_question(language):
    say = strings(language)
    preset = CLASSIFIERS["routing" if language == "en" else f"routing-{language}"]
    texts, labels = zip(*preset.rows, strict=True)
    model = NaiveBayes.fit(texts, labels)

    def leader(question):
        best = model.explain(question).classes[0]
        assert best.label == labels[0]
        return written(best.posterior)

    classes = model.explain(preset.question).classes
    assert figures(say["routing.posterior"]) == [
        *(written(each.mass) for each in classes),
        *(written(each.posterior) for each in classes),
    ]
    assert f"${classes[0].factors[0].total + len(model.vocabulary)}$" == say["routing.ten.c"]
    five = NaiveBayes.fit([*texts, say["routing.fifth.example"]], [*labels, labels[0]])
    assert figures(say["routing.fifth.b"]) == [written(five.explain("").classes[0].prior)]
    assert (
        NaiveBayes.fit(*model.examples, alpha=0).classify(say["routing.zero.question"]).reason
        == "all_zero"
    )
    assert figures(say["routing.repeat.c"]) == [leader(say["routing.repeat.question"])]
    assert figures(say["routing.tie"]) == [leader(say["routing.tie.question"])]
    assert figures(say["trusting.sevenths.after"]) == [leader(say["trusting.sevenths.question"])]

    long = model.classify(f"{say['routing.tie.question']} " * 400 + say["routing.long.last"])
    assert figures(say["routing.long"]) == [f"{each.log_joint:.1f}" for each in long.ranking]
    posterior = Fraction(long.ranking[0].probability).limit_denominator(10**6)
    assert written(posterior) in figures(say["routing.long.b.why"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_figures_of_correcting_a_word(language):
    say = strings(language)
    five = Speller.from_counts(SPELLERS["five-words"].counts, error_model="tiers")
    assert figures(say["correcting.lates"]) == [written(five.suggest("lates")[0].exact)]
    assert figures(say["correcting.thew.b.why"]) == [written(five.suggest("thew")[0].exact)]
    english = Speller.for_language("en")
    tiers = english.with_error_model("tiers").suggest("adress")
    assert figures(say["correcting.adress"]) == [f"{each.probability:.1%}" for each in tiers]
    best, (least,) = english.suggest("adress")[0], figures(say["correcting.adress.b.why"])
    assert best.word == "address"
    assert best.probability > float(least[:-1]) / 100


def test_the_two_models_differ_on_the_persian_example():
    word, persian = strings("fa")["correcting.edits.word"], Speller.for_language("fa")
    assert persian.with_error_model("tiers").suggest(word)[0].word == "سال"
    assert persian.suggest(word)[0].word == "مثال"


@pytest.mark.parametrize(("language", "timid"), [("en", True), ("fa", True), ("zh", False)])
def test_the_claims_about_trust(language, timid):
    say, examples = strings(language), list(zip(*help_desk(language).rows, strict=True))
    assert NaiveBayes.fit(*examples).evaluate(*examples).accuracy > 0.99
    textbook, router = (cross_validate(kind.fit, *examples) for kind in (NaiveBayes, Router))
    for option in "ab":
        assert figures(say[f"trusting.held.{option}.why"]) == [f"{textbook.accuracy:.0%}"]
    above = [each.accuracy > each.confidence for each in textbook.reliability]
    assert (sum(above) > 0.75 * len(above)) == timid  # or else its dots are on both sides
    assert router.accuracy > textbook.accuracy
    assert router.ece < textbook.ece
    assert Router.fit(*examples).classify(say["trusting.stray.question"]).reason == "out_of_scope"


@pytest.mark.parametrize(("language", "word"), [("en", "Lates"), ("en", "teh"), ("fa", "مسال")])
def test_the_four_edits_reach_the_words_that_the_speller_finds(language, word):
    ask("language", language=language)
    view = ask("edits", word=word)
    reached = {each.lower() for kind in view["kinds"] for each in kind["known"]}
    near = Speller.for_language(language).lexicon.near(word.lower(), 1)
    assert reached == set(filter(str.isalpha, near))
    assert view["known"] == len(reached)


def test_the_four_edits_count_different_strings_up_to_the_longest_word():
    ask("language", language="en")
    counts = {kind["name"]: kind["count"] for kind in ask("edits", word="a" * 64)["kinds"]}
    assert counts == {"delete": 1, "swap": 0, "replace": 64 * 25, "insert": 65 * 25 + 1}
    assert ask("edits", word="a" * 65)["kinds"] == ask("edits", word=" ")["kinds"] == []


def assert_listed_functions_ran(work, code):
    """A plain version stands for the faster one that test_plain.py holds to it."""
    ran = set()

    def note(frame, event, _):
        if event == "call":
            ran.add(f"{frame.f_globals.get('__name__')}.{frame.f_code.co_qualname}")

    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(None)
    listed, shown = code()["functions"], sources()
    assert listed
    assert {name for name in listed if ".plain." not in name} - ran == set()
    for name in listed:
        file = (ROOT / "py" / shown[name]["file"]).read_text(encoding="utf-8")
        assert all(line in file for line in shown[name]["code"].splitlines())


AWKWARD = {
    "texts": ["it's \"motor\" '''\ncurrent \\", "جریان موتور می‌رود", "python code", "the 网页", ""],
    "labels": ["a'b", "A'b ", 'نرم‌افزار "۲"', 'نرم‌افزار "۲"', "unfinished"],
}


@pytest.mark.parametrize("question", ["motor code", "laser"])
@pytest.mark.parametrize("variant", [*VARIANTS, "router"])
def test_a_classifier_lists_functions_that_ran(variant, question):
    def fit():
        ask("fit", **AWKWARD, variant=variant, alpha="1")
        ask("explain", question=question)

    def load():
        ask("load", saved)
        ask("explain", question=question)

    assert_listed_functions_ran(fit, lambda: ask("classifier_code", question=question))
    saved = ask("save", keepExamples=False)
    assert_listed_functions_ran(load, lambda: ask("classifier_code", question=question))


@pytest.mark.parametrize("word", ["lates", "late", "zzqqxxj", "", "a" * 65])
@pytest.mark.parametrize("model", ["tiers", "learned"])
def test_a_speller_lists_functions_that_ran(model, word):
    source = {"language": None, "counts": list(SPELLERS["five-words"].counts.items())}
    asked = {"model": model, "words": [], "word": word, "surroundings": None}
    ask("speller", **source)
    assert_listed_functions_ran(
        lambda: ask("candidates", **asked), lambda: ask("speller_code", **asked, source=source)
    )


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a snippet beside the file that it asks for, and gives the lines that it prints."""
    monkeypatch.chdir(tmp_path)

    def run_snippet(snippet, file):
        if snippet["file"]:
            Path(snippet["file"]).write_bytes(file)
        exec(snippet["code"], {})
        return capsys.readouterr().out.splitlines()

    return run_snippet


HELP_DESK = dict(zip(["texts", "labels"], zip(*help_desk("fa").rows, strict=True), strict=True))


@pytest.mark.parametrize(
    ("rows", "settings", "file"),
    [
        *((AWKWARD, {"variant": name, "alpha": "۰٫۵"}, None) for name in [*VARIANTS, "router"]),
        (AWKWARD, {"variant": "multinomial", "alpha": "1/3", "stopWords": "en"}, None),
        (HELP_DESK, {"variant": "router", "threshold": 99}, "examples.csv"),
        (AWKWARD, {"variant": "bernoulli", "alpha": "2"}, "model.json"),
    ],
)
def test_a_classifier_snippet_prints_the_answer(run, rows, settings, file):
    asked = {"question": "the 'motor'\n\"موتور\" چاپگر \\"}
    asked["threshold"] = settings.get("threshold")
    ask("fit", **rows, **{name: settings[name] for name in settings.keys() - asked.keys()})
    loaded = file == "model.json"
    data = ask("save", keepExamples=False) if loaded else ask("export", **rows)
    if loaded:
        ask("load", data)
    snippet = ask("classifier_code", **asked)
    view = ask("explain", **asked)
    assert snippet["file"] == file
    ranking = [f"{each['label']} {each['probability']:.1%}" for each in view["ranking"]]
    assert run(snippet, data) == [str(view["selected"]), *ranking]


@pytest.mark.parametrize("model", ["tiers", "learned"])
@pytest.mark.parametrize(
    ("source", "word", "surroundings"),
    [
        ({"language": "en"}, "then", ["more", "a", "none", 0]),
        ({"language": "fa"}, "مسال", None),
        ({"counts": [["isn't", 3], ["late", 30]]}, "isn'", None),
        (None, "lates", None),
    ],
)
def test_a_speller_snippet_prints_the_candidates(run, model, source, word, surroundings):
    asked = {"model": model, "words": ["latex", "isn"], "word": word, "surroundings": surroundings}
    ask("speller", b"late late latest", **source or {})
    saved = ask("save_speller", model=model, words=asked["words"])
    source = source and {"language": None, "counts": [], **source}
    printed = run(ask("speller_code", **asked, source=source), saved)
    candidates = ask("candidates", **asked)["candidates"]
    assert printed
    assert sorted(printed) == sorted(f"{c['word']} {c['probability']:.1%}" for c in candidates)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_figures_of_acress(language):
    say = strings(language)
    across, actress = acress.table(context=False)[:2]
    factors = [float(f"{factor:.3g}") for row in (across, actress) for factor in row.factors]
    assert list(map(float, figures(say["correcting.hand"]))) == factors
    products = [f"{row.product * 1e9:.2f}" for row in (across, actress)]
    assert figures(say["correcting.hand.b.why"]) == products


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_figures_of_edit_distance(language):
    say = strings(language)
    words = say["aligning.example.source"], say["aligning.example.target"]
    assert tuple(re.findall("`(.+?)`", say["aligning.shift"])) == words
    assert say["aligning.shift.b"] == f"${edit_distance(*words)}$"
    published = re.findall("`(.+?)`", say["aligning.two"])
    assert say["aligning.two.c"] == f"${edit_distance(*published, Costs(substitution=2))}$"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_figures_of_n_grams(language):
    say, settings = strings(language), {"n": 2, "k": 1, "weight": 0.5}

    def scored(name, smoothing):
        view = ask("course.ngrams", sentence=say[name], seed=1, smoothing=smoothing, **settings)
        assert (view["tokens"], view["vocabulary"]) == (16, 7)
        return view["scored"]

    ask("course.corpus", text=say["predicting.corpus"])
    assert figures(say["predicting.next.after"]) == [
        " / ".join(scored("predicting.seen", "none")["exact"])
    ]
    assert scored("predicting.unseen", "none")["product"] == 0
    added, backed = (
        scored("predicting.unseen", s)["tokens"][1]["estimate"] for s in ("add_k", "backoff")
    )
    assert figures(say["predicting.price"]) == [" / ".join(added["exact"])]
    assert figures(say["predicting.backoff"])[1:] == ["0.4", "1 / 16"]
    assert backed["value"] == 0.4 / 16
    counts = ngrams.count(sentences_in(say["predicting.corpus"]), 2)
    for key, right, k in ("predicting.next", "b", 0), ("predicting.price", "c", 1):
        word, history = re.search(r"P\((\w+) \| (\w+)\)", say[key]).groups()
        [stated] = figures(say[f"{key}.{right}"])
        assert Fraction(stated.replace(" ", "")) == ngrams.add_k(counts, (history,), word, k)

    ask("course.corpus", text="\n".join(text for text, _ in help_desk(language).rows))
    _, bigram, trigram = ask("course.held_out", smoothing="none", **settings)["rows"]
    assert 2 * trigram["training"]["perplexity"] < bigram["training"]["perplexity"]
    assert trigram["heldOut"][0]["perplexity"] is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_figures_of_sentiment(language):
    say, preset = strings(language), CLASSIFIERS["reviews"]
    examples = list(zip(*preset.rows, strict=True))
    full, clipped = (NaiveBayes.fit(*examples, variant=each) for each in ("multinomial", "binary"))
    assert full.predict(["good", preset.question]) == ["positive"] * 2
    assert clipped.predict([preset.question]) == ["negative"]
    likelihoods = {
        each.label: each.factors[0].likelihood for each in clipped.explain("good").classes
    }
    stated = [Fraction(each.replace(" ", "")) for each in figures(say["judging.clip.b.why"])]
    assert stated == [likelihoods["positive"], likelihoods["negative"]]

    sets = {
        s: [say[f"judging.{s}.{c}"] for c in ("positive", "negative")]
        for s in ("training", "tests")
    }

    def judged(review, negation):
        values = {"review": say[f"judging.bag.{review}"], "negation": negation}
        view = ask("course.sentiment", **sets, **values, binary=True, percent=50)
        assert len(view["tests"]) == 12
        return view["review"]["probability"], view["measures"][0]["value"]

    assert judged("one", False) == judged("other", False)
    assert judged("one", True)[0] > 0.5 > judged("other", True)[0]
    assert 0.5 < judged("one", False)[1] < judged("one", True)[1] < 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lessons_lead_to_every_lab_by_its_own_heading(language):
    scripts = "".join(path.read_text(encoding="utf-8") for path in WEB.glob("lessons/*.js"))
    linked = {
        task for each in re.findall(r'labs\("\w+", (\[.*?\])', scripts) for task in json.loads(each)
    }
    assert linked == TASKS.keys()
    ours, theirs = (
        json.loads((WEB / f"locales/{f}/{language}.json").read_bytes())
        for f in ("lessons", "lab/tasks")
    )
    assert all(ours[f"learn.lab.{task}"] == theirs[f"lab.{task}.heading"] for task in TASKS)
