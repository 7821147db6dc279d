"""How a rival's ship is drawn: in one dull ink, which nothing that hurts has."""

from functools import cache

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.outline import outlined
from termarcade.engine.graphics.sprite import CLEAR, Sprite

Pose = tuple[float, ...]  # a ship's centre, x and y, and then whatever else its drawing needs
GHOST = Ink(60, 8, 4, ":")


def ghostly(canvas: Canvas, sprite: Sprite) -> Sprite:
    """Give a sprite's ghost. It has an edge, for scenery of its own shade, where one would show."""
    plain = canvas.look.dotted or canvas.look.textual or not canvas.animated
    return _paled(sprite) if plain else outlined(_paled(sprite))


@cache
def _paled(sprite: Sprite) -> Sprite:
    """Give a silhouette. In text it is dotted, as there may be no colour to tell it by."""
    pale = sprite.tinted(GHOST)
    pale.text = [
        ("".join(CLEAR if letter in (" ", CLEAR) else GHOST.glyph for letter in line), GHOST)
        for line, _ in sprite.text
    ]
    return pale
