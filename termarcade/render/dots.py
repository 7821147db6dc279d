"""A one-colour drawing as one number, so that moving it within a cell takes only a few shifts."""

from collections.abc import Iterable
from functools import lru_cache

from termarcade.render.cells import Grid


class Dots:
    """Holds a mask for each cell, in rows of `columns`, with room to move right and down."""

    __slots__ = ("_bits", "_down", "_size", "columns")

    def __init__(self, points: Iterable[tuple[int, int]], size: tuple[int, int], grid: Grid):
        across, down = grid.across, grid.down
        self.columns = columns = (size[0] + across - 2) // across + 1
        masks = bytearray(columns * ((size[1] + down - 2) // down + 1))
        for x, y in points:
            masks[y // down * columns + x // across] |= 1 << x % across * 4 + y % down
        self._bits, self._size, self._down = int.from_bytes(masks, "little"), len(masks), down

    def masks(self, across: int, down: int) -> bytes:
        """Give each cell's mask, with the drawing moved by less than a cell."""
        bits = self._bits << 4 * across
        if down:
            stay = self._down - down  # rows of a cell that are still in it
            staying = bits & _in_every_byte(0x11 * ((1 << stay) - 1), self._size)
            bits = staying << down | (bits ^ staying) << self.columns * 8 - stay
        return bits.to_bytes(self._size, "little")


@lru_cache(maxsize=256)
def _in_every_byte(value: int, count: int) -> int:
    return int.from_bytes(bytes([value]) * count)
