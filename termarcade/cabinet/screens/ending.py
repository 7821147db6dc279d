"""The end of a run: the verdict, the rank, and fireworks for a new best."""

from __future__ import annotations

from typing import TYPE_CHECKING

from termarcade.cabinet.screen import Hint
from termarcade.cabinet.screens.naming import Naming
from termarcade.cabinet.screens.overlay import Overlay
from termarcade.cabinet.widgets import centred, panel, write_hints
from termarcade.engine.clock import ticks
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.effects import Effect, draw_effects
from termarcade.engine.graphics.font import draw_lettering
from termarcade.engine.graphics.ink import CYAN, GOLD, GREEN, GREY, ORANGE, RED, WHITE
from termarcade.engine.graphics.text import Span
from termarcade.engine.state import Event

if TYPE_CHECKING:
    from termarcade.cabinet.screens.play import Play

BOX_TOP, BANNER_Y, BANNER_BOTTOM, BOX_WIDTH = 10, 17, 20, 62  # pixels
FIREWORK_TICKS = ticks(0.35)  # from one to the next
PARTY_TICKS = ticks(4)
_FIREWORKS_AT = ((8, 8), (70, 36), (40, 5), (10, 36), (72, 8), (30, 39), (56, 5), (52, 39))
_FIREWORKS = {
    "warm": Effect(sparks=18, reach=9, seconds=0.9),
    "cool": Effect(sparks=18, inks=(WHITE, CYAN, GREEN), reach=9, seconds=0.9),
}
_VERDICTS = {"won": ("You win!", (WHITE, CYAN, GREEN)), "lost": ("Game Over", (GOLD, ORANGE, RED))}


class Ending(Overlay):
    """The run is won or lost. Fire does nothing here, as it may still be held."""

    own_keys = ("n",)

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._party = 0  # ticks of fireworks so far
        jingle = "best" if self._is_best else play.run.state.outcome
        self.session.sound(f"arcade-{jingle}", bell=True)

    @property
    def moving(self) -> bool:
        """Only the fireworks move."""
        return self._is_best and self._party < PARTY_TICKS

    @property
    def _is_best(self) -> bool:
        return self.play.scorer.rank == 1 and self.play.run.state.score > 0

    def tick(self, now: float) -> None:
        """Move the fireworks on."""
        self._party += 1

    def act(self, action: str) -> None:
        """Name the score, or do as any overlay would."""
        if action == "n" and self._can_name():
            self.session.open(Naming(self.play, self.play.scorer))
        else:
            super().act(action)

    def draw(self, canvas: Canvas) -> None:
        """Give the verdict, the score and the rank."""
        state, frame = self.play.run.state, canvas.frame
        verdict, inks = _VERDICTS[state.outcome]
        result = [Span(verdict, inks[-1]), Span("  Your score: ", GREY), Span(str(state.score))]
        self.play.draw(canvas)
        if self.moving:
            self._draw_fireworks(canvas)
        top, first = canvas.cell(0, BOX_TOP)[1], canvas.cell(0, BANNER_BOTTOM)[1] + 1
        panel(frame, top, int(BOX_WIDTH * canvas.scale), first + 5 - top, inks[-1])
        draw_lettering(canvas, verdict, BANNER_Y, inks)
        centred(frame, first, result)
        centred(frame, first + 1, self._standing())
        naming = [Hint("N", "name it", "n")] * self._can_name()
        ways = [*self.hints_for("restart"), *naming, *self.hints_for("scores", "quit")]
        self.buttons = write_hints(frame, first + 3, ways)

    def hints(self) -> list[Hint]:
        """Give the other things that can be done from here."""
        return self.hints_for("load", "settings", "help")

    def _can_name(self) -> bool:
        """On a server, the user name is the name."""
        return self.play.scorer.rank is not None and self.session.company is None

    def _standing(self) -> list[Span]:
        scorer = self.play.scorer
        if scorer.rank is None:
            return []
        words = Span("NEW BEST!", GOLD) if self._is_best else Span(f"Rank {scorer.rank}")
        return [words, Span(" for ", GREY), Span(scorer.name)]

    def _draw_fireworks(self, canvas: Canvas) -> None:
        start, kinds = canvas.now - self._party, list(_FIREWORKS)
        events = [
            Event(kinds[number % len(kinds)], start + number * FIREWORK_TICKS, x, y, 0)
            for number, (x, y) in enumerate(_FIREWORKS_AT[: self._party // FIREWORK_TICKS + 1])
        ]
        draw_effects(canvas, events, _FIREWORKS)
