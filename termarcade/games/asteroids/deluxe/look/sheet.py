"""The inks and the drawn sprites of deluxe Asteroids, and a way to paint the rest."""

from termarcade.engine.geometry import Body
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Mark
from termarcade.engine.graphics.painting import Painting, Stencil
from termarcade.engine.graphics.shape import wrapped
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import Sprite

SHEET = Sheet(read_asset("asteroids-deluxe.txt"))
INKS = SHEET.inks
STRIDE = 2  # pixels


def shrunk(picture: Painting, body: Stencil) -> Stencil:
    """Take one of the painting's pixels off a shape, all round."""
    step, inside = 1 / picture.zoom, body
    for across, down in (step, 0), (-step, 0), (0, step), (0, -step):
        inside &= picture.moved(body, across, down)
    return inside


def stepped(canvas: Canvas, body: Body, stride: int = STRIDE) -> Body:
    """Give where to draw a body. On a thin link it moves in strides, as each move is a redraw."""
    if canvas.animated:
        return body
    return Body(round(body.x / stride) * stride, round(body.y / STRIDE) * STRIDE)


def draw_wrapped(canvas: Canvas, sprite: Sprite, body: Body, mark: Mark = "actor") -> None:
    """Draw a sprite on a body, and again across any edge that it crosses."""
    for at in wrapped(body.x, body.y, max(sprite.width, sprite.height, 4) / 2):
        canvas.sprite(sprite, *at, mark=mark)
