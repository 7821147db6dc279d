"""The ending's own art: the ship close up, the worlds that it passes, and home."""

from functools import cache, partial

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.ink import BLACK, GOLD, WHITE, Ink
from termarcade.engine.graphics.painting import Painting, Stencil, glyphs_of, paint_sprite
from termarcade.engine.graphics.shape import polar
from termarcade.engine.graphics.sprite import Pixels, Sprite
from termarcade.games.asteroids.deluxe.look import boss_art
from termarcade.games.asteroids.deluxe.look.sheet import INKS
from termarcade.games.asteroids.scenery import band, cloud
from termarcade.games.asteroids.ship_art import mirrored

HOME_RADIUS = 15  # pixels
DAWN_STEPS = 10
WRECK_STEPS = 12
SUN = 53.0, 11.0  # on the field, at the planet's edge
_SEA, _SHALLOWS, _AIR = Ink(26, 4, 4, "~"), Ink(33, 12, 4, "~"), Ink(117, 14, 6, ":")
_LAND, _MEADOW = Ink(35, 2, 2, "#"), Ink(113, 10, 2, "#")
_NIGHT_SEA, _NIGHT_LAND = Ink(17, 4, 4, "."), Ink(23, 8, 4, ":")
_COASTS = ((-9, -6), (-6, -8), (-8, -2), (-5, 9), (-8, 8), (5, -7), (8, -3), (7, 1), (5, 10))
_CITIES = 190  # places that are tried: those at sea stay dark
_WORLDS = {"sun": ("flame", "ore", "powder"), "rings": ("hide", "hide-lit", "teal")}


@cache
def wreck(step: int, fine: bool) -> Sprite:
    """Give the Red Corsair, further away at each of her `WRECK_STEPS`."""
    whole, share = boss_art.hull("pirate", 2, True, 1, fine), 1 - step / WRECK_STEPS
    size = max(2, round(whole.width * share)), max(2, round(whole.height * share))
    pixels = _resized(whole.pixels, *size)
    finer = _resized(whole.fine, 2 * size[0], 2 * size[1]) if whole.fine else ()
    return Sprite(pixels, glyphs_of(pixels, INKS["red"]), fine=finer)


