"""A bot for Duskwing: line up on the nearest raider, unless that would cross a threat's path."""

from typing import NamedTuple

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import WIDTH, clamp
from termarcade.engine.pad import Pad
from termarcade.games.scroller import tuning
from termarcade.games.scroller.state import Raider, Scroller

AIM_SLACK = 2.0  # pixels
SLACK_PER_LAG = 0.12  # pixels more for each tick of lag
FIRE_SLACK = 0.5  # pixels beyond a raider's edge at which a shot is still worth taking
GIVE_UP_X = 22  # pixels; a raider any nearer is only a thing to dodge
OPEN_FIRE_X = 69  # pixels; it lets raiders come into view, for the sake of the demo
HORIZON = ticks(1.3)
SAFE_GAP = 2.0  # pixels, beyond which a way out is as good as any other
GAP_PER_LAG = 0.2  # pixels more for each tick of lag
HABIT_WORTH = 0.3  # pixels of gap that it gives up so as not to dither
DASHES = (ticks(0.25), ticks(0.5), ticks(0.9))


class _Threat(NamedTuple):
    """Something that will cross the ship's column between two times, in ticks."""

    first: float
    last: float
    y: float
    reach: float


def play(state: Scroller, lag: int = 0) -> Pad:
    """Choose this tick's pad, which will take effect `lag` ticks from now."""
    ship, speed = state.ship, state.stage.ship_speed
    y = clamp(ship.y + ship.down.way * speed * lag, tuning.SHIP_TOP, tuning.SHIP_BOTTOM)
    aims = [(_aim(state, each, lag), each) for each in state.raiders if each.x > GIVE_UP_X]
    gap = (min(aims, key=lambda aim: aim[1].x)[0] if aims else tuning.MIDDLE) - y
    # It starts late and stops late, so that following a weave is not a stutter.
    slack = AIM_SLACK / 2 if gap * ship.down.way > 0 else AIM_SLACK
    slack += SLACK_PER_LAG * lag
    way = (gap > slack) - (gap < -slack)
    if way == -ship.down.way:
        way = 0
    if threats := _threats(state, lag):
        way = _safest(state, y, (way, abs(gap) / speed), threats, SAFE_GAP + GAP_PER_LAG * lag)
    lined_up = any(
        abs(aim - y) < each.breed.size.height / 2 + FIRE_SLACK and each.x < OPEN_FIRE_X
        for aim, each in aims
    )
    return Pad(0, way, fire=lined_up)


def _aim(state: Scroller, raider: Raider, lag: int) -> float:
    flight = (raider.x - tuning.MUZZLE_X) / (tuning.BOLT_SPEED * state.stage.pace)
    return raider.height_after(lag + flight, state.pace)


def _threats(state: Scroller, lag: int) -> list[_Threat]:
    ship, pace, found = tuning.SHIP_SIZE, state.pace, []
    for orb in state.orbs:
        due = (tuning.SHIP_X - orb.x) / orb.vx
        span = (ship.width + tuning.ORB_SIZE.width) / 2 / -orb.vx
        reach = (ship.height + tuning.ORB_SIZE.height) / 2 + abs(orb.vy) * span
        found.append(_Threat(due - span - lag, due + span - lag, orb.y + orb.vy * due, reach))
    for raider in state.raiders:
        size, speed = raider.breed.size, raider.breed.speed * pace
        due, span = (raider.x - tuning.SHIP_X) / speed, (ship.width + size.width) / 2 / speed
        if due - span - lag < HORIZON:
            start, end = (raider.height_after(max(due + s, 0), pace) for s in (-span, span))
            reach = (ship.height + size.height + abs(end - start)) / 2
            found.append(_Threat(due - span - lag, due + span - lag, (start + end) / 2, reach))
    return [threat for threat in found if threat.last > 0 and threat.first < HORIZON]


def _safest(
    state: Scroller, y: float, wish: tuple[int, float], threats: list[_Threat], enough: float
) -> int:
    """Keep the wished way and its duration if it is safe, or find the shortest dash that is."""
    speed, habit = state.stage.ship_speed, state.ship.down.way
    if _clearance(y, wish[0] * speed, wish[1], threats) >= enough:
        return wish[0]
    best_way, best = 0, min(enough, _clearance(y, 0, 0, threats))
    roomier = 1 if y < tuning.MIDDLE else -1
    for dash in DASHES:
        if best >= enough:
            break
        for way in (habit or roomier, -(habit or roomier)):
            worth = min(enough, _clearance(y, way * speed, dash, threats))
            worth -= HABIT_WORTH * (way == -habit)
            if worth > best:
                best_way, best = way, worth
    return best_way


def _clearance(y: float, velocity: float, duration: float, threats: list[_Threat]) -> float:
    """Measure the narrowest escape of a ship that moves for a while and then stands."""
    least = float(WIDTH)
    for first, last, centre, reach in threats:
        start = clamp(y + velocity * clamp(first, 0, duration), tuning.SHIP_TOP, tuning.SHIP_BOTTOM)
        end = clamp(y + velocity * min(last, duration), tuning.SHIP_TOP, tuning.SHIP_BOTTOM)
        least = min(least, abs((start + end) / 2 - centre) - abs(end - start) / 2 - reach)
    return least
