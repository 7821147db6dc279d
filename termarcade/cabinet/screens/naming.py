"""Typing a name for a score."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any

from termarcade.cabinet.routes import Go, Route
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.widgets.hints import Hint, hint_line
from termarcade.cabinet.widgets.text import Heading, Line, dialog
from termarcade.engine.graphics.ink import GOLD, GREY
from termarcade.engine.graphics.text import Span, clip, fitted
from termarcade.engine.guard import GameFault
from termarcade.engine.guarded_run import GuardedRun
from termarcade.input.actions import Action, Command
from termarcade.render.surface import Surface
from termarcade.store.settings import MAX_NAME, name_problem
from termarcade.terminal.events import Key


class Naming(Screen):
    """A line to type in, over another screen."""

    typing = True
    own_keys = MappingProxyType({"esc": Action.BACK})

    def __init__(self, behind: Screen, keep: Callable[[str], None], why: str = "") -> None:
        self._behind = behind
        self._keep = keep
        self._why = why
        self._name = ""
        self._begun = False  # until a key is pressed, repeats are of the one that opened this

    def take_key(self, key: Key) -> bool:
        """Take a key that types or deletes a letter."""
        self._begun |= key.motion == "press"
        if not self._begun:
            return True
        if key.name == "backspace":
            self._name = self._name[:-1]
        elif not name_problem(self._name + key.text):
            self._name += key.text
        return bool(key.text) or key.name == "backspace"

    def handle(self, command: Command) -> Route | None:
        """Keep the name, for this score and the next ones, or leave things as they were."""
        if command is Action.CONFIRM and self._name:
            self._keep(self._name.strip())
        return Go.BACK if command in (Action.CONFIRM, Action.BACK, Action.QUIT) else None

    def shown_run(self) -> GuardedRun[Any] | None:
        """Give the run on show."""
        return self._behind.shown_run()

    def recover(self, fault: GameFault) -> Route | None:
        """Leave the run, which keeps it."""
        return Go.OUT

    def draw(self, surface: Surface) -> None:
        """Show what has been typed."""
        self._behind.draw(surface)
        typed = Span(fitted(f"{self._name}_", MAX_NAME + 1))
        lines: list[Line] = [[], [Span("Your name: ", GREY), typed], [], hint_line(self.hints())]
        why: list[Line] = [[], [Span(clip(self._why, surface.layout.columns - 6))]]
        dialog(surface, [*(why if self._why else []), *lines, []], GOLD)

    def heading(self) -> Heading:
        """Keep the heading of the screen behind."""
        return self._behind.heading()

    def hints(self) -> list[Hint]:
        """Give the ways out."""
        return [Hint("Enter", "keep", Action.CONFIRM), Hint("Esc", "cancel", Action.BACK)]
