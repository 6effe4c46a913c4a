"""Word vectors. Words that mean much the same have vectors that point the same way.

A text's vector is the sum of its words'. `build.py vectors` distils each table from a sentence
encoder, so that these sums point where the encoder's embeddings do. A table is gzip over:

    a line of JSON      each dimension's `scales`, and the `suffixes` that a word may drop
    a line of words
    a gain for each     one byte: the vector's length, which is small for "the"
    a code for each     two bits a dimension, which choose one of LEVELS

A word's component in a dimension is its gain × its level × the dimension's scale.
"""

import json
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import chain, count
from math import dist, hypot
from operator import add, getitem, mul
from pathlib import Path
from struct import pack

from plainbayes.classify.packed import Packing
from plainbayes.classify.router.plain import Vector
from plainbayes.errors import InputError

DIMENSIONS = 192
LEVELS = (-10, -3, 3, 10)
USUAL_GAIN = 50  # of a word whose vector has a length of 1
TABLES = {"en": "en-1", "fa": "fa-1", "zh": "zh-1"}  # a saved router names one, so none may change
HAN = "\u3400"  # the first Chinese character

_LEFT_OUT: set[str] = set()
_CODE_BYTES = DIMENSIONS // 4
_PACKING = Packing(DIMENSIONS)
_MOST_SUMMED = 400_000  # so many words cannot overflow a lane
_SHORTEST_STEM = 3
_TELLING_LETTERS = {"en": 4, "fa": 3, "zh": 1}
_LEAST_KNOWN = {"en": 0.6, "fa": 0.8, "zh": 0.85}
# Each byte of a code as four lanes, raised so that none is negative.
_LANES = [
    pack("<4I", *[LEVELS[byte >> at & 3] - LEVELS[0] for at in (0, 2, 4, 6)]) for byte in range(256)
]
_LOWEST = _PACKING.pack((at, -LEVELS[0]) for at in range(DIMENSIONS))
_SIGN_BITS = int.from_bytes(b"\xaa" * _CODE_BYTES, "little")


class WordVectors:
    """One table. A word that it lacks gets a random vector, so it resembles only itself."""

    def __init__(self, name: str, data: bytes) -> None:
        header, words, body = data.split(b"\n", 2)
        self.name, self.language = name, name.partition("-")[0] or None
        self.scales: list[float] = json.loads(header)["scales"]
        self._suffixes: list[str] = json.loads(header)["suffixes"]
        self._rows = dict(zip(words.decode().split(), count(), strict=False))
        self._gains, self._codes = body[: len(self._rows)], body[len(self._rows) :]
        # A Chinese token is one character, and most of its words are two.
        chinese = self._rows if self.language == "zh" else ()
        self._pairs = {word for word in chinese if len(word) == 2 and word > HAN}
        self.most_gain = max(*set(self._gains), 0, USUAL_GAIN)
        self.entry = lru_cache(1 << 15)(self._entry)
        self._row = lru_cache(1 << 15)(self._find_row)
        self._packed = lru_cache(1 << 14)(self._pack)

    def __contains__(self, word: object) -> bool:
        return word in self._rows or (isinstance(word, str) and self._row(word) is not None)

    def units(self, words: Sequence[str]) -> set[str]:
        """What is summed for a text: its distinct words, and its compounds."""
        return {*words, *self.compounds(words)} if self._pairs else set(words)

    def compounds(self, words: Sequence[str]) -> Iterable[str]:
        """In Chinese, the words of two characters."""
        return self._pairs.intersection(map(add, words, words[1:])) if self._pairs else ()

    def sum(self, times: Mapping[str, int]) -> list[float]:
        """The sum of some words' vectors, each taken so many times."""
        cut = sum(times.values()) // _MOST_SUMMED + 1
        multiples = times.values() if cut == 1 else (round(n / cut) for n in times.values())
        total = sum(map(mul, map(self._packed, times), multiples))
        components = map(mul, _PACKING.unpack(total), self.scales)
        return list(components) if cut == 1 else [cut * each for each in components]

    def total(self, units: Iterable[str]) -> list[float]:
        """The sum of some different words' vectors."""
        return self.sum(dict.fromkeys(units, 1))

    def nearest(self, word: str, others: Iterable[str], limit: int) -> list[tuple[str, float]]:
        """The other words that are most like this one, each with its cosine."""
        signs, own = self._signs(word), unit(self.total([word]))
        likely = sorted(others, key=lambda other: (signs ^ self._signs(other)).bit_count())
        found = [(w, dot(own, unit(self.total([w])))) for w in likely[: 4 * limit]]
        return sorted(found, key=lambda each: -each[1])[:limit]

    def projection(self, columns: Sequence[int]) -> Callable[[str], int]:
        """word -> its gain × Σ level × column, with a packed column for each dimension.

        Each byte of a code has only 256 values, so its part of that sum is looked up.
        """
        halves = [
            [first * a + second * b for b in LEVELS for a in LEVELS]
            for first, second in zip(columns[::2], columns[1::2], strict=True)
        ]
        tables = [
            [low + high for high in second for low in first]
            for first, second in zip(halves[::2], halves[1::2], strict=True)
        ]

        def project(word: str) -> int:
            gain, code = self.entry(word)
            total: int = sum(map(getitem, tables, code))
            return gain * total

        return project

    def _find_row(self, word: str) -> int | None:
        rows = self._rows
        if word in rows:
            return rows[word]
        return next((rows[stem] for stem in stems(word, self._suffixes) if stem in rows), None)

    def _entry(self, word: str) -> tuple[int, bytes]:
        """A word's gain and code. A number or a sign says less than a word."""
        if (row := self._row(word)) is not None:
            return self._gains[row], self._codes[row * _CODE_BYTES : (row + 1) * _CODE_BYTES]
        code = blake2b(word.encode(errors="surrogatepass"), digest_size=_CODE_BYTES).digest()
        return USUAL_GAIN * 4 // (5 if word.isalpha() else 10), code

    def _pack(self, word: str) -> int:
        gain, code = self.entry(word)
        return gain * (int.from_bytes(b"".join(map(_LANES.__getitem__, code)), "little") - _LOWEST)

    def _signs(self, word: str) -> int:
        return int.from_bytes(self.entry(word)[1], "little") & _SIGN_BITS


