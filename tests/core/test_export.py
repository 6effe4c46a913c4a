"""Labelled files and exported examples."""

import csv
import datetime
import io
import json
import random

import pytest

from plainbayes import InputError, NaiveBayes, label_file, read_examples, write_table
from plainbayes.files.export import table_bytes
from plainbayes.files.formats import read_table

MODEL = NaiveBayes.fit(
    ["motor current", "motor voltage", "python code", "python error"],
    ["electrical"] * 2 + ["=soft"] * 2,
)
ELECTRICAL = ["electrical", 0.8571, "=soft", "model_score"]


def test_rows_and_columns_come_back_in_order():
    content = b"Inbox\nid;Question;label\n7;motor current;old\n\n8;laser\n"
    assert label_file(MODEL, content) == [
        ["Inbox", "", ""],
        [
            "id",
            "Question",
            "label",
            *(f"predicted_{n}" for n in ("label", "probability", "runner_up", "reason")),
        ],
        ["7", "motor current", "old", *ELECTRICAL],
        [],
        ["8", "laser", "", "", "", "", "no_known_terms"],
    ]


@pytest.mark.parametrize("lines", [["motor current", "motor, current"], ["motor, current"] * 2])
def test_a_plain_list_of_texts(lines):
    header, *rows = label_file(MODEL, "\n".join(lines).encode())
    assert header == ["text", "label", "probability", "runner_up", "reason"]
    assert rows == [[line, *ELECTRICAL] for line in lines]


def test_csv_has_a_byte_order_mark_and_no_formula():
    cells = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "＝1", "-5", "电流", 0.5]
    content = table_bytes([cells], "csv")
    assert content.startswith(b"\xef\xbb\xbf")
    (written,) = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert written == [*(f"'{cell}" for cell in cells[:7]), "-5", "电流", "0.5"]


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])
def test_any_examples_export_and_import_unchanged(kind):
    rng = random.Random(13)
    pieces = [*"''==+-@\",;\t\n a5é电ی", "\r\n", "_x000D_"]
    texts = ["".join(rng.choices(pieces, k=rng.randint(1, 5))).strip() or "a" for _ in range(400)]
    labels = rng.choices(["=a", "'=a", "-1", "b"], k=400)
    examples = read_examples(
        table_bytes([("text", "label"), *zip(texts, labels, strict=True)], kind)
    )
    assert (examples.texts, examples.labels) == (texts, labels)


def test_a_workbook_keeps_its_numbers_and_dates_and_gains_no_formula(tmp_path):
    import openpyxl

    day = datetime.datetime(2026, 3, 21)
    source = table_bytes([["text", "n", "day", "code"], ["=python", 1.5, day, "007"]], "xlsx")
    write_table(label_file(MODEL, source), tmp_path / "out.xlsx")
    row = openpyxl.load_workbook(tmp_path / "out.xlsx").active[2]
    assert [cell.value for cell in row[:5]] == ["=python", 1.5, day, "007", "=soft"]
    assert "f" not in {cell.data_type for cell in row}
    assert read_table(source).rows[1][2] == "2026-03-21"


def test_a_cell_that_excel_would_cut_short_is_refused():
    with pytest.raises(InputError, match=r"Row 1: .*32,767"):
        table_bytes([["a" * 40_000]], "xlsx")


def test_a_telephone_number_gets_no_apostrophe():
    assert (
        table_bytes([["+44 20 7946 0958"]], "csv").decode("utf-8-sig") == '"+44 20 7946 0958"\r\n'
    )


@pytest.mark.parametrize("first", ["email", "chat", "phone"])
@pytest.mark.parametrize("header", ["Ticket ID;Channel;Customer question\n", ""])
def test_a_row_that_holds_a_columns_name_is_no_header(first, header):
    channels = [first, "chat", "email", "phone", "email", "message"]
    lines = (f"{n};{c};the motor current is {n}\n" for n, c in enumerate(channels))
    rows = label_file(MODEL, (header + "".join(lines)).encode())
    assert [row[3:] for row in rows[1:]] == [ELECTRICAL] * 6


@pytest.mark.parametrize(
    "lines",
    [
        ["email not syncing", "motor current", "python code"],
        ["motor current", "question", "python code", "text"],
        ["email", "motor hums", "", "question", "", "code"],
        ["billing question", "Hi, motor", "Hello, code, again", "one more"],
        ["email problem", "motor current", "python code"],
        ["I paid 1,200 twice", "a refund of 3,400 please", "why 5,000"],
        ["你好,电机坏了", "请问,代码出错"],
    ],
)
def test_every_line_of_a_list_is_labelled(lines):
    rows = label_file(MODEL, "\n".join(lines).encode())[1:]
    assert [(row[0], len(row)) for row in rows if row] == [(line, 5) for line in lines if line]


def test_a_space_after_each_separator():
    content = b'id, message, amount\n1, motor current, 5\n2, "code, python", 6\n'
    rows = label_file(MODEL, content)
    assert rows[1] == ["1", "motor current", "5", *ELECTRICAL]
    assert rows.file().splitlines()[2].startswith(b'2, "code, python", 6, \'=soft, ')


def test_a_labelled_file_keeps_its_form_unless_another_is_asked_for(tmp_path):
    source = tmp_path / "in.csv"
    source.write_bytes("id;text;phone\r\n007;motor current é;=A1\r\n".encode("cp1252"))
    rows = label_file(MODEL, source)
    write_table(rows, tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes().decode("cp1252") == (
        "id;text;phone;label;probability;runner_up;reason\r\n"
        "007;motor current é;=A1;electrical;0.8571;'=soft;model_score\r\n"
    )
    write_table(rows, tmp_path / "out.tsv")
    assert '"007"\t"motor current é"\t"\'=A1"' in (tmp_path / "out.tsv").read_text("utf-8-sig")
    rows[1][0] = "changed by the caller"
    write_table(rows, tmp_path / "out.csv")
    assert "changed by the caller" in (tmp_path / "out.csv").read_text("utf-8-sig")
    with pytest.raises(InputError, match="would be overwritten"):
        write_table(rows, source)


def test_json_keeps_a_list_in_a_field():
    record = {"id": 7, "text": "motor current", "tags": ["a", "b"], "to": {"cc": [1]}}
    rows = label_file(MODEL, json.dumps([record]).encode())
    answer = dict(zip(["label", "probability", "runner_up", "reason"], ELECTRICAL, strict=True))
    assert json.loads(rows.file()) == [record | answer]
    assert rows[1][2] == '["a", "b"]'


@pytest.mark.parametrize("cell", ["", "x"])
def test_one_very_long_row_does_not_lengthen_the_others(cell):
    lines = ["id,text", "1,motor current", "2,code" + f",{cell}" * 10_000, "3,motor current"]
    rows = label_file(MODEL, "\n".join(lines).encode())
    assert [len(row) for row in rows if row[0] != "2"] == [6, 6, 6]
    assert (rows[2][2], rows[2].count("x")) == ("=soft", 10_000 * len(cell))


def test_a_read_only_file_is_not_replaced(tmp_path):
    (kept := tmp_path / "kept.json").write_text("mine")
    kept.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        MODEL.save(kept)
    assert kept.read_text() == "mine"
