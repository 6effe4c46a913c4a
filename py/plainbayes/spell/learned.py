"""The learned model, a noisy channel: P(word | typo, neighbours) ∝ prior × likelihood × context.

    prior        how common the word is (lexicon/)
    likelihood   how easily it is mistyped like this (channel/)
    context      how well it fits between its neighbours (language_model/context.py)

This is `posterior` of plain.py, in logarithms. One more reading competes with the candidates: that
the typed word is right. Its likelihood is 1, and its prior is all the evidence for it, which
decision/keeping.py gathers.
"""

from functools import lru_cache, partial
from math import exp, fsum

from plainbayes.spell.candidates import Candidate, Candidates
from plainbayes.spell.channel import Channel
from plainbayes.spell.decision import is_real_word, status_of
from plainbayes.spell.decision.keeping import keeping
from plainbayes.spell.decision.real_words import RealWords
from plainbayes.spell.language import Language
from plainbayes.spell.language_model.context import Context
from plainbayes.spell.results import Capital, Posterior, Suggestion, Surroundings
from plainbayes.spell.weights import Cost

_BEAM, _THOROUGH_BEAM = 6.0, 12.0  # how far below the best a candidate may score and be weighed
_CACHED = 20_000
_CLEARLY = 2.0  # by how much a listed word must beat its best candidate to be its own correction
SUSPECTED = 1 / 8  # the odds that a word is right, when someone asks for its correction


class Learned:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._weights = language.weights
        self._channel = Channel(language.rules, language.weights)
        self._candidates = lru_cache(_CACHED)(self._search)
        self._readings = lru_cache(_CACHED)(self._with_doubts)
        self._context = Context(language)
        self.real_words = RealWords(language, self._context, self._confusion_set)

    def weigh(self, word: str, typed: str, around: Surroundings, limit: int | None) -> Posterior:
        """The likeliest readings of one word, or of two that may be one. None asks for them all."""
        language, beam = self._language, _BEAM if limit else _THOROUGH_BEAM
        found = self._candidates(typed, around.capital == "none", beam)
        as_typed, origin = keeping(language, typed, around, found[0] if found else None)
        readings = [as_typed, *self._readings(typed, around.capital, beam)]

        if is_real_word(language, typed, around.capital):
            context = self._context.fits([each.word for each in readings], around)
        else:
            is_listed = origin is None or origin.vouched
            is_name = around.capital != "none" or bool(around.elsewhere)
            context = self._context.fits_of_no_word(readings, around, is_listed or is_name)
        log_joint = [each.score + sum(fit) for each, fit in zip(readings, context, strict=True)]
        top = max(log_joint)
        joint = [exp(score - top) for score in log_joint]
        total = fsum(joint)

        def suggestion(at: int) -> Suggestion:
            reading = readings[at]
            score, candidate, log_prior, costs, spans = reading
            weighted = self._weights.prior * log_prior if at else score
            return Suggestion(
                language.written(candidate, word) if at else word,
                joint[at] / total,
                language.lexicon.counts.get(candidate),
                exp(log_prior),
                exp(weighted),
                partial(self._channel.derivation, candidate, typed, spans, costs),
                exp(score - weighted),
                context[at],
                None,
                None if at else origin,
            )

        ranked = sorted(range(1, len(readings)), key=joint.__getitem__, reverse=True)
        keep, *others = map(suggestion, [0, *ranked[:limit]])
        status = status_of(language, typed, keep, others[0] if others else None, around)
        return Posterior(others, keep, status)

    def best(self, typed: str, lower_case: bool) -> str | None:
        """The best candidate for a word that is not known, unless it had better stay."""
        language, pack = self._language, self._language.pack
        search = Candidates(language, self._channel, typed, lower_case, beam=0)
        if not (found := search.for_unknown_word()) or language.offends(found[0].word):
            return None
        # The evidence for keeping a word is slow to gather, and most typos have none.
        record = search.attestation
        is_listed = record.word_list and pack.word_lists[record.word_list].vouches
        if (
            is_listed
            or record.is_name
            or (pack.morphology if pack.language else language.has(typed))
        ):
            around = Surroundings(capital="none" if lower_case else "start", care=SUSPECTED)
            keep, origin = keeping(language, typed, around, found[0])
            if origin and origin.vouched and keep.score > found[0].score + _CLEARLY:
                return None
        return found[0].word

    def _search(self, typed: str, lower_case: bool, beam: float) -> list[Candidate]:
        search = Candidates(self._language, self._channel, typed, lower_case, beam)
        if " " in typed:
            return search.joined()
        if typed in self._language.lexicon.counts:
            return search.confusion_set()
        return search.for_unknown_word()

    def _confusion_set(self, typed: str) -> list[tuple[str, float]]:
        """The rivals of a known word, with their scores."""
        found = Candidates(self._language, self._channel, typed, False, _BEAM).confusion_set()
        return [
            (c.word, c.score - sum(cost for _, cost in self._real_word(typed, c))) for c in found
        ]

    def _with_doubts(self, typed: str, capital: Capital, beam: float) -> list[Candidate]:
        """A candidate is less likely if the typed word is real, or looks like a name."""
        language, readings = self._language, []
        is_real = is_real_word(language, typed, capital)
        for each in self._candidates(typed, capital == "none", beam):
            score, word, log_prior, costs, spans = each
            doubts = self._real_word(typed, each) if is_real else []
            if capital == "name" and word not in language.capitalised:
                doubts.append(self._weights.named("stray_capital"))
            if not language.offends(word):
                score -= sum(cost for _, cost in doubts)
                readings.append(Candidate(score, word, log_prior, (*costs, *doubts), spans))
        return readings

    def _real_word(self, typed: str, candidate: Candidate) -> list[Cost]:
        """The cost of taking a known word for a slip, unless the candidate's own includes it."""
        if " " in typed:
            return [self._weights.named("real_words")]
        if candidate.costs and candidate.costs[0][0] in ("confused", "apostrophe"):
            return []
        is_stray = self._language.may_be_stray(typed)
        costs = [self._weights.named("stray_word" if is_stray else "real_word")]
        if typed == candidate.word + self._language.pack.about.get("plural", ""):
            costs.append(self._weights.named("plural"))
        return costs
