"""Checking running text, in two passes.

The first pass takes each sentence by itself, and weighs its unknown words one by one. Together the
sentences then show which are in another language, and what the text says about each word. The
second pass weighs the words again with that evidence and their neighbours. Both passes are cached
for the sentences of the last text, so a keystroke costs one sentence.

A search takes a hundred times as long as a known word does, and in nonsense every word needs one.
So each unknown word uses one unit of a budget, and each known word gives one back. While the budget
is spent, unknown words are marked without a search. Long nonsense is seldom near a word, so a long
word that is a likely slip adds to the budget, and a list of real misspellings never runs out.
"""

import re
from collections.abc import Iterator

from plainbayes import limits
from plainbayes.spell.decision import is_likely_slip
from plainbayes.spell.decision.document import Document
from plainbayes.spell.decision.real_words import RealWords
from plainbayes.spell.decision.sentence import Sentence
from plainbayes.spell.language import Language
from plainbayes.spell.language_model.identification import in_another_language
from plainbayes.spell.learned import Learned
from plainbayes.spell.orthography import compared
from plainbayes.spell.results import ALONE, Finding, Posterior, Proofreading, Surroundings
from plainbayes.spell.tiers import Tiers
from plainbayes.text.markup import masked
from plainbayes.text.normalise import spelling
from plainbayes.text.prose import ProseRules
from plainbayes.text.sentences import sentences
from plainbayes.text.tokens import Token

_SUGGESTIONS = 5
SEARCH_BUDGET = 5_000
_DEBT = 10  # how far below zero it can fall, so that a stray known word does not restart the search
_LONG, _SLIP = 7, 4  # letters; the budget that a likely slip of that length earns
_SURELY_FOREIGN = 10.0  # log odds; such a sentence is not searched at all
_Usages = tuple[tuple[int, Surroundings], ...]  # by the word's place in its sentence


