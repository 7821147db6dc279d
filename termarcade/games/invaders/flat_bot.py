"""The bot on the flat floor: it leads the lowest row, and keeps from under bombs."""

from termarcade.engine.geometry import clamp, sign
from termarcade.engine.pad import Pad
from termarcade.games.invaders import flat, tuning
from termarcade.games.invaders.rack import Rank
from termarcade.games.invaders.state import Invaders

ALARM_TICKS = 45  # before a bomb arrives
CLEARANCE = 4.5  # pixels between the cart and a bomb
DEAD_ZONE = 2.0  # pixels about the goal
LAG_ZONE = 0.1  # pixels more for each tick of lag
PASSING = 5.5  # pixels of fall for which a bomb is level with the cart

_Threat = tuple[float, float]  # its x, and the ticks until it is level with the cart


def play(state: Invaders, lag: int = 0) -> Pad:
    """Give the pad for a tick that is `lag` ticks away."""
    cart = state.cart
    x = _inside(cart.x + cart.vx * lag / 2)  # on average, a move ends halfway through the lag
    gap = _goal(state, x, lag) - x
    push = sign(gap) if abs(gap) > DEAD_ZONE + LAG_ZONE * lag else 0
    if threats := _threats(state, lag):
        push = _dodge(state, x, push, threats)
    return Pad(push, fire=_would_hit(state, x, lag))


def _inside(x: float) -> float:
    return clamp(x, tuning.MIDDLE - tuning.CART_REACH, tuning.MIDDLE + tuning.CART_REACH)


def _drift(state: Invaders, rank: Rank, lag: int) -> float:
    """Foresee how far a row will march before a shot gets to it."""
    rack = state.rack
    flight = lag + (state.cart.y - tuning.MUZZLE_LIFT - rank.y - 2) / tuning.STRAIGHT_SPEED
    return max(0, (flight - rack.rest) // rack.beat + 1) * rack.way * tuning.MARCH_STEP


def _goal(state: Invaders, x: float, lag: int) -> float:
    if not state.rack.ranks:
        return x
    rank = state.rack.ranks[0]
    first = rank.x + _drift(state, rank, lag)
    places = (first + column * tuning.COLUMN_PITCH for column in rank.living())
    return _inside(min(places, key=lambda place: abs(place - x)))


def _threats(state: Invaders, lag: int) -> list[_Threat]:
    """Give the near bombs, with the one that a glowing invader is about to let go."""
    top = state.cart.y - tuning.CART_SIZE.height
    threats = [(bomb.x, (top - bomb.y) / bomb.vy - lag) for bomb in state.bombs]
    if gunner := state.gunner:
        rank = state.rack.ranks[gunner.row]
        fall = (top - rank.y) / state.challenge.bomb_speed
        threats.append((rank.column_x(gunner.column), gunner.warning + fall - lag))
    return [threat for threat in threats if -_passing(state) < threat[1] < ALARM_TICKS]


def _passing(state: Invaders) -> float:
    return PASSING / state.challenge.bomb_speed


def _dodge(state: Invaders, x: float, wish: int, threats: list[_Threat]) -> int:
    """Take the push that was wished for if it is safe, or else the safest."""
    speed, passing = flat.speed(state.level.weight_cart), _passing(state)

    def room(push: int) -> float:
        least = CLEARANCE
        for bomb_x, time in threats:
            first = _inside(x + push * speed * max(0, time)) - bomb_x
            last = _inside(x + push * speed * (time + passing)) - bomb_x
            least = min(least, 0 if first * last < 0 else min(abs(first), abs(last)))
        return least

    nearest = min(threats, key=lambda threat: abs(threat[0] - x))[0]
    if abs(nearest - x) < CLEARANCE + DEAD_ZONE:  # never cross under it, nor edge back to it
        away = sign(x - nearest) or 1
        pushes = (away, 0, -away) if wish == away else (0, away, -away)
        return max(pushes, key=room)
    return max((wish, 0, -1, 1), key=room)


def _would_hit(state: Invaders, x: float, lag: int) -> bool:
    ranks = state.rack.ranks
    return any(rank.column_at(x - _drift(state, rank, lag)) is not None for rank in ranks)
