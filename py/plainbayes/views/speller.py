"""The page's speller: one dictionary under both error models, with the writer's own words."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, Self, TypedDict, Unpack

from plainbayes import limits
from plainbayes.course.exercises.words import commonest_words
from plainbayes.files.models import load_speller
from plainbayes.files.word_lists import read_misspellings, read_word_counts
from plainbayes.progress import Progress
from plainbayes.spell.evaluation import Misspelling
from plainbayes.spell.results import Finding, Proofreading, Surroundings
from plainbayes.spell.speller import ERROR_MODELS, Speller
from plainbayes.storage import is_model_file
from plainbayes.text.markup import masked
from plainbayes.views.candidates import CandidatesView, posterior_view
from plainbayes.views.code import CodeView, PresetSource, speller_code
from plainbayes.views.values import utf16_offsets

_FINDINGS = 1_000  # up to this many, all are listed
_NEAR = 100
_GLANCE, _CUT = 2_500, 100  # characters of a passage, and at its ends, where a word may be cut
_DISAGREEMENTS = 8
_MISSES = 500


class Choice(TypedDict):
    """Every request says which error model it wants, and the writer's own words."""

    model: str
    words: list[str]


class SpanView(TypedDict):
    start: int
    end: int


class PlaceView(SpanView):
    word: str
    surroundings: Sequence[Any]  # what is needed to weigh it there again
    neighbours: tuple[str | None, str | None]


class FindingView(PlaceView):
    status: str
    real: bool  # it is a known word
    lacksCapital: bool  # that is all that is wrong with it
    suggestions: list[str]
    skipped: int  # how many findings before it are not listed


class DisagreementView(PlaceView):
    other: str  # what the other error model chooses


class MarksView(TypedDict):
    findings: list[FindingView]
    more: int
    unchecked: list[SpanView]  # passages in another language or script
    allUnchecked: bool
    language: str | None  # the code of the one that those passages seem to be in
    disagreements: list[DisagreementView] | None
    vocabulary: int
    credits: list[str]


class ErrorModelReportView(TypedDict):
    model: str
    total: int
    shareCorrect: float
    shareUnknown: float
    wordsPerSecond: float


class MissView(TypedDict):
    wrong: str
    right: str
    known: bool
    answers: list[tuple[str, bool]]  # each error model's word, and whether it is right


class SpellingReportView(TypedDict):
    reports: list[ErrorModelReportView]
    misses: list[MissView]
    moreMisses: int


