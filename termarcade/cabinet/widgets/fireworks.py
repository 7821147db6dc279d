"""Fireworks, for a win."""

from termarcade.engine.clock import ticks
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.effects import Effect, draw_effects
from termarcade.engine.graphics.ink import CYAN, GREEN, WHITE
from termarcade.engine.state import Event

FIREWORK_TICKS = ticks(0.35)  # from one to the next
PARTY_TICKS = ticks(4)
_PLACES = ((4, 8), (75, 36), (40, 3), (5, 36), (76, 8), (30, 41), (56, 3), (52, 41))
_KINDS = {
    "warm": Effect(sparks=18, reach=9, seconds=0.9),
    "cool": Effect(sparks=18, inks=(WHITE, CYAN, GREEN), reach=9, seconds=0.9),
}


def draw_fireworks(canvas: Canvas, age: int) -> None:
    """Draw a show that began so many ticks ago, around the edge of the field."""
    start, kinds = canvas.now - age, list(_KINDS)
    events = [
        Event(kinds[number % len(kinds)], start + number * FIREWORK_TICKS, x, y, 0)
        for number, (x, y) in enumerate(_PLACES[: age // FIREWORK_TICKS + 1])
    ]
    draw_effects(canvas, events, _KINDS)
