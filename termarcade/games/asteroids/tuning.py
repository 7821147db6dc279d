"""Asteroids' numbers. Distances are in pixels, speeds in pixels a tick, and times in ticks."""

from typing import Literal, NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.state import Difficulty

Species = Literal["large", "small", "comet"]  # two saucers, and a prize


class Challenge(NamedTuple):
    """What a difficulty changes."""

    pace: float  # multiplies the speed of rocks
    harm: float  # multiplies damage
    visit_ticks: int  # between visitors


class Mode(NamedTuple):
    """What a mode changes."""

    ships: int
    bonus_points: int  # for each extra ship; 0 gives none
    least_damage: int  # from any hit
    reverses: bool
    most_shots: int  # in flight
    shot_ticks: int  # that a shot lasts, wrapping; at 0 it lasts to the edge
    comet_chance: float  # that a visitor is a comet instead
    heartbeat: bool
    jump_ticks: dict[Difficulty, int]  # for hyperspace to recharge
    visit_gap: float  # multiplies the time between visitors
    pace: float  # multiplies the speed of rocks


class Kind(NamedTuple):
    """One sort of thing that flies."""

    radius: float
    speed: float
    points: int
    damage: int


class Wave(NamedTuple):
    """What a wave is made of. The last one in `WAVES` repeats, faster each time."""

    rocks: int
    visitors: tuple[Species, ...]  # in order of arrival, repeating


CHALLENGES: dict[Difficulty, Challenge] = {
    "easy": Challenge(0.8, 0.6, ticks(14)),
    "normal": Challenge(1.0, 1.0, ticks(11)),
    "hard": Challenge(1.5, 1.4, ticks(7)),
}

HEALTH = 100
MODES = {
    "standard": Mode(
        ships=1,
        bonus_points=0,
        least_damage=0,
        reverses=True,
        most_shots=8,  # more than the gun can keep in flight
        shot_ticks=0,
        comet_chance=0.15,
        heartbeat=False,
        jump_ticks=dict.fromkeys(CHALLENGES, ticks(5)),
        visit_gap=1.0,
        pace=1.0,
    ),
    "original": Mode(
        ships=3,
        bonus_points=10_000,
        least_damage=HEALTH,
        reverses=False,
        most_shots=4,
        shot_ticks=ticks(1),
        comet_chance=0.0,
        heartbeat=True,
        jump_ticks={"easy": ticks(1), "normal": ticks(2.5), "hard": ticks(4)},
        visit_gap=1.5,
        pace=0.65,
    ),
}

SHIP_RADIUS = 1.8
NOSE = 4.0  # from the centre to where shots leave
TURN = 3.75  # degrees a tick
TAP_TICKS = 4
TOP_SPEED = per_second(30)
THRUST = per_second(per_second(60))
REVERSE = per_second(per_second(42))
DRAG = 0.98  # the share of speed kept on each coasting tick
REST_SPEED = per_second(0.6)
SAFE_TICKS = ticks(1.5)  # after a hit
LAUNCH_TICKS = ticks(1.5)  # from a wreck to the next ship
LAUNCH_SAFE_TICKS = ticks(3)

HELD_RELOAD = ticks(0.5)
TAPPED_RELOAD = ticks(0.2)
SHOT_SPEED = per_second(66)
SHOT_RADIUS = 1.4  # generous, as taps aim only to the nearest 15 degrees

JUMP_SAFE_TICKS = ticks(0.7)  # to find the ship again
JUMP_INSET = 6.0  # hyperspace lands at least this far from every edge

SMALL, MEDIUM, LARGE = range(3)
ROCKS = (
    Kind(1.8, per_second(7.5), 100, 8),
    Kind(3.2, per_second(5.5), 50, 13),
    Kind(5.0, per_second(4.0), 20, 20),
)
CUTS = 3  # outlines for each size
PIECES = 2
SPEED_SPREAD = (0.75, 1.25)
SPIN = (per_second(15), per_second(45))  # degrees a tick
WAVE_PACE = 0.13  # more speed with each wave
ENTRY_CLEARANCE = 18.0  # from the ship
ENTRY_AIM = 12.0  # a rock heads for a place at least this far from every edge
WAVE_REST = ticks(2)
WAVE_MEND = 10
SLOWEST_BEAT, FASTEST_BEAT = ticks(1), ticks(0.3)
QUICKENING_TICKS = ticks(40)  # into a wave, when the heartbeat is at its fastest
WAVES = (
    Wave(4, ("large",)),
    Wave(4, ("large", "small")),
    Wave(5, ("small", "large")),
    Wave(5, ("large", "small", "small")),
    Wave(6, ("small", "large", "small")),
)

VISITORS: dict[Species, Kind] = {
    "large": Kind(3.2, per_second(7), 200, 18),
    "small": Kind(2.3, per_second(10), 1000, 18),
    "comet": Kind(2.5, per_second(15), 500, 0),
}
VISITOR_LANE = 7.0  # kept from the top and the bottom
ATTACK_TICKS = ticks(2)  # between a saucer's shots
WARNING_TICKS = ticks(0.6)
SAUCER_SWERVES = (-0.5, 0.0, 0.5)  # vertical speeds after a shot, as shares of its own speed
BOLT = Kind(0.5, per_second(20), 0, 12)
COMET_MEND = 25
