"""A noisy-channel speller: P(word | typo) ∝ P(word) × P(typo | word).

Read plain.py first. It has the whole idea, and the rest of this package is tested against it.

    lexicon/          which words exist, and which of them lie near a typo
    language_model/   P(word), alone and between its neighbours
    channel/          P(typo | word)
    decision/         whether to change a word, ask about it or leave it, in running text

`Speller` (speller.py) is the way in. Its `Language` (language.py) holds a `Pack` (packs/) of one
language's data. A word then takes these steps:

    orthography.py   turns it into the spelling that is looked up
    candidates.py    finds the words that it may stand for, each with its prior × likelihood
    learned.py       adds their context and the reading "right as typed", and normalises
    decision/        gives it a status; orthography.py then gives the correction its capitals

Under the textbook's model, tiers.py stands in for the last three.
"""
