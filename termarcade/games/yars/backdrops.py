"""The four places in which the fight is set. Lengths here are in fine pixels, 160 by 88."""

from math import hypot

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import sine
from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.engine.graphics.painting import Painting, Stencil
from termarcade.engine.graphics.shape import polar
from termarcade.games.yars.art import INKS

PLANET_X, PLANET_Y, PLANET_RADIUS = 72.5, 40.5, 25
HAIR = 0.01  # settles whether a circle takes the pixels whose middles are just on it
RING_WIDE, RING_TALL = 50, 10  # its radii, before it is tilted
RING_TILT = 0.28  # rows for each column
SUN_X, SUN_Y, SUN_RADIUS = 84, 26, 14
CELL_WIDTH, CELL_HEIGHT = 16, 20  # from one of the hive's cells to the next
# The inks of a cell's wall, hollow and core.
LIT_CELL, DARK_CELL = ("rock", "navy", "navy-lit"), ("rock", "haze", "rock-far")


def paint_orbit(picture: Painting) -> None:
    """A ringed giant rises over a cratered moon."""
    _giant(picture)
    picture.paint(picture.disc(22, 14, 6), INKS["rock-lit"])
    picture.paint(picture.disc(24, 15, 5), INKS["rock-far"])
    picture.paint(
        picture.below(lambda x: 72 + 4 * sine(x * 5) + 2 * sine(x * 13 + 40)), INKS["rock-far"]
    )
    picture.paint(picture.below(_moon), INKS["rock-lit"])
    picture.paint(picture.below(lambda x: _moon(x) + 1), INKS["rock"])
    for x, y, wide in ((14, 83, 9), (48, 84, 6), (84, 84, 11), (118, 85, 6), (146, 83, 8)):
        picture.paint(picture.oval((x, y + 1), wide + 1, 2), INKS["rock-lit"])
        picture.paint(picture.oval((x, y), wide, 2), INKS["haze"])


def _moon(x: float) -> float:
    return 78 + 2 * sine(x * 2.5 + 200)


def _giant(picture: Painting) -> None:
    x, y = PLANET_X, PLANET_Y
    globe = picture.disc(x, y, PLANET_RADIUS - HAIR)
    day = globe & picture.disc(x - 9, y - 8, 28 + HAIR)
    picture.paint(globe, INKS["haze"])
    picture.paint(day, INKS["navy"])
    picture.paint(day & picture.disc(x - 9, y - 8, 23) & _cloud_bands(picture), INKS["navy-lit"])
    picture.paint(day & ~picture.disc(x + 2, y + 2, PLANET_RADIUS + 1 + HAIR), INKS["navy-rim"])
    near_side = picture.below(lambda at: y - (at + 0.5 - x) * RING_TILT)
    seen = (near_side | ~globe) & ~_ring(picture, 0.72)
    picture.paint(seen & _ring(picture, 1), INKS["rock-far"])
    picture.paint(seen & _ring(picture, 0.88), INKS["rock"])


def _cloud_bands(picture: Painting) -> Stencil:
    def equator(x: float) -> float:
        across = x + 0.5 - PLANET_X
        return PLANET_Y - across * RING_TILT - across * across / 150

    south, bands = picture.below(equator), 0
    band = south & ~picture.moved(south, 0, 4)
    for down in range(-27, 28, 9):
        bands |= picture.moved(band, 0, down)
    return bands


def _ring(picture: Painting, share: float) -> Stencil:
    """Cut all that is within a share of the ring's size. A tilted ellipse is also a leaning one."""
    tall = hypot(RING_TALL, RING_WIDE * RING_TILT)
    wide, lean = RING_WIDE * RING_TALL / tall, -RING_TILT * (RING_WIDE / tall) ** 2
    return picture.oval((PLANET_X, PLANET_Y), wide * share, tall * share, lean)


def paint_cavern(picture: Painting) -> None:
    """Three depths of dripstone close on a bed of crystals."""
    dice = Dice(2)
    for x in (18, 62, 104):
        _spike(picture, x, 0, 15, 62, INKS["haze"])
        _spike(picture, x, 87, 17, -62, INKS["haze"])
    for ink, longest, gap in (("rock-far", 30, 15), ("rock", 17, 11)):
        for x in range(0, picture.width, gap):
            for y, way in ((0, 1), (87, -1)):
                length = way * int(dice.between(0.35, 1) * longest)
                _spike(picture, x + dice.between(-3, 3), y, gap * 0.6, length, INKS[ink])
    for x, y, size in ((26, 87, -19), (88, 87, -23), (8, 0, 12), (100, 0, 14)):
        for aside, share in ((-13, 0.4), (14, 0.5), (-7, 0.7), (8, 0.8), (0, 1)):
            _crystal(picture, x + aside, y, int(size * share), aside / 30)


