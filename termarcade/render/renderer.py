"""From one picture after another to the cells that differ between them."""

from termarcade.engine.graphics.display_list import Item, background_length
from termarcade.engine.graphics.ink import BLACK, MARGIN, Ink, Look
from termarcade.render.detail import Detail, Strides, shed
from termarcade.render.layer import Layer
from termarcade.render.layout import Layout
from termarcade.render.packers import packer_for
from termarcade.render.raster import Raster
from termarcade.render.resolution import resolution_of
from termarcade.render.stamp import Region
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
        self.packer = packer_for(look)
        self._black = self.packer.grid.blank(BLACK.shade(look))
        self.frame = [self._black] * (layout.rows * layout.pitch)
        self._surface = Surface(layout, look)
        self._detail = Detail.FULL
        self._layered_for: tuple[Detail, int, Ink] | None = None
        self._background_items: list[Item] = []
        self._overlay_items: list[Item] = []
        self._strides = Strides()

    def begin(self, detail: Detail = Detail.FULL) -> Surface:
        """Give an empty surface for the next picture."""
        surface, field = self._surface, self._surface.field
        surface.items, surface.lowered, surface.margin = [], 0, MARGIN
        field.items, field.now = [], 0
        if detail is not self._detail:
            self._detail = detail
            field.scenery, field.animated = detail is Detail.FULL, detail is not Detail.PLAIN
        return surface

    def finish(self) -> list[Change]:
        """Bring `frame` up to date with the surface, and list the changes in reading order."""
        surface, items = self._surface, self._surface.field.items
        touched: set[int] = set()
        if (self._detail, surface.lowered, surface.margin) != self._layered_for:
            self._start_afresh(surface.lowered, touched)
        if self._detail:
            items = self._with_less_detail(items)
        count = len(self._background_items)
        if not count or items[:count] != self._background_items:
            count = background_length(items)
            self._update_background(items[:count], touched)
        self._foreground.update(items[count:], touched)
        if surface.items != self._overlay_items:
            self._overlay_items = surface.items
            self._overlay.update(surface.items, touched)
        return self._repaint(touched) if touched else []

    def _start_afresh(self, lowered: int, touched: set[int]) -> None:
        layout, detail = self.layout, self._detail
        resolution = resolution_of(len(layout.field_columns), len(layout.field), self.look)
        field = Region(layout.field_columns, layout.field, layout.pitch)
        whole = Region(range(layout.columns), range(layout.rows), layout.pitch)
        corner = left, top = layout.field_columns.start, layout.field.start
        self._background = Layer(
            Raster(resolution, field, (left, top + lowered), detail, front=False)
        )
        self._foreground = Layer(
            Raster(resolution, field, (left, top + lowered), detail, front=True)
        )
        self._overlay = Layer(Raster(resolution, whole, corner, Detail.FULL, front=True))
        self._layered_for, self._background_items = (detail, lowered, self._surface.margin), []
        self._overlay_items = []
        self._background_cells = empty = self._empty_picture()
        touched.update(index for index, cell in enumerate(self.frame) if cell != empty[index])

    def _empty_picture(self) -> list[int]:
        """Give the cells of a black field in its margin."""
        layout, margin = self.layout, self.packer.grid.blank(self._surface.margin.shade(self.look))
        outside = [margin] * layout.columns + [self._black]
        inside = [self._black if n in layout.field_columns else c for n, c in enumerate(outside)]
        return [
            c for row in range(layout.rows) for c in (inside if row in layout.field else outside)
        ]

    def _with_less_detail(self, items: list[Item]) -> list[Item]:
        items = shed(items, self._detail)
        return self._strides.apply(items) if self._detail is Detail.PLAIN else items

    def _update_background(self, items: list[Item], touched: set[int]) -> None:
        self._background_items = items
        changed: set[int] = set()  # all on the field, unlike `touched`, so the margin is left alone
        self._background.update(items, changed)
        if changed:
            touched |= changed
            cells = dict.fromkeys(changed, self._black)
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
