"""The saucer, and the pickups that it and some invaders drop."""

from termarcade.engine.deluxe import pickups
from termarcade.engine.deluxe.state import Pickup
from termarcade.engine.geometry import WIDTH, approach
from termarcade.games.invaders.deluxe import ground, tuning
from termarcade.games.invaders.deluxe.rules import rack
from termarcade.games.invaders.deluxe.state import PitDeluxe, Saucer, ShotKind
from termarcade.levels.v2.model import STATIONS

SHOT_KINDS: tuple[ShotKind, ...] = ("cluster", "rubber", "heavy")
_OFF_FIELD = 4  # pixels


def send_saucer(state: PitDeluxe, gift: str) -> None:
    """Start a saucer across from either side."""
    way = state.dice.pick((-1, 1))
    x = WIDTH / 2 - way * (WIDTH / 2 + _OFF_FIELD)
    state.saucer = Saucer(x, tuning.SAUCER_Y, way * tuning.SAUCER_SPEED, gift=gift)
    state.emit("saucer")


def drop(state: PitDeluxe, gift: str, x: float, y: float) -> None:
    """Let a pickup float down to a station that is well away from the cart."""
    here = state.cart.station
    far = [each for each in range(STATIONS) if abs(each - here) >= tuning.PICKUP_STATIONS]
    to_x = ground.station_x(state.dice.pick(far))
    fall_ticks = max(1.0, (_resting_y(state, to_x) - y) / tuning.PICKUP_FALL)
    vx = (to_x - x) / fall_ticks
    state.pickups.append(Pickup(x, y, vx, tuning.PICKUP_FALL, gift, tuning.PICKUP_TICKS))


def run(state: PitDeluxe) -> None:
    """Move the saucer and the pickups for one tick, and give the cart those that it reaches."""
    if saucer := state.saucer:
        saucer.move()
        state.saucer = saucer if saucer.on_field(_OFF_FIELD) else None
    for pickup in state.pickups:
        if state.has("magnet"):
            pickup.x, pickup.vx = approach(pickup.x, state.cart.x, tuning.MAGNET_PULL), 0
        if not pickup.vy or pickup.y >= _resting_y(state, pickup.x):
            pickup.y, pickup.vx, pickup.vy = _resting_y(state, pickup.x), 0, 0
    for pickup in pickups.collect(state, state.cart, tuning.CART_REACH):
        _give(state, pickup.kind)


def _resting_y(state: PitDeluxe, x: float) -> float:
    return ground.surface(state.pit.heights, x) - pickups.PICKUP_SIZE.height / 2


def _give(state: PitDeluxe, gift: str) -> None:
    times = 2 if state.has("magnet") else 1
    if gift == "heart":
        state.heal()
    elif gift == "helmet":
        state.cart.helmet = True
    elif gift == "winch":
        rack.winch(state)
        pickups.grant(state, gift, tuning.WINCH_TICKS * times)
    else:
        for kind in SHOT_KINDS:
            pickups.revoke(state, kind)
        pickups.grant(state, gift, tuning.POWER_TICKS * times)
