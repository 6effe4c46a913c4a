"""A quick way to the best class of a short text. Only `predict` uses it, and it changes no answer.

The weights of weights.py are rounded to lanes of 16 bits, and shifted so that none is negative.
One more lane, the last, adds up a bound on the others. It shows whether any has overflowed, and
where to start looking for the highest. A class wins here only if it leads by more than rounding
could account for.
"""

from array import array
from collections.abc import Callable, Collection, Iterable, Iterator

from plainbayes.classify.examples import Label
from plainbayes.classify.weights import LogWeights

_CACHE_BYTES = 16 << 20
_FULL = 0xFFFF
_LONGEST = 64  # words; more would overflow
_MANY = 12  # classes near the top, beyond which this is no shortcut
_PREPARED = 25_000  # counts, of words that several classes have


class RoundedWeights:
    """Each word's weights. Those of rare words are packed on first use."""

    def __init__(self, logs: LogWeights) -> None:
        self._variant, self._log_smoothed = logs.variant, logs.log_smoothed
        start, self._unseen = _above_least(logs.start), _above_least(logs.unseen)
        # A lane has room for forty words that each make a twentieth of a class, so any word fits.
        usual = max(logs.variant.counts.tokens) // 20 + 1
        weight = logs.log_smoothed[usual] - logs.log_smoothed[0] + max(self._unseen)
        self._units = _FULL / (max(start) + 40 * weight + 1)
        self._start = int.from_bytes(self._rounded(start), "little")
        self._unseen_lanes = self._rounded(self._unseen)
        self._packed: dict[str, int] = {}
        room = _PREPARED
        for word, counts in logs.variant.counts.words.items():
            if len(counts) > 1:
                if (room := room - len(counts)) < 0:
                    break
                self._pack(word)

    def winners(
        self,
        texts: Iterable[Collection[str]],
        settle: Callable[[Collection[str], list[int]], Label | None],
    ) -> Iterator[Label | None]:
        """The label of each text. `settle` gets the doubtful ones, with their leaders if known."""
        labels = self._variant.counts.labels
        packed, start, size = self._packed.get, self._start, 2 * len(self._unseen_lanes)
        overflow = 1 << 8 * size
        for words in texts:
            total = start
            for word in words if len(words) <= _LONGEST else ():
                total += packed(word) or self._pack(word)
            if not start < total < overflow:
                yield settle(words, [])
                continue
            lanes = total.to_bytes(size, "little")
            high, top = lanes[1:-2:2], lanes[-1]  # the high byte of each lane, and of the bound
            while top not in high:
                top -= 1
            c = high.find(top)
            if top and top - 1 not in high and c == high.rfind(top):
                yield labels[c]
            else:  # each weight may be off by half a unit, in each of two classes
                leaders = _leaders(lanes, high, top, len(words) + 1)
                yield labels[leaders[0]] if len(leaders) == 1 else settle(words, leaders)

    def _pack(self, word: str) -> int:
        if not (counts := self._variant.counts.words.get(word)):
            return 0
        if len(self._packed) * 2 * len(self._unseen_lanes) > _CACHE_BYTES:
            self._packed.clear()
        lanes, units, unseen = self._unseen_lanes[:], self._units, self._unseen
        bound = lanes[-1]
        for c, ratio in self._variant.log_ratios(counts, self._log_smoothed).items():
            lanes[c] = lane = round((unseen[c] + ratio) * units)
            if lane > bound:
                bound = lane
        lanes[-1] = bound + 1  # so that only an unknown word adds nothing
        packed = self._packed[word] = int.from_bytes(lanes, "little")
        return packed

    def _rounded(self, weights: list[float]) -> "array[int]":
        return array("H", [round(weight * self._units) for weight in (*weights, max(weights))])


def _above_least(weights: list[float]) -> list[float]:
    least = min(weights)
    return [weight - least for weight in weights]


def _leaders(lanes: bytes, high: bytes, top: int, lead: int) -> list[int]:
    """The lanes within `lead` of the highest. Only the high bytes near `top` can be."""
    leaders: list[tuple[int, int]] = []
    for byte in range(max(top - 1, 0), top + 1):
        c = -1
        while (c := high.find(byte, c + 1)) >= 0:
            if len(leaders) == _MANY:
                return []
            leaders.append((byte << 8 | lanes[2 * c], c))
    least = max(leaders)[0] - lead
    return [c for lane, c in leaders if lane >= least]
