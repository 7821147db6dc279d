"""Sprites made by painting through stencils, for art that turns or is too large for a sheet."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import ceil, sqrt
from typing import TypeVar

from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.sprite import CLEAR, Pixels, Sprite, TextRows

T = TypeVar("T")
# A byte for each pixel in reading order, all ones where paint gets through. So `&`, `|` and `& ~`
# combine whole stencils at once, and no step visits the pixels one by one.
Stencil = int
_OPEN = b"\xff"


class Painting:
    """A picture of `width` by `height` units, with `zoom` pixels to each, and at most 255 inks.

    Places are in units from its top left corner, or from its centre if it is `centred`. It is clear
    at first. A shape takes each pixel whose middle it covers, and what falls outside is cut off.
    """

    def __init__(self, width: int, height: int, zoom: int = 1, *, centred: bool = False) -> None:
        self.width, self.height, self.zoom = width, height, zoom
        self._columns, self._rows = width * zoom, height * zoom
        self._size = self._columns * self._rows
        # The column and row of the origin, where whole numbers are the middles of pixels.
        self._column_zero = (self._columns / 2 if centred else 0) - 0.5
        self._row_zero = (self._rows / 2 if centred else 0) - 0.5
        self._ones = int.from_bytes(b"\x01" * self._size)
        self._fills: dict[Ink | None, int] = {None: 0}  # each ink's number, in every pixel
        self._picture = 0

    def paint(self, stencil: Stencil, ink: Ink | None) -> None:
        """Cover what is there. An ink of None rubs it out."""
        if ink not in self._fills:
            self._fills[ink] = self._ones * len(self._fills)
        self._picture ^= (self._picture ^ self._fills[ink]) & stencil

    def pixels(self) -> Pixels:
        """Give what has been painted."""
        palette, numbers = list(self._fills), self._picture.to_bytes(self._size)
        rows = (numbers[at : at + self._columns] for at in range(0, self._size, self._columns))
        return _shared(tuple(map(palette.__getitem__, row)) for row in rows)

    def fine_sprite(self, text_ink: Ink) -> Sprite:
        """Give it as a sprite's fine drawing. The coarse one is halved, and text is its glyphs."""
        fine = self.pixels()
        coarse = _halved(fine)
        return Sprite(coarse, glyphs_of(coarse, text_ink), fine=fine)

    def sprite(self, text_ink: Ink) -> Sprite:
        """Give it as a sprite, at a zoom of 1 or 2. Text is its glyphs."""
        if self.zoom > 1:
            return self.fine_sprite(text_ink)
        pixels = self.pixels()
        return Sprite(pixels, glyphs_of(pixels, text_ink))

    def box(self, x: float, y: float, width: float, height: float) -> Stencil:
        """Cut a rectangle, given by its top left corner and its size."""
        return self._cut([(row, x, x + width) for row in self._rows_between(y, y + height)])

    def disc(self, x: float, y: float, radius: float) -> Stencil:
        """Cut a circle."""
        return self.oval((x, y), radius, radius)

    def oval(self, centre: Point, wide: float, tall: float, lean: float = 0) -> Stencil:
        """Cut an ellipse of two radii. Each pixel further down is `lean` further right."""
        (x, y), zero, zoom = centre, self._row_zero, self.zoom
        spans = []
        for row in self._rows_between(y - tall, y + tall):
            down = (row - zero) / zoom - y
            half = wide * sqrt(abs(1 - (down / tall) ** 2))  # rounding can take it just below 0
            spans.append((row, x + lean * down - half, x + lean * down + half))
        return self._cut(spans)

    def polygon(self, corners: Sequence[Point]) -> Stencil:
        """Cut a polygon, which need not be convex."""
        zero, zoom, rows = self._row_zero, self.zoom, self._rows
        ends = [(x, y, ceil(y * zoom + zero)) for x, y in (*corners, corners[0])]
        crossings = []
        for (x0, y0, row0), (x1, y1, row1) in pairwise(ends):
            for row in range(row0, row1) or range(row1, row0):
                if 0 <= row < rows:
                    crossings.append((row, x0 + (x1 - x0) * ((row - zero) / zoom - y0) / (y1 - y0)))
        crossings.sort()
        pairs = zip(crossings[::2], crossings[1::2], strict=True)
        return self._cut([(row, left, right) for (row, left), (_, right) in pairs])

    def below(self, surface: Callable[[float], float]) -> Stencil:
        """Cut all that is below a curve, which gives a y for the left edge of each pixel."""
        holes, columns = bytearray(self._size), self._columns
        for column in range(columns):
            y = surface((column - 0.5 - self._column_zero) / self.zoom)
            top = max(0, ceil(y * self.zoom + self._row_zero))
            holes[top * columns + column :: columns] = _OPEN * (self._rows - top)
        return int.from_bytes(holes)

    def chequer(self) -> Stencil:
        """Cut every other pixel, for a half tone. Coarse pixels are too large to blend: none."""
        if self.zoom == 1:
            return 0
        pairs = self._columns // 2
        return int.from_bytes((b"\xff\0" * pairs + b"\0\xff" * pairs) * (self._rows // 2))

    def moved(self, stencil: Stencil, across: float, down: float) -> Stencil:
        """Slide a stencil. What leaves by one side comes in at the other, so leave a margin."""
        bits = 8 * (round(down * self.zoom) * self._columns + round(across * self.zoom))
        return stencil >> bits if bits > 0 else stencil << -bits

    def smoothed(self, stencil: Stencil) -> Stencil:
        """Remove whatever sticks out by the width of a single pixel. Leave a margin."""
        row = 8 * self._columns
        squares = stencil & stencil << 8
        squares &= squares << row
        squares |= squares >> 8
        return squares | squares >> row

    def _rows_between(self, top: float, bottom: float) -> range:
        first = ceil(top * self.zoom + self._row_zero)
        stop = ceil(bottom * self.zoom + self._row_zero)
        return range(max(0, first), min(self._rows, stop))

    def _cut(self, spans: Sequence[tuple[int, float, float]]) -> Stencil:
        """Cut a row, from a left to a right, for each span. They must be in order of row."""
        if not spans:
            return 0
        top, bottom = spans[0][0], spans[-1][0] + 1
        columns, zero, zoom = self._columns, self._column_zero, self.zoom
        holes = bytearray((bottom - top) * columns)
        for row, left, right in spans:
            first, stop = ceil(left * zoom + zero), ceil(right * zoom + zero)
            if first < 0 or stop > columns:
                first, stop = max(0, first), min(columns, stop)
            if first < stop:
                start = (row - top) * columns
                holes[start + first : start + stop] = _OPEN * (stop - first)
        return int.from_bytes(holes) << 8 * columns * (self._rows - bottom)


def painted(
    paint: Callable[[Painting], None], size: tuple[int, int], fine: bool, text: TextRows = ()
) -> Sprite:
    """Make a sprite of what `paint` paints, for a canvas that is `fine` or for one that is not.

    The painting is centred, and its units are field pixels.
    """
    painting = Painting(*size, 2 if fine else 1, centred=True)
    paint(painting)
    pixels = painting.pixels()
    return Sprite(_halved(pixels), text, fine=pixels) if fine else Sprite(pixels, text)


def glyphs_of(pixels: Pixels, ink: Ink) -> TextRows:
    """Make a text drawing in one ink, from the glyphs of some pixels' inks."""
    lines = ("".join(each.glyph if each else " " for each in row) for row in pixels[::2])
    return _shared((line.replace(" ", CLEAR), ink) for line in lines)


def _halved(pixels: Pixels) -> Pixels:
    return _shared(tuple(row[::2]) for row in pixels[::2])


def _shared(rows: Iterable[T]) -> list[T]:
    """List rows, with equal ones as one object: painted art has many, and is kept for good."""
    known: dict[T, T] = {}
    return [known.setdefault(row, row) for row in rows]


def paint_sprite(
    paint: Callable[[Painting], None], size: tuple[int, int], fine: bool, text_ink: Ink
) -> Sprite:
    """Make a sprite as `painted` does, with a text drawing that is made of its inks' glyphs."""
    sprite = painted(paint, size, fine)
    return Sprite(sprite.pixels, glyphs_of(sprite.pixels, text_ink), fine=sprite.fine)
