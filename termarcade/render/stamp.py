"""Pieces of a picture, as patches for cells."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, compress, repeat
from typing import NamedTuple

from termarcade.render.cells import Grid, Patch, combined, pixel_patch

Pixels = Sequence[int | None]  # one row: a colour for each column, or None where it is clear
Placed = dict[int, Patch]  # by the index of the cell in the picture


class Stamp:
    """A rectangle of patches, row by row, with None where it is clear. Compared by identity."""

    __slots__ = ("_pitch", "_solid", "height", "patches", "width")

    def __init__(self, patches: Sequence[Patch | None], width: int) -> None:
        self.patches = patches
        self.width = width
        self.height = len(patches) // width if width else 0
        self._pitch = 0
        self._solid: tuple[Sequence[int], Sequence[Patch]] = (), ()

    def solid(self, pitch: int) -> tuple[Sequence[int], Sequence[Patch]]:
        """Give the patches that it has, and how far each one's cell is from its first cell."""
        if pitch != self._pitch:
            offsets = compress(_offsets(self.width, self.height, pitch), self.patches)
            solid = array("i", offsets), tuple(filter(None, self.patches))
            self._pitch, self._solid = pitch, solid
        return self._solid

    def repeated(self, times: int) -> "Stamp":
        """Give copies of it side by side."""
        starts = range(0, len(self.patches), self.width)
        lines = [list(self.patches[start : start + self.width]) * times for start in starts]
        return Stamp(list(chain.from_iterable(lines)), self.width * times)

    def cropped(self, columns: range, rows: range) -> "Stamp":
        """Give the part of it in some of its columns and rows."""
        starts = range(rows.start * self.width, rows.stop * self.width, self.width)
        lines = [self.patches[start + columns.start : start + columns.stop] for start in starts]
        return Stamp(list(chain.from_iterable(lines)), len(columns))


class Region(NamedTuple):
    """The part of a picture in which stamps show. A cell's index is `row * pitch + column`."""

    columns: range
    rows: range
    pitch: int

    def place(self, stamp: Stamp, left: int, top: int) -> Placed:
        """Put a stamp's top left corner in a cell, and cut off what lies outside."""
        columns, rows, pitch = self
        width, height = stamp.width, stamp.height
        if not (
            columns.start <= left <= columns.stop - width
            and rows.start <= top <= rows.stop - height
        ):
            across = range(max(0, columns.start - left), min(width, columns.stop - left))
            down = range(max(0, rows.start - top), min(height, rows.stop - top))
            if not (across and down):
                return {}
            stamp, left, top = stamp.cropped(across, down), left + across.start, top + down.start
        origin = top * pitch + left
        return {origin + offset: patch for offset, patch in zip(*stamp.solid(pitch))}  # noqa: B905


def pixel_stamp(rows: Sequence[Pixels], offset: tuple[int, int], grid: Grid, front: bool) -> Stamp:
    """Make a stamp of rows of pixels, starting so many across and down within its first cell."""
    across, down = offset
    columns = -(-(across + len(rows[0])) // grid.across)
    before, after = [None] * across, [None] * (columns * grid.across - across - len(rows[0]))
    clear: list[int | None] = [None] * (columns * grid.across)
    lines = [clear] * down + [[*before, *row, *after] for row in rows]
    lines += [clear] * (-len(lines) % grid.down)
    patches: list[Patch | None] = []
    for top in range(0, len(lines), grid.down):
        band = lines[top : top + grid.down]
        pixels = [line[x :: grid.across] for line in band for x in range(grid.across)]
        patches += map(pixel_patch, repeat(grid), repeat(front), *pixels)
    return Stamp(tuple(patches), columns)


def merged(pieces: Iterable[Placed]) -> Placed:
    """Join placed stamps, in order, into one."""
    whole: Placed = {}
    for piece in pieces:
        for index, patch in piece.items():
            whole[index] = combined(whole[index], patch) if index in whole else patch
    return whole


@lru_cache(maxsize=128)
def _offsets(width: int, height: int, pitch: int) -> Sequence[int]:
    """Give how far each cell of a rectangle is from its first."""
    starts = range(0, height * pitch, pitch)
    return array("i", chain.from_iterable(range(start, start + width) for start in starts))
