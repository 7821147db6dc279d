"""The physics of the pit: how the cart rolls, and how its shots fly."""

import math
from dataclasses import dataclass, field

from termarcade.engine.geometry import WIDTH, clamp, direction
from termarcade.engine.ship import Gun, Stride
from termarcade.games.invaders import tuning

_CURVE = tuning.PIT_DEPTH / (tuning.MIDDLE * tuning.MIDDLE)


def ground(x: float) -> float:
    """Give the y of the ground."""
    out = x - tuning.MIDDLE
    return tuning.PIT_FLOOR - _CURVE * out * out


def pace(weight: float) -> float:
    """Say how many times faster than usual a cart of this weight moves."""
    return math.sqrt(tuning.USUAL_WEIGHT / weight)


@dataclass(slots=True)
class Cart:
    """The player's gun on wheels."""

    x: float = float(tuning.MIDDLE)
    y: float = tuning.PIT_FLOOR - tuning.CART_LIFT
    vx: float = 0.0
    push: float = 0.0  # the stick, as last read
    stride: Stride = field(default_factory=Stride)  # on the flat floor
    gun: Gun = field(default_factory=Gun)
    force: int = 0  # added to the next shot
    safe: int = 0  # ticks for which nothing hurts it

    def roll(self, push: float, weight: float) -> None:
        """Move for one tick. Weight stretches time, so that any cart can climb to the rim."""
        quick = pace(weight)
        pull = push * tuning.PUSH - (self.x - tuning.MIDDLE) * tuning.SLOPE_PULL
        speed = self.vx + (pull * quick - self.vx * tuning.DRAG) * quick
        grip = tuning.FRICTION * quick * quick
        self.push, self.vx = push, speed - clamp(speed, -grip, grip)
        self.x += self.vx
        if abs(self.x - tuning.MIDDLE) > tuning.CART_REACH:
            self.x = tuning.MIDDLE + math.copysign(tuning.CART_REACH, self.vx)
            self.vx = 0.0
        self.y = ground(self.x) - tuning.CART_LIFT


@dataclass(slots=True)
class Arc:
    """The path of a shot. The rules, the aiming arc and the bot all read this one formula."""

    x: float
    y: float
    vx: float
    vy: float
    gravity: float = tuning.SHOT_GRAVITY

    def at(self, age: float) -> tuple[float, float]:
        """Give the place reached after some ticks. The side walls fold the path back."""
        x = (self.x + self.vx * age) % (2 * WIDTH)
        y = self.y + (self.vy + self.gravity / 2 * age) * age
        return (x if x <= WIDTH else 2 * WIDTH - x), y

    def crossings(self, y: float) -> tuple[float, ...]:
        """Give the ages at which a lob passes a height, going up and coming down."""
        square = self.vy * self.vy + 2 * self.gravity * (y - self.y)
        if square < 0:
            return ()
        root = math.sqrt(square)
        return (-self.vy - root) / self.gravity, (root - self.vy) / self.gravity


def lob(x: float, vx: float) -> Arc:
    """Give the arc from a cart: square to the slope, with some of the cart's speed."""
    across, down = direction(2 * _CURVE * (tuning.MIDDLE - x), -1)
    return Arc(
        x + across * tuning.MUZZLE_LIFT,
        ground(x) - tuning.CART_LIFT + down * tuning.MUZZLE_LIFT,
        across * tuning.SHOT_SPEED + vx * tuning.SHOT_CARRY,
        down * tuning.SHOT_SPEED,
    )
