"""The learned speller beside Aspell, symspellpy and pyspellchecker."""

from report import Table, timed
from spelling_peers import Aspell, Pyspell, Symspell

from plainbayes import Speller, read_misspellings
from plainbayes.text.normalise import spelling
from tooling.packs.rules import codespell_pairs

BINS = 15


def first(speller, errors):
    right = sum(spelling(speller.correct(wrong)) == spelling(right) for wrong, right in errors)
    return 100 * right / len(errors)


def among_five(speller, errors):
    def words(wrong):
        return [spelling(getattr(each, "word", each)) for each in speller.suggest(wrong, 5)]

    return 100 * sum(spelling(right) in words(wrong) for wrong, right in errors) / len(errors)


def calibration_error(speller, errors):
    gaps, answered = [0.0] * BINS, 0
    for wrong, right in errors:
        for best in speller.suggest(wrong, 1):
            hit = spelling(best.word) == spelling(right)
            gaps[min(int(best.probability * BINS), BINS - 1)] += best.probability - hit
            answered += 1
    return sum(map(abs, gaps)) / answered


def speeds(peers, words, others):
    """Words a second, each word seen once: after other words, and straight after loading."""

    def rate(speller):
        return len(words) / timed(lambda: list(map(speller.correct, words)))[0]

    rounds = []
    for _ in range(5):
        running = Speller.for_language("en")
        for word in others:
            running.correct(word)
        rounds.append([rate(running), *map(rate, peers), rate(Speller.for_language("en"))])
    return [max(column) for column in zip(*rounds, strict=True)]


def run(data):
    folder = data / "spelling"
    testset, toefl, faspell = (
        read_misspellings(folder / name)
        for name in ("spell-testset1.txt", "toefl.tsv", "faspell.tsv")
    )
    trained_on = {wrong for wrong, _ in codespell_pairs()}
    ours, aspell, far, near = Speller.for_language("en"), Aspell(), Symspell(3), Symspell(2)
    table = Table("The learned speller", "Aspell", "symspellpy", "pyspellchecker")
    plain = Pyspell()

    def accuracy(name, measure, errors, goal=None):
        spellers = [ours, aspell, far, *([plain] if measure is first else [])]
        table.figure(f"{name}, %", *(measure(s, errors) for s in spellers), at_least=goal)

    def absent(errors):
        return [pair for pair in errors if pair.wrong.lower() not in trained_on]

    accuracy("spell-testset1, first", first, testset, 91)
    accuracy("spell-testset1, among five", among_five, testset, 97)
    accuracy("spell-testset1, errors absent from training", first, absent(testset))
    accuracy("toefl, first", first, toefl, 90)
    accuracy("toefl, errors absent from training", first, absent(toefl), 85)
    persian = Speller.for_language("fa")
    peer = first(Symspell(2, persian.lexicon.counts), faspell)
    table.figure("faspell (Persian), first, %", first(persian, faspell), None, peer, at_least=80)

    table.figure("toefl, ECE of the first suggestion", calibration_error(ours, toefl), at_most=0.05)

    words = sorted({wrong for wrong, _ in testset + toefl if wrong not in ours})
    others = sorted(word for word in trained_on - set(words) if word.isalpha())[::20]
    running, by_aspell, by_symspell, fresh = speeds([aspell, near], words, others)
    table.ratio("misspelled words/s", running, by_aspell, goal=2)
    table.ratio("the same, from a speller just loaded", fresh, by_aspell, goal=2)
    table.ratio("the same, against symspellpy", running, None, by_symspell)
    return [table]
