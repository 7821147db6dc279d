"""How an event looks and sounds. Effects are worked out from an event's age, and keep no state."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from termarcade.engine.clock import TICKS_PER_SECOND, per_second, ticks
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.display_list import Mark
from termarcade.engine.graphics.ink import GOLD, ORANGE, RED, WHITE, Ink
from termarcade.engine.state import Event

LABEL_TICKS = ticks(0.7)
CAPTION_TICKS = ticks(1.4)
LABEL_RISE = per_second(5)  # pixels
LABEL_LIFT = 3  # pixels above the event, to leave it in view
NOTABLE_POINTS = 200  # a smaller score's label counts as a spark
FLASH_TICKS = 4
FLASH_SIZE = 0.3  # of the sparks' reach
_PATTERNS = 8  # ways in which sparks scatter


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
    label_shift: float = 0  # pixels to the right, to keep its points off something large
    shows_points: bool = True

    @cached_property
    def lasts(self) -> float:
        """The most ticks for which anything of it shows."""
        sparks = self.seconds * TICKS_PER_SECOND if self.sparks else 0
        return max(sparks, CAPTION_TICKS if self.caption else LABEL_TICKS)


class _Label(NamedTuple):
    x: float
    y: float
    text: str
    paper: Ink | None
    mark: Mark


def draw_effects(canvas: Canvas, events: Iterable[Event], effects: Mapping[str, Effect]) -> None:
    """Draw what is left of each recent event."""
    labels: list[_Label] = []
    now = canvas.now
    for event in events:
        effect = effects.get(event.name)
        if effect is None or (age := now - event.tick) >= effect.lasts:
            continue
        if effect.sparks and age < effect.seconds * TICKS_PER_SECOND:
            _draw_sparks(canvas, event, effect, age)
        scores = event.points and effect.shows_points
        if age < (CAPTION_TICKS if effect.caption else LABEL_TICKS if scores else 0):
            label = _label(event, effect, age)
            labels = [*(older for older in labels if not _crowded(older, label)), label]
    for x, y, text, paper, mark in labels:
        canvas.caption(x, y, text, GOLD, paper, mark=mark)


def _label(event: Event, effect: Effect, age: int) -> _Label:
    y, text = event.y - LABEL_LIFT - age * LABEL_RISE, effect.caption or f"{event.points:+}"
    notable = effect.caption or abs(event.points) >= NOTABLE_POINTS
    return _Label(
        event.x + effect.label_shift, y, text, effect.paper, "actor" if notable else "spark"
    )


def _crowded(one: _Label, other: _Label) -> bool:
    """Say whether two labels could run together and read as one number."""
    return abs(one.y - other.y) < 3 and abs(one.x - other.x) <= len(one.text + other.text) + 1


def _draw_sparks(canvas: Canvas, event: Event, effect: Effect, age: int) -> None:
    # The first flash tells the player of the hit, so it is more than a spark.
    mark: Mark = "actor" if age < FLASH_TICKS else "spark"
    progress = 0 if age < FLASH_TICKS else age / (effect.seconds * TICKS_PER_SECOND)
    spread = effect.reach * (FLASH_SIZE + (1 - FLASH_SIZE) * progress * (2 - progress))
    ink, pattern = effect.inks[int(progress * len(effect.inks))], event.tick % _PATTERNS
    canvas.sparks((event.x, event.y), effect.sparks, pattern, spread, ink, mark)
