"""Bold lines and rings of any length, which a `Shape` would have to cache."""

from functools import lru_cache

from termarcade.engine.geometry import HEIGHT, WIDTH, direction, length
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Mark
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.shape import Point, polar

DOT_GAP = 2.5  # pixels
_LEAN_GAP = 2.5  # times as far apart, on a thin link
_LEAN_DOTS = 8  # of a ring, likewise
_RING_SIDES = 24
_SPOKES = [polar(side * 360 / _RING_SIDES, 1) for side in range(_RING_SIDES + 1)]
_CACHED_RINGS = 8


def line(
    canvas: Canvas, start: Point, end: Point, width: float, ink: Ink, mark: Mark = "threat"
) -> None:
    """Draw a solid line."""
    (x0, y0), (x1, y1) = start, end
    across, down = direction(x1 - x0, y1 - y0)
    i, j = -down * width / 2, across * width / 2
    corners = (x0 + i, y0 + j), (x1 + i, y1 + j), (x1 - i, y1 - j), (x0 - i, y0 - j)
    canvas.polygon(corners, ink, mark=mark)


def dotted_line(canvas: Canvas, start: Point, end: Point, ink: Ink, gap: float = DOT_GAP) -> None:
    """Dot the part of a line that is on the field."""
    (x0, y0), (x1, y1) = start, end
    gap *= 1 if canvas.animated else _LEAN_GAP
    across, down = direction(x1 - x0, y1 - y0)
    for number in range(int(length(x1 - x0, y1 - y0) / gap) + 1):
        spot(canvas, x0 + across * gap * number, y0 + down * gap * number, ink)


def ring(canvas: Canvas, centre: Point, radius: float, width: float, ink: Ink) -> None:
    """Draw a solid ring inside a radius. On a thin link it is dotted."""
    if not canvas.animated:
        dotted_ring(canvas, centre, radius, ink)
        return
    for corners in _ring_sides(*centre, radius, max(0, radius - width)):
        canvas.polygon(corners, ink)


@lru_cache(maxsize=_CACHED_RINGS)
def _ring_sides(x: float, y: float, outer: float, inner: float) -> list[tuple[Point, ...]]:
    """Give the corners of each side of a ring that has one on the field."""
    spokes = [((x + i * outer, y + j * outer), (x + i * inner, y + j * inner)) for i, j in _SPOKES]
    shown = [any(0 <= i <= WIDTH and 0 <= j <= HEIGHT for i, j in spoke) for spoke in spokes]
    return [
        (spokes[side][0], *spokes[side + 1], spokes[side][1])
        for side in range(_RING_SIDES)
        if shown[side] or shown[side + 1]
    ]


def dotted_ring(canvas: Canvas, centre: Point, radius: float, ink: Ink, dots: int = 0) -> None:
    """Dot a ring, with so many dots or as many as its size asks."""
    dots = (dots or 4 * max(2, round(radius * 0.7))) if canvas.animated else _LEAN_DOTS
    for number in range(dots):
        across, down = polar(number * 360 / dots, radius)
        spot(canvas, centre[0] + across, centre[1] + down, ink)


def spot(canvas: Canvas, x: float, y: float, ink: Ink, mark: Mark = "threat") -> None:
    """Draw one pixel about a place, if that is on the field."""
    if 0 <= x < WIDTH and 0 <= y < HEIGHT:
        canvas.box(int(x), int(y), 1, 1, ink, mark=mark)
