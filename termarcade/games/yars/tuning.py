"""The numbers of Yars' Revenge. Lengths are in pixels, and speeds in pixels a tick."""

from typing import NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.geometry import HEIGHT, WIDTH, Size


class Challenge(NamedTuple):
    """What a difficulty changes."""

    lives: int
    missile_pace: float  # on level 2, as a share of the ship's speed
    missile_gain: float  # added to that share on each later level
    levels_per_missile: int  # before one more joins the hunt
    swirl_speed: float


CHALLENGES = {
    "easy": Challenge(5, 0.17, 0.015, 12, per_second(32)),
    "normal": Challenge(3, 0.22, 0.03, 6, per_second(40)),
    "hard": Challenge(2, 0.42, 0.05, 3, per_second(52)),
}
MAX_LIVES = 9

SHIP_START = (12.0, HEIGHT / 2)
SHIP_SPEED = per_second(26)
DIAGONAL_PACE = 0.75  # of that speed on each axis, so that a slant is hardly faster
SHIP_SIZE = Size(7, 5)
SHIP_HIT_BOX = Size(5, 3)
SHIP_LEFT = 7.0  # clear of the cannon
SHIP_RIGHT = WIDTH - SHIP_SIZE.width / 2
SHIP_TOP = SHIP_SIZE.height / 2
SHIP_BOTTOM = HEIGHT - SHIP_TOP
DEATH_TICKS = ticks(1.6)

SHOT_SPEED = per_second(38)
SHOT_SIZE = Size(2, 1)
RELOAD_TICKS = ticks(0.3)

CHUNK = 2  # a chunk's width and height
CHUNK_POINTS = 5
BITE_TICKS = ticks(0.3)
BITE_BOUNCE = 1.5
ROTATION_TICKS = ticks(0.5)  # for each chunk to move on by one place
DRIFT_SPEED = per_second(3.5)
DRIFT_WHIM = per_second(0.15)  # chance on each tick that it turns back early

ENEMY_X = WIDTH - 4.0
ENEMY_SIZE = Size(6, 5)
ENEMY_POINTS = 200
RETURN_SPEED = per_second(50)
VICTORY_TICKS = ticks(2.4)

SWIRL_PERIOD = ticks(30)
SPIN_TICKS = ticks(1.25)
SWIRL_SIZE = Size(6, 6)
FRENZY_FACTOR = 3  # times as many swirls
SWIRL_TURN = per_second(0.45)  # radians, at most, once it homes: a late sidestep still beats it

CANNON_X = 1.5
CANNON_SIZE = Size(4, 3)
CANNON_SPEED = per_second(30)
CHARGE_TICKS = ticks(0.4)

MISSILE_FIRST_LEVEL = 2
MISSILE_TOP_PACE = 0.7  # of the ship's speed
MISSILE_AGILITY = 0.02  # share of its course that it corrects each tick, so it can be sidestepped
MISSILE_SIZE = Size(2, 2)
MISSILE_INTERVAL = ticks(1.2)  # between launches
MISSILE_WARNING = ticks(0.6)  # for which it glows, harmless, before it leaves
MAX_MISSILES = 4
