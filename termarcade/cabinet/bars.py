"""The rows above and below the field."""

from collections.abc import Sequence

from termarcade.cabinet.screen import Button, Hint, Screen
from termarcade.cabinet.widgets import Line, write_hints
from termarcade.engine.graphics.canvas import HUD_ROWS, Canvas
from termarcade.engine.graphics.ink import BAR, SILVER
from termarcade.engine.graphics.text import Span, spans_width


class Bars:
    """Draws a screen's heading and hints, but only when they change."""

    def __init__(self, canvas: Canvas) -> None:
        self._frame = canvas.frame
        self._hint_row = HUD_ROWS + canvas.rows
        self._heading: object = None
        self._hints: Sequence[Hint] | None = None
        self._top_buttons: list[Button] = []
        self._hint_buttons: list[Button] = []

    @property
    def buttons(self) -> list[Button]:
        """What can be clicked in either row."""
        return self._top_buttons + self._hint_buttons

    def draw(self, screen: Screen) -> None:
        """Bring both rows up to date."""
        if (heading := (*screen.heading(), screen.corner())) != self._heading:
            self._heading = heading
            self._draw_heading(*heading)
        if (hints := screen.hints()) != self._hints:
            self._hints = hints
            self._frame.fill(0, self._hint_row, self._frame.columns, 1, BAR)
            self._hint_buttons = write_hints(self._frame, self._hint_row, hints)

    def _draw_heading(self, left: Line, right: Line, corner: Hint | None) -> None:
        frame, self._top_buttons = self._frame, []
        if corner:
            label = f" [{corner.text}]"
            right = [*right, Span(label, SILVER)]
            columns = range(frame.columns - len(label), frame.columns)
            self._top_buttons = [Button(0, columns, corner.action)]
        frame.fill(0, 0, frame.columns, 1, BAR)
        frame.write_spans(1, 0, left)
        frame.write_spans(frame.columns - 1 - spans_width(right), 0, right)
