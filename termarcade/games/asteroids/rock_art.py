"""How rocks look: lit from the top left however they tumble, or outlined in braille."""

from functools import cache, partial
from math import ceil
from typing import NamedTuple

from termarcade.engine.graphics.ink import BLACK
from termarcade.engine.graphics.painting import Painting, painted
from termarcade.engine.graphics.shape import Point, Shape, polar
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.asteroids import tuning
from termarcade.games.asteroids.sheet import INKS, SHEET

# By size. One step of a sprite's tumble moves its rim by a pixel, or a little more.
STEPS = (8, 20, 48)
OUTLINE_STEPS = (24, 48, 144)
CRATERS = (0, 1, 3)
LIT_DEPTH = (0.6, 0.6, 1.0)  # pixels in from the rim
SHADOW_DEPTH = (0.9, 1.1, 1.6)
SMALLEST_CRATER = 0.9  # pixels of radius
PIT_DISTANCE, PIT_RADIUS = 0.6, 0.56  # pixels; the one mark on the smallest rock
BULGE = 1.12  # the furthest corner, as a share of the radius that collides


class _Cut(NamedTuple):
    """A rock's form. Distances are shares of its radius."""

    corners: dict[int, float]  # by degrees
    craters: tuple[tuple[int, float, float], ...]  # degrees, distance and radius


_CUTS = (
    _Cut(
        {
            0: 1.1,
            40: 1.08,
            72: 0.8,
            105: 1.12,
            150: 1.05,
            185: 1.1,
            222: 0.88,
            255: 1.12,
            310: 1.05,
        },
        ((330, 0.4, 0.29), (130, 0.52, 0.2), (225, 0.42, 0.13)),
    ),
    _Cut(
        {10: 1.08, 55: 1.12, 110: 1.05, 148: 0.78, 180: 1.1, 235: 1.12, 280: 0.95, 325: 1.05},
        ((60, 0.42, 0.3), (225, 0.5, 0.2), (320, 0.55, 0.13)),
    ),
    _Cut(
        {0: 0.8, 30: 1.12, 85: 1.08, 140: 1.0, 195: 1.12, 238: 0.85, 275: 1.12, 328: 1.1},
        ((165, 0.38, 0.31), (295, 0.52, 0.18), (55, 0.55, 0.18)),
    ),
)


def reach(size: int) -> float:
    """Give how far a rock's picture goes from its centre."""
    return tuning.ROCKS[size].radius * BULGE


def lettered(size: int, cut: int) -> Sprite:
    """Give a rock's text drawing."""
    return SHEET[f"rock-{size}"][cut]


@cache
def solid(size: int, cut: int, step: int, fine: bool, centre: Point = (0, 0)) -> Sprite:
    """Give a rock at one of its `STEPS`, up to half a pixel off the middle of its sprite."""
    side = 2 * ceil(reach(size) + SHADOW_DEPTH[size] / 2)
    paint = partial(_paint, size, _CUTS[cut], step * 360 / STEPS[size], centre)
    return painted(paint, (side, side), fine, lettered(size, cut).text)


@cache
def outline(size: int, cut: int) -> Shape:
    """Give a rock's rim and craters, for braille."""
    radius = tuning.ROCKS[size].radius
    rim = [polar(at, share * radius) for at, share in _CUTS[cut].corners.items()]
    craters = [
        [(x + i, y + j) for i, j in (polar(at, width) for at in range(0, 361, 60))]
        for x, y, width in _craters(size, _CUTS[cut], 0)[:1]
    ]
    return Shape([*rim, rim[0]], *craters, steps=OUTLINE_STEPS[size], weight=0.8)


def _craters(size: int, cut: _Cut, degrees: float) -> list[tuple[float, float, float]]:
    """List the x, y and radius of each crater."""
    radius = tuning.ROCKS[size].radius
    return [
        (*polar(degrees + at, distance * radius), max(SMALLEST_CRATER, share * radius))
        for at, distance, share in cut.craters[: CRATERS[size]]
    ]


def _paint(size: int, cut: _Cut, degrees: float, centre: Point, picture: Painting) -> None:
    radius, lit, shadow = tuning.ROCKS[size].radius, LIT_DEPTH[size], SHADOW_DEPTH[size]
    (x, y), shade = centre, INKS["rock-shadow" if size else "rock"]
    least = 0 if size or picture.zoom > 1 else 1  # notches would turn four pixels into a cross
    rim = [polar(degrees + at, max(share, least) * radius) for at, share in cut.corners.items()]
    body = picture.smoothed(
        picture.polygon([(x + i, y + j) for i, j in rim])
    )  # lone pixels flicker
    picture.paint(body, INKS["rock" if size else "rock-lit"])  # the smallest must be the brightest
    picture.paint(body & ~picture.moved(body, lit, lit), INKS["rock-lit"])
    for i, j, width in _craters(size, cut, degrees)[: 1 + picture.zoom]:
        picture.paint(body & picture.disc(x + i, y + j, width), shade)
    picture.paint(body & ~picture.moved(body, -shadow * 0.7, -shadow), shade)
    if not size and picture.zoom > 1:
        # Black, as a third colour would be lost from its cell.
        i, j = polar(degrees + cut.craters[0][0], PIT_DISTANCE)
        picture.paint(body & picture.disc(x + i, y + j, PIT_RADIUS), BLACK)
