"""What a speller answers with."""

from collections.abc import Callable, Container, Sequence
from fractions import Fraction
from math import exp
from typing import Any, Literal, NamedTuple

from plainbayes.spell.channel import Derivation, NamedFactor
from plainbayes.spell.channel.alignment import Step
from plainbayes.spell.language_model.new_words import Origin
from plainbayes.tabular import Record, Tabular, drawn, fields, frame

Status = Literal["known", "corrected", "doubtful", "unknown"]
Capital = Literal["none", "start", "name"]  # "start" also stands for a title's or a shout's
Elsewhere = Literal["", "name", "code"]


class Surroundings(NamedTuple):
    """What a word's place in a text says about it."""

    left: str | None = None  # the spellings next to it, unless punctuation comes between
    right: str | None = None
    capital: Capital = "none"
    foreign: float = 0.0  # the share of the sentence's other words that seem to be new
    occurrences: int = 1  # of the word in the whole text
    elsewhere: Elsewhere = ""  # how else the text uses it
    care: float = 1.0  # the odds that one of the text's other unknown words is right
    before: str | None = None  # the spellings beyond `left` and `right`
    after: str | None = None
    topical: Sequence[tuple[str, int]] = ()  # readings that the text has so many times the usual


ALONE = Surroundings()


class Fit(NamedTuple):
    """The terms of a reading's log context factor. Each is already weighted."""

    left: float = 0  # the PMI with each neighbour
    right: float = 0
    before: float = 0  # the lifts of the trigrams that it ends, is the middle of, and starts
    between: float = 0
    after: float = 0
    classes: float = 0
    topic: float = 0
    floor: float = 0  # what lifts the sum to the least that it may be
    borrowed: float = 0  # from the best correction, for keeping a new word


NO_FIT = Fit()


class Suggestion(NamedTuple):
    """A reading of a typed word. Its probability is its share of prior × likelihood × context."""

    word: str  # in the typist's capitals
    probability: float
    occurrences: int | None  # in the corpus, or a pack's frequency in a billion words; or None
    share: float  # P(word)
    prior: float  # P(word), raised to the model's power
    explain: Callable[[], Derivation]  # made only when it is asked for
    likelihood: float | None = None  # the textbook model gives it no number
    fit: Fit = NO_FIT
    exact: Fraction | None = None  # the textbook model's probability
    origin: Origin | None = None  # where its share comes from, if not from the lexicon

    @property
    def context(self) -> float:
        return exp(sum(self.fit))

    @property
    def steps(self) -> list[Step]:
        return self.explain().steps

    @property
    def factors(self) -> list[NamedFactor]:
        return self.explain().factors

    def __repr__(self) -> str:
        return f"<Suggestion {self.word!r}: {self.probability:.1%}>"


class Posterior(NamedTuple):
    """The readings of a typed word, best first. With `keep`, their probabilities add up to 1."""

    suggestions: list[Suggestion]
    keep: Suggestion | None  # that it is right as typed
    status: Status

    def records(self) -> Sequence[Record]:
        columns = "word share prior likelihood context probability"
        readings = filter(None, [self.keep, *self.suggestions])
        return [{**fields(each, columns), "as_typed": each is self.keep} for each in readings]

    def to_frame(self) -> Any:
        return frame(self.records())

    def _repr_html_(self) -> str:
        return drawn(self.status, self.records())


class Finding(NamedTuple):
    """A word of a text that the speller questions. `text[start:end]` is the word."""

    word: str
    start: int
    end: int
    status: Status
    suggestions: list[Suggestion]
    surroundings: Surroundings
    likely_slip: bool = False  # it is very likely misspelt, even if it is not clear for what

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


class Findings(list[Finding], Tabular):
    """A list that draws itself in a notebook."""

    def records(self) -> Sequence[Record]:
        return [
            {
                **fields(each, "word start end status likely_slip"),
                "suggestions": [suggestion.word for suggestion in each.suggestions],
                "probability": each.suggestions[0].probability if each.suggestions else None,
            }
            for each in self
        ]

    def _repr_html_(self) -> str:
        return drawn(f"Findings: {len(self):,}", self.records())


class Proofreading(NamedTuple):
    """The findings in a text, and the spans that were left alone as being in another language."""

    findings: list[Finding]
    other_language: list[tuple[int, int]]

    def corrected(self, text: str, keep: Container[str] = ()) -> str:
        """The text with the sure corrections applied, except to the words in `keep`."""
        pieces: list[str] = []
        done = 0
        for finding in self.findings:
            if finding.status == "corrected" and finding.word not in keep:
                pieces += text[done : finding.start], finding.suggestions[0].word
                done = finding.end
        return "".join(pieces) + text[done:]
