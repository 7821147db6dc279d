"""The bosses, painted for each phase and for both halves of their dance."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from termarcade.engine.graphics.ink import DIM, Ink
from termarcade.engine.graphics.painting import Painting, glyphs_of, painted
from termarcade.engine.graphics.sprite import Sprite

SIZE = (36, 28)  # its foot is the top of the wall behind the crowd
DARK = Ink(16, 0, 0, " ")
SUIT, LAPEL, SHIRT = Ink(61, 4, 4, ":"), Ink(104, 12, 4, ":"), Ink(250, 7, 7, ".")
SKIN, SHADE, FLUSH = Ink(180, 3, 3, "."), Ink(137, 3, 3, "."), Ink(174, 5, 5, ".")
BRASS, GLINT = Ink(178, 11, 3, "$"), Ink(255, 15, 7, "o")
HAIR, CURL, GOWN = Ink(92, 5, 5, "%"), Ink(134, 13, 5, "%"), Ink(30, 6, 6, ":")
LIPS = Ink(126, 5, 5, "=")
FACETS = (Ink(146, 7, 7, "+"), Ink(104, 12, 4, "+"), Ink(61, 4, 4, ":"), Ink(60, 4, 4, "."))
CORE = Ink(135, 13, 5, "*")
FLAT = Ink(4, 4, 4, ":")  # one of the first 16 colours, which take the fewest bytes to name

Light = Literal["full", "dim", "hurt", "flat"]
# Each ink with the lights down, when a boss must be no brighter than a backdrop.
_SHADOWS = {
    ink: Ink(*shades, ink.glyph)
    for inks, shades in (
        ((SUIT, FACETS[2]), (17, 4, 4)),
        ((LAPEL,), (18, 4, 4)),
        ((SKIN, FLUSH), (95, 8, 4)),
        ((FACETS[0],), (60, 8, 4)),
        ((SHADE, FACETS[1]), (238, 8, 4)),
        ((BRASS,), (58, 8, 4)),
        ((FACETS[3],), (235, 0, 0)),
        ((GLINT,), (243, 8, 4)),
        ((HAIR, LIPS, CORE), (53, 5, 5)),
        ((CURL,), (54, 5, 5)),
        ((GOWN,), (23, 4, 4)),
    )
    for ink in inks
}


def _bouncer(p: Painting, phase: int, step: int) -> None:
    skin = FLUSH if phase else SKIN
    p.paint(p.oval((0, 8), 16, 9) | p.box(-14, 7, 28, 7), SUIT)
    p.paint(p.polygon(((-7, 0), (7, 0), (2, 14), (-2, 14))), LAPEL)
    p.paint(p.polygon(((-4, 0), (4, 0), (0, 11))), DARK)
    for side in (-1, 1):
        raised = (side > 0) == bool(step)
        y = (-4 if phase else 1) if raised else 7
        p.paint(p.box(side * 14.5 - 2.5, y, 5, 8), LAPEL)
        p.paint(p.oval((side * 14.5, y), 3.4, 3), skin)
        p.paint(p.box(side * 14.5 - 2, y, 4, 0.6), SHADE)
    p.paint(p.oval((0, -5), 6, 6) | p.box(-6, -5, 12, 6) | p.box(-7, -6, 14, 3), skin)
    p.paint(p.box(-5, -2, 10, 4), SHADE)
    p.paint(p.box(-6, -7, 12, 1) | p.box(-5, -6, 4, 2) | p.box(1, -6, 4, 2), DARK)
    p.paint(p.box(-3, -1, 6, 2 if phase else 1), DARK)
    if phase:
        p.paint(p.box(-2, -1, 4, 1) | p.box(1, -6, 3, 2), GLINT)
        p.paint(p.box(2, -6, 1, 1), DARK)
    p.paint(p.disc(0, 2, 5) & ~p.disc(0, 1, 4.6) & p.box(-9, 2, 18, 9) | p.disc(0, 8, 3), BRASS)
    p.paint(p.box(-1, 7, 2, 2), GLINT)


def _rival(p: Painting, phase: int, step: int) -> None:
    side = 1 if step else -1
    for x, y in ((-7, -5), (7, -5), (-4, -8), (4, -8), (0, -8), (-8, 0), (8, 0)):
        p.paint(p.disc(x * (1 + phase / 8), y, 4), HAIR)
        p.paint(p.disc(x * (1 + phase / 8) - 1, y - 1, 1.5), CURL)
    p.paint(p.oval((0, 10), 9, 5) | p.box(-2, 2, 4, 5), SHADE)
    p.paint(p.polygon(((-9, 14), (-5, 7), (0, 11), (5, 7), (9, 14))), GOWN)
    p.paint(p.polygon([(x * side, y) for x, y in ((6, 8), (13, 3), (15, 4), (8, 11))]), GOWN)
    p.paint(p.oval((14.5 * side, -2), 3.4, 4.4) | p.box(14 * side - 1, 1, 2, 4), BRASS)
    p.paint(p.oval((14.5 * side, -2), 2.2, 3.2), DARK if phase > 1 else FACETS[1])
    p.paint(p.oval((0, -2), 5.4, 6.4), SKIN)
    p.paint(p.oval((-3, -8), 5, 2.6, lean=-1), HAIR)
    for eye in (-1, 1):
        p.paint(p.box(eye * 2.5 - 1.5, -4, 3, 2), GLINT)
        p.paint(p.box(eye * 3 - 2, -5, 4, 1) | p.box(eye * 2.5 - 0.5 + side / 2, -4, 1, 2), DARK)
        p.paint(p.disc(eye * 6, 2, 1.5), BRASS)
        p.paint(p.box(eye * 3.5 - 0.5, -2, 1, 1.5 * phase), HAIR)  # her mascara runs
    p.paint(p.oval((0, 1.5), 2.6, 1.2 + phase / 3), LIPS)
    p.paint(p.box(-1, 1, 2, phase / 2), DARK)


def _globe(p: Painting, phase: int, step: int) -> None:
    ball = p.disc(0, 0, 12)
    for row in range(-4, 4):
        for column in range(-4, 4):
            shade = (row + column + 8) // 5 + (row + column + step) % 2
            broken = phase and (row * 5 + column * 3) % (15 - 4 * phase) < phase
            facet = p.box(column * 3, row * 3, 3, 3) & ball
            p.paint(facet, CORE if broken else FACETS[min(shade, len(FACETS) - 1)])
    for side in (-1, 1):
        corners = ((9, -6 - phase), (1.5, -3), (2, 0), (8, 0))
        p.paint(p.polygon([(x * side, y) for x, y in corners]), DARK)
        p.paint(p.box(side * 5 - 1, -3, 2, 2), GLINT)
    p.paint(p.oval((0, 3), 8, 5 + phase) & p.box(-9, 3, 18, 9), DARK)
    for x in (-6, -3, 1, 4):
        p.paint(p.box(x, 3, 2, 1 + (abs(x + 1) > 3) * phase), GLINT)


_PAINTERS: dict[str, Callable[[Painting, int, int], None]] = {
    "bouncer": _bouncer,
    "rival": _rival,
    "globe": _globe,
}


@cache
def portrait(kind: str, phase: int, step: int, fine: bool) -> Sprite:
    """Give a boss in a phase, on step 0 or 1 of its dance."""
    picture = painted(lambda painting: _PAINTERS[kind](painting, phase, step), SIZE, fine)
    return Sprite(picture.pixels, glyphs_of(picture.pixels, DIM), fine=picture.fine)


@cache
def lit(picture: Sprite, light: Light) -> Sprite:
    """Give a portrait in a light. When it is hurt, only its eyes and cracks flare."""
    if light == "full":
        return picture
    if light == "flat":
        return _flattened(picture)
    flaring = (GLINT, CORE) if light == "hurt" else ()
    return picture.recolored({ink: dim for ink, dim in _SHADOWS.items() if ink not in flaring})


def _flattened(picture: Sprite) -> Sprite:
    """Give a portrait in one ink, with holes for its features: cheap to redraw behind things."""
    holes = (None, DARK, CORE, LIPS, SHADE)
    pixels, fine = (
        [[None if ink in holes else FLAT for ink in row] for row in drawing]
        for drawing in (picture.pixels, picture.fine)
    )
    return Sprite(pixels, picture.text, fine=fine)
