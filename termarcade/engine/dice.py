"""Random numbers that come out the same on every machine and can be saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


@dataclass(slots=True)
class Dice:
    """A SplitMix64 generator. Any whole number is a good seed."""

    state: int = 0

    def fraction(self) -> float:
        """Give a number from 0 up to, but not including, 1."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ mixed >> 31) >> 11) / (1 << 53)

    def between(self, low: float, high: float) -> float:
        """Give a number from `low` up to `high`."""
        return low + (high - low) * self.fraction()

    def below(self, limit: int) -> int:
        """Give a whole number from 0 to `limit` - 1."""
        return int(self.fraction() * limit)

    def chance(self, probability: float) -> bool:
        """Be true with a probability from 0 to 1."""
        return self.fraction() < probability

    def pick(self, choices: Sequence[T]) -> T:
        """Give one of the choices."""
        return choices[self.below(len(choices))]

    def sample(self, choices: Sequence[T], count: int) -> list[T]:
        """Give so many different choices in any order, or all if there are fewer."""
        left = list(choices)
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(left)))]
