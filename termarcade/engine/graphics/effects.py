"""How an event looks and sounds. Effects are worked out from an event's age, and keep no state."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from termarcade.engine.clock import TICKS_PER_SECOND, per_second, ticks
from termarcade.engine.dice import Dice
from termarcade.engine.geometry import heading
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD, ORANGE, RED, WHITE, Ink
from termarcade.engine.state import Event

LABEL_TICKS = ticks(0.7)
CAPTION_TICKS = ticks(1.4)
LABEL_RISE = per_second(5)  # pixels
LABEL_LIFT = 3  # pixels above the event, to leave it in view
THIN_LABEL_POINTS = 200  # the least that gets a label on the thinnest link
THIN_SPARKS = 3  # the most in a flash there
FLASH_TICKS = 4
FLASH_SIZE = 0.3  # of the sparks' reach
SPARK_STEP = 4  # ticks between moves: each move of each spark costs some twenty bytes
_PATTERNS = 8


@dataclass(frozen=True)
class Effect:
    """The answer to one kind of event. Points float up from it by themselves."""

    sound: str = ""
    sparks: int = 0
    inks: tuple[Ink, ...] = (WHITE, GOLD, ORANGE, RED)  # of the sparks, as they cool
    reach: float = 6.0  # pixels
    seconds: float = 0.4
    caption: str = ""
    paper: Ink | None = None  # behind the points or caption, where the ground may be bright
    bell: bool = False  # worth the terminal's bell, where there is no other sound
    plot: Callable[[Canvas, float, float, Ink], None] = Canvas.dot  # draws one spark


class _Label(NamedTuple):
    x: float
    y: float
    text: str
    paper: Ink | None


def draw_effects(canvas: Canvas, events: Iterable[Event], effects: Mapping[str, Effect]) -> None:
    """Draw what is left of each recent event."""
    labels: list[_Label] = []
    for event in events:
        effect, age = effects.get(event.name), canvas.now - event.tick
        if effect is None or not (effect.sparks or effect.caption or event.points):
            continue
        if effect.sparks and age < effect.seconds * TICKS_PER_SECOND:
            _draw_sparks(canvas, event, effect, age)
        scored = event.points and (canvas.sparks or abs(event.points) >= THIN_LABEL_POINTS)
        if age < (CAPTION_TICKS if effect.caption else LABEL_TICKS if scored else 0):
            y = event.y - LABEL_LIFT - (age * LABEL_RISE if canvas.sparks else 0)
            label = _Label(event.x, y, effect.caption or f"{event.points:+}", effect.paper)
            labels = [*(older for older in labels if not _crowded(older, label)), label]
    for x, y, text, paper in labels:
        canvas.text(x, y, text, GOLD, paper)


def _crowded(one: _Label, other: _Label) -> bool:
    """Say whether two labels could run together and read as one number."""
    return abs(one.y - other.y) < 2 and abs(one.x - other.x) * 2 <= len(one.text + other.text) + 1


def _draw_sparks(canvas: Canvas, event: Event, effect: Effect, age: int) -> None:
    if age < FLASH_TICKS:
        spread, ink = effect.reach * FLASH_SIZE, effect.inks[0]
    elif canvas.sparks:
        progress = (age - age % SPARK_STEP) / (effect.seconds * TICKS_PER_SECOND)
        spread = effect.reach * (FLASH_SIZE + (1 - FLASH_SIZE) * progress * (2 - progress))
        ink = effect.inks[int(progress * len(effect.inks))]
    else:
        return
    count = int(effect.sparks * min(canvas.scale, 2))
    if not canvas.sparks:
        count = min(count, THIN_SPARKS)
    for across, down in _scatter(count, event.tick % _PATTERNS):
        effect.plot(canvas, event.x + across * spread, event.y + down * spread, ink)


@lru_cache(maxsize=256)
def _scatter(count: int, pattern: int) -> list[tuple[float, float]]:
    dice = Dice(pattern)
    sparks = []
    for spark in range(count):
        across, down = heading(360 * (spark + dice.fraction()) / count)
        speed = dice.between(0.35, 1)
        sparks.append((across * speed, down * speed))
    return sparks
