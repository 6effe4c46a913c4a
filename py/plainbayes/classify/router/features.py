"""What the router notices in a text.

    start     ()                                               every text has it: the bias
    word      ("reset",)  ("pin",)
    pair      ("", "reset")  ("reset", "pin")  ("pin", "")     a bigram; "" is the text's edge
    piece     "<res"  "rese"  "eset"  "set>"  "<pin"  "pin>"   a character 4-gram
    triple    "<re"  "res"  "ese"  "set"  "et>"  "<pi"  …      a character 3-gram

Character n-grams let "resetting" learn from "reset", and never span two words. A word or pair
counts once however often it occurs, and each distinct word brings its own n-grams.
"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Literal, TypeAlias

from plainbayes.text.tokenizers import Tokenizer

Words: TypeAlias = tuple[str, ...]
Feature: TypeAlias = str | Words
Kind = Literal["start", "word", "pair", "piece", "triple", "meaning", "unlabelled"]

START: Words = ()
EDGE = ""
PASSAGES = 32
NEVER_LONG = 2_000  # words
_BY_LENGTH: tuple[Kind, ...] = ("start", "word", "pair")


def kind_of(feature: Feature) -> Kind:
    if isinstance(feature, str):
        return "triple" if len(feature) == 3 else "piece"
    return _BY_LENGTH[len(feature)]


def features_of_word(word: str, tokenizer: Tokenizer) -> list[Feature]:
    """The word, then its character n-grams."""
    return [(word,), *ngrams_of(word, tokenizer)]


def ngrams_of(word: str, tokenizer: Tokenizer) -> list[str]:
    """Its distinct 3-grams and 4-grams. A single character has none."""
    marked = f"<{tokenizer.letters(word)}>" if len(word) > 1 else ""
    ngrams = [marked[at : at + n] for n in (3, 4) for at in range(len(marked) - n + 1)]
    return list(dict.fromkeys(ngrams))


def pairs_of(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each two neighbours, with repeats."""
    return pairwise((EDGE, *words, EDGE))


def with_ngrams(phrase: Words, tokenizer: Tokenizer) -> list[Feature]:
    return features_of_word(phrase[0], tokenizer) if len(phrase) == 1 else [phrase]


def phrases_of(words: Sequence[str], vocabulary: Container[str], usual: float) -> dict[Words, int]:
    """The start, words and pairs of a text, each with the times that it counts: usually once.

    A text far longer than the examples has nearly every word, so only frequencies tell its class.
    It is read as `PASSAGES` passages of the `usual` length of an example, and a word or pair
    counts once for each passage that can be expected to have it.
    """
    sample = PASSAGES * usual
    if len(words) <= max(sample, NEVER_LONG):
        return dict.fromkeys((START, *zip(words), *pairs_of(words)), 1)
    # Known words are sampled by themselves too, so that unknown ones cannot crowd them out.
    groups = zip(words), zip(filter(vocabulary.__contains__, words)), pairs_of(words)
    return {START: PASSAGES} | {p: n for group in groups for p, n in _expected(group, sample)}


def _expected(phrases: Iterable[Words], sample: float) -> Iterator[tuple[Words, int]]:
    """Each phrase's count in a sample. What rounding takes from one is carried to the next."""
    counts = Counter(phrases)
    whole = counts.total()
    ends = [0, *(round(total * sample / whole) for total in accumulate(counts.values()))]
    return zip(counts, (min(end - start, PASSAGES) for start, end in pairwise(ends)), strict=True)
