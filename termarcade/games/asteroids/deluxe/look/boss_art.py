"""How the bosses are painted. Those that sail face right, and each phase shows more damage."""

from functools import cache, partial

from termarcade.engine.graphics.ink import BLACK, WHITE
from termarcade.engine.graphics.painting import Painting, Stencil, paint_sprite
from termarcade.engine.graphics.shape import Point, polar
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look.sheet import INKS, shrunk

WALL_STEPS = 48
SIZES = {"castle": (24, 24), "leviathan": (36, 24), "pirate": (34, 22)}
_WALL_DEPTH = 1.3  # pixels on each side of a ring
_CRACKS = (
    ((-3, -6), (-1.8, -6), (-0.5, -2), (-1.5, 1.5), (-1.7, -2)),
    ((-8.5, 5), (-7, 5), (-6, 1), (-7.5, -2), (-7.2, 1)),
)


@cache
def wall(ring: int, step: int, cracked: bool, fine: bool) -> Sprite:
    """Give one wall of a castle's ring, at one of its `WALL_STEPS` about the core."""
    paint = partial(_paint_wall, ring, step * 360 / WALL_STEPS, cracked)
    return paint_sprite(paint, (8, 8), fine, INKS["iron"])


@cache
def eye(phase: int, gaze: int, alert: bool, fine: bool) -> Sprite:
    """Give the castle's core, looking toward so many degrees."""
    return paint_sprite(partial(_paint_eye, phase, gaze, alert), (10, 10), fine, INKS["red"])


@cache
def hull(kind: str, phase: int, alert: bool, facing: int, fine: bool) -> Sprite:
    """Give a boss that sails. An alert one has its jaws or its gun ports open."""
    if facing < 0:
        return hull(kind, phase, alert, 1, fine).mirrored()
    paint, ink = (_paint_pirate, "red") if kind == "pirate" else (_paint_leviathan, "hide-lit")
    return paint_sprite(partial(paint, phase, alert), SIZES[kind], fine, INKS[ink])


@cache
def lamp(bright: bool, fine: bool) -> Sprite:
    """Give the weak point of a boss that sails."""

    def paint(picture: Painting) -> None:
        rays = [polar(at * 22.5, (3.9 if bright else 3.2, 2.2)[at % 2]) for at in range(16)]
        picture.paint(picture.polygon(rays), INKS["magenta"])
        picture.paint(picture.disc(0, 0, 1.9 if bright else 1.5), WHITE)

    return paint_sprite(paint, (8, 8), fine, WHITE)


def _paint_wall(ring: int, degrees: float, cracked: bool, picture: Painting) -> None:
    radius, count, _ = tuning.CASTLE_RINGS[ring]
    (x, y), half = polar(degrees, radius), 180 / count * 1.02

    def band(inner: float, outer: float, spread: float) -> Stencil:
        ends = [(turn, outer) for turn in (-1, 0, 1)] + [(turn, inner) for turn in (1, 0, -1)]
        corners = (polar(degrees + turn * spread, radius + far) for turn, far in ends)
        return picture.polygon([(i - x, j - y) for i, j in corners])

    body, trim = ("iron", "iron-dark") if ring else ("crystal-dark", "crystal-dark")
    picture.paint(band(-_WALL_DEPTH, _WALL_DEPTH, half), INKS[body])
    picture.paint(band(-_WALL_DEPTH, -0.4, half), INKS[trim])
    if ring:
        picture.paint(band(_WALL_DEPTH - 0.1, _WALL_DEPTH + 1, half / 2.5), INKS[body])
    if cracked:
        picture.paint(band(-0.5, 0.7, half / 3), INKS["ore-dark"])


def _paint_eye(phase: int, gaze: int, alert: bool, picture: Painting) -> None:
    spikes = [polar(at * 22.5, (4.9, 3.7)[at % 2]) for at in range(16)]
    picture.paint(picture.polygon(spikes), INKS["red" if phase else "red-dark"])
    picture.paint(picture.oval((0, 0), 3.3, 3.2 if alert else 2.5), WHITE)
    if phase == 2:
        picture.paint(picture.polygon([(-4, -4), (4, -4), (4, -2.6), (0, -1), (-4, -2.6)]), BLACK)
    x, y = polar(gaze, 1.2)
    picture.paint(picture.disc(x, y, 1.8), INKS["red"])
    picture.paint(picture.disc(x, y, 0.6 if alert else 1), WHITE if alert else BLACK)


def _teeth(picture: Painting, start: Point, end: Point, height: float) -> Stencil:
    """Cut three fangs that stand on a line."""
    (x, y), across, down = start, (end[0] - start[0]) / 3, (end[1] - start[1]) / 3
    fangs = 0
    for n in range(3):
        root_x, root_y = x + across * n, y + down * n
        tip = root_x + across / 2, root_y + down / 2 + height
        fangs |= picture.polygon([(root_x, root_y), tip, (root_x + across, root_y + down)])
    return fangs


