"""The art that only the ending has: the dancer in close-up, the fall to Earth, and the dawn."""

from functools import cache
from itertools import pairwise

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import WIDTH, direction, heading
from termarcade.engine.graphics.font import lettering
from termarcade.engine.graphics.ink import BLACK, DIM, GOLD, GREY, WHITE, Ink
from termarcade.engine.graphics.painting import Painting, Stencil, painted
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.sprite import CLEAR, Sprite, TextRows
from termarcade.games.alive.deluxe.look import art, portraits, venues
from termarcade.games.alive.deluxe.tiles import FLOOR_Y

MIDDLE = WIDTH / 2
SUN_Y, SUN_RADIUS = 24, 15  # pixels, once it has risen
SUN_FACET = 3  # pixels
RAYS = 20  # light and dark together
SKY_BAND = 6  # pixels high
DAYLIGHT = 4  # bands by which the sky brightens
SKYLINE_HEIGHT = 16
HERO_SIZE = (22, 32)
EARTH_HEIGHT = 30

ROSE, CORAL = Ink(161, 5, 5, " "), Ink(203, 9, 1, " ")
FLAME, HONEY = Ink(208, 3, 3, "+"), Ink(214, 3, 3, "+")
BERRY, LEMON = Ink(126, 5, 5, " "), Ink(228, 11, 3, "*")
SKY = (venues.NAVY, venues.PLUM, venues.ORCHID, BERRY, ROSE, CORAL, FLAME, HONEY)  # from the top
OCEAN, AIR, LAND = Ink(26, 4, 4), Ink(81, 14, 6), Ink(35, 2, 2)
CLOUD, CREASE = Ink(189, 15, 7), Ink(146, 7, 7)

_HERO_TEXT = r"""
             o
            //
    @@@@@  //
   @@@@@@@//
    (B-B)//
   __\_/_/
  /|\ V /|
 < | \*/ |
  \|__|__|
   |  _  |
   / / \ \
  / /   \ \
 /  |   |  \
/___|   |___\
"""
_GUEST_TEXTS = {
    "bouncer": r"""
      .------.
     /        \
    (=[##]=[##])
     |    _   |
     | \_____/|
  __  \_______/ __
 (xx)--\ $  $/-(xx)
 |  |   \ $$/  |  |
 |  |    \ /   |  |
 |  |     V    |  |
""",
    "rival": r"""
     .%%%%%%%.
   %%%%%%%%%%%%%
  %%%%/     \%%%%
  %%%| ^   ^ |%%%
  %%%|   .   |%%%
   %%o \___/ o%% .-.
      '.___.'   (   )
     ___| |___   '|'
    /  \*\_/*/ \__|
   |   |*****|
""",
}
_EARTH_TEXT = """
              . . - - - - - - - - . .
      . - '     ....          ...      ' - .
  . '      ..........       .......          ' .
.'       .......     ~~~       ......           '.
"""
_SUN_TEXT = """
        . - - - - - - - .
    . '                   ' .
  .'                         '.
 :                             :
:                               :
:                               :
:                               :
"""
_SKYLINE_TEXT = """
 __    ___       __                    __      ___    __
|. |__|. .|__ __|. |__              __|. |__ _|. .|__|. |
"""


def _text(drawing: str, ink: Ink) -> TextRows:
    lines = drawing.strip("\n").split("\n")
    width = max(map(len, lines))
    return [
        ((CLEAR * line.index(line.strip()) + line.strip()).ljust(width, CLEAR), ink)
        for line in lines
    ]


def _sprite(picture: Painting, text: TextRows) -> Sprite:
    sprite = picture.sprite(DIM)
    return Sprite(sprite.pixels, text, fine=sprite.fine)


def _limb(p: Painting, radius: float, *joints: Point) -> Stencil:
    """Cut a thick line through some joints."""
    stencil = 0
    for (x0, y0), (x1, y1) in pairwise(joints):
        across, down = (radius * part for part in direction(y0 - y1, x1 - x0))
        near = (x0 + across, y0 + down), (x0 - across, y0 - down)
        stencil |= p.polygon((*near, (x1 - across, y1 - down), (x1 + across, y1 + down)))
        stencil |= p.disc(x0, y0, radius)
    return stencil


