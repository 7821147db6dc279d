"""The strokes that backdrops are painted with. Lengths are in field pixels."""

from termarcade.engine.geometry import HEIGHT, WIDTH, sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.shape import Point, arc

DOME_SIDE_DEGREES = 15


def backdrop_ink(of256: int, of16: int = 0) -> Ink:
    """Make an ink for the distance. Few colours have no dim ones, so there most are black."""
    return Ink(of256, of16, of16 % 8)


def bands(canvas: Canvas, *layers: tuple[float, Ink]) -> None:
    """Fill down from each height in turn, with a stripe above it to soften the edge."""
    for top, ink in layers:
        canvas.box(0, top, WIDTH, HEIGHT - top, ink)
        if canvas.fine:
            canvas.box(0, top - 1, WIDTH, 0.5, ink)


def ridge(canvas: Canvas, y: float, height: float, pitch: float, ink: Ink) -> None:
    """Fill below a line of hills, about `pitch` apart."""

    def surface(x: float) -> float:
        turn = 360 * x / pitch
        return y - height * (0.7 * sine(turn) + 0.3 * sine(turn * 2.7 + 40))

    canvas.terrain(surface, ink, ink)


def spikes(canvas: Canvas, root: float, ink: Ink, *cones: tuple[float, float, float]) -> None:
    """Grow cones of rock from a height. Each is an x, half a width, and the y of its tip."""
    for x, half, tip in cones:
        canvas.polygon(((x - half, root), (x + half, root), (x, tip)), ink)


def dome(canvas: Canvas, at: Point, wide: float, tall: float, ink: Ink, turn: int = 180) -> None:
    """Fill the top half of an ellipse, or with a `turn` of 360 all of it."""
    canvas.polygon(arc(at, wide, tall, turn, turn // DOME_SIDE_DEGREES), ink)


def beam(canvas: Canvas, start: Point, end: Point, thick: float, ink: Ink) -> None:
    """Fill a slanting bar that is `thick` across."""
    canvas.polygon((start, (start[0] + thick, start[1]), (end[0] + thick, end[1]), end), ink)
