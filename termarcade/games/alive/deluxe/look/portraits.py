"""The bosses, painted facing right. They avoid the bright red and cyan of what falls."""

from collections.abc import Callable
from functools import cache
from math import sin, sqrt, tau
from typing import NamedTuple

from termarcade.engine.graphics.ink import GREY, Ink
from termarcade.engine.graphics.painting import Painting, Stencil, glyphs_of, painted
from termarcade.engine.graphics.sprite import Sprite

SIZE = (26, 28)  # its foot is the top of the wall behind the crowd
DARK = Ink(16, 0, 0, " ")
SUIT, LAPEL = Ink(62, 12, 4, ":"), Ink(105, 4, 6, ":")
SKIN, SHADE, FLUSH = Ink(216, 11, 3, "."), Ink(173, 3, 1, "."), Ink(211, 13, 5, ".")
GLOVE, GLOVE_SHADE = Ink(160, 1, 1, "x"), Ink(124, 1, 1, "x")  # darker than one that is falling
BRASS, GLINT = Ink(220, 11, 3, "$"), Ink(231, 15, 7, "o")
HAIR, CURL = Ink(129, 5, 5, "%"), Ink(171, 13, 5, "%")
GOWN, SEQUIN = Ink(35, 2, 2, ":"), Ink(121, 10, 7, ":")
LIPS, GLASS = Ink(162, 5, 5, "="), Ink(153, 7, 7, "+")
FACETS = tuple(
    Ink(*shades)
    for shades in (
        (231, 15, 7, "#"),
        (189, 15, 7, "#"),
        (146, 7, 7, "+"),
        (103, 7, 6, "+"),
        (60, 8, 4, ":"),
    )
)
CORE = Ink(201, 13, 5, "*")
FLAT = Ink(8, 8, 4, ":")  # one of the first 16 colours, which take the fewest bytes to name
BALL_RADIUS = 12
BALL_ROWS, BALL_COLUMNS = 8, 8


class Pose(NamedTuple):
    """What a boss is doing."""

    phase: int
    step: int  # 0 or 1, of its dance
    fists_out: int  # which are drawn apart from the portrait
    wincing: bool
    smiling: bool = False


def _pair(cut: Callable[[int], Stencil]) -> Stencil:
    """Cut a shape on both sides of the middle."""
    return cut(-1) | cut(1)


def _smile(p: Painting, top: float, wide: float, ink: Ink) -> None:
    p.paint(p.oval((0, top), wide, 3.6) & p.box(-wide, top, 2 * wide, 4), ink)
    p.paint(p.oval((0, top), wide - 1, 2.2) & p.box(-wide, top, 2 * wide, 4), GLINT)


def _bouncer(p: Painting, pose: Pose) -> None:
    p.paint(p.oval((0, 8), 12, 7) | p.box(-11, 8, 22, 6), SUIT)
    p.paint(p.polygon(((-7, 2), (7, 2), (2, 14), (-2, 14))), LAPEL)
    p.paint(p.polygon(((-4, 2), (4, 2), (0, 13))), DARK)
    p.paint(p.disc(0, 3, 5) & ~p.disc(0, 2, 4.8) & p.box(-9, 3, 18, 9) | p.disc(0, 10, 2), BRASS)
    _bouncer_head(p, pose)
    for side in (-1, 1)[: max(0, 2 - pose.fists_out)]:
        x, y = side * 9, 4 if (side > 0) == bool(pose.step) else 7
        p.paint(p.oval((x, y), 4.4, 4.2), DARK)
        p.paint(p.box(x - 2.5, y + 2, 5, 3), GLINT)
        p.paint(p.oval((x, y), 3.6, 3.3), GLOVE)
        p.paint(p.box(x - 1.5, y - 3, 1, 3) | p.box(x + 0.5, y - 3, 1, 3), GLOVE_SHADE)


def _bouncer_head(p: Painting, pose: Pose) -> None:
    skin = FLUSH if pose.phase else SKIN
    p.paint(p.box(-8, -5, 16, 3) | p.oval((0, 0), 7.4, 5), SHADE)
    p.paint(p.oval((0, -6), 6.4, 6) | p.box(-6.5, -6, 13, 5), skin)
    p.paint(p.oval((-2.5, -9.5), 1.8, 0.8), GLINT)
    p.paint(p.box(-7, -6, 14, 1) | p.box(-6, -5, 5, 2) | p.box(1, -5, 5, 2), DARK)
    p.paint(p.box(-1, -2, 2, 1), SHADE)
    if pose.phase or pose.wincing:
        p.paint(p.box(2, -5, 3, 2), GLINT)
        p.paint(p.box(3, -5, 1, 1) | p.box(-4, 0, 8, 3), DARK)
        p.paint(p.box(-3, 0, 6, 1), GLINT)
        p.paint(p.box(1, 0, 1, 1), BRASS)
    elif pose.smiling:
        p.paint(p.box(-5, -5, 1, 1) | p.box(2, -5, 1, 1), GLINT)
        _smile(p, 0, 5, DARK)
    else:
        p.paint(p.box(-5, -5, 1, 1) | p.box(2, -5, 1, 1), GLINT)
        p.paint(p.box(-3, 1, 6, 1) | p.box(-4, 2, 1, 1) | p.box(3, 2, 1, 1), DARK)


