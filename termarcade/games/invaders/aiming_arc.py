"""The dashed line that shows where a shot fired now would go."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan2, degrees

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.shape import Point, Shape
from termarcade.games.invaders import art, pit
from termarcade.games.invaders.state import Invaders

LEAD = ticks(0.35)  # the arc comes back this long before the gun is loaded
# Ticks of flight at which there is a dash. They are about evenly spaced along the path.
DASH_AGES = (4, 9, 14, 20, 26, 33, 42, 52, 63, 74, 84, 93, 100, 106, 112, 117, 122)
LETTER_AGES = range(2, 126, 2)  # where the arc is in letters, which must touch to make a line
LETTER_PITCH = 2  # pixels from one letter to the next, which is a row of text at 80x24
CLEARANCE = 2  # pixels above the ground, below which there is no dash
# The cart's place (pixels) and speed (pixels a tick) are rounded to these, as each new arc costs
# some forty cells. The eye cannot follow it closely on a cart that is rolling fast.
SLOW_STEPS, FAST_STEPS = (0.5, 0.05), (2.0, 0.15)
FAST_FROM = 0.15  # pixels a tick
CACHED_PATHS = 200

_DASH = Shape(((-1.1, 0), (1.1, 0)), steps=32)
_LETTERS = "-\\|/"  # a dash in text, for each eighth of a turn


def draw(state: Invaders, canvas: Canvas) -> None:
    """Draw the arc. It is always one item, so that those after it keep their places in the list."""
    cart = state.cart
    if state.outcome != "playing" or cart.gun.reload > LEAD:
        canvas.group(_paint_nothing)
        return
    place_step, speed_step = FAST_STEPS if abs(cart.vx) > FAST_FROM else SLOW_STEPS
    x, vx = round(cart.x / place_step) * place_step, round(cart.vx / speed_step) * speed_step
    # A dash of half blocks would pass for a shot. In a small window, letters are the coarser.
    if canvas.look.textual or (not canvas.fine and canvas.line_length >= WIDTH):
        canvas.group(_paint_letters, x, vx, LETTER_AGES if canvas.animated else DASH_AGES[::2])
    else:
        canvas.group(_paint_dashes, x, vx, DASH_AGES if canvas.animated else DASH_AGES[::2])


def _paint_nothing(_canvas: Canvas) -> None:
    pass


def _paint_dashes(canvas: Canvas, cart_x: float, cart_vx: float, ages: Sequence[int]) -> None:
    for at, slope, ink in _path(cart_x, cart_vx, ages):
        canvas.shape(_DASH, at, slope, ink)


def _paint_letters(canvas: Canvas, cart_x: float, cart_vx: float, ages: Sequence[int]) -> None:
    last_x, last_row = 0.0, None
    for (x, y), slope, ink in _path(cart_x, cart_vx, ages):
        row = y // LETTER_PITCH
        if row != last_row or abs(x - last_x) >= LETTER_PITCH:
            canvas.text(x, y, _LETTERS[round(slope / 45) % len(_LETTERS)], ink)
            last_x, last_row = x, row


@lru_cache(maxsize=CACHED_PATHS)
def _path(cart_x: float, cart_vx: float, ages: Sequence[int]) -> list[tuple[Point, float, Ink]]:
    """Give the shot's place, heading in degrees and ink at each age. The fall is the dimmer."""
    arc, path = pit.lob(cart_x, cart_vx), []
    for age in ages:
        (x, y), (next_x, next_y) = arc.at(age), arc.at(age + 1)
        if 0 <= y < pit.ground(x) - CLEARANCE:
            ink = art.INKS["arc" if next_y < y else "arc-far"]
            path.append(((x, y), degrees(atan2(next_y - y, next_x - x)), ink))
    return path
