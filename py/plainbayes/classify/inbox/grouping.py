"""Groups of similar texts, each with the words that mark it and its most typical texts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import log, sqrt
from operator import sub
from statistics import fmean
from typing import NamedTuple

from plainbayes.classify.inbox.kmeans import Point, cluster, in_units, tf_idf
from plainbayes.classify.router.vectors import unit, vectors_for
from plainbayes.classify.stop_words import LISTS, checked_stop_words
from plainbayes.progress import Progress
from plainbayes.text.tokenizers import ROUTER_TOKENIZERS, TOKEN_VERSION, Span

TOKENIZER = ROUTER_TOKENIZERS[TOKEN_VERSION]
TYPICAL, TELLING = 5, 4
SMALLEST = 3  # different texts
_OPENING = 600  # characters, which are enough to say what a text is about
_STEM = 5  # letters, so that "printer" is like "printing" in any language
_LONGEST_RUN = 4  # characters that are taken for a word, in a script without spaces
# These say how a message is put, and not what it is about. The list is model-written.
_MANNER = """what what's where when why how who which not no don't doesn't didn't isn't won't can't
    cannot hasn't haven't get got need want like know tell help still any some on up out keeps hi
    hello dear thanks thank regards
    چه چی چیست چرا کجا کجاست کی چطور چطوری چگونه چند آیا نه نیست هیچ هنوز هر رو یه باید ولی دارم
    داره دارد ندارم نداره ندارد می‌شه نمی‌شه نمی‌شود نشده می‌کنه نمی‌کنه نمی‌کند می‌تونم نمی‌تونم
    می‌توانم نمی‌توانم می‌خوام می‌خواهم می‌ده کردم سلام ممنون تشکر
    怎 么 什 哪 为 不 没 有 能 可 以 要 想 帮 一 还"""
_STOP_WORDS = checked_stop_words(" ".join([*LISTS.values(), _MANNER]).split(), TOKENIZER)


class Group(NamedTuple):
    words: list[str]  # the most telling, as they are written
    typical: list[int]  # the rows nearest to its centre
    share: float  # of all the rows


def usual_count(rows: int) -> int:
    """A few more groups than such an inbox has classes, since merging is easier than splitting."""
    return min(max(round(sqrt(rows / 2)), 2), 48)


def find_groups(texts: Mapping[int, str], count: int, progress: Progress) -> list[Group]:
    """Up to `count` groups of these rows, with the large and clear ones first."""
    openings = {row: text[:_OPENING] for row, text in texts.items()}
    spans = {row: TOKENIZER.spans(text) for row, text in openings.items()}
    terms = {row: tuple(span.term for span in each) for row, each in spans.items()}
    # A text that is repeated counts once, or it would be a group all by itself.
    copies = Counter(terms.values())
    rows = [row for words, row in {terms[row]: row for row in texts}.items() if words]
    if len(rows) < SMALLEST:
        return []
    words = [dict(_words(openings[row], spans[row])) for row in rows]
    weights = tf_idf(
        [
            [word[:_STEM] for word in each if _is_short(word, terms[row])]
            for row, each in zip(rows, words, strict=True)
        ]
    )
    points = list(map(Point, weights, _meanings([terms[row] for row in rows])))
    everywhere = Counter(word for each in words for word in each)

    ranked = []
    for members in cluster(points, count, progress):
        size = sum(copies[terms[rows[at]]] for at in members)
        telling = _telling([words[at] for at in members], everywhere, len(rows))
        if size >= SMALLEST:
            group = Group(telling, [rows[at] for at in members][:TYPICAL], size / len(texts))
            ranked.append((sqrt(size) * fmean(members.values()), group))
    return [group for _, group in sorted(ranked, reverse=True)]


def _is_short(word: str, terms: Sequence[str]) -> bool:
    """Whether it is one token or two characters. Longer runs only serve to name a group."""
    return len(word) <= 2 or word in terms


def _words(text: str, spans: list[Span]) -> Iterator[tuple[str, str]]:
    """Each term with its spelling. Without spaces, a run of characters stands in for a word."""
    for at, first in enumerate(spans):
        word, end = "", first.start
        for span in spans[at : at + _LONGEST_RUN]:
            if span.start != end or span.term in _STOP_WORDS or any(map(str.isdigit, span.term)):
                break
            word, end = word + span.term, span.end
            yield word, text[first.start : end]


def _meanings(texts: Sequence[Sequence[str]]) -> list[tuple[int, ...]]:
    """Each text's word vector, less what all of them have in common."""
    vectors = vectors_for(texts)
    if vectors.language is None:
        return [()] * len(texts)
    found = [unit(vectors.total(vectors.units(words))) for words in texts]
    mean = list(map(fmean, zip(*found, strict=True)))
    return [in_units(list(map(sub, each, mean))) for each in found]


def _telling(members: list[dict[str, str]], everywhere: Counter[str], texts: int) -> list[str]:
    """The words that are common in a group, and much more so than in all the texts."""
    here = Counter(word for words in members for word in words)

    def worth(word: str) -> float:
        lift = (here[word] / len(members)) / (everywhere[word] / texts)
        return here[word] * log(lift)

    least = min(2, len(members))
    frequent = [word for word in here if here[word] >= least and worth(word) > 0]
    best = sorted(frequent, key=worth, reverse=True)[: 20 * TELLING]
    # A piece of a word gives way to the whole, if that is usually where it is found.
    whole = [a for a in best if not any(a in b and a != b and here[b] > here[a] / 2 for b in best)]
    chosen: list[str] = []
    for word in whole:
        if not any(_overlap(word, other) or _overlap(other, word) for other in chosen):
            chosen.append(word)
    spellings = (Counter(each[word] for each in members if word in each) for word in chosen)
    return [each.most_common(1)[0][0] for each in spellings][:TELLING]


def _overlap(first: str, second: str) -> bool:
    """Whether two words share a stem, or two runs of characters are pieces of one phrase."""
    is_run = max(len(first), len(second)) <= _LONGEST_RUN and not first.isascii()
    return first[:_STEM] in second or (is_run and second.startswith(first[1 - _LONGEST_RUN :]))
