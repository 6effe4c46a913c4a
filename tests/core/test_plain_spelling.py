"""The fast spellers give the answers of the plain ones."""

import math
import random
from functools import partial

import pytest

import oracles
from plainbayes import Speller
from plainbayes.spell import plain
from plainbayes.spell.channel import Channel
from plainbayes.spell.channel.rules import GeneralRules, Rule, is_single_edit
from plainbayes.spell.language import Language
from plainbayes.spell.language_model.context import Context
from plainbayes.spell.packs import Pack
from plainbayes.spell.results import Surroundings
from plainbayes.spell.weights import Weights


def strings(rng, count, letters="abcd"):
    return ["".join(rng.choices(letters, k=rng.randint(1, 6))) for _ in range(count)]


def test_the_published_count_of_edits():
    # Norvig counts 54n + 25 for a word of n letters, of which 442 differ for this one.
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    assert sum(map(len, plain.edits("somthing", alphabet).values())) == 54 * 8 + 25
    assert len(plain.one_edit("somthing", alphabet)) == 442
    assert plain.one_edit("somthing", alphabet) == oracles.one_edit("somthing", alphabet)


def test_the_textbook_corrector():
    rng = random.Random(1)
    for _ in range(10):
        counts = {word: rng.randint(1, 4) for word in strings(rng, 25)}
        fast = Speller.from_counts(counts, error_model="tiers")
        for typed in strings(rng, 20):
            assert fast.correct(typed) == plain.correct(typed, counts)
            assert {s.word for s in fast.suggest(typed, 99)} == plain.candidates(typed, counts)


def test_the_channel():
    """The fast one tries no slip straight after a swap, so only there may it find less."""
    rng, weights = random.Random(2), Weights()
    channel = Channel(GeneralRules(["ab"], ["abcd"], {}), weights)

    def slip(word, swaps, before, meant, typed, after):
        if not is_single_edit(meant, typed) or (len(meant) == 2 and not swaps):
            return 0
        probability = channel.probability(Rule(before, meant, typed, after))
        return probability**weights.rule * math.exp(-weights.edit / len(word))

    equal = 0
    for word, typed in zip(strings(rng, 300), strings(rng, 300), strict=True):
        if word != typed:
            fast = math.exp(-channel.cheapest(word, typed, 3, 99)[0])
            least, most = (plain.likelihood(word, typed, partial(slip, word, s)) for s in (0, 1))
            assert least * (1 - 1e-9) <= fast <= most * (1 + 1e-9)
            equal += fast == pytest.approx(most, rel=1e-9) and most > 0
    assert equal > 100


@pytest.mark.parametrize("typed", ["acress", "thier", "form", "alot"])
def test_the_posterior(typed):
    english = Speller.for_language("en")
    suggestions, keep, _ = english.explain(typed, Surroundings("the", "of"))
    readings = {each.word: each for each in [*suggestions, keep]}
    expected = plain.posterior(
        list(readings),
        prior=lambda word: readings[word].prior,
        likelihood=lambda word: 1 if word == typed else product(readings[word].factors),
        context=lambda word: readings[word].context,
    )
    assert {word: each.probability for word, each in readings.items()} == pytest.approx(expected)


def test_the_context():
    language = Language(Pack("en"))
    pack, rng = language.pack, random.Random(3)
    common = list(pack.lexicon.counts)[:60]

    def trigram(a, b, c):
        lifts = pack.trigrams.after(pack.trigrams.pairs(a), pack.bigrams.code(b))
        more = pack.bigrams.pmi(b, c) + lifts.of(pack.bigrams.code(c))
        return math.exp(pack.lexicon.log_prior(c) + more)

    lifted = 0
    for _ in range(100):
        before, left, right, after, *rivals = rng.sample(common, 6)
        around = Surroundings(left, right, before=before, after=after)
        fits = Context(language).fits(rivals, around)
        fast = [math.exp(sum(each._replace(classes=0))) for each in fits]
        slow = [plain.context([before, left, word, right, after], 2, trigram) for word in rivals]
        assert fast[0] / fast[1] == pytest.approx(slow[0] / slow[1])
        lifted += all([fits[0].before, fits[0].between, fits[0].after])
    assert lifted > 5


def test_the_bigrams_of_a_corpus():
    rng = random.Random(4)
    words = list(dict.fromkeys(strings(rng, 20)))
    lines = (" ".join(rng.choices(words, range(len(words)), k=5)) for _ in range(60))
    pack = Speller.from_text("\n".join(lines))._language.pack
    counts, pairs = pack.lexicon.counts, pack.pairs.counts
    assert len(pairs) > 20
    for first in counts:
        slow = {second: plain.bigram(first, second, counts, pairs) for second in counts}
        fast = {b: math.exp(pack.lexicon.log_prior(b) + pack.bigrams.pmi(first, b)) for b in counts}
        assert fast == pytest.approx(slow)
        assert sum(fast.values()) == pytest.approx(1)


def product(factors):
    return math.prod(factor.value for factor in factors)
