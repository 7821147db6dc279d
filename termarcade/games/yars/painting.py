"""Large pictures that are built from shapes, where a sheet would need thousands of letters."""

from collections.abc import Callable
from math import sqrt

from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.engine.graphics.sprite import CLEAR, Sprite


class Painting:
    """A grid of fine pixels, clear at first. Whatever falls outside it is cut off."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows: list[list[Ink | None]] = [[None] * width for _ in range(height)]

    def span(self, y: int, left: float, right: float, ink: Ink | None) -> None:
        """Fill part of a row. An ink of None clears it."""
        start, stop = max(0, round(left)), min(self.width, round(right))
        if 0 <= y < self.height and start < stop:
            self._rows[y][start:stop] = [ink] * (stop - start)

    def box(self, x: int, y: int, width: int, height: int, ink: Ink) -> None:
        """Fill a rectangle, given by its top left corner and its size."""
        for row in range(y, y + height):
            self.span(row, x, x + width, ink)

    def oval(self, x: float, y: int, wide: float, tall: int, ink: Ink | None) -> None:
        """Fill an ellipse, given by its centre and its two radii."""
        for row in range(-tall, tall):
            half = wide * sqrt(1 - ((row + 0.5) / tall) ** 2)
            self.span(y + row, x - half, x + half, ink)

    def disc(self, x: float, y: int, radius: int, ink: Ink | None) -> None:
        """Fill a circle."""
        self.oval(x, y, radius, radius, ink)

    def spike(self, x: float, y: int, half: float, length: int, ink: Ink, lean: float = 0) -> None:
        """Fill a triangle whose base is centred on a place. A negative length points up."""
        for step in range(abs(length)):
            middle, reach = x + lean * step, half * (1 - step / abs(length))
            self.span(y + (step if length > 0 else -step), middle - reach, middle + reach, ink)

    def ground(self, surface: Callable[[int], float], ink: Ink) -> None:
        """Fill all that is below a curve."""
        for x in range(self.width):
            for row in self._rows[max(0, round(surface(x))) :]:
                row[x] = ink

    def shade(self, across: range, down: range, ink_at: Callable[[int, int], Ink | None]) -> None:
        """Colour each pixel of an area for which `ink_at(x, y)` gives an ink."""
        for y in down:
            row = self._rows[y]
            for x in across:
                row[x] = ink_at(x, y) or row[x]

    def sprite(self, text_ink: Ink = BLACK) -> Sprite:
        """Give it as a sprite. The coarse drawing is every other pixel, and text their glyphs."""
        coarse = [row[::2] for row in self._rows[::2]]
        lines = ["".join(ink.glyph if ink else CLEAR for ink in row) for row in coarse[::2]]
        return Sprite(coarse, [(line, text_ink) for line in lines], fine=self._rows)
