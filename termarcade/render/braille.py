"""Dots as braille stamps. A drawing is one number, so that moving it takes only a few shifts."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from termarcade.render.cells import braille_patches
from termarcade.render.stamp import Stamp

_DOWN = 4  # dots in a cell


class Dots(NamedTuple):
    """A byte for each of `size` cells, in rows of `columns`, with the first cell lowest.

    A byte has the cell's right column of dots, from the top, and then its left one.
    """

    bits: int
    columns: int
    size: int


def dots_of(points: Iterable[tuple[int, int]], width: int, height: int) -> Dots:
    """Lay out dots, given from the top left, with room to move them within a cell."""
    columns, rows = width // 2 + 1, (height + 2) // _DOWN + 1
    grid = bytearray(columns * rows)
    for x, y in points:
        grid[(y >> 2) * columns + (x >> 1)] |= (1 if x & 1 else 16) << (y & 3)
    return Dots(int.from_bytes(grid, "little"), columns, len(grid))


def braille_stamp(dots: Dots, across: int, down: int, shade: int) -> Stamp:
    """Make a stamp of dots moved right and down within a cell."""
    bits, columns, size = dots
    if across:
        right = bits & _in_every_byte(0x0F, size)
        bits = (bits ^ right) >> 4 | right << 12
    if down:
        staying = bits & _in_every_byte(0x11 * (0x0F >> down), size)
        bits = staying << down | (bits ^ staying) << columns * 8 - _DOWN + down
    patches = braille_patches(shade)
    return Stamp([patches[pattern] for pattern in bits.to_bytes(size, "little")], columns)


@lru_cache(maxsize=256)
def _in_every_byte(value: int, count: int) -> int:
    return int.from_bytes(bytes([value]) * count)