class Proofreader:
    def __init__(self, language: Language, model: Tiers | Learned) -> None:
        self._language, self._model, about = language, model, language.pack.about.get
        skipped = re.compile(about("skipped", "(?!)"), re.IGNORECASE)
        openers = frozenset(about("openers", "").split())
        self.prose = ProseRules(language.is_ordinary, openers, skipped, language.pack.elisions)
        self._sentences: dict[tuple[str, int], tuple[Sentence, int]] = {}
        self._findings: dict[tuple[Sentence, _Usages], list[Finding]] = {}

    def weigh(self, word: str, around: Surroundings, limit: int | None = _SUGGESTIONS) -> Posterior:
        """The readings of a word, written as they would replace it."""
        language, typed = self._language, compared(self._language, word)
        if len(typed) > limits.WORD_LETTERS or not language.writes(typed):
            return Posterior([], None, "unknown")
        if typed not in language.lexicon.counts and language.knows(typed):
            return Posterior([], None, "known")
        return self._model.weigh(word, typed, around, limit)

    def proofread(self, text: str, markup: str) -> Proofreading:
        pieces = list(sentences(masked(text, markup)))
        read = self._first_pass([piece for _, piece in pieces])
        foreign = in_another_language([sentence.other_language for sentence in read])
        own = [
            (start, sentence)
            for (start, _), sentence, is_foreign in zip(pieces, read, foreign, strict=True)
            if not is_foreign
        ]
        document = Document(text, [sentence for _, sentence in own], self._language.lexicon)

        findings: list[Finding] = []
        last, self._findings = self._findings, {}
        for start, sentence in own:
            key = sentence, tuple((at, document.usage(sentence, at)) for at in sentence.readings)
            if (found := self._findings.get(key, last.get(key))) is None:
                found = sorted(self._second_pass(*key), key=lambda finding: finding.start)
            self._findings[key] = found
            findings += [f._replace(start=start + f.start, end=start + f.end) for f in found]
        unread = [a or b.other_script for a, b in zip(foreign, read, strict=True)]
        return Proofreading(findings, _spans(pieces, unread))

    def _first_pass(self, texts: list[str]) -> list[Sentence]:
        read, budget = [], SEARCH_BUDGET
        last, self._sentences = self._sentences, {}
        for text in texts:
            key = text, min(budget, len(text))  # any more could make no difference
            self._sentences[key] = self._sentences.get(key) or last.get(key) or self._read(*key)
            sentence, change = self._sentences[key]
            budget = _bounded(budget + change)
            read.append(sentence)
        return read

    def _read(self, text: str, budget: int) -> tuple[Sentence, int]:
        """A sentence with its unknown words weighed one by one, and its change to the budget."""
        language, left = self._language, budget
        sentence = Sentence(text, language, self.prose)
        if sentence.other_language > _SURELY_FOREIGN:
            return sentence, 0
        passed = 0  # words
        for at in sentence.unusual:
            unknown = at in sentence.unknown
            if not (unknown or language.lacks_capital(sentence.typed[at], sentence.capitals[at])):
                continue
            left, passed = _bounded(left + at - passed), at + 1
            if unknown and left <= 0:
                sentence.give_up(at)
                left = _bounded(left - 1)
            else:
                word = sentence.words[at].text
                alone = sentence.surroundings(at, at, sentence.meant)._replace(foreign=0)
                sentence.note(at, posterior := self.weigh(word, alone))
                is_slip = len(word) >= _LONG and is_likely_slip(language, posterior, alone)
                change = _SLIP if is_slip else 1 if posterior.status == "known" else -1
                left = _bounded(left + change)
        left = _bounded(left + len(sentence.words) - passed)
        if isinstance(self._model, Learned):
            self._find_rivals(sentence, self._model.real_words)
        return sentence, left - budget

    def _find_rivals(self, sentence: Sentence, screen: RealWords) -> None:
        """Note the known words that another might beat, now that their neighbours are read."""
        counts, (lefts, rights) = self._language.lexicon.counts, sentence.neighbours()
        for at, typed in enumerate(sentence.typed):
            is_name = sentence.capitals[at] == "name" or at in sentence.acronyms
            if typed not in counts or is_name or at in sentence.kept:
                continue
            if leads := screen.on_bigrams(lefts[at], typed, rights[at]):
                around = sentence.surroundings(at, at, sentence.meant)
                if rivals := screen.in_context(typed, leads, around):
                    sentence.readings[at] = [typed, *rivals]

    def _second_pass(self, sentence: Sentence, usages: _Usages) -> Iterator[Finding]:
        for word in map(sentence.words.__getitem__, sentence.given_up):
            yield Finding(word.text, word.start, word.end, "unknown", [], ALONE)
        if isinstance(self._model, Learned):
            findings = self._in_context(sentence, dict(usages))
        else:
            findings = (self._finding(sentence.words[at], ALONE) for at in sentence.unknown)
        yield from (finding for finding in findings if finding.status != "known")

    def _in_context(self, sentence: Sentence, usages: dict[int, Surroundings]) -> Iterator[Finding]:
        meant, joinable, done = sentence.meant.copy(), sentence.joinable(), 0
        for at in sorted({*joinable, *sentence.unknown, *usages}):
            if at < done:
                continue
            if both := joinable.get(at):
                usage = usages.get(at) or usages.get(at + 1, ALONE)
                finding = self._finding(both, sentence.surroundings(at, at + 1, meant, usage))
                if finding.status in ("corrected", "doubtful"):
                    yield finding
                    done = at + 2
                    continue
            is_own = sentence.typed[at] in self._language.personal
            if at in sentence.unknown or (at in usages and not is_own):
                around = sentence.surroundings(at, at, meant, usages.get(at, ALONE))
                yield (finding := self._finding(sentence.words[at], around))
                if finding.status == "corrected":
                    meant[at] = spelling(finding.suggestions[0].word)

    def _finding(self, word: Token, around: Surroundings) -> Finding:
        suggestions, _, status = posterior = self.weigh(word.text, around)
        is_slip = is_likely_slip(self._language, posterior, around)
        return Finding(word.text, word.start, word.end, status, suggestions, around, is_slip)


def _spans(pieces: list[tuple[int, str]], chosen: list[bool]) -> list[tuple[int, int]]:
    """Where each run of chosen sentences starts and ends."""
    spans: list[tuple[int, int]] = []
    for (start, text), is_chosen, goes_on in zip(pieces, chosen, [False, *chosen], strict=False):
        if is_chosen:
            first = spans.pop()[0] if goes_on else start + len(text) - len(text.lstrip())
            spans.append((first, start + len(text)))
    return spans


def _bounded(budget: int) -> int:
    return SEARCH_BUDGET if budget > SEARCH_BUDGET else -_DEBT if budget < -_DEBT else budget
