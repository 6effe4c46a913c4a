"""Workbooks are read as they look, and come back with all that they had."""

import datetime
import io
import re
import zipfile
from xml.etree import ElementTree

import openpyxl
import pytest
from openpyxl.worksheet.table import Table

from plainbayes import InputError, NaiveBayes, label_file, read_examples, write_table
from plainbayes.views.preview import edited_file
from samples import workbook, zipped

MODEL = NaiveBayes.fit(["motor hums", "code fails"], ["power", "=soft"])
SHEET = "xl/worksheets/sheet2.xml"
TEXTS = ["the motor hums", "the motor is hot", "a secret motor fault", "my code fails"]


def parts(content):
    archive = zipfile.ZipFile(io.BytesIO(content))
    return {name: archive.read(name) for name in archive.namelist()}


def tickets(*, merged=False):
    """It has what Excel writes and openpyxl does not: stored values, shared formulas, a picture."""
    book = openpyxl.Workbook()
    book.active.title = "Figures"
    for n in range(9):
        book.active.append([n, n * n])
    sheet = book.create_sheet("Tickets")
    sheet.append(["id", "Question", "Team", "day", "share", "twice"])
    for n, text in enumerate(TEXTS, 2):
        sheet.append(
            [
                499 + n,
                text,
                "soft" if n == 5 else "power",
                datetime.date(2026, 3, n),
                n / 8,
                f"=E{n}*2",
            ]
        )
        sheet.cell(n, 1).number_format, sheet.cell(n, 5).number_format = "00000", "0.0%"
        sheet.cell(n, 2).hyperlink = f"https://example.org/{n}"
    sheet.column_dimensions["B"].width = 60
    if merged:
        sheet.merge_cells("C2:C4")
    else:
        sheet.add_table(Table(displayName="Tickets", ref="A1:F5"))
    book.save(file := io.BytesIO())
    files = parts(file.getvalue()) | {"xl/media/image1.png": b"picture"}

    def stored(found):
        row = int(found[1])
        formula = '<f t="shared" si="0"' + (' ref="F2:F5">E2*2</f>' if row == 2 else "/>")
        return f"{formula}<v>{row / 4}</v>"

    xml = re.sub(r"<f>E(\d)\*2</f><v ?/?>(?:</v>)?", stored, files[SHEET].decode())
    return zipped(files | {SHEET: xml})


def opened(content, **options):
    for name, part in parts(content).items():
        if name.endswith(".xml"):
            ElementTree.fromstring(part)
    return openpyxl.load_workbook(io.BytesIO(content), **options)["Tickets"]


def test_a_labelled_workbook_is_the_same_with_four_more_columns(tmp_path):
    rows = label_file(MODEL, source := tickets())
    assert (rows.layout.sheet, rows.skipped) == ("Tickets", [(None, "other_sheet", "Figures")])
    write_table(rows, tmp_path / "out.xlsx")
    labelled = (tmp_path / "out.xlsx").read_bytes()
    before, after = parts(source), parts(labelled)
    assert before.keys() == after.keys()
    assert {name for name in before if before[name] != after[name]} == {
        SHEET,
        "xl/tables/table1.xml",
    }
    for cell in re.findall(
        rb"<c .*?</c>|<cols>.*</cols>|<hyperlinks>.*</hyperlinks>", before[SHEET]
    ):
        assert cell in after[SHEET]
    sheet = opened(labelled, data_only=True)
    assert [cell.value for cell in sheet[5]][5:] == [1.25, "=soft", 0.8, "power", "model_score"]
    assert sheet["G5"].data_type == "s"
    table = sheet.tables["Tickets"]
    assert (table.ref, table.autoFilter.ref) == ("A1:J5", "A1:J5")
    assert table.column_names == [cell.value for cell in sheet[1]]


def test_corrections_change_only_their_cells():
    edits = {
        "changed": [{"row": 3, "text": "<b> & \x01"}],
        "deleted": [2, 4],
        "added": [{"text": "one more", "label": "soft"}],
    }
    edited = edited_file(tickets(), {}, edits)
    examples = read_examples(edited)
    assert (examples.rows, examples.texts) == ([3, 5, 6], ["<b> & \x01", TEXTS[3], "one more"])
    sheet = opened(edited)
    assert [cell.value for cell in sheet["F"]] == ["twice", None, "=E3*2", None, "=E5*2", None]
    assert (sheet["A3"].number_format, sheet.tables["Tickets"].ref) == ("00000", "A1:F6")
    assert [bool(cell.hyperlink) for cell in sheet["B"]] == [False, False, True, False, True, False]
    assert not any(b"secret" in part for part in parts(edited).values())


