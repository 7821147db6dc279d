"""What covers a run while it stands still: the pause, and the end."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from termarcade.cabinet.hints import hint
from termarcade.cabinet.screen import Hint, Screen
from termarcade.cabinet.widgets import centred, dialog, hint_line, panel, write_hints
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.font import lettering
from termarcade.engine.graphics.ink import CYAN, GOLD, GREEN, GREY, ORANGE, RED, WHITE
from termarcade.engine.graphics.text import Span

if TYPE_CHECKING:
    from termarcade.cabinet.screens.play import Play

BOX_TOP, BANNER_Y, BANNER_BOTTOM, BOX_WIDTH = 10, 17, 20, 62  # pixels
_VERDICTS = {"won": ("You win!", (WHITE, CYAN, GREEN)), "lost": ("Game Over", (GOLD, ORANGE, RED))}


class Overlay(Screen):
    """A box in front of a run, which keeps its HUD."""

    def __init__(self, play: Play) -> None:
        super().__init__(play.session)
        self.play = play

    def act(self, action: str) -> None:
        """Restart, or leave."""
        if action == "restart":
            self.play.restart()
        elif action == "quit":
            self.play.act(action)

    def heading(self) -> tuple[Sequence[Span], Sequence[Span]]:
        """Give the run's HUD."""
        return self.play.heading()

    def hints(self) -> list[Hint]:
        """Give the ways on."""
        return [hint(self.session.settings, action, action) for action in ("restart", "quit")]


class Pause(Overlay):
    """The run waits."""

    def act(self, action: str) -> None:
        """Resume, restart, or leave."""
        if action in ("pause", "enter"):
            self.session.close(self)
        else:
            super().act(action)

    def draw(self, canvas: Canvas) -> None:
        """Say so, over the run."""
        self.play.draw(canvas)
        lines = [[], [Span("Paused")], [], hint_line(self.hints()), []]
        self.buttons = write_hints(canvas.frame, dialog(canvas, lines, GREY) + 3, self.hints())

    def corner(self) -> Hint:
        """Offer to resume where the pause button was."""
        return hint(self.session.settings, "pause", "Resume")

    def hints(self) -> list[Hint]:
        """Give the ways on."""
        return [hint(self.session.settings, "pause", "resume"), *super().hints()]


class Ending(Overlay):
    """The run is won or lost."""

    def act(self, action: str) -> None:
        """Play again, or leave. Fire does neither, as it may still be held."""
        super().act("restart" if action == "enter" else action)

    def draw(self, canvas: Canvas) -> None:
        """Give the verdict and the score."""
        state = self.play.run.state
        verdict, inks = _VERDICTS[state.outcome]
        result = [Span(verdict, inks[-1]), Span("  Your score: ", GREY), Span(str(state.score))]
        self.play.draw(canvas)
        top, first = canvas.cell(0, BOX_TOP)[1], canvas.cell(0, BANNER_BOTTOM)[1] + 1
        height = first + 5 - top
        panel(canvas.frame, top, int(BOX_WIDTH * canvas.scale), height, inks[-1])
        canvas.sprite(lettering(verdict, inks), WIDTH / 2, BANNER_Y)
        centred(canvas.frame, first, result)
        self.buttons = write_hints(canvas.frame, first + 2, self.hints())
