"""The working behind a router's answer, and the words that tell most about a class.

A class's score is a sum over features, so it can be regrouped by word: a word takes its own
weight, those of its character n-grams, and half of each pair that it is in. Scores are whole
numbers of units, and the parts add up exactly. What a word's meaning and the unlabelled texts say
comes from counts too, so those are parts of what was `counted`.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from plainbayes.arguments import checked_limit
from plainbayes.classify.examples import Label
from plainbayes.classify.router.features import EDGE, Kind, Words, kind_of, with_ngrams
from plainbayes.classify.router.meaning import is_known
from plainbayes.classify.router.routing import Routing
from plainbayes.classify.router.vectors import USUAL_GAIN
from plainbayes.classify.router.weights import MEASURES
from plainbayes.tabular import Record

Lead = Callable[[Mapping[int, int]], int]
_LIKENED = 12  # of a text's words, those whose meaning counts most
RESEMBLANCE = 0.35  # the least cosine between two words that is worth showing


class Part(NamedTuple):
    """One feature's share in a pull. `counts` are the examples that have it, in the two classes."""

    kind: Kind
    text: str
    counts: tuple[int, int]
    counted: int
    corrected: int


class Pull(NamedTuple):
    """A word's contribution to one class's lead over another. `word` is None for the start."""

    word: str | None
    counted: int
    corrected: int
    parts: list[Part]

    @property
    def total(self) -> int:
        return self.counted + self.corrected

    @property
    def meaning(self) -> int:
        """The part of `counted` that comes from word vectors."""
        return sum(part.counted for part in self.parts if part.kind == "meaning")


class Resemblance(NamedTuple):
    """A word of a class's examples or, if none of those is near, of its name."""

    word: str
    examples: int
    cosine: float


class Likeness(NamedTuple):
    """A word of the text, the class that it counted for, and the words there that it is like."""

    word: str
    label: Label
    words: list[Resemblance]


