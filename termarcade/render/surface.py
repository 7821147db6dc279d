"""What a screen draws on: the game's canvas, and text by column and row in front of it."""

from collections.abc import Iterable

from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.ink import MARGIN, Ink, Look
from termarcade.engine.graphics.text import Span
from termarcade.render.layout import Layout
from termarcade.render.resolution import resolution_of


class Surface(Canvas):
    """One whole picture. What is drawn on it covers `field`, and is never shed."""

    def __init__(self, layout: Layout, look: Look) -> None:
        columns = len(layout.field_columns)
        resolution = resolution_of(columns, len(layout.field), look)
        super().__init__(look, columns, resolution.fine)
        self.layout = layout
        self.field = Canvas(look, columns, resolution.fine)
        self.shows_every_pixel = not look.textual and min(resolution.x, resolution.y) >= 1
        self.margin = MARGIN  # the colour around the field
        self.lowered = 0  # rows by which the field is moved down

    def write(self, column: int, row: int, text: str, ink: Ink, paper: Ink | None = None) -> None:
        """Write text, on the colour that is there unless given a paper."""
        self.write_spans(column, row, (Span(text, ink),), paper)

    def write_spans(
        self, column: int, row: int, spans: Iterable[Span], paper: Ink | None = None
    ) -> None:
        """Write spans one after another."""
        self.items.append(("write", "actor", column, row, 0, (tuple(spans), paper)))

    def fill(self, column: int, row: int, columns: int, rows: int, paper: Ink) -> None:
        """Empty a rectangle."""
        self.items.append(("fill", "actor", column, row, 0, (columns, rows, paper)))
