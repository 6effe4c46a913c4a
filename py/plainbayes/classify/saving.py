"""A textbook model as the fields of a model file, and back. docs/models.md has the format."""

from collections.abc import Mapping
from itertools import chain
from sys import float_info
from typing import Any

from plainbayes import limits
from plainbayes.classify.counts import Counts
from plainbayes.classify.examples import Label, Sources, checked_text, classes_of
from plainbayes.classify.settings import TEXTBOOK, Settings, read_settings, saved_settings
from plainbayes.classify.variants import VARIANTS
from plainbayes.errors import InputError
from plainbayes.storage import Fields, require, require_distinct
from plainbayes.text.tokenizers import TEXTBOOK_TOKENIZERS, Tokenizer

_COUNTS = range(1, 1 << 48)


def read_classes(
    fields: Fields, tokenizers: Mapping[int, Tokenizer]
) -> tuple[tuple[Label, ...], tuple[int, ...], Sources]:
    """The file's version chooses the tokenizer, since its words were counted with that one."""
    tokenizer = tokenizers[fields.one("version", int)]
    labels = tuple(fields.many("labels", str, int, bool))
    documents = fields.whole_numbers("documents", range(1, limits.EXAMPLES + 1), len(labels))
    try:
        require(bool(labels) and classes_of(labels) == labels, "labels")
    except InputError as error:
        raise InputError("damaged_model", field="labels") from error
    if not fields.has("examples"):
        return labels, tuple(documents), Sources((), (), tokenizer)
    examples = fields.part("examples")
    own = examples.many("labels", str, int, bool, size=sum(documents))
    require(set(own) == set(labels), "examples")
    texts = list(map(checked_text, examples.many("texts", str, list, size=len(own))))
    return labels, tuple(documents), Sources(texts, own, tokenizer)


def textbook_fields(counts: Counts, settings: Settings, threshold: float) -> dict[str, Any]:
    words = sorted(counts.words)
    return saved_settings(settings) | {
        **({"threshold": threshold} if threshold else {}),
        "words": words,
        "counts": [list(chain.from_iterable(sorted(counts.words[w].items()))) for w in words],
    }


def read_textbook(fields: Fields) -> tuple[Counts, Sources, Settings, float]:
    labels, documents, sources = read_classes(fields, TEXTBOOK_TOKENIZERS)
    settings = read_settings(fields, TEXTBOOK)
    spellings, kind = fields.many("words", str), VARIANTS[settings["variant"]]
    require_distinct(spellings, "words")

    words, tokens = {}, [0] * len(labels)
    for word, flat in zip(spellings, fields.many("counts", list, size=len(spellings)), strict=True):
        require(set(map(type, flat)) == {int}, "counts")
        words[word] = by_class = dict(zip(flat[::2], flat[1::2], strict=False))
        require(2 * len(by_class) == len(flat), "counts")
        for c, count in by_class.items():
            require(0 <= c < len(labels) and count in _COUNTS, "counts")
            require(kind.repeats or count <= documents[c], "counts")
            tokens[c] += count
    require(settings["stop_words"].isdisjoint(words), "stop_words")
    threshold = fields.real("threshold", 0, float_info.max) if fields.has("threshold") else 0.0
    return Counts(labels, documents, tuple(tokens), words), sources, settings, threshold
