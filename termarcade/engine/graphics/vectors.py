"""Line drawings: in braille where the terminal has it, else in half blocks or ASCII."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import floor
from typing import Literal

from termarcade.engine.geometry import HEIGHT, WIDTH, heading, length
from termarcade.engine.graphics.canvas import HUD_ROWS, Canvas
from termarcade.engine.graphics.frame import CELL_BYTES
from termarcade.engine.graphics.ink import Ink, Look

Point = tuple[float, float]
Medium = Literal["braille", "blocks", "ascii"]
_Dot = tuple[int, int, str]  # across, down, and the ASCII letter for its line's slope
_Cell = tuple[int, int, int]  # column, row, and dot bits or a letter's code

CACHED_OUTLINES = 768
CACHED_PATTERNS = 3072
_BRAILLE_PAGE = 0x28
_DOTS_PER_COLUMN = {"braille": 2, "blocks": 1, "ascii": 1}  # a row has twice as many
_BITS = {"braille": ((1, 8), (2, 16), (4, 32), (64, 128)), "blocks": ((1,), (2,))}
_FLAT, _STEEP = 0.5, 2.5  # slopes beyond which a line is no longer a diagonal


class Shape:
    """Strokes through points, in pixels from the centre, shown at `steps` angles.

    Make shapes once, not while drawing: their patterns are cached by identity.
    """

    __slots__ = ("radius", "steps", "strokes")

    def __init__(self, *strokes: Sequence[Point], steps: int = 1) -> None:
        if steps < 1 or not strokes or any(len(stroke) < 2 for stroke in strokes):
            raise ValueError("a shape needs an angle step, and strokes of two points or more")
        self.strokes = strokes
        self.steps = steps
        self.radius = max(length(*point) for stroke in strokes for point in stroke)


def medium_of(look: Look) -> Medium:
    """Say what lines are made of. Half blocks need colour; braille does not."""
    if look.glyphs == "braille":
        return "braille"
    return "ascii" if look.textual else "blocks"


def draw_shape(canvas: Canvas, shape: Shape, at: Point, degrees: float, ink: Ink) -> None:
    """Draw a shape turned clockwise about its centre, cut off at the field's edges."""
    medium = medium_of(canvas.look)
    fineness = _DOTS_PER_COLUMN[medium]
    column, across = divmod(floor(at[0] * canvas.scale * fineness), fineness)
    row, down = divmod(floor(at[1] * canvas.scale * fineness), fineness * 2)
    step = round(degrees * shape.steps / 360) % shape.steps
    cells = _pattern(shape, step, (across, down), canvas.scale, medium)
    columns, rows, reach = canvas.frame.columns, canvas.rows, shape.radius * canvas.scale + 2
    if not (reach <= column < columns - reach and reach <= row * 2 < rows * 2 - reach):
        cells = [c for c in cells if 0 <= column + c[0] < columns and 0 <= row + c[1] < rows]
    origin = (HUD_ROWS + row) * canvas.frame.stride + column * CELL_BYTES
    shade = ink.shade(canvas.look if canvas.sparks else canvas.thin_look)
    _MERGERS[medium](canvas, origin, cells, shade)


def draw_wrapped(canvas: Canvas, shape: Shape, at: Point, degrees: float, ink: Ink) -> None:
    """Draw a shape so that what crosses one edge comes in at the opposite one."""
    for x in images(at[0], shape.radius, WIDTH):
        for y in images(at[1], shape.radius, HEIGHT):
            draw_shape(canvas, shape, (x, y), degrees, ink)


def plot(canvas: Canvas, x: float, y: float, ink: Ink) -> None:
    """Light the finest dot there is, without recolouring a line. It suits `Effect.plot`."""
    if canvas.look.glyphs != "braille":
        canvas.dot(x, y, ink)
    elif 0 <= x < WIDTH and 0 <= y < HEIGHT:
        column, across = divmod(int(x * canvas.scale * 2), 2)
        row, down = divmod(int(y * canvas.scale * 2), 4)
        start, data = (
            (HUD_ROWS + row) * canvas.frame.stride + column * CELL_BYTES,
            canvas.frame.data,
        )
        shade = data[start] if data[start + 3] == _BRAILLE_PAGE else ink.shade(canvas.look)
        _merge_braille(canvas, start, ((0, 0, _BITS["braille"][down][across]),), shade)


