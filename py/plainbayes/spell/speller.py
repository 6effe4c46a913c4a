"""The speller: single words and running text."""

from collections.abc import Callable, Container, Iterable, Mapping
from os import PathLike
from typing import Self
from warnings import warn

from plainbayes import limits
from plainbayes.arguments import checked_limit, made_by
from plainbayes.collector import collector_paused
from plainbayes.errors import InputError, choose, describe
from plainbayes.progress import Progress
from plainbayes.spell.channel.learning import count_rules
from plainbayes.spell.decision.proofreading import Proofreader
from plainbayes.spell.evaluation import SpellingReport, checked_misspellings, evaluate
from plainbayes.spell.language import Language
from plainbayes.spell.language_model.naming import Identified, identify
from plainbayes.spell.learned import SUSPECTED, Learned
from plainbayes.spell.lexicon import Lexicon
from plainbayes.spell.lexicon.corpus import (
    Corpus,
    checked_counts,
    checked_words,
    count_words,
    spellings_and_capitals,
)
from plainbayes.spell.lexicon.pairs import NO_PAIRS, Pairs
from plainbayes.spell.orthography import compared, written
from plainbayes.spell.packs import CorpusPack, Pack
from plainbayes.spell.results import (
    Findings,
    Posterior,
    Proofreading,
    Status,
    Suggestion,
    Surroundings,
)
from plainbayes.spell.saving import language_fields, read_language
from plainbayes.spell.tiers import Tiers
from plainbayes.spell.weights import Weights
from plainbayes.storage import Fields, model_bytes
from plainbayes.text.tokens import tokens
from plainbayes.writing import write_atomically

ERROR_MODELS: Mapping[str, type[Learned | Tiers]] = {"learned": Learned, "tiers": Tiers}


