"""The packs for Spanish, French, Portuguese, Russian and German, beside Aspell and pyspellchecker.

Words are compared without case, and with ё as е. Aspell is given the better of its Portuguese
dictionaries for each figure. The peers change nothing by themselves, so only their marks are
counted. pyspellchecker takes seconds for a long word with two edits, so it has a sample of the
errors.
"""

import re
import subprocess
import sys

from report import Table
from spellchecker import SpellChecker

from plainbayes import Speller

DICTIONARIES = {
    "es": ["es"],
    "fr": ["fr"],
    "pt": ["pt_BR", "pt_PT"],
    "ru": ["ru"],
    "de": ["de_DE"],
}
SAMPLE = 100
CUT = 0.4  # of Aspell's misses
WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")


def folded(word):
    return word.lower().replace("ё", "е")


def errors_of(data, language):
    lines = (data / f"spelling/{language}.tsv").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines]


def percent_right(correct, errors):
    right = sum(folded(correct(wrong) or wrong) == folded(meant) for wrong, meant in errors)
    return 100 * right / len(errors)


def words_of(text):
    return [word.replace("’", "'") for word in WORD.findall(text)]


class Aspell:
    """A process for each dictionary: its library ranks worse after it has loaded another script."""

    def __init__(self, dictionary, words):
        words = sorted(set(words))
        command = "aspell", "pipe", f"--lang={dictionary}", "--encoding=utf-8"
        given = "".join(f"^{word}\n" for word in words)
        done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8")
        if done.returncode:
            sys.exit(f"{done.stderr}On Debian: apt-get install aspell-{dictionary[:2]}")
        # After a heading, each word has a line for each of its parts, and then an empty one.
        lines = iter(done.stdout.splitlines()[1:])
        self._first = {}
        for word in words:
            for line in iter(lines.__next__, ""):
                if line[0] in "&#":
                    part, first = line.split()[1], line.partition(": ")[2].partition(", ")[0]
                    self._first[word] = word.replace(part, first or part)

    def knows(self, word):
        return word not in self._first

    def correct(self, word):
        return self._first.get(word, word)


def measure(table, data, language):
    ours, theirs = Speller.for_language(language), SpellChecker(language)
    errors = errors_of(data, language)
    text = (data / f"clean/{language}.txt").read_text("utf-8")
    asked = [*words_of(text), *(wrong for wrong, _ in errors)]
    aspells = [Aspell(name, asked) for name in DICTIONARIES[language]]

    aspell = max(percent_right(each.correct, errors) for each in aspells)
    goal = aspell + CUT * (100 - aspell)
    name = f"{language}: first suggestion right, %"
    table.figure(name, percent_right(ours.correct, errors), aspell, at_least=goal)
    sample = errors[:: len(errors) // SAMPLE][:SAMPLE]
    table.figure(
        f"{language}: the same, on {SAMPLE} errors",
        percent_right(ours.correct, sample),
        max(percent_right(each.correct, sample) for each in aspells),
        percent_right(theirs.correction, sample),
    )

    thousands = len(text.split()) / 1000
    findings, unchecked = ours.proofread(text)
    marks = (
        min(sum(not each.knows(word) for word in words_of(text)) for each in aspells) / thousands
    )
    applied = sum(finding.status == "corrected" for finding in findings) / thousands
    unknown = sum(word not in theirs for word in words_of(text)) / thousands
    left = 100 * sum(end - start for start, end in unchecked) / len(text)
    table.figure(f"{language}: changes in 1,000 words", applied, at_most=0.5)
    name = f"{language}: marks in 1,000 words"
    table.figure(name, len(findings) / thousands, marks, unknown, at_most=marks)
    table.figure(f"{language}: taken for another language, %", left)


def run(data):
    table = Table("Five more languages", "Aspell", "pyspellchecker")
    for language in DICTIONARIES:
        measure(table, data, language)
    return [table]
