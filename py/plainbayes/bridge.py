"""The page's door: a JSON request, and perhaps a file's bytes, in; a JSON reply out.

A request names an action, and its other keys are that function's arguments, so an unknown key is
a TypeError. The build writes the page's types from the functions' signatures.

Each widget keeps its model in a *slot*: some actions fill it, and others are its methods. The
page can always fill a slot again, so losing the worker loses no work.

views/actions.py lists the actions, but for the two behind the first answer, which should not wait
for its imports. A view that the first page does not need has its own tables of actions, and is
its own download. Its actions carry its name, as in "workbench.open".
"""

import gc
import json
from importlib import import_module
from inspect import Parameter, signature

from plainbayes.errors import InputError
from plainbayes.progress import Progress
from plainbayes.views.classifier import Classifier
from plainbayes.views.values import Actions, error_view, snake_case

_FIRST: tuple[Actions, Actions] = {"fit": Classifier.fit}, {"explain": Classifier.explain}
ON_DEMAND = ["api", "course", "workbench"]  # modules of views/, with a FILLING and an ASKING
_slots: dict[int, object] = {}


def actions_of(view: str) -> tuple[Actions, Actions]:
    """The actions that fill a slot, and those that ask: of a view in ON_DEMAND, or else of ""."""
    module = import_module(f"plainbayes.views.{view or 'actions'}")
    if view:
        return module.FILLING, module.ASKING
    return _FIRST[0] | module.FILLING, _FIRST[1] | module.ASKING


def handle(message: str, data: bytes | memoryview = b"", progress: Progress = None) -> str | bytes:
    """The reply is a file's bytes, or JSON: {"result": …} or {"error": {"code": …, …}}."""
    values = {snake_case(key): value for key, value in json.loads(message).items()}
    action, slot = values.pop("action"), values.pop("slot")
    view, _, action = action.rpartition(".")
    is_first = not view and any(action in table for table in _FIRST)
    filling, asking = _FIRST if is_first else actions_of(view)
    function = filling.get(action) or asking[action]
    parameters = signature(function).parameters
    model = [_slots[slot] for each in parameters.values() if is_model(each)]
    supplied = {"data": bytes(data), "progress": progress}
    values |= {name: supplied[name] for name in supplied if name in parameters}
    if action in filling and _slots.pop(slot, None):
        gc.collect()  # the new model may need the old one's memory
    try:
        result = function(*model, **values)
    except InputError as error:
        return json.dumps({"error": error_view(error)})
    if action in filling:
        _slots[slot], result = result, None
    return result if isinstance(result, bytes) else json.dumps({"result": result}, allow_nan=False)


def is_model(parameter: Parameter) -> bool:
    """A slot's model is given to a method as `self`, and to a function by position."""
    return parameter.name == "self" or parameter.kind is Parameter.POSITIONAL_ONLY
