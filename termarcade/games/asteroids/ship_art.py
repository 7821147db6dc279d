"""How the ship and its shots look. Outlines face right, and are in pixels from the centre."""

from functools import cache
from math import ceil

from termarcade.engine.graphics.ink import GOLD, RED, WHITE, Ink
from termarcade.engine.graphics.painting import Painting, painted
from termarcade.engine.graphics.shape import Point, Shape, polar, turned
from termarcade.engine.graphics.sprite import CLEAR, Sprite
from termarcade.games.asteroids import tuning
from termarcade.games.asteroids.sheet import INKS

Layer = tuple[tuple[Point, ...], Ink]

EXACT_STEPS = round(360 / tuning.TURN)
HULL_STEPS = 48  # one moves the nose by a fine pixel
TAP_STEPS = 24  # the headings that taps reach, which are enough for flames and shots
SIGHT_REACHES = (6.5, 9.0)  # pixels ahead, where dots show the exact heading


class Model:
    """Coloured outlines, one over another, that are painted at any of `steps` headings."""

    def __init__(self, *layers: Layer, steps: int = TAP_STEPS) -> None:
        self._layers, self._steps = layers, steps
        self._sprite = cache(self._paint)

    def facing(self, degrees: float, fine: bool) -> Sprite:
        """Give its sprite at the nearest heading."""
        return self._sprite(round(degrees * self._steps / 360) % self._steps, fine)

    def _paint(self, step: int, fine: bool) -> Sprite:
        layers = [(turned(corners, step * 360 / self._steps), ink) for corners, ink in self._layers]
        xs, ys = zip(*(corner for corners, _ in layers for corner in corners), strict=True)

        def paint(picture: Painting) -> None:
            for corners, ink in layers:
                picture.paint(picture.polygon(corners), ink)

        size = 2 * ceil(max(map(abs, xs))), 2 * ceil(max(map(abs, ys)))
        # Its text is never shown, but gives the one ink that a thin link draws it in.
        return painted(paint, size, fine, [(CLEAR, layers[0][1])])


def mirrored(*side: Point) -> tuple[Point, ...]:
    """Complete an outline from one side of it."""
    return *side, *((x, -y) for x, y in reversed(side) if y)


def _flame(length: float, width: float, core: Ink = GOLD) -> Model:
    outer = mirrored((-1, 0), (-2.8, width), (-length, 0))
    inner = mirrored((-1, 0), (-2.5, 0.7), (-0.7 * length, 0))
    return Model((outer, INKS["flame"]), (inner, core))


def _retros(length: float) -> Model:
    jets = [((-2, 2 * side), (-0.5, 3.1 * side), (length, 2.7 * side)) for side in (-1, 1)]
    return Model(*((jet, INKS["flame"]) for jet in jets))


_WINGS = mirrored((4.5, 0), (-0.2, 1.55), (-3.2, 2.9), (-2.6, 1.3), (-1.5, 0))
_NOSE = mirrored((4.7, 0), (1.6, 1.05), (0.6, 0))
HULLS = {ink: Model((_WINGS, ink), (_NOSE, WHITE), steps=HULL_STEPS) for ink in (INKS["ship"], RED)}
SHOT = Model(  # whose head is at its centre
    (mirrored((0, 0.9), (-4, 0)), INKS["ship"]),
    (tuple(polar(degrees, 1) for degrees in range(0, 360, 45)), WHITE),
)

# By `Ship.burn`, the frames of the engine's flame.
FLAMES = {
    1: (_flame(6.5, 1.3), _flame(8, 1.4), _flame(7, 1.1)),
    0: (_flame(3.6, 0.8, INKS["flame"]), _flame(4.6, 1.0)),
    -1: (_retros(1.5), _retros(2.8)),
}
SIGHTS = Shape(*([(reach, 0)] * 2 for reach in SIGHT_REACHES), steps=EXACT_STEPS)
SHIELD = Shape([polar(degrees, 5.2) for degrees in range(0, 361, 20)])

# For braille.
OUTLINE = Shape(
    [(4, 0), (-2.5, -2.2), (-1.3, 0), (-2.5, 2.2), (4, 0), (-1.3, 0)], steps=EXACT_STEPS, weight=0.8
)
OUTLINED_FLAMES = {
    1: Shape([(-2.8, -0.6), (-6, 0), (-2.8, 0.6)], steps=EXACT_STEPS),
    -1: Shape([(1, -2), (2.5, -2.4)], [(1, 2), (2.5, 2.4)], steps=EXACT_STEPS),
}
