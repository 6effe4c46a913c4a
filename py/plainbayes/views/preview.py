"""How a file would be read, for the user to look at and change; and the file given back.

docs/files.md describes the options.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import islice
from typing import Any, Literal, NotRequired, TypedDict, cast

from plainbayes.classify.naive_bayes import NaiveBayes
from plainbayes.classify.router.router import Router
from plainbayes.collector import collector_paused
from plainbayes.errors import InputError
from plainbayes.files.decoding import ENCODINGS
from plainbayes.files.editing import Edits, edit_file
from plainbayes.files.entries import entries_of
from plainbayes.files.examples import Examples, examples_in
from plainbayes.files.export import table_bytes
from plainbayes.files.formats import read_table
from plainbayes.files.header import TOP
from plainbayes.files.labelling import Labelled, labelled_form
from plainbayes.files.layout import find_layout, find_shape
from plainbayes.files.reading import Reading
from plainbayes.files.table import Skipped, filled
from plainbayes.progress import Progress
from plainbayes.views.values import Named, ProblemView, camel_case, error_view, snake_case

_ROWS, _COLUMNS, _CHARACTERS = 6, 40, 120
_SKIPPED = 2_000


class ReadingOptions(TypedDict, total=False):
    text: list[int]
    label: int | Literal[False]
    header: bool
    headerRow: int
    encoding: str
    sheet: str
    separator: str
    firstLabel: bool
    wholeLabels: bool


class RowEdit(TypedDict):
    """A part that is missing, or None, stays as it was. An empty label clears the cell."""

    row: int
    text: NotRequired[str | None]
    label: NotRequired[str | None]


class NewRow(TypedDict):
    text: str
    label: str


class FileEdits(TypedDict, total=False):
    changed: list[RowEdit]
    deleted: list[int]
    added: list[NewRow]


class SkipsView(TypedDict):
    skipped: list[Named[Skipped]]
    skippedCount: int


class UnlabelledView(TypedDict):
    texts: list[str]
    rows: list[int]


class ExamplesFileView(SkipsView):
    texts: list[str]
    labels: list[str]
    rows: list[int]  # the number of each in the file
    unlabelled: UnlabelledView
    predicted: int  # how many of those have a model's label
    header: list[str]
    classes: list[tuple[str, int]]
    merged: list[tuple[str, str]]  # a label as it is written, and the one that it joined


class ToLabelView(SkipsView):
    count: int


class TopRowView(TypedDict):
    row: int
    cells: list[str]


class _Found(TypedDict, total=False):
    encoding: str | None  # a workbook has none
    doubtfulWords: list[str]
    sheets: list[str]  # empty if there is no choice
    sheet: str | None
    named: bool  # the format names the columns, so there is no header row to choose
    separator: str | None  # "" for a plain list, and None if it is not delimited text
    extension: str  # of the file that will be given back
    top: list[TopRowView]  # the rows to choose the header from
    header: list[str]
    headerRow: int | None
    width: int
    sample: list[list[str]]
    text: list[int]
    label: int  # -1 if there is none
    examples: ExamplesFileView
    toLabel: ToLabelView
    problem: ProblemView


class PreviewView(_Found):
    encodings: list[str]
    rivals: list[ReadingOptions]  # if the problem is a close call, the options that would settle it


@collector_paused()
def preview(data: bytes, options: ReadingOptions, labelled: bool) -> PreviewView:
    """As much as could be worked out. `problem` says what stopped the rest."""
    view: PreviewView = {"encodings": list(ENCODINGS), "rivals": []}
    reading = reading_from(options) if labelled else reading_from(options)._replace(label=False)
    try:
        table = read_table(data, reading)
        form = table.form if labelled else labelled_form(table)
        top = [] if table.named else islice(filled(table.rows), TOP)
        view |= {
            "encoding": table.encoding,
            "doubtfulWords": list(table.doubtful_words),
            "sheets": list(table.sheets),
            "sheet": next(iter(table.sheets), None),
            "named": table.named,
            "separator": table.separator and table.separator[0],
            "extension": form.extension if form else "csv",
            "top": [{"row": number, "cells": _shown(cells)} for number, cells in top],
        }
        shape = find_shape(table, reading)
        view |= {
            "header": _shown(shape.names),
            "headerRow": shape.first_row if shape.names and not table.named else None,
            "width": min(shape.width, _COLUMNS),
            "sample": list(map(_shown, shape.sample[:_ROWS])),
        }
        layout = find_layout(table, reading, shape)
        view |= {"text": layout.text, "label": layout.label}
        if labelled:
            view["examples"] = _examples_view(examples_in(table, layout, reading))
        else:
            _, texts, set_aside, skipped = entries_of(table, layout)
            count = sum(bool(text) and at not in set_aside for at, text in enumerate(texts))
            view["toLabel"] = {"count": count, **_skipped_view(skipped)}
    except InputError as error:
        rivals = getattr(error, "rivals", ())
        view["rivals"] = [
            cast(ReadingOptions, {camel_case(name): each[name] for name in each}) for each in rivals
        ]
        view["problem"] = error_view(error)
        if error.code == "several_tables":
            view["sheets"] = [each["sheet"] for each in rivals]
    return view


def edited_file(
    data: bytes, options: ReadingOptions, edits: FileEdits, format: str | None = None
) -> bytes:
    """The file with the user's corrections. Its extension is `format`, or else the preview's."""
    changed = edits.get("changed", ())
    texts = {each["row"]: text for each in changed if (text := each.get("text")) is not None}
    labels = {each["row"]: label for each in changed if (label := each.get("label")) is not None}
    added = [(each["text"], each["label"]) for each in edits.get("added", ())]
    made = Edits(texts, labels, edits.get("deleted", ()), added)
    return edit_file(data, reading_from(options), made, format)


def labelled_file(
    model: NaiveBayes | Router,
    data: bytes,
    options: ReadingOptions,
    format: str | None = None,
    progress: Progress = None,
) -> bytes:
    """The file with the model's answers. Its extension is `format`, or else the preview's."""
    return Labelled(model, data, reading_from(options), progress).file(format)


def examples_csv(texts: list[str], labels: list[str]) -> bytes:
    return table_bytes([("text", "label"), *zip(texts, labels, strict=True)], "csv")


def reading_from(options: Mapping[str, Any]) -> Reading:
    return Reading(**{snake_case(key): each for key, each in options.items() if each is not None})


def _shown(cells: list[str]) -> list[str]:
    return [cell[:_CHARACTERS] for cell in cells[:_COLUMNS]]


def _examples_view(examples: Examples) -> ExamplesFileView:
    return {
        "texts": examples.texts,
        "labels": examples.labels,
        "rows": examples.rows,
        "unlabelled": {"texts": examples.unlabelled, "rows": examples.unlabelled_rows},
        "predicted": len(examples.predicted_rows),
        "header": examples.layout.names,
        "classes": Counter(examples.labels).most_common(),
        "merged": list(examples.merged_labels.items()),
        **_skipped_view(examples.skipped),
    }


def _skipped_view(skipped: list[Skipped]) -> SkipsView:
    """Rows that only lack a label come last, since there may be thousands of them."""
    first = sorted(skipped, key=lambda each: each.reason == "no_label")[:_SKIPPED]
    return {
        "skipped": [Named(each._replace(content=each.content[:_CHARACTERS])) for each in first],
        "skippedCount": len(skipped),
    }
