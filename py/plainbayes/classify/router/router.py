"""The classifier for real work. Its score is still a sum over features, so it can be shown."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from plainbayes.arguments import made_by
from plainbayes.classify import examples
from plainbayes.classify.evaluation.metrics import Tradeoff, tradeoff
from plainbayes.classify.examples import Label, Sources, Text, checked_text
from plainbayes.classify.model import Model
from plainbayes.classify.result import TellingWord
from plainbayes.classify.router.explanation import RouterWorking
from plainbayes.classify.router.meaning import MeaningWeights
from plainbayes.classify.router.routing import RouterScorer, Routing
from plainbayes.classify.router.saving import router_fields
from plainbayes.classify.router.scoring import PackedWeights
from plainbayes.classify.router.training import Fitted, train
from plainbayes.classify.router.weights import CountedWeights
from plainbayes.progress import Progress
from plainbayes.text.tokenizers import ROUTER_TOKENIZERS, TOKEN_VERSION


class Router(Model):
    """A fitted router, which never changes. Make one with `Router.fit`.

    >>> router = Router.fit(["motor current", "python code"], ["electrical", "software"])
    >>> router.classify("the motro").selected_label
    'electrical'
    """

    __slots__ = ()
    _scorer: RouterScorer

    @made_by("Router.fit(texts, labels) or load(path)", Fitted)
    def __init__(self, fitted: Fitted, sources: Sources | None = None) -> None:
        counts, corrections, calibration, meaning = fitted
        sources = sources or Sources((), (), ROUTER_TOKENIZERS[counts.token_version])
        weights = PackedWeights(CountedWeights(counts), corrections)
        meant = meaning and MeaningWeights(meaning, weights)
        self._scorer = RouterScorer(weights, calibration, sources, meant)

    @classmethod
    def _of(cls, scorer: RouterScorer) -> Self:
        router = object.__new__(cls)
        router._scorer = scorer
        return router

    @property
    def _fitted(self) -> Fitted:
        weights, meant = self._scorer.weights, self._scorer.meaning
        meaning = meant.meaning if meant else None
        return Fitted(
            weights.counted.counts, weights.corrections, self._scorer.calibration, meaning
        )

    @classmethod
    def fit(
        cls,
        texts: Iterable[Text],
        labels: Iterable[Label],
        *,
        unlabelled: Iterable[Text] = (),
        out_of_scope: Iterable[Text] = (),
        descriptions: Mapping[Any, str] | None = None,
        token_version: int = TOKEN_VERSION,
        progress: Progress = None,
    ) -> Self:
        """Learn from the examples. Their order makes no difference.

        Many of the `unlabelled` texts may belong to no class. Those `out_of_scope` are known to
        belong to none. Each of the `descriptions` is one more example of its class, so that with
        them `texts` may be empty.
        """
        tokenizer = examples.checked_tokenizer(token_version, ROUTER_TOKENIZERS)
        rows = Sources(*examples.described_examples(texts, labels, descriptions), tokenizer)
        inbox = examples.checked_texts(unlabelled, name="unlabelled texts")
        strays = examples.checked_texts(out_of_scope, name="out-of-scope texts")
        return cls._of(train(rows, inbox, strays, progress))

    def classify(self, text: Text) -> Routing:
        """The label of one text, with the ranking of all classes."""
        return Routing(self._scorer, checked_text(text))

    def explain(self, text: Text) -> RouterWorking:
        """A classification with each word's pull, and the source rows."""
        return RouterWorking(self._scorer, checked_text(text))

    def _weighed_words(self, c: int) -> list[TellingWord]:
        words, weights = self._scorer.words_of[c].items(), self._scorer.weights.weights
        return [TellingWord(word, examples, weights((word,))[c]) for word, examples in words]

    def _at_threshold(self, threshold: float) -> Self:
        return self._of(self._scorer.with_threshold(threshold))

    def tradeoff(self) -> list[Tradeoff]:
        """Coverage against accuracy on the held-out rows. It is empty if not calibrated."""
        _, _, strengths, right = self._scorer.calibration
        return tradeoff(zip(strengths, right, strict=True))

    @property
    def calibrated(self) -> bool:
        """Whether there were rows enough to set the probabilities and the threshold."""
        return bool(self._scorer.calibration.strengths)

    @property
    def language(self) -> str | None:
        """The language whose word vectors it uses: "en", "fa", "zh", or None."""
        return self._scorer.meaning.vectors.language if self._scorer.meaning else None

    @property
    def self_trained(self) -> bool:
        """Whether it learned from unlabelled texts. It leaves them out if they would not help."""
        return bool(self._scorer.meaning and self._scorer.meaning.meaning.guessed)

    @property
    def holds_sentences(self) -> bool:
        """Whether it has pairs of words from single examples, as a router saved by 0.1.0 does.

        Sentences can be read back from those. Train it again before its file is shared.
        """
        counted = self._scorer.weights.counted
        return ("pair", 1) in zip(counted.kinds, counted.frequencies, strict=True)

    @property
    def threshold(self) -> float:
        return self._scorer.calibration.threshold

    def _saved(self) -> tuple[str, dict[str, Any]]:
        return "router", router_fields(self._fitted)

    def __eq__(self, other: object) -> bool:
        """The same counts, corrections and calibration, whatever the order of the examples."""
        return isinstance(other, Router) and self._fitted == other._fitted

    def __hash__(self) -> int:
        return hash((self.labels, self.documents, self.threshold))

    def __reduce__(self) -> tuple[type[Self], tuple[Fitted, Sources]]:
        return type(self), (self._fitted, self._scorer.sources)

    def __repr__(self) -> str:
        state = "calibrated" if self.calibrated else "not calibrated"
        return f"<Router, {state}: {len(self.labels)} classes, {len(self.vocabulary)} words>"
