"""The files of a folder or a zip."""

import io
import re
import struct
import zipfile
from binascii import crc32
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from plainbayes import limits
from plainbayes.errors import InputError, describe
from plainbayes.files.decoding import decode, detect, read_bytes
from plainbayes.files.table import Skipped, check_rows

# Windows writes a zip's names in the code page of its console, and does not say which that is.
NAME_ENCODINGS = ("utf-8", "gb18030", "big5", "shift_jis", "cp949", "cp850", "cp866", "cp720")
_UTF8_NAME = 0x800  # a flag
_UNICODE_PATH = 0x7075  # an extra field


class Entry(NamedTuple):
    parts: tuple[str, ...]  # its path
    read: Callable[[], bytes]

    @property
    def name(self) -> str:
        return "/".join(self.parts)


@contextmanager
def unpacking() -> Iterator[None]:
    """A damaged archive can make its reader raise almost anything."""
    try:
        yield
    except (InputError, MemoryError):
        raise
    except Exception as error:
        raise InputError("damaged_archive", cause=describe(str(error))) from error


def open_zip(data: bytes) -> zipfile.ZipFile:
    """A zip within the limits. No more is ever unpacked than the sizes checked here."""
    check_rows(data.count(b"PK\x01\x02"), 2 * limits.EXAMPLES)  # one for each file
    with unpacking():
        archive = zipfile.ZipFile(io.BytesIO(data))
    _check_size(info.file_size for info in archive.infolist())
    return archive


def zip_entries(archive: zipfile.ZipFile) -> list[Entry]:
    infos = [info for info in archive.infolist() if not info.filename.endswith("/")]

    def read(info: zipfile.ZipInfo) -> bytes:
        with unpacking(), archive.open(info) as file:
            return file.read(info.file_size)

    with unpacking():
        return [
            Entry(tuple(name.replace("\\", "/").split("/")), partial(read, info))
            for info, name in zip(infos, _decoded(list(map(_name, infos))), strict=True)
        ]


def _name(info: zipfile.ZipInfo) -> str | bytes:
    """A file's name, as bytes if the zip does not say how it is encoded."""
    if info.flag_bits & _UTF8_NAME:
        return info.filename
    written, at = info.orig_filename.encode("cp437"), 0  # which is how zipfile has decoded it
    while at + 4 <= len(info.extra):  # before Python 3.12, zipfile ignores this field
        field, size = struct.unpack_from("<HH", info.extra, at)
        content, at = info.extra[at + 4 : at + 4 + size], at + 4 + size
        if field == _UNICODE_PATH and content[1:5] == struct.pack("<L", crc32(written)):
            return content[5:].decode()
    return info.filename if written.isascii() else written


def _decoded(names: list[str | bytes]) -> list[str]:
    """The names as text. Their ASCII parts, such as "/1.txt", would only mislead the detection."""
    written = b"/".join(name for name in names if isinstance(name, bytes))
    # chardet distrusts a few letters that recur, so "好评_1" and "好评_2" count once.
    longest_first = sorted(set(re.split(rb"[\0-?]", written)), key=lambda word: (-len(word), word))
    words = {w.translate(None, bytes(range(128))): w for w in longest_first if not w.isascii()}
    sample = b"\n".join(words.values())
    encoding = detect(sample, NAME_ENCODINGS)[0] if words else "ascii"
    return [name.decode(encoding, "replace") if isinstance(name, bytes) else name for name in names]


def zipped(files: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def folder_entries(folder: Path) -> list[Entry]:
    paths = [path for path in folder.rglob("*") if path.is_file()]
    _check_size(path.stat().st_size for path in paths)
    return [Entry(path.relative_to(folder).parts, partial(read_bytes, path)) for path in paths]


def _check_size(sizes: Iterable[int]) -> None:
    if sum(sizes) > limits.UNPACKED_MEGABYTES << 20:
        raise InputError("unpacks_too_large", limit=limits.UNPACKED_MEGABYTES)


class TextFile(NamedTuple):
    entry: Entry
    content: bytes
    text: str
    encoding: str


def text_files(
    entries: list[Entry], encoding: str | None, skipped: list[Skipped]
) -> list[TextFile]:
    """Each entry with its text. Those that are not text are added to `skipped`."""
    contents = [entry.read() for entry in entries]
    # One line says too little about its encoding, so the files that are not UTF-8 go together.
    is_utf8 = [content.decode(errors="ignore").encode() == content for content in contents]
    others = [c for c, utf8 in zip(contents, is_utf8, strict=True) if not utf8 and b"\0" not in c]
    shared = None
    if others and not encoding:
        with suppress(InputError):  # then each is refused or skipped by itself
            shared = decode(b"\n".join(others)).encoding
    files = []
    for entry, content, utf8 in zip(entries, contents, is_utf8, strict=True):
        likely = None if b"\0" in content else "utf-8" if utf8 else shared
        try:
            files.append(TextFile(entry, content, *decode(content, encoding or likely)))
        except InputError as error:
            if error.code != "not_text":
                raise InputError(
                    "bad_member", name=describe(entry.name), cause=str(error)
                ) from error
            skipped.append(Skipped(None, "not_text", entry.name))
    return files
