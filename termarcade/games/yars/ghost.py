"""A rival's ship."""

from termarcade.engine.geometry import sign
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ghost import Pose, ghostly
from termarcade.games.yars import art
from termarcade.games.yars.state import Yars


def pose_of(state: Yars) -> Pose | None:
    """Give the ship's place and the way that it faces, across and down, unless it is dead."""
    ship = state.ship
    return None if state.phase == "death" else (ship.x, ship.y, ship.facing_x, ship.facing_y)


def draw(canvas: Canvas, pose: Pose) -> None:
    """Draw a ghost of the ship."""
    x, y, across, down = pose
    canvas.sprite(ghostly(art.SHIPS[sign(across), sign(down)][0]), x, y)
