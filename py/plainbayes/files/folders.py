"""A folder or a zip with a folder or a text file for each class, as a table and back."""

import re
from collections.abc import Callable
from functools import partial

from plainbayes import limits
from plainbayes.files.archives import Entry, TextFile, text_files, zipped
from plainbayes.files.decoding import Decoded, doubtful_words, encode_like
from plainbayes.files.table import Cell, Changes, Form, Reason, Skipped, Table, check_rows

_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini"}
_ABOUT = ("readme", "license", "licence")
_TABLES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".yml", ".yaml")
_NOT_IN_NAMES = re.compile(r'^\.|[/\\:*?"<>|]')


class Contents:
    """The files that matter, inside any wrapper folder, and a report of the others."""

    def __init__(self, entries: list[Entry], encoding: str | None) -> None:
        self._encoding, self._all = encoding, entries
        self.skipped: list[Skipped] = []
        self.entries = sorted(entries, key=lambda entry: entry.parts)
        self._skip(
            "hidden_file",
            lambda e: any(p.startswith(".") or p.lower() in _CLUTTER for p in e.parts),
        )
        self._depth = 0
        while True:
            self._skip(
                "loose_file", lambda e: self._is_loose(e) and e.parts[-1].lower().startswith(_ABOUT)
            )
            self._folders = {e.parts[self._depth] for e in self.entries if not self._is_loose(e)}
            if self._folders:
                self._skip("loose_file", self._is_loose)
            if len(self._folders) != 1:
                break
            self._depth += 1

    def tables(self) -> dict[str, Entry]:
        """The files that are tables of their own, if there are no class folders."""
        if self._folders:
            return {}
        alone = len(self.entries) == 1
        found = {e.parts[-1]: e for e in self.entries if alone or e.name.lower().endswith(_TABLES)}
        if found:
            self._skip("loose_file", lambda entry: entry.parts[-1] not in found)
        return found

    def class_table(self) -> Table:
        """An example for each file of a class's folder, or for each line of a class's file."""
        check_rows(len(self.entries), limits.EXAMPLES)
        files = text_files(self.entries, self._encoding, self.skipped)
        rows = [["text", "label"]]
        for file in files:
            if self._folders:
                rows.append([file.text, self._label(file)])
                continue
            check_rows(len(rows) + file.text.count("\n"), 2 * limits.EXAMPLES)
            rows += ([line, self._label(file)] for line in file.text.splitlines() if line.strip())
        rewrite = partial(self._moved_files if self._folders else self._moved_lines, files)
        encodings = {file.encoding for file in files if not file.content.isascii()}
        form = Form("zip", rewrite, has_room=False)
        encoding = ", ".join(sorted(encodings)) or "utf-8"
        guessed = (Decoded(file.text, file.encoding) for file in files if not self._encoding)
        doubtful = next(filter(None, map(doubtful_words, guessed)), [])
        return Table(rows, form, encoding, True, self.skipped, doubtful_words=doubtful)

    def _label(self, file: TextFile) -> str:
        name = file.entry.parts[self._depth]
        return name if self._folders else name.rpartition(".")[0] or name

    def _moved_files(self, files: list[TextFile], changes: Changes) -> bytes:
        contents = {entry.name: entry.read() for entry in self._all}
        arriving = []
        for index, cells in changes.rows.items():
            file = files[index - 1]
            del contents[file.entry.name]
            if cells is not None:
                content = encode_like(file.content, file.encoding, str(cells[0]))
                arriving.append((cells[1], "/".join(file.entry.parts[self._depth + 1 :]), content))
        for number, (text, label) in enumerate(changes.added, len(files) + 1):
            arriving.append((label, f"{number}.txt", str(text).encode(errors="replace")))
        for label, name, content in arriving:
            folder = self._path(files[0], label)
            while f"{folder}/{name}" in contents:
                name = f"_{name}"
            contents[f"{folder}/{name}"] = content
        return zipped(contents)

    def _moved_lines(self, files: list[TextFile], changes: Changes) -> bytes:
        names = {self._label(file): file.entry.name for file in files}
        lines = {file.entry.name: file.text.splitlines(keepends=True) for file in files}
        places = [(f, at) for f in files for at, ln in enumerate(lines[f.entry.name]) if ln.strip()]
        end = "\r\n" if "\r\n" in files[0].text else "\n"
        arriving = []
        for index, cells in changes.rows.items():
            file, at = places[index - 1]
            stays = cells is not None and cells[1] == self._label(file)
            lines[file.entry.name][at] = _one_line(cells[0]) + end if cells and stays else ""
            if cells and not stays:
                arriving.append(cells)
        for text, label in (*arriving, *changes.added):
            name = names.get(str(label)) or f"{self._path(files[0], label)}.txt"
            own = lines.setdefault(name, [])
            unfinished = bool(own) and own[-1] != "" and not own[-1].endswith(("\r", "\n"))
            own.append(end * unfinished + _one_line(text) + end)
        contents = {entry.name: entry.read() for entry in self._all}
        originals = {file.entry.name: file for file in files}
        for name, own in lines.items():
            like = originals.get(name, files[0])
            contents[name] = encode_like(like.content, like.encoding, "".join(own))
        return zipped(contents)

    def _path(self, like: TextFile, label: Cell) -> str:
        """Where a class belongs. A mark that a name cannot have becomes its full-width form."""
        name = _NOT_IN_NAMES.sub(lambda mark: chr(ord(mark.group()) + 0xFEE0), _one_line(label))
        return "/".join([*like.entry.parts[: self._depth], name])

    def _is_loose(self, entry: Entry) -> bool:
        return len(entry.parts) == self._depth + 1

    def _skip(self, reason: Reason, test: Callable[[Entry], bool]) -> None:
        self.skipped += (Skipped(None, reason, entry.name) for entry in self.entries if test(entry))
        self.entries = [entry for entry in self.entries if not test(entry)]


def _one_line(text: Cell) -> str:
    return " ".join(str(text).splitlines())
