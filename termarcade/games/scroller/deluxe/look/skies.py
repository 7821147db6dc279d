"""The five places: each a still backdrop, and strips that slide past it. All are kept dark."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from termarcade.engine.clock import per_second
from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT, WIDTH, sine
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.engine.graphics.painting import Painting
from termarcade.engine.graphics.sprite import CLEAR, Sprite
from termarcade.engine.graphics.stars import Stars

# Pixels a tick. Each step of a strip redraws all its edges, so the tall ones are slow.
FAR, MID, NEAR = per_second(0.7), per_second(2), per_second(10)
STRIP_LENGTH = 120


def _dark(of256: int, of16: int = 0) -> Ink:
    return Ink(of256, of16, 0, " ")


NIGHT, SOOT, COAL, SLATE, ASH = _dark(232), _dark(233), _dark(234), _dark(235), _dark(237, 8)
NAVY, BLUE, SEA, PLUM, WINE = _dark(17), _dark(18, 4), _dark(24, 4), _dark(53), _dark(52)
TEAL, BROWN = _dark(23), _dark(94, 8)
HAZE, EMBER, MOON = _dark(60, 8), _dark(88, 8), _dark(66, 8)
OUTLINE = Ink(239, 8, 4, ".")

Painter = Callable[[Painting], None]


class Strip(NamedTuple):
    """A layer that repeats every `STRIP_LENGTH` pixels."""

    paint: Painter
    top: int
    height: int
    speed: float
    text: str = ""  # a pattern that stands for it in letters, along its inner edge


class Sky(NamedTuple):
    """One stage's scenery."""

    backdrop: Painter
    strips: tuple[Strip, ...]
    sketch: str  # its landmark in letters
    stars: int = 0  # the y above which they show


def bands(picture: Painting, *tops: tuple[int, Ink]) -> None:
    """Paint the sky from each y downward, with a streak above that blends it in."""
    for top, ink in tops:
        streaks = picture.box(0, top - 2, WIDTH, 1) | picture.box(0, top - 4, WIDTH, 0.5)
        picture.paint(picture.box(0, top, WIDTH, HEIGHT) | streaks, ink)


def rolling(picture: Painting, level: float, swell: float, humps: int, ink: Ink) -> None:
    """Paint hills whose ends meet."""
    turn = 360 * humps / picture.width

    def surface(x: float) -> float:
        return level + swell * (sine(x * turn) + sine(x * turn * 2 + 70) / 2)

    picture.paint(picture.below(surface), ink)


def butte(picture: Painting, place: tuple[int, int, int], ink: Ink, lit: Ink) -> None:
    """Paint a flat-topped rock, lit from the right. Its place is its x, its top and its width."""
    (x, top, width), foot = place, picture.height
    waist, right = top + (foot - top) * 0.55, x + width
    left_side = [(x - 6, foot), (x - 1, waist), (x, top + 1), (x + 1, top)]
    right_side = [(right - 1, top), (right, top + 1), (right + 1, waist), (right + 6, foot)]
    whole = picture.polygon([*left_side, *right_side])
    picture.paint(whole, lit)
    picture.paint(whole & picture.moved(whole, -2, 0), ink)


def _desert(picture: Painting) -> None:
    bands(picture, (22, NAVY), (34, PLUM))
    sun = picture.disc(44, 38, 11)
    for y, thickness in ((30, 0.5), (33, 1), (36, 1), (39, 2)):
        sun &= ~picture.box(0, y, WIDTH, thickness)
    picture.paint(sun, WINE)
    picture.paint(sun & picture.box(0, 36, WIDTH, 8), EMBER)


def _mesas(picture: Painting) -> None:
    for place in ((10, 3, 12), (28, 7, 3), (66, 1, 5), (76, 6, 14), (104, 8, 7)):
        butte(picture, place, SOOT, WINE)


def _dunes(picture: Painting) -> None:
    rolling(picture, 2, 1, 3, BROWN)
    rolling(picture, 3, 1.2, 3, BLACK)
    for x in (17, 58, 93):
        arms = picture.box(x - 1, 1, 3, 1) | picture.box(x, 0, 1, 4)
        picture.paint(arms, BLACK)


def _canyon(picture: Painting) -> None:
    """Paint a moon over a far arch, which is low and faint so as not to pass for rock."""
    bands(picture, (14, TEAL))
    picture.paint(picture.disc(50, 21, 5), MOON)
    picture.paint(picture.disc(48, 19, 1.5) | picture.disc(52, 23, 1), TEAL)
    picture.paint(picture.oval((44, 42), 14, 12) & ~picture.oval((45, 43), 9, 10), NAVY)


