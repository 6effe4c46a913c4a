"""The page's classifier: a model fitted to the rows of an editor, and its answers."""

from collections import ChainMap
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Self, TypedDict

from plainbayes.classify.evaluation.comparison import accuracy_by_alpha, compare_models
from plainbayes.classify.evaluation.duplicates import conflicting_duplicates
from plainbayes.classify.evaluation.folds import Test, cross_validate
from plainbayes.classify.evaluation.metrics import Tradeoff
from plainbayes.classify.examples import Label, Text
from plainbayes.classify.naive_bayes import NaiveBayes
from plainbayes.classify.result import TellingWord
from plainbayes.classify.router.router import Router
from plainbayes.classify.settings import ROUTER, SETTINGS, TEXTBOOK, Settings, parsed_settings
from plainbayes.files.labels import labels_like
from plainbayes.files.models import load_classifier
from plainbayes.progress import Progress, part
from plainbayes.text.tokenizers import TOKEN_VERSION
from plainbayes.views.code import CodeView, classifier_code
from plainbayes.views.evaluation import (
    ComparisonView,
    ConflictView,
    EvaluationView,
    evaluation_view,
    summary_view,
)
from plainbayes.views.preview import ReadingOptions, labelled_file
from plainbayes.views.routing import RoutingView, routing_view
from plainbayes.views.rows import ModelView, Rows, SourcesView
from plainbayes.views.values import quantity
from plainbayes.views.working import WorkingView, working_view
from plainbayes.views.written import respell, written_forms


class TestRows(TypedDict):
    texts: list[str]
    labels: list[str]


