"""How finely the field is drawn."""

from functools import lru_cache

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.ink import Look
from termarcade.render.packers import packer_for

FINE = 1.4  # screen pixels to a field pixel, both ways, from which fine drawings are used


class Resolution:
    """A field of so many cells in one look. It has `x` and `y` screen pixels to a field pixel."""

    def __init__(self, columns: int, rows: int, look: Look) -> None:
        self.look = look
        self.grid = packer_for(look).grid
        self.columns, self.rows = columns, rows
        self.width, self.height = columns * self.grid.across, rows * self.grid.down  # in pixels
        self.x, self.y = self.width / WIDTH, self.height / HEIGHT
        self.fine = not look.textual and min(self.x, self.y) >= FINE


# Stamps are cached by their resolution's identity, so that players with like windows share them.
resolution_of = lru_cache(maxsize=32)(Resolution)