class Dictionary:
    def __init__(self, speller: Speller) -> None:
        self._base = speller
        self._words: list[str] | None = None
        self._spellers: dict[str, Speller] = {}
        self._text = ""
        self._read: dict[Speller, Proofreading] = {}

    @classmethod
    def open(
        cls,
        data: bytes,
        progress: Progress,
        language: str | None = None,
        counts: Sequence[tuple[str, int]] = (),
        misspellings: Sequence[tuple[str, str]] = (),
    ) -> Self:
        """From a language's pack, a table of counts, or a file."""
        if language:
            speller = Speller.for_language(language)
        elif is_model_file(data):
            speller = load_speller(data)
        else:
            speller = Speller.from_counts(dict(counts) or read_word_counts(data, progress=progress))
        if misspellings:
            speller = speller.with_misspellings(misspellings, progress=progress)
        return cls(speller)

    def speller(self, model: str, words: list[str]) -> Speller:
        if words != self._words:
            own = self._base.with_words(words) if words else self._base
            self._spellers = {name: own.with_error_model(name) for name in ERROR_MODELS}
            self._words, self._read = words, {}
        return self._spellers[model]

    def marks(
        self,
        text: str,
        dismissed: Sequence[str] = (),
        place: int = 0,
        shown: Sequence[int] = (0, 0),
        compare: bool = True,
        glance: int | None = None,
        **choice: Unpack[Choice],
    ) -> MarksView:
        """The findings in a text, and the passages that were left unchecked.

        Of very many findings, only those are listed that the page may show next: see `_listed`.
        The other error model reads the text too, unless `compare` is false.
        With `glance`, only the passage around that place is read, for a quick first answer.
        """
        speller = self.speller(**choice)
        if glance is None or len(text) > limits.TEXT_CHARACTERS:
            findings, unchecked = self._proofread(speller, text, dismissed)
        else:
            findings, unchecked = _at_a_glance(speller, text, glance, dismissed), []
        offset = utf16_offsets(text)
        starts = [offset(finding.start) for finding in findings]
        listed = _listed(starts, place, shown)
        disagreements: list[DisagreementView] | None = None
        if compare:
            (other,) = (each for each in self._spellers.values() if each is not speller)
            differing = _disagreements(findings, self._proofread(other, text, dismissed).findings)
            disagreements = [{**_place(each, offset), "other": word} for each, word in differing]
        found = speller.language_of(text, unchecked) if unchecked else None
        return {
            "findings": [
                {
                    **_place(finding, offset),
                    "status": finding.status,
                    "real": finding.word in speller and not lacks_capital,
                    "lacksCapital": lacks_capital,
                    "suggestions": [each.word for each in finding.suggestions[:3]],
                    "skipped": index - number,
                }
                for number, index in enumerate(listed)
                for finding in [findings[index]]
                for lacks_capital in [finding.word != _choice(finding) == finding.word.capitalize()]
            ],
            "more": len(findings) - len(listed),
            "unchecked": [{"start": offset(start), "end": offset(end)} for start, end in unchecked],
            "allUnchecked": bool(unchecked) and not _has_letters_outside(text, unchecked),
            "language": found.code if found else None,
            "disagreements": disagreements,
            "vocabulary": len(speller.lexicon.counts),
            "credits": speller.credits,
        }

    def fixes(
        self, text: str, dismissed: Sequence[str] = (), **choice: Unpack[Choice]
    ) -> list[tuple[int, int, str]]:
        """The sure corrections of a text, each as the span of a word and what replaces it."""
        findings, _ = self._proofread(self.speller(**choice), text, dismissed)
        offset = utf16_offsets(text)
        return [
            (offset(finding.start), offset(finding.end), _choice(finding))
            for finding in findings
            if finding.status == "corrected"
        ]

    def _proofread(self, speller: Speller, text: str, dismissed: Sequence[str]) -> Proofreading:
        """Without the dismissed words. Scrolling and dismissing ask about the same text again."""
        if text != self._text:
            self._text, self._read = text, {}
        if speller not in self._read:
            self._read[speller] = speller.proofread(text)
        findings, unchecked = self._read[speller]
        left_out = set(dismissed)
        return Proofreading([each for each in findings if each.word not in left_out], unchecked)

    def candidates(
        self, word: str, surroundings: Sequence[Any] | None = None, **choice: Unpack[Choice]
    ) -> CandidatesView:
        """The working for one word."""
        around = Surroundings(*surroundings) if surroundings else None
        return posterior_view(self.speller(**choice), word.strip(), around)

    def code(
        self,
        word: str,
        surroundings: Sequence[Any] | None,
        source: PresetSource | None,
        **choice: Unpack[Choice],
    ) -> CodeView:
        around = Surroundings(*surroundings) if surroundings else None
        return speller_code(self.speller(**choice), word.strip(), around, source, choice["words"])

    def save(self, **choice: Unpack[Choice]) -> bytes:
        return self.speller(**choice).to_bytes()

    def commonest_words(self, **choice: Unpack[Choice]) -> list[str]:
        return commonest_words(self.speller(**choice))

    def misspellings(self, data: bytes, **choice: Unpack[Choice]) -> list[Misspelling]:
        return read_misspellings(data, known=self.speller(**choice))

    def evaluate(
        self, data: bytes, progress: Progress, **choice: Unpack[Choice]
    ) -> SpellingReportView:
        """Both models on a list of errors, and the errors that either of them missed."""
        errors = self.misspellings(data, **choice)
        learned, tiers = self._spellers["learned"], self._spellers["tiers"]
        reports = {
            "learned": learned.evaluate(errors, progress=progress),
            "tiers": tiers.evaluate(errors),
        }
        wrong_by = {name: {miss[:2] for miss in report.misses} for name, report in reports.items()}
        missed = wrong_by["learned"] | wrong_by["tiers"]
        misses = [pair for pair in dict.fromkeys(errors) if pair in missed]
        return {
            "reports": [
                {
                    "model": name,
                    "total": report.total,
                    "shareCorrect": report.share_correct,
                    "shareUnknown": report.share_unknown,
                    "wordsPerSecond": report.words_per_second,
                }
                for name, report in reports.items()
            ],
            "misses": [
                {
                    "wrong": pair.wrong,
                    "right": pair.right,
                    "known": pair.right in learned,
                    "answers": [
                        (self._spellers[name].correct(pair.wrong), pair not in wrong_by[name])
                        for name in reports
                    ],
                }
                for pair in misses[:_MISSES]
            ],
            "moreMisses": max(len(misses) - _MISSES, 0),
        }


