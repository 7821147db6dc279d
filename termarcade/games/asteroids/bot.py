"""A pilot that leads the nearest target, and jumps or backs off when it gets close."""

from math import atan2, degrees

from termarcade.engine.geometry import Body, length, sign
from termarcade.engine.pad import IDLE, Pad
from termarcade.games.asteroids import space, tuning
from termarcade.games.asteroids.state import Asteroids, Ship

AIM_SLACK = 4  # degrees
FIRE_CONE = 16  # degrees
CLOSE = 8.0  # pixels
TURN_COST = 0.025  # pixels of distance that a degree is worth, for each tick of lag
NUDGE_TICKS = 9  # the longest turn made before waiting to see its result
JUMP_LEAD = 8  # ticks before a fatal hit
JUMP_MARGIN = 0.5  # pixels
TRIGGER_TICKS = 9  # down, then as long up


def play(state: Asteroids, lag: int = 0) -> Pad:
    """Give the pad for a tick that comes `lag` ticks from now."""
    ship = state.ship
    targets: list[Body] = [*state.rocks, *state.visitors]
    if not targets:
        return IDLE
    x, y = ship.x, ship.y
    target = min(targets, key=lambda body: _effort(ship, body, lag))
    gap = length(target.x - x, target.y - y)
    error = _aim_error(ship, target, lag + gap / tuning.SHOT_SPEED)
    closing = (target.x - x) * target.vx + (target.y - y) * target.vy < 0
    danger, facing = closing and gap < CLOSE, abs(error) < FIRE_CONE
    return Pad(
        x=_turn(error, state.tick, lag),
        y=int(danger and facing and state.variant.reverses),
        fire=facing and state.tick // TRIGGER_TICKS % 2 == 0,
        second=_doomed(state, lag) if state.variant.least_damage else danger and not facing,
    )


def _doomed(state: Asteroids, lag: int) -> bool:
    """Say whether something is about to hit, so that only a jump can save the ship."""
    ship, lead = state.ship, lag + JUMP_LEAD
    if ship.jump or ship.safe > lead:
        return False
    threats: list[tuple[Body, tuning.Kind]] = [(r, tuning.ROCKS[r.size]) for r in state.rocks]
    threats += [(visitor, tuning.VISITORS[visitor.species]) for visitor in state.visitors]
    threats += [(bolt, tuning.BOLT) for bolt in state.bolts]
    for body, kind in threats:
        across, down = space.offset(ship, body, wraps=True)
        gap = length(across + body.vx * lead, down + body.vy * lead)
        if gap < tuning.SHIP_RADIUS + kind.radius + JUMP_MARGIN:
            return True
    return False


def _effort(ship: Ship, target: Body, lag: int) -> float:
    """Rate a target by its distance and, for a slow pilot, by the turn that it needs."""
    gap = length(target.x - ship.x, target.y - ship.y)
    if not lag or gap < CLOSE:
        return gap
    return gap + TURN_COST * lag * abs(_aim_error(ship, target, lag))


def _aim_error(ship: Ship, target: Body, lead: float) -> float:
    across = target.x + target.vx * lead - ship.x
    down = target.y + target.vy * lead - ship.y
    return (degrees(atan2(down, across)) - ship.angle + 180) % 360 - 180


def _turn(error: float, tick: int, lag: int) -> int:
    """With late pads, finish a turn in nudges, as holding the stick would overshoot."""
    needed = (abs(error) - AIM_SLACK) / tuning.TURN
    if needed > lag or tick % (lag + NUDGE_TICKS) < min(needed, NUDGE_TICKS):
        return sign(error)
    return 0
