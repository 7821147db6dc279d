"""The pause."""

from termarcade.cabinet.hints import hint
from termarcade.cabinet.screen import Hint
from termarcade.cabinet.screens.overlay import Overlay
from termarcade.cabinet.widgets import dialog, hint_line, write_hints
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import GREY
from termarcade.engine.graphics.text import Span


class Pause(Overlay):
    """The run waits."""

    def act(self, action: str) -> None:
        """Resume, or do as any overlay would."""
        if action in ("pause", "enter"):
            self.session.close(self)
        else:
            super().act(action)

    def draw(self, canvas: Canvas) -> None:
        """Say so, over the run."""
        ways = [hint(self.session.settings, "pause", "resume"), *self.hints_for("restart", "quit")]
        self.play.draw(canvas)
        first = dialog(canvas, [[], [Span("Paused")], [], hint_line(ways), []], GREY)
        self.buttons = write_hints(canvas.frame, first + 3, ways)

    def corner(self) -> Hint:
        """Offer to resume where the pause button was."""
        return Hint("", "Resume", "pause")
