"""Tokens: spans into the untouched text, each with a kind.

Regular expressions know nothing of combining marks or scripts. So each character is first
replaced by one letter that names its role, and the pattern reads that *shape* of the text:

    text    isn't 电流 4x😀
    shape   aaa'a uu 0ae

The shape is as long as the text, so a span in one is a span in the other.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, cast

from plainbayes.memo import Memo
from plainbayes.text.normalise import HALF_SPACE, term

Kind = Literal["word", "number", "character", "emoji"]


class Token(NamedTuple):
    """A piece of a text, as typed. A "number" is any run that holds a digit, such as "4x"."""

    text: str
    start: int
    end: int
    kind: Kind


# Scripts written without spaces. Each of their characters is a token, so no segmenter is needed.
_UNSPACED = (
    range(0x0E00, 0x0F00),  # Thai, Lao
    range(0x1000, 0x10A0),  # Myanmar
    range(0x1780, 0x1800),  # Khmer
    range(0x3005, 0x3100),  # kana
    range(0x31F0, 0xA000),  # Han
    range(0xF900, 0xFB00),
    range(0xFF66, 0xFF9E),
    range(0x20000, 0x40000),
)
_RADICALS = range(0x2F00, 0x2FD6)  # text copied from a PDF has these in place of Han characters
_JAMO = {*range(0x1100, 0x1200), *range(0x3130, 0x3190), *range(0xFFA0, 0xFFE0)}  # join into Hangul
_EMOJI = (range(0x2600, 0x27C0), range(0x2B50, 0x2B56), range(0x1F300, 0x1FB00))
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_HALVES = range(0x1F1E6, 0x1F200)


def _role(code: int) -> str:
    """a letter, u unspaced letter, 0 digit, m mark, ' apostrophe, z invisible, e emoji, f flag."""
    character = chr(code)
    category = unicodedata.category(character)
    if character in "'’ʼ":
        return "'"
    if category[0] == "M" or character == "ـ" or code in _SKIN_TONES:
        return "m"
    if category == "Cf" and character != "\u200b":  # a zero-width space is still a space
        return "z"
    if category[0] == "L" or code in _RADICALS:
        return "u" if code in _RADICALS or any(code in script for script in _UNSPACED) else "a"
    if any(code in block for block in _EMOJI):
        return "e"
    if category[0] == "N":
        return "0"
    return "f" if code in _FLAG_HALVES else " "


_ROLES = Memo(_role)
_TOKEN = re.compile(
    r"""
      (?P<word>      a[am]*+     (?: z*+'?z*+ [am]++  )*+ (?! z*+'?z*+ 0) )
    | (?P<number>    [a0][a0m]*+ (?: z*+'?z*+ [a0m]++ )*+ )
    | (?P<character> um* )
    | (?P<emoji>     em* (?:zem*)* | ff? )
    """,
    re.VERBOSE,
)


def tokens(text: str) -> Iterator[Token]:
    """The tokens of a text, in order."""
    for match in _TOKEN.finditer(text.translate(_ROLES)):
        start, end = match.span()
        yield Token(text[start:end], start, end, cast(Kind, match.lastgroup))


_NEEDS_CONTEXT = "\0"


def _spaced_term(code: int) -> str:
    """What a character becomes in a text that is rewritten as terms with spaces between them."""
    character, role = chr(code), _ROLES[code]
    if role in " '":
        return role
    if character == HALF_SPACE:
        return ""
    if role in "a0u" and code not in _JAMO and term(character).isalnum():
        return f" {term(character)} " if role == "u" else term(character)
    return _NEEDS_CONTEXT


_SPACED = Memo(_spaced_term)
_SPACED_ASCII = bytes(ord(_spaced_term(code)) for code in range(128)).ljust(256)
_SPACED_BUT_NUL = b"\0" + _SPACED_ASCII[1:]
_QUOTE = re.compile(r"'(?:(?![^ '])|(?<![^ ']'))")  # an apostrophe that is not inside a word


def terms(text: str) -> list[str]:
    """`[term(token.text) for token in tokens(text)]`, by table look-up where that is enough."""
    if text.isascii():
        spaced = text.encode().translate(_SPACED_ASCII).decode()
    elif _NEEDS_CONTEXT in (spaced := text.translate(_SPACED)):
        return [term(token.text) for token in tokens(text)]
    return (_QUOTE.sub(" ", spaced) if "'" in spaced else spaced).split()


def terms_of_each(
    texts: Sequence[str], otherwise: Callable[[str], list[str]]
) -> Iterator[list[str]]:
    """The `terms` of all the ASCII texts in one pass, and of any other text by `otherwise`."""
    if not any(map(str.isascii, texts)):
        return map(otherwise, texts)
    joined = " \0 ".join(texts).encode("ascii", "replace").translate(_SPACED_BUT_NUL).decode()
    lines = _QUOTE.sub(" ", joined).split("\0")
    if len(lines) != len(texts):
        return map(otherwise, texts)
    pairs = zip(texts, lines, strict=True)
    return (line.split() if text.isascii() else otherwise(text) for text, line in pairs)
