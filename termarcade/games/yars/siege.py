"""The bot's attack where only the cannon kills: eat, clear a lane, fire, and stand aside."""

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import HEIGHT, Body, Size
from termarcade.engine.pad import Pad
from termarcade.games.yars import tuning
from termarcade.games.yars.shield import layout
from termarcade.games.yars.state import Cannon, Yars

LANE = Size(20, 3)  # in front of the enemy, which must be free of chunks
LANE_SLACK = 2.5  # pixels
AIM_SLACK = 1.5  # pixels
SLACK_PER_LAG = 0.1  # pixels more for each tick of lag
BERTH = 8  # pixels that it keeps from the row of its own cannon's shot
ELBOW_ROOM = 7  # pixels that it keeps from the shield, to have room to turn
ZONE_MARGIN = 3  # pixels
REFUGE_X = 26  # far enough from the enemy to see a swirl coming
RETREAT_TICKS = ticks(0.3)  # before the enemy turns into one


def lean(gap: float, slack: float) -> int:
    """Give the way that closes a gap, or 0 if it is within `slack`."""
    return (gap > slack) - (gap < -slack)


def plan(state: Yars, ship: Body, lag: int) -> Pad:
    """Give the move that it would like from a foreseen place, and whether to fire the cannon."""
    cannon = state.cannon
    if cannon and cannon.stage != "armed":
        return _stand_aside(cannon, ship)
    if _swirl_looms(state, ship, lag):
        return Pad(-1 if ship.x > REFUGE_X else 0, 0)
    if cannon is None:
        return _feed(state, ship)
    if state.shield.chunk_at(tuning.ENEMY_X - LANE.width / 2, state.shield.y, LANE) is None:
        return _aim_cannon(state, ship, lag)
    return _clear_lane(state, ship, lag)


def _swirl_looms(state: Yars, ship: Body, lag: int) -> bool:
    foe = state.enemy
    return state.swirl_clock < RETREAT_TICKS + lag or (foe.is_swirl and foe.x > ship.x)


def _feed(state: Yars, ship: Body) -> Pad:
    shield = state.shield
    places = layout(shield.shape).places
    row = (ship.y - shield.y) / tuning.CHUNK
    meals = [n for n, chunk in enumerate(shield.chunks) if chunk]
    meal = min(meals, key=lambda n: places[n].column + abs(places[n].row - row), default=None)
    x, y = (tuning.ENEMY_X, shield.y) if meal is None else shield.centre_of(meal)
    return Pad(lean(x - ship.x, 1), lean(y - ship.y, LANE_SLACK))


def _stand_aside(cannon: Cannon, ship: Body) -> Pad:
    if cannon.x > ship.x or abs(ship.y - cannon.y) > BERTH:
        return Pad()
    return Pad(0, 1 if cannon.y < HEIGHT / 2 else -1)


def _aim_cannon(state: Yars, ship: Body, lag: int) -> Pad:
    mode, shield = state.ruleset, state.shield
    flight_ticks = lag + tuning.CHARGE_TICKS + tuning.ENEMY_X / mode.cannon_speed
    gap = shield.y + shield.way * mode.drift_speed * flight_ticks - ship.y
    down = lean(gap, AIM_SLACK + SLACK_PER_LAG * lag)
    return Pad(_range(state, ship), down, second=not down)


def _clear_lane(state: Yars, ship: Body, lag: int) -> Pad:
    across = _range(state, ship)
    down = lean(state.shield.y - ship.y, LANE_SLACK + SLACK_PER_LAG * lag)
    if not (across or down) and (state.ship.facing_x, state.ship.facing_y) != (1, 0):
        return Pad(1, 0)
    return Pad(across, down)


def _range(state: Yars, ship: Body) -> int:
    """Give the way to the ground between the neutral zone and the shield."""
    zone = state.ruleset.zone
    if zone and ship.x < zone[1] + ZONE_MARGIN:
        return 1
    return -1 if ship.x > layout(state.shield.shape).left - ELBOW_ROOM else 0
