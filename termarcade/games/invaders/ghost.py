"""A rival's cart."""

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ghost import Pose, ghostly
from termarcade.games.invaders import art, cart_view
from termarcade.games.invaders.state import Invaders


def pose_of(state: Invaders) -> Pose | None:
    """Give the cart's place, and 1 if its ground slopes or else 0, unless it is wrecked."""
    return (state.cart.x, state.cart.y, float(state.mode == "standard")) if state.lives else None


def draw(canvas: Canvas, pose: Pose) -> None:
    """Draw a ghost of the cart."""
    x, y, sloped = pose
    upright = art.BARREL[len(art.BARREL) // 2]
    canvas.sprite(ghostly(upright), x, y - cart_view.BARREL_LIFT)
    canvas.sprite(ghostly(cart_view.body_at(x, bool(sloped))), x, y)
