"""The five places: dark pictures that keep clear of what is played, and the forces at work."""

from collections.abc import Callable
from functools import cache
from math import sin

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import BLACK
from termarcade.engine.graphics.painting import Painting, Stencil, paint_sprite
from termarcade.engine.graphics.shape import Point, polar
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.stars import Stars
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look.sheet import INKS
from termarcade.games.asteroids.scenery import band, cloud

STARS = Stars(24, (INKS["star"], INKS["slate"]))
_STREAKS = 9
_STREAK_STEP = 2  # pixels that a streak moves at a time, to spare the link


def draw(canvas: Canvas, place: int, force: str) -> None:
    """Draw a stage's place, by its number from 0, and the flow of a current or a wind."""
    look = canvas.look
    canvas.clear()
    if not look.lettered:  # there they would pass for the sights
        STARS.draw(canvas)
    if look.colors and not look.dotted and not look.textual:
        canvas.sprite(_picture(place, canvas.fine), WIDTH / 2, HEIGHT / 2, mark="decor")
    if force == "current":
        _draw_streaks(canvas, tuning.CURRENT_BAND, tuning.CURRENT_SPEED, "slate")
    elif force == "wind":
        _draw_streaks(canvas, (0, HEIGHT), -3 * tuning.WIND_SPEED, "ember")


def _draw_streaks(canvas: Canvas, span: tuple[float, float], speed: float, ink: str) -> None:
    top, bottom = span
    for number in range(_STREAKS):
        travelled = canvas.now * speed if canvas.scenery else 0
        x = (number * 35 + travelled) // _STREAK_STEP * _STREAK_STEP % WIDTH
        y = int(top + (bottom - top) * (number + 0.5) / _STREAKS)
        canvas.box(x, y, 4, 0.5 if canvas.fine else 1, INKS[ink], mark="scenery")


@cache
def _picture(place: int, fine: bool) -> Sprite:
    return paint_sprite(_PAINTERS[place], (WIDTH, HEIGHT), fine, INKS["slate"])


def _soft(picture: Painting, outer: Stencil, inner: Stencil, ink: str) -> None:
    """Paint a shape with a half-tone fringe."""
    picture.paint(outer & picture.chequer() | inner, INKS[ink])


