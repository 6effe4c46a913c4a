"""check: the slips in a project's documents, for an editor, a commit hook or CI."""

import codecs
from argparse import Namespace
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from plainbayes.commands import terminal
from plainbayes.commands.configuration import Configurations
from plainbayes.commands.spelling import chosen_speller, finding_fields, note_other_language
from plainbayes.commands.walking import Walker, absolute
from plainbayes.errors import InputError, describe
from plainbayes.files.decoding import read_bytes
from plainbayes.files.documents import Document, markup_of
from plainbayes.spell.results import Finding, Proofreading
from plainbayes.spell.speller import Speller
from plainbayes.text.markup.markdown import anchor_of, anchors_in
from plainbayes.text.markup.mask import line_starts
from plainbayes.writing import write_atomically

_STANDARD_INPUT = Path("-")


def check(options: Namespace) -> int:
    """List the slips in files and folders, and exit 1 if there is one."""
    if "" in options.paths:  # a shell's unset variable must not stand for the whole folder
        raise InputError("not_a_file", found=describe(""))
    try:
        codecs.lookup(options.encoding or "utf-8")
    except LookupError as error:  # said once, and not for each file
        raise InputError("bad_encoding", encoding=options.encoding) from error
    run = _Run(options)
    files = [
        (p, p == named)
        for named in map(Path, options.paths or ["."])
        for p in run.walker.files(named)
    ]
    for path, _ in files if options.fix else ():
        run.note_links(path)
    for path, is_named in files:
        try:
            run.check_file(path, is_named=is_named)
        except InputError as error:
            run.fail(path, error)
    return run.finish()


class _Run:
    def __init__(self, options: Namespace) -> None:
        self._options = options
        self._configurations = Configurations()
        self.walker = Walker(self._configurations, options.exclude, self.fail)
        # Making one now stops at once on a bad option, and not once for each file.
        language = options.language or "en"
        self._spellers: dict[tuple[str, tuple[str, ...]], Speller] = {}
        self._spellers[language, ()] = chosen_speller(options, language)
        self._seen: set[Path] = set()
        self._anchors: set[str] = set()
        self._errors: set[str] = set()
        self._counts: Counter[str] = Counter()
        self._entries: list[dict[str, Any]] = []

    def note_links(self, path: Path) -> None:
        """Find the headings that a file links to, so that no fix breaks its links."""
        with suppress(InputError):  # it is reported when the file is checked
            if path.is_file():  # a pipe can be read only once
                self._anchors |= anchors_in(read_bytes(path).decode(errors="replace"))

    def check_file(self, path: Path, *, is_named: bool) -> None:
        options = self._options
        if options.fix and path == _STANDARD_INPUT:
            cause = "use `plainbayes spell` to correct it"
            raise InputError("unwritable_file", path="standard input", cause=cause)
        markup = options.markup or markup_of(path, is_named=is_named)
        if not markup and path.exists():
            return self._skip(path, "its name is not a document's. To check it, give --markup")
        data = read_bytes(terminal.source(str(path)))
        if path.resolve() in self._seen:
            return None
        self._seen.add(path.resolve())
        if data.startswith(b"#!/") and not options.markup:
            return self._skip(path, "it is a script. To check it, give --markup")
        try:
            document = Document.of(data, options.encoding)
        except InputError as error:
            if is_named or error.code != "not_text":
                raise
            return self._skip(path, "it is not text")
        return self._check_document(path, document, markup or "auto")

    def _check_document(self, path: Path, document: Document, markup: str) -> None:
        text, speller = document.text, self._speller(path)
        findings, other_language = speller.proofread(text, markup=markup)
        note_other_language(speller, other_language, text, f"{path}: ")
        fixes = list(filter(document.can_fix, findings)) if self._options.fix else []
        if fixes and self._anchors:
            fixes = _outside_headings(fixes, text, self._anchors)
        if fixes:
            corrected = Proofreading(fixes, []).corrected(text)
            try:
                _replace(path, document, corrected)
                text = corrected
            except InputError as error:
                self.fail(path, error)
                fixes = []
        self._counts["files"] += 1
        for finding, line, column, is_fixed in _placed(findings, fixes, text):
            self._counts["fixed"] += is_fixed
            self._counts["slips"] += finding.likely_slip and not is_fixed
            if not (finding.likely_slip or is_fixed or self._options.all):
                continue
            if self._options.json:
                place = {"path": str(path), "line": line, "column": column}
                state = {"likely_slip": finding.likely_slip, "fixed": is_fixed}
                self._entries.append(place | finding_fields(finding) | state)
            else:
                terminal.say(f"{path}:{line}:{column}: {_described(finding, is_fixed)}")

    def _speller(self, path: Path) -> Speller:
        configuration = self._configurations.of(absolute(path).parent)
        language, words = self._options.language or configuration.language, configuration.words
        if (language, ()) not in self._spellers:
            self._spellers[language, ()] = chosen_speller(self._options, language)
        if (language, words) not in self._spellers:
            self._spellers[language, words] = self._spellers[language, ()].with_words(words)
        return self._spellers[language, words]

    def _skip(self, path: Path, reason: str) -> None:
        self._counts["skipped"] += 1
        terminal.note(f"{path}: skipped, as {reason}.")

    def fail(self, path: Path, error: InputError) -> None:
        """Report an error and carry on. Bad settings are reported once, not for each file."""
        message = str(error) if error.code == "bad_configuration" else f"{path}: {error}"
        if message not in self._errors:
            terminal.note(f"plainbayes: {message}")
        self._errors.add(message)

    def finish(self) -> int:
        """Print what remains, and give the exit status."""
        counts = self._counts
        if self._options.json:
            terminal.say_json(self._entries)
        if not (counts["files"] or self._errors):
            terminal.note("No document was checked.")
        if self._errors or (counts["skipped"] and not counts["files"]):
            return 2
        return 1 if counts["slips"] else 0


def _outside_headings(fixes: list[Finding], text: str, anchors: set[str]) -> list[Finding]:
    """The fixes, less those in a Markdown heading that has one of these anchors."""
    starts = line_starts(text)
    is_linked = [
        (text.startswith("#", start) or text.startswith(("==", "--"), end))
        and anchor_of(text[start:end]) in anchors
        for start, end in pairwise(starts)
    ]
    return [each for each in fixes if not is_linked[bisect_right(starts, each.start) - 1]]


def _replace(path: Path, document: Document, text: str) -> None:
    data = document.with_text(text)
    if not path.is_file() or read_bytes(path) != document.data:
        cause = "it changed while it was being checked"
        raise InputError("unwritable_file", path=describe(path.name), cause=cause)
    write_atomically(path, data)


def _placed(
    findings: list[Finding], fixes: list[Finding], text: str
) -> Iterator[tuple[Finding, int, int, bool]]:
    """Each finding's line and column in the text as it is after the fixes, and if it was fixed."""
    starts, fixed, shift = line_starts(text), {finding.start for finding in fixes}, 0
    for finding in findings:
        start = finding.start + shift
        line = bisect_right(starts, start)
        yield finding, line, start - starts[line - 1] + 1, finding.start in fixed
        if finding.start in fixed:
            shift += len(finding.suggestions[0].word) - (finding.end - finding.start)


def _described(finding: Finding, is_fixed: bool) -> str:
    has_suggestion = finding.suggestions and (finding.likely_slip or finding.status != "unknown")
    change = f"{finding.word} -> {finding.suggestions[0].word}" if has_suggestion else finding.word
    if is_fixed:
        return f"{change} (fixed)"
    return change if finding.likely_slip else f"{change} ({finding.status})"
