"""Packed vectors: a whole number for each class, side by side in one Python integer.

Each class has a lane, usually of 32 bits. Adding two such integers adds all their lanes at once, so
scoring a text for every class is one `sum`:

    motor     [ 0x00004650 | 0x00000000 | … ]
    current   [ 0x00002c5d | 0x00000000 | … ]
    sum       [ 0x000072ad | 0x00000000 | … ]

A negative lane borrows from the lane above it, but the borrows cancel when half of a lane's range
is added to each. What spills over the last lane is ignored.
"""

from array import array
from collections.abc import Iterable
from itertools import islice
from operator import add

UNITS = 1 << 14  # in a weight of 1
LANE = 32
LIMIT = 1 << LANE - 1  # every lane must stay between -LIMIT and LIMIT
_FEW = 8


class Packing:
    """Packs and reads vectors with a fixed number of lanes. `kind` is their type in an array."""

    def __init__(self, lanes: int, kind: str = "i") -> None:
        self._zeros = array(kind, [0] * lanes)
        self.bytes = lanes * self._zeros.itemsize
        self._ones = int.from_bytes(array(kind, [1] * lanes), "little")
        self._top_bits = self._ones << 8 * self._zeros.itemsize - 1
        self._all_bits = (1 << 8 * self.bytes) - 1

    def pack(self, values: Iterable[tuple[int, int]], less: int = 0) -> int:
        """The (lane, value) pairs, with 0 in the other lanes, and `less` taken from every lane."""
        lanes = self._zeros[:]
        for lane, value in values:
            lanes[lane] = value
        packed = int.from_bytes(lanes, "little")
        if packed & self._top_bits:  # a negative lane borrows from the one above it
            packed = (packed ^ self._top_bits) - self._top_bits
        return (packed - less * self._ones if less else packed) & self._all_bits

    def unpack(self, packed: int) -> list[int]:
        return self._array(packed).tolist()

    def sum(self, vectors: Iterable[int], at_once: int, start: int = 0) -> list[int]:
        """The unpacked sum, added so many at a time that no lane overflows."""
        vectors = iter(vectors)
        total = self._array(sum(islice(vectors, at_once), start)).tolist()
        for first in vectors:
            total = list(map(add, total, self._array(sum(islice(vectors, at_once - 1), first))))
        return total

    def shifted(self, packed: int, bits: int) -> int:
        """Every 32-bit lane divided by 2 ** bits, and rounded down."""
        kept = (packed + self._top_bits) >> bits & ((1 << LANE - bits) - 1) * self._ones
        return kept - (self._top_bits >> bits)

    def argmax(self, packed: int, floor: int) -> int | None:
        """The first 32-bit lane with the highest value, unless that is below `floor`.

        Values and floor must be within LIMIT / 2. Seldom do more than a few lanes reach the floor.
        """
        reached = self._reaching(packed, floor)
        if (how_many := reached.bit_count()) <= 1:
            return reached.bit_length() // LANE - 1 if reached else None
        values = self._array(packed)
        if how_many > _FEW:
            return values.index(max(values))
        best = 0
        while reached:
            top_bit = reached.bit_length() - 1
            reached ^= 1 << top_bit
            if values[top_bit // LANE] >= floor:
                best, floor = top_bit // LANE, values[top_bit // LANE]
        return best

    def _reaching(self, packed: int, floor: int) -> int:
        """The top bit of each lane that is at least `floor`, found by one addition."""
        return (packed + (LIMIT - floor) * self._ones) & self._top_bits

    def _array(self, packed: int) -> "array[int]":
        signed = ((packed + self._top_bits) ^ self._top_bits) & self._all_bits
        return array(self._zeros.typecode, signed.to_bytes(self.bytes, "little"))
