"""An n-gram model for the page: its counts, a sentence's probability, and new sentences."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property, partial
from heapq import nlargest
from itertools import islice, zip_longest
from math import log, prod
from random import Random
from typing import Self, TypedDict, Unpack

from plainbayes.course import corpus, ngrams
from plainbayes.course.corpus import LONGEST_GRAM, Model, Smoothing, counted, sentences_in
from plainbayes.course.ngrams import END, START, Counts, History
from plainbayes.errors import InputError
from plainbayes.memo import Memo
from plainbayes.progress import Progress, part
from plainbayes.text.tokenizers import respelled
from plainbayes.views.values import Exact, Quantity, exact, quantity
from plainbayes.views.written import written_forms

_SHOWN = 8  # rows and columns of the table
_EXCERPTS, _AROUND = 5, 6  # sentences of a trace, and tokens on either side
_LONGEST_TEST = 2_000  # characters
_LONGEST_FRACTION = 10**12
_GENERATED, _LONGEST_GENERATED = 4, 40  # sentences, and tokens
_EVERY, _HELD_OUT = 10, 3_000  # every tenth sentence is held out, up to that many tokens
_COMPARED: tuple[Smoothing, ...] = "none", "add_k", "interpolation"


class GramSettings(TypedDict):
    n: int
    smoothing: Smoothing
    k: float
    weight: float


class GramView(TypedDict):
    history: list[str]
    word: str
    count: int
    total: int  # the count of the history


class EstimateView(TypedDict):
    grams: list[GramView]  # those that it was made from, longest first
    value: float
    exact: Exact


class HistoryView(TypedDict):
    history: list[str]
    total: int
    others: int  # the count of the words that have no column
    cells: list[EstimateView]


class GramTableView(TypedDict):
    histories: int
    words: list[str]
    rows: list[HistoryView]


class PerplexityView(TypedDict):
    tokens: int
    zeros: int
    logProbability: float | None  # None if there is a zero
    perplexity: float | None


class ScoredTokenView(TypedDict):
    history: list[str]
    word: str
    estimate: EstimateView | None  # None for an unknown word


class ScoredView(TypedDict):
    tokens: list[ScoredTokenView]
    product: float | None  # None if it is too small for a float
    exact: Exact
    measure: PerplexityView


class GeneratedView(TypedDict):
    tokens: list[EstimateView]
    isCut: bool
    isCopied: bool


class LanguageModelView(TypedDict):
    sentences: int
    tokens: int
    vocabulary: int
    k: Quantity
    weight: Quantity
    rest: Quantity  # 1 - weight
    backoff: Quantity
    table: GramTableView
    scored: ScoredView | None
    generated: list[GeneratedView]


class ComparedGramsView(TypedDict):
    n: int
    training: PerplexityView  # with no smoothing
    heldOut: list[PerplexityView]


class HeldOutView(TypedDict):
    sentences: int
    unknown: int
    smoothings: Sequence[Smoothing]
    rows: list[ComparedGramsView]


class OccurrencesView(TypedDict):
    sentences: int
    excerpts: list[tuple[int, str, str, str]]  # a sentence's number; before, the words, and after


class Corpus:
    def __init__(self, text: str, progress: Progress) -> None:
        self._sentences = sentences_in(text)
        if not self._sentences:
            raise InputError("no_words")
        self._counts = counted(self._sentences, progress)
        self._written = written_forms([respelled(text)], corpus.TOKENIZER)
        self._terms = {form: term for term, form in self._written.items()}
        self._histories = Memo(partial(_commonest, self._counts))

    @classmethod
    def open(cls, data: bytes, progress: Progress, text: str | None = None) -> Self:
        """From a text, or else from a file."""
        if text is None:
            from plainbayes.files.formats import read_text  # the page downloads it with a file

            text = read_text(data)
        return cls(text, progress)

    def view(self, sentence: str, seed: int, **settings: Unpack[GramSettings]) -> LanguageModelView:
        model, unigrams = _model(self._counts, settings), self._counts[()]
        random = Random(seed)
        generated = 0 if model.smoothing == "backoff" else _GENERATED
        return {
            "sentences": len(self._sentences),
            "tokens": unigrams.total(),
            "vocabulary": len(unigrams),
            "k": quantity(model.k),
            "weight": quantity(model.weight),
            "rest": quantity(1 - model.weight),
            "backoff": quantity(ngrams.BACKOFF_WEIGHT),
            "table": self._table(model),
            "scored": self._scored(model, sentence),
            "generated": [self._generated(model, random) for _ in range(generated)],
        }

    def occurrences(self, words: list[str]) -> OccurrencesView:
        """The sentences in which those words stand together."""
        sought = _spaced(self._terms.get(word, word) for word in words)
        found = [(number, line) for number, line in enumerate(self._lines, 1) if sought in line]
        excerpts = []
        for number, line in found[:_EXCERPTS]:
            before, _, after = (each.split() for each in line.partition(sought))
            before = before[1:] if words[0] != START else []  # one <s> is enough to show
            before = ["…", *before[-_AROUND:]] if len(before) > _AROUND else before
            after = [*after[:_AROUND], "…"] if len(after) > _AROUND else after
            excerpts.append((number, self._text(before), " ".join(words), self._text(after)))
        return {"sentences": len(found), "excerpts": excerpts}

    def held_out(self, progress: Progress, **settings: Unpack[GramSettings]) -> HeldOutView:
        """Each model's perplexity on sentences that it has not counted."""
        if len(self._sentences) < _EVERY:
            raise InputError("too_few_sentences", limit=_EVERY)
        stride = max(_EVERY, self._counts[()].total() // _HELD_OUT)
        stride = min(stride, len(self._sentences))
        test = self._sentences[stride - 1 :: stride]
        training = [each for at, each in enumerate(self._sentences, 1) if at % stride]
        base = _model(counted(training, part(progress, 0, 0.8)), settings)

        def measured(n: int, smoothing: Smoothing, text: list[list[str]]) -> PerplexityView:
            return _perplexity(base._replace(n=n, smoothing=smoothing).probabilities(text))

        return {
            "sentences": len(test),
            "unknown": sum(not base.knows(word) for sentence in test for word in sentence),
            "smoothings": _COMPARED,
            "rows": [
                {
                    "n": n,
                    "training": measured(n, "none", training[:: stride - 1]),
                    "heldOut": [measured(n, smoothing, test) for smoothing in _COMPARED],
                }
                for n in range(1, LONGEST_GRAM + 1)
            ],
        }

    @cached_property
    def _lines(self) -> list[str]:
        return [_spaced([START] * (LONGEST_GRAM - 1) + each + [END]) for each in self._sentences]

    def _shown(self, words: Iterable[str]) -> list[str]:
        return [self._written.get(word, word) for word in words]

    def _text(self, words: Iterable[str]) -> str:
        return " ".join(self._shown(words))

    def _table(self, model: Model) -> GramTableView:
        """The rows take turns to choose a column: each its commonest followers."""
        count, histories = self._histories[model.n]
        turns = zip_longest(*(self._counts[history].most_common(_SHOWN) for history in histories))
        words = list(dict.fromkeys(each[0] for turn in turns for each in turn if each))[:_SHOWN]
        if count <= _SHOWN:  # a small table reads best in the order of the text
            histories = [history for history in self._counts if len(history) == model.n - 1]
            words = [word for word in self._counts[()] if word in words]
        words.sort(key=lambda word: word == END)
        rows: list[HistoryView] = [
            {
                "history": self._shown(history),
                "total": (after := self._counts[history]).total(),
                "others": after.total() - sum(after[word] for word in words),
                "cells": [self._estimate(model, history, word) for word in words],
            }
            for history in histories
        ]
        return {"histories": count, "words": self._shown(words), "rows": rows}

    def _estimate(self, model: Model, history: History, word: str) -> EstimateView:
        grams: list[GramView] = []
        for start in range(len(history) + 1):
            after = ngrams.following(model.counts, history[start:])
            *shown, last = self._shown([*history[start:], word])
            grams.append(
                {"history": shown, "word": last, "count": after[word], "total": after.total()}
            )
            backs_off = model.smoothing == "backoff" and not after[word]
            if not backs_off and model.smoothing != "interpolation":
                break
        value = model.probability(history, word)
        return {"grams": grams, "value": float(value), "exact": _short(value)}

    def _scored(self, model: Model, typed: str) -> ScoredView | None:
        if len(typed) > _LONGEST_TEST:
            raise InputError("text_too_long", limit=_LONGEST_TEST)
        if not (text := sentences_in(typed)):
            return None
        probabilities = model.probabilities(text)
        product = prod(probabilities, start=Fraction(1))
        return {
            "tokens": [
                {
                    "history": self._shown(history),
                    "word": self._text([word]),
                    "estimate": self._estimate(model, history, word) if model.knows(word) else None,
                }
                for sentence in text
                for history, word in ngrams.ngrams(sentence, model.n)
            ],
            "product": None if 0 < product < 1e-300 else float(product),
            "exact": _short(product),
            "measure": _perplexity(probabilities),
        }

    def _generated(self, model: Model, random: Random) -> GeneratedView:
        grams = list(islice(model.generate(random), _LONGEST_GENERATED))
        whole = _spaced([START, *(word for _, word in grams)])
        return {
            "tokens": [self._estimate(model, *gram) for gram in grams],
            "isCut": grams[-1][1] != END,
            "isCopied": any(line.endswith(whole) for line in self._lines),
        }


def _commonest(counts: Counts, n: int) -> tuple[int, list[History]]:
    """How many histories the n-grams have, and the commonest."""
    histories = [history for history in counts if len(history) == n - 1]
    return len(histories), nlargest(_SHOWN, histories, key=lambda each: counts[each].total())


def _model(counts: Counts, settings: GramSettings) -> Model:
    k, weight = Fraction(str(settings["k"])), Fraction(str(settings["weight"]))
    return Model(counts, settings["n"], settings["smoothing"], k, weight)


def _spaced(words: Iterable[str]) -> str:
    return f" {' '.join(words)} "


def _short(number: Fraction) -> Exact:
    return exact(number) if number.denominator < _LONGEST_FRACTION else None


def _perplexity(probabilities: Sequence[Fraction]) -> PerplexityView:
    zeros = probabilities.count(Fraction(0))
    return {
        "tokens": len(probabilities),
        "zeros": zeros,
        "logProbability": None if zeros else sum(map(log, probabilities)),
        "perplexity": None if zeros else ngrams.perplexity(probabilities),
    }