def unit(vector: Vector) -> list[float]:
    length = hypot(*vector) or 1
    return [each / length for each in vector]


def dot(first: Vector, second: Vector) -> float:
    """By the law of cosines, which is twice as quick as multiplying in Python."""
    return (hypot(*first) ** 2 + hypot(*second) ** 2 - dist(first, second) ** 2) / 2


def stems(word: str, suffixes: Iterable[str]) -> Iterator[str]:
    endings = filter(word.endswith, suffixes)
    return (word[: -len(end)] for end in endings if len(word) - len(end) >= _SHORTEST_STEM)


def table_path(name: str) -> Path:
    return Path(__file__).with_name("tables") / f"{name}.bin.gz"


def do_without(bundle: str) -> None:
    """A page that was saved as one file may lack a table. Its routers then have no vectors."""
    _LEFT_OUT.add(bundle.removeprefix("vectors-"))


@cache
def table(name: str) -> WordVectors:
    """The page fetches a table when this error names it, and then asks again."""
    if not table_path(name).exists():
        raise InputError("missing_data", bundle=f"vectors-{name}")
    return WordVectors(name, zlib.decompress(table_path(name).read_bytes(), wbits=31))


def vectors_for(texts: Iterable[Sequence[str]]) -> WordVectors:
    """The vectors for texts, given as a router's terms. In another language they are all random."""
    empty = json.dumps({"scales": [1] * DIMENSIONS, "suffixes": []}).encode() + b"\n\n"
    return recognised(Counter(chain.from_iterable(texts))) or WordVectors("", empty)


def recognised(counts: Mapping[str, int]) -> WordVectors | None:
    """The script names a table, and that must have most of the words.

    Short words are no test, since a list of English words has "de", "la" and "und" too.
    """
    scripts: dict[str, Counter[str]] = {"en": Counter(), "fa": Counter(), "zh": Counter()}
    other = 0
    for word, times in counts.items():
        if word.isalpha():
            if (language := _language_of_script(word[0])) is None:
                other += times
            elif len(word) >= _TELLING_LETTERS[language]:
                scripts[language][word] = times
    # Persian and Chinese texts have English words in them, but seldom the other way round.
    language = max(scripts, key=lambda each: scripts[each].total() * (1 if each == "en" else 2))
    own = scripts[language]
    if own.total() <= 2 * other or TABLES[language] in _LEFT_OUT:
        return None
    vectors = table(TABLES[language])
    known = sum(times for word, times in own.items() if word in vectors)
    return vectors if known >= _LEAST_KNOWN[language] * own.total() else None


def _language_of_script(letter: str) -> str | None:
    if letter < "\u0250":
        return "en"
    return "fa" if "\u0600" <= letter < "\u0700" else "zh" if HAN <= letter < "\ua000" else None