def _paint_leviathan(phase: int, alert: bool, picture: Painting) -> None:
    fins = picture.polygon([(-11, 0), (-17.5, -6.5), (-15.5, 0), (-17.5, 6.5)])
    for root, top in ((-8, -7), (-4, -9), (0, -10)):
        fins |= picture.polygon([(root - 2, -3), (root - 1, top), (root + 3, -4)])
    picture.paint(fins | picture.polygon([(-4, 4), (-6, 9), (1, 5)]), INKS["crystal-dark"])
    stalk = [(4, -6), (6, -10.5), (10, -11.5), (13, -9), (10, -10.3), (7, -9.5), (5.6, -6)]
    picture.paint(picture.polygon(stalk), INKS["hide-lit"])
    body = picture.disc(4, 0, 7) | picture.oval((-4, 0), 9.5, 5)
    picture.paint(body, INKS["hide"])
    picture.paint(body & ~picture.moved(body, 0.5, 1.2), INKS["hide-lit"])
    picture.paint(body & ~picture.moved(body, 0, -2), INKS["hide-dark"])
    for x, y in ((-9, -0.5), (-5, -1.8), (-3.5, 1.5), (0, -3)):
        picture.paint(picture.disc(x, y, 0.9), INKS["ore-dark"])
    _paint_jaws(alert, picture)
    _paint_cracks(phase, picture)


def _paint_jaws(alert: bool, picture: Painting) -> None:
    hinge, upper, lower = (3, 2), (11.5, -2 if alert else 0), (11.5, 7.5 if alert else 4.5)
    picture.paint(picture.polygon([hinge, lower, (10, lower[1] + 2), (3, 6.5)]), INKS["hide"])
    picture.paint(picture.polygon([hinge, upper, lower]), INKS["red"] if alert else BLACK)
    fangs = _teeth(picture, (5, 1.5 + upper[1] / 4), upper, 2.2)
    picture.paint(fangs | _teeth(picture, (6, 2 + lower[1] / 4), lower, -2.2), WHITE)
    picture.paint(picture.disc(5.5, -3, 1.9), BLACK)
    picture.paint(picture.disc(5.8, -2.9, 1.2), INKS["red"] if alert else INKS["pale"])


def _paint_pirate(phase: int, alert: bool, picture: Painting) -> None:
    picture.paint(picture.polygon([(-12, 1), (-16.5, 3), (-11, 5)]), INKS["flame"])
    picture.paint(picture.box(-0.5, -11, 1, 12), INKS["wood"])
    picture.paint(picture.polygon([(0.5, -11), (5, -10.5), (0.5, -9.5)]), INKS["pale"])
    picture.paint(picture.polygon([(7, -7), (13, -0.5), (7.5, -0.5)]), INKS["red-dark"])
    sail = [(-6, -9), (5.5, -9), (6.5, -5), (5.5, -0.5), (-6, -0.5), (-5, -5)]
    picture.paint(picture.polygon(sail), INKS["red"])
    picture.paint(shrunk(picture, picture.polygon(sail)), INKS["rust"])
    _paint_skull(picture)
    deck = [(-13, -1), (-7, -1), (-7, 1), (9, 1), (16.5, -2), (11, 4), (7, 7), (-9, 7), (-12, 4)]
    body = picture.polygon(deck)
    picture.paint(body, INKS["wood"])
    picture.paint(body & ~picture.moved(body, 0, -2), INKS["wood-dark"])
    picture.paint(body & ~picture.moved(body, 0, 1), INKS["ore-dark"])
    for x in (-9, -5, -1, 3, 7):
        picture.paint(picture.box(x, 3, 2, 2), WHITE if alert else BLACK)
    for rent in ([(-6, -4), (-3.5, -2), (-6, 0)], [(6, -9), (3, -9), (6.5, -4)])[:phase]:
        picture.paint(picture.polygon(rent), None)
    _paint_cracks(phase - 1, picture)


def _paint_skull(picture: Painting) -> None:
    picture.paint(picture.oval((0, -5.5), 3.2, 2.7) | picture.box(-2, -4, 4, 3), WHITE)
    for x in (-2, 1):
        picture.paint(picture.box(x, -6, 1, 2) | picture.disc(x + 0.5, -5.2, 0.9), BLACK)
    for gap in (-1, 0.5):
        picture.paint(picture.box(gap, -2.4, 0.5, 1.4), BLACK)


def _paint_cracks(count: int, picture: Painting) -> None:
    for crack in _CRACKS[: max(0, count)]:
        picture.paint(picture.polygon(crack), INKS["flame"])
