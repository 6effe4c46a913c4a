"""A typo and a word side by side, letter by letter, with each edit named."""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq
from typing import Literal, NamedTuple

Kind = Literal["same", "replaced", "missing", "extra", "swapped"]


class Step(NamedTuple):
    """What the typist did with some letters of the word. "missing" and "extra" leave one empty."""

    kind: Kind
    meant: str
    typed: str


def align(word: str, typed: str) -> list[Step]:
    """The steps that turn the word into what was typed, with as few edits as possible.

    Letters match for as long as they can: of a doubled letter, it is the second that is missing.
    """
    start = sum(takewhile(bool, map(eq, word, typed)))
    end = sum(takewhile(bool, map(eq, reversed(word[start:]), reversed(typed[start:]))))
    middle = _align_all(word[start : len(word) - end], typed[start : len(typed) - end])
    return [*unchanged(word[:start]), *middle, *unchanged(word[len(word) - end :])]


def unchanged(letters: str) -> list[Step]:
    return [Step("same", letter, letter) for letter in letters]


def changed(meant: str, typed: str) -> Step:
    """The step that has these letters."""
    if not (meant and typed):
        return Step("missing" if meant else "extra", meant, typed)
    return Step("swapped" if meant == typed[::-1] else "replaced", meant, typed)


def _align_all(word: str, typed: str) -> list[Step]:
    best = {(0, 0): (0, list[Step]())}  # at (i, j), the edits and steps of word[:i] → typed[:j]
    for i in range(len(word) + 1):
        for j in range(i == 0, len(typed) + 1):
            ways = []
            for cost, step in _last_steps(word[:i], typed[:j]):
                edits, steps = best[i - len(step.meant), j - len(step.typed)]
                ways.append((edits + cost, [*steps, step]))
            best[i, j] = min(ways, key=lambda way: way[0])
    return best[len(word), len(typed)][1]


def _last_steps(word: str, typed: str) -> Iterator[tuple[int, Step]]:
    """Each way in which the two could end, and its number of edits."""
    if word:
        yield 1, Step("missing", word[-1], "")
    if typed:
        yield 1, Step("extra", "", typed[-1])
    if word and typed:
        same = word[-1] == typed[-1]
        yield int(not same), Step("same" if same else "replaced", word[-1], typed[-1])
    for meant, written in (2, 2), (3, 2), (2, 3):  # a swap, perhaps around one more letter
        a, b = word[-meant:], typed[-written:]
        if (len(a), len(b)) == (meant, written) and a[0] == b[-1] and a[-1] == b[0]:
            yield meant + written - 3, Step("swapped", a, b)
