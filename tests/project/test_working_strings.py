"""The page can name every factor and source that the speller's working can have."""

import json
from typing import get_args

from plainbayes.spell.language import Source
from plainbayes.spell.language_model.new_words import Kind
from plainbayes.spell.packs import Pack, languages
from plainbayes.spell.weights import Weights
from tooling.paths import WEB

NEVER_SHOWN = {
    *("prior", "rule", "letters", "care", "least_rule", "new_word", "more_space"),
    *(
        "two_edits_away",
        "further_away",
        "harm",
        "harm_to_listed",
        "far_slip",
        "suspicious",
        "accepted",
    ),
    *("word_class", "topic", "haste", "worst_fit"),
}


def test_every_factor_and_source_has_a_string():
    strings = json.loads((WEB / "locales/candidates/en.json").read_text("utf-8"))
    lists = {f"listed_{name}" for code in languages() for name in Pack(code).word_lists}
    factors = {*Weights._fields, *lists, "mark", "far_away", "careful", "hasty"} - NEVER_SHOWN
    assert {key for key in strings if key.startswith("weight.")} == {f"weight.{f}" for f in factors}
    sources = {f"source.{each}" for each in get_args(Source) + get_args(Kind)}
    assert {key for key in strings if key.startswith("source.")} == sources
