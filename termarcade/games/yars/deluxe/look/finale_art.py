"""The pictures that only the ending has: the Moon Gate alight, and the fly seen close."""

from functools import cache, partial

from termarcade.engine.geometry import HEIGHT, WIDTH, heading
from termarcade.engine.graphics.ink import BLACK, GOLD, WHITE, Ink
from termarcade.engine.graphics.painting import Painting, Stencil
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.yars.deluxe.look import art
from termarcade.games.yars.deluxe.look.art import AMBER, ENERGY, LIME, LOW_ENERGY
from termarcade.games.yars.deluxe.look.places import hoop, ridge

# The sky is blank in text. Each band reaches down from its y.
SKY = (
    (0, Ink(17, 0, 0, " ")),
    (12, Ink(18, 4, 4, " ")),
    (20, Ink(55, 4, 4, " ")),
    (26, Ink(97, 5, 5, " ")),
    (30, Ink(175, 5, 5, " ")),
)
HILL, LAKE, CLIFF = Ink(54, 0, 0, " "), Ink(17, 4, 4, " "), Ink(232, 0, 0, " ")
TURF, RIPPLE = Ink(29, 2, 2, '"'), Ink(61, 12, 6, "~")
MOON, CRATER = Ink(230, 15, 7, ":"), Ink(223, 7, 7, "o")
STONE, LIT_STONE = Ink(25, 8, 6, "#"), Ink(111, 12, 6, "#")
WING, VEIN = Ink(195, 15, 7, "/"), Ink(117, 14, 6, "/")
CHITIN = Ink(70, 2, 2, "8")
GATE_AT, GATE_RADIUS = (25, 18), 14  # pixels
SHORE_Y, CLIFF_Y = 34, 36
LAMP_DEGREES = (135, 45, 180, 0, 225, 315, 270)  # round the gate, in the order that they are lit
HERO_SIZE = (32, 28)
HERO_TEXT = r"""
    ``````_```__`````````.```.``
    `````(`\`(``\```````/```/```
    ``````\`\`\``\`````|__`/````
    ```````\`\`\``|``.'####'.```
    ````````'-\_\_|_/###(@@)#\``
    ```.-===-./88888|###(@@)#|``
    ``(=@@@@@=|88888|########|``
    ``(=@@@@@=|88888|\##\__/'```
    ```'-===-'`\888/``'---'`````
    ```````````/`|`\````````````
    `````````_/`_|``\_``````````
"""


def on_gate(degrees: float, radius: float = GATE_RADIUS) -> Point:
    """Give a place on the gate's ring, or on another about the same middle."""
    across, down = heading(degrees)
    return GATE_AT[0] + across * radius, GATE_AT[1] + down * radius


@cache
def sky(fine: bool) -> Sprite:
    """Give the evening sky, which fills the field."""
    picture = Painting(WIDTH, HEIGHT, 2 if fine else 1)
    for top, ink in SKY:
        streak = picture.box(0, top - 2, WIDTH, 1)
        picture.paint(picture.box(0, top, WIDTH, HEIGHT) | streak, ink)
    return picture.sprite(RIPPLE)


@cache
def moon(fine: bool) -> Sprite:
    """Give the full moon, which just fits inside the gate."""

    def paint(picture: Painting) -> None:
        picture.paint(picture.disc(0, 0, 10), MOON)
        for x, y, radius in ((3, -5, 2), (5, 2, 2.6), (-3, 1, 1.6), (-5, -4, 1.2), (0, 6, 1.2)):
            picture.paint(picture.disc(x, y, radius), CRATER)

    return art.sprite_of(paint, (20, 20), fine, MOON)