def _paint_suit(p: Painting, pointing: bool) -> None:
    """His arm points to the sky, or else out to the side."""
    suit, skin = art.INKS["suit"], art.INKS["skin"]
    for side in (-1, 1):
        leg = ((-0.5, 3), (3.5, 3), (5, 9), (8, 15), (2, 15), (2, 10))
        p.paint(p.polygon([(x * side, y) for x, y in leg]), suit)
        p.paint(p.box(side * 5.5 - 2.5, 15, 5, 1), art.INKS["hair"])
    p.paint(_limb(p, 1.2, (-4, -2.5), (-8, 1), (-4, 3.5)), suit)
    elbow, wrist, tip = (
        ((7, -7), (8.5, -11), (9.5, -15.5)) if pointing else ((8, 0), (8.5, -5), (9, -9.5))
    )
    p.paint(_limb(p, 0.55, wrist, tip) | p.disc(wrist[0] + 0.2, wrist[1] - 1, 1.5), skin)
    p.paint(_limb(p, 1.3, (3.5, -2.5), elbow, wrist), suit)
    p.paint(p.polygon(((-5, -4), (5, -4), (3, 4), (-3, 4))), suit)
    p.paint(p.polygon(((-4, -4), (4, -4), (0, 4))), CREASE)
    p.paint(p.polygon(((-3, -4), (3, -4), (0, 2.5))), art.INKS["shirt"])
    p.paint(p.polygon(((-1.5, -4), (1.5, -4), (0, -1.5))), skin)
    p.paint(p.box(-3, 3, 6, 1), BLACK)
    p.paint(p.box(-1, 3, 2, 1), GOLD)


def _paint_head(p: Painting) -> None:
    p.paint(p.oval((0, -10.5), 5.2, 4.4), art.INKS["hair"])
    p.paint(p.oval((0, -7.6), 3.6, 3.8) & p.box(-4, -11, 8, 8), art.INKS["skin"])
    p.paint(p.box(-4, -10, 8, 1) | p.box(-3, -9, 2.5, 1) | p.box(0.5, -9, 2.5, 1), BLACK)
    p.paint(p.oval((0, -7), 2.2, 1.6) & p.box(-3, -7, 6, 2), BLACK if p.zoom > 1 else WHITE)
    p.paint(p.box(-1.5, -7, 3, 0.5), WHITE)


@cache
def hero(fine: bool, pointing: bool) -> Sprite:
    """Give the dancer at three times his usual height."""

    def paint(p: Painting) -> None:
        _paint_suit(p, pointing)
        _paint_head(p)

    return painted(paint, HERO_SIZE, fine, _text(_HERO_TEXT, WHITE))


@cache
def guest(kind: str, step: int, way: int) -> Sprite:
    """Give a beaten boss, all smiles, facing right or with `way` -1 left."""
    picture = portraits.portrait(kind, portraits.Pose(0, step, 0, False, smiling=True), 1)
    text = _text(_GUEST_TEXTS[kind], portraits.LAPEL if kind == "bouncer" else portraits.CURL)
    sprite = Sprite(picture.pixels, text, fine=picture.fine)
    return sprite if way > 0 else sprite.mirrored()


@cache
def board(fine: bool) -> Sprite:
    """Give the gold record that he rides home, seen from near its edge."""

    def paint(p: Painting) -> None:
        for wide, ink in ((9, art.GOLD), (6.5, HONEY), (5, art.GOLD), (2.5, ROSE)):
            p.paint(p.oval((0, 0), wide, wide / 3.6), ink)

    return painted(paint, (18, 6), fine, [("<=====(o)=====>", GOLD)])


