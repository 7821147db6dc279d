"""The five venues. Each is a sky, which fever replaces, and all that stands before it."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import WIDTH, heading
from termarcade.engine.graphics.ink import BLACK, DIM, Ink
from termarcade.engine.graphics.painting import Painting
from termarcade.engine.graphics.sprite import CLEAR, Sprite
from termarcade.games.alive.deluxe.tiles import FLOOR_Y

MIDDLE = WIDTH / 2
RAYS = 12  # of the sunburst in a fever
WALL_Y = 30  # from which a low wall is lit, for the crowd to stand against

SOOT, COAL, SLATE, STEEL = Ink(233, 0, 0), Ink(235, 0, 0), Ink(237, 8, 0), Ink(239, 8, 4)
NAVY, BLUE, AZURE = Ink(17, 0, 0), Ink(18, 4, 4), Ink(25, 4, 4)
PLUM, VIOLET, ORCHID = Ink(53, 0, 0), Ink(54, 5, 5), Ink(91, 5, 5)
TEAL, SEA, MOSS = Ink(23, 0, 0), Ink(24, 4, 4), Ink(22, 2, 2)
OLIVE, AMBER, DUSK, MOON = Ink(58, 8, 0), Ink(94, 3, 3), Ink(60, 8, 4), Ink(103, 8, 4)

_SIGN = (
    "##. # .## .## .#.",
    "#.# # #.. #.. #.#",
    "#.# # .#. #.. #.#",
    "#.# # ..# #.. #.#",
    "##. # ##. .## .#.",
)


class Venue(NamedTuple):
    """How a venue looks."""

    sky: Callable[[Painting], None]
    front: Callable[[Painting], None]
    rays: tuple[Ink, Ink]  # of a fever's sunburst, in turn
    text: str  # its landmark, where there are no pixels


def _fill(p: Painting, ink: Ink, top: float = 0, bottom: float = FLOOR_Y) -> None:
    p.paint(p.box(0, top, WIDTH, bottom - top), ink)


def _line(p: Painting, start: tuple[float, float], end: tuple[float, float], ink: Ink) -> None:
    (x0, y0), (x1, y1) = start, end
    across, down = (0, 0.5) if abs(x1 - x0) > abs(y1 - y0) else (0.5, 0)
    ends = (x0 - across, y0 - down), (x0 + across, y0 + down)
    p.paint(p.polygon((*ends, (x1 + across, y1 + down), (x1 - across, y1 - down))), ink)


def _stars(p: Painting, count: int, bottom: float, ink: Ink) -> None:
    dice, size = Dice(count), 1 / p.zoom
    for _ in range(count):
        p.paint(p.box(dice.below(WIDTH), dice.below(int(bottom)), size, size), ink)


def _vaults(p: Painting) -> None:
    _fill(p, SOOT)
    dice, mortar = Dice(1), 1 / p.zoom
    for row in range(8):
        for x in range(-4 * (row % 2), WIDTH, 8):
            ink = SLATE if dice.chance(0.12) else COAL
            p.paint(p.box(x, row * 4, 8 - mortar, 4 - mortar), ink)
    _arches(p)


def _arches(p: Painting) -> None:
    for x, wide in ((11, 7), (MIDDLE, 16), (69, 7)):
        for inset, ink in ((-1, SLATE), (0, BLACK), (2, PLUM if x == MIDDLE else NAVY)):
            arch = p.oval((x, 20), wide - inset, wide * 0.4 + 8 - inset)
            p.paint(arch | p.box(x - wide + inset, 20, 2 * (wide - inset), 18), ink)


def _cellar(p: Painting) -> None:
    p.paint(p.box(30, 12, 21, 9), PLUM)
    for y, row in enumerate(_SIGN):
        for x in (x for x, letter in enumerate(row) if letter == "#"):
            p.paint(p.box(32 + x, 14 + y, 1, 1), ORCHID)
    p.paint(p.box(0, 2, WIDTH, 2) | p.box(20, 2, 2, 28) | p.box(58, 2, 2, 28), OLIVE)
    for x in (20, 58):
        p.paint(p.box(x - 1, 2, 4, 2) | p.box(x - 1, 14, 4, 2), AMBER)
    _fill(p, PLUM, WALL_Y)


def _rainbow(p: Painting) -> None:
    _fill(p, NAVY)
    for radius, ink in ((30, PLUM), (27, VIOLET), (24, BLUE), (21, SEA), (18, TEAL), (15, NAVY)):
        p.paint(p.oval((MIDDLE, WALL_Y), radius * 1.15, radius * 0.9), ink)


def _rink(p: Painting) -> None:
    for x in range(0, WIDTH, 8):
        p.paint(p.polygon(((x, 0), (x + 8, 0), (x + 4, 4))), (TEAL, VIOLET, OLIVE)[x // 8 % 3])
    for x in range(0, WIDTH, 2):
        p.paint(p.box(x, 28 + x % 4, 2, 2), DUSK)
        p.paint(p.box(x, 30 - x % 4, 2, 2), SOOT)
    _fill(p, TEAL, WALL_Y + 2)


def _night(p: Painting) -> None:
    _fill(p, SOOT)
    _fill(p, NAVY, 8)
    _fill(p, BLUE, 20)
    _stars(p, 24, 16, DUSK)
    p.paint(p.disc(60, 9, 6), MOON)
    p.paint(p.disc(58, 7, 1.4) | p.disc(62, 11, 1.8) | p.disc(62.5, 6.5, 0.9), DUSK)
    for x, y, wide in ((51, 12, 9), (20, 6, 13), (36, 8, 9), (74, 5, 8)):
        p.paint(p.oval((x, y), wide, 1.8) | p.oval((x - 2, y - 1.5), wide / 2, 2), COAL)


def _rooftop(p: Painting) -> None:
    dice = Dice(7)
    for x in range(0, WIDTH, 8):
        top = 10 if x == 32 else 16 + 2 * dice.below(5)
        p.paint(p.box(x, top, 7, FLOOR_Y), SOOT)
        for y in range(top + 2, WALL_Y - 7, 2):
            for column in (column for column in (1, 3, 5) if dice.chance(0.35)):
                p.paint(p.box(x + column, y, 1, 1), OLIVE)
    p.paint(p.polygon(((33, 10), (35.5, 1), (38, 10))), SOOT)
    p.paint(p.box(4, 14, 12, 9) | p.box(5, 23, 1, 8) | p.box(14, 23, 1, 8), SLATE)
    p.paint(p.polygon(((3, 14), (10, 9), (17, 14))) | p.box(4, 18, 12, 1), STEEL)
    _line(p, (6, 23), (14, 30), SLATE)
    _line(p, (14, 23), (6, 30), SLATE)
    _fill(p, SLATE, WALL_Y)


def _sunset(p: Painting) -> None:
    for top, ink in ((0, SOOT), (6, NAVY), (14, PLUM)):
        _fill(p, ink, top)
    p.paint(p.disc(MIDDLE + 8, 18, 7), AMBER)


def _riverboat(p: Painting) -> None:
    _fill(p, NAVY, 18)
    p.paint(p.oval((8, 18), 20, 3) & p.box(0, 0, WIDTH, 18), SOOT)
    p.paint(p.box(MIDDLE + 3, 20, 10, 1 / p.zoom), PLUM)
    for x in (3, 11):
        p.paint(p.box(x, 6, 4, 24) | p.box(x - 1, 4, 6, 2), COAL)
        p.paint(p.box(x, 10, 4, 2), SLATE)
    p.paint(p.disc(70, 24, 13) & ~p.disc(70, 24, 11.5) | p.disc(70, 24, 2.5), SLATE)
    for spoke in range(8):
        across, down = heading(spoke * 45)
        _line(p, (70, 24), (70 + 15 * across, 24 + 15 * down), SLATE)
    _fill(p, TEAL, WALL_Y)


def _starfield(p: Painting) -> None:
    _fill(p, BLACK)
    _stars(p, 60, 26, MOON)


def _space(p: Painting) -> None:
    _starfield(p)
    p.paint(p.oval((16, 9), 8, 1.2), DUSK)
    p.paint(p.disc(16, 9, 3.6) & ~p.box(0, 9, WIDTH, 1), VIOLET)


def _orbit(p: Painting) -> None:
    globe = p.disc(52, 56, 42)
    p.paint(p.disc(52, 56, 43), AZURE)
    p.paint(globe, NAVY)
    for x, y, wide in ((38, 22, 8), (45, 26, 5), (64, 20, 7), (70, 25, 8), (27, 28, 5)):
        p.paint(p.oval((x, y), wide, 2.4, lean=0.8) & globe, MOSS)
    for x, y in ((52, 18), (56, 25), (33, 25)):
        p.paint(p.oval((x, y), 5, 0.8) & globe, DUSK)
    whole = p.box(0, 0, WIDTH, FLOOR_Y)
    p.paint(whole & ~p.oval((MIDDLE, 24), 40, 25), STEEL)
    p.paint(whole & ~p.oval((MIDDLE, 24), 41.5, 26.5), COAL)
    _orbit_wall(p)


def _orbit_wall(p: Painting) -> None:
    _fill(p, DUSK, WALL_Y)
    for x in range(4, WIDTH, 12):
        p.paint(p.box(x, WALL_Y, 1, 8), SLATE)


_CELLAR_TEXT = """
====+==========================+====
    |   .------------------.   |
    |  /   D  I  S  C  O    \\  |
    | |                      | |
