"""Language packs: a folder of data for each language, built by `build.py packs`.

    pack.json       the language's sounds, keyboard, affixes and weights; its credits; its recipe

The other files are compressed with gzip. Their fields are parted by tabs.

    words.txt       a line for each count, largest first: the count, and the spellings that have
                    it, in alphabetical order
    keys.txt        the phonetic keys of the first words, made ahead for a quicker start
    offensive.txt   the words that are never suggested
    attested.bin    see lexicon/attested.py
    languages.txt   a line for each other language in the script: its code, and its commonest words

These are optional:

    capitals.txt    the words that are never right without capitals, as they are written
    nouns.bin       a byte for each word, in order: 1 if it is never right without a first capital
    compounds.txt   see lexicon/compounds.py; its form is that of words.txt
    stems.txt       a line for each set of flags: the flags, and the stems that have them
    affixes.txt     a line for each rule: the fields of an Affix
    names.txt       a line for each count: the count, and the letter trigrams of names that have it
    rules.txt       meant, typed (or "?" for a line of chances), contexts of two characters each,
                    and a count for each context
    homophones.txt  on each line, words that are pronounced the same
    pairs.bin       see language_model/bigrams.py
    triples.bin     see language_model/trigrams.py, and so for classes.bin
    regional.txt    spellings that are right, though the language model has them otherwise
"""

import json
import zlib
from collections.abc import Iterable
from functools import cached_property, partial
from itertools import compress, repeat
from pathlib import Path
from re import findall
from typing import Any, TypeVar

from plainbayes.errors import choose
from plainbayes.memo import Memo
from plainbayes.spell.channel.rules import CountedRules, GeneralRules, RuleCounts, Rules
from plainbayes.spell.language_model.bigrams import Bigrams
from plainbayes.spell.language_model.counted import CountedBigrams
from plainbayes.spell.language_model.trigrams import Trigrams, WordClasses
from plainbayes.spell.lexicon import Lexicon
from plainbayes.spell.lexicon.affixes import Affix
from plainbayes.spell.lexicon.attested import Attested, WordList
from plainbayes.spell.lexicon.compounds import Compounding
from plainbayes.spell.lexicon.corpus import spelling_for
from plainbayes.spell.lexicon.irregular import Irregular
from plainbayes.spell.lexicon.morphology import Morphology, with_elisions
from plainbayes.spell.lexicon.pairs import Pairs
from plainbayes.spell.lexicon.phonetic import PhoneticIndex
from plainbayes.text.normalise import HALF_SPACE

FOLDER = Path(__file__).parent
UNLISTED = 3  # the count of a right word that is too rare for wordfreq, whose lists end at 10
CHANCES = "?"
EDGE = "_"  # of a word, in names.txt
Key = TypeVar("Key")


def languages() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(FOLDER.glob("*/pack.json"))}


def letters_of(words: Iterable[str]) -> set[str]:
    """`set` of them all, which for a million ASCII letters is quicker the other way round."""
    text = "".join(words)
    letters = filter(text.__contains__, map(chr, range(128))) if text.isascii() else text
    return set(letters) - {"'", HALF_SPACE}


