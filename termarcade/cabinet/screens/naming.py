"""Typing a name for a score."""

from termarcade.cabinet.scorer import Scorer
from termarcade.cabinet.screen import Hint, Screen
from termarcade.cabinet.widgets import Line, dialog, hint_line
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GOLD, GREY
from termarcade.engine.graphics.text import Span, fitted
from termarcade.store.settings import MAX_NAME, name_problem
from termarcade.terminal.events import Key


class Naming(Screen):
    """A line to type in, over another screen."""

    typing = True

    def __init__(self, behind: Screen, scorer: Scorer) -> None:
        super().__init__(behind.session)
        self._behind = behind
        self._scorer = scorer
        self._name = ""

    def take_key(self, key: Key) -> bool:
        """Every key is text here, or ends it."""
        if key.name == "backspace":
            self._name = self._name[:-1]
        elif not key.text:
            self.act(key.name)
        elif not name_problem(self._name + key.text):
            self._name += key.text
        return True

    def act(self, action: str) -> None:
        """Keep the name, for this score and the next ones, or leave things as they were."""
        if action == "enter" and self._name:
            self._scorer.rename(self._name.strip())
            self.session.change("name", self._name.strip())
        if action in ("enter", "esc", "quit"):
            self.session.close(self)

    def draw(self, canvas: Canvas) -> None:
        """Show what has been typed."""
        self._behind.draw(canvas)
        typed = Span(fitted(f"{self._name}_", MAX_NAME + 1))
        lines: list[Line] = [[], [Span("Your name: ", GREY), typed], [], hint_line(self.hints())]
        dialog(canvas, [*lines, []], GOLD)

    def heading(self) -> tuple[Line, Line]:
        """Keep the heading of the screen behind."""
        return self._behind.heading()

    def hints(self) -> list[Hint]:
        """Give the ways out."""
        return [Hint("Enter", "keep", "enter"), Hint("Esc", "cancel", "esc")]
