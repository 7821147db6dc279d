"""One display list as patches, kept from frame to frame so that only its changes are painted."""

from itertools import compress, count
from operator import ne

from termarcade.engine.graphics.display_list import Item
from termarcade.render.raster import Raster
from termarcade.render.stamp import Placed

FEW_CELLS = 24  # of an item, up to which painting them all again is quicker than comparing them
_NOTHING: Item = ("clear", "scenery", -1, -1, None, None)  # which equals no real item


class Layer:
    """Compares each item with the last one at its index, and places only those that differ."""

    def __init__(self, raster: Raster) -> None:
        self._raster, self._placers = raster, raster.placers
        self._items: list[Item] = []
        self._placed: list[Placed] = []

    def __del__(self) -> None:
        self._raster.release()

    def update(self, items: list[Item], touched: set[int]) -> None:
        """Take the next display list, and add to `touched` each cell whose patches may change."""
        old_items, placed, placers = self._items, self._placed, self._placers
        if len(items) != len(placed):
            self._resize(items, touched)
        for index in compress(count(), map(ne, items, old_items)):
            kind, _, x, y, phase, art = old_items[index] = items[index]
            new, old = placers[kind](x, y, phase, art), placed[index]
            if new is old:
                continue
            placed[index] = new
            if len(new) <= FEW_CELLS:
                touched.update(new, old)
            else:
                was = old.get
                changed = [cell for cell, patch in new.items() if was(cell) is not patch]
                touched.update(changed, old.keys() - new.keys())

    def paint(self, cells: dict[int, int]) -> None:
        """Apply its patches to some cells, given by index."""
        wanted = cells.keys()
        for placed in self._placed:
            for index in placed.keys() & wanted:
                keep, put = placed[index]
                cells[index] = cells[index] & keep | put

    def _resize(self, items: list[Item], touched: set[int]) -> None:
        """Add or drop places ahead of the last items whose art is as it was, so that those stay."""
        old_items, kept = self._items, 0
        for new, old in zip(reversed(items), reversed(old_items), strict=False):
            if new[5] != old[5]:
                break
            kept += 1
        added = len(items) - len(old_items)
        start = min(len(items), len(old_items)) - kept
        dropped = slice(start, start + max(0, -added))
        touched.update(*self._placed[dropped])
        old_items[dropped], self._placed[dropped] = [_NOTHING] * added, [{}] * added
