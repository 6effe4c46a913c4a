"""The words of masked text that a proofreader should read.

A word is read whole or not at all, and never inside what is shaped like code or an address.
"""

import re
from collections.abc import Callable, Container, Iterator
from itertools import accumulate
from typing import NamedTuple

from plainbayes.text.markup.mask import HIDDEN, SILENT
from plainbayes.text.sentences import HYPHENS
from plainbayes.text.tokens import Token, tokens

IsWord = Callable[[str], bool]

_AFFIX = 3  # letters beside a hyphen, as in "mis-sold" and "add-ons", that need not be a word
_GAP = re.compile(r"([\s—…，。、；：！？（）]++)")  # between two pieces of a sentence
# A piece that is one word of an alphabet, in ordinary punctuation, needs none of the tests below.
_SIMPLE = re.compile(
    r"""["“(]?+ ( [^\W\d_\x80-\xbf\u02bc\u0640\u0700-\U0010ffff]++ ) [,.;:!?،]?+ ["”)]?+""",
    re.VERBOSE,
)
_MAY_CUT = re.compile(f"[{HYPHENS}\r\n]")
_TECHNICAL = re.compile(
    r"""
      [_@\\=<>{}|^]                   # code_names, e-mail addresses, Windows paths, markup
    | [a-z0-9.~:]/ | /[a-z0-9]        # paths and web addresses
    | \w\.[a-z] | \w:[a-z:\ufffc]     # file.names, example.org, node:fs, name::spaces
    | [a-z0-9][(\[+&#%$~]\S           # calls(), items[0], a+b, R&D
    | [a-z]-v?[0-9] | \d\.\d++-[a-z]  # versions: utf-8, 1.0-beta
    | [a-z](?:\+\+|\#)                # the names of languages
    | ^\W?(?:[#$%&.:~+!?]|--?)[a-z]    # #tags, $variables, &entities, .files, :emoji:, --options
    | â€ | (?-i:[ÂÃ])[\x80-\xbf]      # UTF-8 that was read as cp1252: wouldnâ€™t
    | ^\W?\*++[a-z]++[^*]*$           # *args
    """,
    re.VERBOSE | re.IGNORECASE,
)
# What may stand between two parts of one word: isn´t, colo(u)r, f**k, or something invisible.
_JOINT = re.compile(rf"[´`‘′＇\"*·()\[\]\u200b\u00ad\ufffd{SILENT}'’]++")
_UNSEEN = re.compile(rf"[\u00ad\ufeff{SILENT}]")
_AROUND = f'{SILENT}()"“”.,;:!?'
_OPENING_QUOTE, _CLOSING_QUOTE = re.compile(r"['‘](?<!\w.)\S"), re.compile(r"\S['’](?!\w)")

_ALTERNATIVES = re.compile(r"[(\"“‘']*+([^\W\d_]{2,}+(?:/[^\W\d_]{2,}+){1,2})[)\"”’'.,;:!?]*+")
_RUN_ON = re.compile(r"[(\"“‘']*+([A-Z]?[a-z'’]{3,}+)\.([A-Z][a-z]*+)(?:['’][a-z]++)?[,.!?]?")
# Words that start a path, a media type or a branch's name, so that "src/teh" is no pair of words.
_FOLDERS = """
    api app application apps assets audio bin build cache com config core data dev dist doc docs
    etc examples feature fix font github home image images include lib local main model modules net
    node opt origin packages public release root scripts share src static test tests text tmp tools
    upstream user users usr var vendor video web
""".split()  # noqa: SIM905


class ProseRules(NamedTuple):
    """What depends on the language."""

    is_word: IsWord
    openers: Container[str]  # words that start sentences, and are seldom names in code
    skipped: re.Pattern[str]  # forms such as runnin', which no dictionary has
    elided: Container[str] = ()  # words such as l', which an apostrophe joins to the next


def prose_words(text: str, rules: ProseRules) -> Iterator[Token]:
    """The word tokens of a sentence, less those that are technical or only a part of a word."""
    parts = _GAP.split(text)
    pieces, starts = parts[::2], [0, *accumulate(map(len, parts))][::2]
    halves = _halves(pieces, parts[1::2], rules.is_word) if _MAY_CUT.search(text) else ()
    has_quotation = bool(_OPENING_QUOTE.search(text) and _CLOSING_QUOTE.search(text))
    for at, (piece, start) in enumerate(zip(pieces, starts, strict=True)):
        if at in halves:
            continue
        if piece.isascii() and piece.isalpha() and piece.islower():  # as most are
            yield Token(piece, start, start + len(piece), "word")
        elif (simple := _SIMPLE.fullmatch(piece)) and not _is_camel_case(simple[1]):
            if not rules.skipped.search(piece):
                yield Token(simple[1], start + simple.start(1), start + simple.end(1), "word")
        elif _is_prose(piece.replace(SILENT, ""), rules):
            for whole in _whole_words(piece, has_quotation):
                token = _after_elision(whole, rules.elided)
                if not _is_partial(token, piece):
                    yield Token(token.text, start + token.start, start + token.end, "word")


