"""What every classifier can do, once it has a scorer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, KeysView, Sequence
from os import PathLike
from sys import float_info
from typing import Any, Self

from plainbayes.arguments import checked_limit
from plainbayes.classify.asking import worth_labelling
from plainbayes.classify.evaluation.evaluation import Evaluation, outcomes_of
from plainbayes.classify.evaluation.metrics import Tradeoff
from plainbayes.classify.examples import Label, Text, checked_examples, checked_texts, terms_of_each
from plainbayes.classify.result import Result, Scorer, TellingWord
from plainbayes.errors import InputError, describe
from plainbayes.progress import Progress
from plainbayes.storage import model_bytes
from plainbayes.text.tokenizers import Tokenizer
from plainbayes.writing import write_atomically


class Model(ABC):
    """The part that NaiveBayes and Router share."""

    __slots__ = ("_scorer",)
    _scorer: Scorer

    @property
    def labels(self) -> tuple[Label, ...]:
        """The classes, sorted. A tie goes to the earlier one."""
        return self._scorer.labels

    @property
    def documents(self) -> tuple[int, ...]:
        """The number of examples in each class."""
        return self._scorer.documents

    @property
    def vocabulary(self) -> KeysView[str]:
        return self._scorer.vocabulary.keys()

    @property
    def examples(self) -> tuple[Sequence[Text], Sequence[Label]]:
        """The training texts and labels. A loaded model has none unless they were saved with it."""
        return tuple(self._scorer.sources.texts), tuple(self._scorer.sources.labels)

    @property
    def tokenizer(self) -> Tokenizer:
        """What turned the examples into terms. A model from an earlier release keeps its own."""
        return self._scorer.sources.tokenizer

    @abstractmethod
    def classify(self, text: Text) -> Result: ...

    def predict(
        self, texts: Iterable[Text], *, abstain: bool = True, progress: Progress = None
    ) -> list[Label | None]:
        """The selected label of each text: None where the model abstains, if it may `abstain`."""
        scorer, texts = self._scorer, checked_texts(texts, self._scorer.vocabulary)
        labels = list(scorer.label_each(terms_of_each(scorer.tokenizer, texts, progress)))
        if abstain:
            return labels
        return [
            self.classify(text).ranking[0].label if label is None else label
            for text, label in zip(texts, labels, strict=True)
        ]

    def label_next(self, inbox: Iterable[Text], limit: int = 20) -> list[int]:
        """The indexes of the texts whose labels would teach it most, best first."""
        texts = checked_texts(inbox, self._scorer.vocabulary)
        return worth_labelling(self._scorer, self.classify, texts, checked_limit(limit))

    def telling_words(self, label: Label, limit: int = 10) -> list[TellingWord]:
        """The words that do most for a class, best first.

        They are ranked by weight × count, so that a word is neither rare nor common to every class.
        """
        words = self._weighed_words(self._scorer.class_number(label))
        telling = sorted((-w.weight * w.examples, w) for w in words if w.weight > 0)
        return [word for _, word in telling[: checked_limit(limit)]]

    @abstractmethod
    def _weighed_words(self, c: int) -> Iterable[TellingWord]: ...

    @property
    @abstractmethod
    def threshold(self) -> float:
        """The strength below which a text is out of scope."""

    def with_threshold(self, threshold: float) -> Self:
        """The same model, abstaining below another strength. At 0 no text is out of scope."""
        is_number = isinstance(threshold, int | float) and not isinstance(threshold, bool)
        if not (is_number and 0 <= threshold <= float_info.max):
            raise InputError("bad_threshold", found=describe(threshold))
        return self._at_threshold(float(threshold))

    @abstractmethod
    def _at_threshold(self, threshold: float) -> Self: ...

    @abstractmethod
    def tradeoff(self) -> list[Tradeoff]:
        """Coverage against accuracy on held-out examples, as the threshold rises."""

    @property
    def calibrated(self) -> bool:
        """Whether its probabilities were set on held-out examples."""
        return False

    def save(self, path: str | PathLike[str], *, keep_examples: bool = False) -> None:
        """Write a file that `plainbayes.load` opens.

        It holds every word of the examples, names and numbers included, with its count in each
        class. It holds no sentence unless you keep the examples, which `explain` needs to show
        source rows. docs/models.md says exactly what can be read from it.
        """
        write_atomically(path, self.to_bytes(keep_examples=keep_examples))

    def to_bytes(self, *, keep_examples: bool = False) -> bytes:
        """What `save` writes."""
        (kind, own), sources = self._saved(), self._scorer.sources
        fields: dict[str, Any] = {"labels": self.labels, "documents": self.documents}
        if keep_examples and sources.texts:
            fields["examples"] = {"texts": sources.texts, "labels": sources.labels}
        return model_bytes(kind, fields | own, self.tokenizer.version)

    @abstractmethod
    def _saved(self) -> tuple[str, dict[str, Any]]:
        """The kind of model file, and the fields that only that kind has."""

    def evaluate(
        self, texts: Iterable[Text], labels: Iterable[Label], *, progress: Progress = None
    ) -> Evaluation:
        """How the model does on labelled texts. They should not be those that it learned from."""
        texts, labels = checked_examples(texts, labels, self._scorer.vocabulary)
        outcomes = outcomes_of(self._scorer, self.classify, texts, labels, progress)
        return Evaluation(outcomes, self.labels)
