"""The five places: the scenery of each, and the stone that its fortresses are built of."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT, WIDTH, heading, sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, DIM, Ink
from termarcade.engine.graphics.painting import Painting, Stencil, glyphs_of
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.yars.deluxe.look import art
from termarcade.games.yars.deluxe.state import YarsDeluxe

# Scenery is blank in text, but for the few inks that outline a landmark.
COAL, SHADE, DUSK = Ink(233, 0, 0, " "), Ink(234, 0, 0, " "), Ink(235, 0, 0, " ")
SLATE, ASH = Ink(237, 0, 0, " "), Ink(239, 8, 0, ".")
NIGHT, HAZE = Ink(17, 0, 0, " "), Ink(60, 8, 0, ".")
TIMBER = Ink(58, 8, 0, ".")
MOSS, GLASS = Ink(22, 0, 0, " "), Ink(23, 8, 0, ".")
GLOW, CINDER = Ink(52, 0, 0, " "), Ink(94, 8, 0, ".")
PLUM = Ink(53, 0, 0, " ")
TULIP = (
    (((0, 0), (-0.4, -0.8), (0, -1.4), (0.4, -0.8)), NIGHT),
    (((0.1, 0.1), (0.6, -0.3), (0.65, -1.2), (-0.1, -0.5)), DUSK),
    (((0.1, 0.1), (-0.55, -0.2), (-0.65, -1.2), (0.15, -0.4)), SLATE),
)
MOTES = 7
MOTE_TICKS = 24  # for each pixel that they drift


class Stone(NamedTuple):
    """What plain tiles are made of: a pattern of the sheet, and its three inks."""

    pattern: str
    light: Ink
    body: Ink
    seam: Ink


class Place(NamedTuple):
    """A stage's look."""

    paint: Callable[[Painting], None]
    stone: Stone
    mote: Ink
    wind: tuple[int, int]  # the way that its motes drift


def hoop(picture: Painting, x: float, y: float, outer: float, inner: float) -> Stencil:
    """Cut a ring, between two radii."""
    return picture.disc(x, y, outer) & ~picture.disc(x, y, inner)


def ridge(picture: Painting, y: float, rise: float, degrees: float) -> Stencil:
    """Cut all below a line of hills, whose waves advance by `degrees` a pixel."""
    return picture.below(lambda x: y + rise * (sine(x * degrees) + sine(x * degrees * 2.7) / 3))


def _moon_gate(picture: Painting) -> None:
    paint = picture.paint
    paint(picture.box(0, 14, WIDTH, 6) & picture.chequer() | picture.box(0, 20, WIDTH, 24), NIGHT)
    paint(picture.box(0, 15, WIDTH, 1) | picture.box(0, 17, WIDTH, 2), NIGHT)
    dice, side = Dice(3), 1 / picture.zoom
    star = ASH if picture.zoom > 1 else DUSK  # a coarse one is large enough to pass for a shot
    for _ in range(26):
        paint(picture.box(dice.below(WIDTH), dice.below(26), side, side), star)
    moon = picture.disc(25, 15, 10)
    paint(moon, HAZE)
    paint(moon & picture.disc(29, 13, 9.5), SLATE)
    for x, y, radius in ((27, 10, 2), (30, 17, 2.5), (23, 16, 1.5), (32, 11, 1)):
        paint(picture.disc(x, y, radius), DUSK)
    paint(ridge(picture, 34, 2.5, 7), DUSK)
    gate = hoop(picture, 25, 20, 19, 16) | picture.box(17, 35, 16, 4) | picture.box(13, 38, 24, 3)
    for degrees in range(0, 360, 45):
        across, down = heading(degrees)
        gate |= picture.disc(25 + across * 18, 20 + down * 18, 2.4)
    paint(gate, SLATE)
    paint(gate & picture.moved(gate, 1, 1), SHADE)
    paint(ridge(picture, 41, 1.2, 11), COAL)


