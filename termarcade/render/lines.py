"""Shapes as stamps: in braille where the terminal has it, else in half blocks or ASCII."""

from functools import lru_cache
from itertools import chain, pairwise

from termarcade.engine.geometry import heading
from termarcade.engine.graphics.ink import Glyphs
from termarcade.engine.graphics.shape import Shape
from termarcade.render.braille import Dots, braille_stamp, dots_of
from termarcade.render.cells import Patch, letter_patch
from termarcade.render.stamp import Stamp, pixel_stamp

CACHED_OUTLINES = 1024
CACHED_STAMPS = 512
DOTS_PER_COLUMN = {"braille": 2, "blocks": 1, "ascii": 1}  # a row of cells has twice as many
_FLAT, _STEEP = 0.5, 2.5  # slopes beyond which a line is no longer a diagonal

_Dot = tuple[int, int]


class Outline:
    """A shape at one angle and scale. Its box starts `left` and `top` dots from its centre."""

    __slots__ = ("_braille", "_glyphs", "_height", "_strokes", "_width", "left", "top")

    def __init__(self, shape: Shape, step: int, scale: float, glyphs: Glyphs) -> None:
        self._glyphs = glyphs
        self._strokes = _corners(shape, step, scale * DOTS_PER_COLUMN[glyphs])
        xs, ys = zip(*chain.from_iterable(self._strokes), strict=True)
        self.left, self.top = min(xs), min(ys)
        self._width, self._height = max(xs) - self.left + 1, max(ys) - self.top + 1
        self._braille: Dots | None = None
        if glyphs == "braille":
            self._braille = dots_of(self._dots(), self._width, self._height)
            self._strokes = []  # which take more room than their dots

    def stamp(self, across: int, down: int, shade: int) -> Stamp:
        """Make its stamp, with its box starting so many dots into the first cell."""
        if self._braille:
            return braille_stamp(self._braille, across, down, shade)
        return self._blocks(down, shade) if self._glyphs == "blocks" else self._letters(down, shade)

    def _segments(self) -> list[tuple[int, int, int, int]]:
        """List each line's start within the box, and its way across and down."""
        return [
            (x - self.left, y - self.top, end_x - x, end_y - y)
            for stroke in self._strokes
            for (x, y), (end_x, end_y) in pairwise(stroke)
        ]

    def _dots(self) -> list[_Dot]:
        segments = self._segments()
        return [(x + i, y + j) for x, y, across, down in segments for i, j in _line(across, down)]

    def _blocks(self, down: int, shade: int) -> Stamp:
        rows: list[list[int | None]] = [[None] * self._width for _ in range(self._height)]
        for x, y in self._dots():
            rows[y][x] = shade
        return pixel_stamp(rows, down)

    def _letters(self, down: int, shade: int) -> Stamp:
        patches: list[Patch | None] = [None] * ((down + self._height + 1) // 2 * self._width)
        for x, y, *way in self._segments():
            letter = _slope_letter(*way)
            for i, j in _line(*way):
                row, low = divmod(y + j + down, 2)
                code = ord("_" if letter == "-" and low else letter)
                patches[row * self._width + x + i] = letter_patch(code, shade)
        return Stamp(patches, self._width)


outline = lru_cache(maxsize=CACHED_OUTLINES)(Outline)
stamp_of = lru_cache(maxsize=CACHED_STAMPS)(Outline.stamp)


def _corners(shape: Shape, step: int, zoom: float) -> list[list[_Dot]]:
    cos, sin = heading(step * 360 / shape.steps)
    return [
        [(round((x * cos - y * sin) * zoom), round((x * sin + y * cos) * zoom)) for x, y in stroke]
        for stroke in shape.strokes
    ]


@lru_cache(maxsize=CACHED_OUTLINES)
def _line(across: int, down: int) -> list[_Dot]:
    count = max(abs(across), abs(down), 1)
    return [(round(across * dot / count), round(down * dot / count)) for dot in range(count + 1)]


def _slope_letter(across: float, down: float) -> str:
    if abs(down) <= abs(across) * _FLAT:
        return "-"
    if abs(down) >= abs(across) * _STEEP:
        return "|"
    return "\\" if across * down > 0 else "/"
