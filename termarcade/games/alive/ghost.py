"""A rival dancer."""

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ghost import Pose, ghostly
from termarcade.games.alive import art, tuning
from termarcade.games.alive.state import Alive

_STANDING = art.WHITE_SUIT.dance[0]


def pose_of(state: Alive) -> Pose | None:
    """Give the dancer's middle, unless he has collapsed."""
    if state.outcome == "lost":
        return None
    return state.dancer.x, tuning.FLOOR - _STANDING.height / 2


def draw(canvas: Canvas, pose: Pose) -> None:
    """Draw a ghost of the dancer."""
    x, y = pose
    canvas.sprite(ghostly(_STANDING), x, y)
