"""A noisy-channel speller: P(word | typo) ∝ P(word) × P(typo | word).

Read plain.py first. It has the whole idea, and the rest of this package is tested against it.

    lexicon/          which words exist, and which of them lie near a typo
    language_model/   P(word), alone and between its neighbours
    channel/          P(typo | word)
    decision/         whether to change a word, ask about it or leave it, in running text

A call to `Speller` (speller.py) goes to one of two models: tiers.py, which is the textbook's, or
learned.py, which scores the words that candidates.py finds. Both ask a `Language` (language.py) for
what they need, and it holds a `Pack` (packs/) of one language's data. They work on spellings in
lower case: orthography.py turns a written word into one, and the correction back.
"""