@cache
def earth(fine: bool) -> Sprite:
    """Give the top of the world, with the dawn at its rim."""
    p = Painting(WIDTH, EARTH_HEIGHT, 1 + fine)
    for radius, ink in ((64, venues.NAVY), (62, venues.AZURE), (61, AIR), (60, OCEAN)):
        p.paint(p.disc(MIDDLE + 8, 64, radius), ink)
    globe = p.disc(MIDDLE + 8, 64, 60)
    for x, y, wide in (
        (26, 14, 10),
        (35, 18, 7),
        (62, 11, 8),
        (68, 16, 11),
        (12, 24, 9),
        (50, 26, 12),
    ):
        p.paint(p.oval((x, y), wide, 3, lean=0.9) & globe, LAND)
    for x, y in ((46, 9), (50, 17), (22, 19), (72, 23), (33, 26)):
        p.paint((p.oval((x, y), 6, 1) | p.oval((x - 1, y - 1), 3, 1)) & globe, CLOUD)
    p.paint(p.disc(MIDDLE + 9, 63.5, 61) & ~p.disc(MIDDLE + 6, 64.5, 61), LEMON)
    return _sprite(p, _text(_EARTH_TEXT, GREY))


@cache
def sky(fine: bool, light: int, turn: int) -> Sprite:
    """Give the sky, `light` bands brighter than at night. Its rays take turns 0 and 1."""
    p, rays = Painting(WIDTH, FLOOR_Y, 1 + fine), 0
    for ray in range(turn, RAYS + turn, 2):
        edges = (heading((side + 0.5) * 360 / RAYS) for side in (ray, ray + 1))
        rays |= p.polygon(
            ((MIDDLE, SUN_Y), *((MIDDLE + WIDTH * x, SUN_Y + WIDTH * y) for x, y in edges))
        )
    for band, top in enumerate(range(0, FLOOR_Y, SKY_BAND)):
        stripe, shade = p.box(0, top, WIDTH, SKY_BAND), band + light - DAYLIGHT
        p.paint(stripe, SKY[max(0, shade)])
        if light == DAYLIGHT:
            p.paint(stripe & rays, SKY[shade + 1])
    return _sprite(p, [(CLEAR, DIM)])


@cache
def sun(fine: bool, turn: int) -> Sprite:
    """Give a sun that is made of the Mirror Ball's pieces. They glitter in turns 0 and 1."""

    def paint(p: Painting) -> None:
        face, shades = p.disc(0, 0, SUN_RADIUS - 1), (LEMON, GOLD, HONEY, FLAME)
        p.paint(p.disc(0, 0, SUN_RADIUS), LEMON)
        places = range(-SUN_RADIUS, SUN_RADIUS, SUN_FACET)
        for row, y in enumerate(places):
            for column, x in enumerate(places):
                ink = shades[row * 3 // len(places) + (row + column + turn) % 2]
                p.paint(p.box(x, y, SUN_FACET, SUN_FACET) & face, ink)

    return painted(paint, (2 * SUN_RADIUS, 2 * SUN_RADIUS), fine, _text(_SUN_TEXT, GOLD))


@cache
def skyline(fine: bool) -> Sprite:
    """Give the city, which is lowest in front of the sun."""
    p, dice = Painting(WIDTH, SKYLINE_HEIGHT, 1 + fine), Dice(3)
    for x in range(0, WIDTH, 5):
        top = 2 * round(5 - abs(x + 2.5 - MIDDLE) / 10) + 2 * dice.below(2)
        p.paint(p.box(x, top, 5, SKYLINE_HEIGHT), venues.PLUM if x % 2 else venues.NAVY)
        for y in range(top + 2, SKYLINE_HEIGHT, 2):
            for column in (column for column in (1, 3) if dice.chance(0.4)):
                p.paint(p.box(x + column, y, 1, 1), HONEY)
    return _sprite(p, _text(_SKYLINE_TEXT, DIM))


@cache
def title(words: str) -> Sprite:
    """Give words in letters of white and gold."""
    rows = lettering("font.txt", words)
    inks = (WHITE, WHITE, LEMON, LEMON, GOLD, GOLD)
    pixels = [
        [ink if dot == "#" else None for dot in row] for row, ink in zip(rows, inks, strict=True)
    ]
    return Sprite(pixels, [(" ".join(words), GOLD)])