def _halves(pieces: list[str], gaps: list[str], is_word: IsWord) -> set[int]:
    """Which pieces hold half of a word that a line break has cut, or did before it was copied."""
    halves = set()
    for at, gap in enumerate(gaps):
        left = pieces[at]
        has_hyphen = left[-1:] in HYPHENS and left[-2:-1].isalpha()
        ends_line = gap != " " and ("\n" in gap or "\r" in gap)
        if (has_hyphen or ends_line) and left and (right := pieces[at + 1]):
            first, second = left.strip(_AROUND + HYPHENS), right.strip(_AROUND)
            if has_hyphen:
                is_cut = ends_line or is_word(first + second)
            else:
                is_cut = is_word(first + second) and not (is_word(first) and is_word(second))
            if is_cut:
                halves |= {at, at + 1}
            elif has_hyphen:  # "intra- and intercellular"
                halves.add(at)
    return halves


def _is_prose(piece: str, rules: ProseRules) -> bool:
    if piece.isalpha() or not _TECHNICAL.search(piece):
        return not rules.skipped.search(piece.replace("’", "'"))
    if alternatives := _ALTERNATIVES.fullmatch(piece):  # "adress/phone"
        parts = alternatives[1].split("/")
        others = [part for part in parts if not rules.is_word(part)]
        is_path = any(part.lower() in _FOLDERS for part in parts)
        return not is_path and len(others) <= 1 and all(len(part) > _AFFIX for part in others)
    run_on = _RUN_ON.fullmatch(piece)  # "wierd.Then"
    return run_on is not None and run_on[2] in rules.openers


def _whole_words(piece: str, has_quotation: bool) -> Iterator[Token]:
    """The word tokens of a piece that nothing joins to more letters, seen or hidden."""
    found = list(tokens(piece))
    for at, token in enumerate(found):
        if token.kind != "word" or _UNSEEN.search(token.text):
            continue
        previous = found[at - 1] if at else None
        following = found[at + 1] if at + 1 < len(found) else None
        before = piece[previous.end if previous else 0 : token.start].replace(SILENT, "")
        after = piece[token.end : following.start if following else None].replace(SILENT, "")
        if _joins(before[::-1], previous) or _joins(after, following):
            continue
        # Outside a quotation, an apostrophe at either end is a part of the word: 'tis, doesnt'.
        if has_quotation or not (before.endswith(("'", "’")) or after.startswith(("'", "’", "´"))):
            yield token


def _after_elision(word: Token, elided: Container[str]) -> Token:
    """The name in "l'Europe". Any other word is read whole."""
    at = word.text.replace("’", "'").find("'") + 1
    if at and f"{word.text[: at - 1]}'" in elided and word.text[at : at + 1].isupper():
        return word._replace(text=word.text[at:], start=word.start + at)
    return word


def _joins(gap: str, neighbour: Token | None) -> bool:
    """Whether what lies on one side of a word, read away from it, makes it a part of more."""
    joint = _JOINT.match(gap)
    rest = gap[joint.end() :] if joint else gap
    if rest.startswith(HIDDEN) or "\ufffd" in gap:
        return True
    return not rest and neighbour is not None and neighbour.kind in ("word", "number")


def _is_partial(word: Token, piece: str) -> bool:
    """Whether it is an affix, or several words in one: camelCase, fo'c'sle."""
    hyphens = "-", "‐", "‑"
    is_suffix = piece.endswith(hyphens, 1, word.start) and piece[word.start - 2] not in hyphens
    if len(word.text) <= _AFFIX and (is_suffix or piece.startswith(hyphens, word.end)):
        return True
    return word.text.replace("’", "'").count("'") > 1 or _is_camel_case(word.text)


def _is_camel_case(word: str) -> bool:
    return word[1:] != word[1:].lower() and not word.isupper()


def styled_like(typed: str, word: str) -> str:
    """The word with the capitals and the apostrophe that the typist used."""
    if "’" in typed:
        word = word.replace("'", "’")
    if len(typed) > 1 and typed.isupper():
        return word.upper()
    return word[:1].upper() + word[1:] if typed[:1].isupper() else word
