"""A user's file comes back in its own form, with only the corrections."""

import io
import json
import zipfile

import pytest

from plainbayes import InputError, NaiveBayes, read_examples
from plainbayes.views.preview import edited_file, labelled_file, preview
from samples import RASA, SAMPLES, in_every_format, zipped

MODEL = NaiveBayes.fit(["motor hums", "python fails"], ["电气", "=soft"])


def pairs(content):
    examples = read_examples(content)
    return sorted(zip(examples.texts, examples.labels, strict=True))


@pytest.mark.parametrize("legacy", SAMPLES)
def test_edits_reach_their_rows_in_every_format(legacy):
    for name, content in in_every_format(SAMPLES[legacy], legacy).items():
        view = preview(content, {}, True)
        texts, labels, rows = (view["examples"][part] for part in ("texts", "labels", "rows"))
        edits = {
            "changed": [{"row": rows[0], "label": labels[3]}, {"row": rows[2], "text": '=é, "新"'}],
            "deleted": [rows[1]],
            "added": [
                {"text": "one more text", "label": "new"},
                {"text": "a b", "label": labels[0]},
            ],
        }
        edited = edited_file(content, {}, edits)
        assert pairs(edited) == sorted(
            [
                *((texts[0], labels[3]), ('=é, "新"', labels[2]), (texts[3], labels[3])),
                *(("one more text", "new"), ("a b", labels[0])),
            ]
        ), name
        assert preview(edited, {}, True)["extension"] == view["extension"], name
        assert pairs(edited_file(content, {}, edits, "xlsx")) == pairs(edited), name


@pytest.mark.parametrize("legacy", SAMPLES)
def test_no_edit_changes_no_byte(legacy):
    def members(content):
        if not zipfile.is_zipfile(io.BytesIO(content)):
            return content
        archive = zipfile.ZipFile(io.BytesIO(content))
        return {name: archive.read(name) for name in archive.namelist()}

    for name, content in in_every_format(SAMPLES[legacy], legacy).items():
        assert members(edited_file(content, {}, {})) == members(content), name


@pytest.mark.parametrize("legacy", SAMPLES)
def test_every_format_can_be_labelled(legacy):
    for name, content in in_every_format(SAMPLES[legacy], legacy).items():
        view = preview(content, {}, False)
        labelled = labelled_file(MODEL, content, {})
        after = preview(labelled, {}, False)
        assert (after["extension"], after["width"]) == (view["extension"], view["width"] + 4), name
        assert [row[: view["width"]] for row in after["sample"]] == view["sample"], name
        assert view["toLabel"]["count"] == 4


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16-be"])
def test_only_the_corrected_cells_of_a_csv_change(encoding):
    text = (
        "\ufeff"
        * (encoding == "utf-16-be")
        + 'Export\r\n"id";Question;Category;Phone\r\n007;"the café; it hums";power;+44 20\r\n'
        '008;"my code\nfails";;=A1\r\n\r\n009;Où est ma facture;billing;\r\n'
        "010;no power at all;power;"
    )
    view = preview(text.encode(encoding), {}, True)
    assert (view["headerRow"], view["text"], view["label"], view["separator"]) == (2, [1], 2, ";")
    assert view["examples"]["rows"] == [3, 6, 7]
    assert view["examples"]["unlabelled"] == {"texts": ["my code\nfails"], "rows": [4]}
    edits = {
        "changed": [{"row": 4, "label": "=code"}],
        "deleted": [6],
        "added": [{"text": "a;b", "label": ""}],
    }
    expected = text.replace(";;=A1", ";'=code;=A1").replace(
        "009;Où est ma facture;billing;\r\n", ""
    )
    assert edited_file(text.encode(encoding), {}, edits) == f'{expected}\r\n;"a;b";;\r\n'.encode(
        encoding
    )


def test_a_subject_and_its_body_go_back_to_their_columns():
    content = b"subject,body,label\nFuse,it blew again,a\n,the code fails,b\n"
    changed = [{"row": 2, "text": "Fuses\nit blew\nagain"}, {"row": 3, "text": "it fails"}]
    assert edited_file(content, {}, {"changed": changed}) == (
        b'subject,body,label\nFuses,"it blew\nagain",a\n,it fails,b\n'
    )


def test_a_table_without_labels_gains_a_column():
    content = b"id;question\n1;the motor hums\n2;my code fails\n"
    edited = edited_file(content, {}, {"changed": [{"row": 3, "label": "b"}]})
    assert edited == b"id;question;label\n1;the motor hums\n2;my code fails;b\n"
    assert read_examples(edited).unlabelled == ["the motor hums"]