class Classifier:
    """A model and the rows that it came from. A model from a file may have none.

    Where a method takes a `threshold`, it is the one that the user has set for a router.
    """

    def __init__(
        self,
        model: NaiveBayes | Router,
        rows: Rows,
        typed: dict[str, str] | None = None,
        unfinished: int = 0,
    ) -> None:
        """`typed` has the settings as the user gave them, unless the model was loaded."""
        self.model, self._rows, self._typed = model, rows, typed or {}
        self._written = written_forms(rows.texts, model.tokenizer)
        self._summary: ModelView = {
            "examples": sum(model.documents),
            "unfinished": unfinished,
            "holdsSentences": not typed and isinstance(model, Router) and model.holds_sentences,
            "classes": len(model.labels),
            "vocabulary": len(model.vocabulary),
            "colours": rows.written_colours,
        }
        self._telling: dict[Label, list[TellingWord]] = {}

    @classmethod
    def fit(
        cls,
        texts: list[str],
        labels: list[str],
        progress: Progress,
        tokens: int = TOKEN_VERSION,
        **settings: str,
    ) -> Self:
        """`tokens` is their version. Here the variant may also be "router"."""
        rows = Rows.typed(texts, labels)
        with rows.numbering_errors():
            model = _fit(settings, tokens, rows.texts, rows.labels, progress=progress)
        return cls(model, rows, settings, len(texts) - len(rows.texts))

    @classmethod
    def load(cls, data: bytes) -> Self:
        model = load_classifier(data)
        return cls(model, Rows.saved_in(model))

    def explain(
        self, question: str, threshold: float | None = None, telling: str | None = None
    ) -> WorkingView | RoutingView:
        """The answer with its working. A router's also has one class's most telling words."""
        model, rows = _at(self.model, threshold), self._rows
        view: WorkingView | RoutingView
        if isinstance(model, NaiveBayes):
            view = working_view(model.explain(question), rows, self._summary)
        else:
            working = model.explain(question)
            label = rows.label_of(telling)
            label = working.ranking[0].label if label is None else label
            if label not in self._telling:
                self._telling[label] = model.telling_words(label)
            words = label, self._telling[label]
            view = routing_view(working, rows, self._summary, self._tradeoff, words)
        respell(view, ChainMap(self._written, written_forms([question], model.tokenizer)))
        return view

    def sources(self, label: str | None = None, word: str | None = None) -> SourcesView:
        """The rows behind a number: of one class or of all, and with a word or without."""
        if word and word not in self.model.vocabulary:  # it is as `respell` left it
            word = "".join(self.model.tokenizer.terms(word))
        own = self._rows.label_of(label)
        if word not in self.model.vocabulary or own is None:
            examples = [
                at for at, each in enumerate(self._rows.labels) if label in (None, str(each))
            ]
        elif isinstance(self.model, Router):
            examples = self.model.explain("").rows(word, own)
        else:
            classes = self.model.explain("").classes
            examples = next(each for each in classes if each.label == own).factor(word).rows
        return self._rows.sources_view(examples, word, self.model.tokenizer)

    def evaluate(
        self, progress: Progress, test: TestRows | None = None, threshold: float | None = None
    ) -> EvaluationView:
        """On a test file's rows, or else by cross-validation."""
        rows, fit = self._rows, partial(_fit, self._typed, self.model.tokenizer.version)
        if held_out := self._held_out(test):
            evaluation = _at(self.model, threshold).evaluate(*held_out, progress=progress)
            return evaluation_view(evaluation, list(range(len(evaluation.outcomes))))
        evaluation = cross_validate(
            lambda *fold, progress: _at(fit(*fold, progress=progress), threshold),
            rows.texts,
            rows.labels,
            progress=progress,
        )
        conflicts = conflicting_duplicates(rows.texts, rows.labels)
        listed: list[ConflictView] = [
            {"row": rows.numbers[at], "starts": at == each.rows[0]}
            for each in conflicts
            for at in each.rows
        ]
        view = evaluation_view(evaluation, rows.numbers)
        return {**view, "conflicts": {"rows": listed, "count": len(conflicts)}}

    def compare(self, progress: Progress, test: TestRows | None = None) -> ComparisonView:
        """Every model with the user's settings, and one textbook model at every alpha."""
        examples, held_out = (self._rows.texts, self._rows.labels), self._held_out(test)
        variant = self.model.variant if isinstance(self.model, NaiveBayes) else TEXTBOOK[0]
        typed = {name: text for name, text in self._typed.items() if name != "variant"}
        every = {name: SETTINGS[name].parsed(text) for name, text in typed.items()}
        models = compare_models(*examples, test=held_out, progress=part(progress, 0, 0.8), **every)
        own = {**parsed_settings(variant, typed), "variant": variant}
        alpha = own.pop("alpha", SETTINGS["alpha"].default)
        curve = accuracy_by_alpha(*examples, test=held_out, progress=part(progress, 0.8, 1), **own)
        return {
            "models": [(name, summary_view(each)) for name, each in models.items()],
            "alpha": quantity(alpha),
            "variant": variant,
            "curve": [(float(point.alpha), point.accuracy) for point in curve],
        }

    def label(
        self,
        data: bytes,
        options: ReadingOptions,
        progress: Progress,
        format: str | None = None,
        threshold: float | None = None,
    ) -> bytes:
        return labelled_file(_at(self.model, threshold), data, options, format, progress)

    def save(self, keep_examples: bool = False, threshold: float | None = None) -> bytes:
        return _at(self.model, threshold).to_bytes(keep_examples=keep_examples)

    def code(self, question: str, threshold: float | None = None) -> CodeView:
        settings = _arguments(self._typed) if self._typed else None
        return classifier_code(_at(self.model, threshold), question, settings, threshold)

    def _held_out(self, test: TestRows | None) -> Test:
        return (test["texts"], labels_like(test["labels"], self.model.labels)) if test else None

    @cached_property
    def _tradeoff(self) -> list[Tradeoff]:
        return self.model.tradeoff() if isinstance(self.model, Router) else []


def _arguments(typed: dict[str, str]) -> Settings:
    return parsed_settings(typed["variant"], typed)


def _fit(
    typed: dict[str, str],
    tokens: int,
    texts: Sequence[Text],
    labels: Sequence[Label],
    *,
    progress: Progress,
) -> NaiveBayes | Router:
    kind = Router if typed["variant"] == ROUTER else NaiveBayes
    return kind.fit(texts, labels, **_arguments(typed), token_version=tokens, progress=progress)


def _at(model: NaiveBayes | Router, threshold: float | None) -> NaiveBayes | Router:
    if isinstance(model, Router) and threshold is not None:
        return model.with_threshold(threshold)
    return model
