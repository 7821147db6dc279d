"""One display list as patches, kept from frame to frame so that only its changes are painted."""

from termarcade.engine.graphics.display_list import Item
from termarcade.render.raster import Raster
from termarcade.render.stamp import Placed


class Layer:
    """Compares each item with the last one at its index, and places only those that differ."""

    def __init__(self, raster: Raster) -> None:
        self._raster, self._placers = raster, raster.placers
        self._items: list[Item | None] = []
        self._placed: list[Placed] = []

    def __del__(self) -> None:
        self._raster.release()

    def update(self, items: list[Item], touched: set[int]) -> None:
        """Take the next display list, and add to `touched` each cell whose patches change."""
        old_items, placed, placers = self._items, self._placed, self._placers
        if items == old_items:
            return
        if len(items) != len(placed):
            self._resize(len(items), touched)
        for index, item in enumerate(items):
            if item != old_items[index]:
                kind, _, x, y, phase, art = old_items[index] = item
                new, old = placers[kind](x, y, phase, art), placed[index]
                if new is not old:
                    placed[index], was = new, old.get
                    touched.update([cell for cell, patch in new.items() if was(cell) is not patch])
                    touched.update(old.keys() - new.keys())

    def paint(self, cells: dict[int, int]) -> None:
        """Apply its patches to some cells, given by index."""
        wanted = cells.keys()
        for placed in self._placed:
            for index in placed.keys() & wanted:
                keep, put = placed[index]
                cells[index] = cells[index] & keep | put

    def _resize(self, count: int, touched: set[int]) -> None:
        touched.update(*self._placed[count:])
        added = count - len(self._placed)
        self._items[count:] = [None] * added
        self._placed[count:] = [{}] * added
