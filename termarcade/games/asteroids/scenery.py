"""The places where the waves are fought: stars, a lane of dust, and one still picture.

The pictures are dark, and far larger than a rock, so that nothing in them passes for a threat. They
keep to the edges and to flat colours, as each new mix of rock and scenery in a cell costs CPU.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import sin
from typing import NamedTuple

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK
from termarcade.engine.graphics.painting import Painting, Stencil, glyphs_of, painted
from termarcade.engine.graphics.shape import Point, polar
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.stars import Stars
from termarcade.games.asteroids.sheet import INKS

STARS = Stars(26, (INKS["star"], INKS["star-far"]))
DUST_GRAINS = 50  # at 80 columns
MOST_DUST_GRAINS = 300
_CORONA = (12, 5, 3, 7, 3, 4, 10, 5, 2, 6, 8, 3, 2, 6, 3, 5)  # pixels: the lengths of its rays


class Place(NamedTuple):
    """Where a wave is. Its lane of dust crosses the middle at `dust_y`, with some slope."""

    name: str
    paint: Callable[[Painting], None]
    dust_y: float
    dust_slope: float


def place_of(wave: int) -> Place:
    """Give a wave's place. They repeat."""
    return PLACES[(wave - 1) % len(PLACES)]


def draw(canvas: Canvas, wave: int) -> None:
    """Draw as much of a wave's place as cannot be taken for something else."""
    canvas.clear()
    if not canvas.look.lettered:  # there they would pass for the sights
        STARS.draw(canvas)
    canvas.keep(_draw_place, wave)


def _draw_place(canvas: Canvas, wave: int) -> None:
    look, place = canvas.look, place_of(wave)
    if look.colors and look.glyphs != "braille":  # whose scenery has one colour to a cell
        if not look.lettered:
            canvas.group(_paint_dust, place, mark="decor")
        canvas.sprite(_picture(place, canvas.fine), WIDTH / 2, HEIGHT / 2, mark="decor")


def _paint_dust(canvas: Canvas, place: Place) -> None:
    """Write it as text, which leaves no trace in a cell that a rock covers."""
    dice = Dice(DUST_GRAINS)
    grains = round(DUST_GRAINS * (canvas.line_length / WIDTH) ** 2)
    for _ in range(min(grains, MOST_DUST_GRAINS)):
        x, stray = dice.between(0, WIDTH), dice.between(-4, 4) + dice.between(-4, 4)
        y = place.dust_y + place.dust_slope * (x - WIDTH / 2) + stray
        if 0 <= y < HEIGHT:
            canvas.text(x, y, dice.pick(".·"), INKS["dust"])


@cache
def _picture(place: Place, fine: bool) -> Sprite:
    sprite = painted(place.paint, (WIDTH, HEIGHT), fine)
    return Sprite(sprite.pixels, glyphs_of(sprite.pixels, INKS["sky-text"]), fine=sprite.fine)