"""
_RINK_TEXT = """
          . - ~ ~ ~ ~ - .
     . '   . - ~ ~ - .    ' .
  .'    .'             '.     '.
 :     :                 :      :
"""
_ROOF_TEXT = """
   /\\            |              .-.
  |__|     __   .'.    __      (   )
  |__|  __|. |  |.|___|. |__    '-'
  /\\/\\ |. |. |__|.|. .|. |. |____
"""
_BOAT_TEXT = """
 || ||          .---.          \\ | /
 || ||         /     \\        -- O --
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~ / | \\
   ~~     ~~     ~~~     ~~
"""
_ORBIT_TEXT = """
   -(_)-     .          .        .
 .           . . - - - - - . .
       . - '    ...      ..    ' - .
   . '      ......     ......        '
"""

VENUES = (
    Venue(_vaults, _cellar, (PLUM, NAVY), _CELLAR_TEXT),
    Venue(_rainbow, _rink, (TEAL, PLUM), _RINK_TEXT),
    Venue(_night, _rooftop, (NAVY, BLUE), _ROOF_TEXT),
    Venue(_sunset, _riverboat, (PLUM, PLUM), _BOAT_TEXT),
    Venue(_space, _orbit, (PLUM, TEAL), _ORBIT_TEXT),
)
# The Mirror Ball's rays need an empty sky.
FINALE = Venue(_starfield, _orbit_wall, (SOOT, SOOT), _ORBIT_TEXT)


@cache
def backdrop(venue: Venue, fine: bool, fever: int) -> Sprite:
    """Give a venue's picture. `fever` is 0, or else 1 or 2 for the two turns of the sunburst."""
    picture = Painting(WIDTH, FLOOR_Y, 2 if fine else 1)
    if fever:
        _sunburst(picture, fever, venue.rays)
    else:
        venue.sky(picture)
    venue.front(picture)
    lines = venue.text.strip("\n").split("\n")
    width = max(map(len, lines))
    text = [(line.ljust(width).replace(" ", CLEAR), DIM) for line in lines]
    pixels = picture.pixels()
    return (
        Sprite([row[::2] for row in pixels[::2]], text, fine=pixels)
        if fine
        else Sprite(pixels, text)
    )


def _sunburst(p: Painting, turn: int, inks: tuple[Ink, Ink]) -> None:
    _fill(p, SOOT)
    for ray in range(turn, RAYS + turn, 2):
        edges = (heading(side * 360 / RAYS) for side in (ray, ray + 1))
        ends = [(MIDDLE + WIDTH * across, 24 + WIDTH * down) for across, down in edges]
        p.paint(p.polygon(((MIDDLE, 24), *ends)), inks[ray // 2 % 2])
