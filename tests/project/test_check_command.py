"""`plainbayes check`, and what `plainbayes spell` keeps of a file."""

import codecs
import json
import os
import random
import re
import shutil
import subprocess
from pathlib import Path, PurePath

import pytest
from ruamel.yaml import YAML

from plainbayes import Speller
from plainbayes.cli import main
from plainbayes.files.documents import Document, markup_of
from tooling.paths import ROOT

SLIP = "A lettter.\n"


@pytest.fixture(scope="module")
def spellers():
    return {language: Speller.for_language(language) for language in ("en", "fa")}


@pytest.fixture
def run(tmp_path, monkeypatch, capsysbinary, spellers):
    """Runs the command in an empty folder, and returns its status, output and notes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Speller, "for_language", spellers.get)  # loading one takes a while

    def command(*arguments, decode=True):
        status = main(arguments)
        output, notes = capsysbinary.readouterr()
        return status, output.decode() if decode else output, notes.decode()

    return command


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def reported(result):
    return [Path(line.partition(":")[0]).as_posix() for line in result[1].splitlines()]


def test_a_slip_is_reported_with_its_place(run):
    write({"a.md": "# Title\r\n\r\n😀 `a lettter` and a lettter\r\n", "b.md": "All is well.\n"})
    assert run("check", "a.md", "b.md") == (1, "a.md:3:21: lettter -> letter\n", "")
    assert run("check", "b.md") == (0, "", "")
    (entry,) = json.loads(run("check", "--json")[1])
    assert entry.pop("suggestions")[0]["word"] == "letter"
    place = {"path": "a.md", "line": 3, "column": 21}
    state = {"status": "corrected", "likely_slip": True, "fixed": False}
    assert entry == {**place, "word": "lettter", **state}


def test_other_marks_are_listed_on_request_and_never_fixed(run):
    text = "We saw a zzqqxxj there.\n"
    write({"a.txt": text})
    assert run("check") == (0, "", "")
    assert run("check", "--all", "--fix")[:2] == (0, "a.txt:1:10: zzqqxxj (unknown)\n")
    assert Path("a.txt").read_text() == text


def test_a_folder_gives_only_its_documents(run):
    documents = ["README", "a.html", "a.rst", "a.tex", "docs/deep/b.MD", "notes.txt"]
    others = [".hidden.md", ".git/a.md", "a.py", "Makefile", "requirements-dev.txt", "run"]
    others += ["node_modules/a/a.md", "env/pyvenv.cfg", "env/a.txt"]
    write(dict.fromkeys(documents + others, SLIP) | {"binary.txt": bytes(range(256)) * 9})
    Path("docs/loop").symlink_to("..")
    Path("docs/broken.md").symlink_to("nowhere")
    result = run("check", ".", "docs")
    assert (result[0], reported(result)) == (1, documents)
    assert result[2] == "binary.txt: skipped, as it is not text.\n"


def test_source_code_is_read_only_if_its_markup_is_named(run):
    write({"a.py": SLIP, "run": "#!/bin/sh\n" + SLIP, ".hidden.md": SLIP})
    status, output, notes = run("check", "--fix", "a.py", "run")
    assert (status, output, notes.count("--markup")) == (2, "", 2)
    assert reported(run("check", "a.py", ".hidden.md")) == [".hidden.md"]
    assert reported(run("check", "--markup", "text", "a.py")) == ["a.py"]


@pytest.mark.skipif(not shutil.which("git"), reason="Git is not installed")
def test_it_ignores_what_git_ignores(run):
    rng, git = random.Random(2), ["git", "-c", f"core.excludesFile={os.devnull}"]
    subprocess.run([*git, "init", "-q"], check=True)
    folders = ["", "a/", "b/", "a/b/", "a/b/a/"]
    write({f"{folder}{name}.md": SLIP for folder in folders for name in "xy"})
    patterns = ["a", "b/", "/b", "x.md", "/x.md", "*.md", "a/*.md", "**/b/y.md", "*", "*/", "a/**"]
    for _ in range(40):
        for file in ".gitignore", "a/.gitignore", ".git/info/exclude":
            lines = [rng.choice(["", "!"]) + rng.choice(patterns) for _ in range(rng.randrange(3))]
            write({file: "\r\n".join(["# a comment", "\\", *lines])})
        listed = subprocess.check_output([*git, "ls-files", "-o", "--exclude-standard"], text=True)
        expected = [name for name in listed.split() if name.endswith(".md")]
        assert sorted(reported(run("check"))) == sorted(expected)


def test_patterns_above_a_named_folder_apply_unless_they_ignore_it(run):
    write(
        {".gitignore": "site/\nold.md", "docs/old.md": SLIP, "docs/a.md": SLIP, "site/a.md": SLIP}
    )
    assert reported(run("check", "docs", "site")) == ["docs/a.md", "site/a.md"]


def test_settings(run, monkeypatch):
    write(
        {
            "pyproject.toml": '[tool.plainbayes]\nwords = ["lettter"]\nexclude = ["docs/old/"]',
            "docs/pyproject.toml": "[project]\nname = 'plainbayes-docs'",
            "docs/a.md": "A lettter and an adress.",
            "docs/b.md": "An adress.",
            "docs/old/a.md": "An adress.",
            "fa/pyproject.toml": '[tool.plainbayes]\nlanguage = "fa"',
            "fa/a.md": "به مدرصه رفتم.",
        }
    )
    expected = "docs/a.md:1:18: adress -> address\nfa/a.md:1:4: مدرصه -> مدرسه\n"
    assert run("check", "--exclude", "./docs/b.md") == (1, expected, "")
    monkeypatch.chdir("docs")
    assert reported(run("check", "a.md", "old/a.md")) == ["a.md"]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ('words = "a"', "words must be a list of strings"),
        ("wrods = []", "'wrods' is not one of language, words, exclude"),
        ("language = ['xx']", "language must be one of"),
        ("words = [", "cannot be used"),
    ],
)
def test_bad_settings_are_named_once(run, setting, cause):
    write({"pyproject.toml": f"[tool.plainbayes]\n{setting}", "a.md": SLIP, "b.md": SLIP})
    status, output, notes = run("check", "--fix", "a.md", "b.md")
    assert (status, output, notes.count("\n")) == (2, "", 1)
    assert cause in notes


@pytest.mark.parametrize("arguments", [[""], ["--encoding", "none"], ["-"]])
def test_bad_arguments_are_refused_once_and_fix_nothing(run, arguments):
    write({"a.md": SLIP, "b.md": SLIP})
    status, output, notes = run("check", "--fix", *arguments)
    assert (status, output, notes.count("\n"), Path("a.md").read_text()) == (2, "", 1, SLIP)


def test_bad_input_loses_no_other_result(run):
    write({"a.md": SLIP, "long.md": "a " * 500_001, "binary.md": bytes(range(256)) * 9})
    status, output, notes = run("check", "--json", "missing.md", "long.md", "binary.md", "a.md")
    assert (status, [entry["path"] for entry in json.loads(output)]) == (2, ["a.md"])
    assert [line.split(": ")[1] for line in notes.splitlines()] == [
        "missing.md",
        "long.md",
        "binary.md",
    ]


@pytest.mark.parametrize(
    ("mark", "codec"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_only_the_corrected_words_change(run, mark, codec):
    text = "The “lettter” from the café costs £5.\r\nIt isn’t here.\rAn adress\n\n\t "
    right = mark + text.replace("lettter", "letter").replace("adress", "address").encode(codec)
    write({"a.txt": mark + text.encode(codec)})
    assert run("spell", "a.txt", decode=False) == (0, right, "")
    status, output, _ = run("check", "--fix")
    assert (status, output.count("(fixed)"), Path("a.txt").read_bytes()) == (0, 2, right)


def test_a_fix_keeps_links_and_permissions_and_leaves_right_files_unwritten(run):
    write({"real.md": "A lettter, a lettter.", "docs/right.md": "A letter."})
    Path("real.md").chmod(0o640)
    Path("docs/link.md").symlink_to("../real.md")
    before = Path("docs/right.md").stat().st_ino
    assert ":1:13: lettter -> letter (fixed)" in run("check", "--fix", "docs")[1]
    assert Path("docs/link.md").is_symlink()
    assert Path("real.md").read_text() == "A letter, a letter."
    assert Path("real.md").stat().st_mode & 0o777 == 0o640
    assert Path("docs/right.md").stat().st_ino == before


def test_a_file_that_would_not_survive_is_not_written(run):
    data = b"A lettter \x87\x90\n"  # the second of cp932's two codes for one sign
    write({"a.txt": data})
    status, output, notes = run("check", "--fix", "--encoding", "cp932")
    assert (status, output) == (2, "a.txt:1:3: lettter -> letter\n")
    assert "would change more" in notes
    assert Path("a.txt").read_bytes() == data


def test_a_correction_that_the_encoding_lacks_is_not_made():
    (finding,) = Speller.from_counts({"été": 500, "un": 9}).check("ete")
    finding = finding._replace(status="corrected")
    assert Document.of(b"ete").can_fix(finding)
    assert not Document.of(b"ete", "cp1251").can_fix(finding)


@pytest.mark.parametrize("command", ["check", "spell"])
def test_the_user_is_told_of_another_language(run, command):
    write({"a.txt": "Привет, мир. Сегодня хорошая погода,\nи мы идём гулять в парк.\n"})
    status, _, notes = run(command, "a.txt")
    assert (status, notes.count("\n")) == (0, 1)
    assert "another language or script was not checked: lines 1-2" in notes


def test_the_hook_passes_just_the_files_that_a_folder_would_give():
    (hook,) = YAML(typ="safe", pure=True).load(ROOT / ".pre-commit-hooks.yaml")
    names = "a.md a.MDX a.htm a.rst a.tex d/a.txt README d/NEWS a.py Makefile run d/robots.txt"
    names += " requirements.txt dev-requirements.txt requirements/a.txt requirements/a.md .a.txt"
    for name in names.split():
        is_passed = re.search(hook["files"], name) and not re.search(hook["exclude"], name)
        assert bool(is_passed) == bool(markup_of(PurePath(name), is_named=False)), name


def test_a_fix_breaks_no_link_and_no_quoted_slip(run):
    own = '# The [lettter](#a-lettter-2)\n\n## A lettter, 2\n\nShe wrote "a lettter" [sic].\n'
    write({"a.md": own, "b.md": f"# My lettter\n\n{SLIP}", "c.md": "[See](b.md#my-lettter)\n"})
    status, output, _ = run("check", "--fix")
    assert (status, output.splitlines()[1]) == (1, "b.md:1:6: lettter -> letter")
    assert Path("a.md").read_text() == own.replace("[lettter]", "[letter]")
    assert Path("b.md").read_text() == "# My lettter\n\nA letter.\n"
