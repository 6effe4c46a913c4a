"""Label Studio's JSON export, in which a task's label lies deep inside its annotations.

    {"data": {"text": …}, "annotations": [{"result": [{"value": {"choices": ["billing"]}}]}]}

Each task is read as if it had {"annotations": {"label": "billing"}}, and written as it was.
"""

from typing import Any

from plainbayes.files.labels import as_cell
from plainbayes.files.structured import Document


class _Annotations(dict[str, Any]):
    original: Any


def with_plain_labels(document: Document) -> Document:
    """Any other document is given back as it is."""
    tasks = document.value
    if not isinstance(tasks, list) or not all(isinstance(t, dict) and "data" in t for t in tasks):
        return document
    like = next((result for task in tasks for result in _results(task.get("annotations"))), None)
    if like is None:
        return document
    for task in tasks:
        plain = _Annotations(label=_label(task.get("annotations")))
        plain.original, task["annotations"] = task.get("annotations", []), plain

    def restored(task: dict[str, Any]) -> dict[str, Any]:
        label, old = task["annotations"]["label"], getattr(task["annotations"], "original", [])
        return task | {"annotations": old if (label or "") == _label(old) else chosen(old, label)}

    def chosen(annotations: Any, label: str | None) -> list[Any]:
        results, annotations = _results(annotations), _objects(annotations)
        for result in results:
            result["value"]["choices"] = [label] if label else []
        names = {name: like[name] for name in ("from_name", "to_name", "type") if name in like}
        new = {"result": [names | {"value": {"choices": [label]}}]}
        return annotations if results else [*annotations, new]

    return document._replace(write=lambda new: document.write(list(map(restored, new))))


def _label(annotations: Any) -> str:
    """A list of labels, if the annotators disagree or one of them chose several."""
    choices = (str(each) for result in _results(annotations) for each in result["value"]["choices"])
    return as_cell(list(dict.fromkeys(choices)))


def _results(annotations: Any) -> list[dict[str, Any]]:
    """Those that are choices, and not spans or ratings. A cancelled annotation is a skip."""
    return [
        result
        for annotation in _objects(annotations)
        for result in _objects(annotation.get("result"))
        if not annotation.get("was_cancelled")
        and isinstance(result.get("value"), dict)
        and isinstance(result["value"].get("choices"), list)
    ]


def _objects(value: Any) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
