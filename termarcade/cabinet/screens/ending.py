"""The end of a run: the verdict, the rank, and fireworks for a new best."""

from types import MappingProxyType

from termarcade.cabinet.cues import Cues
from termarcade.cabinet.live_run import LiveRun
from termarcade.cabinet.notices import Notices
from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.run_screen import RunScreen
from termarcade.cabinet.widgets.hints import (
    Hint,
    hints_for,
    write_hints,
)
from termarcade.cabinet.widgets.lettering import draw_lettering, lettering_height
from termarcade.cabinet.widgets.text import centred, panel
from termarcade.engine.clock import ticks
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.effects import Effect, draw_effects
from termarcade.engine.graphics.ink import CYAN, GOLD, GREEN, GREY, ORANGE, RED, WHITE
from termarcade.engine.graphics.text import Span
from termarcade.engine.state import Event
from termarcade.input.actions import Action, Command
from termarcade.render.surface import Surface
from termarcade.store.settings import Settings

BOX_WIDTH = 62  # pixels
BOX_ROWS = 6  # besides the banner
FIREWORK_TICKS = ticks(0.35)  # from one to the next
PARTY_TICKS = ticks(4)
_FIREWORKS_AT = ((8, 8), (70, 36), (40, 5), (10, 36), (72, 8), (30, 39), (56, 5), (52, 39))
_FIREWORKS = {
    "warm": Effect(sparks=18, reach=9, seconds=0.9),
    "cool": Effect(sparks=18, inks=(WHITE, CYAN, GREEN), reach=9, seconds=0.9),
}
_VERDICTS = {"won": ("You win!", (WHITE, CYAN, GREEN)), "lost": ("Game Over", (GOLD, ORANGE, RED))}


class Ending(RunScreen):
    """The run is won or lost. Fire does nothing here, as it may still be held."""

    own_keys = MappingProxyType({"n": Action.NAME})

    def __init__(
        self, live: LiveRun, settings: Settings, notices: Notices, cues: Cues, *, can_name: bool
    ) -> None:
        super().__init__(live, settings, notices)
        self._names_allowed = can_name
        self._party = 0  # ticks of fireworks so far
        cues.play(f"arcade-{'best' if self._is_best else live.run.state.outcome}", bell=True)

    @property
    def moving(self) -> bool:
        """Only the fireworks move."""
        return self._is_best and self._party < PARTY_TICKS

    @property
    def _is_best(self) -> bool:
        return self.live.rank == 1 and self.live.run.state.score > 0

    @property
    def _can_name(self) -> bool:
        return self._names_allowed and self.live.rank is not None

    def tick(self, now: float) -> None:
        """Move the fireworks on."""
        self._party += 1

    def handle(self, command: Command) -> Route | None:
        """Name the score, or do as any screen of a run would."""
        return Go.NAMING if command is Action.NAME and self._can_name else super().handle(command)

    def draw(self, surface: Surface) -> None:
        """Give the verdict, the score and the rank."""
        state, layout = self.live.run.state, surface.layout
        verdict, inks = _VERDICTS[state.outcome]
        result = [Span(verdict, inks[-1]), Span("  Your score: ", GREY), Span(str(state.score))]
        super().draw(surface)
        if self.moving:
            self._draw_fireworks(surface.field)
        banner = lettering_height(surface) + int(layout.scale)
        height = banner + BOX_ROWS
        top = layout.body.start + (len(layout.body) - height) // 2
        width = min(layout.columns, int(BOX_WIDTH * max(layout.scale, 1)))
        panel(surface, top, width, height, inks[-1])
        draw_lettering(surface, verdict, range(top + 1, top + 1 + banner), inks)
        centred(surface, top + banner + 1, result)
        centred(surface, top + banner + 2, self._standing())
        self.buttons = write_hints(surface, top + banner + 4, self._ways_on())

    def hints(self) -> list[Hint]:
        """Give the other things that can be done from here."""
        return hints_for(self._settings, Action.LOAD, Action.SETTINGS, Action.HELP)

    def _ways_on(self) -> list[Hint]:
        ways = hints_for(self._settings, Action.RESTART, Action.SCORES, Action.QUIT)
        if self._can_name:
            ways.insert(1, Hint("N", "name it", Action.NAME))
        return ways

    def _standing(self) -> list[Span]:
        if self.live.rank is None:
            return []
        words = Span("NEW BEST!", GOLD) if self._is_best else Span(f"Rank {self.live.rank}")
        return [words, Span(" for ", GREY), Span(self.live.name)]

    def _draw_fireworks(self, canvas: Canvas) -> None:
        start, kinds = canvas.now - self._party, list(_FIREWORKS)
        events = [
            Event(kinds[number % len(kinds)], start + number * FIREWORK_TICKS, x, y, 0)
            for number, (x, y) in enumerate(_FIREWORKS_AT[: self._party // FIREWORK_TICKS + 1])
        ]
        draw_effects(canvas, events, _FIREWORKS)