class RouterWorking(Routing):
    """A routing that can show how it came about. Printing it writes the working out."""

    @property
    def uses_meaning(self) -> bool:
        """Whether the router has word vectors."""
        return self._scorer.meaning is not None

    def score(self, label: Label) -> int:
        """A class's score in units, above or below the average class."""
        return self._scores[self._scorer.class_number(label)]

    def pulls(self, label: Label | None = None, rival: Label | None = None) -> list[Pull]:
        """The start, then each distinct word. They add up to `score(label) - score(rival)`.

        By default `label` is the best class, and `rival` the best of the others. With no known
        word nothing is scored, and there are no pulls.
        """
        label = self.ranking[0].label if label is None else label
        if rival is None:
            rival = next(score.label for score in self.ranking if score.label != label)
        classes = self._scorer.class_number(label), self._scorer.class_number(rival)
        is_scored = self.reason != "no_known_terms"
        parts: dict[str | None, list[Part]] = {}
        for phrase, times in self._scorer.weights.phrases(self._words).items() if is_scored else ():
            owners = ([word for word in phrase if word != EDGE] or [EDGE]) if phrase else [None]
            for share, word in enumerate(owners):
                lead = partial(_lead, classes, times, share, len(owners))
                parts.setdefault(word, []).extend(
                    self._parts(phrase, classes, lead) if times else ()
                )
        return [
            Pull(word, sum(p.counted for p in own), sum(p.corrected for p in own), own)
            for word, own in parts.items()
        ]

    def resembles(self, word: str, label: Label, limit: int = 3) -> list[Resemblance]:
        """The words of a class that mean most nearly what this one does, nearest first."""
        c, limit = self._scorer.class_number(label), checked_limit(limit)
        if (meant := self._scorer.meaning) is None or word not in meant.vectors:
            return []
        counts = self._scorer.words_of[c]
        for own in counts, meant.meaning.names[c]:
            nearest = meant.vectors.nearest(word, own, limit)
            if found := [(w, cosine) for w, cosine in nearest if cosine >= RESEMBLANCE]:
                return [Resemblance(w, counts.get(w, 0), cosine) for w, cosine in found]
        return []

    def rows(self, word: str, label: Label | None = None) -> list[int]:
        """The indexes of the training rows that hold a word: those of one class, or all."""
        sources = self._scorer.sources
        return [row for row in sources.rows_with(word) if label in (None, sources.labels[row])]

    def _parts(self, phrase: Words, classes: Sequence[int], lead: Lead) -> Iterator[Part]:
        """Those of each known feature, then those of its word vector and the unlabelled texts."""
        weights, meant = self._scorer.weights, self._scorer.meaning
        counted = weights.counted
        for feature in with_ngrams(phrase, self._scorer.tokenizer):
            if (f := counted.counts.numbers.get(feature)) is not None:
                own, final = Counter(counted.weights(f)), weights.weights(feature)
                corrections = {c: final[c] - own[c] + own.total() // len(final) for c in classes}
                counts = Counter(dict(counted.counts.matrix.items(f)))
                text = feature if isinstance(feature, str) else " ".join(feature)
                both = counts[classes[0]], counts[classes[1]]
                yield Part(kind_of(feature), text, both, lead(own), lead(corrections))
        if meant:
            for unit in meant.units_of(phrase):
                guessed, whole = Counter(meant.meaning.guessed.get(unit)), meant.alone([unit])
                if alike := lead({c: whole[MEASURES + c] - guessed[c] for c in classes}):
                    yield Part("meaning", unit, (0, 0), alike, 0)
                if lead(guessed):
                    yield Part("unlabelled", unit, (0, 0), lead(guessed), 0)

    def likenesses(self, pulls: Sequence[Pull]) -> dict[str | None, Likeness]:
        """For `pulls()`: each word that counted for a class which lacks it, and why."""
        found: dict[str | None, Likeness] = {}
        meant, seen = self._scorer.meaning, set[str]()
        for pull in sorted(pulls, key=lambda pull: -abs(pull.meaning))[:_LIKENED]:
            parts = [part for part in pull.parts if part.kind == "meaning"]
            if not (meant and parts):
                continue
            part = max(parts, key=lambda part: (len(part.text), abs(part.counted)))
            word, label = part.text, self.ranking[part.counted < 0].label
            own = self._scorer.words_of[self._scorer.class_number(label)]
            telling = meant.vectors.entry(word)[0] > USUAL_GAIN / 2 and not is_known(word, own)
            if telling and word not in seen and (alike := self.resembles(word, label)):
                found[pull.word] = Likeness(word, label, alike)
                seen.add(word)
        return found

    def records(self) -> Sequence[Record]:
        """The pulls, which add up to the log odds of the best class against the next."""
        (best, rival), pulls = self.ranking[:2], self.pulls()
        likenesses = self.likenesses(pulls)
        return [
            {
                "word": pull.word or "(start)",
                "label": best.label,
                "rival": rival.label,
                "counted": pull.counted * self.rate,
                "corrected": pull.corrected * self.rate,
                "log_odds": pull.total * self.rate,
                "resembles": [each.word for each in like.words] if like else [],
            }
            for pull in pulls
            for like in [likenesses.get(pull.word)]
        ]

    def _repr_html_(self, *working: Sequence[Record]) -> str:
        return super()._repr_html_(self.records())

    def __str__(self) -> str:
        lines = [f"{self.selected_label} ({self.reason})"]
        lines += [f"read {repair.typed} as {repair.word}" for repair in self.repairs]
        if pulls := self.pulls():
            best, rival = self.ranking[:2]
            lines.append(f"strength {self.strength:.2f}, threshold {self.threshold:.2f}")
            lines.append(f"{best.label} against {rival.label}: counted + corrected")
            likenesses = self.likenesses(pulls)
            for pull in pulls:
                name = "(start)" if pull.word is None else pull.word
                if like := likenesses.get(pull.word):
                    words = ", ".join(each.word for each in like.words)
                    name += f"  ({like.word} is like {words} in {like.label})"
                counted, corrected = pull.counted * self.rate, pull.corrected * self.rate
                lines.append(f"  {counted:+6.2f} {corrected:+6.2f}  {name}")
            lines.append(f"log odds {best.log_joint - rival.log_joint:.2f}")
        return "\n".join(lines)


def _lead(
    classes: Sequence[int], times: int, share: int, shares: int, of: Mapping[int, int]
) -> int:
    """One of the shares of a class's lead over its rival. An odd unit goes to the second word."""
    own, rival = ((of[c] + share) // shares for c in classes)
    return times * (own - rival)
