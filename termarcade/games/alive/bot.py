"""A dancer that runs for the lowest good thing to which the way is clear."""

from collections.abc import Iterator
from typing import NamedTuple

from termarcade.engine.geometry import clamp, sign
from termarcade.engine.pad import Pad
from termarcade.games.alive import tuning
from termarcade.games.alive.state import Alive

BERTH = tuning.BAD_REACH + 1  # pixels to keep from a bad thing
SIDESTEP = BERTH + 2  # pixels from a bad thing to run to
NEAR_ENOUGH = 4.0  # pixels from a good thing
FORESIGHT = 36  # ticks within which a bad thing matters
PADS = {way: Pad(x=way) for way in (-1, 0, 1)}


class Threat(NamedTuple):
    """Where a bad thing hurts, and between which ticks from now."""

    x: float
    first: float
    last: float


def play(state: Alive, lag: int = 0) -> Pad:
    """Give the pad to press, which will arrive `lag` ticks from now."""
    dancer = state.dancer
    x = dancer.x + dancer.stride.way * tuning.DANCER_SPEED * lag
    x = clamp(x, tuning.DANCER_LEFT, tuning.DANCER_RIGHT)
    threats = _threats(state, lag)
    for goal in _goals(state, x, threats, lag):
        if not any(_crosses(x, goal, threat) for threat in threats):
            return PADS[sign(goal - x)]
    return PADS[_flight(x, threats)]


def _threats(state: Alive, lag: int) -> list[Threat]:
    if state.power == "fever" and state.power_ticks > FORESIGHT + lag:
        return []
    pace, threats = state.pace, []
    for drop in state.drops:
        first = (tuning.BAD_FROM_Y - drop.y) / pace - lag
        last = (tuning.BAD_UNTIL_Y - drop.y) / pace - lag
        if first < FORESIGHT and last > 0 and not (drop.good or drop.caught):
            threats.append(Threat(drop.x, max(first, 0), last))
    return threats


def _goals(state: Alive, x: float, threats: list[Threat], lag: int) -> Iterator[float]:
    """Give places to run to, best first."""
    pace = state.pace
    for y, place in sorted((-d.y, d.x) for d in state.drops if d.good and not d.caught):
        gap, left = abs(place - x), (tuning.BOTTOM + y) / pace - lag
        if gap - tuning.GOOD_REACH < left * tuning.DANCER_SPEED and left > 0:
            yield x if gap <= NEAR_ENOUGH else place - sign(place - x) * NEAR_ENOUGH
            break
    yield x
    asides = (threat.x + way * SIDESTEP for threat in threats for way in (-1, 1))
    on_floor = (place for place in asides if tuning.DANCER_LEFT <= place <= tuning.DANCER_RIGHT)
    yield from sorted(on_floor, key=lambda place: abs(place - x))


def _crosses(x: float, goal: float, threat: Threat) -> bool:
    """Say whether running to the goal and stopping there comes too near a threat."""
    early, late = threat.first * tuning.DANCER_SPEED, threat.last * tuning.DANCER_SPEED
    one, other = clamp(goal, x - early, x + early), clamp(goal, x - late, x + late)
    return min(one, other) - BERTH < threat.x < max(one, other) + BERTH


def _flight(x: float, threats: list[Threat]) -> int:
    return sign(x - min(threats, key=lambda threat: abs(threat.x - x)).x)
