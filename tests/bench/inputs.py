"""Seeded inputs of any size, which nothing was tuned to.

Words are drawn by rank from a language pack. As in real text, a word's share falls as 1 / rank
among the common words and as 1 / rank² after them, so the vocabulary grows as the square root of
the length and never stops: a million words have about 36,000 different ones.
"""

import io
import json
import random
import zipfile
from functools import cache, partial
from math import log
from string import ascii_lowercase

from plainbayes.files.export import table_bytes
from plainbayes.spell.packs import Pack

LANGUAGES = {
    "en": "English",
    "fa": "Persian",
    "es": "Spanish",
    "fr": "French",
    "pt": "Portuguese",
    "ru": "Russian",
    "de": "German",
}
_COMMON = 4_000  # words
_COMMON_SHARE = log(_COMMON) / (log(_COMMON) + 1)
_TOPICAL = 0.3  # the share of an example's words that come from its class's own ranking
_MISTYPED = 0.03


@cache
def _ranked(language):
    return [word for word in Pack(language).lexicon.counts if word.isalpha()]


def _rank(rng):
    if rng.random() < _COMMON_SHARE:
        return int(_COMMON ** rng.random()) - 1
    return int(_COMMON / (1 - rng.random()))


def _word(rank, language):
    """Past the end of the pack, words are compounds."""
    known = _ranked(language)
    turns, at = divmod(rank, len(known))
    return known[at] + (_word(turns, language) if turns else "")


def mistype(word, rng, letters=ascii_lowercase):
    """The word with a letter deleted, inserted, replaced, or swapped with the next."""
    at, letter = rng.randrange(len(word)), rng.choice(letters)
    head, own, tail = word[:at], word[at], word[at + 1 :]
    return head + rng.choice([tail, letter + own + tail, letter + tail, tail[:1] + own + tail[1:]])


def examples(rows, classes, *, seed=0, language="en"):
    """Texts of 5 to 25 words, and their labels. Any seed gives the same classes."""
    rng = random.Random(seed)

    def text(c):
        ranks = (
            _rank(rng) + (100 + 13 * c) * (rng.random() < _TOPICAL)
            for _ in range(rng.randint(5, 25))
        )
        return " ".join(_word(rank, language) for rank in ranks)

    numbers = [row % classes for row in range(rows)]
    return list(map(text, numbers)), [f"class_{c}" for c in numbers]


def prose(characters, *, seed=0, language="en", mistyped=_MISTYPED):
    """Sentences of 5 to 25 words, five to a line, with a share of the words mistyped."""
    rng, lines, length = random.Random(seed), [], 0

    def word():
        right = _word(_rank(rng), language)
        return mistype(right, rng, right) if rng.random() < mistyped else right

    def sentence():
        return " ".join(word() for _ in range(rng.randint(5, 25))).capitalize() + "."

    while length <= characters:
        lines.append(" ".join(sentence() for _ in range(5)))
        length += len(lines[-1]) + 1
    return "\n".join(lines)[:characters]


def typos(count, *, seed=0, language="en"):
    """Words of four letters or more, each with one slip."""
    rng, found = random.Random(seed), []
    while len(found) < count:
        if len(word := _word(_rank(rng), language)) >= 4:
            found.append(mistype(word, rng, word))
    return found


def nonsense(characters, *, seed=0):
    """Words of 2 to 12 random letters, with no punctuation. Hardly any occurs twice."""
    rng = random.Random(seed)
    words = (rng.choices(ascii_lowercase, k=rng.randint(2, 12)) for _ in range(characters // 3 + 1))
    return " ".join(map("".join, words))[:characters]


def lab(count):
    """A teacher's tests, and code that passes them."""
    tests = (f"def test_{n}():\n    assert total({n}) == {sum(range(n))}" for n in range(count))
    return "\n\n".join(tests), "def total(n): return sum(range(n))"


def _table(kind, rows):
    return table_bytes([("text", "label"), *rows], kind)


def _records(rows):
    return [{"text": text, "label": label} for text, label in rows]


def _zip(rows):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (text, label) in enumerate(rows):
            archive.writestr(f"{label}/{number}.txt", text)
    return file.getvalue()


FORMATS = {
    **{kind: partial(_table, kind) for kind in ("csv", "tsv", "xlsx")},
    "json": lambda rows: json.dumps(_records(rows)).encode(),
    "jsonl": lambda rows: "\n".join(map(json.dumps, _records(rows))).encode(),
    "fasttext": lambda rows: "\n".join(f"__label__{c} {text}" for text, c in rows).encode(),
    "zip": _zip,
}


def file_of(kind, texts, labels):
    """The bytes of a file of examples in one of the `FORMATS`."""
    return FORMATS[kind](zip(texts, labels, strict=True))
