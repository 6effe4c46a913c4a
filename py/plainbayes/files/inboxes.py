"""A table that a person and a router label together: how it is given back, and taken up again."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from plainbayes.classify.inbox import Answer, Mark
from plainbayes.collector import collector_paused
from plainbayes.files.decoding import Source
from plainbayes.files.editing import Edits, changes_for, widened
from plainbayes.files.examples import examples_in
from plainbayes.files.export import ChangedTable
from plainbayes.files.formats import read_table
from plainbayes.files.labelling import labelled_form
from plainbayes.files.labels import labels_like
from plainbayes.files.layout import find_layout
from plainbayes.files.names import key
from plainbayes.files.provenance import (
    BY,
    DESCRIPTION,
    MACHINES,
    PEOPLE,
    PREDICTED,
    PROBABILITY,
    provenance_columns,
)
from plainbayes.files.reading import Reading
from plainbayes.files.table import Cell, Changes, cell_at, with_cells

_HOW: dict[str, Any] = {who: how for how, who in PEOPLE.items()}


class InboxFile:
    """A file's texts, and the labels in it that are a person's. A row is known by its index."""

    @collector_paused()
    def __init__(self, source: Source, reading: Reading | None = None) -> None:
        reading = reading or Reading()
        self._source, self._table = source, read_table(source, reading)
        self._layout = find_layout(self._table, reading)
        examples = examples_in(self._table, self._layout, reading)
        texts = dict(zip(examples.rows, examples.texts, strict=True))
        texts |= zip(examples.unlabelled_rows, examples.unlabelled, strict=True)
        self.numbers = sorted(texts)  # as a spreadsheet shows them
        self.texts = [texts[number] for number in self.numbers]
        # A JSON list of pairs has no place for the names by which the new columns are known again.
        form = labelled_form(self._table)
        is_nameless = not self._layout.names and form and form.extension in ("json", "jsonl", "yml")
        self.form = None if is_nameless else form  # without one, it comes back as CSV
        self._headers = [each.row for each in examples.skipped if each.reason == "repeated_header"]
        self._labels = dict(zip(examples.rows, examples.labels, strict=True))
        self._predicted = set(examples.predicted_rows)
        self._columns = provenance_columns(self._layout)

    def classes(self) -> dict[str, str]:
        """Each class with its description. Some may have only rows that the model gave them."""
        given = list(self._predicted)
        known = list(set(self._labels.values()))
        predicted = labels_like([self._cell(number, PREDICTED) for number in given], known)
        beside: dict[str, Counter[str]] = defaultdict(Counter)
        for number, label in *self._labels.items(), *zip(given, predicted, strict=True):
            beside[str(label)][self._cell(number, DESCRIPTION)] += 1
        # A label that was changed in the spreadsheet still has its old class's description.
        return {label: each.most_common(1)[0][0] for label, each in beside.items() if label}

    def marks(self) -> dict[int, Mark]:
        """The labels that are a person's. One that is empty says that the row fits no class."""
        marks = {}
        for row, number in enumerate(self.numbers):
            label, who = self._labels.get(number), key(self._cell(number, BY))
            if label or who in _HOW:
                marks[row] = Mark(
                    label, _HOW.get(who, "bulk" if who in MACHINES.values() else "file")
                )
        return marks

    def _cell(self, number: int, title: str) -> str:
        cells = self._table.rows[self._table.index_of(number)]
        return cell_at(cells, self._columns.get(title, -1)).strip()

    @collector_paused()
    def labelled(
        self,
        answers: Sequence[Answer],
        marks: Mapping[int, Mark],
        descriptions: Mapping[Any, str] = {},
    ) -> ChangedTable:
        """The table with a label for each row, and columns that say whose it is."""
        table, layout = self._table, self._layout
        cells = {
            number: _provenance(answer, marks.get(row), descriptions.get(answer.label, ""))
            for row, (number, answer) in enumerate(zip(self.numbers, answers, strict=True))
        }
        # Columns that only happen to have one of these names are the user's own.
        reused = self._columns if {PREDICTED, PROBABILITY} <= self._columns.keys() else {}
        titles = ["label"] * (layout.label < 0) + [BY, PREDICTED, PROBABILITY]
        titles += [DESCRIPTION] * any(descriptions.values())
        titles = [title for title in titles if title not in reused]
        relabelled = {
            number: str(each["label"])
            for number, each in cells.items()
            if each["label"] != self._labels.get(number, "") or number in self._predicted
        }
        # The texts are written again, so that one with unquoted separators gets its quotes.
        texts = dict(zip(self.numbers, self.texts, strict=True))
        edits = Edits(texts, relabelled if layout.label >= 0 else {})
        rows, added = dict(changes_for(table, layout, edits).rows), {}
        for number, each in cells.items():
            old = rows.get(index := table.index_of(number)) or table.rows[index]
            rows[index] = with_cells(old, {at: each[title] for title, at in reused.items()})
            added[index] = [each[title] for title in titles]
        changes = self._widened(Changes(rows), titles, added) if titles else Changes(rows)
        return ChangedTable(table, changes, self.form, self._source)

    def _widened(
        self, changes: Changes, titles: list[str], cells: dict[int, list[Cell]]
    ) -> Changes:
        """A header that is repeated lower down gains the titles too, and so is still known."""
        taken, names, number = set(map(key, self._layout.names)), titles, 1
        while not taken.isdisjoint(names):
            number += 1
            names = [f"{title}_{number}" for title in titles]
        headers = {self._table.index_of(number): names for number in self._headers if number}
        edited = self._table._replace(rows=changes.applied_to(self._table.rows))  # type: ignore[arg-type]
        return widened(edited, self._layout, names, {**cells, **headers})


def _provenance(answer: Answer, mark: Mark | None, description: str) -> dict[str, Cell]:
    label, by_person = str(answer.label or ""), answer.by == "person"
    return {
        "label": label,
        BY: PEOPLE.get(mark.how, "person") if by_person and mark else MACHINES[answer.by],
        PREDICTED: "" if by_person else label,
        PROBABILITY: ""
        if by_person or answer.probability is None
        else round(answer.probability, 4),
        DESCRIPTION: description,
    }
