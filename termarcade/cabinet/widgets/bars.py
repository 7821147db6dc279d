"""The rows above and below the field."""

from collections.abc import Sequence

from termarcade.cabinet.widgets.fitting import fitted_heading
from termarcade.cabinet.widgets.hints import Button, Hint, write_hint_bar
from termarcade.cabinet.widgets.text import Heading
from termarcade.engine.graphics.display_list import Item
from termarcade.engine.graphics.ink import BAR, SILVER, Look
from termarcade.engine.graphics.text import Span, spans_width, width_of
from termarcade.render.layout import Layout
from termarcade.render.surface import Surface

NARROW = 70  # columns, below which the corner's button shows its short form


class Bars:
    """A heading and hints, as `items` to draw and `buttons` to click."""

    def __init__(self, layout: Layout, look: Look) -> None:
        self.items: list[Item] = []
        self.buttons: list[Button] = []
        self._top, self._bottom = Surface(layout, look), Surface(layout, look)
        self._heading: tuple[Heading, Hint | None] | None = None
        self._hints: Sequence[Hint] | None = None
        self._top_buttons: list[Button] = []
        self._hint_buttons: list[Button] = []

    def update(self, heading: Heading, corner: Hint | None, hints: Sequence[Hint]) -> None:
        """Draw again whichever row has changed."""
        if (heading, corner) == self._heading and hints == self._hints:
            return
        if (heading, corner) != self._heading:
            self._heading = heading, corner
            self._draw_heading(heading, corner)
        if hints != self._hints:
            self._hints, self._bottom.items = hints, []
            row = self._bottom.layout.body.stop
            self._hint_buttons = write_hint_bar(self._bottom, row, hints)
        self.items = self._top.items + self._bottom.items
        self.buttons = self._top_buttons + self._hint_buttons

    def _draw_heading(self, heading: Heading, corner: Hint | None) -> None:
        surface, columns = self._top, self._top.layout.columns
        surface.items, self._top_buttons, label = [], [], ""
        if corner:
            label = f" [{corner.text if columns >= NARROW else corner.key or corner.text}]"
            self._top_buttons = [Button(0, range(columns - len(label), columns), corner.command)]
        left, right = fitted_heading(heading, max(0, columns - 2 - width_of(label)))
        right = [*right, Span(label, SILVER)]
        surface.fill(0, 0, columns, 1, BAR)
        surface.write_spans(1, 0, left)
        surface.write_spans(columns - 1 - spans_width(right), 0, right)
