"""A rival's ship."""

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ghost import GHOST, Pose, ghostly
from termarcade.engine.graphics.shape import wrapped
from termarcade.games.asteroids import ship_art
from termarcade.games.asteroids.sheet import INKS, SHEET, outlined
from termarcade.games.asteroids.state import Asteroids


def pose_of(state: Asteroids) -> Pose | None:
    """Give the ship's place and its heading in degrees, unless it is wrecked."""
    ship = state.ship
    return (ship.x, ship.y, ship.angle) if state.health else None


def draw(canvas: Canvas, pose: Pose) -> None:
    """Draw a ghost of the ship, on both sides of an edge that it is crossing."""
    x, y, degrees = pose
    for at in wrapped(x, y, ship_art.OUTLINE.radius):
        if canvas.look.lettered:
            hulls = SHEET["hull"]
            canvas.sprite(ghostly(hulls[round(degrees * len(hulls) / 360) % len(hulls)]), *at)
        elif outlined(canvas.look):
            canvas.shape(ship_art.OUTLINE, at, degrees, GHOST)
        else:
            canvas.sprite(ghostly(ship_art.HULLS[INKS["ship"]].facing(degrees, canvas.fine)), *at)
