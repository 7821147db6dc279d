"""Line drawings, which can be shown at any angle."""

from collections.abc import Iterable, Sequence

from termarcade.engine.geometry import HEIGHT, WIDTH, heading, length, rotated

Point = tuple[float, float]


class Shape:
    """Strokes through points, in pixels from the centre, shown at `steps` angles.

    Lines are `weight` pixels thick, or as thin as can be. Make shapes once, not while drawing: the
    renderer caches them by identity.
    """

    __slots__ = ("radius", "steps", "strokes", "weight")

    def __init__(self, *strokes: Sequence[Point], steps: int = 1, weight: float = 0) -> None:
        if steps < 1 or not strokes or any(len(stroke) < 2 for stroke in strokes):
            raise ValueError("a shape needs an angle step, and strokes of two points or more")
        self.strokes = strokes
        self.steps = steps
        self.weight = weight
        self.radius = max(length(*point) for stroke in strokes for point in stroke)


def polar(degrees: float, radius: float) -> Point:
    """Give the place so far from the centre in some direction."""
    across, down = heading(degrees)
    return across * radius, down * radius


def arc(centre: Point, wide: float, tall: float, degrees: float, sides: int) -> tuple[Point, ...]:
    """Give corners on an ellipse of two radii, from its right end and over its top."""
    ways = (heading(-degrees * side / sides) for side in range(sides + 1))
    return tuple((centre[0] + x * wide, centre[1] + y * tall) for x, y in ways)


def turned(corners: Iterable[Point], degrees: float) -> list[Point]:
    """Turn an outline clockwise about the centre."""
    return [rotated(x, y, degrees) for x, y in corners]


def wrapped(x: float, y: float, radius: float) -> Sequence[Point]:
    """List where a thing shows on a field that wraps: more than once if it crosses an edge."""
    if radius <= x <= WIDTH - radius and radius <= y <= HEIGHT - radius:
        return ((x, y),)
    return [(i, j) for i in _images(x, radius, WIDTH) for j in _images(y, radius, HEIGHT)]


def _images(place: float, radius: float, span: int) -> tuple[float, ...]:
    if place < radius:
        return place, place + span
    return (place, place - span) if place > span - radius else (place,)
