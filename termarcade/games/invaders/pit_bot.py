"""The bot in the pit: it swings under its target, and fires when the arc is on."""

from functools import cache

from termarcade.engine.geometry import WIDTH, clamp, sign
from termarcade.engine.pad import Pad
from termarcade.games.invaders import tuning
from termarcade.games.invaders.pit import ground, lob, pace
from termarcade.games.invaders.state import Bomb, Invaders

HORIZON = 200  # ticks, by which the usual cart has come to rest
ALARM_TICKS = 55  # before a bomb arrives
CLEARANCE = 5.5  # pixels between the cart and a bomb
SWING = 4.0  # pixels of dead zone about the goal
BRAKING_TICKS = 10
SLOPE_LEAD = 1.35  # shots lean inward, so stand this much further out than the target
CATCH_RANGE = 26  # pixels
_HELD_OUT = tuning.PUSH / tuning.SLOPE_PULL


def play(state: Invaders, lag: int = 0) -> Pad:
    """Give the pad for a tick that is `lag` ticks away."""
    x, vx = _coast(state, state.cart.x, state.cart.vx, state.cart.push, lag)
    push = _dodge(state, x, vx, lag)
    if push is None:
        push = _approach(state, x + vx * BRAKING_TICKS)
    return Pad(push, fire=state.cart.gun.reload <= lag + 1 and _would_hit(state, x, vx, lag))


@cache
def _responses() -> list[tuple[float, float, float, float]]:
    """Give, for each tick, the place and speed left of a unit offset and of a unit speed."""
    table = [(1.0, 0.0, 0.0, 1.0)]
    for _ in range(HORIZON):
        x, vx, other_x, other_vx = table[-1]
        vx -= x * tuning.SLOPE_PULL + vx * tuning.DRAG
        other_vx -= other_x * tuning.SLOPE_PULL + other_vx * tuning.DRAG
        table.append((x + vx, vx, other_x + other_vx, other_vx))
    return table


def _coast(state: Invaders, x: float, vx: float, push: float, time: float) -> tuple[float, float]:
    """Foresee the cart's place and speed under a steady push."""
    if time <= 0:
        return x, vx
    quick = pace(state.level.weight_cart)
    kept, gained, carried, slowed = _responses()[min(HORIZON, int(time * quick))]
    rest = tuning.MIDDLE + push * _HELD_OUT
    out = rest + (x - rest) * kept + vx / quick * carried - tuning.MIDDLE
    speed = (x - rest) * gained * quick + vx * slowed
    return tuning.MIDDLE + clamp(out, -tuning.CART_REACH, tuning.CART_REACH), speed


def _dodge(state: Invaders, x: float, vx: float, lag: int) -> int | None:
    """Keep the present push while it is safe from near bombs, or else take the safest."""
    level = ground(x) - tuning.CART_LIFT
    near = [bomb for bomb in state.bombs if level - bomb.y < bomb.vy * (ALARM_TICKS + lag)]
    if not near:
        return None
    room = {push: min(_gap(state, b, x, vx, push, lag) for b in near) for push in (0, -1, 1)}
    if min(room.values()) > CLEARANCE:
        return None
    present = sign(state.cart.push)
    return present if room[present] > CLEARANCE else max(room, key=room.__getitem__)


def _gap(state: Invaders, bomb: Bomb, x: float, vx: float, push: int, lag: int) -> float:
    """Measure how wide a bomb will pass, from its reaching the cart's top to its landing."""
    arrival = (ground(x) - bomb.y) / bomb.vy
    floor = ground(_coast(state, x, vx, push, arrival - lag)[0])
    gaps = []
    for height in (2 * tuning.CART_LIFT + 1, 0):
        time = max(lag, (floor - height - bomb.y) / bomb.vy)
        gaps.append(_coast(state, x, vx, push, time - lag)[0] - bomb.x - bomb.vx * time)
    return 0.0 if gaps[0] * gaps[1] < 0 else min(abs(gaps[0]), abs(gaps[1]))


def _approach(state: Invaders, x: float) -> int:
    """Push until past the goal, and then let the slope bring the cart back."""
    goal = _goal(state)
    way = sign(goal - x)
    return way if abs(goal - x) > SWING or way == sign(state.cart.push) else 0


def _goal(state: Invaders) -> float:
    cart, rack = state.cart, state.rack
    for drop in state.drops:
        if abs(drop.x - cart.x) < CATCH_RANGE:
            return drop.x
    if not rack.ranks:
        return tuning.MIDDLE
    rank = rack.ranks[0]
    column = rank.lives.index(min(filter(None, rank.lives)))
    return tuning.MIDDLE + (rank.column_x(column) - tuning.MIDDLE) * SLOPE_LEAD


def _would_hit(state: Invaders, x: float, vx: float, lag: int) -> bool:
    arc, rack, ship = lob(x, vx), state.rack, state.mystery
    for rank in rack.ranks:
        for age in arc.crossings(rank.y + 1):
            steps = max(0, (age + lag - rack.rest) // rack.beat + 1)
            if rank.column_at(arc.at(age)[0] - steps * rack.way * tuning.MARCH_STEP) is not None:
                return True
    if ship is None or not 0 < ship.x < WIDTH:
        return False
    misses = (arc.at(age)[0] - ship.x - ship.vx * (age + lag) for age in arc.crossings(ship.y + 2))
    return any(abs(miss) * 2 < tuning.MYSTERY_SIZE.width for miss in misses)
