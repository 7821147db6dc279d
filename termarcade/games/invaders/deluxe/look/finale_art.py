"""The ending's own art: the cart close up in the Queen's crown, the moon, and the morning."""

from functools import cache, partial

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, GOLD, WHITE, Ink
from termarcade.engine.graphics.painting import Painting, paint_sprite
from termarcade.engine.graphics.shape import Point, polar, turned
from termarcade.engine.graphics.sprite import CLEAR, Sprite
from termarcade.games.invaders.brushes import backdrop_ink, bands, dome, ridge
from termarcade.games.invaders.deluxe.look import art

CART_STEP = 15  # degrees, between the cart's pictures
CART_SIDE = 28  # pixels, of each, with room to turn
DAWN_STEPS = 8
_MOON, _CRATER, _HALO = Ink(153, 7, 7, "."), Ink(110, 8, 7, ":"), Ink(18, 0, 0, " ")
# From the top of the sky down: a y, and the shade there by night, at first light and at sunrise.
_SKY = (
    (0, (232, 17, 17)),
    (9, (233, 17, 54)),
    (17, (17, 54, 90)),
    (24, (17, 90, 161)),
    (31, (53, 125, 197)),
)
_SUN = ((14, Ink(203, 9, 1)), (12.5, Ink(209, 9, 1)), (10.5, Ink(216, 9, 1)))  # radii and inks
_MESAS = ((9, 18, 24), (20, 23, 31), (58, 62, 30), (64, 73, 22))  # left, right and top
_LETTERED = (
    ("", GOLD),
    (r"|\  /\  /|", GOLD),
    (r"| \/  \/ |", GOLD),
    (r"\___<>___/", GOLD),
    ("[====]", WHITE),
    ("|##|", WHITE),
    (r"\##############/", GOLD),
    (r"\############/", GOLD),
    (r"\==========/", art.AMBER),
    ("/--\\  /--\\", art.STEEL),
    (r"\__/  \__/", art.STEEL),
    *[("", GOLD)] * 3,
)


@cache
def close_cart(degrees: int, crowned: bool, fine: bool) -> Sprite:
    """Give the cart at twice its size, turned by a multiple of `CART_STEP`."""
    sprite = paint_sprite(
        partial(_paint_cart, degrees, crowned), (CART_SIDE, CART_SIDE), fine, GOLD
    )
    if crowned and not degrees:  # the pose that the ending rests on is worth lettering
        sprite.text = [(line.center(CART_SIDE).replace(" ", CLEAR), ink) for line, ink in _LETTERED]
    return sprite


def _paint_cart(degrees: int, crowned: bool, picture: Painting) -> None:
    def cut(*half: Point) -> int:
        return picture.polygon(turned([*half, *((-x, y) for x, y in reversed(half))], degrees))

    layers = [
        (cut((2, -6), (2, 0)), art.STEEL),
        (cut((3, -7), (3, -5)), WHITE),
        (cut((7, -2), (5, 5)), art.AMBER),
        (cut((8, -2), (8, 0), (6.5, 0), (6, 2)), GOLD),
    ]
    wheels = turned([(-3.5, 5.5), (3.5, 5.5)], degrees)
    layers += [(picture.disc(*wheel, 2.5), art.STEEL) for wheel in wheels]
    if crowned:
        layers.append((cut((0, -13), (2, -10), (5, -12.5), (4, -7)), GOLD))
    for stencil, _ in layers:  # an outline, to stand out against the moon and the sun
        for across, down in (1, 0), (-1, 0), (0, 1), (0, -1):
            picture.paint(picture.moved(stencil, across, down), BLACK)
    for stencil, ink in layers:
        picture.paint(stencil, ink)
    for wheel in wheels:
        picture.paint(picture.disc(*wheel, 1), BLACK)
    if crowned:
        picture.paint(cut((1, -10), (1, -8)), art.HOT)


@cache
def moon(fine: bool) -> Sprite:
    """Give a moon that fills the sky."""

    def paint(picture: Painting) -> None:
        picture.paint(picture.disc(0, 0, 21) & picture.chequer(), _HALO)
        picture.paint(picture.disc(0, 0, 19), _HALO)
        picture.paint(picture.disc(0, 0, 17), _CRATER)
        picture.paint(picture.disc(0, 0, 17) & picture.disc(-2, -1, 17), _MOON)
        for crater in (-8, -8, 3.2), (7, -9, 2), (-11, 5, 2.2), (5, 8, 4), (-3, 13, 1.4):
            picture.paint(picture.disc(*crater), _CRATER)

    return paint_sprite(paint, (44, 44), fine, _MOON)


@cache
def firework(radius: int, ink: Ink, fine: bool) -> Sprite:
    """Give a firework that has opened to so many pixels."""

    def paint(picture: Painting) -> None:
        for degrees in range(0, 360, 45):
            half = 0.6 if picture.zoom > 1 or degrees % 90 else 1  # to cover a pixel's middle
            ray = (radius * 0.4, -half), (radius, -half), (radius, half), (radius * 0.4, half)
            picture.paint(picture.polygon(turned(ray, degrees)), ink)
            picture.paint(picture.disc(*polar(degrees, radius), 0.75), WHITE)

    return paint_sprite(paint, (2 * radius + 2, 2 * radius + 2), fine, ink)


def paint_morning(canvas: Canvas, dawn: int) -> None:
    """Paint the canyon's sky and mesas, with the sun risen by so many of its `DAWN_STEPS`."""
    light = min(2, 3 * dawn // DAWN_STEPS)
    bands(canvas, *((y, backdrop_ink(shades[light], 4 * (y > 9))) for y, shades in _SKY))
    centre = WIDTH / 2, HEIGHT + 6 - 3 * dawn
    for radius, ink in _SUN:
        dome(canvas, centre, radius + 3, radius + 2, ink, 360)
    for y, depth in (30, 0.5 if canvas.fine else 1), (33, 1), (36, 1):
        canvas.box(0, y + 1, WIDTH, depth, backdrop_ink(_SKY[-1][1][light], 4))
    rock = backdrop_ink(53 if light else 234)
    for left, right, top in _MESAS:
        canvas.polygon(((left, top), (right, top), (right + 4, HEIGHT), (left - 4, HEIGHT)), rock)
    ridge(canvas, 39, 1, 23, rock)
