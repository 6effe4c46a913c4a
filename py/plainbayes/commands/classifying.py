"""train, classify, label and evaluate."""

from argparse import Namespace
from collections import Counter
from typing import Any

from plainbayes.classify.naive_bayes import NaiveBayes
from plainbayes.classify.router.router import Router
from plainbayes.commands import spelling, terminal
from plainbayes.commands.model_options import given_settings
from plainbayes.commands.terminal import note, say, say_json
from plainbayes.errors import InputError, describe
from plainbayes.files.decoding import decode, read_bytes
from plainbayes.files.examples import Examples, read_examples
from plainbayes.files.export import write_table
from plainbayes.files.labelling import Labelled
from plainbayes.files.labels import labels_like
from plainbayes.files.layout import Layout
from plainbayes.files.models import load, load_classifier
from plainbayes.files.reading import Reading
from plainbayes.files.table import cell_at
from plainbayes.spell.speller import Speller

_NOTED = 10  # skipped rows; --json lists them all
_RANKED = 5
# docs/models.md says what a model file gives away, and why no more.
_HOLDS = (
    "The model file holds no sentence, but it does hold every word of the examples, names and "
    "numbers included, with its count in each class."
)
_ROUTER_HOLDS = " It also holds pairs of words that several examples share."


def train(options: Namespace) -> None:
    """Learn from labelled examples, and save the model: a router, unless --variant is given."""
    terminal.refuse_overwriting(options.output, options.file)
    if options.speller:
        return spelling.train(options)
    examples = _examples(options, uses_unlabelled=not options.variant)
    with terminal.progress("Training") as progress:
        rows, settings = (examples.texts, examples.labels), given_settings(options)
        model = (
            NaiveBayes.fit(*rows, **settings, progress=progress)
            if options.variant
            else Router.fit(*rows, **settings, unlabelled=examples.unlabelled, progress=progress)
        )
    if examples.unlabelled and isinstance(model, Router):
        note(_unlabelled_note(model, len(examples.unlabelled)))
    model.save(options.output, keep_examples=options.keep_examples)
    if options.keep_examples:
        note("The model file holds the examples themselves.")
    else:
        note(_HOLDS + _ROUTER_HOLDS * isinstance(model, Router))
    if options.json:
        skipped = [each._asdict() for each in examples.skipped]
        classes = list(Counter(examples.labels).items())
        return say_json(
            {"examples": len(examples.texts), "classes": classes, "skipped": skipped}
            | {"unlabelled": len(examples.unlabelled)}
            | {"read": _as_read(examples.layout, examples.encoding)}
        )
    return say(
        f"{options.output}: {repr(model).strip('<>')}, from {len(examples.texts):,} examples"
    )


def _unlabelled_note(router: Router, rows: int) -> str:
    given = f"the {rows:,} unlabelled rows" if rows > 1 else "the unlabelled row"
    if router.self_trained:
        return (
            f"It also learned from {given}, as far as they fit the classes. "
            "The model file holds the words that two or more of them share."
        )
    if router.language:
        return f"It tried {given} too, but they would not have helped."
    return f"It cannot learn from {given}, as it has no word vectors for their language."


def classify(options: Namespace) -> None:
    """Print a text's label, probability and reason, with tabs between them."""
    model, questions = load_classifier(options.model), [options.question]
    if options.question is None:
        text = decode(read_bytes(terminal.source(None))).text
        questions = text.removesuffix("\n").split("\n") if text else []
    for question in questions:
        result = model.explain(question) if options.explain else model.classify(question)
        if options.json:
            ranking = [
                {"label": s.label, "probability": s.probability} for s in result.ranking[:_RANKED]
            ]
            working = {"working": str(result)} if options.explain else {}
            answer = {"selected_label": result.selected_label, "reason": result.reason}
            say_json(
                answer | {"ranking": ranking, "unknown_tokens": result.unknown_tokens} | working
            )
        elif options.explain:
            for line in str(result).split("\n"):
                say(line)
        elif result.selected_label is None:
            say("", "", result.reason)
        else:
            say(result.selected_label, f"{result.ranking[0].probability:.4f}", result.reason)


