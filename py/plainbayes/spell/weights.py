"""The few numbers of the learned model that are set rather than counted.

A candidate's score is a sum of logarithms. Its parts were estimated from different data and are
not independent, so each is weighted. A *cost* is minus a natural logarithm: 2.3 divides a
probability by ten. A pack may override any of these; docs/spelling.md says how they were chosen.
"""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

Cost = tuple[str, float]
"""A cost with its name, by which the working explains it."""


def total(costs: Iterable[Cost]) -> float:
    return sum([cost for _, cost in costs])


class Weights(NamedTuple):
    # Powers
    prior: float = 0.85
    rule: float = 0.55
    letters: float = 0.3  # of the letter model that stands in for the prior of a new word
    care: float = 1.4  # of the odds that the other unknown words of the text are right
    word_class: float = 0.5  # of the trigram model of word classes
    topic: float = 0.5  # of how much commoner a word is in the rest of the text than elsewhere
    haste: float = 0.7  # of `care` below 1, for a known word: who makes slips makes these too

    # Costs of a candidate
    edit: float = 3.5  # for each rule that it needs, divided by the word's length
    least_rule: float = 0.4  # no rule costs less; a missing accent or apostrophe costs just this
    other_sound: float = 0.9
    other_first_sound: float = 1.3
    capital: float = 0.5  # it is a name, but was typed without a capital
    stray_capital: float = 3.5  # it is no name, but was typed with a capital inside a sentence
    other_correction: float = 1.0  # the list of misspellings corrects the typo otherwise
    irregular: float = 1.0  # a regular ending was put on an irregular word
    homophone: float = 1.5  # a known word was typed for one that is pronounced the same
    space: float = 4.5  # a space was left out, or put in
    more_space: float = 1.0  # each further one that was left out
    half_space: float = 0.4  # a space was typed for a half-space
    real_word: float = 3.3  # what was typed is a known word, and so is probably no error at all
    real_words: float = 2.5  # the same for two that may be one
    confused: float = 3.0  # in place of `real_word`, for words that are often confused
    apostrophe: float = 1.0  # the same, where leaving out an apostrophe makes another word
    plural: float = 2.0  # besides `real_word`: a plural fits nearly wherever its singular does
    stray_word: float = 1.0  # the same, for one that a user's corpus has only once or twice

    worst_fit: float = -1.2  # the least log context factor of a correction for an unknown word

    # The least that a candidate can cost if it sounds different. These let the search stop early.
    two_edits_away: float = 5.6
    further_away: float = 8.5

    # Costs of a word that the lexicon lacks, by its origin. The pack gives each word list's cost.
    inflected: float = -1.0  # the dictionary's affix rules make it
    unlisted: float = 3.0  # only wordfreq has it, and wordfreq holds slips too
    listed_name: float = -2.0
    name_in_lower_case: float = 0.0
    form_lacking: float = 4.0  # the dictionary has its stem, and would have had this suffix on it
    recorded_slip: float = 5.5  # the list of misspellings has it
    compound: float = 2.7
    half_space_compound: float = 2.0
    new_word: float = 10.8  # makes up for the small power of the letter model

    # Costs of keeping a word, by how it is written and by the rest of the text
    capital_at_start: float = -1.0
    capital_inside: float = -1.5
    short: float = -9.0  # divided by its length, since most short strings are abbreviations
    contains: float = -1.8  # it holds a known word whole, as new words often do
    run_together: float = -3.0  # it is two known words, which may be meant as one
    name_variant: float = -4.0  # it is near a person's name, and names have many spellings
    no_capital: float = -0.3  # it is a known name, but was typed without its capital
    noun_capital: float = 2.0  # the same for a noun, in a language where every noun has one
    only_marks: float = 5.0  # it is a known word without its accents
    bound: float = 6.0  # a prefix or suffix stands alone
    foreign: float = -6.0  # times the share of the sentence's other words that are new too
    repeated: float = -0.5  # for each doubling of its occurrences in the text
    as_name: float = -5.5  # the text also has it with a capital, inside a sentence
    as_code: float = -2.0  # the text also has it in code or in an address

    # The decision
    harm: float = 4.0  # of changing a right word, where leaving a slip is 1
    harm_to_listed: float = 50.0  # the same for a name, or a word that a list vouches for
    far_slip: float = inf  # a costlier slip is only offered, unless the text has other slips
    suspicious: float = 0.7  # a known word is questioned when another is this likely
    accepted: float = 0.8  # a listed word is not marked when it is this likely to be meant

    def named(self, name: str, times: float = 1) -> Cost:
        return name, getattr(self, name) * times
