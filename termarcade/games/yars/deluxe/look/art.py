"""The sheet of deluxe Yars, its inks, and the making of sprites that are painted by code."""

from collections.abc import Callable

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.painting import Painting, glyphs_of, painted
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import Sprite

SHEET = Sheet(read_asset("yars-deluxe.txt"))
INKS = SHEET.inks
LIME, ENERGY, LOW_ENERGY = INKS["fly"], INKS["energy"], INKS["low-energy"]
HOT, BLOOD, PALE = INKS["hot"], INKS["blood"], INKS["pale"]
STEEL, IRON, SOOT = INKS["steel"], INKS["iron"], INKS["soot"]
ICE, IVORY, AMBER = INKS["ice"], INKS["ivory"], INKS["amber"]


def lean(canvas: Canvas) -> bool:
    """Say whether the link is so thin that only what the player needs should be drawn."""
    return not canvas.animated


def sprite_of(
    paint: Callable[[Painting], None], size: tuple[int, int], fine: bool, ink: Ink, text: str = ""
) -> Sprite:
    """Paint a sprite. Its text drawing is the words of `text`, or else its inks' glyphs."""
    sprite = painted(paint, size, fine)
    sprite.text = [(row, ink) for row in text.split()] or glyphs_of(sprite.pixels, ink)
    return sprite