@cache
def land(fine: bool) -> Sprite:
    """Give all that stands before the moon: hills, the lake, the gate and the fly's cliff."""
    picture = Painting(WIDTH, HEIGHT, 2 if fine else 1)
    picture.paint(ridge(picture, 32, 1.6, 9), HILL)
    picture.paint(picture.box(0, SHORE_Y, WIDTH, HEIGHT), LAKE)
    _paint_gate(picture)
    edge = [(47, CLIFF_Y), (WIDTH, CLIFF_Y), (WIDTH, HEIGHT), (56, HEIGHT), (53, 40), (49, 39)]
    cliff = picture.polygon(edge)
    picture.paint(cliff, CLIFF)
    picture.paint(cliff & ~ridge(picture, CLIFF_Y + 1.8, 0.6, 70), TURF)
    return picture.sprite(LIT_STONE)


def _paint_gate(picture: Painting) -> None:
    x, y = GATE_AT
    gate = hoop(picture, x, y, GATE_RADIUS + 1.5, GATE_RADIUS - 1.5)
    gate |= picture.box(x - 7, SHORE_Y - 2, 14, 2) | picture.box(x - 11, SHORE_Y, 22, 2)
    for degrees in LAMP_DEGREES:
        gate |= picture.disc(*on_gate(degrees), 2.8)
    picture.paint(gate, STONE)
    picture.paint(gate & picture.disc(x, y, GATE_RADIUS - 0.5), LIT_STONE)


@cache
def lamp(radius: float, fine: bool) -> Sprite:
    """Give a lamp of the gate, whose radius is 4 pixels at most."""

    def paint(picture: Painting) -> None:
        for ink, part in ((AMBER, 1), (GOLD, 0.85), (WHITE, 0.4)):
            picture.paint(picture.disc(0, 0, radius * part), ink)

    return art.sprite_of(paint, (8, 8), fine, GOLD, "(**)")


@cache
def hero(lift: int, fine: bool) -> Sprite:
    """Give the fly at five times its size, facing left, with its wings raised by some pixels."""
    return art.sprite_of(partial(_paint_hero, lift), HERO_SIZE, fine, LIME, HERO_TEXT).mirrored()


def _paint_hero(lift: int, picture: Painting) -> None:
    """Paint it facing right, as the sheet has it."""
    paint = picture.paint
    _paint_wing(picture, (-7, -4 - lift), 6, 1.0 - lift * 0.2)
    _paint_wing(picture, (-2, -6 - lift / 2), 7, 0.3 - lift * 0.1)
    for x, foot in ((-2, -4), (1, 1), (4, 6)):
        paint(_stroke(picture, (x, 7), (foot, 12)) | picture.box(foot - 0.5, 11, 2.5, 1), CHITIN)
    for ink, wide, tall in ((LOW_ENERGY, 7, 5.5), (ENERGY, 6.2, 4.8), (WHITE, 3.6, 2.6)):
        paint(picture.oval((-8, 5), wide, tall), ink)
    paint(picture.oval((0.5, 4), 4.5, 4.8), CHITIN)
    _paint_head(picture)


def _paint_wing(picture: Painting, centre: Point, tall: float, lean: float) -> None:
    picture.paint(picture.oval(centre, 3.8, tall, lean), VEIN)
    picture.paint(picture.oval(centre, 2.8, tall - 1, lean), WING)


def _paint_head(picture: Painting) -> None:
    paint = picture.paint
    for root, tip in (((6, -4), (7, -10)), ((10, -4), (13, -9))):
        paint(_stroke(picture, root, tip), LIME)
        paint(picture.disc(*tip, 1.4), GOLD)
    paint(picture.oval((8, 1), 6.5, 6), LIME)
    paint(picture.oval((10, -0.5), 2.6, 3), BLACK)
    paint(picture.box(8.5, -2, 2, 2), WHITE)
    paint(picture.box(8, 4, 4, 1) | picture.box(7, 3, 1, 1), BLACK)


def _stroke(picture: Painting, top: Point, foot: Point) -> Stencil:
    (x, y), (to_x, to_y) = top, foot
    return picture.polygon([(x - 0.5, y), (x + 0.5, y), (to_x + 0.5, to_y), (to_x - 0.5, to_y)])
