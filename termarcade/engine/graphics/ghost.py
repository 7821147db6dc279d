"""How a rival's ship is drawn: as an outline, in a pale ink that nothing that hurts has."""

from functools import cache

from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sprite import CLEAR, Pixels, Sprite

Pose = tuple[float, ...]  # a ship's centre, x and y, and then whatever else its drawing needs
GHOST = Ink(146, 6, 6, ":")


@cache
def ghostly(sprite: Sprite) -> Sprite:
    """Give a sprite's ghost. In text it is dotted, as there may be no colour to tell it by."""
    text = [
        ("".join(CLEAR if letter in (" ", CLEAR) else GHOST.glyph for letter in line), GHOST)
        for line, _ in sprite.text
    ]
    return Sprite(_rim(sprite.pixels), text, fine=_rim(sprite.fine))


def _rim(pixels: Pixels) -> Pixels:
    solid = {(x, y) for y, row in enumerate(pixels) for x, ink in enumerate(row) if ink}
    inside = {(x, y) for x, y in solid if {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= solid}
    rim = solid - inside
    return [
        [GHOST if (x, y) in rim else None for x in range(len(row))] for y, row in enumerate(pixels)
    ]
