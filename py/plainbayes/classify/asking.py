"""Active learning: which unlabelled texts are worth a person's time?

Most are close calls between two classes, above all in classes that have few examples. Close calls
alone would give a class only its odd cases, and might never find a class that is missing, so every
eighth text is taken as if at random.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from math import exp, sqrt

from plainbayes.classify.examples import Label, Text, fingerprint, terms_of
from plainbayes.classify.result import Result, Scorer

CLOSE_CALLS = 7  # for each text at random
MOST_SCORED = 3_000  # a sample this large has close calls enough


def worth_labelling(
    scorer: Scorer, classify: Callable[[Text], Result], inbox: Sequence[Text], limit: int
) -> list[int]:
    """Indexes into the inbox. A text is given once, and not at all if it is an example already."""
    tokenizer, salt = scorer.sources.tokenizer, (str(sum(scorer.documents)),)
    done = {(), *(tuple(terms_of(tokenizer, text)) for text in scorer.sources.texts)}
    shuffled = sorted(range(len(inbox)), key=lambda row: fingerprint((*salt, str(row))))
    rows: dict[Sequence[str], int] = {}
    for row in shuffled:  # another order after each label
        if (words := tuple(terms_of(tokenizer, inbox[row]))) not in done:
            rows.setdefault(words, row)
            if len(rows) >= max(MOST_SCORED, limit):
                break
    close = _close_calls(scorer, ((row, classify(inbox[row])) for row in rows.values()))
    typical = iter(rows.values())
    chosen: dict[int, None] = {}
    for source in cycle([close] * CLOSE_CALLS + [typical]):
        if len(chosen) == min(limit, len(rows)):
            break
        chosen |= dict.fromkeys(islice((row for row in source if row not in chosen), 1))
    return list(chosen)


def _close_calls(scorer: Scorer, results: Iterator[tuple[int, Result]]) -> Iterator[int]:
    """The most doubtful first. Each that a class is given makes its next one worth less."""
    groups: defaultdict[Label, list[tuple[float, int]]] = defaultdict(list)
    for row, result in results:
        best, second = result.ranking[:2]
        if result.reason in ("model_score", "out_of_scope"):
            odds = exp(second.log_joint - best.log_joint)
            # A text of no class is always a close call, and would crowd out the rest.
            is_weak = 0 <= result.strength < result.threshold
            fit = sqrt(result.strength / result.threshold) if is_weak else 1
            groups[best.label].append((fit * odds / (1 + odds), row))
    documents = dict(zip(scorer.labels, scorer.documents, strict=True))
    worths = [
        (doubt / sqrt(examples), row)
        for label, group in groups.items()
        for examples, (doubt, row) in enumerate(sorted(group, reverse=True), documents[label])
    ]
    return (row for _, row in sorted(worths, reverse=True))
