"""What sets one mode apart from another. The rules read this table, and never a mode's name."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from termarcade.engine.state import Difficulty
from termarcade.games.invaders import flat, pit, tuning
from termarcade.games.invaders.pit import Arc, Cart
from termarcade.levels.model import Enemy, Level, Row


class Mode(NamedTuple):
    """One way to play. The defaults are those of the pit."""

    ground: Callable[[float], float] = pit.ground
    drive: Callable[[Cart, float, float], None] = Cart.roll
    aim: Callable[[float, float], Arc] = pit.lob
    challenges: Mapping[Difficulty, tuning.Challenge] = tuning.CHALLENGES
    wave: Level | None = None  # repeats for ever, in place of the campaign
    most_shots: float = math.inf  # in flight
    ceiling: float = -math.inf  # the y at which a shot is lost
    bounties: tuple[int, int, int] = (0, 0, 0)  # points for a kill, by type
    march_fastest: int = tuning.MARCH_FASTEST
    sink: int = 0  # pixels that the rack comes down at a wall
    head_starts: tuple[int, ...] = (0,)  # pixels lower, by level; the last holds from then on
    plumb_bombs: bool = False  # they fall straight down, from the foot of a column
    bunker_base: int = tuning.BUNKER_BASE
    shot_wear: int = 0  # pixels that the cart's shot takes off a bunker; with 0 it passes


_EYE, _MOTH, _JELLY = Enemy("eye", type=1), Enemy("moth", type=2), Enemy("jelly", type=3)
WAVE = Level(
    "Hold the line",
    tuple(Row(enemy, 8) for enemy in (_EYE, _MOTH, _JELLY, _JELLY)),
    interval_cart=400,
    lives_cart=3,
    interval_mystery_ship=20_000,
    mystery_ship_score=150,
    fire_score=0,
)

MODES = {
    "standard": Mode(),
    "original": Mode(
        ground=flat.ground,
        drive=flat.drive,
        aim=flat.aim,
        challenges=tuning.FLAT_CHALLENGES,
        wave=WAVE,
        most_shots=1,
        ceiling=0.0,
        bounties=(30, 20, 10),
        march_fastest=tuning.FLAT_MARCH_FASTEST,
        sink=2,
        head_starts=(0, 2, 4),
        plumb_bombs=True,
        bunker_base=34,
        shot_wear=3,
    ),
}