def _rival(p: Painting, pose: Pose) -> None:
    spread = 1 + pose.phase / 10  # her hair comes undone
    for x, y in ((-6, -5), (6, -5), (-4, -8), (4, -8), (0, -9), (-7, 0), (7, 0)):
        p.paint(p.disc(x * spread, y, 4), HAIR)
        p.paint(p.disc(x * spread - 1, y - 1 + pose.step, 1.5), CURL)
    p.paint(p.box(-2, 3, 4, 5), SHADE)
    p.paint(p.oval((0, 12), 9, 5), SKIN)
    p.paint(p.polygon(((-7, 14), (-5, 8), (0, 12), (5, 8), (7, 14))), GOWN)
    for x in range(-5 + pose.step, 6, 3):
        p.paint(p.box(x, 12 + x % 2, 1, 1), SEQUIN)
    _rival_face(p, pose)
    if pose.smiling:
        _smile(p, 1, 3.5, LIPS)
    y = 5 - pose.step
    p.paint(p.oval((9.5, y), 3.2, 4) | p.box(9, y, 1, 9), BRASS)
    p.paint(p.oval((9.5, y), 2.2, 3), GLASS)
    p.paint(p.polygon(((10, y - 3), (11, y - 2), (8, y + 2))), DARK if pose.phase > 1 else GLINT)
    p.paint(p.oval((9.5, y + 7), 2, 1.6), SKIN)


def _rival_face(p: Painting, pose: Pose) -> None:
    p.paint(p.oval((0, -1), 5.6, 6.4), SKIN)
    p.paint(p.oval((-3, -7.5), 5, 2.4, lean=-1), HAIR)
    for eye in (-1, 1):
        p.paint(p.box(eye * 2.5 - 1.5, -5, 3, 1), CURL)
        p.paint(p.box(eye * 3 - 2, -3 if pose.wincing else -4, 4, 1), DARK)
        if not pose.wincing:
            p.paint(p.box(eye * 2.5 - 1.5, -3, 3, 2), GLINT)
            p.paint(p.box(eye * 2.5 - 0.5, -3, 2, 2), DARK)
        p.paint(p.disc(eye * 6, 3, 1.5), BRASS)
        p.paint(p.box(eye * 3.5 - 0.5, -1, 1, pose.phase), HAIR)  # her mascara runs
    p.paint(p.oval((0, 2.5), 2.6, 1.1 + pose.phase / 3), LIPS)
    p.paint(p.box(-1, 2, 2, 1 if pose.wincing else pose.phase / 2), DARK)


def _globe(p: Painting, pose: Pose) -> None:
    for row in range(BALL_ROWS):
        for column in range(BALL_COLUMNS):
            is_broken = (row * 5 + column * 3) % (17 - 4 * pose.phase) < pose.phase
            shade = (row + column) // 4 + (row + column + pose.step) % 2
            p.paint(_facet(p, row, column), CORE if is_broken else FACETS[shade])
    brow = ((10, -6 - pose.phase), (1, -2), (2, 1), (8, 1))
    p.paint(_pair(lambda side: p.polygon([(x * side, y) for x, y in brow])), DARK)
    eye_height = 1 if pose.wincing else 2
    p.paint(_pair(lambda side: p.box(side * 5.5 - 1.5, -2, 3, eye_height)), CORE)
    p.paint(p.oval((0, 3), 8, 5 + pose.phase) & p.box(-9, 3, 18, 9), DARK)
    for x in (-6, -3, 1, 4):
        p.paint(p.box(x, 4, 2, 1 + (abs(x + 1) < 3) * (1 + pose.phase // 2)), BRASS)
    x, y = (-7, -9) if pose.step else (8, 7)
    p.paint(p.box(x - 3, y, 7, 1) | p.box(x, y - 3, 1, 7) | p.box(x - 1, y - 1, 3, 3), GLINT)


def _facet(p: Painting, row: int, column: int) -> Stencil:
    """Cut one mirror of the ball, between two parallels and two meridians."""
    height = 2 * BALL_RADIUS / BALL_ROWS
    top = row * height - BALL_RADIUS
    levels = [top + height * part / 3 for part in range(4)]
    left, right = (sin((each / BALL_COLUMNS - 0.5) * tau / 2) for each in (column, column + 1))
    radii = [(sqrt(BALL_RADIUS**2 - y**2), y) for y in levels]
    return p.polygon([(left * r, y) for r, y in radii] + [(right * r, y) for r, y in radii[::-1]])


_PAINTERS: dict[str, Callable[[Painting, Pose], None]] = {
    "bouncer": _bouncer,
    "rival": _rival,
    "globe": _globe,
}


@cache
def portrait(kind: str, pose: Pose, way: int) -> Sprite:
    """Give a boss facing right, or with `way` -1 left."""
    if way < 0:
        return portrait(kind, pose, 1).mirrored()
    coarse, fine = (
        painted(lambda p: _PAINTERS[kind](p, pose), SIZE, each) for each in (False, True)
    )
    return Sprite(coarse.pixels, glyphs_of(coarse.pixels, GREY), fine=fine.fine)


@cache
def flattened(picture: Sprite) -> Sprite:
    """Give a portrait in one ink, with holes for its features: cheap to redraw behind things."""
    holes = (None, DARK, LIPS, SHADE, CURL)
    pixels, fine = (
        [[None if ink in holes else FLAT for ink in row] for row in drawing]
        for drawing in (picture.pixels, picture.fine)
    )
    return Sprite(pixels, picture.text, fine=fine)
