"""The numbers of Stayin' Alive. Lengths are in pixels, and speeds in pixels a tick."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.geometry import WIDTH

Kind = Literal["note", "cocktail", "heart", "star", "hourglass", "bolt", "cross", "skull"]


class Challenge(NamedTuple):
    """What a difficulty changes."""

    mark: int  # ticks to last
    drain: float  # health a tick
    first_pace: float  # of the fall
    last_pace: float  # reached at the mark
    harm: float  # multiplies what a bad catch takes
    lineup: tuple[Kind, ...]  # what falls first; each keeps its side, good or bad


_MIX: tuple[Kind, ...] = ("note", "bolt", "heart", "cross", "cocktail")
CHALLENGES = {
    "easy": Challenge(ticks(90), per_second(2.4), per_second(8), per_second(11), 0.7, _MIX),
    "normal": Challenge(
        ticks(120), per_second(4.2), per_second(9.5), per_second(14), 1.0, (*_MIX, "skull")
    ),
    "hard": Challenge(
        ticks(150), per_second(4.8), per_second(13), per_second(19), 1.3, (*_MIX, "skull")
    ),
}


class Night(NamedTuple):
    """What a mode changes."""

    has_mark: bool  # whether lasting wins
    fatigue: float  # the share of the first drain that each song adds to it
    encore_points: int  # for each unit of health, when a song ends
    drains: Mapping[str, float]  # health a tick at first, where it is not the difficulty's


NIGHTS = {
    "standard": Night(True, 0.0, 0, {}),
    "endless": Night(False, 0.1, 5, {"normal": per_second(3.5)}),
}
SONG_TICKS = ticks(30)
ENCORE_AT = (WIDTH / 2, 19.0)  # under the mirror ball
TOP_PACE = per_second(22)  # of the fall, so that good things stay in reach

FULL_HEALTH = 100.0
LOW_HEALTH = 25.0
ALARM_TICKS = ticks(1)
COUNTDOWN_TICKS = ticks(5)  # before the mark, in which each second sounds
WIN_POINTS = 10  # for each unit of health left

HEALTH: dict[Kind, int] = {
    "note": 4,
    "cocktail": 5,
    "heart": 7,
    "star": 5,
    "hourglass": 5,
    "bolt": -10,
    "cross": -13,
    "skull": -18,
}
GOODS: tuple[Kind, ...] = ("note", "note", "cocktail", "cocktail", "heart")
BADS: tuple[Kind, ...] = ("bolt", "cross", "skull")
POWERS: tuple[Kind, ...] = ("star", "hourglass")
POWER_GAP = (ticks(20), ticks(32))  # least and most between power-ups
POWER_TICKS = ticks(7)
SLOW_PACE = 0.6  # of the fall and the drain, under the hourglass
FEVER_FACTOR = 2  # multiplies points, under the star

CATCH_POINTS = 10
SMASH_POINTS = 25
STREAK_STEP = 5  # catches for each rise of the multiplier
MAX_MULTIPLIER = 5

FLOOR = 40
DANCER_SPEED = per_second(34)
DANCER_Y = FLOOR - 6
DANCER_LEFT = 4.5
DANCER_RIGHT = WIDTH - DANCER_LEFT
CHEER_TICKS = ticks(0.4)
WINCE_TICKS = ticks(0.6)  # in which nothing else hurts

TOP = -3.0
BOTTOM = FLOOR - 1.0
# From centre to centre. A fingertip catches a good thing; only the body is hit by a bad one.
GOOD_REACH = 6.5
GOOD_FROM_Y = FLOOR - 14.0
BAD_REACH = 4.0
BAD_FROM_Y = FLOOR - 12.0
BAD_UNTIL_Y = FLOOR - 4.0  # below the knee, it is danced over

LANES = range(5, WIDTH - 4)  # where things may fall
GOOD_SPREAD = (8, 30)  # least and most from the good thing before
CLEARANCE = 9  # across, between neighbours in the fall
NEIGHBOUR_DEPTH = 12  # how far apart, downward, things still count as neighbours
BAD_SPREAD = 26  # most from the good thing before, so that it is in the way
