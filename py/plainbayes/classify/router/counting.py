"""The first step of training: in how many examples of each class does each feature occur?"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from plainbayes.classify.examples import Label, Sources, classes_of, fingerprint, terms_of_each
from plainbayes.classify.router.features import START, Feature, Words, ngrams_of, pairs_of
from plainbayes.classify.router.privacy import common_pairs
from plainbayes.classify.router.sparse import Row, SparseMatrix
from plainbayes.progress import Progress, part, tracked

_BLOCK = 2_048  # examples whose n-grams are counted together


class FeatureCounts(NamedTuple):
    """Classes are numbered by their place in `labels`, and features by `numbers`."""

    labels: tuple[Label, ...]
    documents: tuple[int, ...]  # examples in each class
    totals: tuple[int, ...]  # the sum of each class's counts
    numbers: dict[Feature, int]
    matrix: SparseMatrix  # feature -> class -> the examples that have it
    token_version: int


class Example(NamedTuple):
    """A distinct text in the class `c`, with the features that it would have if it were new."""

    c: int
    copies: int  # the rows that have this text and this class
    rows: int  # the rows that have this text, in any class
    text: Words
    features: tuple[int, ...]  # its distinct words, the start, and pairs that two others have
    words: int  # how many of those are words
    unknown_pairs: int  # how many of its pairs would not be features without this text


class Counted(NamedTuple):
    """The counts, and what else training needs to know of the texts."""

    counts: FeatureCounts
    by_class: SparseMatrix  # the same matrix, with a row for each class
    examples: list[Example]  # in an order that looks random, and owes nothing to that of the rows
    ngrams: dict[int, list[int]]  # of each word


def count_features(sources: Sources, progress: Progress) -> Counted:
    texts, labels, tokenizer = sources.texts, sources.labels, sources.tokenizer
    classes = {label: c for c, label in enumerate(classes_of(labels))}
    vocabulary: dict[str, str] = {}  # one string for each word, not one for each time it occurs
    bags = terms_of_each(tokenizer, texts, part(progress, 0, 0.2))
    read = [tuple(map(vocabulary.setdefault, words, words)) for words in bags]
    rows, copies = Counter(read), Counter(zip(read, map(classes.__getitem__, labels), strict=True))
    shuffled = [(*row, copies[row]) for row in sorted(copies, key=lambda r: (fingerprint(r[0]), r))]
    # Pairs are numbered as they come, since numbers are quicker to count and compare.
    seen: defaultdict[Words, int] = defaultdict(count().__next__)
    pairs = [list(map(seen.__getitem__, pairs_of(text))) for text, _, _ in shuffled]
    common, pair_counts = common_pairs(shuffled, pairs, names := list(seen))

    # Each kind is numbered in sorted order, as the order of first occurrence would spell the texts.
    own = {word: ngrams_of(word, tokenizer) for word in sorted(vocabulary)}
    kinds = [START], zip(own), sorted(names[p] for p in common), sorted(set().union(*own.values()))
    numbers: dict[Feature, int] = dict(zip(chain(*kinds), count(), strict=False))
    of_word, start = {word: numbers[word,] for word in own}, numbers[START]
    ngrams = {of_word[word]: list(map(numbers.__getitem__, own[word])) for word in own}
    of_pair = {pair: numbers[names[pair]] for pair in common}
    thrice = {pair for pair in common if common[pair] > 2}  # kept even without one of its texts

    examples, members = [], [list[Example]() for _ in classes]
    each_text = tracked(shuffled, part(progress, 0.3, 0.6))
    for (text, c, times), own_pairs in zip(each_text, pairs, strict=True):
        words, known = set(map(of_word.__getitem__, text)), thrice.intersection(own_pairs)
        features = (*words, start, *map(of_pair.__getitem__, known))
        unknown = len(set(own_pairs)) - len(known)
        examples.append(Example(c, times, rows[text], text, features, len(words), unknown))
        members[c].append(examples[-1])

    def row(c: int) -> Row:
        tally = {of_pair[pair]: n for pair, n in pair_counts[c].items() if pair in of_pair}
        tally |= {start: documents[c]} | _word_counts(members[c], ngrams)
        return [*tally], [*tally.values()]

    documents = tuple(map(Counter(labels).__getitem__, classes))
    tallies = map(row, tracked(range(len(classes)), part(progress, 0.6, 0.9)))
    by_class = SparseMatrix.of(tallies, len(numbers))
    matrix = by_class.transposed(len(numbers), part(progress, 0.9, 1))
    totals = tuple(by_class.row_sums())
    counts = FeatureCounts(tuple(classes), documents, totals, numbers, matrix, tokenizer.version)
    return Counted(counts, by_class, examples, ngrams)


def _word_counts(examples: Sequence[Example], ngrams: Mapping[int, list[int]]) -> dict[int, int]:
    """The rows that have each word and n-gram. Those of an n-gram are the union of its words'.

    A set of texts is an integer with a bit for each, so `|` is the union of two sets.
    """
    counts: dict[int, int] = {}
    blocks = defaultdict(list)
    for n, example in enumerate(examples):
        blocks[n // _BLOCK, example.copies].append(example.features[: example.words])
    for (_, copies), block in blocks.items():
        having: defaultdict[int, int] = defaultdict(int)
        for n, words in enumerate(block):
            bit = 1 << n
            for word in words:
                having[word] |= bit
        for word, rows in list(having.items()):
            for f in ngrams[word]:
                having[f] = having[f] | rows if f in having else rows
        counts |= {f: counts.get(f, 0) + copies * rows.bit_count() for f, rows in having.items()}
    return counts
