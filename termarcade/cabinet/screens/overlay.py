"""What covers a run while it stands still."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from termarcade.cabinet.hints import hint
from termarcade.cabinet.screen import Hint, Screen
from termarcade.engine.graphics.text import Span

if TYPE_CHECKING:
    from termarcade.cabinet.screens.play import Play


class Overlay(Screen):
    """A box in front of a run, which keeps the run's HUD and its keys."""

    def __init__(self, play: Play) -> None:
        super().__init__(play.session)
        self.play = play

    def act(self, action: str) -> None:
        """Restart, or do as the run would."""
        if action == "restart":
            self.play.restart()
        else:
            self.play.act(action)

    def pass_on_quit(self) -> None:
        """Leave the run."""
        self.act("quit")

    def heading(self) -> tuple[Sequence[Span], Sequence[Span]]:
        """Give the run's HUD."""
        return self.play.heading()

    def hints(self) -> list[Hint]:
        """Give the other things that can be done from here."""
        return self.hints_for("save", "load", "scores", "settings", "help")

    def hints_for(self, *actions: str) -> list[Hint]:
        """Make hints that go by their actions' names."""
        return [hint(self.session.settings, action, action) for action in actions]
