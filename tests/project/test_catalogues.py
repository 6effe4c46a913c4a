"""Every string exists in every language, and is used."""

import json
import re

import pytest

from plainbayes.errors import MESSAGES
from plainbayes.views.values import camel_case
from tooling.paths import CORE, WEB

FOLDERS = sorted(path.parent for path in WEB.glob("locales/**/en.json"))


def catalogue(folder, language):
    return json.loads((folder / f"{language}.json").read_text(encoding="utf-8"))


def keys():
    return {key for folder in FOLDERS for key in catalogue(folder, "en")}


def source_in(folder, pattern):
    paths = (path for path in folder.rglob(pattern) if "node_modules" not in path.parts)
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def placeholders(entry):
    return set(re.findall(r"\{(\w+)[:}]", entry if isinstance(entry, str) else entry["other"]))


@pytest.mark.parametrize("language", ["fa", "zh"])
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_translation_has_every_string_and_no_other(folder, language):
    english, translated = catalogue(folder, "en"), catalogue(folder, language)
    if folder.name == "errors":  # in English the page shows the core's own messages
        english = {f"error.{code}": text for code, text in MESSAGES.items()} | english
    assert translated.keys() == english.keys()
    for key, entry in translated.items():
        assert entry, key
        if key.startswith("error."):  # it may leave out a value that is an English phrase
            assert placeholders(entry) <= placeholders(english[key]), key
        else:
            assert placeholders(entry) == placeholders(english[key]), key


def test_every_string_that_a_script_names_exists():
    source = source_in(WEB, "*.js")
    named = set(re.findall(r'\b(?:t|rich)\(\s*"([^"]+)"', source))
    failures = {f"error.{code}" for code in re.findall(r'new Failure\(\s*"(\w+)"', source)}
    assert len(named) > 100
    assert (named | failures) - keys() == set()


# A script may join two values with a dot. That would excuse any key, so these say what it makes.
JOINED = "panel.${} share.kind.${} variant.${} stopWords.${} ${}.a ${}.b ${}.c ${}.why figure.${}"


def unused(candidates):
    """The keys that no script quotes, and no template such as `exercise.slip.${name}` can make.

    A template's gap takes numbers, and names that the scripts or the core quote or define.
    """
    scripts = source_in(WEB, "*.js")
    source = scripts + source_in(CORE, "*.py") + source_in(CORE, "pack.json")
    quoted = set(re.findall(r'(?="([\w.-]*)")', source))
    names = {name for each in quoted for name in each.split(".")}
    names |= set(re.findall(r'(?m)(?:^ +|[{,] |f")(\w+)(?=: |\.\{|,$|\()', source))
    names |= {camel_case(name) for name in names} | {f"listed_{name}" for name in names}
    shapes = re.findall(r"(?=`((?:[\w.-]|\$\{[^}`]*\})+)`)", scripts) + JOINED.split()
    pieces = {tuple(re.split(r"\$\{.*?\}", shape)) for shape in shapes}
    templates = ["(.*)".join(map(re.escape, each)) for each in pieces if "".join(each).strip(".")]

    def is_made(key):
        found = filter(None, (re.fullmatch(template, key) for template in templates))
        gaps = (".".join(match.groups()).split(".") for match in found)
        return any(all(name in names or name.isdigit() for name in each) for each in gaps)

    return {key for key in candidates - quoted if not is_made(key)}


def test_no_string_is_unused():
    planted = {"exercise.name.hint", "exercise.slip.outmoded", "share.kind.outmoded"}
    assert unused(keys() | planted) == planted
