"""The pictures that only the ending has: the desert at sunrise, and the ship seen close."""

from functools import cache

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.ink import GOLD, ORANGE, RED, WHITE, Ink
from termarcade.engine.graphics.painting import Painting, painted
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.scroller.deluxe.look import art, skies

# From the top of the night down to the sun. The sky is blank in text.
SHADES = (
    *(Ink(shade, 0, 0, " ") for shade in (232, 17)),
    *(Ink(shade, 4, 4, " ") for shade in (18, 55)),
    *(Ink(shade, 5, 5, " ") for shade in (91, 162)),
    *(Ink(shade, 1, 1, " ") for shade in (203, 209)),
)
BAND_TOPS = (8, 15, 21, 26, 30, 34, 38)  # the y of each shade but the first, at full light
SUN, LOW_SUN = Ink(229, 15, 7, "@"), Ink(221, 11, 3, "*")
MESA, LIT_MESA = Ink(53, 0, 0, ":"), Ink(125, 8, 0, ":")
DUNE, CREST, BONE = Ink(232, 0, 0, " "), Ink(172, 3, 3, "~"), Ink(223, 7, 7, "(")
HULL, KEEL = Ink(231, 15, 7, "#"), Ink(146, 7, 7, "=")
FIN, GLASS = art.INKS["wing"], art.INKS["canopy"]
CLOUD, LIT_CLOUD = Ink(97, 5, 5, "-"), Ink(175, 13, 5, "-")
SUN_RADIUS = 13  # pixels
DUNES_HEIGHT, MESAS_HEIGHT = 8, 14
SHIP_SIZE, SHROUD_SIZE = (32, 16), (40, 28)
SHIP_TEXT = r"""
    `___````````````````````````````
    `\##\```````````____````````````
    ``\###\_______/(____\___````````
    `=[#####################'--.__``
    `=[########______########__.-->`
    ``````/######/'`````````````````
    ````/_____/'````````````````````
"""


@cache
def sky(sunk: int, fine: bool) -> Sprite:
    """Give the sky, with its light still so many pixels lower than at sunrise."""
    picture = Painting(WIDTH, HEIGHT, 2 if fine else 1)
    tops = (top + sunk for top in BAND_TOPS)
    skies.bands(picture, (0, SHADES[0]), *zip(tops, SHADES[1:], strict=True))
    return picture.sprite(skies.OUTLINE)


@cache
def sun(fine: bool) -> Sprite:
    """Give the sun, barred as it was at dusk."""
    picture = Painting(2 * SUN_RADIUS, 2 * SUN_RADIUS, 2 if fine else 1, centred=True)
    disc = picture.disc(0, 0, SUN_RADIUS)
    for y in (0, 4, 8):
        disc &= ~picture.box(-SUN_RADIUS, y, 2 * SUN_RADIUS, 1)
    picture.paint(disc, SUN)
    picture.paint(disc & picture.box(-SUN_RADIUS, -3, 2 * SUN_RADIUS, 2 * SUN_RADIUS), LOW_SUN)
    return picture.sprite(GOLD)


@cache
def mesas(fine: bool) -> Sprite:
    """Give the far rocks, which leave a gap for the sun."""
    picture = Painting(WIDTH, MESAS_HEIGHT, 2 if fine else 1)
    for place in ((2, 4, 11), (20, 7, 3), (33, 8, 7), (71, 2, 4), (77, 6, 8)):
        skies.butte(picture, place, MESA, LIT_MESA)
    picture.paint(picture.box(0, MESAS_HEIGHT - 4, WIDTH, 4), MESA)
    return picture.sprite(LIT_MESA)


@cache
def dunes(fine: bool) -> Sprite:
    """Give a strip of the near sand, with cacti and the ribs of Old Thirst."""
    picture = Painting(skies.STRIP_LENGTH, DUNES_HEIGHT, 2 if fine else 1)
    for number in range(6):
        x, tall = 62 + 4 * number, 6 - abs(number - 2) * 0.8
        rib = picture.oval((x, 6), 2.5, tall) & ~picture.oval((x + 1.3, 6), 2.5, tall)
        picture.paint(rib, BONE)
    skies.rolling(picture, 5, 0.9, 3, CREST)
    skies.rolling(picture, 6, 0.9, 3, DUNE)
    for x in (14, 42, 104):
        arms = picture.box(x - 2, 3, 5, 1) | picture.box(x - 2, 1, 1, 2)
        picture.paint(arms | picture.box(x + 2, 2, 1, 1) | picture.box(x, 0, 1, 7), DUNE)
    return picture.sprite(CREST)


@cache
def cloud(wide: int, fine: bool) -> Sprite:
    """Give a cloud that is lit from below."""
    picture, billows = Painting(wide, 6, 2 if fine else 1), 0
    for along, radius in ((0.18, 2.6), (0.4, 5.5), (0.62, 3.8), (0.82, 2.2)):
        billows |= picture.oval((along * wide, 5.5), wide / 6, radius)
    picture.paint(billows, CLOUD)
    picture.paint(billows & picture.box(0, 5, wide, 1), LIT_CLOUD)
    return picture.sprite(CLOUD)


@cache
def ship(fine: bool) -> Sprite:
    """Give the ship at four times its size."""
    return painted(_paint_ship, SHIP_SIZE, fine, [(row, WHITE) for row in SHIP_TEXT.split()])


def _paint_ship(picture: Painting) -> None:
    paint, polygon = picture.paint, picture.polygon
    paint(polygon([(-15, -8), (-11, -8), (-4, -1), (-12, -1)]), HULL)
    paint(polygon([(-15, -8), (-11, -8), (-9, -6), (-14, -6)]), FIN)
    paint(picture.oval((4, -2), 5.5, 2.8), GLASS)
    paint(picture.box(2, -4, 3, 1), FIN)
    body = polygon([(-13, -2), (0, -2), (9, -1.5), (16, 1.5), (8, 3), (-13, 3)])
    paint(body, HULL)
    paint(body & picture.box(-16, 2, 32, 2), KEEL)
    paint(picture.box(-15, -1, 2, 3), KEEL)
    paint(body & picture.box(11, -2, 5, 6), art.INKS["lance"])
    paint(polygon([(-7, 1), (4, 1), (-7, 8), (-13, 8)]), FIN)
    paint(polygon([(-11, 6), (-4, 6), (-7, 8), (-13, 8)]), GLASS)


@cache
def shroud(lick: int, fine: bool) -> Sprite:
    """Give the fire about a ship at its middle, which dives to the right. `lick` is its frame."""
    picture = Painting(*SHROUD_SIZE, 2 if fine else 1, centred=True)
    for ink, radius, long in ((RED, 6.5, 19), (ORANGE, 5.5, 14), (GOLD, 4.5, 9)):
        fire = picture.disc(0.5, 0.5, radius)
        for number, side in enumerate((-0.6, 0, 0.6)):
            x, y, tail = -side * radius / 2, side * radius, long - (number + lick) % 3 * 2
            half = radius * 0.45
            tongue = [(x + half / 2, y - half), (x - half / 2, y + half), (x - tail, y - tail / 2)]
            fire |= picture.polygon(tongue)
        picture.paint(fire, ink)
    picture.paint(picture.oval((0, 0), 4.5, 3, lean=0.6), art.INKS["blood"])
    return picture.sprite(ORANGE)
