"""What turns: the ship, its flames and shots, and the foes with a front. Outlines face right."""

from functools import cache

from termarcade.engine.graphics.ink import BLACK, GOLD, WHITE, Ink
from termarcade.engine.graphics.outline import outlined
from termarcade.engine.graphics.painting import Painting, painted
from termarcade.engine.graphics.shape import Point, polar
from termarcade.engine.graphics.sprite import CLEAR, Sprite
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look.sheet import INKS, SHEET, shrunk
from termarcade.games.asteroids.sheet import SHEET as STANDARD_SHEET
from termarcade.games.asteroids.ship_art import Model, mirrored


def _disc(x: float, radius: float) -> tuple[Point, ...]:
    return tuple((x + i, j) for i, j in (polar(at, radius) for at in range(0, 360, 30)))


def _flame(length: float) -> Model:
    outer = mirrored((-1, 0), (-2.8, 1.2), (-length, 0))
    return Model((outer, INKS["flame"]), (mirrored((-1, 0), (-2.5, 0.6), (-0.7 * length, 0)), GOLD))


def _retros(length: float) -> Model:
    jets = [((-1.5, 1.8 * side), (0, 3 * side), (length, 2.6 * side)) for side in (-1, 1)]
    return Model(*((jet, INKS["flame"]) for jet in jets))


def _drill(length: float, ink: Ink) -> Model:
    return Model((mirrored((length, 0), (0, 3.8), (2.6, 0)), ink))


def _comet(length: float) -> Model:
    return Model(
        (mirrored((1, 2.2), (-length, 0)), INKS["red"]),
        (mirrored((1, 1.3), (-length / 2, 0)), INKS["pale"]),
        (_disc(0, 2.1), WHITE),
    )


def _ram(ink: Ink) -> Model:
    return Model(
        (mirrored((1.5, 2), (-1.5, 2.2), (-3.4, 0.9)), INKS["red"]),
        (_disc(-2, 1.1), INKS["pale"]),
        (mirrored((3.6, 0), (2.9, 2.2), (0.6, 3.9), (1.2, 1.5), (1.3, 0)), ink),
    )


_WINGS = mirrored((3.6, 0), (0, 1.5), (-2.6, 2.6), (-2.1, 1), (-1.4, 0)), INKS["ship"]
_NOSE = mirrored((3.8, 0), (0.5, 1), (-0.6, 0)), WHITE
_EDGE = mirrored((4.8, 0), (0.4, 2.3), (-3.5, 3.7), (-2.9, 1), (-2.3, 0)), BLACK
_HULLS = Model(_WINGS, _NOSE), Model(_EDGE, _WINGS, _NOSE)
_RETROS = _retros(2), _retros(3.4)
FLAMES = {"thrust": (_flame(6), _flame(7.5)), "brake": _RETROS, "reverse": _RETROS}
DRILLS = _drill(7, INKS["station"]), _drill(6, WHITE)
SHOT = Model((mirrored((1, 0.55), (-2, 0.55)), WHITE))
# By kind, two frames.
FOES = {
    "ram": (_ram(INKS["iron"]), _ram(WHITE)),
    "comet": (_comet(11), _comet(13)),
    "dart": tuple(
        Model((mirrored((2.5, 0), (-1.8, 2), (-0.8, 0)), INKS["red"]), (_disc(0.3, 0.7), ink))
        for ink in (WHITE, INKS["pale"])
    ),
}


@cache
def hull(degrees: int, edged: bool = False) -> Sprite:
    """Give the ship at one of its headings. The coarse drawings are by hand, to keep the nose."""
    quarters, turns = divmod(degrees // tuning.TURN, tuning.HEADINGS // 4)
    rows = [list(row) for row in SHEET["ship"][min(1, turns)].pixels]
    if turns == 2:
        rows = [list(column) for column in zip(*rows, strict=True)]
    for _ in range(quarters):
        rows = [list(column) for column in zip(*rows[::-1], strict=True)]
    letters = STANDARD_SHEET["hull"]
    text = letters[round(degrees * len(letters) / 360) % len(letters)].text
    return Sprite(outlined(Sprite(rows, text)).pixels if edged else rows, text)


@cache
def halo(radius: float, ink: str, fine: bool) -> Sprite:
    """Give a thin ring to go round the ship, in the ink of a name."""

    def paint(picture: Painting) -> None:
        disc = picture.disc(0, 0, radius)
        picture.paint(disc & ~shrunk(picture, disc), INKS[ink])

    return painted(paint, (16, 16), fine, [(CLEAR, INKS[ink])])


def fine_hull(degrees: int, edged: bool) -> Sprite:
    """Give the ship where half a pixel shows."""
    return _HULLS[edged].facing(degrees, True)
