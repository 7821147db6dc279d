"""How each kind of rock is painted. Each has a shape of its own, and a glowing rim."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import ceil

from termarcade.engine.graphics.ink import WHITE
from termarcade.engine.graphics.painting import Painting, Stencil, paint_sprite
from termarcade.engine.graphics.shape import polar, turned
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look.sheet import INKS, shrunk

STEPS = 16  # of a whole tumble
_LUMPS = (1.12, 1.05, 0.84, 1.12, 1.08, 1.1, 0.9, 1.14, 1.02)  # shares of the radius


@cache
def rock(kind: str, size: int, step: int, fine: bool) -> Sprite:
    """Give a rock at one of its `STEPS`."""
    radius = tuning.ROCKS[kind, size].radius
    paint = partial(_PAINTERS[kind], radius, step * 360 / STEPS)
    side = 2 * ceil(radius * 1.35)
    return paint_sprite(paint, (side, side), fine, INKS.get(kind, INKS["crystal-dark"]))


def _outline(picture: Painting, radius: float, degrees: float, shares: Sequence[float]) -> Stencil:
    step = 360 / len(shares)
    return picture.polygon([polar(degrees + n * step, radius * s) for n, s in enumerate(shares)])


def _glow(picture: Painting, body: Stencil, rim: str, inner: str, core: str) -> Stencil:
    """Paint a bright rim that fades to a dark core, and give all that is inside the rim."""
    inside = shrunk(picture, body)
    picture.paint(body, INKS[rim])
    picture.paint(inside, INKS[inner])
    picture.paint(shrunk(picture, inside) if picture.zoom > 1 else inside, INKS[core])
    return inside


def _stone(radius: float, degrees: float, picture: Painting) -> None:
    body = picture.smoothed(_outline(picture, radius * 1.08, degrees, _LUMPS))
    core = "stone-dark" if radius < 2 else "stone-core"  # the smallest must be the brightest
    inside = _glow(picture, body, "stone-lit", "stone", core)
    if radius > 4 and picture.zoom > 1:
        for turn in (0, 120, 240):
            crease = turned([(0, -0.3), (radius, -0.3), (radius, 0.3), (0, 0.3)], degrees + turn)
            picture.paint(picture.polygon(crease) & inside, INKS["stone"])
    for turn in (60, 180)[: (radius > 2) + (radius > 4)]:
        fleck = picture.disc(*polar(degrees + turn, radius * 0.4), 0.7)
        picture.paint(fleck & inside, INKS["ore-dark"])


def _ice(radius: float, degrees: float, picture: Painting) -> None:
    if radius > 2:
        body = _outline(picture, radius, degrees, (1.35, 0.75) * 6)
        _glow(picture, body, "ice", "ice-dark", "blue")
    else:
        picture.paint(_outline(picture, radius, degrees, (1.35, 0.68) * 3), INKS["ice"])


def _iron(radius: float, degrees: float, picture: Painting) -> None:
    _glow(picture, _outline(picture, radius, degrees, (1.3,) * 4), "white", "iron", "iron-dark")
    picture.paint(picture.disc(0, 0, radius * 0.3), INKS["iron"])


def _powder(radius: float, degrees: float, picture: Painting) -> None:
    picture.paint(picture.disc(0, 0, radius * 1.1), INKS["powder"])
    picture.paint(_outline(picture, radius, degrees, (1.35, 0.42) * 4), INKS["flame"])
    picture.paint(picture.disc(0, 0, radius * 0.36), INKS["pale"])


def _crystal(radius: float, degrees: float, picture: Painting) -> None:
    long, wide = radius * 1.35, radius * 0.9
    for corners, ink in (
        ([(long, 0), (0, wide), (-long, 0), (0, -wide)], INKS["crystal"]),
        ([(long, 0), (0, wide), (-long, 0)], INKS["crystal-dark"]),
        ([(0, 0), (-long * 0.7, 0), (0, -wide * 0.7)], WHITE),
    ):
        picture.paint(picture.polygon(turned(corners, degrees)), ink)


def _lodestone(radius: float, degrees: float, picture: Painting) -> None:
    def cut(left: float, half: float) -> Stencil:
        far = radius * 1.3
        return picture.polygon(
            turned([(left, -half), (far, -half), (far, half), (left, half)], degrees)
        )

    body = picture.disc(0, 0, radius * 1.15) & ~picture.disc(0, 0, radius * 0.45)
    body &= ~cut(0, radius * 0.4)
    _glow(picture, body, "crystal", "crystal-dark", "crystal-dark")
    picture.paint(body & cut(radius * 0.4, radius * 1.3), INKS["red"])


_PAINTERS: dict[str, Callable[[float, float, Painting], None]] = {
    "stone": _stone,
    "ice": _ice,
    "iron": _iron,
    "powder": _powder,
    "crystal": _crystal,
    "lodestone": _lodestone,
}