def _resized(pixels: Pixels, width: int, height: int) -> Pixels:
    rows = (pixels[y * len(pixels) // height] for y in range(height))
    return [[row[x * len(row) // width] for x in range(width)] for row in rows]


@cache
def close_ship(flame: int, fine: bool) -> Sprite:
    """Give the ship from near by, facing right, with a flame of so many pixels."""
    return paint_sprite(partial(_paint_ship, flame), (44, 18), fine, INKS["ship"])


def _paint_ship(flame: int, picture: Painting) -> None:
    for outline, ink in (
        (mirrored((-5, 2), (-9, 3), (-6 - flame, 0)), INKS["flame"]),
        (mirrored((-5, 1.5), (-8, 1.8), (-4 - flame * 0.7, 0)), GOLD),
        (mirrored((-5, 1), (-10, 0)), WHITE),
        (mirrored((11, 0), (1, 4.5), (-8, 8.5), (-6.5, 3), (-5, 2)), INKS["ship"]),
        (((11, 0), (1, 4.5), (-8, 8.5), (-6.5, 3), (-5, 1)), INKS["ship-dark"]),
        (mirrored((12, 0), (4, 2.6), (-4, 2), (-6, 1)), WHITE),
    ):
        picture.paint(picture.polygon(outline), ink)
    picture.paint(picture.oval((3, 0), 3.2, 1.3), INKS["blue"])
    picture.paint(picture.box(3, -1, 2, 1), INKS["ice"])
    picture.paint(picture.box(-9, -9, 6, 1) | picture.box(-9, 8, 6, 1), WHITE)


@cache
def world(name: str, fine: bool) -> Sprite:
    """Give the "sun" or the planet of the "rings", as it is seen in passing."""
    return paint_sprite(partial(_paint_world, name), (44, 24), fine, INKS["slate"])


def _paint_world(name: str, picture: Painting) -> None:
    body, light, shade = (INKS[ink] for ink in _WORLDS[name])
    globe = picture.disc(0, 0, 8)
    if name == "sun":
        rays = [polar(at * 11.25, (12, 9)[at % 2]) for at in range(32)]
        picture.paint(picture.polygon(rays), INKS["ember"])
    picture.paint(globe, shade)
    picture.paint(globe & picture.disc(-1.5, -1.5, 8), body)
    picture.paint(picture.oval((-2.5, -3), 3.5, 2.5), light)
    if name == "rings":
        ring = picture.oval((0, 0), 13, 4.5, -2.6) & ~picture.oval((0, 0), 9.5, 3.2, -2.6)
        picture.paint(ring & (~globe | picture.below(lambda x: -x / 5)), INKS["ice"])


@cache
def home(dawn: int, fine: bool) -> Sprite:
    """Give the planet. Over its `DAWN_STEPS` the cities light up, and day comes from the right."""
    side = 2 * HOME_RADIUS + 4
    return paint_sprite(partial(_paint_home, dawn / DAWN_STEPS), (side, side), fine, _SHALLOWS)


def _paint_home(dawn: float, picture: Painting) -> None:
    globe = picture.disc(0, 0, HOME_RADIUS)
    land = cloud(picture, _COASTS, 2.9, 6) & globe
    picture.paint(picture.disc(0, 0, HOME_RADIUS + 0.9), INKS["rim"])
    picture.paint(globe, _NIGHT_SEA)
    picture.paint(land, _NIGHT_LAND)
    picture.paint(_cities(picture, dawn) & land, GOLD)
    day = ~picture.disc(-15 * dawn, 8 * dawn, HOME_RADIUS + 1 + 2 * dawn)
    picture.paint(picture.disc(0, 0, HOME_RADIUS + 0.9) & day, _AIR)
    picture.paint(globe & day, _SEA)
    picture.paint(globe & day & picture.disc(*polar(-42, 13), 10), _SHALLOWS)
    picture.paint(land & day, _LAND)
    picture.paint(land & day & picture.moved(land, 1, -2), _MEADOW)
    for centre, wide in (((3, -12), 4), ((11, -1), 3.5), ((9, 9), 4)):
        picture.paint(globe & day & picture.oval(centre, wide, 0.7, -2), WHITE)


def _cities(picture: Painting, share: float) -> Stencil:
    dice, lights = Dice(4), 0
    for _ in range(round(_CITIES * share)):
        x, y = (dice.below(2 * HOME_RADIUS) - HOME_RADIUS for _ in "xy")
        lights |= picture.box(x, y, 1, 1)
    return lights


@cache
def sky(dawn: int, fine: bool) -> Sprite:
    """Give all that is behind the planet: the moon, and a glow that spreads from the sun."""
    return paint_sprite(partial(_paint_sky, dawn / DAWN_STEPS), (WIDTH, HEIGHT), fine, BLACK)


def _paint_sky(dawn: float, picture: Painting) -> None:
    x, y = SUN[0] - WIDTH / 2, SUN[1] - HEIGHT / 2
    picture.paint(band(picture, 4, 0.42, 6, 2), INKS["far"])
    for radius, ink in ((31, "navy"), (21, "plum"), (13, "red-dark"), (8, "flame")):
        fringe = picture.disc(x, y, (radius + 2) * dawn) & picture.chequer() if dawn else 0
        picture.paint(fringe | (picture.disc(x, y, radius * dawn) if dawn else 0), INKS[ink])
    moon = picture.disc(-30, -13, 5)
    picture.paint(moon, INKS["near"])
    picture.paint(moon & ~picture.disc(-30.5 - 2 * dawn, -12.5, 5), INKS["ice"])
    picture.paint(picture.disc(-32, -12, 1.2), INKS["far"])


@cache
def sun(reach: int, fine: bool) -> Sprite:
    """Give the rising sun, whose longest rays are so many pixels."""

    def paint(picture: Painting) -> None:
        for share, ink in ((1, GOLD), (0.62, WHITE)):
            rays = (1, 0.24, 0.45, 0.24, 0.7, 0.24, 0.45, 0.24) * 2
            corners = [polar(at * 22.5, ray * reach * share) for at, ray in enumerate(rays)]
            picture.paint(picture.polygon(corners), ink)

    return paint_sprite(paint, (2 * reach, 2 * reach), fine, GOLD)
