"""The columns in which the workbench says whose each label is. Only a person's is an example."""

import re

from plainbayes.files.labels import label_key
from plainbayes.files.layout import Layout
from plainbayes.files.names import key

BY, PREDICTED, PROBABILITY = "labelled_by", "predicted_label", "predicted_probability"
DESCRIPTION = "label_notes"  # as notes, they are never taken for the text or the label
# What the first of them holds, by how a label was given.
PEOPLE = {"bulk": "person", "check": "person (check)", "file": "file"}
MACHINES = {"model": "model", "copy": "same text"}


def provenance_columns(layout: Layout) -> dict[str, int]:
    """Where those are that the table has. One whose name was taken has a number after it."""
    last = {re.sub(r"_\d+$", "", key(name)): at for at, name in enumerate(layout.names)}
    if BY not in last or layout.label in (-1, last.get(PREDICTED)):
        return {}
    return {name: last[name] for name in (BY, PREDICTED, PROBABILITY, DESCRIPTION) if name in last}


def predicted_rows(rows: list[list[str]], layout: Layout) -> list[int]:
    """The rows whose label a model gave, and nobody has changed since."""
    columns = provenance_columns(layout)
    by, predicted = columns.get(BY), columns.get(PREDICTED, layout.label)
    if by is None:
        return []
    return [
        at
        for at, cells in enumerate(rows)
        if key(cells[by]) in MACHINES.values()
        and label_key(cells[predicted]) == label_key(cells[layout.label]) != ""
    ]