def _powder_mines(picture: Painting) -> None:
    paint = picture.paint
    paint(picture.box(0, 0, WIDTH, HEIGHT), DUSK)
    for wide, tall, ink in ((34, 19, SHADE), (22, 14, COAL), (11, 9, BLACK)):
        paint(picture.oval((27, 25), wide, tall), ink)
    for half, top, beam, ink in ((8, 19, 1, DUSK), (14, 13, 1, SLATE), (19, 6, 2, TIMBER)):
        left, right, tall = 27 - half, 27 + half - beam, half + 29 - top
        frame = picture.box(left, top, beam, tall) | picture.box(right, top, beam, tall)
        paint(frame | picture.box(left - 2, top, 2 * half + 4, beam), ink)
    for side in (-1, 1):
        paint(picture.polygon([(27 + side, 31), (27 + side * 13, 44), (27 + side * 10, 44)]), SLATE)
        paint(picture.box(26.5 + side * 16, 8, 1, 3), SLATE)
        paint(picture.disc(27 + side * 16, 12, 3) & picture.chequer(), TIMBER)
        paint(picture.box(26 + side * 16, 11, 2, 2), CINDER)
    for y in (35, 38, 42):
        paint(picture.box(57 - y - 1, y, 2 * (y - 30) + 2, 1), DUSK)
    dice = Dice(5)
    for x in range(0, WIDTH + 1, 5):
        paint(picture.polygon([(x - 3, 0), (x + 3, 0), (x, dice.between(3, 6))]), BLACK)
        if x > 44:
            paint(picture.polygon([(x - 4, 44), (x + 4, 44), (x, dice.between(33, 41))]), BLACK)


def _glass_garden(picture: Painting) -> None:
    paint, dome = picture.paint, picture.oval((30, 42), 44, 40)
    paint(dome, COAL)
    ribs = picture.box(29.5, 0, 1, HEIGHT) | picture.box(0, 14, WIDTH, 1)
    for wide in (15, 30):
        ribs |= picture.oval((30, 42), wide, 40) & ~picture.oval((30, 42), wide - 1, 39.5)
    paint((ribs | picture.box(0, 27, WIDTH, 1)) & dome, DUSK)
    paint(dome & ~picture.oval((30, 42), 43, 39), GLASS)
    paint(ridge(picture, 37, 2, 19), SHADE)
    for x, y, size in ((24, 22, 10), (8, 32, 5), (43, 33, 5), (70, 30, 7)):
        _tulip(picture, x, y, size)
    paint(ridge(picture, 42.5, 1, 31), MOSS)


def _tulip(picture: Painting, x: float, y: float, size: float) -> None:
    """Paint a tulip of cut glass, whose cup stands on a place."""
    picture.paint(picture.box(x - 0.5, y, 1, HEIGHT), SLATE)
    for side in (-1, 1):
        leaf = picture.oval((x + side * size / 3, y + size), size / 5, size / 4, -side)
        picture.paint(leaf, SLATE)
    for corners, ink in TULIP:
        petal = [(x + across * size, y + down * size) for across, down in corners]
        picture.paint(picture.polygon(petal), ink)


def _storm_forge(picture: Painting) -> None:
    paint = picture.paint
    paint(picture.box(0, 0, WIDTH, HEIGHT), SHADE)
    paint(picture.box(0, 23, WIDTH, 5) & picture.chequer() | picture.box(0, 28, WIDTH, 16), DUSK)
    paint(picture.box(0, 24, WIDTH, 1) | picture.box(0, 26, WIDTH, 1), DUSK)
    paint(picture.box(0, 36, WIDTH, 2) & picture.chequer() | picture.box(0, 38, WIDTH, 6), GLOW)
    paint(picture.polygon([(29, 6), (23, 16), (27, 16), (23, 27), (32, 13), (28, 13)]), HAZE)
    dice = Dice(7)
    for y, ink in ((6, SLATE), (3, DUSK), (-1, COAL)):
        for x in range(0, WIDTH + 7, 7):
            paint(picture.oval((x, y + dice.between(-2, 1)), 6, dice.between(3, 5)), ink)
    for x, top in ((3, 19), (9, 25), (44, 17), (50, 24), (63, 21), (74, 15)):
        paint(picture.box(x, top, 3, HEIGHT) | picture.box(x - 1, top, 5, 1), COAL)
    horn = [(12, 27), (38, 27), (38, 31), (31, 33), (31, 37), (37, 41), (17, 41), (23, 37)]
    paint(picture.polygon([*horn, (23, 33), (17, 31)]), BLACK)
    paint(picture.box(13, 27, 25, 1), ASH)
    paint(picture.box(0, 41, WIDTH, 3), BLACK)
    for x in range(2, WIDTH, 9):
        paint(picture.box(x, 42, 5, 1), CINDER)


