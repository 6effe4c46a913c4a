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

from plainbayes.spell.candidates import BEAM, Candidate, Candidates
from plainbayes.spell.channel import Channel
from plainbayes.spell.decision import status_of
from plainbayes.spell.decision.keeping import keeping
from plainbayes.spell.decision.real_words import RealWords, real_word_costs
from plainbayes.spell.language import Language
from plainbayes.spell.language_model.context import Context
from plainbayes.spell.orthography import written
from plainbayes.spell.results import Capital, Posterior, Suggestion, Surroundings
from plainbayes.spell.weights import total

_WIDEST_BEAM = 12.0  # for a word whose whole working is shown
_CACHED = 20_000
_CLEARLY = 2.0  # by how much a listed word must beat its best candidate to be its own correction
SUSPECTED = 1 / 8  # the odds that a word is right, when someone asks for its correction


class Learned:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._channel = Channel(language.rules, language.weights)
        self._context = Context(language)
        self._readings = lru_cache(_CACHED)(self._search)
        self.real_words = RealWords(language, self._channel, self._context)

    def weigh(self, word: str, typed: str, around: Surroundings, limit: int | None) -> Posterior:
        """The likeliest readings of one word, or of two that may be one.

        `word` is as it was written, and `typed` is its spelling. Reading 0 keeps it.
        """
        language = self._language
        best, candidates = self._readings(typed, around.capital, BEAM if limit else _WIDEST_BEAM)
        as_typed, origin = keeping(language, typed, around, best)
        readings = [as_typed, *candidates]

        if language.is_real_word(typed, around.capital):
            context = self._context.fits([each.word for each in readings], around)
        else:
            is_listed = origin is None or origin.vouched
            is_name = around.capital != "none" or bool(around.elsewhere)
            context = self._context.fits_of_no_word(readings, around, is_listed or is_name)
        log_joint = [each.score + sum(fit) for each, fit in zip(readings, context, strict=True)]
        top = max(log_joint)
        joint = [exp(score - top) for score in log_joint]
        evidence = fsum(joint)

        def suggestion(at: int) -> Suggestion:
            score, candidate, log_prior, costs, spans = readings[at]
            weighted = language.weights.prior * log_prior if at else score
            return Suggestion(
                written(language, candidate, word) if at else word,
                joint[at] / evidence,
                language.lexicon.counts.get(candidate),
                exp(log_prior),
                exp(weighted),
                partial(self._channel.derivation, candidate, typed, spans, costs),
                exp(score - weighted),
                context[at],
                origin=None if at else origin,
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
        may_be_made = pack.morphology if pack.language else language.has(typed)
        if is_listed or record.is_name or may_be_made:
            around = Surroundings(capital="none" if lower_case else "start", care=SUSPECTED)
            keep, origin = keeping(language, typed, around, found[0])
            if origin and origin.vouched and keep.score > found[0].score + _CLEARLY:
                return None
        return found[0].word

    def _search(
        self, typed: str, capital: Capital, beam: float
    ) -> tuple[Candidate | None, list[Candidate]]:
        """The best candidate, and those that may be offered.

        They are less likely if the typed word is real, or looks like a name.
        """
        language, offered = self._language, []
        found = Candidates(language, self._channel, typed, capital == "none", beam).for_any_word()
        is_real = language.is_real_word(typed, capital)
        for each in found:
            score, word, log_prior, costs, spans = each
            doubts = real_word_costs(language, typed, each) if is_real else []
            if capital == "name" and word not in language.capitalised:
                doubts.append(language.weights.named("stray_capital"))
            if not language.offends(word):
                score -= total(doubts)
                offered.append(Candidate(score, word, log_prior, (*costs, *doubts), spans))
        return found[0] if found else None, offered