def _hoodoos(picture: Painting) -> None:
    for place in ((8, 2, 4), (19, 6, 8), (50, 7, 3), (72, 0, 5), (84, 4, 3), (100, 6, 11)):
        butte(picture, place, NAVY, BLUE)
    picture.paint(picture.box(0, picture.height - 4, STRIP_LENGTH, 4), NAVY)


def _river(picture: Painting) -> None:
    picture.paint(picture.box(0, 0, STRIP_LENGTH, 2), NAVY)
    for x in range(4, STRIP_LENGTH, 24):
        picture.paint(picture.box(x, x % 5 % 2, 7, 1), SEA)


def _storm(picture: Painting) -> None:
    picture.paint(picture.box(0, 0, WIDTH, HEIGHT), COAL)
    bands(picture, (24, NAVY))
    for x in range(-8, WIDTH + 20, 11):
        rain = [(x, 8), (x + 1, 8), (x - 11, 40), (x - 12, 40)]
        picture.paint(picture.polygon(rain) & picture.box(0, 10 + x % 7, WIDTH, 9), SLATE)
    for ring in range(13):
        centre, radius = (46 + 5 * sine(ring * 33), 9 + ring * 2.4), 13 - ring * 0.9
        picture.paint(picture.oval(centre, radius, 2.2), ASH if ring % 2 else SLATE)


def _overcast(picture: Painting) -> None:
    dice = Dice(3)
    for x in range(0, STRIP_LENGTH, 8):
        size, lift = dice.between(3.5, 6), dice.between(-1, 1)
        for copy in (x, x + STRIP_LENGTH):
            picture.paint(picture.oval((copy, 2 + lift), size * 1.4, size), SLATE)


def _cloud_sea(picture: Painting) -> None:
    """Paint loose wisps: a bank with a lit rim would pass for the cave's rock."""
    for x, y, wide in ((12, 6, 10), (24, 8, 8), (52, 5, 7), (62, 7, 11), (96, 7, 13), (104, 4, 6)):
        picture.paint(picture.oval((x, y), wide, 1.6), BLUE)


def _scud(picture: Painting) -> None:
    for x in (12, 50, 64, 100):
        picture.paint(picture.oval((x, 2.5), 9, 2), ASH)


def _prism(picture: Painting, x: float, tall: float, lean: float, inks: tuple[Ink, Ink]) -> None:
    foot, half = picture.height, tall / 7
    top, shoulder = (x + lean, foot - tall), foot - tall * 0.8
    for side, ink in zip((-half, half), inks, strict=True):
        corner = x + lean * 0.8 + side, shoulder
        picture.paint(picture.polygon([(x, foot), top, corner, (x + side, foot)]), ink)


def _cave(picture: Painting) -> None:
    picture.paint(picture.oval((46, 32), 33, 22), SOOT)
    picture.paint(picture.oval((46, 36), 24, 18), COAL)
    for x, tall, lean in ((36, 20, -11), (56, 23, 10), (46, 32, -1), (41, 13, -3), (52, 12, 4)):
        _prism(picture, x, tall, lean, (NAVY, BLUE))
    for x, tall, lean in ((6, 14, 3), (11, 9, 4), (76, 15, -3)):
        _prism(picture, x, tall, lean, (COAL, NAVY))


def _spikes(picture: Painting, root: float, way: int) -> None:
    dice = Dice(7 + way)
    for x in range(6, STRIP_LENGTH - 4, 12):
        long, half = dice.between(0.45, 1) * picture.height, dice.between(2.5, 5)
        spike = picture.polygon([(x - half, root), (x, root + way * long), (x + half, root)])
        picture.paint(spike, SLATE)
        picture.paint(spike & picture.box(x - 6, 0, 6, picture.height), COAL)


def _pool(picture: Painting) -> None:
    picture.paint(picture.box(0, 0, STRIP_LENGTH, 2), NAVY)
    for x in range(6, STRIP_LENGTH, 20):
        picture.paint(picture.box(x, 0, 8, 1), SEA)


def _orbit(picture: Painting) -> None:
    picture.paint(picture.disc(30, 118, 89), NAVY)
    picture.paint(picture.disc(30, 118, 87), SEA)
    planet = picture.disc(30, 118, 86)
    picture.paint(planet, BLUE)
    for x, y, wide in ((14, 38, 9), (22, 40, 6), (48, 39, 8), (56, 42, 9), (34, 35, 5)):
        picture.paint(picture.oval((x, y), wide, 1.6, lean=-1) & planet, TEAL)
    picture.paint(picture.disc(52, 11, 5), HAZE)
    picture.paint(picture.disc(54, 10, 4.6), SOOT)