def band(picture: Painting, y: float, slope: float, half: float, seed: int) -> Stencil:
    """Cut a streak across the field, with wavering edges."""

    def edge(side: int) -> list[Point]:
        phase = seed + side
        return [
            (
                x,
                y
                + slope * x
                + half * (side + 0.4 * sin(x / 6 + phase) + 0.2 * sin(x / 2.3 - phase)),
            )
            for x in range(-WIDTH // 2, WIDTH // 2 + 1, 2)
        ]

    return picture.polygon(edge(-1) + edge(1)[::-1])


def cloud(picture: Painting, path: Sequence[Point], size: float, seed: int) -> Stencil:
    """Cut a heap of puffs around each place on a path."""
    dice, puffs = Dice(seed), 0
    for x, y in [*path] * 3:
        centre = x + dice.between(-size, size), y + dice.between(-size, size) * 0.6
        radius = size * dice.between(0.45, 0.9)
        puffs |= picture.oval(centre, radius * 1.4, radius)
    return puffs


def _night(picture: Painting, globe: Stencil, x: float, y: float, radius: float) -> None:
    """Darken all of a globe that is outside a circle of daylight."""
    picture.paint(globe & ~picture.disc(x, y, radius - 1.5) & picture.chequer(), BLACK)
    picture.paint(globe & ~picture.disc(x, y, radius), BLACK)


def _home(picture: Painting) -> None:
    globe = picture.disc(30, 44, 34)
    picture.paint(picture.disc(30, 44, 35.1), INKS["blue-rim"])
    picture.paint(globe, INKS["blue"])
    land = cloud(picture, [(12, 21), (15, 19), (18, 20), (27, 14), (30, 15)], 1.6, 4)
    picture.paint(globe & land, INKS["teal"])
    for centre, wide in (((20, 14.5), 4), ((23, 16.5), 3), ((27, 20.5), 5)):
        picture.paint(globe & picture.oval(centre, wide, 0.6, -3), INKS["blue-lit"])
    _night(picture, globe, 14, 10, 24)


def _rings(picture: Painting) -> None:
    x, y = centre = -24, -11
    globe = picture.disc(x, y, 9.5)
    picture.paint(picture.disc(x, y, 10), INKS["violet-lit"])
    picture.paint(globe, INKS["violet"])
    for down, half in ((-6, 0.7), (-2.2, 1.0)):
        picture.paint(globe & band(picture, y + down + x / 4, -0.25, half, 5), INKS["violet-lit"])
    _night(picture, picture.disc(x, y, 10), x - 2.5, y - 2.5, 11.5)
    hidden = globe & picture.polygon(
        [(x - 20, y + 5), (x + 20, y - 5), (x + 20, -30), (x - 20, -30)]
    )
    for outer, inner, ink in ((1.08, 0.82, "blue"), (0.88, 0.68, "ring")):
        edge, hole = (picture.oval(centre, 13 * s, 6.6 * s, -2.5) for s in (outer, inner))
        picture.paint(edge & ~hole & ~hidden, INKS[ink])


def _nebula(picture: Painting) -> None:
    for y, slope in ((32, 0.5), (-34, 0.55)):
        picture.paint(band(picture, y, slope, 7, 1) & picture.chequer(), INKS["blue"])
        picture.paint(band(picture, y, slope, 5.5, 1), INKS["blue"])
        picture.paint(band(picture, y, slope, 1.8, 4), INKS["teal"])
        picture.paint(band(picture, y - 3, slope + 0.04, 0.5, 9), INKS["violet-lit"])


def _eclipse(picture: Painting) -> None:
    x, y = 26, -10
    for reach, ink in ((1.0, "blue"), (0.35, "violet")):
        rays = [polar(at * 7.5, 10 + reach * _CORONA[at % len(_CORONA)]) for at in range(48)]
        picture.paint(picture.polygon([(x + i, y + j) for i, j in rays]), INKS[ink])
    picture.paint(picture.disc(x - 0.5, y + 0.4, 9.9), INKS["corona"])
    picture.paint(picture.disc(x, y, 9), BLACK)


def _arm(picture: Painting, centre: Point, degrees: float, girth: float) -> Stencil:
    """Cut one arm of a spiral that is seen aslant. It tapers from `girth` pixels to nothing."""
    outer, inner = (
        [
            polar(degrees + at * 10, 2.5 + at * 0.52 + side * girth * (1 - at / 36))
            for at in range(37)
        ]
        for side in (1, -1)
    )
    x, y = centre
    return picture.polygon([(x + i - j / 2, y + j * 0.55) for i, j in outer + inner[::-1]])


def _galaxy(picture: Painting) -> None:
    centre = -21, 11
    for girth, ink in ((4.2, "blue"), (1.6, "violet-lit")):
        picture.paint(
            _arm(picture, centre, 0, girth) | _arm(picture, centre, 180, girth), INKS[ink]
        )
    picture.paint(picture.oval(centre, 5, 2.6, -0.9), INKS["violet-lit"])
    picture.paint(picture.oval(centre, 2.6, 1.2, -0.9), INKS["corona"])


PLACES = (
    Place("HOME ORBIT", _home, 15, -0.4),
    Place("THE RINGS", _rings, 29, -0.35),
    Place("THE NEBULA", _nebula, 22, -0.45),
    Place("THE ECLIPSE", _eclipse, 30, 0.25),
    Place("THE FAR SPIRAL", _galaxy, 13, 0.35),
)
