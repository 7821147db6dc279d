"""Watching another player, live."""

from typing import Any

from termarcade.cabinet.screen import Hint, Screen
from termarcade.cabinet.screens.play import Play
from termarcade.cabinet.session import Session
from termarcade.cabinet.widgets import Line, dialog, hud
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import CYAN
from termarcade.engine.graphics.text import Span, clip
from termarcade.engine.run import Run

_NAME_WIDTH = 14  # cells, beside the widest HUD


def run_of(session: Session) -> Run[Any] | None:
    """Give the run that a player has open, if any."""
    return next((screen.run for screen in session.screens if isinstance(screen, Play)), None)


class Spectator(Screen):
    """Draws the other's state on this player's own canvas. None of their bytes come across."""

    def __init__(self, session: Session, other: Session) -> None:
        super().__init__(session)
        self._other = other
        self._heard = run.state.tick if (run := run_of(other)) else 0

    @property
    def moving(self) -> bool:
        """It moves until the other player leaves."""
        return bool(self._other.screens)

    def refresh(self, *, scores_changed: bool) -> bool:
        """Notice that the other player has left."""
        return not self.moving

    def tick(self, now: float) -> None:
        """Sound what has happened since the last tick."""
        if run := run_of(self._other):
            fresh = [event for event in run.state.events if event.tick > self._heard]
            self.session.sound_events(run.game, fresh)
            self._heard = run.state.tick

    def act(self, action: str) -> None:
        """Stop watching."""
        if action in ("quit", "pause", "backspace"):
            self.session.close(self)

    def draw(self, canvas: Canvas) -> None:
        """Draw their run, and say so if it is not moving."""
        screens, run = self._other.screens, run_of(self._other)
        if run:
            run.draw(canvas)
        else:
            canvas.clear()
        if not screens or not isinstance(screens[-1], Play):
            idle = "is between games" if screens else "has left"
            doing = (f"has {run.state.outcome}" if run.over else "has paused") if run else idle
            dialog(canvas, [[Span(self._other.settings.name, CYAN), Span(f" {doing}")]])

    def heading(self) -> tuple[Line, Line]:
        """Give their HUD and their name."""
        run, name = run_of(self._other), clip(self._other.settings.name, _NAME_WIDTH)
        return hud(run) if run else [], [Span("► ", CYAN), Span(name, CYAN)]

    def music(self) -> str:
        """Play what they would hear."""
        return self._other.screens[-1].music() if run_of(self._other) else ""

    def hints(self) -> list[Hint]:
        """Give the way back."""
        return [Hint("Q", "stop watching", "quit")]
