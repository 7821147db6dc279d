"""The inks and the drawn sprites of Asteroids."""

from termarcade.engine.graphics.ink import Look
from termarcade.engine.graphics.sheet import Sheet, read_asset

SHEET = Sheet(read_asset("asteroids.txt"))
INKS = SHEET.inks


def outlined(look: Look) -> bool:
    """Say whether rocks and the ship are line drawings, as dots cannot make them solid."""
    return look.textual or look.glyphs == "braille"
