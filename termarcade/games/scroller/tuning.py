"""The numbers of Duskwing. Distances are in pixels, and speeds in pixels a tick."""

from functools import cache
from typing import Literal, NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.geometry import WIDTH, Size
from termarcade.engine.state import Difficulty

Kind = Literal["dart", "hulk", "flagship"]

SHIP_X = 8.0
SHIP_TOP = 3.0
SHIP_BOTTOM = 37.0
MIDDLE = (SHIP_TOP + SHIP_BOTTOM) / 2
SHIP_SIZE = Size(5, 2)
RELOAD_TICKS = ticks(1)
MUZZLE_X = SHIP_X + 4
BOLT_SPEED = per_second(120)
BOLT_SIZE = Size(4, 3)  # taller than it looks: a graze counts
NOTICE_X = SHIP_X + 13  # where word of the streak shows, clear of the ship
STREAK_STEP = 3  # hits in a row for each step of the multiplier
MAX_MULTIPLIER = 5
FINALE_TICKS = ticks(0.8)  # from the deciding hit to the verdict

ENTRY_X = WIDTH + 4.0
EXIT_MARGIN = 10
FIRST_ARRIVAL_TICKS = ticks(1)
ARRIVAL_JITTER = 0.1  # of the interval, either way
ESCALATION_LULL = ticks(2.5)  # with no arrivals, while the banner is up
KNOCKBACK = 4.0
WARNING_TICKS = ticks(0.5)  # for which a raider glows before it fires
FIRST_SHOT_TICKS = (ticks(1), ticks(2.6))  # least and most, from a raider's arrival
POINT_BLANK_X = 38  # nearer than this a shot could not be dodged, so none is fired
ORB_SPEED = per_second(25)
ORB_SIZE = Size(2, 2)
FLAGSHIP_X = 68.0


class Breed(NamedTuple):
    """A kind of raider."""

    hits: int
    points: int
    size: Size
    speed: float
    reload: int  # ticks
    fan: tuple[float, ...] = (0,)  # how far below the ship each orb of a volley is aimed
    halt_x: float = -WIDTH  # where it stops advancing


BREEDS: dict[Kind, Breed] = {
    "dart": Breed(1, 100, Size(7, 5), per_second(14), ticks(2.6)),
    "hulk": Breed(2, 250, Size(8, 6), per_second(10.5), ticks(2.6)),
    "flagship": Breed(8, 2000, Size(17, 10), per_second(9), ticks(1.9), (-21, 0, 21), FLAGSHIP_X),
}
DENT_POINTS = 20  # for a hit that does not kill


class Formation(NamedTuple):
    """Raiders that arrive one after another, each on a wave about its own lane."""

    lanes: tuple[float, ...]  # offsets from the formation's centre, in order of arrival
    swing: float = 0.0  # the wave's height, either way
    turn: float = 0.0  # degrees of the wave a tick
    spacing: float = 1.0  # of the stage's interval; what it saves is a pause afterwards


STAIRS = Formation((-9, 0, 9))
SNAKE = Formation((0, 0, 0), swing=4, turn=1.6)
PINCER = Formation((-11, 11), swing=2, turn=1.2)
SWOOP = Formation((0, 0), swing=11, turn=0.7)
ECHELON = Formation((-7, 0, 7), spacing=0.6)
TWINS = Formation((-8, 8), swing=2, turn=1.6, spacing=0.3)
CONVOY = Formation((0, 0, 0), swing=6, turn=1.1, spacing=0.6)
PATROL = Formation((0,), swing=11, turn=0.6)  # the flagship's


class Stage(NamedTuple):
    """A stretch of the course."""

    pace: float  # multiplies the speed of raiders, shots and scenery
    ship_speed: float
    interval: int  # ticks between arrivals, on average
    hulks: float  # their share of arrivals
    formations: tuple[Formation, ...]


STAGE_KILLS = 20  # in each stage
STAGES = (
    Stage(1.0, per_second(30), ticks(2), 0.0, (STAIRS, SNAKE, PINCER, SWOOP)),
    Stage(1.18, per_second(32), ticks(1.9), 0.35, (ECHELON, SNAKE, TWINS, SWOOP)),
    Stage(1.36, per_second(34), ticks(1.8), 0.45, (ECHELON, CONVOY, TWINS, SWOOP)),
)
SURGE = 0.16  # pace added by each stage beyond those


@cache
def stage(number: int) -> Stage:
    """Give a stage, counting from 0. Past the table, its last comes round ever faster."""
    if number < len(STAGES):
        return STAGES[number]
    last = STAGES[-1]
    return last._replace(pace=last.pace + SURGE * (number + 1 - len(STAGES)))


class Course(NamedTuple):
    """What a mode asks of the player."""

    goal: int | None  # the kills that win, if any do
    leg: int  # kills, of which the last is a flagship


COURSES = {"standard": Course(goal=60, leg=60), "endless": Course(goal=None, leg=STAGE_KILLS)}


class Challenge(NamedTuple):
    """What a difficulty changes."""

    pace: float  # multiplies the stage's
    trigger: float  # the chance that a raider fires when it could
    truce: int  # ticks at the start in which none does


CHALLENGES: dict[Difficulty, Challenge] = {
    "easy": Challenge(0.75, 0.12, ticks(14)),
    "normal": Challenge(1.0, 0.33, ticks(10)),
    "hard": Challenge(1.3, 1.0, ticks(3)),
}
