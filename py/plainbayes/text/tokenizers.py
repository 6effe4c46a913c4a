"""How a classifier turns a text into terms.

A model file, a link and an exercise each outlive a release, and their counts mean something only
with the tokenizer that made them. So a tokenizer never changes: a new rule makes a new version.

Each rule below replaces characters with the same number of characters. A span of the rewritten
text is therefore a span of the text as it was typed.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plainbayes.text.normalise import HALF_SPACE, bare, term
from plainbayes.text.tokens import terms, terms_of_each, tokens

TOKEN_VERSION = 2


class Span(NamedTuple):
    """Where a token is in its text, and its vocabulary entry."""

    start: int
    end: int
    term: str


class Tokenizer:
    """Version 1: each token, folded by `term`."""

    version = 1

    def spans(self, text: str) -> list[Span]:
        return [Span(token.start, token.end, term(token.text)) for token in tokens(text)]

    def terms(self, text: str) -> list[str]:
        """The terms of `spans`, found more quickly."""
        return terms(text)

    def terms_of_each(self, texts: Sequence[str]) -> Iterator[list[str]]:
        return terms_of_each(texts, self.terms)

    def letters(self, word: str) -> str:
        """The form of a term from which character n-grams are taken."""
        return word

    def is_sign(self, word: str) -> bool:
        """Whether a term is a sign such as ":)" or "c++", which is never a misspelling."""
        return False


_NOTHING = "\ufe0f"  # a variation selector, which stays with its token and is no part of the term
_PERSIAN = "[\u0621-\u064a\u067e\u0686\u0698\u06a9\u06af\u06c0\u06cc]"
_YEH = "[یيى]"  # an Arabic keyboard has other forms of this letter
_PREFIXES = ["بی", "می", "نمی", "(?:بر|در)می", "(?:برن|درن|باز|فرا)می", "(?:باز|فرا)نمی"]
_SUFFIXES = "ها(?:یی|ی?(?:[متش](?:ان|ون)?)?)|تر(?:ین|ی)?".replace("ی", _YEH)
_SUFFIXES_AFTER_HEH = "ا(?:ی[مد]?|ند|[متش])|ی".replace("ی", _YEH)
_AFTER_PREFIX = "|".join(rf"(?<=(?<![\w\u200c]){each}.)" for each in _PREFIXES).replace("ی", _YEH)
_REST_OF_GAP = "(?:(?<!\u200c)|(?<=\u200c)[ \xa0\u202f\u200b])[ \xa0\u200c]{0,2}+"
# The pattern starts at the gap and looks back, so the search skips quickly over the letters.
_LOOSE_AFFIX = re.compile(
    "[ \xa0\u202f\u200b\u200c](?:"
    rf"(?<=[مب]{_YEH}.)(?:{_AFTER_PREFIX}){_REST_OF_GAP}(?={_PERSIAN}{{2}})"
    rf"|(?<={_PERSIAN}.){_REST_OF_GAP}(?=(?:{_SUFFIXES})(?![\w\u200c]))"
    rf"|(?<=ه.){_REST_OF_GAP}(?=(?:{_SUFFIXES_AFTER_HEH})(?![\w\u200c])))"
)
_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        ("ı", "i"),  # its capital is I, so KAPI can match kapı only if both are kapi
        ("[\U0001f3fb-\U0001f3ff]", _NOTHING),  # an emoji's skin tone
        ("\u200d[♀♂]", _NOTHING * 2),  # and its gender
        ("\u0e4d([\u0e48-\u0e4b]?)\u0e32", "\\1\u0e33" + _NOTHING),  # Thai sara am as two marks
        ("\u0ecd([\u0ec8-\u0ecb]?)\u0eb2", "\\1\u0eb3" + _NOTHING),  # the same in Lao
        ("\u0e40\u0e40", "\u0e41" + _NOTHING),  # Thai sara ae as two of sara e
    ]
]
_NEEDS_RULES = re.compile("[ı\u200d\u0e40\u0e4d\u0ecd\U0001f3fb-\U0001f3ff]")
_HAS_PERSIAN = re.compile(_PERSIAN)


def respelled(text: str) -> str:
    """The text with one way of typing each word. A Persian affix gets its half-space."""
    if _NEEDS_RULES.search(text):
        for pattern, replacement in _RULES:
            text = pattern.sub(replacement, text)
    return _LOOSE_AFFIX.sub(_half_spaces, text) if _HAS_PERSIAN.search(text) else text


def _half_spaces(gap: re.Match[str]) -> str:
    return HALF_SPACE * len(gap[0])


class FoldingTokenizer(Tokenizer):
    """Version 2 for a textbook model: the ways of typing one word give one term."""

    version = 2

    def spans(self, text: str) -> list[Span]:
        return super().spans(respelled(text))

    def terms(self, text: str) -> list[str]:
        return terms(text if text.isascii() else respelled(text))


# Most texts have no sign, and this is much quicker to look for than the signs themselves.
_SYMBOLS = (
    "$%¢-¥٪₠-₿﷼←-⇿⌀-⏿■-◿⬀-⭏\U0001f000-\U0001f1e5\U0001f200-\U0001f2ff"  # money, arrows, pictures
)
_MAY_HAVE_SIGN = re.compile(rf"[-:;=<+#^_{_SYMBOLS}]")
_SIGN = re.compile(
    rf"""
      (?<![\d:;=]) [:;=] '?-? (?: \)++ | \(++ ) (?![a-z\d])       # :) :-( :'( ;))
    | (?<!\S)      [:;] -? [dpo/|*] (?![\w/*])                    # :D :P :/
    | (?<!\S)      (?: </?3 | \^_*+\^ | -_++- ) (?![^\s,!?])      # <3 </3 ^_^ -_-
    | \b[a-z]      (?: \+\+ | [+\#](?!\w) )                       # C++ C# A+
    | \b(?:[a-do]|ab) - (?![\w-])                                 # the grade A-, the blood group O-
    | (?<=\w)      \+\+?+ (?![\w+])                               # the signs of Notepad++, 18+
    | (?<![^\s(])  [-+] (?=\d)                                    # the signs of +1 and -1
    | [{_SYMBOLS}]
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NARROW = str.maketrans("：；（）＋＃＄％￥−", ":;()+#$%¥-")
_HAS_WIDE = re.compile("[：；＋＃＄％￥−]")
_NOSE_OR_REPEAT = re.compile(r"(?<=[:;='])-|(?<=\))\)+|(?<=\()\(+|(?<=_)_+")
_SIGN_FORMS = str.maketrans("=٪", ":%")
_STROKED = str.maketrans("đłøħ", "dloh")  # Unicode does not take these apart as it does é


class SignTokenizer(FoldingTokenizer):
    """Version 2 for a router: emoticons, currency signs and the signs of C++ are terms too."""

    def spans(self, text: str) -> list[Span]:
        text, signs = respelled(_narrowed(text)), []

        def take_out(sign: re.Match[str]) -> str:
            folded = _NOSE_OR_REPEAT.sub("", sign[0].lower()).translate(_SIGN_FORMS)
            signs.append(Span(*sign.span(), folded))
            return " " * len(sign[0])

        return sorted(FIRST_TOKENIZER.spans(_SIGN.sub(take_out, text)) + signs)

    def terms(self, text: str) -> list[str]:
        plain = text if text.isascii() else respelled(_narrowed(text))
        if _MAY_HAVE_SIGN.search(plain) and _SIGN.search(plain):
            return [span.term for span in SignTokenizer.spans(self, text)]
        return terms(plain)

    def terms_of_each(self, texts: Sequence[str]) -> Iterator[list[str]]:
        return map(self.terms, texts)

    def letters(self, word: str) -> str:
        """Without accents and apostrophes, so that eleve and élève have the same n-grams."""
        return word if len(word) < 2 else bare(word).translate(_STROKED)

    def is_sign(self, word: str) -> bool:
        return (not word.isalnum() and _SIGN.fullmatch(word) is not None) or word == "++"


def _narrowed(text: str) -> str:
    """Chinese keyboards type full-width signs."""
    return text.translate(_NARROW) if _HAS_WIDE.search(text) else text


FIRST_TOKENIZER = Tokenizer()
TEXTBOOK_TOKENIZERS = {1: FIRST_TOKENIZER, 2: FoldingTokenizer()}
ROUTER_TOKENIZERS = {1: FIRST_TOKENIZER, 2: SignTokenizer()}
