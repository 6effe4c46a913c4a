"""Whatever its layout, a table is read exactly or refused, and comes back with every cell."""

import csv
import io
import json
import random
from contextlib import suppress
from types import SimpleNamespace

import pytest

from layouts import laid_out
from plainbayes import InputError, label_file, read_examples
from plainbayes.files.reading import UndecidedError

TABLES = 300


class Echo:
    """A stand-in for a model, whose label shows which text it was given."""

    _scorer = None

    def classify(self, text):
        return SimpleNamespace(
            selected_label=text,
            reason="model_score",
            ranking=[SimpleNamespace(label=f"<{' '.join(text.split())}>", probability=1)] * 2,
        )


@pytest.fixture(autouse=True)
def one_text_at_a_time(monkeypatch):
    monkeypatch.setattr(
        "plainbayes.files.labelling.odds_of", lambda _, texts, __: [None] * len(texts)
    )


def reopened(made, content):
    """The cells of a labelled file, read without plainbayes."""
    if made.kind == "xlsx":
        import openpyxl

        rows = openpyxl.load_workbook(io.BytesIO(content))["Data"].values
        return [["" if cell is None else cell for cell in row] for row in rows]
    is_list = max(map(len, made.grid)) == 1  # which becomes a new CSV file
    text = content.decode("utf-8-sig" if is_list else made.encoding)
    if made.kind.startswith("json"):
        records = (
            json.loads(text)["rows"]
            if made.kind == "json"
            else [*map(json.loads, text.splitlines())]
        )
        return [list(records[0]), *(list(record.values()) for record in records)]
    rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=made.kind))
    return rows[len(rows) - len(made.grid) :]  # a table without a header has gained one


def check_reading(made):
    examples = read_examples(made.content)
    known = list(zip(made.texts, made.labels, made.rows, strict=True))
    first = 0 if made.kind.startswith("json") else 1
    read = list(zip(examples.texts, examples.labels, examples.rows, strict=True))
    assert read == [(text, label, at + first) for text, label, at in known if label]
    assert examples.unlabelled == [text for text, label, _ in known if not label]


def check_labelling(made):
    rows = reopened(made, label_file(Echo(), made.content).file())
    assert [row[: len(old)] for row, old in zip(rows, made.grid, strict=True)] == made.grid
    answers = {at: row[-4] for at, row in enumerate(rows) if row[-1:] == ["model_score"]}
    texts = (f"<{' '.join(text.split())}>" for text in made.texts)
    assert answers == dict(zip(made.rows, texts, strict=True))


@pytest.mark.parametrize("check", [check_reading, check_labelling])
def test_none_is_misread_and_few_are_refused(check):
    refused = []
    for seed in range(TABLES):
        rng = random.Random(seed)
        made = laid_out(rng, labelled=check is check_reading or seed % 4 == 0)
        try:
            check(made)
        except InputError as error:
            refused.append((seed, error.code))
    assert len(refused) <= 0.05 * TABLES, refused


@pytest.mark.parametrize("seed", [10203, 10528, 10733, 11941, 14549, 15545, 15669, 70243, 106377])
def test_a_header_of_unfamiliar_names_is_not_labelled(seed):
    with suppress(UndecidedError):  # asking is right too
        check_labelling(laid_out(random.Random(seed), labelled=seed % 4 == 0))
