"""A rival's ship."""

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ghost import Pose, ghostly
from termarcade.games.scroller import art
from termarcade.games.scroller.state import Scroller


def pose_of(state: Scroller) -> Pose | None:
    """Give the ship's place, unless it has been struck."""
    return None if state.fate == "lost" else (state.ship.x, state.ship.y)


def draw(canvas: Canvas, pose: Pose) -> None:
    """Draw a ghost of the ship."""
    x, y = pose
    canvas.sprite(ghostly(art.SHIP[0]), x, y)
