"""What a classifier accepts as texts and labels, checked once at the door."""

import re
from binascii import crc32
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property
from itertools import chain
from typing import TypeAlias, cast

from plainbayes import limits
from plainbayes.arguments import checked_items
from plainbayes.errors import InputError, choose, describe
from plainbayes.progress import Progress, tracked
from plainbayes.text.tokenizers import Tokenizer
from plainbayes.text.tokens import tokens

Text: TypeAlias = str | Sequence[str]
"""A string, or ready tokens, which are counted exactly as they are given."""
Label: TypeAlias = str | int
_BATCH = 200  # texts


def terms_of(tokenizer: Tokenizer, text: Text) -> Sequence[str]:
    """The vocabulary entries of a text, in order."""
    return tokenizer.terms(text) if isinstance(text, str) else text


def terms_of_each(
    tokenizer: Tokenizer, texts: Sequence[Text], progress: Progress = None
) -> Iterator[Sequence[str]]:
    """`terms_of` each text. It is quicker to tokenise many at once."""

    def batch(at: int) -> Iterable[Sequence[str]]:
        if set(map(type, own := texts[at : at + _BATCH])) == {str}:
            return tokenizer.terms_of_each(cast(Sequence[str], own))
        return (terms_of(tokenizer, text) for text in own)

    return chain.from_iterable(map(batch, tracked(range(0, len(texts), _BATCH), progress)))


