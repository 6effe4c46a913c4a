"""The shapes in which a document holds records: a list, an object of them, or one of columns."""

from typing import Any

from plainbayes.files import names
from plainbayes.files.intents import holds_intents, text_key


def holds_columns(value: dict[Any, Any]) -> bool:
    """Whether it is like {"text": […], "label": […]}, or the same with keys as pandas has them."""
    columns = list(value.values())
    if len(set(map(type, columns))) != 1 or not isinstance(columns[0], dict | list):
        return False
    cells = [list(each.values()) if isinstance(each, dict) else each for each in columns]
    if len(set(map(len, cells))) > 1 or all(isinstance(c, dict | list) for c in cells[0]):
        return False
    if isinstance(columns[0], dict) and any(each.keys() != columns[0].keys() for each in columns):
        return False
    roles = {names.role(key) for key in value}
    return "label" in roles or ("text" in roles and all(names.is_name(str(k)) for k in value))


def holds_keyed_records(value: dict[Any, Any]) -> bool:
    """Whether it is like {"17": {"text": …}, "18": {"text": …}}."""
    records = (isinstance(each, dict) and text_key(each) is not None for each in value.values())
    return len(value) > 1 and all(records) and not holds_intents(value)


def _keys(value: dict[Any, Any]) -> list[Any]:
    """What tells the records of an object of columns apart."""
    first = next(iter(value.values()))
    return list(first if isinstance(first, dict) else range(len(first)))


def records_in(value: Any) -> list[Any]:
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if holds_columns(value):
        return [{name: column[key] for name, column in value.items()} for key in _keys(value)]
    return list(value.values()) if holds_keyed_records(value) else [value]


def reshaped(value: Any, records: dict[int, Any]) -> Any:
    """The reverse of `records_in`. Each record comes with its place among the original ones."""
    if isinstance(value, list):
        for at in reversed(range(len(value))):  # in place, since YAML's comments hang on the list
            if at not in records:
                del value[at]
            elif value[at] is not (record := records.pop(at)):
                value[at] = record
        value.extend(records.values())
        return value
    has_columns = isinstance(value, dict) and holds_columns(value)
    if not has_columns and not (isinstance(value, dict) and holds_keyed_records(value)):
        return records[0] if list(records) == [0] else list(records.values())
    keys = _keys(value) if has_columns else list(value)
    taken = set(map(str, keys))
    unused = (str(n) for n in range(len(keys), 2 * len(keys) + len(records)) if str(n) not in taken)
    keyed = {keys[at] if at < len(keys) else next(unused): each for at, each in records.items()}
    if not has_columns:
        return keyed
    titles = {name: None for record in (value, *keyed.values()) for name in record}
    if isinstance(next(iter(value.values())), list):
        return {name: [record.get(name) for record in keyed.values()] for name in titles}
    return {name: {key: record.get(name) for key, record in keyed.items()} for name in titles}
