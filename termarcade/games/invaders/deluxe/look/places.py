"""The backdrops that a level can name. Each is painted once, from back to front."""

from functools import partial

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT, WIDTH, sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.shape import polar
from termarcade.games.invaders import places as classic
from termarcade.games.invaders.brushes import backdrop_ink, bands, beam, dome, ridge, spikes
from termarcade.games.invaders.places import Place

CELL_RADIUS = 5.2  # pixels, of the hive's comb


def _canyon(canvas: Canvas) -> None:
    night, dusk, ember = map(backdrop_ink, (17, 53, 52))
    far, near = backdrop_ink(234), backdrop_ink(232, 4)
    bands(canvas, (0, backdrop_ink(233)), (13, night), (26, dusk), (33, ember))
    dome(canvas, (40, 37), 12, 11, backdrop_ink(95))
    dome(canvas, (40, 37), 9, 8, backdrop_ink(94, 8))
    for y in (31, 34) if canvas.fine else ():
        canvas.box(27, y, 26, 0.5, ember if y > 33 else dusk)
    for left, right, top in ((10, 19, 25), (21, 24, 31), (57, 61, 29), (63, 72, 23)):
        canvas.polygon(((left, top), (right, top), (right + 4, HEIGHT), (left - 4, HEIGHT)), far)
    ridge(canvas, 37.5, 1, 23, far)
    for x, way in ((0, 1), (WIDTH, -1)):
        canvas.polygon(((x, 4), (x + 4 * way, 5), (x + 5 * way, 17), (x, 17)), near)
        canvas.polygon(((x, 16), (x + 7 * way, 17), (x + 11 * way, HEIGHT), (x, HEIGHT)), near)
    _cactus(canvas, 20, 30, near)
    _cactus(canvas, 58, 32, near)


def _cactus(canvas: Canvas, x: float, top: float, ink: Ink) -> None:
    canvas.box(x, top, 1, HEIGHT - top, ink)
    for side, drop in ((-2, 2), (2, 1)):
        canvas.box(x + side, top + drop, 1, 3, ink)
        canvas.box(min(x, x + side), top + drop + 2, 3, 1, ink)


def _glacier(canvas: Canvas) -> None:
    night = backdrop_ink(232)
    for y, turn, shade in ((-1, 0, 17), (2, 8, 23), (5, 14, 17), (9, 30, 232)):
        ink = backdrop_ink(shade)
        canvas.terrain(partial(_aurora_edge, y, turn), ink, ink)
    for x in range(2, WIDTH, 5) if canvas.fine else ():
        canvas.box(x, 0, 0.5, 18, night)
    for x, half, top in ((9, 19, 19), (66, 22, 17), (38, 16, 26)):
        _peak(canvas, x, half, top)
    ridge(canvas, 38, 1, 19, backdrop_ink(24, 4))


def _aurora_edge(y: float, turn: float, x: float) -> float:
    return y + 4 * sine(x * 6 + turn)


def _peak(canvas: Canvas, x: float, half: float, top: float) -> None:
    """Paint a mountain with a lit face, a dark one and a cap of snow."""
    snow = half * 6 / (HEIGHT - top)
    spikes(canvas, HEIGHT, backdrop_ink(17), (x, half, top))
    canvas.polygon(((x, top), (x + 3, HEIGHT), (x - half, HEIGHT)), backdrop_ink(18))
    cap = (x, top), (x + snow, top + 6), (x, top + 4), (x - snow, top + 6)
    canvas.polygon(cap[:3], backdrop_ink(60, 8))
    canvas.polygon((cap[0], *cap[2:]), backdrop_ink(67, 8))


def _storm(canvas: Canvas) -> None:
    bands(canvas, (0, backdrop_ink(234)), (24, backdrop_ink(235)), (31, backdrop_ink(23)))
    for y, shade, size in ((14, 236, 8), (7, 234, 9), (0, 232, 8)):
        dice = Dice(y)
        for x in range(0, WIDTH + size, size + 2):
            centre = x + dice.between(-2, 2), y + dice.between(-2, 2)
            dome(canvas, centre, size, size * 0.6, backdrop_ink(shade), 360)
    _castle(canvas, backdrop_ink(233, 4))
    ridge(canvas, 40, 1.2, 9, backdrop_ink(17))
    for x in range(-10, WIDTH, 9) if canvas.fine else ():
        beam(canvas, (x + 5, 20 + x % 7), (x + 3, 25 + x % 7), 0.5, backdrop_ink(239))


def _castle(canvas: Canvas, ink: Ink) -> None:
    spikes(canvas, HEIGHT, ink, (26, 15, 27), (62, 9, 31))
    for x, top in ((20, 26), (25, 22), (30, 27)):
        canvas.box(x - 1.5, top, 3, 12, ink)
        spikes(canvas, top, ink, (x, 2.5, top - 4))
        canvas.box(x - 0.5, top + 2, 1, 1, backdrop_ink(94))


def _hive(canvas: Canvas) -> None:
    canvas.box(0, 0, WIDTH, HEIGHT, backdrop_ink(232))
    dice = Dice(5)
    for column in range(11):
        for row in range(6):
            x, y = column * 8.0, row * 9.2 + column % 2 * 4.6
            outer = abs(x - WIDTH / 2) + y * 0.7 > 36
            shade = dice.pick((58, 235, 58, 236, 235) if outer else (233, 233, 234))
            corners = (polar(degrees, CELL_RADIUS - 0.8) for degrees in range(0, 360, 60))
            canvas.polygon(tuple((x + i, y + j) for i, j in corners), backdrop_ink(shade))
    for x, tip in ((3, 15), (12, 7), (69, 9), (77, 18)):
        spikes(canvas, 0, backdrop_ink(94, 4), (x, 2.5, tip))
        dome(canvas, (x, tip - 1), 1, 1.5, backdrop_ink(94, 4), 360)


_QUARRY, _GALLERY, _CRYSTALS, _GROTTO, _MAGMA = classic.PLACES
PLACES = {
    "canyon": Place(
        _canyon,
        (Ink(131, 3, 3), Ink(95, 8, 4), backdrop_ink(237)),
        backdrop_ink(60),
        ((14, 3, 0.5, 0.5), (33, 5, 0.5, 0.5), (52, 2, 0.5, 0.5), (68, 5, 0.5, 0.5)),  # stars
    ),
    "grotto": _GROTTO._replace(strata=(Ink(65, 2, 2), Ink(22, 8, 4), backdrop_ink(234))),
    "glacier": Place(
        _glacier,
        (Ink(153, 15, 7), Ink(67, 6, 6), Ink(24, 4, 4)),
        backdrop_ink(67),
        tuple((x, 22 + x * 7 % 11, 0.5, 0.5) for x in range(18, 64, 5)),  # snow
    ),
    "storm": Place(
        _storm,
        (Ink(109, 6, 6), Ink(66, 8, 4), backdrop_ink(233)),
        backdrop_ink(60),
        ((47, 24, 0.5, 3), (46, 27, 0.5, 4), (70, 22, 0.5, 4), (71, 26, 0.5, 3)),  # far lightning
    ),
    "hive": Place(
        _hive,
        (Ink(97, 5, 5), Ink(54, 8, 4), backdrop_ink(53)),
        backdrop_ink(94),
        tuple((x - 0.5, y, 1, 1) for x in (3, 77) for y in (20, 23, 26)),  # drips
    ),
    "quarry": _QUARRY,
    "gallery": _GALLERY,
    "crystals": _CRYSTALS,
    "magma": _MAGMA,
}
