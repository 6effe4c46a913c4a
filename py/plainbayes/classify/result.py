"""The answer to one question. All of it follows from one vector: a log score for each class."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cached_property
from typing import Literal, NamedTuple

from plainbayes.classify.examples import Label, Sources, Text, terms_of
from plainbayes.classify.ranking import Ranking, softmax
from plainbayes.errors import InputError, describe
from plainbayes.tabular import Record, Tabular, drawn
from plainbayes.text.tokenizers import Tokenizer

Reason = Literal["model_score", "no_known_terms", "out_of_scope", "all_zero"]


class TellingWord(NamedTuple):
    word: str
    examples: int  # its count in this class: of examples, or for some variants of occurrences
    weight: int  # the word's own, in units above the average class


class Scorer(ABC):
    """What scores the words of a text, for naive Bayes or for the router."""

    labels: tuple[Label, ...]
    documents: tuple[int, ...]
    sources: Sources
    tokenizer: Tokenizer  # for questions
    vocabulary: Mapping[str, object]
    stop_words: Set[str] = frozenset()

    @abstractmethod
    def label(self, words: Sequence[str]) -> Label | None:
        """The selected label alone, which is quicker to find than a whole result."""

    def label_each(self, texts: Iterable[Sequence[str]]) -> Iterable[Label | None]:
        return map(self.label, texts)

    def class_number(self, label: Label) -> int:
        if label not in self.labels:
            raise InputError("no_such_label", label=describe(label))
        return self.labels.index(label)


class Word(NamedTuple):
    """A token of the question: as typed, as the vocabulary spells it, and whether it is there."""

    text: str
    term: str
    known: bool


class Result(Tabular):
    """A label, or the reason for giving none, and the ranking. A subclass supplies the fields."""

    selected_label: Label | None  # None where the model abstains
    reason: Reason  # "model_score" if there is a label, or else why there is none
    strength: float  # how well the text fits its best class
    threshold: float  # the strength below which the model abstains
    calibrated: bool  # whether the probabilities were set on held-out rows. Priors never are
    _log_joints: list[float]  # in the order of the labels

    def __init__(self, scorer: Scorer, text: Text) -> None:
        self._scorer, self._text, self._terms = scorer, text, terms_of(scorer.tokenizer, text)

    @property
    def probabilities(self) -> list[float]:
        """In the order of the model's labels."""
        return softmax(self._log_joints)

    @cached_property
    def ranking(self) -> Ranking:
        """Every class, best first."""
        return Ranking(self._scorer.labels, self._log_joints)

    @property
    def tied_labels(self) -> list[Label]:
        """The classes that share first place exactly. It is empty if one is ahead."""
        logs, top = self._log_joints, max(self._log_joints)
        tied = [label for label, log in zip(self._scorer.labels, logs, strict=True) if log == top]
        return tied if len(tied) > 1 and self.selected_label is not None else []

    @cached_property
    def tokens(self) -> list[Word]:
        """Every token, in order."""
        text, scorer = self._text, self._scorer
        if isinstance(text, str):
            pairs = [(text[start:end], term) for start, end, term in scorer.tokenizer.spans(text)]
        else:
            pairs = [(token, token) for token in text]
        return [Word(typed, term, term in scorer.vocabulary) for typed, term in pairs]

    @property
    def known_tokens(self) -> list[str]:
        """The tokens that count, as typed, in order, with repeats."""
        return [word.text for word in self.tokens if word.known]

    @property
    def unknown_tokens(self) -> list[str]:
        """The tokens that occur in no example."""
        stop_words = self._scorer.stop_words
        return [word.text for word in self.tokens if not (word.known or word.term in stop_words)]

    @property
    def stopped_tokens(self) -> list[str]:
        """The tokens that are left out because they are stop words."""
        return [word.text for word in self.tokens if word.term in self._scorer.stop_words]

    def records(self) -> Sequence[Record]:
        """The ranking."""
        return [score._asdict() for score in self.ranking]

    def _repr_html_(self, *working: Sequence[Record]) -> str:
        answer = "No label" if self.selected_label is None else self.selected_label
        unknown = " ".join(dict.fromkeys(self.unknown_tokens))[:200]
        summary = f"{answer} ({self.reason})" + (unknown and f"; in no example: {unknown}")
        return drawn(summary, Result.records(self)[:5], *working)

    def __eq__(self, other: object) -> bool:
        """Equal rankings and decisions, whatever the order of the words."""
        own = self.reason, self.ranking
        return isinstance(other, Result) and own == (other.reason, other.ranking)

    def __repr__(self) -> str:
        leaders = ", ".join(f"{s.label}: {s.probability:.1%}" for s in self.ranking[:3])
        return f"<{type(self).__name__} {self.selected_label!r} ({self.reason}); {leaders}>"
