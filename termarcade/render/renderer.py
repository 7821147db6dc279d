"""From one picture after another to the cells that differ between them."""

from termarcade.engine.graphics.display_list import Item, background_length
from termarcade.engine.graphics.ink import BLACK, Look
from termarcade.render.cells import blank
from termarcade.render.detail import Detail, Strides, shed
from termarcade.render.layer import Layer
from termarcade.render.layout import Layout
from termarcade.render.raster import Raster
from termarcade.render.surface import Surface

Change = tuple[int, int]  # a cell's index, and the new cell


class Renderer:
    """Draws in three layers: the field's background, the rest of it, and the screen's own text.

    Call `begin`, draw on the surface that it gives, and call `finish`. `frame` has the cell at each
    index (`row * layout.pitch + column`), and starts out black.
    """

    def __init__(self, layout: Layout, look: Look) -> None:
        self.layout = layout
        self.look = look
        self._black = blank(BLACK.shade(look))
        self.frame = [self._black] * (layout.rows * layout.pitch)
        self._surface = Surface(layout, look)
        self._detail = Detail.FULL
        self._layered_for: tuple[Detail, int] | None = None
        self._background_items: list[Item] = []
        self._strides = Strides()

    def begin(self, detail: Detail = Detail.FULL) -> Surface:
        """Give an empty surface for the next picture."""
        surface, field = self._surface, self._surface.field
        surface.items, field.items, surface.lowered, field.now = [], [], 0, 0
        if detail is not self._detail:
            self._detail = detail
            field.scenery, field.animated = detail is Detail.FULL, detail is not Detail.PLAIN
        return surface

    def finish(self) -> list[Change]:
        """Bring `frame` up to date with the surface, and list the changes in reading order."""
        surface, items = self._surface, self._surface.field.items
        touched: set[int] = set()
        if (self._detail, surface.lowered) != self._layered_for:
            self._start_afresh(surface.lowered, touched)
        if self._detail:
            items = self._with_less_detail(items)
        count = len(self._background_items)
        if not count or items[:count] != self._background_items:
            count = background_length(items)
            self._update_background(items[:count], touched)
        self._foreground.update(items[count:], touched)
        self._overlay.update(surface.items, touched)
        return self._repaint(touched) if touched else []

    def _start_afresh(self, lowered: int, touched: set[int]) -> None:
        layout, look, top = self.layout, self.look, self.layout.field.start
        field = Raster(layout, look, self._detail, layout.field, top + lowered)
        self._background, self._foreground = Layer(field), Layer(field)
        self._overlay = Layer(Raster(layout, look, Detail.FULL, range(layout.rows), top))
        self._layered_for, self._background_items = (self._detail, lowered), []
        self._background_cells = [self._black] * len(self.frame)
        touched.update(index for index, cell in enumerate(self.frame) if cell != self._black)

    def _with_less_detail(self, items: list[Item]) -> list[Item]:
        items = shed(items, self._detail)
        return self._strides.apply(items) if self._detail is Detail.PLAIN else items

    def _update_background(self, items: list[Item], touched: set[int]) -> None:
        self._background_items = items
        self._background.update(items, touched)
        if touched:
            cells = dict.fromkeys(touched, self._black)
            self._background.paint(cells)
            for index, cell in cells.items():
                self._background_cells[index] = cell

    def _repaint(self, touched: set[int]) -> list[Change]:
        background, frame = self._background_cells, self.frame
        cells = {index: background[index] for index in sorted(touched)}
        self._foreground.paint(cells)
        self._overlay.paint(cells)
        changes = [change for change in cells.items() if frame[change[0]] != change[1]]
        for index, cell in changes:
            frame[index] = cell
        return changes
