"""Every feature, from Python and from the command line, at three sizes."""

import shutil
from contextlib import chdir
from functools import cache, partial
from importlib import import_module
from itertools import product
from pathlib import Path
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory

import inputs
from isolated import Ready, command, cost
from report import Growth

from plainbayes import (
    NaiveBayes,
    Router,
    Speller,
    accuracy_by_alpha,
    compare_models,
    cross_validate,
    label_file,
    load,
    read_examples,
    write_table,
)
from plainbayes.classify.inbox import Inbox, Learning, Mark
from plainbayes.classify.variants import VARIANTS
from plainbayes.course import labs
from plainbayes.course.exercises import make_sheet, mark
from plainbayes.views.exam import Exam

CLASSES = 25
ROWS, FEW_ROWS, QUESTIONS = 4_000, 1_000, 500
CORPUS, TEXT = 1_000_000, 20_000  # characters
SMALL = 10  # times less than usual
ROUNDS, PATIENCE = 5, 1.0  # a feature gets more rounds only while it has taken less than this, in s
FITS = {"multinomial": NaiveBayes.fit, "router": Router.fit}

examples = cache(partial(inputs.examples, classes=CLASSES))
prose = cache(inputs.prose)


def new_examples(rows):
    return examples(rows, seed=1)


@cache
def table(kind, rows, seed=0):
    path = Path(f"examples-{rows}-{seed}.{kind}").resolve()
    path.write_bytes(inputs.file_of(kind, *examples(rows, seed=seed)))
    return path


@cache
def saved(kind, rows):
    path = Path(f"{kind}-{rows}.json").resolve()
    FITS[kind](*examples(rows)).save(path)
    return path


@cache
def saved_speller(characters):
    path = Path(f"speller-{characters}.json").resolve()
    Speller.from_text(prose(characters)).save(path)
    return path


@cache
def folder(rows):
    path = Path(f"examples-{rows}").resolve()
    shutil.unpack_archive(table("zip", rows), path)
    return path


