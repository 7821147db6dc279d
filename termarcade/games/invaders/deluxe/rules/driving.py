"""How the cart moves: from station to station, and off the lip into the air."""

from termarcade.engine.geometry import approach, sign
from termarcade.engine.pad import Pad
from termarcade.games.invaders.deluxe import ground, tuning
from termarcade.games.invaders.deluxe.state import LAST_STATION, Cart, PitDeluxe


def drive(state: PitDeluxe, pad: Pad) -> None:
    """Steer and move for one tick."""
    cart = state.cart
    cart.still += 1
    if cart.still >= tuning.RUN_UP_TICKS:
        cart.run_up = 0
    cart.rewind = tuning.SPRING_TICKS if cart.air else max(0, cart.rewind - 1)
    if way := _read(cart, pad.x):
        _step(state, way)
    elif pad.y < -tuning.FIRM_TILT and sprung(state):
        _launch(state)
    elif state.pit.floor == "ice" and cart.still >= tuning.SLIP_TICKS and not cart.air:
        _slip(state)
    if cart.air:
        cart.air -= 1
        if not cart.air:
            cart.still = 0
            state.emit("touchdown", cart.x, cart.y + tuning.CART_LIFT)
    cart.x = approach(cart.x, ground.station_x(cart.station), tuning.CART_SPEED)
    cart.y = height_at(state, cart.air)


def height_at(state: PitDeluxe, air: int) -> float:
    """Give the cart's y with so many ticks of flight left."""
    resting = ground.surface(state.pit.heights, state.cart.x) - tuning.CART_LIFT
    part = air / max(1, state.cart.air_ticks)
    return resting - (resting - tuning.AIR_TOP) * 4 * part * (1 - part)


def can_launch(state: PitDeluxe, way: int) -> bool:
    """Say whether the cart has the run-up to fly off the lip that lies one way."""
    return state.cart.run_up * way >= tuning.RUN_UP or sprung(state)


def sprung(state: PitDeluxe) -> bool:
    """Say whether the cart has springs, and they are ready."""
    return not state.cart.rewind and not state.cart.air and state.has("springs")


def _read(cart: Cart, tilt: float) -> int:
    """Turn the stick into steps: one for a press, and more for as long as it is held."""
    before, cart.way = cart.way, sign(tilt) if abs(tilt) > tuning.FIRM_TILT else 0
    if cart.way != before:
        cart.repeat = tuning.FIRST_REPEAT_TICKS
        return cart.way
    cart.repeat -= 1
    if cart.repeat > 0:
        return 0
    cart.repeat = tuning.REPEAT_TICKS
    return cart.way


def _step(state: PitDeluxe, way: int) -> None:
    cart = state.cart
    within = 0 <= cart.station + way <= LAST_STATION
    if cart.air:
        if within and cart.air_steps:
            cart.station, cart.air_steps = cart.station + way, cart.air_steps - 1
    elif within:
        cart.station, cart.still = cart.station + way, 0
        cart.run_up = way * min(max(0, cart.run_up * way) + 1, tuning.RUN_UP)
    elif can_launch(state, way):
        _launch(state)
    else:
        state.teach("run-up")


def _launch(state: PitDeluxe) -> None:
    cart = state.cart
    cart.air = cart.air_ticks = tuning.LONG_AIR_TICKS if state.has("hang") else tuning.AIR_TICKS
    cart.air_lamps = tuning.LONG_AIR_LAMPS if state.has("hang") else tuning.AIR_LAMPS
    cart.run_up, cart.air_steps = 0, tuning.AIR_STEPS
    state.emit("launch", cart.x, cart.y)


def _slip(state: PitDeluxe) -> None:
    cart = state.cart
    cart.still = 0
    if way := slip_way(state):
        cart.station, cart.run_up = cart.station + way, 0
        state.emit("slip", cart.x, cart.y + tuning.CART_LIFT)


def slip_way(state: PitDeluxe) -> int:
    """Give the way to a lower neighbour of the cart's station, or 0 if there is none."""
    heights, here = state.pit.heights, state.cart.station
    lowest = min(ground.around(here), key=lambda station: heights[station])
    return lowest - here if heights[lowest] < heights[here] else 0