def _fleet(picture: Painting) -> None:
    for x, y, long in ((6, 5, 22), (38, 13, 14), (66, 3, 11), (84, 11, 26)):
        deck = long / 9
        hull = [(x, y - deck), (x + long * 0.6, y - deck), (x + long, y + deck), (x + 1, y + deck)]
        tower = picture.box(x + long / 6, y - deck * 1.8, long / 5, deck)
        picture.paint(picture.polygon(hull) | tower, SLATE)
        picture.paint(picture.box(x - 1, y - deck / 2, 1, deck), SEA)


def _cirrus(picture: Painting) -> None:
    for x, y in ((10, 0), (42, 1), (70, 0), (98, 1)):
        picture.paint(picture.box(x, y, 9, 1), HAZE)


SKIES = (
    Sky(
        _desert,
        (Strip(_mesas, 30, 14, FAR), Strip(_dunes, 40, 4, NEAR, "__.--..___Y__...-.__")),
        "  .....  \n.'     '.\n:.......:\n ....... ",
        stars=14,
    ),
    Sky(
        _canyon,
        (Strip(_hoodoos, 30, 14, FAR), Strip(_river, 42, 2, NEAR, "~~~   ~~  ~ ")),
        "  ..........  \n.'  ......  '.\n:  :      :  :\n:  :      :  :",
        stars=6,
    ),
    Sky(
        _storm,
        (
            Strip(_overcast, 0, 10, FAR, "'-._.-''-..-"),
            Strip(_cloud_sea, 34, 10, MID),
            Strip(_scud, 42, 2, NEAR, ".-''-..-'-._"),
        ),
        "'........'\n  '.....' \n   '...'  \n    '.'   ",
    ),
    Sky(
        _cave,
        (
            Strip(lambda picture: _spikes(picture, 0, 1), 0, 16, FAR, "'V''v'''V'v'"),
            Strip(lambda picture: _spikes(picture, 12, -1), 32, 12, MID),
            Strip(_pool, 42, 2, NEAR, "~ ~~    "),
        ),
        "    .'.    \n.'. : : .'.\n'. ': :' .'\n  '.: :.'  ",
    ),
    Sky(
        _orbit,
        (Strip(_fleet, 10, 16, FAR), Strip(_cirrus, 42, 2, NEAR, "....    ..  ")),
        "      .'\n     :  \n      '.\n        ",
        stars=28,
    ),
)
_STARS = Stars(30, (HAZE, ASH), height=28)
_SKETCH_AT = (46, 32)


def draw(canvas: Canvas, stage: int, scrolled: float) -> None:
    """Cover the field with the place of a stage, counted from 0, after so many ticks of flight."""
    sky, plain = SKIES[stage], canvas.look.textual or canvas.look.dotted
    canvas.clear(BLACK if plain else NIGHT)
    if not canvas.look.dotted:  # in braille, scenery is whole cells that swamp the dots
        place = _SKETCH_AT if plain else (WIDTH / 2, HEIGHT / 2)
        canvas.sprite(_backdrop(sky, canvas.fine, plain), *place, mark="decor")
    if sky.stars:
        _STARS.draw(canvas, "decor", above=sky.stars)
    for strip in sky.strips:
        if not plain or (strip.text and canvas.look.textual):
            sprite = _strip(strip, canvas.fine)
            canvas.tiles(sprite, strip.top + strip.height / 2, scrolled * strip.speed)


def _sprite(paint: Painter, size: tuple[int, int], fine: bool, lines: list[str]) -> Sprite:
    picture = Painting(*size, 2 if fine else 1)
    paint(picture)
    text = [(line.replace(" ", CLEAR), OUTLINE) for line in lines]
    drawing = picture.sprite(OUTLINE)
    return Sprite(drawing.pixels, text, fine=drawing.fine)


@cache
def _backdrop(sky: Sky, fine: bool, sketched: bool) -> Sprite:
    lines = sky.sketch.split("\n")
    if sketched:
        return _sprite(lambda _picture: None, (len(lines[0]), 2 * len(lines)), False, lines)
    return _sprite(sky.backdrop, (WIDTH, HEIGHT), fine, lines)


@cache
def _strip(strip: Strip, fine: bool) -> Sprite:
    lines = [CLEAR * STRIP_LENGTH] * (strip.height // 2)
    if strip.text:
        lines[0] = (strip.text * STRIP_LENGTH)[:STRIP_LENGTH]
    return _sprite(strip.paint, (STRIP_LENGTH, strip.height), fine, lines)
