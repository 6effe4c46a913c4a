"""The four edits of a word for the page: how many strings each makes, and which are words."""

from typing import TypedDict

from plainbayes import limits
from plainbayes.spell import plain
from plainbayes.spell.language import Language
from plainbayes.spell.packs import Pack
from plainbayes.text.normalise import spelling

_SAMPLE = 6


class EditKindView(TypedDict):
    name: str
    count: int
    sample: list[tuple[str, str, str]]  # what comes before the edit, the edit, and what follows
    known: list[str]


class FourEditsView(TypedDict):
    count: int
    known: int
    limit: int
    kinds: list[EditKindView]


def open_language(language: str) -> Language:
    return Language(Pack(language))


def edits_view(language: Language, /, word: str) -> FourEditsView:
    """It lists no kinds of edit for an empty word, or for one that is too long."""
    typed, counts = spelling(word.strip()), language.lexicon.counts
    edits = plain.edits(typed, language.alphabet) if 0 < len(typed) <= limits.WORD_LETTERS else {}
    kinds, strings = list[EditKindView](), set[str]()
    for name, edited in edits.items():
        made = {"".join(pieces): pieces for pieces in edited}
        made.pop(typed, None)
        strings.update(made)
        known = sorted(filter(counts.__contains__, made), key=lambda each: -counts[each])
        stride = max(len(made) // (_SAMPLE + 1), 1)  # to sample along the whole word
        kinds.append(
            {
                "name": name,
                "count": len(made),
                "sample": list(made.values())[::stride][:_SAMPLE],
                "known": [language.capitalised.get(each, each) for each in known],
            }
        )
    return {
        "count": len(strings),
        "known": sum(each in counts for each in strings),
        "limit": limits.WORD_LETTERS,
        "kinds": kinds,
    }
