"""From a path or bytes to text, and back."""

import codecs
import io
import os
import re
from collections.abc import Sequence
from itertools import filterfalse, islice
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeAlias

from plainbayes import limits
from plainbayes.errors import InputError, describe

Source: TypeAlias = str | PathLike[str] | bytes
"""A file: its path, or its contents."""

# What spreadsheets save. Detection is much surer among these than among all encodings.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1251", "cp1256"),
    *("gb18030", "big5", "shift_jis", "cp949"),
    *("cp1250", "cp1253", "cp1254", "cp1255", "cp1257", "cp874", "mac_roman"),
)
_LEAST_CONFIDENCE = 0.02  # even a few words in the right encoding get more
_BEYOND_ASCII = re.compile(r"[^\0-\x7f](?:\w|[^\0-\x7f]){0,11}")
_OTHER_SCRIPT = re.compile(rb"(?:([\x80-\x9f\xa1-\xff])(?!\1)){4}")  # and not "••••"
_TELLING = 1_000  # lines
_SHOWN = 5  # words


class Decoded(NamedTuple):
    text: str
    encoding: str


def read_bytes(source: Source, megabytes: int = limits.FILE_MEGABYTES) -> bytes:
    """The contents of a file that is within the size limit."""
    limit, size = megabytes << 20, 0
    if isinstance(source, str | PathLike):
        try:
            with Path(source).open("rb") as file:
                size = os.fstat(file.fileno()).st_size  # 0 for a pipe
                source = b"" if size > limit else file.read(size + 1 if size else limit + 1)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise InputError("unreadable_file", path=describe(str(source)), cause=cause) from error
    if not isinstance(source, bytes):
        raise InputError("not_a_file", found=describe(source))
    if max(size, len(source)) > limit:
        raise InputError("file_too_large", limit=megabytes)
    return source


def detect(data: bytes, among: Sequence[str] = ENCODINGS) -> tuple[str, float]:
    """The likeliest encoding, and chardet's confidence in it."""
    import chardet  # slow to import, and the page downloads it only when a file is opened

    # By default only the first 200,000 bytes are read, and a later accent would be garbled.
    found = chardet.detect(data, max_bytes=len(data), include_encodings=("ascii", *among))
    if found["encoding"] is None:
        raise InputError("not_text")
    return found["encoding"].replace("ascii", "utf-8"), found["confidence"]


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """The text of a file, in the given encoding or the detected one."""
    codec = encoding or (_trusted(data, *detect(_telling(data))) if data else "utf-8")
    try:
        return Decoded(data.decode(codec).removeprefix("\ufeff"), codec)
    except (ValueError, LookupError) as error:
        raise InputError("bad_encoding", encoding=codec) if encoding else _unsure(data) from error


def _telling(data: bytes) -> bytes:
    """The lines with words in another script, which English around them would drown; else all."""
    if data.isascii() or data.startswith(codecs.BOM_UTF8) or b"\0" in data:
        return data
    lines = filter(_OTHER_SCRIPT.search, filterfalse(bytes.isascii, io.BytesIO(data)))
    return b"".join(islice(lines, _TELLING)) or data


def _trusted(data: bytes, encoding: str, confidence: float) -> str:
    """The detected encoding, unless it is a weak guess or would garble more than it reads.

    One stray byte rules UTF-8 out, and chardet is then quite sure of a code page.
    """
    if not (encoding.lower().startswith("utf") or data.isascii()):
        text = data.decode(errors="replace")
        strays, beyond_ascii = text.count("\ufffd"), len(text) - len(text.encode("ascii", "ignore"))
        if confidence < _LEAST_CONFIDENCE or beyond_ascii >= 2 * strays:
            raise _unsure(data)
    return encoding


def _unsure(data: bytes) -> InputError:
    readable = data.decode(errors="replace").partition("\ufffd")[0]
    return InputError("unsure_encoding", line=readable.count("\n") + 1)


def doubtful_words(decoded: Decoded) -> list[str]:
    """A few words that another code page would give differently, for the user to check.

    Unicode is recognised for certain. A code page is only the likeliest, and a few letters beyond
    ASCII say little about it.
    """
    text, words = decoded.text, dict[str, None]()
    if not decoded.encoding.lower().startswith("utf"):
        for match in islice(_BEYOND_ASCII.finditer(text), 100):
            before = re.split(r"\W", text[max(match.start() - 12, 0) : match.start()])[-1]
            words[before + match.group()] = None
    return list(words)[:_SHOWN]


def codec_and_mark(data: bytes, encoding: str) -> tuple[str, bytes]:
    """A codec with the file's byte order that adds no byte-order mark, and the file's own mark."""
    codec = codecs.lookup(encoding).name.removesuffix("-sig")
    if codec in ("utf-16", "utf-32"):
        codec += "-be" if data.startswith("\ufeff".encode(f"{codec}-be")) else "-le"
    mark = "\ufeff".encode(codec, "ignore")
    return codec, mark if data.startswith(mark) else b""


def encode_like(original: bytes, encoding: str, text: str) -> bytes:
    """The text in a file's encoding, with its byte-order mark if it had one.

    If that encoding lacks a letter, it is UTF-8 with the mark, which tells Excel what it is.
    """
    codec, mark = codec_and_mark(original, encoding)
    try:
        return mark + text.encode(codec)
    except UnicodeEncodeError:
        return text.encode("utf-8-sig", "replace")
