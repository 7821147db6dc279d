"""The five backdrops, from the quarry's rim down to the magma. Lengths are in field pixels.

Each is painted once, from back to front. All are dark, and darkest where the rack marches.
"""

from collections.abc import Callable
from typing import NamedTuple

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.shape import Point
from termarcade.games.invaders.brushes import backdrop_ink, bands, beam, dome, ridge, spikes


class Place(NamedTuple):
    """A backdrop's painter, the inks of the soil from the top down, and what glints by turns."""

    paint: Callable[[Canvas], None]
    strata: tuple[Ink, Ink, Ink]
    glint_ink: Ink
    glints: tuple[tuple[float, float, float, float], ...]  # x, y, width, height


def _quarry(canvas: Canvas) -> None:
    night, dusk, afterglow, moon, near = map(backdrop_ink, (17, 53, 89, 237, 232))
    mesa = backdrop_ink(235, 4)
    bands(canvas, (20, night), (28, dusk), (34, afterglow))
    dome(canvas, (71, 8), 5, 5, moon, 360)
    dome(canvas, (68.5, 6.5), 4.5, 4.5, backdrop_ink(16), 360)
    for left, right, top in ((-2, 12, 27), (12, 17, 31), (46, 51, 33), (66, 82, 28)):
        canvas.polygon(((left, top), (right, top), (right + 5, 42), (left - 5, 42)), mesa)
    ridge(canvas, 38.5, 1.5, 31, near)
    _headframe(canvas, 7, 21, near)


def _headframe(canvas: Canvas, x: float, top: float, ink: Ink) -> None:
    """Paint the winding tower over a mine's shaft."""
    for foot in (-4, 2, 8):
        beam(canvas, (x - 0.5, top + 2), (x + foot, 40), 1, ink)
    for drop in (4, 8, 12):
        canvas.box(x - 1.5 - drop / 6, top + drop, 4 + drop / 2, 1, ink)
    dome(canvas, (x, top + 1), 2.5, 2.5, ink, 360)
    dome(canvas, (x, top + 1), 1.5, 1.5, backdrop_ink(17), 360)
    dome(canvas, (x, top + 1), 0.7, 0.7, ink, 360)


def _gallery(canvas: Canvas) -> None:
    """Paint timber frames, one inside another, down a tunnel that ends in lamplight."""
    frames = ((39, 0, 3, 232, 52), (28, 14, 2, 233, 235), (19, 22, 1.5, 234, 236))
    for half, top, thick, air, wood in (*frames, (12, 28, 1, 235, 238)):
        left, right = WIDTH / 2 - half, WIDTH / 2 + half
        timber = backdrop_ink(wood, 4 if top > 20 else 0)
        canvas.box(left, top, 2 * half, HEIGHT, backdrop_ink(air))
        canvas.box(left - thick, top, 2 * (half + thick), thick * 0.7, timber)
        for post, way in ((left, 1), (right - thick, -1)):
            canvas.box(post, top, thick, HEIGHT, timber)
            beam(canvas, (post + way * 3 * thick, top), (post, top + 3 * thick), thick, timber)
    dome(canvas, (40, 42), 8, 9, backdrop_ink(17))
    dome(canvas, (40, 42), 5, 6, backdrop_ink(18))
    for x in (7, 73):
        _lamp(canvas, x, 26)
    ridge(canvas, 40.5, 1, 17, backdrop_ink(233))


def _lamp(canvas: Canvas, x: float, y: float) -> None:
    iron = backdrop_ink(238)
    dome(canvas, (x, y), 4, 4, backdrop_ink(234), 360)
    dome(canvas, (x, y), 2.5, 2.5, backdrop_ink(236), 360)
    canvas.box(x - 0.5, 2, 0.5, y - 4, backdrop_ink(235))
    canvas.box(x - 1, y - 2, 2, 4, iron)
    canvas.box(x - 1, y - 1, 2, 2, backdrop_ink(94))


def _crystal_cave(canvas: Canvas) -> None:
    far, rock = backdrop_ink(233), backdrop_ink(235)
    bands(canvas, (24, far), (30, backdrop_ink(17)))
    spikes(canvas, 0, far, (13, 6, 19), (30, 5, 11), (47, 6, 15), (64, 6, 21))
    spikes(canvas, 0, rock, (1, 5, 22), (8, 3, 9), (22, 3, 5), (56, 3, 6), (72, 3, 10), (79, 5, 18))
    spikes(canvas, HEIGHT, far, (15, 6, 24), (33, 5, 30), (46, 4, 33), (66, 7, 22))
    for x, lean, top in ((3, -1, 23), (9, 4, 27), (27, -3, 35), (30, 1, 32), (50, -1, 34)):
        _crystal(canvas, x, lean, top)
    for x, lean, top in ((53, 3, 36), (71, -4, 28), (76, 1, 22)):
        _crystal(canvas, x, lean, top)
    ridge(canvas, 40.5, 1, 13, backdrop_ink(234))


