"""What the page can ask, besides its first answer. The bridge imports this when it is needed."""

from plainbayes.classify.router.vectors import do_without
from plainbayes.classify.settings import parsed_settings
from plainbayes.course.scorm import scorm_package
from plainbayes.files.models import load_classifier
from plainbayes.progress import Progress
from plainbayes.views.classifier import Classifier
from plainbayes.views.code import CodeView, classifier_code
from plainbayes.views.edits import edits_view, open_language
from plainbayes.views.exercise import mark_view, sample_view, sheet_for, sheet_view
from plainbayes.views.preview import (
    ReadingOptions,
    edited_file,
    examples_csv,
    labelled_file,
    preview,
)
from plainbayes.views.rows import Rows
from plainbayes.views.speller import Dictionary, load_markdown
from plainbayes.views.testing import Testing, at_threshold
from plainbayes.views.values import Actions


def _load(data: bytes) -> Classifier:
    model = load_classifier(data)
    return Classifier(model, Rows.saved_in(model))


def _label(
    classifier: Classifier,
    /,
    data: bytes,
    options: ReadingOptions,
    progress: Progress,
    format: str | None = None,
    threshold: float | None = None,
) -> bytes:
    return labelled_file(at_threshold(classifier.model, threshold), data, options, format, progress)


def _code(classifier: Classifier, /, question: str, threshold: float | None = None) -> CodeView:
    model, typed = at_threshold(classifier.model, threshold), classifier.typed
    settings = parsed_settings(typed["variant"], typed) if typed else None
    return classifier_code(model, question, settings, threshold)


def _scorm(data: bytes, title: str) -> bytes:
    return scorm_package(data, title)


FILLING: Actions = {
    "load": _load,
    "folds": Testing.of,
    "speller": Dictionary.open,
    "language": open_language,
    "exercise": sheet_for,
    "empty": lambda: None,
}
ASKING: Actions = {
    "preview": preview,
    "correct": edited_file,
    "export": examples_csv,
    "sample": sample_view,
    "scorm": _scorm,
    # A classifier
    "sources": Classifier.sources,
    "evaluate": Classifier.evaluate,
    "label": _label,
    "save": Classifier.save,
    "do_without": do_without,
    "classifier_code": _code,
    # Folds
    "cross_validate": Testing.report,
    "compare": Testing.summary,
    "alpha_curve": Testing.curve,
    "share_of_folds": Testing.share,
    # A speller
    "check": Dictionary.marks,
    "load_markdown": load_markdown,
    "fix_all": Dictionary.fixes,
    "candidates": Dictionary.candidates,
    "read_misspellings": Dictionary.misspellings,
    "evaluate_speller": Dictionary.evaluate,
    "save_speller": Dictionary.save,
    "speller_code": Dictionary.code,
    "exercise_words": Dictionary.commonest_words,
    # A language
    "edits": edits_view,
    # An exercise
    "questions": sheet_view,
    "mark": mark_view,
}
