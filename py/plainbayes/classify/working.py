"""The working behind a classification: each count, fraction and source row.

Everything here is read from the variant that scored the text, and only when it is asked for, so
explaining the two leaders among a thousand classes costs what two classes cost.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from plainbayes.classify.examples import Text
from plainbayes.classify.product import READABLE_DIGITS, Product
from plainbayes.classify.ranking import Score
from plainbayes.classify.scoring import Classification, TextbookScorer
from plainbayes.classify.variants import Bernoulli
from plainbayes.tabular import Record, fields

_COLUMNS = "word times count total outcomes likelihood contribution"


class Working(Classification):
    """A classification that can show how it came about. Printing it writes the working out."""

    def __init__(self, scorer: TextbookScorer, text: Text) -> None:
        super().__init__(scorer, text)
        self.variant, self.sources = scorer.variant, scorer.sources
        self.bag = scorer.bag(self._terms)

    @cached_property
    def classes(self) -> list["ClassWorking"]:
        """The working for each class, best first."""
        number = {label: c for c, label in enumerate(self.variant.counts.labels)}
        return [ClassWorking(self, number[score.label], score) for score in self.ranking]

    @cached_property
    def total(self) -> Fraction | None:
        """The sum of the masses, or None if it is too long to read."""
        total = Fraction(0)
        for working in self.classes:
            if working.mass is None:
                return None
            total += working.mass
            if total.denominator > 10 ** (2 * READABLE_DIGITS):
                return None
        return total

    def records(self) -> Sequence[Record]:
        """Each factor of each class. A class's contributions add up to its `log_joint`."""
        return [record for each in self.classes for record in each.records()]

    def _repr_html_(self, *working: Sequence[Record]) -> str:
        return super()._repr_html_(*(each.records() for each in self.classes[:3]))

    def __str__(self) -> str:
        lines = [f"{self.selected_label} ({self.reason})"]
        if self.unknown_tokens:
            lines.append("left out, unknown: " + " ".join(self.unknown_tokens))
        return "\n".join([*lines, *map(str, self.classes[:5])])


class ClassWorking:
    """One class's joint probability, or `mass`: prior × factors (× absent, for Bernoulli)."""

    def __init__(self, working: Working, c: int, score: Score) -> None:
        self.working = working
        self.number = c
        self.label, self.probability, self.log_joint = score
        self.documents = working.variant.counts.documents[c]
        self._prior = working.variant.prior(c)
        self.prior = self._prior.fraction()
        self.log_prior = self._prior.log()

    @cached_property
    def factors(self) -> list["Factor"]:
        """One for each known word of the text, in order of first occurrence."""
        return [self.factor(word) for word in self.working.bag]

    def factor(self, word: str) -> "Factor":
        """The factor of any word of the vocabulary."""
        return Factor(self, word)

    @cached_property
    def absent(self) -> Product | None:
        """For Bernoulli, the product of 1 - P(word | class) over the words the text lacks."""
        variant, bag = self.working.variant, self.working.bag
        return variant.absent(self.number, bag) if isinstance(variant, Bernoulli) and bag else None

    @cached_property
    def mass(self) -> Fraction | None:
        """The exact product, or None if it is infinite or too long to read."""
        bag = self.working.bag
        return self.working.variant.joint(self.number, bag).fraction() if bag else self.prior

    @property
    def posterior(self) -> Fraction | None:
        """The exact probability, or None if the masses are too long to read, or all zero."""
        total = self.working.total
        return self.mass / total if total and self.mass is not None else None

    def records(self) -> Sequence[Record]:
        def whole(factor: str, value: Fraction | None, log: float) -> Record:
            row = {"label": self.label, "factor": factor, **dict.fromkeys(_COLUMNS.split())}
            return row | {"likelihood": value, "contribution": log}

        words = [
            {"label": self.label, "factor": "word", **fields(f, _COLUMNS)} for f in self.factors
        ]
        absent = [whole("absent", self.absent.fraction(), self.absent.log())] if self.absent else []
        return [whole("prior", self.prior, self.log_prior), *words, *absent]

    def __str__(self) -> str:
        steps = [f"{self.prior} [prior]", *map(str, self.factors)]
        if self.absent:
            steps.append(f"{_written(self.absent.fraction(), self.absent.log())} [absent words]")
        exact = "" if self.posterior is None else f"{self.posterior} = "
        mass = _written(self.mass, self.log_joint)
        return f"{self.label}: {' × '.join(steps)} = {mass} → {exact}{self.probability:.1%}"


class Factor:
    """One word's part in one class's mass.

    `likelihood` is (count + α) / (total + α × outcomes). The mass is multiplied by it `times`
    times, or for the complement variant divided; `contribution` is the logarithm of that.
    """

    def __init__(self, owner: ClassWorking, word: str) -> None:
        variant, c = owner.working.variant, owner.number
        self._owner = owner
        self._of_others = variant.counts_others
        self.word = word
        self.times = owner.working.bag.get(word, 0)
        split = variant.split(c, word)
        self.count, self.total, self.outcomes = variant.evidence(c, *split)
        ratio = variant.likelihood(c, *split)
        self.likelihood = Fraction(*ratio)
        self._power = -self.times if self._of_others else self.times
        self.contribution = Product().multiply(ratio, self._power).log()

    @property
    def rows(self) -> list[int]:
        """The indexes of the training rows that `count` was counted in."""
        sources, label = self._owner.working.sources, self._owner.label
        rows = sources.rows_with(self.word)
        return [row for row in rows if (sources.labels[row] == label) != self._of_others]

    def __str__(self) -> str:
        power = self.likelihood if self._power == 1 else f"({self.likelihood})^{self._power}"
        return f"{power} [{self.word}]"


def _written(fraction: Fraction | None, logarithm: float) -> str:
    return f"exp({logarithm:.4f})" if fraction is None else str(fraction)