def label(options: Namespace) -> None:
    """Add each row's label, probability, runner-up and reason to a table."""
    output = None if options.output == "-" else options.output
    terminal.refuse_overwriting(output, options.file, options.model)
    model = load_classifier(options.model)
    with terminal.progress("Labelling") as progress:
        rows = Labelled(model, terminal.source(options.file), _reading(options), progress)
    if output is not None:
        write_table(rows, output)
    elif not options.json:
        terminal.write(rows.text())
    _note_reading(rows)
    if options.json:
        say_json(rows)


def evaluate(options: Namespace) -> None:
    """Measure a model on labelled examples, or a speller on a list of errors."""
    model = load(options.model)
    if isinstance(model, Speller):
        return spelling.evaluate(model, options)
    examples = _examples(options)
    labels = labels_like(examples.labels, model.labels)
    with terminal.progress("Testing") as progress:
        result = model.evaluate(examples.texts, labels, progress=progress)
    if result.unknown_labels:
        note(f"The model lacks these classes: {', '.join(map(str, result.unknown_labels))}")
    columns = "label", "support", "precision", "recall", "f1"
    classes = [{name: getattr(each, name) for name in columns} for each in result.classes]
    if options.json:
        names = "accuracy", "interval", "coverage", "macro_f1", "brier", "ece", "not_evaluated"
        return say_json({name: getattr(result, name) for name in names} | {"classes": classes})
    say(result)
    say(*columns)
    for each in classes:
        say(*(f"{value:.3f}" if isinstance(value, float) else value for value in each.values()))
    return None


def _reading(options: Namespace) -> Reading:
    return Reading(**{name: getattr(options, name) for name in Reading._fields if name in options})


def _examples(options: Namespace, uses_unlabelled: bool = False) -> Examples:
    """The examples, with a note of how they were read and of all that was not taken as it stood."""
    examples = read_examples(terminal.source(options.file), **_reading(options)._asdict())
    if not examples.texts:
        raise InputError("no_complete_rows" if examples.layout.label >= 0 else "no_labels")
    if uses_unlabelled:
        skipped = [each for each in examples.skipped if each.reason != "no_label"]
        examples = examples._replace(skipped=skipped)
    _note_reading(examples)
    if count := len(examples.predicted_rows):
        note(f"Left out the model's own labels ({count:,}), which the column labelled_by marks.")
    if not examples.layout.names and examples.labels.count(examples.labels[0]) == 1:
        first = f"Only row {examples.rows[0]} has the label {examples.labels[0]!r}."
        note(f"{first} If it is a header, pass --header.")
    for written, joined in examples.merged_labels.items():
        note(f"The label {written!r} is read as {joined!r}.")
    return examples


def _as_read(layout: Layout, encoding: str | None) -> dict[str, Any]:
    """What was taken, under the names of the options that overrule it."""
    return {
        "encoding": encoding,
        "sheet": layout.sheet,
        "header_row": layout.header_row,
        "text": [cell_at(layout.names, at) or at for at in layout.text],
        "label": None if layout.label < 0 else cell_at(layout.names, layout.label) or layout.label,
    }


def _note_reading(file: Examples | Labelled) -> None:
    layout, encoding, skipped = file.layout, file.encoding, file.skipped
    read = _as_read(layout, encoding)
    parts = [
        f"the text from column {' and '.join(map(describe, read['text']))}",
        read["label"] is not None and f"the label from column {describe(read['label'])}",
        f"header in row {layout.header_row}"
        if layout.header_row
        else not layout.names and "no header",
        layout.sheet and f"sheet {describe(layout.sheet)}",
        encoding and f"encoding {encoding}",
    ]
    note(f"Read {', '.join(part for part in parts if part)}.")
    if file.doubtful_words:
        words = ", ".join(file.doubtful_words)
        note(f"That encoding is a guess. It gives: {words}. If these are garbled, pass --encoding.")
    # Thousands of rows without a label must not hide the one that was something else.
    for row, reason, content in sorted(skipped, key=lambda s: s.reason == "no_label")[:_NOTED]:
        note(
            f"Skipped ({reason.replace('_', ' ')}){f' in row {row}' if row else ''}: {content[:60]}"
        )
    if len(skipped) > _NOTED:
        note(f"… and {len(skipped) - _NOTED:,} more were skipped.")