def test_a_merged_label_belongs_to_each_of_its_rows():
    source = tickets(merged=True)
    assert read_examples(source).labels == ["power", "power", "power", "soft"]
    assert opened(label_file(MODEL, source).file()).merged_cells.ranges
    edited = edited_file(source, {}, {"changed": [{"row": 3, "label": "soft"}]})
    assert [cell.value for cell in opened(edited)["C"]] == [
        "Team",
        "power",
        "soft",
        "power",
        "soft",
    ]
    assert read_examples(edited_file(source, {}, {"deleted": [2]})).labels == ["power"] * 2 + [
        "soft"
    ]


@pytest.mark.parametrize("header", [["text", "label"], ["label", "text"]])
def test_a_note_and_an_error_value(header):
    order = 1 if header[0] == "text" else -1
    rows = [
        [text, label][::order] for text, label in zip(TEXTS, ["a", "a", "#N/A", "b"], strict=True)
    ]
    rows[1] += [None, "code fails code fails"]
    content = workbook(Data=[header, *rows])
    examples = read_examples(content)
    assert (examples.texts, examples.labels) == ([*TEXTS[:2], TEXTS[3]], [*"aab"])
    assert [each[:2] for each in examples.skipped] == [(3, "note"), (4, "error_value")]
    assert label_file(MODEL, content)[2][3:5] == ["code fails code fails", "power"]


@pytest.mark.parametrize("row", [["the motor hums", "=C2"], ["=C2", "a"], ["=C2", "=C2"]])
def test_a_formula_with_no_stored_value(row):
    with pytest.raises(InputError, match="Row 2: A formula has no stored value"):
        read_examples(workbook(Data=[["text", "Team"], row, row]))
    assert read_examples(workbook(Data=[["text", "label", "n"], ["a b", "c", "=1"]])).texts == [
        "a b"
    ]


def test_a_cell_longer_than_excels_limit_is_not_cut():
    files = parts(workbook(Data=[["text"], ["LONG"]]))
    long = b"motor " * 7_000
    source = zipped({name: part.replace(b"LONG", long) for name, part in files.items()})
    assert any(long in part for part in parts(label_file(MODEL, source).file()).values())


def test_new_columns_are_headed_like_the_others():
    book = openpyxl.Workbook()
    for text in "Question", *TEXTS:
        book.active.append([text])
        book.active.cell(book.active.max_row, 1).style = "Title" if text == "Question" else "Note"
    book.save(file := io.BytesIO())
    sheet = openpyxl.load_workbook(io.BytesIO(label_file(MODEL, file.getvalue()).file())).active
    assert (sheet["E1"].style, sheet["E2"].style) == ("Title", "Normal")


def test_excels_own_lists_keep_nothing_stale():
    """Excel shares strings, lists every formula, and trusts the values that it stored."""
    files, strings = parts(tickets()), []

    def shared(cell):
        strings.append(b"<si>%s</si>" % cell[1])
        return b't="s"><v>%d</v>' % (len(strings) - 1)

    files[SHEET] = re.sub(rb't="inlineStr"><is>(.*?)</is>', shared, files[SHEET])
    if strings:  # some versions of openpyxl share them already
        main = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
        files["xl/sharedStrings.xml"] = b'<sst xmlns="%s">%s</sst>' % (main, b"".join(strings))
    kind = b"application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml"
    listed = (
        b'<Override PartName="/xl/%s.xml" ContentType="%s"/>' % (name, kind % name)
        for name in (b"sharedStrings", b"calcChain")
    )
    types = "[Content_Types].xml"
    files[types] = files[types].replace(b"</Types>", b"".join(listed) + b"</Types>")
    files["xl/calcChain.xml"] = b"<calcChain/>"
    files["xl/workbook.xml"] = files["xl/workbook.xml"].replace(b' fullCalcOnLoad="1"', b"")
    edited = edited_file(zipped(files), {}, {"deleted": [4]})
    assert read_examples(edited).texts == TEXTS[:2] + TEXTS[3:]
    assert not any(b"secret" in part or b"calcChain" in part for part in parts(edited).values())
    assert b'<calcPr fullCalcOnLoad="1"' in parts(edited)["xl/workbook.xml"]
