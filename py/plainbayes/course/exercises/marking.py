"""Whether an answer is right, and if not, which slip it shows."""

from fractions import Fraction
from itertools import combinations
from typing import Literal, NamedTuple

from plainbayes.course.exercises.numerals import Numeral, read_numeral, second_reading, told_apart
from plainbayes.course.exercises.question import Question
from plainbayes.errors import InputError, describe


class Mark(NamedTuple):
    verdict: Literal[
        "right",
        "slip",
        "wrong",
        "wrong_choice",  # with the right number
        "wrong_number",  # with the right choice
        "unreadable",
        "no_choice",
        "more_digits",
    ]
    slip: str | None = None

    @property
    def is_attempt(self) -> bool:
        """False if the answer could not be judged as it was given."""
        return self.verdict not in ("unreadable", "no_choice", "more_digits")


def mark(question: Question, typed: str, choice: str | None = None) -> Mark:
    """Judge a number as it was typed, with one of the question's choices if it has any."""
    if not isinstance(typed, str):
        raise InputError("not_a_string", name="answer", found=describe(typed))
    if question.choices and choice not in question.choices:
        return Mark("no_choice")
    if (numeral := read_numeral(typed)) is None:
        return Mark("unreadable")
    numbers = _numbers(question)
    other = second_reading(typed)
    if other and not any(map(numeral.could_be, numbers)) and any(map(other.could_be, numbers)):
        numeral = other
    as_percentage = read_numeral(f"{typed}%") if question.answer < 1 < numeral.value else None
    if as_percentage and as_percentage.could_be(question.answer):
        return Mark("wrong", "no_percent_sign")
    if numeral.digits < question.digits:
        if numeral.value not in numbers and any(map(numeral.could_be, numbers)):
            return Mark("more_digits")
        numeral = Numeral(numeral.value)  # one so short must be exact

    chose_well = not question.choices or choice == question.choice
    if numeral.could_be(question.answer):
        return Mark("right" if chose_well else "wrong_choice")
    shown = [name for name, slip in question.slips.items() if numeral.could_be(slip.number)]
    shown += [name for name, slip in question.slips.items() if choice and choice == slip.choice]
    if shown:
        return Mark("slip", shown[0])
    return Mark("wrong_number" if question.choices and chose_well else "wrong")


def is_telling(question: Question) -> bool:
    """Whether any answer that is accepted points to just one way of working it out."""
    return all(told_apart(a, b, question.digits) for a, b in combinations(_numbers(question), 2))


def _numbers(question: Question) -> list[Fraction]:
    return [question.answer, *(slip.number for slip in question.slips.values())]
