"""Rolling by mouse."""

from termarcade.engine.geometry import clamp
from termarcade.engine.ship import toward
from termarcade.games.invaders import tuning
from termarcade.games.invaders.state import Invaders

EAGERNESS = 0.15  # of a full push, for each pixel still to go
BRAKING = 1.5  # of a full push, for each pixel a tick of speed


def follow(state: Invaders, x: float, _y: float) -> tuple[float, float]:
    """Give the stick that brings the cart under the pointer."""
    return _STEERING[state.mode](state, x), 0


def _on_the_flat(state: Invaders, x: float) -> float:
    return toward(x - state.cart.x)


def _in_the_pit(state: Invaders, x: float) -> float:
    """Push as hard as holds the cart under the pointer, and harder to get it there."""
    holding = (x - tuning.MIDDLE) * tuning.SLOPE_PULL / tuning.PUSH
    return clamp(holding + (x - state.cart.x) * EAGERNESS - state.cart.vx * BRAKING, -1, 1)


_STEERING = {"standard": _in_the_pit, "original": _on_the_flat}