def load_markdown() -> None:
    """The page asks for this while the writer pauses, so that no key waits for the parser."""
    masked("# A", "markdown")


def _at_a_glance(speller: Speller, text: str, at: int, dismissed: Sequence[str]) -> list[Finding]:
    """The findings around a place. None is sure, since the rest of the text may yet change it."""
    start = max(min(at - _GLANCE // 2, len(text) - _GLANCE), 0)
    end = start + _GLANCE
    return [
        each._replace(
            start=start + each.start,
            end=start + each.end,
            status="doubtful" if each.status == "corrected" else each.status,
        )
        for each in speller.proofread(text[start:end]).findings
        if each.word not in dismissed
        and (start == 0 or each.start > _CUT)
        and (end >= len(text) or each.end < _GLANCE - _CUT)
    ]


def _place(finding: Finding, offset: Callable[[int], int]) -> PlaceView:
    return {
        "word": finding.word,
        "start": offset(finding.start),
        "end": offset(finding.end),
        "surroundings": finding.surroundings,
        "neighbours": (finding.surroundings.left, finding.surroundings.right),
    }


def _listed(starts: list[int], place: int, shown: Sequence[int]) -> Sequence[int]:
    """The indexes of the findings to list, given where each starts.

    Those are the ones in the part that is shown, and the ones that a few steps could reach: near
    the chosen place, and at both ends, because stepping wraps around.
    """
    everything = range(len(starts))
    if len(starts) <= _FINDINGS:
        return everything
    chosen, first, last = (bisect_left(starts, at) for at in (place, *shown))
    windows = (0, 0), (chosen, chosen), (first, min(last, first + _FINDINGS)), (len(starts),) * 2
    near = (everything[max(start - _NEAR, 0) : end + _NEAR] for start, end in windows)
    return sorted(set().union(*near))


def _disagreements(ours: list[Finding], theirs: list[Finding]) -> list[tuple[Finding, str]]:
    """The first words that either model marks and for which they choose differently.

    Each comes with the other model's choice. A model that does not mark a word keeps it.
    """
    our_choices = {finding.span: _choice(finding) for finding in ours}
    their_choices = {finding.span: _choice(finding) for finding in theirs}
    differing: dict[tuple[str, str], tuple[Finding, str]] = {}
    for finding in sorted(ours + theirs, key=lambda finding: finding.start):
        other = their_choices.get(finding.span, finding.word)
        if other != our_choices.get(finding.span, finding.word):
            differing.setdefault((finding.word, other), (finding, other))
        if len(differing) == _DISAGREEMENTS:
            break
    return list(differing.values())


def _choice(finding: Finding) -> str:
    """What a model thinks was meant."""
    undecided = finding.status == "unknown" or not finding.suggestions
    return finding.word if undecided else finding.suggestions[0].word


def _has_letters_outside(text: str, spans: list[tuple[int, int]]) -> bool:
    gaps = pairwise([(0, 0), *spans, (len(text), len(text))])
    return any(any(map(str.isalpha, text[start:end])) for (_, start), (end, _) in gaps)
