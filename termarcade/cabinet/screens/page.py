"""A full screen of text under a big title."""

from abc import abstractmethod
from collections.abc import Sequence

from termarcade.cabinet.screen import Button, Hint, Screen
from termarcade.cabinet.widgets import Line, hints_if_no_bar, panel
from termarcade.engine.graphics.canvas import HUD_ROWS, Canvas
from termarcade.engine.graphics.font import draw_lettering
from termarcade.engine.graphics.ink import BLACK, GOLD, HIGHLIGHT, ORANGE, WHITE
from termarcade.engine.graphics.stars import Stars
from termarcade.engine.graphics.text import spans_width

TITLE_Y, BODY_Y = 5, 12  # pixels
BODY_WIDTH = 72  # columns
BACK = Hint("Esc", "back", "pause")
_STARS = Stars(60)


class Page(Screen):
    """Lines of text, some of which can be chosen with the arrows or the mouse."""

    title = ""
    chosen = 0  # of the choices

    def preamble(self) -> Sequence[Line]:
        """Give the lines above the choices."""
        return ()

    @abstractmethod
    def choices(self) -> Sequence[Line]:
        """Give a line for each thing that can be chosen."""

    def choose(self) -> None:
        """Act on the chosen line."""

    def act(self, action: str) -> None:
        """Move through the choices, choose, or go back."""
        count = len(self.choices())
        if action in ("pause", "esc", "backspace", self.title.lower()):
            self.session.close(self)
        elif action == "quit":
            self.session.close(self)
            if self.session.screens:
                self.session.screens[-1].pass_on_quit()
        elif action in ("up", "down") and count:
            self.chosen = (self.chosen + (1 if action == "down" else -1)) % count
        elif action in ("enter", "fire") and count:
            self.choose()
        elif action.startswith("#") and action[1:].isdecimal() and int(action[1:]) < count:
            self.chosen = int(action[1:])
            self.choose()

    def pass_on_quit(self) -> None:
        """Leave too, so that Q in a game always leaves the game."""
        self.act("quit")

    def draw(self, canvas: Canvas) -> None:
        """Draw the title, the preamble, and the choices around the chosen one."""
        frame, preamble = canvas.frame, self.preamble()
        canvas.clear()
        draw_lettering(canvas, self.title, TITLE_Y, (WHITE, GOLD, ORANGE))
        _STARS.draw(canvas)
        top, bottom = canvas.cell(0, BODY_Y)[1], HUD_ROWS + canvas.rows - 1
        # A tall window has room to space the lines out.
        rows = range(top, bottom, 2 if canvas.scale >= 2 else 1)
        left = panel(frame, top - 1, BODY_WIDTH + 4, bottom - top + 2) + 2
        for row, line in zip(rows, preamble, strict=False):
            frame.write_spans(left + 1, row, line)
        self.buttons = hints_if_no_bar(canvas, self.hints())
        self._draw_choices(canvas, left, rows[len(preamble) :])

    def hints(self) -> Sequence[Hint]:
        """Give the way back."""
        return [BACK]

    def _draw_choices(self, canvas: Canvas, left: int, rows: range) -> None:
        frame, choices = canvas.frame, self.choices()
        first = max(0, min(self.chosen - len(rows) // 2, len(choices) - len(rows)))
        for row, number in zip(rows, range(first, len(choices)), strict=False):
            line = choices[number]
            if number == self.chosen:
                frame.fill(left, row, max(BODY_WIDTH, spans_width(line) + 1), 1, HIGHLIGHT)
                line = [span._replace(ink=BLACK) for span in line]
            frame.write_spans(left + 1, row, line)
            self.buttons.append(Button(row, range(left, left + BODY_WIDTH), f"#{number}"))
