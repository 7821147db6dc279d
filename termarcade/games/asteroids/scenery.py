"""The places where the waves are fought: stars, a lane of dust, and one still picture.

The pictures are dark, and far larger than a rock, so that nothing in them passes for a threat. They
keep to the edges and to flat colours, as each new mix of rock and scenery in a cell costs CPU.
"""

from collections.abc import Callable
from functools import cache
from math import sin
from typing import NamedTuple

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK
from termarcade.engine.graphics.shape import Point
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.stars import Stars
from termarcade.games.asteroids.sheet import INKS
from termarcade.games.asteroids.stencil import Plate, Stencil, glyphs_of, painted, polar

STARS = Stars(26, (INKS["star"], INKS["star-far"]))
DUST_GRAINS = 50  # at 80 columns
MOST_DUST_GRAINS = 300
_CORONA = (12, 5, 3, 7, 3, 4, 10, 5, 2, 6, 8, 3, 2, 6, 3, 5)  # pixels: the lengths of its rays


class Place(NamedTuple):
    """Where a wave is. Its lane of dust crosses the middle at `dust_y`, with some slope."""

    name: str
    paint: Callable[[Plate], None]
    dust_y: float
    dust_slope: float


def place_of(wave: int) -> Place:
    """Give a wave's place. They repeat."""
    return PLACES[(wave - 1) % len(PLACES)]


def draw(canvas: Canvas, wave: int) -> None:
    """Draw as much of a wave's place as cannot be taken for something else."""
    look, place = canvas.look, place_of(wave)
    canvas.clear()
    if not look.lettered:  # there they would pass for the sights
        STARS.draw(canvas)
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


def _band(plate: Plate, y: float, slope: float, half: float, seed: int) -> Stencil:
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

    return plate.polygon(edge(-1) + edge(1)[::-1])


def _cloud(plate: Plate, path: list[Point], size: float, seed: int) -> Stencil:
    """Cut a heap of puffs around each place on a path."""
    dice, cloud = Dice(seed), 0
    for x, y in path * 3:
        centre = x + dice.between(-size, size), y + dice.between(-size, size) * 0.6
        radius = size * dice.between(0.45, 0.9)
        cloud |= plate.oval(centre, radius * 1.4, radius)
    return cloud


def _night(plate: Plate, globe: Stencil, x: float, y: float, radius: float) -> None:
    """Darken all of a globe that is outside a circle of daylight."""
    plate.paint(globe & ~plate.disc(x, y, radius - 1.5) & plate.chequer(), BLACK)
    plate.paint(globe & ~plate.disc(x, y, radius), BLACK)


def _home(plate: Plate) -> None:
    globe = plate.disc(30, 44, 34)
    plate.paint(plate.disc(30, 44, 35.1), INKS["blue-rim"])
    plate.paint(globe, INKS["blue"])
    land = _cloud(plate, [(12, 21), (15, 19), (18, 20), (27, 14), (30, 15)], 1.6, 4)
    plate.paint(globe & land, INKS["teal"])
    for centre, wide in (((20, 14.5), 4), ((23, 16.5), 3), ((27, 20.5), 5)):
        plate.paint(globe & plate.oval(centre, wide, 0.6, -3), INKS["blue-lit"])
    _night(plate, globe, 14, 10, 24)


def _rings(plate: Plate) -> None:
    x, y = centre = -24, -11
    globe = plate.disc(x, y, 9.5)
    plate.paint(plate.disc(x, y, 10), INKS["violet-lit"])
    plate.paint(globe, INKS["violet"])
    for down, half in ((-6, 0.7), (-2.2, 1.0)):
        plate.paint(globe & _band(plate, y + down + x / 4, -0.25, half, 5), INKS["violet-lit"])
    _night(plate, plate.disc(x, y, 10), x - 2.5, y - 2.5, 11.5)
    hidden = globe & plate.polygon([(x - 20, y + 5), (x + 20, y - 5), (x + 20, -30), (x - 20, -30)])
    for outer, inner, ink in ((1.08, 0.82, "blue"), (0.88, 0.68, "ring")):
        edge, hole = (plate.oval(centre, 13 * s, 6.6 * s, -2.5) for s in (outer, inner))
        plate.paint(edge & ~hole & ~hidden, INKS[ink])


def _nebula(plate: Plate) -> None:
    for y, slope in ((32, 0.5), (-34, 0.55)):
        plate.paint(_band(plate, y, slope, 7, 1) & plate.chequer(), INKS["blue"])
        plate.paint(_band(plate, y, slope, 5.5, 1), INKS["blue"])
        plate.paint(_band(plate, y, slope, 1.8, 4), INKS["teal"])
        plate.paint(_band(plate, y - 3, slope + 0.04, 0.5, 9), INKS["violet-lit"])


def _eclipse(plate: Plate) -> None:
    x, y = 26, -10
    for reach, ink in ((1.0, "blue"), (0.35, "violet")):
        rays = [polar(at * 7.5, 10 + reach * _CORONA[at % len(_CORONA)]) for at in range(48)]
        plate.paint(plate.polygon([(x + i, y + j) for i, j in rays]), INKS[ink])
    plate.paint(plate.disc(x - 0.5, y + 0.4, 9.9), INKS["corona"])
    plate.paint(plate.disc(x, y, 9), BLACK)


def _arm(plate: Plate, centre: Point, degrees: float, girth: float) -> Stencil:
    """Cut one arm of a spiral that is seen aslant. It tapers from `girth` pixels to nothing."""
    outer, inner = (
        [
            polar(degrees + at * 10, 2.5 + at * 0.52 + side * girth * (1 - at / 36))
            for at in range(37)
        ]
        for side in (1, -1)
    )
    x, y = centre
    return plate.polygon([(x + i - j / 2, y + j * 0.55) for i, j in outer + inner[::-1]])


def _galaxy(plate: Plate) -> None:
    centre = -21, 11
    for girth, ink in ((4.2, "blue"), (1.6, "violet-lit")):
        plate.paint(_arm(plate, centre, 0, girth) | _arm(plate, centre, 180, girth), INKS[ink])
    plate.paint(plate.oval(centre, 5, 2.6, -0.9), INKS["violet-lit"])
    plate.paint(plate.oval(centre, 2.6, 1.2, -0.9), INKS["corona"])


PLACES = (
    Place("HOME ORBIT", _home, 15, -0.4),
    Place("THE RINGS", _rings, 29, -0.35),
    Place("THE NEBULA", _nebula, 22, -0.45),
    Place("THE ECLIPSE", _eclipse, 30, 0.25),
    Place("THE FAR SPIRAL", _galaxy, 13, 0.35),
)
