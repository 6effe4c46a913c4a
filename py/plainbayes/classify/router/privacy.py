"""What a router does not learn, so that its file gives away no sentence.

Pairs of words overlap like dominoes: from (my, name), (name, is) and (is, ada) anyone can read a
sentence. So a pair is kept only if it is a common phrase, and not a piece of one message:

1. Two different texts have it. Copies of a text count as one.
2. The two words on each side of it differ somewhere, so a message that was sent twice with a
   small change does not vouch for itself.
3. It does not complete an example for someone who goes from each word to its commonest follower,
   in one class or in all. Such an example loses its rarest pair.

This is decided before training, so that the saved router is the one in memory.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain

from plainbayes.classify.router.features import Words

Pairs = Sequence[int]  # a text's pairs of words in order, each by its number


def common_pairs(
    examples: Sequence[tuple[Words, int, int]], pairs: Sequence[Pairs], names: Sequence[Words]
) -> tuple[dict[int, int], dict[int, Counter[int]]]:
    """The pairs to keep, each with the number of texts that have it, and each class's counts.

    An example is a text, its class and its copies. `names` has the two words of each pair.
    """
    kept = _in_several_contexts(
        {text: own for (text, _, _), own in zip(examples, pairs, strict=True)}
    )
    is_kept = set(kept)
    found: defaultdict[int, list[int]] = defaultdict(list)  # class -> its examples' pairs
    chains: defaultdict[int, list[Pairs]] = defaultdict(list)  # those that have lost none
    for (words, c, copies), own in zip(examples, pairs, strict=True):
        found[c] += [*is_kept.intersection(own)] * copies
        # A text can be read without knowing where it starts or, unless it is short, where it ends.
        if is_kept.issuperset(needed := own[1:-1] if len(words) > 2 else own[-2:]):
            chains[c].append(needed)
    counts = {c: Counter(own) for c, own in found.items()}
    groups = [(counts[c].most_common(), chains[c]) for c in found if c in chains]
    everything = [each for c in found for each in chains.get(c, ())]
    groups.append((Counter(chain(*found.values())).most_common(), everything))
    firsts = [first for first, _ in names]
    commonest = [set[int]() for _ in groups]
    while True:  # dropping a pair makes another the commonest, so look again until none is dropped
        readable: list[Pairs] = []
        for (ranked, own_chains), best in zip(groups, commonest, strict=True):
            if not (best and best <= is_kept):
                most: dict[str, int] = {}
                best &= is_kept
                best |= {
                    p for p, n in ranked if p in is_kept and most.setdefault(firsts[p], n) == n
                }
                readable += filter(best.issuperset, own_chains)
        if not readable:
            return {pair: kept[pair] for pair in is_kept}, counts
        for own in filter(is_kept.issuperset, readable):
            is_kept.remove(min(own, key=lambda pair: (kept[pair], names[pair])))


def _in_several_contexts(pairs: Mapping[Words, Pairs]) -> dict[int, int]:
    """The pairs that rules 1 and 2 keep."""
    texts = Counter(chain.from_iterable(map(set, pairs.values())))
    undecided = {pair for pair, n in texts.items() if n > 1}
    kept: dict[int, int] = {}
    first_context: dict[int, tuple[Words, Words]] = {}
    for words, own in pairs.items():
        for at, pair in enumerate(() if undecided.isdisjoint(own) else own):
            if pair in undecided:
                context = words[max(at - 3, 0) : at], words[at : at + 3]
                if first_context.setdefault(pair, context) != context:
                    kept[pair] = texts[pair]
                    undecided.remove(pair)
    return kept