class Sources:
    """The training rows, kept so that a count can be traced back to them."""

    def __init__(
        self, texts: Sequence[Text], labels: Sequence[Label], tokenizer: Tokenizer
    ) -> None:
        self.texts = texts
        self.labels = labels
        self.tokenizer = tokenizer

    def rows_with(self, word: str) -> Sequence[int]:
        """The indexes of the rows that hold the word."""
        return self._index.get(word, ())

    @cached_property
    def _index(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for row, text in enumerate(self.texts):
            for word in set(terms_of(self.tokenizer, text)):
                index[word].append(row)
        return index


def fingerprint(words: Iterable[str]) -> int:
    """A number that looks random but depends on the words alone. Sorting by it shuffles."""
    return crc32(" ".join(words).encode(errors="surrogatepass")) * 0x9E3779B1 % (1 << 32)


def distinct_terms(texts: Iterable[Text], tokenizer: Tokenizer) -> list[tuple[str, ...]]:
    """The terms of each different text that has any, in an order that owes nothing to the rows'."""
    distinct = {tuple(terms_of(tokenizer, text)) for text in set(texts)} - {()}
    return sorted(distinct, key=lambda words: (fingerprint(words), words))


def checked_text(text: object, row: int | None = None) -> Text:
    """The text in a form that its owner cannot change afterwards."""
    kept: Text
    if isinstance(text, str):
        length, kept = len(text), text
    elif isinstance(text, Iterable) and not isinstance(text, bytes | Mapping):
        ready = tuple(text)
        for token in ready:
            if not isinstance(token, str):
                raise InputError("bad_token", row, found=describe(token))
        length, kept = sum(map(len, ready)), ready
    else:
        raise InputError("bad_text", row, found=describe(text))
    if length > limits.TEXT_CHARACTERS:
        raise InputError("text_too_long", row, limit=limits.TEXT_CHARACTERS)
    return kept


def checked_texts(
    texts: Iterable[Text], vocabulary: Container[str] = (), name: str = "texts"
) -> list[Text]:
    """A private copy of the texts. An array of one column, such as `df[["text"]].values`, is read
    as that column. Other rows of a table are refused, or each sentence would be one token.
    """
    is_column = getattr(texts, "shape", ())[1:] == (1,) and not hasattr(texts, "columns")
    listed = [row[0] for row in texts] if is_column else _in_order(texts, name)
    kept = [
        text
        if type(text) is str and len(text) <= limits.TEXT_CHARACTERS
        else checked_text(text, row)
        for row, text in enumerate(listed, 1)
    ]
    if kept and not isinstance(kept[0], str):
        _refuse_table(kept, vocabulary)
    return kept


def _refuse_table(rows: list[Text], vocabulary: Container[str]) -> None:
    """Rows of equal length, most of which have a sentence in a cell, are not lists of tokens."""
    if any(isinstance(row, str) or len(row) != len(rows[0]) for row in rows):
        return
    words = 2 if len(rows[0]) == 1 else 3  # among several tokens, two words may be a bigram
    sample = rows[:: len(rows) // 100 + 1]
    sentences = (
        next((cell for cell in row if cell not in vocabulary and _has_words(cell, words)), None)
        for row in sample
    )
    if 2 * len(found := list(filter(None, sentences))) > len(sample):
        raise InputError("bad_text", found=f"a row of a table that holds {describe(found[0])}")


def _has_words(cell: str, least: int) -> bool:
    """In a script without spaces, a word is taken to be three characters long."""
    beginning = cell[:200]
    characters = sum(token.kind == "character" for token in tokens(beginning))
    return len(beginning.split()) >= least or characters > 3 * (least - 1) + 1


def checked_examples(
    texts: Iterable[Text], labels: Iterable[Label], vocabulary: Container[str] = ()
) -> tuple[list[Text], list[Label]]:
    """Private copies of one or more texts and their labels."""
    listed = list(_in_order(labels, "labels"))
    if len(listed) > limits.EXAMPLES:
        raise InputError("too_many_examples", limit=limits.EXAMPLES)
    kept = checked_texts(texts, vocabulary)
    if len(kept) != len(listed):
        raise InputError("unequal_lengths", texts=len(kept), labels=len(listed))
    if not kept:
        raise InputError("no_examples")
    return kept, [
        label if type(label) is str and label.strip() else _checked_label(label, row)
        for row, label in enumerate(listed, 1)
    ]


def described_examples(
    texts: Iterable[Text], labels: Iterable[Label], descriptions: object
) -> tuple[list[Text], list[Label]]:
    """The examples, then each description as one more. An empty one stands for the class's name."""
    if not isinstance(descriptions, Mapping | None):
        raise InputError("bad_descriptions", found=describe(descriptions))
    if not descriptions:
        return checked_examples(texts, labels)
    kept, listed = checked_texts(texts), list(_in_order(labels, "labels"))
    kept, own = checked_examples(kept, cast(list[Label], listed)) if kept or listed else ([], [])
    for label, text in descriptions.items():
        if not isinstance(text, str):
            raise InputError("bad_descriptions", found=describe(text))
        own.append(_checked_label(label, None))
        kept.append(checked_text(text.strip() or spelled_out(own[-1])))
    return checked_examples(kept, own)


def spelled_out(label: Label) -> str:
    """The words of a class's name: "CardArrival" and "card_arrival" are both "card arrival"."""
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", str(label)).lower()


def checked_tokenizer(version: object, tokenizers: Mapping[int, Tokenizer]) -> Tokenizer:
    return choose("token version", str(version), {str(n): each for n, each in tokenizers.items()})


def classes_of(labels: Iterable[Label]) -> tuple[Label, ...]:
    """The distinct labels, sorted. Ties between classes go to the earlier one."""
    distinct = set(labels)
    if len({isinstance(label, str) for label in distinct}) > 1:
        raise InputError("mixed_labels")
    if len(distinct) == 1:
        raise InputError("one_class", label=describe(distinct.pop()))
    if len(distinct) > limits.CLASSES:
        raise InputError("too_many_classes", found=len(distinct), limit=limits.CLASSES)
    return tuple(sorted(distinct))


def _checked_label(label: object, row: int | None) -> Label:
    if getattr(label, "shape", None) == () and hasattr(label, "item"):  # a NumPy scalar
        label = label.item()
    if not isinstance(label, str | int):
        raise InputError("bad_label", row, found=describe(label))
    if isinstance(label, str) and not label.strip():
        raise InputError("empty_label", row)
    return label


def _in_order(items: object, name: str) -> Iterable[object]:
    """Refuse a set, which has no order, and a table, which would give its headings."""
    if type(items) is list:
        return items
    if isinstance(items, Mapping | Set) or hasattr(items, "columns"):
        raise InputError("not_a_list", name=name, found=describe(items))
    return checked_items(items, name)