class Pack:
    """The data of one language. Each large part is read when it is first needed."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._folder = choose("language", language, languages())
        self.lexicon = Lexicon(self._counts("words.txt"))
        self.capitalised = {word.lower(): word for word in self._lines("capitals.txt")}
        nouns = compress(self.lexicon.counts, self._read("nouns.bin"))
        self.capitalised |= {word: word.capitalize() for word in nouns}
        # The page starts without the evidence for keeping a word, and downloads it afterwards.
        self.is_complete = (self._folder / "attested.bin.gz").exists()
        self._describe(json.loads((self._folder / "pack.json").read_bytes()))

    def _describe(self, about: dict[str, Any]) -> None:
        self.about, get = about, about.get
        self.credits: list[str] = [*about["credits"], about["licence"]] if self.language else []
        self.alphabet = letters_of(self.lexicon.counts)
        self.offensive = frozenset(self._lines("offensive.txt"))
        self.regional = frozenset(self._lines("regional.txt"))
        self.word_lists = {name: WordList(**each) for name, each in get("word_lists", {}).items()}
        self.irregular = Irregular(get("irregular", ()))
        self.elisions: dict[str, float] = get("elisions", {})
        self.confused = _by_member(group.split("/") for group in get("confused", "").split())
        self.general_rules = GeneralRules(get("alike", ()), get("keyboard", ()), get("edits", {}))
        self._typical_slips = {  # "ß>ss" is ss typed for ß
            (meant, typed): probability
            for slips, probability in get("slips", {}).items()
            for meant, typed in (slip.split(">") for slip in slips.split())
        }

    @cached_property
    def attested(self) -> Attested:
        return Attested(self._read("attested.bin"), list(self.word_lists))

    @cached_property
    def phonetic(self) -> PhoneticIndex:
        return PhoneticIndex(self.lexicon, self.about, self._lines("keys.txt"))

    @cached_property
    def morphology(self) -> Morphology:
        stems: dict[str, frozenset[str]] = {}
        for flags, words in self._fields("stems.txt"):
            stems.update(zip(words.split(), repeat(frozenset(flags.split()))))
        affixes = [
            Affix(side == "prefix", add, float(rate), flag, strip, pattern, frozenset(more.split()))
            for side, add, rate, flag, strip, pattern, more in self._fields("affixes.txt")
        ]
        if parts := self._counts("compounds.txt"):
            return Compounding(self.lexicon, stems, affixes, parts, self._typical_slips)
        return Morphology(self.lexicon, stems, affixes, self._typical_slips)

    @cached_property
    def homophones(self) -> dict[str, list[str]]:
        return _by_member(map(str.split, self._lines("homophones.txt")))

    @cached_property
    def bigrams(self) -> Bigrams:
        return Bigrams(self._read("pairs.bin"), self.lexicon.counts)

    @cached_property
    def trigrams(self) -> Trigrams:
        return Trigrams(self._read("triples.bin"), self.bigrams)

    @cached_property
    def word_classes(self) -> WordClasses:
        return WordClasses(self._read("classes.bin"), self.bigrams)

    @cached_property
    def rules(self) -> Rules:
        errors, chances = {}, {}
        for line in self._lines("rules.txt"):
            meant, typed, counts = line.split("\t", 2)
            if typed == CHANCES:
                chances[meant] = counts
            else:
                errors[meant, typed] = counts
        parsed = RuleCounts(errors, Memo(partial(_parsed, errors)), Memo(partial(_parsed, chances)))
        if errors or self._typical_slips:
            return CountedRules(parsed, self.general_rules, self._typical_slips)
        return self.general_rules

    def other_languages(self) -> dict[str, list[str]]:
        return {code: words.split() for code, words in self._fields("languages.txt")}

    def name_trigrams(self) -> dict[str, int]:
        return {each.replace(EDGE, " "): n for each, n in self._counts("names.txt").items()}

    def productive(self, key: str = "productive") -> list[Affix]:
        """In pack.json, "re-" is a prefix, "-ness" a suffix, and "e-able" replaces an e."""
        return [
            Affix(True, before, group["rate"])
            if not after
            else Affix(False, after, group["rate"], strip=before)
            for group in self.about.get(key, ())
            for before, after in (affix.split("-") for affix in group["affixes"].split())
        ]

    def _counts(self, name: str) -> dict[str, int]:
        ranked: dict[str, int] = {}
        for count, spellings in self._fields(name):
            ranked.update(zip(spellings.split(), repeat(int(count))))
        return ranked

    def _fields(self, name: str) -> list[list[str]]:
        return [line.split("\t") for line in self._lines(name)]

    def _lines(self, name: str) -> list[str]:
        return self._read(name).decode().splitlines()

    def _read(self, name: str) -> bytes:
        """A file unpacked, or nothing if the pack has none."""
        path = self._folder / f"{name}.gz"
        return zlib.decompress(path.read_bytes(), zlib.MAX_WBITS | 16) if path.exists() else b""


class CorpusPack(Pack):
    """What a user's own corpus shows of its language. It has no files."""

    def __init__(self, lexicon: Lexicon, capitals: Iterable[str], pairs: Pairs) -> None:
        """`capitals` are the words that always have them, as they are written."""
        self.language, self.lexicon, self.is_complete = "", lexicon, True
        # A corpus may be English, and these do no harm to another language.
        self._describe({"possessive": "'s", "not_names": ["i"], "skipped": r"in'\W*$|nt've\b"})
        spelled = spelling_for(lexicon.counts)
        self.capitalised = {spelled(word): word for word in capitals}
        known = {pair: n for pair, n in pairs.counts.items() if lexicon.counts.keys() >= {*pair}}
        self.pairs = pairs._replace(counts=known)

    @cached_property
    def bigrams(self) -> CountedBigrams:
        return CountedBigrams(self.pairs, self.lexicon)

    @cached_property
    def morphology(self) -> Morphology:
        return with_elisions(self.lexicon)

    def _read(self, name: str) -> bytes:
        return b""


def _by_member(groups: Iterable[list[str]]) -> dict[str, list[str]]:
    """For each word, the words of its groups."""
    fellows: dict[str, list[str]] = {}
    for group in groups:
        for word in group:
            fellows.setdefault(word, []).extend(group)
    return fellows


def _parsed(lines: dict[Key, str], key: Key) -> dict[str, int]:
    """One line's counts by context. Most lines are never needed, so each stays text until it is."""
    contexts, *counts = lines.get(key, "").split("\t")
    return dict(zip(findall("..", contexts), map(int, counts), strict=True))
