"""A bot for Yars' Revenge: keep clear of what kills, and otherwise line up on the enemy."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import Body, clamp, distance, length
from termarcade.engine.pad import Pad
from termarcade.games.yars import siege, tuning
from termarcade.games.yars.shield import layout
from termarcade.games.yars.state import Yars

STAND_OFF = 16  # pixels from the shield to the place it shoots from
AIM_SLACK = 1.5  # pixels
SLACK_PER_LAG = 0.2  # pixels more for each tick of lag
RANGE_SLACK = 6  # pixels
MISSILE_ALERT = 17  # pixels
SAFE_GAP = 11  # pixels, beyond which a way out is as good as any other
ALERT_PER_LAG = 0.75  # pixels more for each tick of lag
GAP_PER_LAG = 0.4  # likewise
EDGE_ROOM = 6  # pixels from a wall at which it starts to feel cornered
WISH_WORTH = 0.5  # pixels of gap that it gives up to keep attacking
HABIT_WORTH = 0.7  # pixels of gap that it gives up so as not to dither
LOOK_AHEAD = (ticks(0.15), ticks(0.35), ticks(0.6))
_MOVES = [(x, y) for x in (0, -1, 1) for y in (0, -1, 1)]


def play(state: Yars, lag: int = 0) -> Pad:
    """Choose the pad for a tick that comes `lag` ticks from now."""
    ship = state.ship
    place = Body(ship.x, ship.y)
    if lag:
        place = Body(*_reach(state, place, (ship.across.way, ship.down.way), lag))
    plan = _attack(state, place, lag) if state.ruleset.gun_kills else siege.plan(state, place, lag)
    wish = (int(plan.x), int(plan.y))
    if threats := _threats(state, place, lag):
        safe = SAFE_GAP + GAP_PER_LAG * lag
        wish = max(_MOVES, key=lambda move: _worth(state, place, move, wish, threats, safe))
    return Pad(*wish, fire=True, second=plan.second)


def _reach(state: Yars, start: Body, move: tuple[int, int], time: int) -> tuple[float, float]:
    """Foresee where a move leads, short of the walls and the shield."""
    right = max(start.x, layout(state.shield.shape).left - tuning.SHIP_SIZE.width / 2)
    travel = tuning.SHIP_SPEED * time * (tuning.DIAGONAL_PACE if all(move) else 1)
    return (
        clamp(start.x + move[0] * travel, tuning.SHIP_LEFT, right),
        clamp(start.y + move[1] * travel, tuning.SHIP_TOP, tuning.SHIP_BOTTOM),
    )


def _attack(state: Yars, ship: Body, lag: int) -> Pad:
    shield = state.shield
    flight_ticks = lag + (tuning.ENEMY_X - ship.x) / tuning.SHOT_SPEED
    across = layout(shield.shape).left - STAND_OFF - ship.x
    down = shield.y + shield.way * state.ruleset.drift_speed * flight_ticks - ship.y
    return Pad(siege.lean(across, RANGE_SLACK), siege.lean(down, AIM_SLACK + SLACK_PER_LAG * lag))


def _threats(state: Yars, ship: Body, lag: int) -> list[Body]:
    alert = MISSILE_ALERT + ALERT_PER_LAG * lag
    threats: list[Body] = [m for m in state.missiles if distance(m, ship) < alert]
    if state.enemy.form == "flying":
        threats.append(state.enemy)
    if state.cannon and state.cannon.stage != "armed":
        threats.append(state.cannon)
    return [Body(t.x + t.vx * lag, t.y + t.vy * lag, t.vx, t.vy) for t in threats]


def _worth(
    state: Yars,
    ship: Body,
    move: tuple[int, int],
    wish: tuple[int, int],
    threats: list[Body],
    safe: float,
) -> float:
    """Rate a move by how near it lets a threat come, and a little by where it leads."""
    gap = safe
    for ahead in LOOK_AHEAD:
        x, y = _reach(state, ship, move, ahead)
        for threat in threats:
            gap = min(
                gap, length(threat.x + threat.vx * ahead - x, threat.y + threat.vy * ahead - y)
            )
    room_across = min(x - tuning.SHIP_LEFT, EDGE_ROOM)
    room_down = min(y - tuning.SHIP_TOP, tuning.SHIP_BOTTOM - y, EDGE_ROOM)
    agreement = (move[0] == wish[0]) + (move[1] == wish[1])
    habit = (move[0] == state.ship.across.way) + (move[1] == state.ship.down.way)
    return (
        gap + (room_across + room_down) / EDGE_ROOM + agreement * WISH_WORTH + habit * HABIT_WORTH
    )
