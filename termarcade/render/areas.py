"""Filled areas as stamps: boxes, polygons and terrain."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import floor

from termarcade.engine.graphics.ink import Ink, Look
from termarcade.engine.graphics.shape import Point
from termarcade.render.cells import Patch, letter_patch, pixel_patch
from termarcade.render.letters import text_stamp
from termarcade.render.stamp import Stamp, pixel_stamp

CACHED_BOXES = 64
_EDGES = '"-_'  # the line of the ground in text, by its height within the cell
_GROUND = ":"


@lru_cache(maxsize=CACHED_BOXES)
def fill_stamp(columns: int, rows: int, shade: int) -> Stamp:
    """Make a rectangle of empty cells."""
    return Stamp([pixel_patch(shade, shade)] * (columns * rows), columns)


@lru_cache(maxsize=CACHED_BOXES)
def box_stamp(columns: int, first_half: int, half_rows: int, ink: Ink, look: Look) -> Stamp:
    """Make a rectangle of pixels. In text it is whole cells, of the ink's glyph."""
    if not look.textual:
        return pixel_stamp([[ink.shade(look)] * columns] * half_rows, first_half)
    rows = max(1, (first_half + half_rows) // 2)
    if ink.glyph == " ":
        return fill_stamp(columns, rows, ink.shade(look))
    line = text_stamp(((ink.glyph * columns, ink),), None, look)
    return Stamp([*line.patches] * rows, line.width)


def crossing(corners: Sequence[Point], y: float) -> tuple[float, float]:
    """Give where a convex polygon starts and ends at one height: both 0 if it is not there."""
    edges = pairwise((*corners, corners[0]))
    hits = [
        x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in edges
        if min(y0, y1) <= y < max(y0, y1)
    ]
    return min(hits, default=0), max(hits, default=0)


def terrain_stamp(heights: Sequence[float], rows: int, ink: Ink, fill: Ink, look: Look) -> Stamp:
    """Fill each column from its height, in half rows, down to the last of so many rows."""
    if look.textual:
        shades = ink.shade(look), fill.shade(look)
        patches = [
            _ground_letter(height, row, *shades) for row in range(rows) for height in heights
        ]
        return Stamp(patches, len(heights))
    tops, shade = [floor(height + 0.5) for height in heights], ink.shade(look)
    pixels = [[shade if top <= half else None for top in tops] for half in range(rows * 2)]
    return pixel_stamp(pixels, 0)


def _ground_letter(height: float, row: int, ink: int, fill: int) -> Patch | None:
    if height // 2 == row:
        return letter_patch(ord(_EDGES[int(height % 2 / 2 * len(_EDGES))]), ink)
    return letter_patch(ord(_GROUND), fill) if height // 2 < row else None
