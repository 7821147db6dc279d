"""A level, as its file describes it. The defaults here are those of a key left out."""

from dataclasses import dataclass
from typing import Literal

ROW_WIDTH = 8  # invaders that fit across the field; a longer row wraps
MAX_ROWS = 100  # after wrapping
MAX_INVADERS = 500


@dataclass(frozen=True)
class Enemy:
    """A kind of invader."""

    name: str
    damage: int = 1  # lives that its shot takes from the cart
    lives: int = 1  # hits that it takes; 0 dies to any hit
    type: int = 3  # 1 aims at the cart, 2 near it, 3 at random


@dataclass(frozen=True)
class Bonus:
    """Something that a hit on an invader may drop."""

    type: Literal["bullet", "health"]
    probability: float = 10.0  # per cent, for each hit
    force: int = 1  # the next shot does 1 + force
    health: int = 1  # lives added


@dataclass(frozen=True)
class Row:
    """One line of `[enemies]`."""

    enemy: Enemy
    count: int


@dataclass(frozen=True)
class Level:
    """One level. It has at least one invader."""

    title: str  # printable, and at most 40 letters
    rows: tuple[Row, ...]  # from the top
    bonuses: tuple[Bonus, ...] = ()
    weight_cart: float = 10.0
    interval_cart: int = 1000  # ms to reload
    lives_cart: int = 3
    interval_mystery_ship: int = 20_000  # ms between passes
    mystery_ship_score: int = 500
    fire_score: int = 50  # for each hit on an invader

    def formation(self) -> list[Row]:
        """Give the rows as they stand on the field, from the top, none wider than `ROW_WIDTH`."""
        return [
            Row(row.enemy, min(ROW_WIDTH, row.count - placed))
            for row in self.rows
            for placed in range(0, row.count, ROW_WIDTH)
        ]
