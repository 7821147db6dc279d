"""The four places in which the fight is set. Lengths here are in fine pixels, 160 by 88."""

from math import atan2, hypot, pi

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import sine
from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.games.yars.art import INKS
from termarcade.games.yars.painting import Painting

PLANET_X, PLANET_Y, PLANET_RADIUS = 72, 40, 25
RING_TILT = 0.28  # rows for each column
SUN_X, SUN_Y, SUN_RADIUS = 84, 26, 14
CELL_WIDTH, CELL_HEIGHT = 16, 20  # from one of the hive's cells to the next


def paint_orbit(picture: Painting) -> None:
    """A ringed giant rises over a cratered moon."""
    picture.shade(range(20, 124), range(12, 68), _giant)
    picture.disc(22, 14, 6, INKS["rock-lit"])
    picture.disc(24, 15, 5, INKS["rock-far"])
    picture.ground(lambda x: 72 + 4 * sine(x * 5) + 2 * sine(x * 13 + 40), INKS["rock-far"])
    picture.ground(_moon, INKS["rock-lit"])
    picture.ground(lambda x: _moon(x) + 1, INKS["rock"])
    for x, y, wide in ((14, 83, 9), (48, 84, 6), (84, 84, 11), (118, 85, 6), (146, 83, 8)):
        picture.oval(x, y + 1, wide + 1, 2, INKS["rock-lit"])
        picture.oval(x, y, wide, 2, INKS["haze"])


def _moon(x: int) -> float:
    return 78 + 2 * sine(x * 2.5 + 200)


def _giant(x: int, y: int) -> Ink | None:
    across, down = x - PLANET_X, y - PLANET_Y
    latitude = down + across * RING_TILT
    on_globe = hypot(across, down) < PLANET_RADIUS
    ring = hypot(across / 50, latitude / 10)
    if 0.72 < ring < 1 and (latitude > 0 or not on_globe):
        return INKS["rock" if ring < 0.88 else "rock-far"]
    if not on_globe:
        return None
    from_light = hypot(across + 9, down + 8)
    if from_light > 28:
        return INKS["haze"]
    if hypot(across - 2, down - 2) > PLANET_RADIUS + 1:
        return INKS["navy-rim"]
    banded = (latitude + across * across / 150) % 9 < 4
    return INKS["navy-lit" if banded and from_light < 23 else "navy"]


def paint_cavern(picture: Painting) -> None:
    """Three depths of dripstone close on a bed of crystals."""
    dice = Dice(2)
    for x in (18, 62, 104):
        picture.spike(x, 0, 15, 62, INKS["haze"])
        picture.spike(x, 87, 17, -62, INKS["haze"])
    for ink, longest, gap in (("rock-far", 30, 15), ("rock", 17, 11)):
        for x in range(0, picture.width, gap):
            for y, way in ((0, 1), (87, -1)):
                length = way * int(dice.between(0.35, 1) * longest)
                picture.spike(x + dice.between(-3, 3), y, gap * 0.6, length, INKS[ink])
    for x, y, size in ((26, 87, -19), (88, 87, -23), (8, 0, 12), (100, 0, 14)):
        for aside, share in ((-13, 0.4), (14, 0.5), (-7, 0.7), (8, 0.8), (0, 1)):
            _crystal(picture, x + aside, y, int(size * share), aside / 30)


def _crystal(picture: Painting, x: float, y: int, length: int, lean: float) -> None:
    for step in range(abs(length)):
        row, middle = y + (step if length > 0 else -step), x + lean * step
        half = min(4, abs(length) - step)
        picture.span(row, middle - half, middle, INKS["crystal"])
        picture.span(row, middle, middle + half, INKS["navy"])


def paint_eclipse(picture: Painting) -> None:
    """A black sun hangs over mesas and a violet dusk."""
    picture.disc(SUN_X, SUN_Y, SUN_RADIUS + 11, INKS["haze"])
    picture.oval(SUN_X, SUN_Y, 46, 2, INKS["haze"])
    picture.shade(range(SUN_X - 26, SUN_X + 26), range(SUN_Y + 26), _corona)
    for more, ink in ((3, INKS["plum-lit"]), (1, INKS["plum-rim"]), (0, BLACK)):
        picture.disc(SUN_X, SUN_Y, SUN_RADIUS + more, ink)
    for y, height in ((56, 2), (60, 28)):
        picture.box(0, y, picture.width, height, INKS["navy"])
    for y, height in ((68, 2), (72, 16)):
        picture.box(0, y, picture.width, height, INKS["plum"])
    for x, top, half in ((14, 52, 7), (30, 64, 4), (74, 68, 9), (104, 58, 3), (140, 66, 12)):
        picture.spike(x, 87, half + 14, -26 + (top - 52) // 2, INKS["rock-far"])
        picture.box(x - half, top, 2 * half, 88 - top, INKS["rock-far"])
        picture.box(x - half, top, 2 * half, 1, INKS["plum-lit"])
    picture.ground(lambda x: 83 + 2 * sine(x * 4) + sine(x * 17), BLACK)


def _corona(x: int, y: int) -> Ink | None:
    degrees = 180 / pi * atan2(y - SUN_Y, x - SUN_X)
    reach = SUN_RADIUS + 6 + 1.5 * sine(degrees * 7) + 1.5 * sine(degrees * 12 + 50)
    return INKS["plum"] if hypot(x - SUN_X, y - SUN_Y) < reach else None


def paint_hive(picture: Painting) -> None:
    """A wall of comb, some of it lit, has broken open on a dark world."""
    dice = Dice(4)
    picture.disc(88, 40, 15, INKS["teal"])
    picture.disc(92, 42, 14, INKS["haze"])
    for column in range(picture.width // CELL_WIDTH + 1):
        for row in range(5):
            x, y = column * CELL_WIDTH, row * CELL_HEIGHT + column % 2 * CELL_HEIGHT // 2
            depth = hypot((x - 92) / 74, (y - 44) / 32) + dice.between(-0.1, 0.1)
            if depth > 1.15:
                lit = x < 112 and dice.chance(0.45)
                _comb(picture, x, y, INKS["rock"], INKS["navy" if lit else "haze"])
                picture.disc(x, y, 3, INKS["navy-lit" if lit else "rock-far"])
            elif depth > 0.75:
                _comb(picture, x, y, INKS["haze"], BLACK)


def _comb(picture: Painting, x: int, y: int, wall: Ink, hollow: Ink) -> None:
    for size, ink in ((10, wall), (8, hollow)):
        for row in range(-size, size):
            half = size + 1 - abs(row + 0.5) * 0.55
            picture.span(y + row, x - half, x + half, ink)
