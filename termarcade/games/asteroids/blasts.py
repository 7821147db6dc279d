"""The fireball where something breaks: a flash, a ball that hollows out, and then scraps."""

from functools import cache, partial
from math import ceil

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import WHITE
from termarcade.engine.graphics.painting import Painting, painted
from termarcade.engine.graphics.shape import polar
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.state import Event
from termarcade.games.asteroids.sheet import INKS

RADII = {"small": 2.4, "medium": 3.6, "large": 5.0, "bounty": 6.0, "wreck": 8.0}  # by event
FRAME_TICKS = 4
_PUFFS = ((10, 1.0), (65, 0.75), (115, 1.0), (170, 0.8), (215, 1.0), (265, 0.7), (315, 0.9))
# Each frame after the flash: how far out the puffs are and how large, as shares of the radius.
_FRAMES = (
    (0.58, 0.36, INKS["flame"]),
    (0.8, 0.24, INKS["ember"]),
    (0.98, 0.14, INKS["rock-shadow"]),
)


def draw(canvas: Canvas, events: list[Event]) -> None:
    """Draw the blasts of recent events. A player who wants less flashing is spared the flash."""
    for event in events:
        frame = (canvas.now - event.tick) // FRAME_TICKS
        if frame <= len(_FRAMES) and event.name in RADII:
            sprite = _blast(RADII[event.name], max(frame, 1 if canvas.calm else 0), canvas.fine)
            canvas.sprite(sprite, event.x, event.y, mark="spark")


@cache
def _blast(radius: float, frame: int, fine: bool) -> Sprite:
    paint = partial(_paint_puffs, frame - 1) if frame else _paint_flash
    return painted(partial(paint, radius), (2 * ceil(radius * 1.15),) * 2, fine)


def _paint_flash(radius: float, picture: Painting) -> None:
    points = [polar(at * 22.5, radius * (1.1, 0.5, 0.8, 0.5)[at % 4]) for at in range(16)]
    picture.paint(picture.polygon(points), WHITE)


def _paint_puffs(frame: int, radius: float, picture: Painting) -> None:
    distance, size, ink = _FRAMES[frame]
    for degrees, share in _PUFFS:
        x, y = polar(degrees, distance * radius * (1 + share) / 2)
        picture.paint(picture.disc(x, y, size * share * radius), ink)