def _spike(picture: Painting, x: float, y: int, half: float, length: int, ink: Ink) -> None:
    """Paint a triangle on the top row, or with a negative length on the bottom one."""
    root, wide = y + 0.5 - length, 2 * half  # as far outside the picture as its tip is inside
    picture.paint(picture.polygon([(x - wide, root), (x + wide, root), (x, y + 0.5 + length)]), ink)


def _crystal(picture: Painting, x: float, y: int, length: int, lean: float) -> None:
    way, tip = 1 if length > 0 else -1, abs(length)
    for half, ink in ((-4, "crystal"), (4, "navy")):
        facet = (0, -1), (0, tip), (half, tip - 4), (half, -1)
        corners = [(x + aside + lean * step, y + 0.5 + way * step) for aside, step in facet]
        picture.paint(picture.polygon(corners), INKS[ink])


def paint_eclipse(picture: Painting) -> None:
    """A black sun hangs over mesas and a violet dusk."""
    picture.paint(picture.disc(SUN_X, SUN_Y, SUN_RADIUS + 11), INKS["haze"])
    picture.paint(picture.oval((SUN_X, SUN_Y), 46, 2), INKS["haze"])
    picture.paint(_corona(picture), INKS["plum"])
    for more, ink in ((3, INKS["plum-lit"]), (1, INKS["plum-rim"]), (0, BLACK)):
        picture.paint(picture.disc(SUN_X, SUN_Y, SUN_RADIUS + more), ink)
    for y, height in ((56, 2), (60, 28)):
        picture.paint(picture.box(0, y, picture.width, height), INKS["navy"])
    for y, height in ((68, 2), (72, 16)):
        picture.paint(picture.box(0, y, picture.width, height), INKS["plum"])
    for x, top, half in ((14, 52, 7), (30, 64, 4), (74, 68, 9), (104, 58, 3), (140, 66, 12)):
        _spike(picture, x, 87, half + 14, -26 + (top - 52) // 2, INKS["rock-far"])
        picture.paint(picture.box(x - half, top, 2 * half, 88 - top), INKS["rock-far"])
        picture.paint(picture.box(x - half, top, 2 * half, 1), INKS["plum-lit"])
    picture.paint(picture.below(lambda x: 83 + 2 * sine(x * 4) + sine(x * 17)), BLACK)


def _corona(picture: Painting) -> Stencil:
    rays = (
        polar(degrees, SUN_RADIUS + 6 + 1.5 * sine(degrees * 7) + 1.5 * sine(degrees * 12 + 50))
        for degrees in range(0, 360, 3)
    )
    return picture.polygon([(SUN_X + 0.5 + x, SUN_Y + 0.5 + y) for x, y in rays])


def paint_hive(picture: Painting) -> None:
    """A wall of comb, some of it lit, has broken open on a dark world."""
    dice = Dice(4)
    picture.paint(picture.disc(88, 40, 15), INKS["teal"])
    picture.paint(picture.disc(92, 42, 14), INKS["haze"])
    for column in range(picture.width // CELL_WIDTH + 1):
        x = column * CELL_WIDTH
        # Cut once for each column and slid down it, which is quicker than cutting every cell.
        cell = _hexagon(picture, x, 10), _hexagon(picture, x, 8), picture.disc(x, CELL_HEIGHT, 3)
        for row in range(5):
            y = row * CELL_HEIGHT + column % 2 * CELL_HEIGHT // 2
            depth = hypot((x - 92) / 74, (y - 44) / 32) + dice.between(-0.1, 0.1)
            inks: tuple[Ink, ...] = (INKS["haze"], BLACK) if depth > 0.75 else ()
            if depth > 1.15:
                lit = x < 112 and dice.chance(0.45)
                inks = tuple(INKS[name] for name in (LIT_CELL if lit else DARK_CELL))
            for part, ink in zip(cell, inks, strict=False):
                picture.paint(picture.moved(part, 0, y - CELL_HEIGHT), ink)


def _hexagon(picture: Painting, x: int, size: int) -> Stencil:
    """Cut one that is centred `CELL_HEIGHT` from the top."""
    waist = size + 1
    end = waist - size * 0.55
    side = (end, -size), (waist, 0), (end, size)
    return picture.polygon(
        [(x + way * i, CELL_HEIGHT + way * j) for way in (1, -1) for i, j in side]
    )
