"""Word segmentation: the likeliest words in a run of letters, by dynamic programming."""

from collections.abc import Sequence
from itertools import pairwise, starmap

from plainbayes.spell.language import Language

_LONGEST_WORD = 20
_LEAST_SHARE = {1: 1e-2, 2: 2e-4, 3: 1e-6}  # by length: almost any short string is an abbreviation
_NAME_SHARE = 1e-6  # and rare names hide in many a long word


def log_phrase(language: Language, words: Sequence[str]) -> float:
    """log P(these words in a row)."""
    pmi = starmap(language.pack.bigrams.pmi, pairwise(words))
    return sum(map(language.lexicon.log_prior, words)) + sum(pmi)


def is_all_common(language: Language, letters: str) -> bool:
    """Whether the commonest words can make up a run of letters. It is far quicker than a split."""
    common, starts = language.lexicon.commonest, [0]
    for end in range(1, len(letters) + 1):
        for start in starts:
            if letters[start:end] in common:
                starts.append(end)
                break
    return starts[-1] == len(letters)


def likeliest_split(language: Language, letters: str, least_score: float) -> list[str]:
    """No words if there is no way to split it that scores at least so much."""
    weights, lexicon, best = language.weights, language.lexicon, {0: (0.0, list[str]())}
    counts, contractions = lexicon.counts, lexicon.contractions
    for start in range(len(letters)):  # `best` goes by how many letters the words cover
        if start not in best:
            continue
        score, words = best[start]
        if score - weights.more_space < least_score:
            continue
        for end in range(start + 1, min(start + _LONGEST_WORD, len(letters)) + 1):
            word = letters[start:end]
            word = contractions.get(word, word)
            if word in counts and counts[word] > _least_share(language, word) * lexicon.total:
                pmi = language.pack.bigrams.pmi(words[-1], word) if words else 0
                longer = (
                    score + weights.prior * (lexicon.log_prior(word) + pmi) - weights.more_space
                )
                if longer > (best[end][0] if end in best else least_score):
                    best[end] = longer, [*words, word]
    return best.get(len(letters), (0, []))[1]


def _least_share(language: Language, word: str) -> float:
    return _LEAST_SHARE.get(len(word), _NAME_SHARE * (word in language.capitalised))
