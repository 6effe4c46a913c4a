"""What the page shows before Python has loaded: the presets, and the core's first answers."""

import json
from typing import Any, NotRequired, TypedDict

from plainbayes import bridge, limits
from plainbayes.classify.settings import MODELS, ROUTER, SETTINGS, as_text
from plainbayes.course.exercises import FURTHER_KINDS, classifying, spelling
from plainbayes.course.presets import CLASSIFIERS, HELP_DESK_QUESTIONS, SPELLERS, help_desk
from plainbayes.views.candidates import CandidatesView, PublishedRowView, acress_view
from plainbayes.views.code import PresetSource
from plainbayes.views.exercise import SheetView
from plainbayes.views.routing import RoutingView
from plainbayes.views.speller import MarksView
from plainbayes.views.values import camel_case
from plainbayes.views.working import WorkingView


class SettingView(TypedDict):
    """A row of classify/settings.py. The page holds each value as text."""

    name: str
    attribute: str
    kind: str
    default: str
    choices: list[str]
    models: list[str]


class ClassifierPresetView(TypedDict):
    id: str
    texts: list[str]
    labels: list[str]
    variant: str
    question: str
    view: WorkingView | RoutingView


class SpellerPresetView(TypedDict):
    id: str
    source: PresetSource
    text: str
    model: str
    marks: NotRequired[MarksView]
    candidates: NotRequired[CandidatesView]


class AcressView(TypedDict):
    alone: list[PublishedRowView]
    inContext: list[PublishedRowView]


class QuestionKindsView(TypedDict):
    classifying: list[str]
    spelling: list[str]
    further: list[str]
    madeUp: list[str]  # the further kinds that take nothing from a teacher


class BuiltExerciseView(TypedDict):
    setup: dict[str, Any]
    sheet: SheetView


class OpeningView(TypedDict):
    settings: list[SettingView]
    thresholded: list[str]  # the models that have a threshold
    classifiers: list[ClassifierPresetView]
    spellers: list[SpellerPresetView]
    exercises: list[BuiltExerciseView]
    questionKinds: QuestionKindsView
    acress: AcressView
    fileMegabytes: int
    modelMegabytes: int


def _ask(action: str, **values: Any) -> Any:
    return json.loads(bridge.handle(json.dumps({"action": action, "slot": 0, **values})))["result"]


def _settings() -> list[SettingView]:
    """The page's menu of variants also offers the router."""
    return [
        {
            "name": camel_case(name),
            "attribute": name.replace("_", "-"),
            "kind": setting.kind,
            "default": as_text(setting.default),
            "choices": list(MODELS if name == "variant" else setting.choices),
            "models": list(MODELS if name == "variant" else setting.models),
        }
        for name, setting in SETTINGS.items()
    ]


def _classifiers() -> list[ClassifierPresetView]:
    presets: list[ClassifierPresetView] = []
    help_desks = {f"help-desk-{language}": help_desk(language) for language in HELP_DESK_QUESTIONS}
    for name, preset in (CLASSIFIERS | help_desks).items():
        texts, labels = map(list, zip(*preset.rows, strict=True))
        _ask("fit", texts=texts, labels=labels, variant=preset.variant)
        presets.append(
            {
                "id": name,
                "texts": texts,
                "labels": labels,
                "variant": preset.variant,
                "question": preset.question,
                "view": _ask("explain", question=preset.question),
            }
        )
    return presets


def _spellers() -> list[SpellerPresetView]:
    presets: list[SpellerPresetView] = []
    for name, preset in SPELLERS.items():
        source: PresetSource = {
            "language": preset.language,
            "counts": list((preset.counts or {}).items()),
        }
        presets.append(
            {"id": name, "source": source, "text": preset.text, "model": preset.error_model}
        )
        if preset.answered_ahead:
            _ask("speller", **source)
            settings = {"model": preset.error_model, "words": []}
            presets[-1]["marks"] = marks = _ask("check", text=preset.text, **settings)
            first = {key: marks["findings"][0][key] for key in ("word", "surroundings")}
            presets[-1]["candidates"] = _ask("candidates", **first, **settings)
    return presets


def _exercises() -> list[BuiltExerciseView]:
    """The sheet of a widget that has no attributes, in each language."""
    sheets: list[BuiltExerciseView] = []
    for language, name in ("en", "routing"), ("fa", "routing-fa"), ("zh", "routing-zh"):
        texts, labels = zip(*CLASSIFIERS[name].rows, strict=True)
        setup = {"texts": texts, "labels": labels, "ownWords": False, "language": language}
        defaults = {"alpha": "1", "kinds": None, "count": 6, "seed": 1}
        _ask("exercise", **setup, **defaults)
        sheets.append({"setup": setup | defaults, "sheet": _ask("questions")})
    return sheets


def first_answers() -> tuple[
    list[ClassifierPresetView], list[SpellerPresetView], list[BuiltExerciseView]
]:
    """Whatever this file imports on the way here goes into the page's first download."""
    return _classifiers(), _spellers(), _exercises()


def opening() -> OpeningView:
    """What the page imports as "built:opening"."""
    from plainbayes.course.exercises.further import evaluation, reviews

    classifiers, spellers, exercises = first_answers()
    return {
        "settings": _settings(),
        "thresholded": [ROUTER],
        "classifiers": classifiers,
        "spellers": spellers,
        "exercises": exercises,
        "questionKinds": {
            "classifying": list(classifying.DRAFTS),
            "spelling": list(spelling.DRAFTS),
            "further": list(FURTHER_KINDS),
            "madeUp": [*reviews.DRAFTS, *evaluation.DRAFTS],
        },
        "acress": {"alone": acress_view(context=False), "inContext": acress_view(context=True)},
        "fileMegabytes": limits.FILE_MEGABYTES,
        "modelMegabytes": limits.MODEL_MEGABYTES,
    }
