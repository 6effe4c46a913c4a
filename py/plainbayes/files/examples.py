"""Labelled examples from a file. Everything in it is either used or reported."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from plainbayes import limits
from plainbayes.collector import collector_paused
from plainbayes.errors import InputError, describe
from plainbayes.files.decoding import Source
from plainbayes.files.entries import entries_of
from plainbayes.files.formats import read_table
from plainbayes.files.labels import ERROR_VALUES, labels_in, missing_labels, unified_labels
from plainbayes.files.layout import Layout, find_layout
from plainbayes.files.provenance import predicted_rows
from plainbayes.files.reading import Column, Reading, UndecidedError
from plainbayes.files.table import Reason, Skipped, Table


class Examples(NamedTuple):
    """A file's texts and labels, and how they were read."""

    texts: list[str]
    labels: list[str]
    encoding: str | None  # a workbook has none
    layout: Layout
    skipped: list[Skipped]
    merged_labels: dict[str, str]  # a label as written -> the class that it was joined to
    rows: list[int]  # the number of each example's row in the file
    unlabelled: list[str]  # the texts that have no label
    unlabelled_rows: list[int]
    doubtful_words: list[str]  # a few that are garbled if the encoding was guessed wrong
    predicted_rows: list[int]  # those of the unlabelled rows that have a model's label

    def __repr__(self) -> str:
        size = f"{len(self.texts)} rows, {len(set(self.labels))} classes"
        guess = f", {self.encoding} gives {self.doubtful_words}" * bool(self.doubtful_words)
        return f"<Examples: {size}, {len(self.skipped)} skipped{guess}>"


@collector_paused()
def read_examples(
    source: Source,
    *,
    text: Column | Sequence[Column] | None = None,
    label: Column | None = None,
    header: bool | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    first_label: bool = False,
    whole_labels: bool = False,
) -> Examples:
    """Read a file or a folder. Whatever is not given is worked out from its contents."""
    reading = Reading(
        text, label, header, header_row, encoding, sheet, separator, first_label, whole_labels
    )
    table = read_table(source, reading)
    return examples_in(table, find_layout(table, reading), reading)


def examples_in(table: Table, layout: Layout, reading: Reading) -> Examples:
    body, texts, set_aside, skipped = entries_of(table, layout)
    labels, counts, first = body.labels, body.counts, table.number(layout.first_row)
    rows = list(range(first, first + len(texts)))
    predicted = [at for at in predicted_rows(body.rows, layout) if texts[at]]
    for at in predicted:
        labels[at] = ""
    listed = {} if reading.whole_labels else labels_in(counts)
    if listed:
        labels = _one_each(labels, listed, first, reading.first_label, skipped)
    if listed or predicted:
        counts = Counter(labels)

    unlabelled: dict[int, str] = {}
    missing = missing_labels(counts, placeholders=not reading.whole_labels)
    if set_aside or missing or not all(texts):
        complete = [bool(text) and c not in missing for text, c in zip(texts, labels, strict=True)]
        for at in set_aside:
            complete[at] = False
        for at in [at for at, is_complete in enumerate(complete) if not is_complete]:
            counts[labels[at]] -= 1
            if at not in set_aside and (content := " ".join(body.rows[at]).strip()):
                reason: Reason = "error_value" if labels[at] in ERROR_VALUES else "no_label"
                skipped.append(Skipped(rows[at], reason if texts[at] else "no_text", content))
                if texts[at]:
                    unlabelled[rows[at]] = texts[at]
        texts, labels = list(compress(texts, complete)), list(compress(labels, complete))
        rows = list(compress(rows, complete))
    if not (texts or unlabelled):
        raise InputError("no_complete_rows")

    classes = unified_labels(+counts)
    if (count := len(set(classes.values()))) > limits.CLASSES:
        raise InputError("too_many_classes", found=count, limit=limits.CLASSES)
    return Examples(
        texts,
        list(map(classes.__getitem__, labels)),
        table.encoding,
        layout,
        sorted(skipped, key=lambda each: each.row or 0),
        {str(written): joined for written, joined in classes.items() if written != joined},
        rows,
        list(unlabelled.values()),
        list(unlabelled),
        list(table.doubtful_words),
        [first + at for at in predicted],
    )


def _one_each(
    cells: list[str],
    listed: dict[str, list[str]],
    first: int,
    first_label: bool,
    skipped: list[Skipped],
) -> list[str]:
    """Each row's only label. `first` is the number of the first row."""
    for number, cell in enumerate(cells, first):
        if others := listed.get(cell, [])[1:]:
            if not first_label:
                error = UndecidedError("several_labels", number, found=describe(cell))
                raise error.between({"first_label": True}, {"whole_labels": True})
            skipped.append(Skipped(number, "other_labels", " ".join(others)))
    return ["".join(listed.get(cell, [cell])[:1]) for cell in cells]
