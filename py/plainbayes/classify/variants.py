"""The four models of plain.py, on a table of counts and in exact arithmetic.

They differ in what they count. Each gives a joint probability as a start times a factor for each
word, which is the form that the working shows and that weights.py turns into a sum.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from plainbayes.classify.counts import Counts
from plainbayes.classify.product import Product, Ratio

Bag = Mapping[str, int]
"""The known words of a text, each with the number of times that it counts."""


class Multinomial:
    """Each token is drawn from its class's words, so a repeated word counts again.

    In the methods, `c` is a class's number, and a word is given by its counts `inside` and
    `outside` that class.
    """

    name: ClassVar[str] = "multinomial"
    # A variant's structure. The working and the page go by these, and never by its name.
    repeats: ClassVar[bool] = True  # a word counts each time that it occurs in a text
    counts_absence: ClassVar[bool] = False  # a word that a text lacks is evidence too
    counts_others: ClassVar[bool] = False  # it divides by the other classes' likelihoods
    has_prior: ClassVar[bool] = True

    def __init__(self, counts: Counts, alpha: Fraction | int) -> None:
        self.counts = counts
        self.alpha = Fraction(alpha)
        self._added, self._scale = alpha.as_integer_ratio()
        self._documents = sum(counts.documents)
        self._tokens = sum(counts.tokens)
        self._vocabulary = len(counts.words)
        # No likelihood has a larger numerator or denominator.
        self.largest = self.smoothed(self._tokens + self._documents, self._vocabulary + 2)

    def prior(self, c: int) -> Product:
        """P(class): its share of the examples."""
        return Product().multiply((self.counts.documents[c], self._documents))

    def evidence(self, c: int, inside: int, outside: int) -> tuple[int, int, int]:
        """The count, the total and the number of outcomes that a likelihood is made from."""
        return inside, self.counts.tokens[c], self._vocabulary

    def smoothed(self, count: int, outcomes: int = 1) -> int:
        """count + α × outcomes, multiplied by α's denominator to keep it whole."""
        return count * self._scale + self._added * outcomes

    def likelihood(self, c: int, inside: int, outside: int) -> Ratio:
        """(count + α) / (total + α × outcomes). 0/0 is taken as 0."""
        count, total, outcomes = self.evidence(c, inside, outside)
        return self.smoothed(count), self.smoothed(total, outcomes) or 1

    def start(self, c: int) -> Product:
        """The joint probability of a text with no words."""
        return self.prior(c)

    def factor(self, c: int, inside: int, outside: int) -> Ratio:
        """What one more word multiplies the joint probability by."""
        return self.likelihood(c, inside, outside)

    def log_smoothed(self, log: Callable[[int], float], count: int) -> float:
        return log(self.smoothed(count))

    def log_ratios(self, counts: Mapping[int, int], log: Mapping[int, float]) -> dict[int, float]:
        """In each class that has a word, log(its factor / the factor that a count of 0 gives).

        `log[n]` is `log_smoothed` of n. This is `factor` in the form that weights.py needs.
        """
        zero = log[0]
        return {c: log[count] - zero for c, count in counts.items()}

    def joint(self, c: int, bag: Bag) -> Product:
        """P(class, text), which the page calls the class's mass."""
        product = self.start(c)
        for word, times in bag.items():
            product.multiply(self.factor(c, *self.split(c, word)), times)
        return product

    def split(self, c: int, word: str) -> tuple[int, int]:
        """A word's counts inside and outside a class."""
        by_class = self.counts.words[word]
        inside = by_class.get(c, 0)
        return inside, sum(by_class.values()) - inside


class Binary(Multinomial):
    """Multinomial, but a word counts once in each text, however often it occurs."""

    name = "binary"
    repeats = False


class Bernoulli(Multinomial):
    """Each word of the vocabulary is present or absent, and absence is evidence too.

    Rather than visit the whole vocabulary for every text, start from the text in which every
    word is absent. A word that is present then trades its 1 - P for P.
    """

    name = "bernoulli"
    repeats = False
    counts_absence = True

    def evidence(self, c: int, inside: int, outside: int) -> tuple[int, int, int]:
        return inside, self.counts.documents[c], 2

    def absent(self, c: int, bag: Bag) -> Product:
        """The product of 1 - P(word | class) over the words that a text lacks."""
        words_by_count, product = self._words_by_count[c].copy(), Product()
        words_by_count.subtract(self.split(c, word)[0] for word in bag)
        for inside, words in words_by_count.items():
            present, total = self.likelihood(c, inside, 0)
            product.multiply((total - present, total), words)
        return product

    def start(self, c: int) -> Product:
        return Product(self.prior(c), self.absent(c, {}))

    def factor(self, c: int, inside: int, outside: int) -> Ratio:
        present, total = self.likelihood(c, inside, outside)
        return present, total - present

    def log_ratios(self, counts: Mapping[int, int], log: Mapping[int, float]) -> dict[int, float]:
        size = self.counts.documents
        return {c: log[n] - log[0] + log[size[c]] - log[size[c] - n] for c, n in counts.items()}

    @cached_property
    def _words_by_count(self) -> list[Counter[int]]:
        """For each class, how many words have the count 0, 1, 2 and so on."""
        tallies: list[Counter[int]] = [Counter() for _ in self.counts.labels]
        for by_class in self.counts.words.values():
            for c, count in by_class.items():
                tallies[c][count] += 1
        for tally in tallies:
            tally[0] = self._vocabulary - tally.total()
        return tallies


class Complement(Multinomial):
    """The class wins whose *other* classes explain the text worst (Rennie et al. 2003).

    Pooling the other classes gives a small class as much evidence as a large one. As in
    scikit-learn, the prior is left out.
    """

    name = "complement"
    counts_others = True
    has_prior = False

    def prior(self, c: int) -> Product:
        return Product()

    def evidence(self, c: int, inside: int, outside: int) -> tuple[int, int, int]:
        return outside, self._tokens - self.counts.tokens[c], self._vocabulary

    def factor(self, c: int, inside: int, outside: int) -> Ratio:
        numerator, denominator = self.likelihood(c, inside, outside)
        return denominator, numerator

    def log_ratios(self, counts: Mapping[int, int], log: Mapping[int, float]) -> dict[int, float]:
        total = sum(counts.values())
        return {c: log[total] - log[total - count] for c, count in counts.items()}


Variant = Multinomial
VARIANTS = {variant.name: variant for variant in (Multinomial, Binary, Bernoulli, Complement)}