@cache
def documents(characters):
    """A folder of Markdown files, of 2,000 characters each."""
    path = Path(f"documents-{characters}").resolve()
    path.mkdir()
    for seed in range(characters // 2_000):
        (path / f"{seed}.md").write_text(f"# Notes\n\n{prose(2_000, seed=seed)}", encoding="utf-8")
    return path


def check(path):
    try:
        command("check", path)
    except CalledProcessError as error:
        if not error.stdout:  # it also exits with 1 when it has found slips
            raise


def model(kind, rows=ROWS):
    return Ready(load, saved(kind, rows))


def speller(language, error_model="learned"):
    return Ready(partial(Speller.for_language, error_model=error_model), language)


def call(owner, method, *arguments):
    getattr(owner, method)(*arguments)


def rank_each(model, texts):
    return [model.classify(text).ranking[0] for text in texts]


def explain_each(model, texts):
    return [str(model.explain(text)) for text in texts]


def suggest_each(speller, words):
    return list(map(speller.suggest, words))


def label(model, source, output):
    write_table(label_file(model, source), output)


def set_and_mark(texts, labels, count):
    questions = make_sheet(texts, labels, count=count).questions
    return [mark(question, "1/2") for question in questions]


def group(texts):
    return Inbox(texts).groups()


def choose_questions(texts, labels):
    """In the workbench, once the first fifty rows have labels."""
    marks = {row: Mark(label, "asked") for row, label in enumerate(labels[:50])}
    return Learning(Inbox(texts), marks, dict.fromkeys(labels, "")).questions()


def export_exam(platform, count):
    texts, labels = examples(ROWS // SMALL)
    setup = {"texts": texts, "labels": labels, "alpha": "1", "language": "en", "ownWords": False}
    exam = Exam.draw({**setup, "kinds": None, "count": 6, "seed": 1}, count, 7, platform, None)
    item = {"name": "A variant", "text": "<p>Asked</p>", "solution": "<p>Worked</p>"}
    groups = [
        [item | {"feedback": [name for name, _ in key["slips"]]} for key in each["keys"]]
        for each in exam.questions()
    ]
    return exam.file("An exam", [{"name": "A question", "items": items} for items in groups])


def run_lab(count):
    tests, code = inputs.lab(count)
    assert [test["verdict"] for test in labs.run(code, tests=tests)["tests"]] == ["passed"] * count


def estimator(name):
    """It is imported before the clock starts, and only in the process that uses it."""
    return getattr(import_module("plainbayes.sklearn"), name)()


def fit_and_predict(estimator, method, texts, labels):
    getattr(estimator.fit(texts, labels), method)(texts)


def reading_and_training():
    """Each of these gives a feature's name, its usual size, and the work for any size."""
    for kind in inputs.FORMATS:
        yield f"read {kind}", ROWS, lambda n, k=kind: partial(read_examples, table(k, n))
    yield "read a folder", FEW_ROWS, lambda n: partial(read_examples, folder(n))
    for name in VARIANTS:
        fit = partial(NaiveBayes.fit, variant=name)
        yield f"train {name}", ROWS, lambda n, fit=fit: partial(fit, *examples(n))
    yield "train router", ROWS, lambda n: partial(Router.fit, *examples(n))
    yield "compare all five", FEW_ROWS, lambda n: partial(compare_models, *examples(n))
    yield "accuracy by alpha", FEW_ROWS, lambda n: partial(accuracy_by_alpha, *examples(n))


def using(kind):
    def labelling(form):
        return lambda n: partial(label, model(kind), table(form, n, 1), f"labelled.{form}")

    def asking(ask):
        return lambda n: partial(ask, model(kind), new_examples(n)[0])

    yield "classify, with the ranking", QUESTIONS, asking(rank_each)
    yield "explain, written out", QUESTIONS // 5, asking(explain_each)
    yield "predict", ROWS, lambda n: partial(call, model(kind), "predict", new_examples(n)[0])
    yield "evaluate", FEW_ROWS, lambda n: partial(call, model(kind), "evaluate", *new_examples(n))
    yield "cross-validate", FEW_ROWS, lambda n: partial(cross_validate, FITS[kind], *examples(n))
    yield "label_next", ROWS, lambda n: partial(call, model(kind), "label_next", new_examples(n)[0])
    yield "label csv", FEW_ROWS, labelling("csv")
    yield "label xlsx", FEW_ROWS, labelling("xlsx")
    yield "save", ROWS, lambda n: partial(call, model(kind, n), "save", "saved.json")
    yield "load", ROWS, lambda n: partial(load, saved(kind, n))


def spelling():
    def suggesting(code):
        return lambda n: partial(suggest_each, speller(code), inputs.typos(n, language=code))

    def checking(code, *settings):
        return lambda n: partial(call, speller(code, *settings), "check", prose(n, language=code))

    def saving(n):
        return partial(call, Ready(load, saved_speller(n)), "save", "saved.json")

    yield "build from a corpus, characters", CORPUS, lambda n: partial(Speller.from_text, prose(n))
    yield "save that speller", CORPUS, saving
    yield "load it", CORPUS, lambda n: partial(load, saved_speller(n))
    for code, name in inputs.LANGUAGES.items():
        yield f"suggest in {name}, words", 100, suggesting(code)
        yield f"check {name}, characters", TEXT, checking(code)
    yield "check English by tiers, characters", TEXT, checking("en", "tiers")


def exercises():
    yield "set and mark six, by rows", FEW_ROWS, lambda n: partial(set_and_mark, *examples(n), 6)
    yield "set and mark, by questions", 10, lambda n: partial(set_and_mark, *examples(FEW_ROWS), n)
    for platform in "moodle", "canvas":
        yield f"{platform} exam, by variants", 10, lambda n, p=platform: partial(export_exam, p, n)
    yield "run a teacher's lab, by tests", 10, lambda n: partial(run_lab, n)


def workbench_and_estimators():
    yield "group an inbox", FEW_ROWS, lambda n: partial(group, examples(n)[0])
    yield "choose what to label", FEW_ROWS, lambda n: partial(choose_questions, *examples(n))
    for name, method in product(
        ("NaiveBayesClassifier", "RouterClassifier"), ("predict", "predict_proba")
    ):
        work = partial(fit_and_predict, Ready(estimator, name), method)
        yield f"{name}: fit, {method}", FEW_ROWS, lambda n, work=work: partial(work, *examples(n))


def command_line():
    router, output = saved("router", ROWS), ("-o", "saved.json")

    def on_table(*arguments, seed=1):
        return lambda n: partial(command, *arguments, table("csv", n, seed))

    def on_input(make, *arguments):
        return lambda n: partial(command, *arguments, given=make(n).encode())

    def questions(rows):
        return "\n".join(new_examples(rows)[0])

    yield "train", FEW_ROWS, on_table("train", *output, seed=0)
    yield "train --variant", ROWS, on_table("train", "--variant", "multinomial", *output, seed=0)
    yield "classify", QUESTIONS, on_input(questions, "classify", router)
    yield "label", FEW_ROWS, on_table("label", router, "-o", "labelled.csv")
    yield "evaluate", FEW_ROWS, on_table("evaluate", router)
    yield "train --speller, characters", CORPUS, on_input(prose, "train", "--speller", *output)
    yield "spell, characters", TEXT, on_input(prose, "spell")
    yield "check, a folder's characters", TEXT, lambda n: partial(check, documents(n))
    persian = partial(prose, language="fa")
    yield "spell --language fa", TEXT, on_input(persian, "spell", "--language", "fa")


def measured(title, features):
    growth = Growth(title, idle=cost(int)[0].megabytes)
    for name, usual, work_for in features:
        works, rounds = [work_for(size) for size in (usual // SMALL, usual, 10 * usual)], []
        while len(rounds) < ROUNDS and sum(each[-1].seconds for each in rounds) < PATIENCE:
            rounds.append([cost(work)[0] for work in works])
        growth.add(name, usual, *map(min, zip(*rounds, strict=True)))
    return growth


def run(data):
    with TemporaryDirectory() as scratch, chdir(scratch):
        yield measured("Reading and training, by rows", reading_and_training())
        yield measured("Using NaiveBayes, by rows", using("multinomial"))
        yield measured("Using the router, by rows", using("router"))
        yield measured("Spelling", spelling())
        yield measured("Exercises, exams and labs", exercises())
        yield measured("The workbench and scikit-learn, by rows", workbench_and_estimators())
        yield measured("The command line, by rows", command_line())
