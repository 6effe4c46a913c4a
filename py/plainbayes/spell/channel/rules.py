"""How likely one slip is: P(these letters typed | those letters meant, between these two).

A *rule* rewrites up to three letters: ph → f, ei → ie, nothing → t. Its probability is the share
of its chances that were taken, in a list of real misspellings (after Brill and Moore, 2000):

    errors    how often the letters were mistyped in this way
    chances   how often the letters occur in the words that were meant

Neighbours matter, since ei → ie is far likelier after c, but counts in one exact context are
thin. So the estimate starts from a general guess, and each narrower count moves it as far as its
size allows: first the rule anywhere, then beside each neighbour, then between the two.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from math import pow
from typing import NamedTuple

from plainbayes.text.normalise import bare

ANY = "*"  # in place of a neighbour. A space is the edge of the word.
LONGEST = 3
_ANYWHERE = ANY + ANY
Slips = Mapping[tuple[str, str], float]  # by what was meant and what is typed


class Rule(NamedTuple):
    """`meant` is typed as `typed`, between the letters `before` and `after`."""

    before: str
    meant: str
    typed: str
    after: str


class Evidence(NamedTuple):
    """A rule's counts in one context."""

    before: str
    after: str
    errors: int
    chances: int


def is_single_edit(meant: str, typed: str) -> bool:
    return (len(meant) <= 1 and len(typed) <= 1) or (len(meant) == 2 and meant == typed[::-1])


class GeneralRules:
    """Rules for a language with no list of misspellings. They go by the kind of edit."""

    longer: Collection[tuple[str, str]] = frozenset()
    PROBABILITIES: Mapping[str, float] = {
        "single_for_double": 0.2,
        "double_for_single": 0.03,
        "sounds_alike": 0.1,
        "next_key": 0.02,
        "missing": 0.03,
        "swapped": 0.03,
        "extra_next_key": 0.003,
        "extra": 0.001,
        "replaced": 0.0005,
    }

    def __init__(
        self, alike: Sequence[str], keyboard: Sequence[str], probabilities: Mapping[str, float]
    ) -> None:
        """`alike` has groups of letters that are confused, and `keyboard` the rows of keys."""
        self._probabilities = {**self.PROBABILITIES, **probabilities}
        self._alike = {a + b for group in alike for a in group for b in group}
        self._next_keys = {a + b for row in keyboard for a, b in pairwise(row + row[-2::-1])}

    def kind(self, rule: Rule) -> str:
        before, meant, typed, after = rule
        if not typed:
            return "single_for_double" if meant in (before, after) else "missing"
        if not meant:
            if typed in (before, after):
                return "double_for_single"
            beside = typed + before in self._next_keys or typed + after in self._next_keys
            return "extra_next_key" if beside else "extra"
        if len(meant) == 2:
            return "swapped"
        pair = meant + typed
        if pair in self._alike or (not pair.isascii() and bare(meant) == bare(typed)):
            return "sounds_alike"
        return "next_key" if pair in self._next_keys else "replaced"

    def probability(self, rule: Rule) -> float:
        single = is_single_edit(rule.meant, rule.typed)
        return self._probabilities[self.kind(rule)] if single else 1e-4

    def evidence(self, rule: Rule) -> list[Evidence]:
        return []


class RuleCounts(NamedTuple):
    """Counts by context. Any key gives an entry, which is empty if nothing was counted."""

    rules: Collection[tuple[str, str]]  # the (meant, typed) pairs that were seen
    errors: Mapping[tuple[str, str], Mapping[str, int]]  # by (meant, typed)
    chances: Mapping[str, Mapping[str, int]]  # by meant


class CountedRules:
    """Rules from counts. Where the counts are thin, they stay near those of `guess`."""

    _GUESS_COUNT = 0.5  # the pseudo-count of the guess, as a number of errors
    _WIDER_COUNT = 10.0  # that of the estimate from a wider context
    _FEW_CHANCES = 100
    _BOTH_SIDES = 0.7  # the two neighbours partly say the same, so their joint effect is damped

    def __init__(self, counts: RuleCounts, guess: "Rules", typical: Slips | None = None) -> None:
        """`typical` has the least probability of some slips that no list of misspellings shows."""
        self.counts, self._guess, self._typical = counts, guess, typical or {}
        self.longer: set[tuple[str, str]] = {*counts.rules, *guess.longer, *self._typical}

    def probability(self, rule: Rule) -> float:
        counted = self._counted(rule)
        if not (typical := self._typical):
            return counted
        before, meant, typed, _ = rule  # a typical slip may include the letter before: s → ss
        least = typical.get((meant, typed)) or typical.get((before + meant, before + typed), 0)
        return max(counted, least)

    def _counted(self, rule: Rule) -> float:
        """Each step is errors / chances, after adding pseudo-counts at the rate so far."""
        before, meant, typed, after = rule
        errors, chances = self.counts.errors[meant, typed].get, self.counts.chances[meant].get
        slips, times, k = errors(_ANYWHERE, 0), chances(_ANYWHERE, 0), self._GUESS_COUNT
        rate = (slips + k) / (times + k / self._guess.probability(rule))
        # An error that recurs in few chances is a habit, however unlikely it was guessed to be.
        rate = max(rate, (slips - 1) / (times + self._FEW_CHANCES))

        left, right, both, k = before + ANY, ANY + after, before + after, self._WIDER_COUNT
        by_left = (errors(left, 0) + k) / (chances(left, 0) + k / rate)
        by_right = (errors(right, 0) + k) / (chances(right, 0) + k / rate)
        rate *= pow(by_left * by_right / rate**2, self._BOTH_SIDES)
        return (errors(both, 0) + k) / (chances(both, 0) + k / rate)

    def evidence(self, rule: Rule) -> list[Evidence]:
        """The counts behind a probability, from the widest context to the narrowest."""
        errors = self.counts.errors[rule.meant, rule.typed]
        chances = self.counts.chances[rule.meant]
        own = [
            Evidence(each[0], each[1], errors.get(each, 0), chances[each])
            for each in contexts(rule)
            if chances.get(each)
        ]
        is_counted = self.probability(rule) == self._counted(rule)
        return [*self._guess.evidence(rule), *own] if is_counted else []


Rules = GeneralRules | CountedRules


def contexts(rule: Rule) -> tuple[str, ...]:
    """The contexts that a rule is counted in, widest first."""
    return _ANYWHERE, rule.before + ANY, ANY + rule.after, rule.before + rule.after


def rule_at(edged: str, start: int, end: int, typed: str) -> Rule:
    """The rule that types `typed` for a part of a word that has a space on both sides."""
    return Rule(edged[start - 1], edged[start:end], typed, edged[end])
