"""The rows above and below the field."""

from collections.abc import Sequence

from termarcade.cabinet.screen import Hint, Screen
from termarcade.cabinet.widgets import centred, hint_line
from termarcade.engine.graphics.canvas import HUD_ROWS, Canvas
from termarcade.engine.graphics.ink import BAR
from termarcade.engine.graphics.text import Span, spans_width


class Bars:
    """Draws a screen's heading and hints, but only when they change."""

    def __init__(self, canvas: Canvas) -> None:
        self._frame = canvas.frame
        self._hint_row = HUD_ROWS + canvas.rows
        self._heading: tuple[Sequence[Span], Sequence[Span]] | None = None
        self._hints: Sequence[Hint] | None = None

    def draw(self, screen: Screen) -> None:
        """Bring both rows up to date."""
        frame = self._frame
        if (heading := screen.heading()) != self._heading:
            self._heading = left, right = heading
            frame.fill(0, 0, frame.columns, 1, BAR)
            frame.write_spans(1, 0, left)
            frame.write_spans(frame.columns - 1 - spans_width(right), 0, right)
        if (hints := screen.hints()) != self._hints:
            self._hints = hints
            frame.fill(0, self._hint_row, frame.columns, 1, BAR)
            centred(frame, self._hint_row, hint_line(hints))
