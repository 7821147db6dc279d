"""Filled areas as stamps: boxes, polygons and terrain."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor

from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.shape import Point
from termarcade.render.cells import Grid, Patch, letter_patch, mask_patches
from termarcade.render.letters import text_stamp
from termarcade.render.resolution import Resolution
from termarcade.render.stamp import Stamp

CACHED_BOXES = 128
_EDGES = '"-_'  # the line of the ground in text, by its height within the cell
_GROUND = ":"


@lru_cache(maxsize=CACHED_BOXES)
def fill_stamp(columns: int, rows: int, shade: int, grid: Grid) -> Stamp:
    """Make a rectangle of empty cells."""
    return Stamp([mask_patches(grid, False, shade)[grid.full]] * (columns * rows), columns)


@lru_cache(maxsize=CACHED_BOXES)
def box_stamp(across: range, down: range, ink: Ink, resolution: Resolution, front: bool) -> Stamp:
    """Make a box of pixels, counted from its first cell. In text it is cells of the ink's glyph."""
    grid, look = resolution.grid, resolution.look
    if look.textual:
        rows = max(1, down.stop // 2)
        if ink.glyph == " ":
            return fill_stamp(len(across), rows, ink.shade(look), grid)
        line = text_stamp(((ink.glyph * len(across), ink),), None, look)
        return Stamp([*line.patches] * rows, line.width)
    patches = mask_patches(grid, front, ink.shade(look))
    columns = _covered(across, grid.across, 4)
    rows_of_cells = _covered(down, grid.down, 1)
    return Stamp(
        [patches[row * column] for row in rows_of_cells for column in columns], len(columns)
    )


def _covered(pixels: range, per_cell: int, bits_apart: int) -> list[int]:
    """Give, for each cell along one axis, the bits of its pixels that lie in a range."""
    return [
        sum(1 << place * bits_apart for place in range(per_cell) if start + place in pixels)
        for start in range(0, pixels.stop, per_cell)
    ]


def crossing(corners: Sequence[Point], y: float) -> tuple[float, float]:
    """Give where a convex polygon starts and ends at one height: both 0 if it is not there."""
    edges = pairwise((*corners, corners[0]))
    hits = [
        x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in edges
        if min(y0, y1) <= y < max(y0, y1)
    ]
    return min(hits, default=0), max(hits, default=0)


def polygon_masks(corners: Sequence[Point], resolution: Resolution) -> list[tuple[int, int, bytes]]:
    """Cover a convex polygon, given in screen pixels, with cells.

    Give each row that it touches, its first column there, and the mask of each cell from there on.
    """
    grid, bands = resolution.grid, defaultdict[int, int](int)
    # A row of cells is one number with a byte for each, so a row of pixels takes one subtraction.
    step = 8 // grid.across  # bits from one pixel to the next
    lowest_bits = _lowest_bits(step, resolution.width)
    for y, ends in _edge_pixels(corners, resolution.height).items():
        left, right = min(ends), max(ends)
        if right > 0 and right > left:
            span = (1 << step * min(right, resolution.width)) - 1 & -1 << step * max(left, 0)
            bands[y // grid.down] |= (span & lowest_bits) << y % grid.down
    rows = [(row, band.to_bytes(resolution.columns, "little")) for row, band in bands.items()]
    return [(row, len(each) - len(each.lstrip(b"\0")), each.strip(b"\0")) for row, each in rows]


@lru_cache(maxsize=32)
def _lowest_bits(step: int, count: int) -> int:
    """Give the number that has so many bits set, `step` apart."""
    return ((1 << step * count) - 1) // ((1 << step) - 1)


def _edge_pixels(corners: Sequence[Point], height: int) -> dict[int, list[int]]:
    """Give, for each row of pixels, where the edges cross its middle."""
    crossings = defaultdict(list)
    for (x0, y0), (x1, y1) in pairwise((*corners, corners[0])):
        top, bottom = (y0, y1) if y0 < y1 else (y1, y0)
        for y in range(max(0, ceil(top - 0.5)), min(height, ceil(bottom - 0.5))):
            crossings[y].append(floor(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0) + 0.5))
    return crossings


def terrain_stamp(
    heights: Sequence[float], inks: tuple[Ink, Ink], resolution: Resolution, front: bool
) -> Stamp:
    """Fill each column of pixels from its height down to the foot of the field."""
    grid, rows = resolution.grid, range(resolution.rows)
    edge, fill = (ink.shade(resolution.look) for ink in inks)
    if resolution.look.textual:
        letters = [_ground_letter(height, row, edge, fill) for row in rows for height in heights]
        return Stamp(letters, len(heights))
    tops, whole = [floor(height + 0.5) for height in heights], (1 << grid.down) - 1
    masks: list[int] = []
    for start in range(0, resolution.height, grid.down):
        solid = [whole << min(max(top - start, 0), grid.down) & whole for top in tops]
        pairs = zip(solid[::2], solid[1::2], strict=False)
        masks += [left | right << 4 for left, right in pairs] if grid.across == 2 else solid
    return Stamp(list(map(mask_patches(grid, front, edge).__getitem__, masks)), resolution.columns)


def _ground_letter(height: float, row: int, ink: int, fill: int) -> Patch | None:
    if height // 2 == row:
        return letter_patch(ord(_EDGES[int(height % 2 / 2 * len(_EDGES))]), ink)
    return letter_patch(ord(_GROUND), fill) if height // 2 < row else None
