"""The page's classifier: a model fitted to the rows of an editor, and its answers."""

from collections import ChainMap
from functools import cache
from typing import Self

from plainbayes.classify.naive_bayes import NaiveBayes
from plainbayes.classify.router.router import Router
from plainbayes.progress import Progress
from plainbayes.text.tokenizers import TOKEN_VERSION
from plainbayes.views.evaluation import EvaluationView, evaluation_view
from plainbayes.views.routing import RoutingView, routing_view
from plainbayes.views.rows import ModelView, Rows, SourcesView
from plainbayes.views.testing import TestRows, at_threshold, fit_of, held_out
from plainbayes.views.working import WorkingView, working_view
from plainbayes.views.written import respell, written_forms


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
        self.model, self._rows, self.typed = model, rows, typed or {}
        self._written = written_forms(rows.texts, model.tokenizer)
        self._summary: ModelView = {
            "examples": sum(model.documents),
            "unfinished": unfinished,
            "holdsSentences": not typed and isinstance(model, Router) and model.holds_sentences,
            "classes": len(model.labels),
            "vocabulary": len(model.vocabulary),
            "colours": rows.written_colours,
        }
        self._telling_words, self._tradeoff = cache(model.telling_words), cache(model.tradeoff)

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
            model = fit_of(settings, tokens)(rows.texts, rows.labels, progress=progress)
        return cls(model, rows, settings, len(texts) - len(rows.texts))

    def explain(
        self, question: str, threshold: float | None = None, telling: str | None = None
    ) -> WorkingView | RoutingView:
        """The answer with its working. A router's also has one class's most telling words."""
        model, rows = at_threshold(self.model, threshold), self._rows
        view: WorkingView | RoutingView
        if isinstance(model, NaiveBayes):
            view = working_view(model.explain(question), rows, self._summary)
        else:
            working = model.explain(question)
            label = rows.label_of(telling)
            label = working.ranking[0].label if label is None else label
            telling_words = label, self._telling_words(label)
            view = routing_view(working, rows, self._summary, self._tradeoff(), telling_words)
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
        self, test: TestRows, progress: Progress, threshold: float | None = None
    ) -> EvaluationView:
        """On a test file's rows. Cross-validation is in testing.py."""
        model, rows = at_threshold(self.model, threshold), held_out(test, self.model.labels)
        return evaluation_view(model.evaluate(*rows, progress=progress), range(len(rows[0])))

    def save(self, keep_examples: bool = False, threshold: float | None = None) -> bytes:
        return at_threshold(self.model, threshold).to_bytes(keep_examples=keep_examples)
