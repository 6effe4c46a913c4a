"""Texts that are grouped by their class, as chatbots keep them.

{"greet": ["hi", "hello"]}                           texts by class
[{"tag": "greet", "patterns": ["hi", "hello"]}]      a list of intents
[{"intent": "greet", "examples": "- hi\\n- hello"}]   Rasa, whose examples are one block of text
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from plainbayes.files import names
from plainbayes.files.structured import is_blank
from plainbayes.files.table import Changes, check_rows

_ENTITY = re.compile(r"\[([^\[\]]++)\](?:\([^()\s]++[^()]*+\)|\{[^{}]*+\}|\[\{[^\[\]]*+\])")
_RASA_OTHERS = ("synonym", "regex", "lookup")


class Group(NamedTuple):
    """A class, whose texts are `holder[key]`."""

    label: str
    holder: Any
    key: Any

    @property
    def is_block(self) -> bool:
        return isinstance(self.holder[self.key], str)

    @property
    def items(self) -> list[Any]:
        """The list of texts, or the lines of Rasa's block."""
        texts = self.holder[self.key]
        return list(texts.split("\n")) if self.is_block else texts

    def text_of(self, item: Any) -> str | None:
        """The text without Rasa's marks around entities. None for a comment or an empty line."""
        if self.is_block:
            line = item.strip()
            return _ENTITY.sub(r"\1", line[1:].strip()) if line.startswith("-") else None
        if isinstance(item, dict):
            return _ENTITY.sub(r"\1", str(item.get(text_key(item), "")).strip())
        if isinstance(item, list):
            return " ".join(map(str, item))
        return "" if item is None else str(item)

    def item_for(self, text: str, old: Any = None) -> Any:
        if self.is_block:
            return "- " + _marked_like(" ".join(text.split()), old or "")
        if isinstance(old, dict):
            key = text_key(old) or "text"
            old[key] = _marked_like(text, str(old.get(key, "")))
            return old
        like = next(iter(self.items), None)
        return {text_key(like) or "text": text} if isinstance(like, dict) else text


def _marked_like(text: str, old: str) -> str:
    """A corrected text, with Rasa's marks around those of the old one's entities that it has."""
    marked = {entity[1]: entity[0] for entity in _ENTITY.finditer(old)}
    entities = "|".join(map(re.escape, sorted(marked, key=len, reverse=True))) or "(?!)"
    return re.sub(rf"(?<![a-z])(?:{entities})(?![a-z])", lambda m: marked.pop(m[0], m[0]), text)


def holds_intents(value: Any) -> bool:
    return bool(_groups(value))


def intent_rows(value: Any) -> list[list[str]]:
    groups = _groups(value)
    rows = [["text", "label"], *([text, groups[n].label] for n, _, text in _places(groups))]
    check_rows(len(rows))
    return rows


def regroup(value: Any, changes: Changes) -> None:
    """Make the changes in place. A text with a new label moves to the end of that class."""
    groups = _groups(value)
    items = [dict(enumerate(group.items)) for group in groups]
    arriving: list[tuple[str, str, Any]] = []  # with the item that it was, if it is not new
    for index, (number, at, old) in enumerate(list(_places(groups)), 1):
        group = groups[number]
        text, label = map(str, changes.rows.get(index, (old, group.label)) or (old, ""))
        if text != old:
            items[number][at] = group.item_for(text, items[number][at])
        if label != group.label:
            arriving.append((text, label, (group.is_block, items[number].pop(at))))
    arriving += ((str(text), str(label), None) for text, label in changes.added)
    lists = [list(own.values()) for own in items]
    numbers = {group.label: number for number, group in enumerate(groups)}
    for text, label, was in (each for each in arriving if each[1]):
        if numbers.setdefault(label, len(groups)) == len(groups):
            groups.append(_new_group(value, groups[0], label))
            lists.append(list(groups[-1].items))
        group, own = groups[numbers[label]], lists[numbers[label]]
        end = len(own) - (group.is_block and own[-1:] == [""])  # before a block's last newline
        own.insert(end, was[1] if was and was[0] == group.is_block else group.item_for(text))
    for group, new in zip(groups, lists, strict=True):
        if new != group.items:
            style = type(group.holder[group.key])  # a string's type tells YAML how to write it
            group.holder[group.key] = style("\n".join(new)) if group.is_block else new


def _places(groups: list[Group]) -> Iterator[tuple[int, int, str]]:
    """Each text, after the number of its group and its place among that group's items."""
    for number, group in enumerate(groups):
        for at, item in enumerate(group.items):
            if (text := group.text_of(item)) is not None:
                yield number, at, text


def _groups(value: Any) -> list[Group]:
    """The classes, or none if the value is not grouped by class."""
    if isinstance(value, list):
        intents = [each for each in value if not is_blank(each)]
        if not all(isinstance(each, dict) for each in intents):
            return []
        groups = []
        for intent in intents:
            if any(key in intent for key in _RASA_OTHERS):
                continue
            label, key = _label_key(intent), _texts_key(intent)
            if label is not None and key is not None:
                groups.append(Group(str(intent[label]), intent, key))
            elif isinstance(intent.get("text"), str):
                return []
        return groups if any(map(_has_sentences, groups)) else []
    if not isinstance(value, dict) or not value:
        return []
    if all(isinstance(each, dict) and _texts_key(each) is not None for each in value.values()):
        groups = [Group(str(label), each, _texts_key(each)) for label, each in value.items()]
    elif all(isinstance(each, list) for each in value.values()):
        groups = [Group(str(label), value, label) for label in value]
    else:
        return []
    firsts = [item for group in groups for item in group.items[:1]]
    if any(isinstance(item, dict | list) for item in firsts) and groups[0].holder is value:
        return []  # they are tables, such as "train" and "test"
    is_wrapper = len(groups) == 1 and names.role(groups[0].label) == "text"
    return [] if is_wrapper or not all(map(_is_bare_text, firsts)) else groups


def _is_bare_text(item: Any) -> bool:
    """Whether an item has a text, and no label of its own."""
    if not isinstance(item, dict):
        return not isinstance(item, list)
    return text_key(item) is not None and "label" not in (names.role(key) for key in item)


def _has_sentences(group: Group) -> bool:
    """Whether a list is of texts, and not of one text's tokens."""
    return str(group.key).endswith("s") or any(" " in str(item) for item in group.items)


def _label_key(intent: dict[Any, Any]) -> Any:
    keys = [key for key, value in intent.items() if isinstance(value, str | int)]
    called = (key for key in keys if str(key).lower() in ("name", "displayname", "id"))
    labels = (key for key in keys if names.role(key) == "label")
    return next(labels, None) or min(called, key=lambda key: key == "id", default=None)


def _texts_key(intent: dict[Any, Any]) -> Any:
    for key, value in intent.items():
        is_block = isinstance(value, str) and key == "examples" and value.lstrip()[:1] in ("-", "#")
        if is_block or (isinstance(value, list) and names.role(key) == "text"):
            return key
    return None


def text_key(item: dict[Any, Any]) -> Any:
    return next(
        (k for k, v in item.items() if isinstance(v, str) and names.role(k) == "text"), None
    )


def _new_group(value: Any, like: Group, label: str) -> Group:
    texts = like.holder[like.key]
    empty = type(texts)("") if isinstance(texts, str) else []
    if like.holder is value:
        value[label] = empty
        return Group(label, value, label)
    if isinstance(value, dict):
        value[label] = holder = {like.key: empty}
    else:
        value.append(holder := {_label_key(like.holder): label, like.key: empty})
    return Group(label, holder, like.key)
