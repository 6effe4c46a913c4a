"""The textbook classifier. plain.py has its formulas, and scoring.py runs them quickly."""

from collections.abc import Iterable, Set
from copy import copy
from fractions import Fraction
from functools import partial
from types import MappingProxyType
from typing import Any, Self

from plainbayes.arguments import made_by
from plainbayes.classify import examples
from plainbayes.classify.counts import Counts, count_words
from plainbayes.classify.evaluation.folds import cross_validate
from plainbayes.classify.evaluation.metrics import Tradeoff
from plainbayes.classify.examples import Label, Sources, Text, checked_text
from plainbayes.classify.model import Model
from plainbayes.classify.result import TellingWord
from plainbayes.classify.saving import textbook_fields
from plainbayes.classify.scoring import Classification, TextbookScorer
from plainbayes.classify.settings import Settings, checked_settings
from plainbayes.classify.variants import VARIANTS
from plainbayes.classify.working import Working
from plainbayes.errors import InputError
from plainbayes.progress import Progress
from plainbayes.text.tokenizers import TEXTBOOK_TOKENIZERS, TOKEN_VERSION


class NaiveBayes(Model):
    """A fitted model, which never changes. Make one with `NaiveBayes.fit`.

    >>> model = NaiveBayes.fit(["motor current", "python code"], ["electrical", "software"])
    >>> model.classify("the motor").selected_label
    'electrical'
    """

    __slots__ = ("_counts", "_settings")
    _scorer: TextbookScorer

    @made_by("NaiveBayes.fit(texts, labels) or load(path)", Counts)
    def __init__(
        self, counts: Counts, sources: Sources, settings: Settings, threshold: float = 0.0
    ) -> None:
        self._counts, self._settings = counts, settings
        variant = VARIANTS[settings["variant"]](counts, settings["alpha"])
        self._scorer = TextbookScorer(variant, sources, settings["stop_words"])
        self._scorer.threshold = threshold

    @classmethod
    def fit(
        cls,
        texts: Iterable[Text],
        labels: Iterable[Label],
        *,
        variant: str = "multinomial",
        alpha: float | Fraction = 1,
        stop_words: str | Iterable[str] | None = None,
        token_version: int = TOKEN_VERSION,
        progress: Progress = None,
    ) -> Self:
        """Count the examples. `variant` may also be "binary", "bernoulli" or "complement".

        `stop_words` are not counted: give "en", "fa" or "zh", or a list of your own.
        """
        tokenizer = examples.checked_tokenizer(token_version, TEXTBOOK_TOKENIZERS)
        settings = checked_settings(tokenizer, variant=variant, alpha=alpha, stop_words=stop_words)
        rows = Sources(*examples.checked_examples(texts, labels), tokenizer)
        counts = count_words(rows, VARIANTS[variant].repeats, settings["stop_words"], progress)
        return cls(counts, rows, settings)

    def classify(self, text: Text) -> Classification:
        """The label of one text, with the ranking of all classes."""
        return Classification(self._scorer, checked_text(text))

    def explain(self, text: Text) -> Working:
        """A classification with its counts, fractions, contributions and source rows."""
        return Working(self._scorer, checked_text(text))

    def tradeoff(self) -> list[Tradeoff]:
        """By cross-validation. It is empty if the model has no examples, or too few."""
        fit = partial(self.fit, token_version=self.tokenizer.version, **self._settings)
        try:
            return cross_validate(fit, *self.examples).tradeoff()
        except InputError as error:
            if error.code in ("no_examples", "too_few_to_split"):
                return []
            raise

    @property
    def threshold(self) -> float:
        """The probability below which it abstains. It is 0 unless `with_threshold` set it."""
        return self._scorer.threshold

    def _at_threshold(self, threshold: float) -> Self:
        other = object.__new__(type(self))
        other._counts, other._settings = self._counts, self._settings
        other._scorer = copy(self._scorer)
        other._scorer.threshold = threshold
        return other

    def _weighed_words(self, c: int) -> list[TellingWord]:
        return self._scorer.weighed_words(c)

    def _saved(self) -> tuple[str, dict[str, Any]]:
        return "naive_bayes", textbook_fields(self._counts, self._settings, self.threshold)

    @property
    def settings(self) -> Settings:
        """What it was fitted with, by the names of `fit`'s keywords."""
        return MappingProxyType(self._settings)

    @property
    def variant(self) -> str:
        return self._scorer.variant.name

    @property
    def alpha(self) -> Fraction:
        return self._scorer.variant.alpha

    @property
    def stop_words(self) -> Set[str]:
        return self._scorer.stop_words

    def __eq__(self, other: object) -> bool:
        """The same counts and settings, whatever the order of the examples."""
        return isinstance(other, NaiveBayes) and (
            (self._settings, self._counts, self.threshold)
            == (other._settings, other._counts, other.threshold)
        )

    def __reduce__(self) -> tuple[type[Self], tuple[Counts, Sources, Settings, float]]:
        return type(self), (self._counts, self._scorer.sources, self._settings, self.threshold)

    def __hash__(self) -> int:
        return hash((self.variant, self.alpha, self.labels, self._counts.tokens))

    def __repr__(self) -> str:
        size = f"{len(self.labels)} classes, {len(self.vocabulary)} words"
        return f"<NaiveBayes {self.variant}, alpha {self.alpha}: {size}>"


def resmoothed(model: NaiveBayes, alpha: float | Fraction) -> NaiveBayes:
    """The same counts with another alpha, which saves counting them again."""
    settings = {**model.settings, **checked_settings(model.tokenizer, alpha=alpha)}
    return NaiveBayes(model._counts, model._scorer.sources, settings, model.threshold)
