"""All that naive Bayes learns from its examples: a table of counts."""

from collections import Counter, defaultdict
from collections.abc import Set
from itertools import chain
from typing import NamedTuple

from plainbayes.classify.examples import Label, Sources, Text, classes_of, terms_of_each
from plainbayes.progress import Progress, tracked


class Counts(NamedTuple):
    """Classes are numbered by their place in `labels`. Counts of zero are not stored."""

    labels: tuple[Label, ...]
    documents: tuple[int, ...]  # examples in each class
    tokens: tuple[int, ...]  # the sum of each class's counts
    words: dict[str, dict[int, int]]  # word -> class -> count


def count_words(rows: Sources, repeats: bool, stop_words: Set[str], progress: Progress) -> Counts:
    """Count each word in each class: every time it occurs, or once for each example."""
    groups: dict[Label, list[Text]] = {label: [] for label in classes_of(rows.labels)}
    for text, label in zip(rows.texts, rows.labels, strict=True):
        groups[label].append(text)
    words: defaultdict[str, dict[int, int]] = defaultdict(dict)
    tokens = []
    for c, group in enumerate(tracked(list(groups.values()), progress)):
        bags = terms_of_each(rows.tokenizer, group)
        tally = Counter(chain.from_iterable(bags if repeats else map(dict.fromkeys, bags)))
        for word in stop_words & tally.keys():
            del tally[word]
        for word, count in tally.items():
            words[word][c] = count
        tokens.append(tally.total())
    return Counts(tuple(groups), tuple(map(len, groups.values())), tuple(tokens), dict(words))
