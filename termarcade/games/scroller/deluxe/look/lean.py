"""Danger as plain bars, for a thin link: as a bar slides, only its ends are sent."""

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink

# The first 16 colours take half the bytes to name.
DANGER, WARNING = Ink(13, 13, 5, "@"), Ink(1, 1, 1, ".")
LANCE = Ink(14, 14, 6, "=")
STRIDE = 2  # pixels between the places where a bar may end


def stepped(x: float) -> int:
    """Give the nearest place where a bar may end."""
    return round(x / STRIDE) * STRIDE


def bar(canvas: Canvas, left: float, right: float, y: float, ink: Ink = DANGER) -> None:
    """Draw a bar that keeps to one row of cells, along the lane at `y`."""
    start, end = stepped(left), stepped(right)
    canvas.box(start, y - 1, max(STRIDE, end - start), 1, ink, mark="threat")
