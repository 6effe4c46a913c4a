"""Numbers as students type them, and what each could stand for.

A fraction or a whole number stands for itself. A decimal stands for every number that rounds to
it or begins with it: 0.85 is anything from 0.845 up to 0.86.
"""

import re
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from plainbayes.text.normalise import term

_LONGEST = 90  # characters
_FLOAT_ERROR = Fraction(1, 10**12)  # a program that means 0.03 may print 0.030000000000000002
_SIGNS = str.maketrans("٫،。٪⁄∕÷−", ".,.%///-", "٬")
_DECIMAL = re.compile(r"(?=\.?\d)(\d*)(?:\.(\d*))?(?:(?:e|[×x*]10\^?)([+-]?\d{1,2}))?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")
_LEAD = re.compile(r".*[=≈~]")  # of "P = 6/7" and "6/7 ≈ 0.857"
_PERCENT = re.compile(r"per ?cent|درصد|百 ?分 ?之")
_CHINESE_FRACTION = re.compile(r"(\d+)分之(\d+)")  # the denominator comes first


class Numeral(NamedTuple):
    value: Fraction
    step: Fraction = Fraction(0)  # what its last digit is worth; zero if it is exact
    digits: int = 0  # the significant ones of a decimal

    def could_be(self, number: Fraction) -> bool:
        return number == self.value or -self.step / 2 <= number - self.value < self.step


def read_numeral(typed: str) -> Numeral | None:
    """6/7, 0.857, 0,857, 85.7% or 8.57e-1, in the digits of any script. None if it is no number."""
    if len(typed) > _LONGEST:
        return None
    text = _PERCENT.sub("%", _LEAD.sub("", term(typed).translate(_SIGNS))).strip()
    text = re.sub(r"(?<=[\d%])\.+$", "", text)  # a full stop, or the dots of 0.857...
    if re.search(r"\d\s+\d", text):  # "1 1/2" is not 11/2
        return None
    text = _CHINESE_FRACTION.sub(r"\2/\1", "".join(text.split()))
    if text.count("%") == 1 and "%" in (text[0], text[-1]):
        return _decimal(text.strip("%").replace("/", "."), unit=Fraction(1, 100))
    top, slash, bottom = text.partition("/")
    if slash and not _is_slash_decimal(typed, top, bottom):
        return _fraction(top, bottom)
    return Numeral(Fraction(text)) if text.isdecimal() else _decimal(text.replace("/", "."))


def second_reading(typed: str) -> Numeral | None:
    """What a slash may mean besides: 0/147 may be a count over a total, and ۵/۲۳ may be 5.23."""
    text = typed.strip()
    if re.fullmatch("0/[1-9][0-9]+", text):
        return Numeral(Fraction(0))
    return (
        read_numeral(text.replace("/", ".")) if re.fullmatch("[۱-۹][۰-۹]*/[۰-۹]+", text) else None
    )


def told_apart(a: Fraction, b: Fraction, digits: int) -> bool:
    """Whether no decimal of that many significant digits, or more, could be either number."""
    decimals = _shortened(a, digits) + _shortened(b, digits)
    return not any(each.could_be(a) and each.could_be(b) for each in decimals)


def _shortened(number: Fraction, digits: int) -> list[Numeral]:
    """The decimals of that many significant digits on either side of a number."""
    if not number:
        return [Numeral(number)]
    steps = (Fraction(1, 10**places) for places in count())
    step = next(step for step in steps if number >= step * 10 ** (digits - 1))
    return [Numeral((number // step + up) * step, step, digits) for up in (0, 1)]


def _is_slash_decimal(typed: str, top: str, bottom: str) -> bool:
    """Persian writes 0.857 as ۰/۸۵۷. But 0/10 is a count of zero over a total."""
    persian = re.search("[۰٠]", typed)
    return top == "0" and bool(persian or re.fullmatch(r"0\d+|\d{3,}", bottom))


def _fraction(*parts: str) -> Numeral | None:
    top, bottom = (
        _decimal(part.replace(",", "") if _THOUSANDS.fullmatch(part) else part) for part in parts
    )
    return Numeral(top.value / bottom.value) if top and bottom and bottom.value else None


def _decimal(text: str, unit: Fraction = Fraction(1)) -> Numeral | None:
    match = _DECIMAL.fullmatch(text.replace(",", "."))
    if not match:
        return None
    whole, places, power = match.groups("")
    step = unit * Fraction(10) ** (int(power or 0) - len(places))
    value = int(whole + places) * step
    if not value:
        return Numeral(value)
    return Numeral(value, max(step, value * _FLOAT_ERROR), len((whole + places).lstrip("0")))