def _hive(picture: Painting) -> None:
    paint, dice = picture.paint, Dice(9)
    paint(picture.box(0, 0, WIDTH, HEIGHT), DUSK)
    corners = (-5, 0), (-2.5, -4), (2.5, -4), (5, 0), (2.5, 4), (-2.5, 4)
    for column in range(10):
        for row in range(6):
            x, y = column * 9, row * 10 - column % 2 * 5
            cell = picture.polygon([(x + across, y + down) for across, down in corners])
            paint(cell, dice.pick((BLACK, COAL, COAL, SHADE)))
    nest = picture.box(18, 0, 2, 8)
    for number, wide in enumerate((5, 8, 10, 9, 6)):
        nest |= picture.oval((19, 8 + number * 4), wide, 3)
    paint(nest, SLATE)
    for y in range(10, 26, 4):
        paint(nest & picture.box(0, y, WIDTH, 1), SHADE)
    paint(nest & ~picture.moved(nest, 1, 0), PLUM)
    paint(picture.disc(19, 19, 2.5), BLACK)
    for x in range(3, WIDTH, 11):
        drip = dice.between(2, 7)
        paint(picture.oval((x, 0), 5, 2) | picture.oval((x, 0), 1.2, drip), TIMBER)


def _stone(pattern: str, light: int, body: int, seam: int) -> Stone:
    """Give a stone that is blue in 16 colours or 8, where every other hue means something."""
    return Stone(pattern, Ink(light, 12, 4), Ink(body, 4, 4), Ink(seam, 0, 0))


PLACES = (
    Place(_moon_gate, _stone("bricks", 153, 68, 25), HAZE, (-1, 0)),
    Place(_powder_mines, _stone("boulders", 138, 95, 237), ASH, (0, 1)),
    Place(_glass_garden, _stone("facets", 183, 98, 55), GLASS, (1, -1)),
    Place(_storm_forge, _stone("pipes", 73, 30, 23), CINDER, (1, -1)),
    Place(_hive, _stone("comb", 136, 94, 52), TIMBER, (0, 1)),
)
SCALES = _stone("scales", 79, 30, 23)


def place_of(state: YarsDeluxe) -> Place:
    """Give the place of the stage in play, in any round."""
    return PLACES[(state.stage - 1) % len(PLACES)]


def draw_place(place: Place, canvas: Canvas) -> None:
    """Draw the scenery, unless it would hide dots of braille or clog a thin link."""
    canvas.clear()
    if not (canvas.look.dotted or art.lean(canvas)):
        canvas.sprite(_backdrop(place, canvas.fine), WIDTH / 2, HEIGHT / 2, still=True)
        canvas.group(_paint_motes, place, mark="decor", phase=canvas.now // MOTE_TICKS)


@cache
def _backdrop(place: Place, fine: bool) -> Sprite:
    picture = Painting(WIDTH, HEIGHT, 2 if fine else 1)
    place.paint(picture)
    if fine:
        return picture.fine_sprite(DIM)
    pixels = picture.pixels()
    return Sprite(pixels, glyphs_of(pixels, DIM))


def _paint_motes(canvas: Canvas, place: Place, drift: int) -> None:
    dice, (across, down) = Dice(MOTES), place.wind
    for _ in range(MOTES):
        x, y = dice.below(WIDTH) + across * drift, dice.below(HEIGHT) + down * drift
        canvas.dot(x % WIDTH, y % HEIGHT, place.mote)
