"""Puts the screen that is in front on a display, with its bars and notices."""

from termarcade.cabinet.bars import Bars
from termarcade.cabinet.screen import Screen
from termarcade.cabinet.widgets import centred
from termarcade.engine.graphics.ink import BLACK
from termarcade.engine.graphics.text import Span
from termarcade.terminal.display import SMALLEST, Display

BARS_SECONDS = 0.06  # working out the HUD on every frame would cost a tenth of the CPU


class Painter:
    """Draws on one display, and knows what lies under the pointer."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._bars = Bars(display.canvas)
        self._bars_due = 0.0

    def draw(self, screen: Screen, now: float | None = None) -> None:
        """Fill the frame. Given the time, it leaves the bars alone if they are recent."""
        canvas = self._display.canvas
        if not self._display.fits:
            self._ask_for_room()
            return
        canvas.calm = screen.session.settings.reduced_flashing
        screen.draw(canvas)
        screen.session.notices.draw(canvas, at_top=screen.notices_at_top)
        if now is None or now >= self._bars_due:
            self._bars.draw(screen)
            self._bars_due = now + BARS_SECONDS if now else 0.0

    def action_at(self, screen: Screen, column: int, row: int) -> str:
        """Give the action of the button in a cell of the window, if there is one."""
        column, row = self._display.to_frame(column, row)
        buttons = (*self._bars.buttons, *screen.buttons)
        return next((b.action for b in buttons if b.row == row and column in b.columns), "")

    def _ask_for_room(self) -> None:
        frame = self._display.frame
        need, have = ("{}x{}".format(*size) for size in (SMALLEST, self._display.size))
        lines = (f"Need {need}", "Window too small", f"Have {have}", "Paused")
        frame.fill(0, 0, frame.columns, frame.rows, BLACK)
        for row, line in enumerate(lines, max(0, (frame.rows - len(lines)) // 2)):
            centred(frame, row, [Span(line)])
