"""JSON, JSON Lines and YAML as Python's lists and dictionaries, and back in the same style."""

import io
import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from plainbayes import limits
from plainbayes.errors import InputError
from plainbayes.files.quoting import bounded_lines
from plainbayes.files.table import check_rows
from plainbayes.text.nesting import DEEPEST, parse_json

_COMMENTS = re.compile(r"(?:\s*+(?://|#)[^\r\n]*+)*+\s*+")
_JSON_START = re.compile(r'\{\s*["}]|\[\s*([\[{\]]|"(?:[^"\\]|\\.)*+"\s*[,\]])')
_YAML_START = re.compile(r"---|(?:- +)?[\w-]+:\s")
_YAML_EXAMPLES = re.compile(r"(?<![^\r\n])(?:nlu: *+[\r\n#]| *+- +(?:intent|tag|label|text): )")
_INDENT = re.compile(r"[\[{] *\r?\n([ \t]*)")
_BLANK = ...  # stands for an empty line of JSON Lines, since it is no value of JSON


class Document(NamedTuple):
    value: Any
    extension: str
    write: Callable[[Any], str]


def is_blank(record: object) -> bool:
    return record is _BLANK


def parsed(text: str) -> Document | None:
    """The document, or None if the text is in none of these formats."""
    start = match.end() if (match := _COMMENTS.match(text)) else 0
    if _JSON_START.match(text, start):
        return _json(text[:start], text[start:])
    if _YAML_START.match(text, start) and _YAML_EXAMPLES.search(text, 0, 100_000):
        return _yaml(text)
    return None


def _json(comments: str, text: str) -> Document:
    check_rows(
        text.count("{") + text.count("["), limits.ROWS
    )  # before they are built and fill the memory
    indent = _INDENT.match(text)
    tight = '":' in text[:1_000] and '": ' not in text[:1_000]
    end = "\r\n" if "\r\n" in text else "\n"
    dump = json.JSONEncoder(
        ensure_ascii=text.isascii() and "\\u" in text,
        indent=indent[1] if indent else None,
        separators=("," if tight or indent else ", ", ":" if tight else ": "),
    ).encode
    try:
        value = parse_json(text)
    except ValueError as error:
        if getattr(error, "msg", "") != "Extra data":
            raise InputError("bad_json", cause=str(error)) from error
        return Document(
            [_json_line(line, row) for row, line in enumerate(bounded_lines(text), 1)],
            "jsonl",
            lambda new: comments + "".join(("" if is_blank(r) else dump(r)) + end for r in new),
        )
    after = text[len(text.rstrip()) :]
    return Document(value, "json", lambda new: comments + dump(new).replace("\n", end) + after)


def _json_line(line: str, row: int) -> Any:
    try:
        return parse_json(line) if line.strip() else _BLANK
    except ValueError as error:
        raise InputError("bad_json", row, cause=str(error)) from error


def _yaml(text: str) -> Document:
    """It is read so that its comments and quotes survive being written again."""
    from ruamel.yaml import YAML, events  # slow to import
    from ruamel.yaml.error import YAMLError

    yaml = YAML(pure=True)
    yaml.preserve_quotes, yaml.width = True, limits.TEXT_CHARACTERS
    dash = re.search(r"^( *)- ", text, re.MULTILINE)
    offset = len(dash[1]) if dash else 0
    yaml.indent(mapping=2, sequence=offset + 2, offset=offset)
    yaml.explicit_start = text.startswith("---")
    try:
        depth = 0  # see text/nesting.py
        for count, event in enumerate(YAML(pure=True).parse(text)):
            depth += isinstance(event, events.CollectionStartEvent)
            depth -= isinstance(event, events.CollectionEndEvent)
            if depth > DEEPEST:
                raise ValueError(f"it is nested more than {DEEPEST} deep")
            if isinstance(event, events.AliasEvent):  # a few can stand for billions of values
                raise ValueError(f"it has the alias *{event.anchor}")
            if count > limits.ROWS:
                raise ValueError(f"it has more than {limits.ROWS:,} values")
        value = yaml.load(text)
    except (YAMLError, ValueError, TypeError, LookupError, AssertionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise InputError("bad_yaml", mark and mark.line + 1, cause=cause) from error

    def write(new: Any) -> str:
        file = io.StringIO()
        yaml.dump(new, file)
        return file.getvalue().replace("\n", "\r\n" if "\r\n" in text else "\n")

    return Document(value, "yml", write)