class Speller:
    """Make one with `for_language`, `from_text` or `from_counts`. It never changes.

    >>> Speller.for_language("en").correct_text("The kubectl comand failed")
    'The kubectl command failed'
    """

    @made_by('Speller.for_language("en"), Speller.from_text(corpus) or load(path)', Language)
    def __init__(self, language: Language, error_model: str) -> None:
        self._model = choose("error_model", error_model, ERROR_MODELS)(language)
        self._error_model = error_model
        self._language = language
        self._proofreader = Proofreader(language, self._model)

    @classmethod
    def for_language(cls, language: str, *, error_model: str = "learned") -> Self:
        """A speller from a language pack: "en", "fa", "es", "fr", "pt", "ru" or "de"."""
        return cls(Language(Pack(language)), error_model)

    @classmethod
    def from_text(
        cls, corpus: str, *, error_model: str = "learned", progress: Progress = None
    ) -> Self:
        """A speller that knows the words of a text, in any alphabet, and which go together."""
        if not isinstance(corpus, str):
            raise InputError("not_a_string", name="corpus", found=describe(corpus))
        counts = count_words(corpus, progress)
        return cls(_language_of(counts, counts.pairs), error_model)

    @classmethod
    def from_counts(cls, counts: Mapping[str, int], *, error_model: str = "learned") -> Self:
        """A speller from a table of words and how often each occurs."""
        pairs = counts.pairs if isinstance(counts, Corpus) else NO_PAIRS
        return cls(_language_of(checked_counts(counts), pairs), error_model)

    def with_error_model(self, error_model: str) -> Self:
        """The same words under "learned" or "tiers"."""
        return type(self)(self._language, error_model)

    def with_words(self, words: Iterable[str]) -> Self:
        """A speller that also knows a personal list of words, and suggests them."""
        return type(self)(self._language.with_words(checked_words(words)), self._error_model)

    def with_misspellings(
        self, misspellings: Iterable[tuple[str, str]], *, progress: Progress = None
    ) -> Self:
        """A speller whose rules have also learned from (wrong, right) pairs."""
        counts = count_rules(checked_misspellings(misspellings), progress)
        return type(self)(self._language.with_rules(counts), "learned")

    def save(self, path: str | PathLike[str]) -> None:
        """Write a file that `plainbayes.load` opens.

        Of a corpus it holds the words and the pairs of words that recur, which can reveal names.
        """
        write_atomically(path, self.to_bytes())

    def to_bytes(self) -> bytes:
        """What `save` writes."""
        return model_bytes(
            "speller", {"error_model": self._error_model} | language_fields(self._language)
        )

    def __reduce__(self) -> tuple[Callable[[bytes, str], "Speller"], tuple[bytes, str]]:
        """A pickle holds the model file, and so names a pack without copying it."""
        return _unpickled, (self.to_bytes(), self._error_model)

    @property
    def error_model(self) -> str:
        return self._error_model

    @property
    def lexicon(self) -> Lexicon:
        return self._language.lexicon

    @property
    def credits(self) -> list[str]:
        """Where a pack's data comes from, and its licence."""
        return self._language.pack.credits

    @property
    def weights(self) -> Weights:
        return self._language.weights

    def __contains__(self, word: object) -> bool:
        typed = compared(self._language, word) if isinstance(word, str) else ""
        return self._language.knows(typed) or self._language.has(typed[: limits.WORD_LETTERS + 1])

    def source(self, suggestion: Suggestion) -> str:
        """Where a reading's P(word) comes from: a count, a frequency or an estimate."""
        if suggestion.origin:
            return suggestion.origin.kind
        return self._language.source(compared(self._language, suggestion.word))

    def offends(self, word: str) -> bool:
        """Whether a word is one that the speller never suggests."""
        return self._language.offends(compared(self._language, word))

    def correct(self, word: str) -> str:
        """The best candidate, even a doubtful one; the word itself if it is a word or has none."""
        language = self._language
        typed = compared(language, _checked(word))
        if language.knows(typed):
            # "london" is left alone, but "ged" is no "GED".
            name = typed in language.capitalised and word.islower()
            first = self.suggest(word, 1) if name else []
            return first[0].word if first else word
        if len(typed) > limits.WORD_LETTERS or not language.writes(typed):
            return word
        if not typed.isalpha() and [token.text for token in tokens(word)] != [word]:
            return self.correct_text(word)  # not one word: its punctuation and spaces must survive
        best = self._model.best(typed, not word[0].isupper())
        return word if best is None else written(language, best, word)

    def suggest(self, word: str, limit: int = 5) -> list[Suggestion]:
        """The likeliest words, best first, each with its working. A known word is among them."""
        limit = checked_limit(limit)
        suggestions, keep, _ = self.explain(word, _alone(_checked(word))._replace(care=SUSPECTED))
        if keep and keep.occurrences:
            suggestions = sorted([keep, *suggestions], key=lambda each: -each.probability)
        elif keep and suggestions and self.correct(word) == word:
            suggestions = [keep, *suggestions]
        return suggestions[:limit]

    def explain(self, word: str, surroundings: Surroundings | None = None) -> Posterior:
        """Every reading of a word, alone or in a finding's surroundings, and that of keeping it."""
        return self._proofreader.weigh(_checked(word), surroundings or _alone(word), limit=None)

    def status(self, word: str) -> Status:
        """What `check` would say of a word on its own."""
        return "known" if word in self else self.explain(word).status

    @collector_paused()
    def proofread(self, text: str, *, markup: str = "auto") -> Proofreading:
        """The findings of `check`, with the passages that are in another language."""
        return self._proofreader.proofread(_checked(text), markup)

    def check(self, text: str, *, markup: str = "auto") -> Findings:
        """The words of a text that may be wrong, in order, with their suggestions."""
        return Findings(self._told(text, markup).findings)

    def reads(self, text: str) -> bool:
        """False if most of a text is in another language, which `check` leaves alone."""
        unread = sum(end - start for start, end in self.proofread(text).other_language)
        return 2 * unread <= len(text)

    def correct_text(self, text: str, *, keep: Container[str] = (), markup: str = "auto") -> str:
        """The text with its sure corrections applied, except to the words in `keep`."""
        return self._told(text, markup).corrected(text, keep)

    def evaluate(
        self, misspellings: Iterable[tuple[str, str]], *, progress: Progress = None
    ) -> SpellingReport:
        """Measure `correct` on (wrong, right) pairs."""
        return evaluate(self.correct, self, checked_misspellings(misspellings), progress)

    def language_of(self, text: str, spans: Iterable[tuple[int, int]]) -> Identified | None:
        """The likeliest language of the passages that `proofread` left alone, if it is clear."""
        found = identify(text[start:end] for start, end in spans)
        return found if found and found.code != self._language.pack.language else None

    def _told(self, text: str, markup: str) -> Proofreading:
        proofreading = self.proofread(text, markup=markup)
        if spans := proofreading.other_language:
            message = "Some of the text is in another language, and was not checked."
            if found := self.language_of(text, spans):
                message += " " + found.advice('Speller.for_language("{}")')
            warn(message, OtherLanguageWarning, stacklevel=3)
        return proofreading


class OtherLanguageWarning(UserWarning):
    """Part of a text was left alone. `Speller.proofread` says which, and gives no warning."""


def _unpickled(file: bytes, error_model: str) -> Speller:
    return Speller(read_language(Fields.of_file(file)), error_model)


def _language_of(counts: Mapping[str, int], pairs: Pairs) -> Language:
    """From words as they are usually written."""
    spellings, capitals = spellings_and_capitals(counts)
    return Language(CorpusPack(Lexicon.of(spellings), capitals, pairs))


def _alone(word: str) -> Surroundings:
    return Surroundings(capital="start" if word[:1].isupper() else "none")


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise InputError("not_a_string", name="text", found=describe(text))
    if len(text) > limits.TEXT_CHARACTERS:
        raise InputError("text_too_long", limit=limits.TEXT_CHARACTERS)
    return text
