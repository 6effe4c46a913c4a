"""NaiveBayes beside CountVectorizer + MultinomialNB, from raw text."""

from operator import eq

from report import Across, timed
from router import SETS, WORD
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

from plainbayes import NaiveBayes, read_examples

SINGLES = 500
ROUNDS = 9
GOALS = {
    "training, ms": 2,
    "a new model's first batch, ms": 1.2,
    "a later batch, ms": 1.2,
    "a query with its probability: new model, µs": 10,
    "the same, asked before, µs": 10,
    "the same, with every class's probability, µs": None,
}


class Ours:
    def __init__(self, texts, labels):
        self.model = NaiveBayes.fit(texts, labels)
        self.predict = self.model.predict

    def best(self, text):
        return self.model.classify(text).ranking[0]

    def probabilities(self, text):
        return self.model.classify(text).probabilities


class Peer:
    """Without a Pipeline, whose own overhead would flatter us."""

    def __init__(self, texts, labels):
        is_chinese = any("\u4e00" <= letter <= "\u9fff" for letter in texts[0])
        self.vectorizer = CountVectorizer(token_pattern=WORD) if is_chinese else CountVectorizer()
        self.model = MultinomialNB().fit(self.vectorizer.fit_transform(texts), labels)

    def predict(self, texts):
        return self.model.predict(self.vectorizer.transform(texts))

    def best(self, text):
        probabilities = self.probabilities(text)
        return self.model.classes_[c := probabilities.argmax()], probabilities[c]

    def probabilities(self, text):
        return self.model.predict_proba(self.vectorizer.transform([text]))[0]


def times(kind, train, test):
    """One round, in the order of GOALS."""
    training, model = timed(lambda: kind(train.texts, train.labels))
    batches = [timed(lambda: model.predict(test.texts))[0] for _ in range(2)]
    model, singles = kind(train.texts, train.labels), test.texts[:: len(test.texts) // SINGLES]
    asks = model.best, model.best, model.probabilities
    queries = [timed(lambda ask=ask: list(map(ask, singles)))[0] / len(singles) for ask in asks]
    return [1e3 * each for each in (training, *batches)] + [1e6 * each for each in queries]


def run(data):
    table = Across("Multinomial naive Bayes from raw text: plainbayes / scikit-learn", *SETS)
    speeds, accuracies = [], []
    for name in SETS:
        train, test = (read_examples(data / f"classify/{name}/{n}.csv") for n in ("train", "test"))
        rounds = [[times(kind, train, test) for kind in (Ours, Peer)] for _ in range(ROUNDS)]
        ours, theirs = (map(min, *own) for own in zip(*rounds, strict=True))
        speeds.append(zip(ours, theirs, strict=True))
        answers = (kind(train.texts, train.labels).predict(test.texts) for kind in (Ours, Peer))
        accuracies.append([100 * sum(map(eq, own, test.labels)) / len(own) for own in answers])
    for (name, goal), *pairs in zip(GOALS.items(), *speeds, strict=True):
        table.costs(name, pairs, goal)
    table.figures("accuracy, %", accuracies)
    return [table]
