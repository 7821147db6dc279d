"""A rival's ship."""

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ghost import Pose, ghostly
from termarcade.engine.graphics.outline import outlined
from termarcade.games.scroller import art
from termarcade.games.scroller.state import Scroller


def pose_of(state: Scroller) -> Pose | None:
    """Give the ship's place, unless it has been struck."""
    return None if state.fate == "lost" else (state.ship.x, state.ship.y)


def draw(canvas: Canvas, pose: Pose) -> None:
    """Draw a ghost of the ship, edged so that it shows against ridges of its own shade."""
    x, y = pose
    ship = ghostly(art.SHIP[0])
    canvas.sprite(outlined(ship) if canvas.animated else ship, x, y)
