"""Sprites made by painting through stencils, for art that turns or is too large for a sheet."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import ceil, sqrt

from termarcade.engine.geometry import heading
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.sprite import CLEAR, Pixels, Sprite, TextRows

# A byte for each pixel in reading order, all ones where paint gets through. So `&`, `|` and `& ~`
# combine whole stencils at once, and no step visits the pixels one by one.
Stencil = int
_OPEN = b"\xff"


class Plate:
    """A picture of `width` by `height` field pixels, with `zoom` of its own to each.

    Places are in field pixels from its centre.
    """

    def __init__(self, width: int, height: int, zoom: int) -> None:
        self.zoom = zoom
        self._columns, self._rows = width * zoom, height * zoom
        self._size = self._columns * self._rows
        self._ones = int.from_bytes(b"\x01" * self._size)
        self._inks: list[Ink | None] = [None]
        self._picture = 0

    def paint(self, stencil: Stencil, ink: Ink | None) -> None:
        """Cover what is there. An ink of None rubs it out."""
        self._picture = self._picture & ~stencil | (stencil & self._ones) * len(self._inks)
        self._inks.append(ink)

    def pixels(self) -> Pixels:
        """Give what has been painted."""
        inks = [self._inks[number] for number in self._picture.to_bytes(self._size)]
        return [inks[at : at + self._columns] for at in range(0, self._size, self._columns)]

    def disc(self, x: float, y: float, radius: float) -> Stencil:
        """Cut a circle."""
        return self.oval((x, y), radius, radius)

    def oval(self, centre: Point, wide: float, tall: float, lean: float = 0) -> Stencil:
        """Cut an ellipse of two radii. Each pixel further down is `lean` further right."""
        x, y = centre
        spans = []
        for row in self._rows_between(y - tall, y + tall):
            down = self._height_of(row) - y
            half = wide * sqrt(max(0, 1 - (down / tall) ** 2))
            spans.append((row, x + lean * down - half, x + lean * down + half))
        return self._cut(spans)

    def polygon(self, corners: Sequence[Point]) -> Stencil:
        """Cut a polygon, which need not be convex."""
        crossings: dict[int, list[float]] = {}
        for (x0, y0), (x1, y1) in pairwise((*corners, corners[0])):
            for row in self._rows_between(min(y0, y1), max(y0, y1)):
                x = x0 + (x1 - x0) * (self._height_of(row) - y0) / (y1 - y0)
                crossings.setdefault(row, []).append(x)
        spans = []
        for row, xs in crossings.items():
            xs.sort()
            spans += [(row, xs[at], xs[at + 1]) for at in range(0, len(xs), 2)]
        return self._cut(spans)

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

    def _height_of(self, row: int) -> float:
        return (row + 0.5 - self._rows / 2) / self.zoom

    def _rows_between(self, top: float, bottom: float) -> range:
        middle = self._rows / 2 - 0.5
        first, stop = ceil(top * self.zoom + middle), ceil(bottom * self.zoom + middle)
        return range(max(0, first), min(self._rows, stop))

    def _cut(self, spans: Iterable[tuple[int, float, float]]) -> Stencil:
        holes, columns, middle = bytearray(self._size), self._columns, self._columns / 2 - 0.5
        for row, left, right in spans:
            first = max(0, ceil(left * self.zoom + middle))
            stop = min(columns, ceil(right * self.zoom + middle))
            if first < stop:
                holes[row * columns + first : row * columns + stop] = _OPEN * (stop - first)
        return int.from_bytes(holes)


def painted(
    paint: Callable[[Plate], None], size: tuple[int, int], fine: bool, text: TextRows = ()
) -> Sprite:
    """Make a sprite of what `paint` paints, for a canvas that is `fine` or for one that is not."""
    plate = Plate(*size, 2 if fine else 1)
    paint(plate)
    pixels = plate.pixels()
    return (
        Sprite([row[::2] for row in pixels[::2]], text, fine=pixels)
        if fine
        else Sprite(pixels, text)
    )


def glyphs_of(pixels: Pixels, ink: Ink) -> TextRows:
    """Make a text drawing in one ink, from the glyphs of some pixels' inks."""
    lines = ("".join(each.glyph if each else " " for each in row) for row in pixels[::2])
    return [(line.replace(" ", CLEAR), ink) for line in lines]


def polar(degrees: float, radius: float) -> Point:
    """Give the place so far from the centre in some direction."""
    across, down = heading(degrees)
    return across * radius, down * radius


def turned(corners: Iterable[Point], degrees: float) -> list[Point]:
    """Turn an outline clockwise about the centre."""
    cos, sin = heading(degrees)
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in corners]
