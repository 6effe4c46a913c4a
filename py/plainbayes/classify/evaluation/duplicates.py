"""Rows that are the same text to every model: the same terms in the same order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from plainbayes.classify.examples import Label, Text, checked_examples, terms_of
from plainbayes.text.tokenizers import ROUTER_TOKENIZERS, TOKEN_VERSION

_TOKENIZER = ROUTER_TOKENIZERS[TOKEN_VERSION]  # it tells the most texts apart
Copies: TypeAlias = dict[str, list[int]]


class Conflict(NamedTuple):
    """The indexes of the rows that share a text, and the label of each."""

    rows: list[int]
    labels: list[Label]


def rows_by_text(texts: Sequence[Text]) -> Copies:
    """The rows of each distinct text, in order of first appearance."""
    groups = defaultdict(list)
    for row, text in enumerate(texts):
        groups["\0".join(terms_of(_TOKENIZER, text))].append(row)
    return groups


def conflicting_duplicates(texts: Iterable[Text], labels: Iterable[Label]) -> list[Conflict]:
    """The texts that have more than one label. No model can get all of their rows right."""
    texts, labels = checked_examples(texts, labels)
    return conflicts_among(rows_by_text(texts), labels)


def conflicts_among(copies: Copies, labels: Sequence[Label]) -> list[Conflict]:
    groups = (Conflict(rows, [labels[r] for r in rows]) for rows in copies.values() if rows[1:])
    return [group for group in groups if len(set(group.labels)) > 1]
