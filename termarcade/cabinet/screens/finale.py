"""The scene that follows a win."""

from typing import Any

from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.hints import TIP, Hint, hints_if_no_bar
from termarcade.cabinet.widgets.text import Heading
from termarcade.engine.clock import ticks
from termarcade.engine.game import Finale
from termarcade.engine.graphics.ink import GOLD, GREY
from termarcade.engine.graphics.text import Span
from termarcade.engine.guard import GameFault, Guard
from termarcade.engine.guarded_run import GuardedRun
from termarcade.input.actions import Action, Command
from termarcade.render.surface import Surface

LINGER_TICKS = ticks(2)  # on its last picture


class FinaleScreen(Screen):
    """Plays a game's ending and tells its story. Fire does not skip it: it may still be held."""

    moving = True

    def __init__(self, run: GuardedRun[Any], finale: Finale) -> None:
        self._run = run
        self._finale = finale
        self._ticks = 0

    def tick(self, now: float) -> Route | None:
        """Move on, and in the end go to the tally."""
        self._ticks += 1
        return Go.TALLY if self._ticks >= self._finale.ticks + LINGER_TICKS else None

    def handle(self, command: Command) -> Route | None:
        """Skip to the tally."""
        return Go.TALLY if command in (Action.CONFIRM, Action.PAUSE, Action.QUIT) else None

    def recover(self, fault: GameFault) -> Route | None:
        """Leave the run, which has been kept."""
        return Go.OUT

    def draw(self, surface: Surface) -> None:
        """Draw the scene."""
        surface.field.now = min(self._ticks, self._finale.ticks)
        with Guard(self._run.game, "finale"):
            self._finale.draw(surface.field)
        hints_if_no_bar(surface, self.hints())

    def heading(self) -> Heading:
        """Give the score."""
        score = Span(f"{self._run.state.score}  ")
        return [Span("SCORE ", GREY), score, Span("You win!", GOLD)], []

    def music(self) -> str:
        """Name its music."""
        return self._finale.music

    def corner(self) -> Hint:
        """Offer to skip it."""
        return Hint("Enter", "Enter: skip", Action.CONFIRM)

    def hints(self) -> list[Hint]:
        """Give the story's present line."""
        story = self._finale.story
        line = min(self._ticks * len(story) // self._finale.ticks, len(story) - 1)
        return [Hint(TIP, story[line])]
