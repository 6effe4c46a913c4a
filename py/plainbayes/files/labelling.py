"""A user's table with a model's answer beside each row."""

from collections.abc import Sequence

from plainbayes.classify.evaluation.odds import Odds, odds_of
from plainbayes.classify.naive_bayes import NaiveBayes
from plainbayes.classify.router.router import Router
from plainbayes.collector import collector_paused
from plainbayes.files.decoding import Source
from plainbayes.files.editing import widened
from plainbayes.files.entries import entries_of
from plainbayes.files.export import ChangedTable
from plainbayes.files.formats import read_table
from plainbayes.files.layout import Layout, find_layout
from plainbayes.files.names import key
from plainbayes.files.reading import Column, Reading
from plainbayes.files.table import Cell, Form, Table
from plainbayes.progress import Progress

ADDED = ["label", "probability", "runner_up", "reason"]


class Labelled(ChangedTable):
    """The rows of a labelled file, and how the file was read."""

    @collector_paused()
    def __init__(
        self, model: NaiveBayes | Router, source: Source, reading: Reading, progress: Progress
    ) -> None:
        reading = reading._replace(label=False)
        table = read_table(source, reading)
        self.encoding, self.layout = table.encoding, (layout := find_layout(table, reading))
        self.doubtful_words = list(table.doubtful_words)
        body, texts, set_aside, self.skipped = entries_of(table, layout)
        titles = _titles(layout)
        answers: dict[int, Sequence[Cell]] = {}
        for at, odds in enumerate(odds_of(model._scorer, texts, progress)):
            if set_aside.get(at) == "repeated_header":
                answers[layout.first_row + at] = titles
            elif at in set_aside:
                answers[layout.first_row + at] = ["", "", "", set_aside[at]]
            elif texts[at] or "".join(body.rows[at]).strip():
                answers[layout.first_row + at] = _answer(model, texts[at], odds)
        changes = widened(table, layout, titles, answers)
        super().__init__(table, changes, labelled_form(table), source)


def label_file(
    model: NaiveBayes | Router,
    source: Source,
    *,
    text: Column | Sequence[Column] | None = None,
    header: bool | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    progress: Progress = None,
) -> Labelled:
    """Every row and column of the file, in order, and four more columns. See `write_table`.

    Where the model abstains, the label and probability are empty and the reason says why. The
    runner-up is then the class that came closest.
    """
    reading = Reading(text, False, header, header_row, encoding, sheet, separator)
    return Labelled(model, source, reading, progress)


def labelled_form(table: Table) -> Form | None:
    """None if the file has no place for more columns, and so comes back as CSV."""
    return table.form if table.form and table.form.has_room else None


def _titles(layout: Layout) -> list[str]:
    """Names for the new columns that the table does not have already."""
    taken, titles = {key(name).partition(".")[0] for name in layout.names}, ADDED
    while not taken.isdisjoint(titles):
        titles = [f"predicted_{title}" for title in titles]
    return titles


def _answer(model: NaiveBayes | Router, text: str, odds: Odds | None) -> list[Cell]:
    if odds:
        label, runner_up = model.labels[odds.best], model.labels[odds.second]
        probability = odds.each[odds.best] / sum(odds.each)
        return [str(label), round(probability, 4), str(runner_up), "model_score"]
    result = model.classify(text)
    best, second = result.ranking[:2]
    if result.selected_label is None:
        return ["", "", str(best.label) if result.reason == "out_of_scope" else "", result.reason]
    return [str(best.label), round(best.probability, 4), str(second.label), result.reason]