def _rubble(picture: Painting, y: float, slope: float, size: float, seed: int) -> Stencil:
    """Cut a far belt of boulders along a line."""
    dice, belt = Dice(seed), 0
    for x in range(-WIDTH // 2, WIDTH // 2, 3):
        stray = dice.between(-3, 3) + dice.between(-2, 2)
        radius = size * dice.between(0.5, 1)
        belt |= picture.oval((x, y + slope * x + stray), radius * 1.3, radius)
    return belt


def _home(picture: Painting) -> None:
    _soft(picture, band(picture, -6, -0.3, 7, 2), band(picture, -6, -0.3, 4.5, 2), "far")
    picture.paint(_rubble(picture, -6, -0.3, 1.1, 3), INKS["near"])
    globe = picture.disc(14, 66, 56)
    _soft(picture, picture.disc(14, 66, 59), picture.disc(14, 66, 57.5), "navy")
    picture.paint(picture.disc(14, 66, 57), INKS["rim"])
    picture.paint(globe, INKS["navy"])
    coasts = [(-8, 20), (-4, 17), (0, 18), (19, 14), (23, 16), (27, 15), (33, 21)]
    picture.paint(globe & cloud(picture, coasts, 2, 4), INKS["teal"])
    for centre, wide in (((9, 14), 5), ((12, 17), 4), ((20, 20.5), 6), ((-12, 20.5), 3)):
        picture.paint(globe & picture.oval(centre, wide, 0.6, -3), INKS["rim"])
    moon = picture.disc(-35, -20, 13)
    picture.paint(moon, INKS["near"])
    for crater in ((-33, -14, 2.4), (-27, -19, 1.6), (-38, -19, 1.5)):
        picture.paint(picture.disc(*crater), INKS["far"])
    picture.paint(moon & ~picture.disc(-35.8, -20.8, 13), INKS["slate"])


def _rings(picture: Painting) -> None:
    globe = picture.disc(16, -9, 24)
    picture.paint(picture.disc(16, -9, 24.8), INKS["slate"])
    picture.paint(globe, INKS["teal"])
    for row, half, ink in ((-19, 1.2, "near"), (-13, 1.5, "navy"), (11, 1.3, "near")):
        picture.paint(globe & band(picture, row, 0, half, row), INKS[ink])
    _soft(picture, globe & ~picture.disc(8, -13, 24), globe & ~picture.disc(8, -13, 26), "far")
    top, bottom = (edge - HEIGHT / 2 for edge in tuning.CURRENT_BAND)
    picture.paint(picture.box(-WIDTH / 2, top, WIDTH, bottom - top), INKS["near"])
    for y, depth, ink in (
        (top, 1, "slate"),
        (-3, 1, "far"),
        (2, 2, "far"),
        (bottom - 1, 1, "slate"),
    ):
        picture.paint(picture.box(-WIDTH / 2, y, WIDTH, depth), INKS[ink])


def _nebula(picture: Painting) -> None:
    _soft(picture, band(picture, 0, 0.25, 11, 5), band(picture, 0, 0.25, 8, 5), "far")
    low = [(x, 21 - 9 * (x < -24)) for x in range(-40, 41, 6)]
    high = [(x, -21 + 8 * (x > 22)) for x in range(-22, 41, 6)]
    for path, seed in ((low, 2), (high, 7)):
        billows = cloud(picture, path, 4.5, seed)
        picture.paint(billows, INKS["violet"])
        picture.paint(billows & picture.moved(billows, 0, 1 if path is low else -1), INKS["plum"])
    pillars = [(-36, 20), (-35, 14), (-27, 21), (-12, 23), (14, 24), (36, -19), (28, -23)]
    picture.paint(cloud(picture, pillars, 3, 5), INKS["navy"])


def _sun(picture: Painting) -> None:
    x, y = 62, 4
    for reach, ink, seed in ((1.0, "far", 1), (0.25, "rust", 2)):
        rays = [
            polar(at * 3, 34 + reach * (22 + 16 * sin(at * 1.1 + seed) + 6 * sin(at * 2.3)))
            for at in range(120)
        ]
        picture.paint(picture.polygon([(x + i, y + j) for i, j in rays]), INKS[ink])
    for centre, size in (((31, -11), 6), ((29, 13), 4)):
        picture.paint(picture.disc(*centre, size) & ~picture.disc(*centre, size - 1), INKS["ember"])
    picture.paint(picture.disc(x, y, 33.5), INKS["glow"])
    picture.paint(picture.disc(x, y, 32.5), INKS["ember"])
    picture.paint(cloud(picture, [(38, -6), (37, 2), (38, 12)], 2.2, 3), INKS["rust"])
    planet = picture.disc(-32, 22, 13)
    picture.paint(planet, INKS["far"])
    picture.paint(planet & ~picture.disc(-33.5, 22.5, 13.2), INKS["ember"])


def _arm(picture: Painting, degrees: float, girth: float) -> Stencil:
    """Cut one arm of the whirlpool, which widens outward."""
    edges: list[list[Point]] = [
        [polar(degrees + at * 9 + side * girth, 3 + at * at * 0.04) for at in range(32)]
        for side in (1, -1)
    ]
    return picture.polygon([(i * 1.35, j * 0.85) for i, j in edges[0] + edges[1][::-1]])


def _maw(picture: Painting) -> None:
    for degrees in (0, 120, 240):
        _soft(picture, _arm(picture, degrees, 34), _arm(picture, degrees, 26), "far")
        picture.paint(_arm(picture, degrees, 11), INKS["navy"])
    picture.paint(picture.oval((0, 0), 8, 5.5), INKS["navy"])
    picture.paint(picture.disc(0, 0, 4.6), INKS["slate"])
    picture.paint(picture.disc(0, 0, 3.7), BLACK)


_PAINTERS: tuple[Callable[[Painting], None], ...] = (_home, _rings, _nebula, _sun, _maw)
