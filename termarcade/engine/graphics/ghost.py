"""How a rival's ship is drawn: in one dull ink, which nothing that hurts has."""

from functools import cache

from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sprite import CLEAR, Sprite

Pose = tuple[float, ...]  # a ship's centre, x and y, and then whatever else its drawing needs
GHOST = Ink(60, 8, 4, ":")


@cache
def ghostly(sprite: Sprite) -> Sprite:
    """Give a sprite's silhouette. In text it is dotted, as there may be no colour to tell it by."""
    pale = sprite.tinted(GHOST)
    pale.text = [
        ("".join(CLEAR if letter in (" ", CLEAR) else GHOST.glyph for letter in line), GHOST)
        for line, _ in sprite.text
    ]
    return pale
