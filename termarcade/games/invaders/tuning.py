"""The numbers of Pit Invaders that no level file sets. Lengths are in pixels, times in ticks."""

from typing import NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.geometry import WIDTH, Size
from termarcade.engine.state import Difficulty

# The pit is a parabola.
MIDDLE = WIDTH // 2
PIT_FLOOR = 42.0
PIT_DEPTH = 9.0

# The cart is a damped spring. These are for the usual weight; others run faster or slower.
USUAL_WEIGHT = 10.0
SLOPE_PULL = per_second(per_second(4.0))  # for each pixel from the middle
DRAG = per_second(3.0)  # of the speed
PUSH = SLOPE_PULL * 40  # which would hold the cart 40 pixels out, against the wall
FRICTION = SLOPE_PULL * 1.8  # which holds it within 1.8 pixels of the middle
CART_REACH = 36.0  # from the middle
CART_LIFT = 2.0  # from the ground to its centre
CART_SIZE = Size(5, 3)
CATCH_SIZE = Size(9, 5)
NUDGE_TICKS = 3
SAFE_TICKS = ticks(1.2)  # after a hit

FLAT_SPEED = per_second(28)  # of the usual cart, on the flat floor
STRAIGHT_SPEED = per_second(60)  # of its shots

MUZZLE_LIFT = 2.5  # above the cart's centre
SHOT_SPEED = per_second(70)  # from the floor, it just reaches the top of the field
SHOT_GRAVITY = per_second(per_second(66))
SHOT_CARRY = 0.45  # of the cart's speed
SHOT_SIZE = Size(1, 1)
REPORT_TICKS = ticks(0.2)  # between the sounds of a very fast gun

ROWS_SHOWN = 4
TOP_ROW = 6
ROW_PITCH = 6
COLUMN_PITCH = 8
INVADER_SIZE = Size(6, 4)
RACK_MARGIN = 4  # from a wall to the centre of an invader
MARCH_STEP = 2
MARCH_FASTEST = ticks(0.22)  # between steps
MARCH_PER_INVADER = 1.4  # ticks more for each one on the field
MARCH_FRESH = ticks(0.35)  # more while none has fallen, dwindling as they do
FLAT_MARCH_FASTEST = ticks(0.1)
MARCH_LIMIT = 2  # ticks between steps, however many waves have gone by
TRAMP_TICKS = ticks(0.2)  # at least, between the sounds of steps
WAVE_HASTE = 0.15  # of the first wave's pace, added each time that a wave comes round again
LANDING_Y = 38  # a row this low is level with the cart
DESCENT_STEP = 2
DESCENT_TICKS = ticks(0.15)

WARNING_TICKS = ticks(0.5)  # for which an invader glows before it fires
HANDED_WARNING_TICKS = ticks(0.25)  # at least, for one that takes over from a fallen gunner
NEAR_MISS = (3.0, 12.0)  # how far from the cart type 2 aims
BOMB_SIZE = Size(1, 2)
BOMB_GAP_SPREAD = (0.7, 1.3)

BUNKER_BASE = 32
BUNKER_BLOCK = 2  # wide
BUNKER_SHAPE = (2, 3, 3, 2)  # the height of each block
BUNKER_LEFTS = (16, 36, 56)

MYSTERY_Y = 1.5
MYSTERY_SIZE = Size(9, 4)
MYSTERY_SPEED = per_second(13)

DROP_SIZE = Size(3, 3)
DROP_TOSS = per_second(10)  # upward
DROP_GRAVITY = per_second(per_second(20))
DROP_FASTEST = per_second(15)
DROP_SPREAD = 2  # to each side, so that two from one hit both show

OPENING_TICKS = ticks(2.5)  # before a level's first enemy shot
CLEARED_TICKS = ticks(2)


class Challenge(NamedTuple):
    """What the difficulty changes."""

    bomb_gap: int  # ticks between enemy shots, on average
    bomb_speed: float
    haste: float = 1.0  # times the usual pace of the march


CHALLENGES: dict[Difficulty, Challenge] = {
    "easy": Challenge(ticks(2.4), per_second(15)),
    "normal": Challenge(ticks(0.9), per_second(26)),
    "hard": Challenge(ticks(0.65), per_second(31)),
}
FLAT_CHALLENGES: dict[Difficulty, Challenge] = {
    "easy": Challenge(ticks(1.7), per_second(14), haste=0.7),
    "normal": Challenge(ticks(1.1), per_second(19), haste=0.95),
    "hard": Challenge(ticks(0.8), per_second(26), haste=1.25),
}