def _crystal(canvas: Canvas, x: float, lean: float, top: float) -> None:
    """Paint a prism with a lit face and a dark one."""
    tip, half = x + lean, 1 + (HEIGHT - top) / 14
    for side, ink in ((-half, backdrop_ink(24, 4)), (half, backdrop_ink(18))):
        shoulder = (tip + side - lean * 0.15, top + 2.5)
        canvas.polygon(((x, HEIGHT), (x + side, HEIGHT), shoulder, (tip, top)), ink)


def _grotto(canvas: Canvas) -> None:
    far, near = backdrop_ink(233), backdrop_ink(235)
    for x, top, wide in ((22, 17, 10), (46, 24, 7), (62, 13, 11)):
        _mushroom(canvas, (x, top), wide, far, far)
    for x, length in ((3, 12), (6, 7), (17, 4), (35, 6), (38, 3), (55, 4), (73, 8), (77, 13)):
        spikes(canvas, 0, near, (x, 1.5, length))
    ridge(canvas, 34, 1.5, 27, near)
    canvas.box(0, 36, WIDTH, HEIGHT, backdrop_ink(17))
    for at, span in (((5, 26), 7), ((13, 33), 3), ((75, 25), 6), ((68, 32), 3.5)):
        _mushroom(canvas, at, span, backdrop_ink(23, 4), backdrop_ink(237, 8))
        for across, up in ((-0.5, 0.2), (0, 0.45), (0.45, 0.25)):
            spot = at[0] + across * span, at[1] - up * span
            dome(canvas, spot, 0.8, 0.6, backdrop_ink(30, 4), 360)


def _mushroom(canvas: Canvas, at: Point, wide: float, cap: Ink, stalk: Ink) -> None:
    (x, y), thick = at, wide / 3
    beam(canvas, (x - thick / 2, y), (x - thick, HEIGHT), thick, stalk)
    dome(canvas, at, wide, wide * 0.7, cap)


def _magma(canvas: Canvas) -> None:
    far, ember, lava = backdrop_ink(233), backdrop_ink(52), backdrop_ink(88)
    rock = backdrop_ink(235)
    bands(canvas, (22, far), (29, ember), (36, lava))
    spikes(canvas, 0, far, (18, 7, 14), (34, 4, 8), (50, 6, 12), (63, 4, 17))
    spikes(canvas, HEIGHT, far, (14, 8, 22), (29, 4, 31), (50, 5, 29), (66, 7, 24))
    for x, way in ((0, 1), (WIDTH, -1)):
        canvas.polygon(((x, 0), (x + 11 * way, 0), (x + 4 * way, 12), (x, 20)), rock)
        canvas.polygon(((x, 12), (x + 5 * way, 20), (x + 11 * way, HEIGHT), (x, HEIGHT)), rock)
        beam(canvas, (x + 6 * way - 1, 0), (x + 2 * way - 1, 14), 1, ember)
        canvas.box(x + 2 * way - 1, 14, 2, HEIGHT, ember)
        canvas.box(x + 2 * way - 0.5, 18, 1, HEIGHT, lava)
    ridge(canvas, 39, 1.2, 11, backdrop_ink(232, 4))


_DEEP = backdrop_ink(234)
PLACES = (
    Place(
        _quarry,
        (Ink(130, 4, 4), Ink(94, 8, 4), backdrop_ink(52)),
        backdrop_ink(53),
        tuple((x + sway, y, 9, 0.5) for x, y in ((24, 24.5), (58, 23)) for sway in (0, 0.5, 1)),
    ),
    Place(
        _gallery,
        (Ink(95, 4, 4), Ink(238, 8, 4), _DEEP),
        backdrop_ink(130),
        ((6, 25, 2, 2), (72, 25, 2, 2), (6, 26, 2, 1), (72, 26, 2, 1)),  # the lamps' flames
    ),
    Place(
        _crystal_cave,
        (Ink(60, 5, 5), Ink(237, 8, 4), backdrop_ink(17)),
        backdrop_ink(31),
        ((1, 25, 1, 3), (75, 24, 1, 3), (11, 29, 1, 2), (66, 30, 1, 2), (30, 34, 1, 2)),  # facets
    ),
    Place(
        _grotto,
        (Ink(22, 2, 2), Ink(236, 8, 4), _DEEP),
        backdrop_ink(24),
        tuple(
            (x + sway, y, 5, 0.5) for x, y in ((24, 37), (46, 38), (33, 39)) for sway in (0, 1, 2)
        ),
    ),
    Place(
        _magma,
        (Ink(238, 1, 1), Ink(235, 8, 4), backdrop_ink(52)),
        backdrop_ink(124),
        tuple((x, y, 1, 2) for x in (1.5, 77.5) for y in range(18, 30, 2)),  # the falls run down
    ),
)
