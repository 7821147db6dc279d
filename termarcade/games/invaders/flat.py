"""The physics of the flat floor: a cart without momentum, and shots that fly straight up."""

from termarcade.engine.geometry import clamp
from termarcade.games.invaders import tuning
from termarcade.games.invaders.pit import Arc, Cart, pace


def ground(_x: float) -> float:
    """Give the y of the ground."""
    return tuning.PIT_FLOOR


def speed(weight: float) -> float:
    """Give the speed of a cart of this weight."""
    return tuning.FLAT_SPEED * pace(weight)


def drive(cart: Cart, push: float, weight: float) -> None:
    """Move the cart for one tick. It stops as soon as it is let go."""
    out = cart.x - tuning.MIDDLE + cart.stride.step(push, speed(weight))
    x = tuning.MIDDLE + clamp(out, -tuning.CART_REACH, tuning.CART_REACH)
    cart.push, cart.vx, cart.x = push, x - cart.x, x


def aim(x: float, _vx: float) -> Arc:
    """Give the path from a cart, which owes nothing to its speed."""
    muzzle = tuning.PIT_FLOOR - tuning.CART_LIFT - tuning.MUZZLE_LIFT
    return Arc(x, muzzle, 0.0, -tuning.STRAIGHT_SPEED, gravity=0.0)
