"""What NaiveBayes and Router both do."""

import math
import pickle
import random

import pytest

from plainbayes import InputError, NaiveBayes, Router, load
from plainbayes.classify.packed import UNITS
from plainbayes.text.tokenizers import ROUTER_TOKENIZERS, TEXTBOOK_TOKENIZERS

TEXTS = ["motor current", "motor voltage", "python code", "python error"]
LABELS = ["electrical", "electrical", "software", "software"]
both = pytest.mark.parametrize("kind", [NaiveBayes, Router])


def test_they_have_the_same_methods():
    def methods(kind):
        return {name for name in dir(kind) if name[0] != "_" and callable(getattr(kind, name))}

    assert methods(NaiveBayes) == methods(Router) >= {"label_next", "telling_words", "tradeoff"}


@both
def test_a_threshold_holds_in_every_answer_and_every_copy(kind):
    model = kind.fit(TEXTS, LABELS)
    strength = model.classify("motor current").strength
    loose, strict = (model.with_threshold(strength * times) for times in (0.99, 1.01))
    assert loose.predict(["motor current"]) == ["electrical"]
    assert strict != loose
    for each in strict, load(strict.to_bytes()), pickle.loads(pickle.dumps(strict)):
        assert each == strict
        assert each.predict(["motor current"]) == [None]
        assert each.predict(["motor current"], abstain=False) == ["electrical"]
        assert each.explain("motor current").reason == "out_of_scope"
    assert model.predict(["motor current"]) == ["electrical"]
    with pytest.raises(InputError):
        model.with_threshold(-1)


def test_the_strength_of_naive_bayes_is_its_probability():
    assert NaiveBayes.fit(TEXTS, LABELS).classify("motor current").strength == pytest.approx(6 / 7)


@both
def test_telling_words_and_what_to_label(kind):
    model = kind.fit(TEXTS, LABELS)
    assert [each.word for each in model.telling_words("software", limit=1)] == ["python"]
    inbox = ["motor current", "motor motor voltage", "motor python", "python python code"]
    assert model.label_next(inbox, limit=1) == [2]
    assert sorted(model.label_next(inbox)) == [1, 2, 3]


@pytest.mark.parametrize("alpha", [1, 0])
def test_a_telling_word_weighs_its_log_likelihood_above_the_average(alpha):
    word = NaiveBayes.fit(TEXTS, LABELS, alpha=alpha).telling_words("software")[0]
    assert word == ("python", 2, round(UNITS * (math.log(3 / 10) - math.log(1 / 10)) / 2))


def test_the_tradeoff_of_naive_bayes_is_on_held_out_examples():
    model = NaiveBayes.fit([*TEXTS, "motor motor code"], [*LABELS, "software"], stop_words="en")
    assert model.predict(model.examples[0]) == list(model.examples[1])
    everything = min(model.tradeoff())
    assert everything.coverage == 1
    assert everything.accuracy < 1
    assert load(model.to_bytes()).tradeoff() == []
    assert NaiveBayes.fit(["a", "b"], [1, 2]).tradeoff() == []


@pytest.mark.parametrize("tokenizer", [*TEXTBOOK_TOKENIZERS.values(), ROUTER_TOKENIZERS[2]])
def test_a_batch_is_tokenised_as_its_texts_are(tokenizer):
    rng = random.Random(0)
    pieces = [*"aB1 '\n-?é电’", "می رود", ":)", "\ud800"] * 9 + ["\0"]
    for _ in range(500):
        texts = ["".join(rng.choices(pieces, k=rng.randrange(6))) for _ in range(rng.randrange(5))]
        assert list(tokenizer.terms_of_each(texts)) == list(map(tokenizer.terms, texts))