def test_json_keeps_its_types_and_its_other_fields():
    records = [
        {"data": {"text": "the motor hums"}, "label": 1, "seen": [1, {"by": None}]},
        {"data": {"text": "my code fails"}, "label": 2},
    ]
    content = json.dumps({"version": 1.5, "rows": records}, indent="\t").encode()
    edits = {"changed": [{"row": 1, "label": "2", "text": "it hums"}]}
    assert edited_file(content, {}, edits) == content.replace(b": 1,", b": 2,").replace(
        b"the motor", b"it"
    )


def test_rasa_keeps_its_comments_and_entities():
    edits = {"changed": [{"row": 3, "label": "greet"}], "added": [{"text": "bye", "label": "end"}]}
    moved = "    - fly to [Paris](city)\n"
    assert edited_file(RASA.encode(), {}, edits).decode() == (
        RASA.replace(moved, "").replace("morning\n", f"morning\n{moved}")
        + "- intent: end\n  examples: |\n    - bye\n"
    )


def test_a_label_cannot_lead_out_of_a_zip():
    content = zipped({"a/1.txt": "one", "b/1.txt": "two"})
    edits = {"changed": [{"row": 1, "label": "../x"}, {"row": 2, "label": "../x"}]}
    names = zipfile.ZipFile(io.BytesIO(edited_file(content, {}, edits))).namelist()
    assert names == ["．.／x/1.txt", "．.／x/_1.txt"]


def test_edits_that_cannot_be_made_are_refused():
    content = b'{"a": ["one", "two"], "b": ["three"]}'
    with pytest.raises(InputError, match="no row 4"):
        edited_file(content, {}, {"deleted": [4]})
    cleared = {"changed": [{"row": 1, "label": ""}]}
    with pytest.raises(InputError, match="no place for a text without a label"):
        edited_file(content, {}, cleared)
    assert read_examples(edited_file(content, {}, cleared, "csv")).unlabelled == ["one"]


@pytest.mark.parametrize(
    ("content", "rivals"),
    [
        (
            "text,intent,topic\n" + "the motor hums,a,x\nmy code fails,b,y\n" * 2,
            [{"label": 1}, {"label": 2}],
        ),
        (
            "message,description,label\nthe motor hums,it is loud now,a\n"
            "my code fails,it was fine once,b",
            [{"text": [0]}, {"text": [1]}, {"text": [0, 1]}],
        ),
        (
            "What went wrong there?,Who fixes it\n"
            + "".join(f"it broke {n} times,{'ab'[n % 2]}\n" for n in range(30)),
            [{"headerRow": 1}, {"header": False}],
        ),
        ("text,label\none,a\ntwo,a;b\n", [{"firstLabel": True}, {"wholeLabels": True}]),
    ],
)
def test_a_close_call_offers_readings_that_each_settle_it(content, rivals):
    view = preview(content.encode(), {}, True)
    assert view["rivals"] == rivals
    assert "rivals" not in view["problem"]
    for options in rivals:
        assert "problem" not in preview(content.encode(), options, True)


def test_a_corrected_text_keeps_rasas_entities():
    edits = {"changed": [{"row": 3, "text": "a Parisian flies to Paris"}]}
    assert edited_file(RASA.encode(), {}, edits).decode() == RASA.replace("fly", "a Parisian flies")


def label_studio(*choices):
    def annotation(label):
        result = {"from_name": "team", "to_name": "text", "type": "choices"}
        return {"result": [result | {"value": {"choices": [label]}}]}

    skip = annotation("skipped") | {"was_cancelled": True}
    return [
        {
            "id": n,
            "annotations": [skip, *map(annotation, labels)],
            "predictions": [annotation("guess")],
            "data": {"text": f"the question is number {n}"},
            "total_annotations": len(labels),
        }
        for n, labels in enumerate(choices)
    ]


def test_label_studios_annotations_are_read_and_corrected_in_place():
    content = json.dumps(label_studio("a", "b", "", "aa")).encode()
    examples = read_examples(content)
    assert (examples.labels, examples.unlabelled_rows) == (["a", "b", "a"], [3])
    assert edited_file(content, {}, {}) == content
    changed = [{"row": 1, "label": "b"}, {"row": 3, "label": "c"}]
    edits = {"changed": changed, "added": [{"text": "one more", "label": "a"}]}
    *old, new = json.loads(edited_file(content, {}, edits))
    wanted = label_studio("b", "b", "c", "aa")
    assert [task["annotations"] for task in old] == [task["annotations"] for task in wanted]
    assert new["annotations"] == wanted[3]["annotations"][-1:]
    with pytest.raises(InputError, match="Row 2: Rows carry several labels"):
        read_examples(json.dumps(label_studio("a", "ab")).encode())
