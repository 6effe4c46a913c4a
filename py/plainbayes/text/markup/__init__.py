"""Hiding the code and markup of a document, so that only its prose is proofread.

mask.py says what takes their place. Each markup has a module with a function `hide(text, mask)`.
"""

import re
from importlib import import_module

from plainbayes.errors import choose
from plainbayes.text.markup.mask import HIDDEN, Mask

__all__ = ["HIDDEN", "MARKUPS", "masked"]

# Each markup's module. It is imported when first used, since its patterns take time to compile.
MARKUPS = {name: name for name in ("auto", "markdown", "html", "rst", "latex")} | {"text": "plain"}
# A slip that is quoted on purpose.
_SIC = re.compile(r"\b\w++(?=[\"”’'.,*_]{0,3}\s?\\?[\[(]sic!?\\?[\])])")


def masked(text: str, markup: str = "auto") -> str:
    """The text at the same length, with every letter that is not prose hidden."""
    module = import_module(f"{__name__}.{choose('markup', markup, MARKUPS)}")
    text = re.sub(r"\r(?!\n)", "\n", text)
    if text.startswith("\ufeff"):  # it would hide the start of the first line
        text = "\n" + text[1:]
    mask = Mask(text)
    module.hide(text, mask)
    if "[sic" in text or "(sic" in text:
        mask.cover_all(_SIC, text)
    return str(mask)
