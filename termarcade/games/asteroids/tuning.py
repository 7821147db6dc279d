"""Rimewake's numbers. Distances are in pixels, speeds in pixels a tick, and times in ticks."""

from typing import Literal, NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.state import Difficulty

Species = Literal["jelly", "ray", "ember"]


class Challenge(NamedTuple):
    """What a difficulty changes."""

    pace: float  # multiplies the speed of ice
    harm: float  # multiplies damage
    visit_ticks: int  # between visitors


class Kind(NamedTuple):
    """One sort of thing that drifts or swims."""

    radius: float
    speed: float
    points: int
    damage: int


class Front(NamedTuple):
    """A wave of ice. Fronts come round in order, faster each time."""

    name: str
    sizes: tuple[int, ...]  # of the ice that enters
    visitors: tuple[Species, ...]  # in order of arrival, repeating


CHALLENGES: dict[Difficulty, Challenge] = {
    "easy": Challenge(0.8, 0.6, ticks(14)),
    "normal": Challenge(1.0, 1.0, ticks(11)),
    "hard": Challenge(1.3, 1.4, ticks(8)),
}

HULL = 100
SHIP_RADIUS = 1.8
NOSE = 4.0  # from the centre to where shots leave
TURN = 4  # degrees a tick
TAP_TICKS = 3
TOP_SPEED = per_second(30)
THRUST = per_second(per_second(60))
REVERSE = per_second(per_second(42))
DRAG = 0.98  # the share of speed kept on each coasting tick
REST_SPEED = per_second(0.6)
SAFE_TICKS = ticks(1.5)  # after a hit

HELD_RELOAD = ticks(0.5)
TAPPED_RELOAD = ticks(0.2)
SHOT_SPEED = per_second(66)
SHOT_RADIUS = 0.9  # over half a tick's flight, so that no shot skips a target

PULSE_RELOAD = ticks(8)
PULSE_REACH = 14.0
PULSE_SPEED = per_second(11)  # the least at which it sends things away

SHARD, FLOE, BERG = range(3)
ICE = (
    Kind(1.8, per_second(7.5), 45, 8),
    Kind(3.2, per_second(5.5), 30, 13),
    Kind(5.0, per_second(4.0), 15, 20),
)
CUTS = 3  # outlines for each size
PIECES = 2
SPEED_SPREAD = (0.75, 1.25)
SPIN = (per_second(15), per_second(45))  # degrees a tick
WAVE_PACE = 0.13  # more speed with each wave
ENTRY_CLEARANCE = 18.0  # from the ship
ENTRY_AIM = 12.0  # ice heads for a place at least this far from every edge
WAVE_REST = ticks(2)
WAVE_MEND = 10
FRONTS = (
    Front("FIRST FROST", (BERG,) * 4, ("jelly", "ember")),
    Front("HAIL", (BERG,) * 4 + (SHARD,) * 3, ("ray", "jelly", "ember")),
    Front("PACK ICE", (BERG,) * 5, ("jelly", "ray")),
    Front("THE SHALLOWS", (BERG,) * 4 + (FLOE,), ("ray", "ember", "ray")),
    Front("WHITEOUT", (BERG,) * 6, ("jelly", "ray", "ember")),
)

VISITORS: dict[Species, Kind] = {
    "jelly": Kind(3.0, per_second(6), 250, 15),
    "ray": Kind(2.5, per_second(10), 600, 22),
    "ember": Kind(2.5, per_second(13), 350, 0),
}
VISITOR_LANE = 7.0  # kept from the top and the bottom on entry
ATTACK_TICKS = ticks(3.2)  # between attacks
WARNING_TICKS = ticks(0.9)
LUNGE_SPEED = per_second(30)
SPORE = Kind(0.5, per_second(11), 0, 9)
SPORES = 5  # in a ring
EMBER_MEND = 20
