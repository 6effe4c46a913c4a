"""The words that a typo may stand for, and the score of each: log(prior × likelihood).

Candidates come from ever wider and slower searches. A likelihood is never above 1, so a word
needs a certain count to come near the best so far, and each search skips the words below it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import exp, inf
from typing import NamedTuple

from plainbayes.spell.channel import Channel, Span
from plainbayes.spell.language import Language
from plainbayes.spell.language_model.segmentation import is_all_common, likeliest_split, log_phrase
from plainbayes.spell.lexicon.attested import short_hash
from plainbayes.spell.lexicon.elision import restored
from plainbayes.spell.weights import Cost
from plainbayes.text.normalise import HALF_SPACE, bare

BEAM = 6.0  # how far below the best a candidate may score, and still be weighed in its context
_ALIKE = 40  # of the words that sound alike, or nearly, only the commonest are tried
_NEARLY_ALIKE = 6
_CONFUSED, _RARER = 10, 30  # a known word is compared with so many, and with none that is far rarer
_LENGTH_GAP, _OTHER_LETTERS = 3, 5  # by how much a word that sounds alike may differ, at most
_HOPELESS = 24.0  # a candidate that costs this much is none
_NEAR = 5.0  # the cost of a usual slip is less
_JUST_BEHIND = 0.1  # how far below a recorded correction any later candidate is held
_PHRASE_LETTERS = 6
_RARE_PHRASE = -16.0  # only a phrase of the commonest words scores more
_ACCENTED = re.compile("[\u00c0-\u024f\u1e00-\u1eff]")


class Candidate(NamedTuple):
    score: float
    word: str
    log_prior: float  # not yet weighted
    costs: Sequence[Cost] = ()  # those of its rules are not among them
    spans: tuple[Span, ...] = ()


class Candidates:
    """One search for one typed word. It keeps all that score within `beam` of the best."""

    def __init__(
        self, language: Language, channel: Channel, typed: str, lower_case: bool, beam: float
    ) -> None:
        self._language, self._channel = language, channel
        self._typed, self._lower_case, self._beam = typed, lower_case, beam
        self._log_prior = language.lexicon.log_prior
        self._phonetic = language.pack.phonetic
        self._key = self._phonetic.key(typed)
        self.attestation = language.pack.attested.get(typed)
        self._correction = self.attestation.correction
        accented = () if lower_case else _ACCENTED.findall(typed)
        self._is_foreign_name = not language.alphabet.issuperset(accented)
        self._threshold = -inf  # what a candidate must score to be kept
        self._ceiling = inf  # and the most that it may
        self._tried = {typed}
        self._found: list[Candidate] = []

    def for_any_word(self) -> list[Candidate]:
        """Best first. For two typed words, there is only the one word that they may be."""
        language, typed = self._language, self._typed
        if " " not in typed:
            is_known = typed in language.lexicon.counts
            return self.confusion_set() if is_known else self.for_unknown_word()
        if not language.is_half_spaced(typed):
            self._add_at_fixed_cost([typed.replace(" ", "")], "space")
        elif (share := language.log_prior(word := typed.replace(" ", HALF_SPACE))) > -inf:
            self._add(word, share, [language.weights.named("half_space")])
        return self._found

    def confusion_set(self) -> list[Candidate]:
        """For a known word: those that sound like it, or are one edit away and not far rarer."""
        language, typed, lexicon = self._language, self._typed, self._language.lexicon
        if self._lower_case and typed in language.capitalised:  # it is hardly known at all
            self._add_at_fixed_cost(language.pack.homophones.get(typed, ()), "homophone")
            self._search_one_edit()
            self._search_sounds()
            if language.is_noun(typed):
                self._add(language.capitalised[typed], self._log_prior(typed), [])
            return self._ranked()
        least = lexicon.counts[typed] / _RARER
        self._tried |= language.pack.regional.intersection(self._phonetic.alike(self._key))
        near = self._commonest_first(lexicon.near(typed, 1, least))
        self._add_at_fixed_cost((w for w in near if w.replace("'", "") == typed), "apostrophe")
        self._add_at_fixed_cost(language.pack.confused.get(typed, ()), "confused")
        homophones = language.pack.homophones.get(typed, ())
        self._add_at_fixed_cost((word for word in homophones if len(word) > 1), "homophone")
        self._score(near[:_CONFUSED], 1)
        self._score(self._resembling(self._phonetic.alike(self._key)[:_CONFUSED], least), 2)
        return self._ranked()

    def for_unknown_word(self) -> list[Candidate]:
        """Those from every search, best first. Each search raises the threshold for the next."""
        language, typed, weights = self._language, self._typed, self._language.weights
        if typed.endswith(language.pack.irregular.endings):
            self._add_at_fixed_cost(language.pack.irregular.forms(typed), "irregular")
        for search in self._search_one_edit, self._search_sounds:
            search()
            if self._settle():
                return self._ranked()
        self._search_splits()
        if language.pack.morphology:
            self._search_forms()
        if words := language.lexicon.near(typed, 2, self._count_needed(weights.two_edits_away)):
            self._score(self._commonest_first(words), 2, weights.two_edits_away)
        needed = self._count_needed(weights.further_away)
        # A key of one sound is near too many others.
        if len(self._key) > 1 and (near := self._phonetic.nearly_alike(self._key, needed)):
            resembling = self._resembling(self._commonest_first(near))
            self._score(islice(resembling, _NEARLY_ALIKE), 3, weights.further_away)
        self._search_phrases()
        return self._ranked()

    def _settle(self) -> bool:
        """If the best word so far is the recorded correction, no further one may overtake it.

        Then the search is over, unless the runners-up are wanted too.
        """
        if not (self._correction and self._found):
            return False
        best = max(self._found)
        cost = self._language.weights.prior * best.log_prior - best.score
        if short_hash(best.word) == self._correction and cost < _NEAR:
            self._ceiling = best.score - _JUST_BEHIND
        return self._ceiling < inf and not self._beam

    def _adjustments(self, word: str) -> list[Cost]:
        """The costs of a word that do not come from its rules, by name."""
        language, costs = self._language, self._against_the_record(word)
        if (key := self._phonetic.key(word)) != self._key:
            costs.append(("other_sound", language.weights.other_sound))
            if key[:1] != self._key[:1]:
                costs.append(("other_first_sound", language.weights.other_first_sound))
        if self._lower_case and word in language.capitalised:
            costs.append(("capital", language.weights.capital))
        return costs

    def _against_the_record(self, word: str) -> list[Cost]:
        """A cost if the typo is a recorded misspelling of some other word."""
        if self._correction and short_hash(word) != self._correction:
            return [("other_correction", self._language.weights.other_correction)]
        return []

    def _add_at_fixed_cost(self, words: Iterable[str], reason: str) -> None:
        """Candidates that come from the language's grammar or sounds, at one cost for all."""
        for word in words:
            if word in self._language.lexicon.counts and word not in self._tried:
                self._tried.add(word)
                costs = [self._language.weights.named(reason), *self._against_the_record(word)]
                self._add(word, self._log_prior(word), costs)

    def _search_one_edit(self) -> None:
        lexicon, least = self._language.lexicon, self._language.weights.least_rule
        self._score(self._commonest_first(lexicon.near(self._typed, 1)), 1, least)

    def _search_sounds(self) -> None:
        needed = self._count_needed(2 * self._language.weights.least_rule)
        alike = self._resembling(self._phonetic.alike(self._key), needed)
        self._score(islice(alike, _ALIKE), 3)

    def _search_forms(self) -> None:
        """The forms that the lexicon lacks, but that the dictionary's affix rules make."""
        pack, lexicon = self._language.pack, self._language.lexicon
        forms = restored(self._typed, pack.elisions, pack.lexicon) | pack.morphology.near(
            self._typed
        )
        unlisted = (word for word in forms if word not in lexicon.counts)
        words = sorted(unlisted, key=lambda w: (-forms[w], w))
        self._score(words, 1, self._language.weights.least_rule, forms.__getitem__)

    def _search_splits(self) -> None:
        """Two words with their space left out."""
        language, typed, counts = self._language, self._typed, self._language.lexicon.counts
        for at in range(1, len(typed) - 1):
            if (second := typed[at:]) in counts and (first := typed[:at]) in counts:
                has_name = first in language.capitalised or second in language.capitalised
                if not has_name or first in language.pack.about.get("not_names", ()):
                    self._add_phrase([first, second])

    def _search_phrases(self) -> None:
        """More words run together, or a contraction and a word."""
        may_win = self._threshold < _RARE_PHRASE or is_all_common(self._language, self._typed)
        if may_win and len(self._typed) >= _PHRASE_LETTERS:
            weights = self._language.weights
            least = self._threshold + weights.space - 2 * weights.more_space
            words = likeliest_split(self._language, self._typed, least)
            if len(words) > 2 or (len(words) == 2 and "".join(words) != self._typed):
                self._add_phrase(words)

    def _add_phrase(self, words: list[str]) -> None:
        weights = self._language.weights
        costs = [("space", weights.space + weights.more_space * (len(words) - 2))]
        costs += self._against_the_record(phrase := " ".join(words))
        self._add(phrase, log_phrase(self._language, words), costs)

    def _score(
        self,
        words: Iterable[str],
        most_rules: int,
        least: float = 0,
        prior: Callable[[str], float] | None = None,
    ) -> None:
        """Score words, commonest first, until one would miss the beam even at the least cost."""
        weights, tried, prior = self._language.weights, self._tried, prior or self._log_prior
        for word in words:
            if word in tried:
                continue
            log_prior = prior(word)
            budget = weights.prior * log_prior - self._threshold
            if budget < least:
                return
            budget = budget if budget < _HOPELESS else _HOPELESS
            tried.add(word)
            if budget <= weights.least_rule + weights.edit / len(word):
                continue  # one rule would cost more
            costs, adjusted = self._adjustments(word), 0.0
            for _, cost in costs:
                adjusted += cost
            cost, spans = self._channel.cheapest(word, self._typed, most_rules, budget - adjusted)
            if spans:
                if cost + adjusted < least:
                    costs.append(("far_away", least - cost - adjusted))
                self._add(word, log_prior, costs, cost, spans)

    def _add(
        self,
        word: str,
        log_prior: float,
        costs: list[Cost],
        rule_cost: float = 0,
        spans: tuple[Span, ...] = (),
    ) -> None:
        if self._is_foreign_name and bare(word) != bare(self._typed):
            return  # Who types the accent of "Saë" does not mean "Say".
        score = self._language.weights.prior * log_prior - rule_cost
        for _, cost in costs:
            score -= cost
        if score > self._ceiling:
            behind = dict(costs).get("other_correction", 0) + score - self._ceiling
            score, costs = self._ceiling, [*(dict(costs) | {"other_correction": behind}).items()]
        self._found.append(Candidate(score, word, log_prior, costs, spans))
        self._threshold = max(self._threshold, score - self._beam)

    def _ranked(self) -> list[Candidate]:
        kept = [each for each in self._found if each.score >= self._threshold]
        return sorted(kept, key=lambda each: (-each.score, each.word))

    def _resembling(self, words: Iterable[str], min_count: float = 0) -> Iterator[str]:
        """A quick look at words, commonest first, that spares the channel most hopeless ones."""
        letters, length, counts = set(self._typed), len(self._typed), self._language.lexicon.counts
        shortest, longest = max(length - _LENGTH_GAP, length // 2 + 1), length + _LENGTH_GAP
        for word in words:
            if shortest <= len(word) <= longest:
                if counts[word] < min_count:
                    return
                if len(letters.symmetric_difference(word)) <= _OTHER_LETTERS:
                    yield word

    def _commonest_first(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=self._language.lexicon.counts.__getitem__, reverse=True)

    def _count_needed(self, cost: float) -> float:
        """The count with which a word of this cost would just reach the threshold."""
        share = exp((self._threshold + cost) / self._language.weights.prior)
        return share * self._language.lexicon.total
