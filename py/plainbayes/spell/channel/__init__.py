"""The channel, P(typo | word): the likeliest few rules that turn the word into the typo.

This is `likelihood` of plain.py, with costs in place of probabilities and a bound on the search.
Matching letters are free. At the first letter that differs, each rule that fits is tried, and the
search goes on from the next difference. A path that already costs more than the best is dropped.
"""

from collections import defaultdict
from collections.abc import Iterable
from math import exp, inf, log
from typing import NamedTuple

from plainbayes.memo import Memo
from plainbayes.spell.channel.alignment import Step, align, changed, unchanged
from plainbayes.spell.channel.rules import LONGEST, Evidence, Rule, Rules, is_single_edit, rule_at
from plainbayes.spell.weights import Cost, Weights
from plainbayes.text.normalise import bare

Span = tuple[int, int, int, int]
"""Where a rule applies: its start and end in the word, then in the typo, each counted from 1."""
Path = tuple[float, tuple[Span, ...]]
"""A cost, and the rules that make it up."""
Shapes = list[tuple[int, int]]
"""The lengths, meant and typed, of some rules."""

_NO_PATH: Path = inf, ()
_START = [(1, 1)]  # the spaces before the two words match
_SINGLE = (1, 1), (1, 0), (0, 1)
_REMEMBERED = 100_000


class NamedFactor(NamedTuple):
    """One factor of a likelihood: a rule's `probability` raised to a power, or a set weight."""

    name: str  # "rule", or a name from weights.py
    value: float
    rule: Rule | None = None
    probability: float | None = None
    evidence: tuple[Evidence, ...] = ()


class Derivation(NamedTuple):
    """The letters aligned, and the factors of the likelihood; or of the prior, for a word kept."""

    steps: list[Step]
    factors: list[NamedFactor]


def is_mark(meant: str, typed: str) -> bool:
    """Whether all that was left out is an accent, an apostrophe or a half-space."""
    return (
        meant == "'" and not typed if meant.isascii() else len(meant) == 1 and bare(meant) == typed
    )


class Channel:
    """Costs are minus the weighted logarithms of probabilities."""

    def __init__(self, rules: Rules, weights: Weights) -> None:
        self.rules = rules
        self.weights = weights
        self._edit, self._least_rule = weights.edit, weights.least_rule
        self._likeliest = exp(-weights.least_rule / weights.rule)
        self._costs = Memo(self._cost)
        self._shapes = Memo(self._shapes_from)
        self._longer_shapes = defaultdict(set)
        for meant, typed in rules.longer:
            self._longer_shapes[meant[:2], typed[:1]].add((len(meant), len(typed)))

    def cheapest(self, word: str, typed: str, most_rules: int, budget: float) -> Path:
        """The cheapest path with at most so many rules, if one costs less than the budget."""
        per_edit = self._edit / len(word)
        least = self._least_rule + per_edit  # that one more rule could cost
        if budget <= least:
            return _NO_PATH
        if budget < most_rules * least:
            most_rules = int(budget / least)
        # The marks after the last space differ, and so end any run of matching letters.
        word, typed, costs, longer = f" {word} <", f" {typed} >", self._costs, self.rules.longer
        length, typed_length = len(word) - 1, len(typed) - 1
        i, j = length - 2, typed_length - 2
        while word[i] == typed[j] and i and j:
            i -= 1
            j -= 1
        shared_end = length - 1 - i

        best = _NO_PATH
        # A path has where its next rule starts, the shapes that it may have, and the rules so far.
        paths: list[tuple[int, int, Shapes, float, tuple[Span, ...]]] = [(0, 0, _START, 0.0, ())]
        for start, typed_start, shapes, before, earlier in paths:  # fewer rules come first
            is_last = most_rules == (len(earlier) + 2 if start else 1)
            for p, q in shapes:
                i = end = start + p
                j = typed_end = typed_start + q
                if i >= length or j >= typed_length:
                    continue
                while word[i] == typed[j]:
                    i += 1
                    j += 1
                # A longer rule ends before matching letters, as it did when it was counted.
                if i == length or j == typed_length or (i == end and (p > 1 or q > 1)):
                    continue

                # One last rule may cover all that is left before the shared end.
                p, q = length - i, typed_length - j
                shared = p if p < q else q
                shared = shared_end if shared_end < shared else shared
                p -= shared
                q -= shared
                can_end = p <= LONGEST and q <= LONGEST
                if can_end and (p > 1 or q > 1):
                    meant, written = word[i : i + p], typed[j : j + q]
                    can_end = (meant, written) in longer or (p == q and meant == written[::-1])
                if is_last and not can_end:
                    continue

                spent, spans = before, earlier
                if start:  # Most paths lead nowhere, so a rule's cost is found only now.
                    spent += costs[word[start - 1 : end + 1], typed[typed_start:typed_end]]
                    if spent + least >= budget:
                        continue
                    spans = (*spans, (start, end, typed_start, typed_end))
                spent += per_edit
                if can_end:
                    cost = spent + costs[word[i - 1 : i + p + 1], typed[j : j + q]]
                    if cost < budget:
                        best, budget = (cost, (*spans, (i, i + p, j, j + q))), cost
                if not is_last and spent + self._least_rule + least < budget:  # room for two more
                    paths.append((i, j, self._shapes[word[i : i + 2], typed[j]], spent, spans))
        return best

    def derivation(
        self, word: str, typed: str, spans: tuple[Span, ...], costs: Iterable[Cost]
    ) -> Derivation:
        """A path taken apart, with the candidate's other costs after its rules."""
        steps: list[Step] = []
        factors, done, edged = [], 1, f" {word} "
        for start, end, typed_start, typed_end in spans:
            rule = rule_at(edged, start, end, f" {typed} "[typed_start:typed_end])
            steps += *unchanged(edged[done:start]), changed(rule.meant, rule.typed)
            done, p, mark = end, self.probability(rule), is_mark(rule.meant, rule.typed)
            name, evidence = ("mark", ()) if mark else ("rule", self.rules.evidence(rule))
            factors.append(NamedFactor(name, p**self.weights.rule, rule, p, tuple(evidence)))
        costs = [self.weights.named("edit", len(spans) / len(word)), *costs]
        factors += [NamedFactor(name, exp(-cost)) for name, cost in costs if cost]
        steps = steps + unchanged(edged[done:-1]) if spans else align(word, typed)
        return Derivation(steps, factors)

    def probability(self, rule: Rule) -> float:
        """The probability that a rule's cost is made from."""
        if is_mark(rule.meant, rule.typed):
            return self._likeliest
        return min(self.rules.probability(rule), self._likeliest)

    def _cost(self, pair: tuple[str, str]) -> float:
        """A rule's own cost, from what was meant between its neighbours, and what was typed."""
        context, typed = pair
        meant = context[1:-1]
        if len(self._costs) > _REMEMBERED:
            self._costs.clear()
        if (meant, typed) not in self.rules.longer and not is_single_edit(meant, typed):
            return inf
        rule = Rule(context[0], meant, typed, context[-1])
        return -self.weights.rule * log(self.probability(rule))

    def _shapes_from(self, letters: tuple[str, str]) -> list[tuple[int, int]]:
        """The lengths, meant and typed, of the rules that can begin where the letters differ.

        It goes by the next two letters of the word, and the next one of the typo.
        """
        meant, typed = letters
        shapes = {*_SINGLE, (2, 2)} if meant[1] == typed else {*_SINGLE}
        for start in meant, meant[0], "":
            shapes.update(self._longer_shapes[start, typed], self._longer_shapes[start, ""])
        return sorted(shapes)
