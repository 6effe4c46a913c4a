"""A speller as the fields of a model file, and back. A pack is named, not copied."""

from collections import Counter, defaultdict
from typing import Any

from plainbayes.spell.channel.rules import LONGEST, RuleCounts
from plainbayes.spell.language import Language
from plainbayes.spell.lexicon import Lexicon
from plainbayes.spell.lexicon.corpus import checked_words
from plainbayes.spell.lexicon.pairs import NO_PAIRS, Pairs
from plainbayes.spell.packs import CorpusPack, Pack
from plainbayes.storage import Fields, require, require_distinct

_COUNTS = range(1, 10**40)


def language_fields(language: Language) -> dict[str, Any]:
    pack = language.pack
    counts = {} if pack.language else pack.lexicon.counts
    return {
        "language": pack.language or None,
        "words": list(counts),
        "counts": list(counts.values()),
        "capitals": [] if pack.language else list(pack.capitalised.values()),
        "pairs": _pair_fields(pack) if isinstance(pack, CorpusPack) else None,
        "personal_words": list(language.personal.values()),
        "rules": list(map(_rule_fields, language.taught)),
    }


def _rule_fields(counts: RuleCounts) -> dict[str, Any]:
    errors = [[*pair, *each] for pair in counts.rules for each in counts.errors[pair].items()]
    chances = [[meant, *each] for meant, seen in counts.chances.items() for each in seen.items()]
    return {"errors": errors, "chances": chances}


def read_language(fields: Fields) -> Language:
    if fields.has("language"):
        language = Language(Pack(fields.one("language", str)))
    else:
        words = fields.many("words", str)
        require_distinct(words, "words")
        is_printable = "".join(words).replace("\u200c", "").isprintable()
        require(bool(words) and all(words) and is_printable, "words")
        counts = fields.whole_numbers("counts", _COUNTS, len(words))
        capitals = fields.many("capitals", str) if fields.has("capitals") else []
        lexicon = Lexicon.of(dict(zip(words, counts, strict=True)))
        require(checked_words(capitals) == capitals, "capitals")
        pairs = _pairs(fields.part("pairs"), words) if fields.has("pairs") else NO_PAIRS
        language = Language(CorpusPack(lexicon, capitals, pairs))
    for own in fields.many("rules", dict):
        language = language.with_rules(_rule_counts(Fields(own)))
    return language.with_words(checked_words(fields.many("personal_words", str)))


def _pair_fields(pack: CorpusPack) -> dict[str, Any]:
    """Words are given by their places. Pairs are sorted, since their order would be the text's."""
    place = {word: at for at, word in enumerate(pack.lexicon.counts)}
    rows = sorted((place[a], place[b], count) for (a, b), count in pack.pairs.counts.items())
    first, second, counts = ([row[column] for row in rows] for column in range(3))
    return {"first": first, "second": second, "counts": counts, "counted_in": pack.pairs.words}


def _pairs(fields: Fields, words: list[str]) -> Pairs:
    counts, length = fields.whole_numbers("counts", _COUNTS), fields.one("counted_in", int)
    require(0 <= length < _COUNTS.stop, "counted_in")
    first, second = (
        map(words.__getitem__, fields.whole_numbers(side, range(len(words)), len(counts)))
        for side in ("first", "second")
    )
    return Pairs(dict(zip(zip(first, second, strict=True), counts, strict=True)), length)


def _rule_counts(fields: Fields) -> RuleCounts:
    errors: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    chances: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for entry in fields.many("chances", list):
        match entry:
            case [str(meant), str(context), int(count)] if count in _COUNTS:
                chances[meant][context] = count
            case _:
                require(False, "chances")
    for entry in fields.many("errors", list):
        match entry:
            case [str(meant), str(typed), str(context), int(count)] if count in _COUNTS:
                require(0 < max(len(meant), len(typed)) <= LONGEST, "errors")
                errors[meant, typed][context] = count
            case _:
                require(False, "errors")
    return RuleCounts(list(errors), errors, chances)
