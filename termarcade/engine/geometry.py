"""The field, and arithmetic on it that gives the same result on every machine."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Protocol

WIDTH = 80  # pixels; x grows rightward
HEIGHT = 44  # pixels; y grows downward

# Platforms differ in the last bits of sin(), so the rules see only this rounded table.
_SINES = tuple(round(math.sin(math.radians(degrees)), 6) + 0.0 for degrees in range(360))


class Placed(Protocol):
    """Anything with a centre on the field."""

    x: float
    y: float


class Size(NamedTuple):
    """A hit box, in pixels, centred on the thing that has it."""

    width: float
    height: float


@dataclass(slots=True)
class Body:
    """A centre, and a velocity in pixels a tick."""

    x: float = 0.0
    y: float = 0.0
    vx: float = 0.0
    vy: float = 0.0

    def move(self) -> None:
        """Travel for one tick."""
        self.x += self.vx
        self.y += self.vy

    def aim(self, x: float, y: float, speed: float) -> None:
        """Head straight for a place."""
        across, down = direction(x - self.x, y - self.y)
        self.vx, self.vy = across * speed, down * speed

    def on_field(self, margin: float = 0.0) -> bool:
        """Say whether the centre is on the field, or within `margin` pixels of it."""
        return -margin <= self.x <= WIDTH + margin and -margin <= self.y <= HEIGHT + margin


def clamp(value: float, low: float, high: float) -> float:
    """Keep a value between two limits."""
    return low if value < low else high if value > high else value


def sign(value: float) -> int:
    """Give -1, 0 or 1."""
    return (value > 0) - (value < 0)


def length(across: float, down: float) -> float:
    """Measure a vector."""
    return math.sqrt(across * across + down * down)


def distance(one: Placed, other: Placed) -> float:
    """Measure from centre to centre."""
    return length(one.x - other.x, one.y - other.y)


def direction(across: float, down: float) -> tuple[float, float]:
    """Scale a vector to length 1. A vector with no length points left."""
    size = length(across, down)
    return (across / size, down / size) if size else (-1.0, 0.0)


def sine(degrees: float) -> float:
    """Give the sine of the nearest whole degree."""
    return _SINES[round(degrees) % 360]


def heading(degrees: float) -> tuple[float, float]:
    """Give the unit vector of an angle: 0 points right and 90 down."""
    return sine(degrees + 90), sine(degrees)


def touching(one: Placed, one_size: Size, other: Placed, other_size: Size) -> bool:
    """Say whether two hit boxes overlap."""
    return (
        abs(one.x - other.x) * 2 < one_size.width + other_size.width
        and abs(one.y - other.y) * 2 < one_size.height + other_size.height
    )


def approach(value: float, goal: float, step: float) -> float:
    """Move a value toward a goal by `step` at most."""
    return clamp(goal, value - step, value + step)


def rotated(across: float, down: float, degrees: float) -> tuple[float, float]:
    """Turn a vector clockwise."""
    cos, sin = heading(degrees)
    return across * cos - down * sin, across * sin + down * cos


def eased(age: float, length: float) -> float:
    """Give the part of a move that is done, from 0 to 1. It slows as it ends."""
    return 1 - (1 - clamp(age / length, 0, 1)) ** 2