def images(place: float, radius: float, span: int) -> tuple[float, ...]:
    """Give where a thing shows along an axis that wraps: twice, if it crosses an edge."""
    if place < radius:
        return place, place + span
    return (place, place - span) if place > span - radius else (place,)


def _merge_braille(canvas: Canvas, origin: int, cells: Sequence[_Cell], shade: int) -> None:
    data, stride = canvas.frame.data, canvas.frame.stride
    for column, row, bits in cells:
        start = origin + row * stride + column * CELL_BYTES
        data[start] = shade
        if data[start + 3] == _BRAILLE_PAGE:
            data[start + 2] |= bits
        else:
            data[start + 2], data[start + 3] = bits, _BRAILLE_PAGE


def _merge_blocks(canvas: Canvas, origin: int, cells: Sequence[_Cell], shade: int) -> None:
    data, stride = canvas.frame.data, canvas.frame.stride
    for column, row, halves in cells:
        start = origin + row * stride + column * CELL_BYTES
        if data[start + 2] or data[start + 3]:
            data[start], data[start + 2], data[start + 3] = data[start + 1], 0, 0
        if halves & 1:
            data[start] = shade
        if halves & 2:
            data[start + 1] = shade


def _merge_letters(canvas: Canvas, origin: int, cells: Sequence[_Cell], shade: int) -> None:
    data, stride = canvas.frame.data, canvas.frame.stride
    for column, row, code in cells:
        start = origin + row * stride + column * CELL_BYTES
        data[start], data[start + 2], data[start + 3] = shade, code, 0


_MERGERS = {"braille": _merge_braille, "blocks": _merge_blocks, "ascii": _merge_letters}


@lru_cache(maxsize=CACHED_PATTERNS)
def _pattern(
    shape: Shape, step: int, offset: tuple[int, int], scale: float, medium: Medium
) -> Sequence[_Cell]:
    fineness = _DOTS_PER_COLUMN[medium]
    cells: dict[tuple[int, int], int] = {}
    for x, y, letter in _outline(shape, step, scale * fineness):
        column, across = divmod(x + offset[0], fineness)
        row, down = divmod(y + offset[1], fineness * 2)
        if medium == "ascii":
            cells[column, row] = ord("_" if letter == "-" and down else letter)
        else:
            cells[column, row] = cells.get((column, row), 0) | _BITS[medium][down][across]
    return tuple((column, row, value) for (column, row), value in cells.items())


@lru_cache(maxsize=CACHED_OUTLINES)
def _outline(shape: Shape, step: int, zoom: float) -> tuple[_Dot, ...]:
    cos, sin = heading(step * 360 / shape.steps)
    dots: list[_Dot] = []
    for stroke in shape.strokes:
        points = [((x * cos - y * sin) * zoom, (x * sin + y * cos) * zoom) for x, y in stroke]
        for start, end in pairwise(points):
            dots += _line(start, end)
    return tuple(dots)


def _line(start: Point, end: Point) -> Iterator[_Dot]:
    letter = _slope_letter(end[0] - start[0], end[1] - start[1])
    x, y = round(start[0]), round(start[1])
    across, down = round(end[0]) - x, round(end[1]) - y
    count = max(abs(across), abs(down), 1)
    for dot in range(count + 1):
        yield round(x + across * dot / count), round(y + down * dot / count), letter


def _slope_letter(across: float, down: float) -> str:
    if abs(down) <= abs(across) * _FLAT:
        return "-"
    if abs(down) >= abs(across) * _STEEP:
        return "|"
    return "\\" if across * down > 0 else "/"
