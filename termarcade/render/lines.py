"""Shapes as stamps: in pixels, in braille where that is finer, or in ASCII."""

from functools import lru_cache
from itertools import chain, pairwise

from termarcade.engine.geometry import heading
from termarcade.engine.graphics.shape import Shape
from termarcade.render import cells
from termarcade.render.dots import Dots
from termarcade.render.packers import BRAILLE_GRID
from termarcade.render.resolution import FINE, Resolution
from termarcade.render.stamp import Stamp

CACHED_OUTLINES = 1024
CACHED_STAMPS = 512
_FLAT, _STEEP = 0.5, 2.5  # slopes beyond which a line is no longer a diagonal

_Dot = tuple[int, int]


class LineStyle:
    """What shapes are drawn with at a resolution: `x` and `y` dots of `grid` to a field pixel."""

    def __init__(self, resolution: Resolution, front: bool) -> None:
        look, pixels = resolution.look, resolution.grid
        coarse = look.textual or min(resolution.x, resolution.y) < FINE
        self.braille = look.braille_lines and coarse and pixels.down < 3 and not look.lettered
        self.lettered = look.lettered
        self.grid = BRAILLE_GRID if self.braille else pixels
        self.x = resolution.x * self.grid.across / pixels.across
        self.y = resolution.y * self.grid.down / pixels.down
        self._front = front

    def patches(self, shade: int) -> dict[int, cells.Patch | None]:
        """Give the patch that draws each mask of dots."""
        if self.braille:
            return cells.braille_patches(shade)
        return cells.mask_patches(self.grid, self._front, shade)


class Outline:
    """A shape at one angle. Its box starts `left` and `top` dots from its centre."""

    __slots__ = ("_edge", "_size", "_strokes", "_style", "left", "top")

    def __init__(self, shape: Shape, step: int, style: LineStyle) -> None:
        strokes, self._style = _corners(shape, step, style), style
        xs, ys = zip(*chain.from_iterable(strokes), strict=True)
        left, top = min(xs), min(ys)
        wide, tall = (max(1, round(shape.weight * zoom)) for zoom in (style.x, style.y))
        wide, tall = (1, 1) if style.lettered else (wide, tall)
        self.left, self.top = left - wide // 2, top - tall // 2
        self._size = max(xs) - left + wide, max(ys) - top + tall
        strokes = [[(x - left, y - top) for x, y in stroke] for stroke in strokes]
        self._strokes = strokes if style.lettered else []
        self._edge = Dots(_traced(strokes, wide, tall), self._size, style.grid)

    def stamp(self, across: int, down: int, shade: int) -> Stamp:
        """Make its stamp, with its box starting so many dots into the first cell."""
        style = self._style
        if style.lettered:
            return self._letters(down, shade)
        patches = list(map(style.patches(shade).__getitem__, self._edge.masks(across, down)))
        return Stamp(patches, self._edge.columns)

    def _letters(self, down: int, shade: int) -> Stamp:
        width, height = self._size
        patches: list[cells.Patch | None] = [None] * ((down + height + 1) // 2 * width)
        for (x, y), (end_x, end_y) in chain.from_iterable(map(pairwise, self._strokes)):
            letter = _slope_letter(end_x - x, end_y - y)
            for i, j in _line(end_x - x, end_y - y, 1, 1):
                row, low = divmod(y + j + down, 2)
                code = ord("_" if letter == "-" and low else letter)
                patches[row * width + x + i] = cells.letter_patch(code, shade)
        return Stamp(patches, width)


line_style = lru_cache(maxsize=64)(LineStyle)
outline = lru_cache(maxsize=CACHED_OUTLINES)(Outline)
stamp_of = lru_cache(maxsize=CACHED_STAMPS)(Outline.stamp)


def _corners(shape: Shape, step: int, style: LineStyle) -> list[list[_Dot]]:
    (cos, sin), wide, tall = heading(step * 360 / shape.steps), style.x, style.y
    return [
        [(round((x * cos - y * sin) * wide), round((x * sin + y * cos) * tall)) for x, y in stroke]
        for stroke in shape.strokes
    ]


def _traced(strokes: list[list[_Dot]], wide: int, tall: int) -> list[_Dot]:
    return [
        (x + i, y + j)
        for (x, y), (end_x, end_y) in chain.from_iterable(map(pairwise, strokes))
        for i, j in _line(end_x - x, end_y - y, wide, tall)
    ]


@lru_cache(maxsize=CACHED_OUTLINES)
def _line(across: int, down: int, wide: int, tall: int) -> list[_Dot]:
    """List the dots that a brush of some size covers on its way."""
    count = max(abs(across), abs(down), 1)
    path = [(round(across * dot / count), round(down * dot / count)) for dot in range(count + 1)]
    return list({(x + i, y + j) for x, y in path for i in range(wide) for j in range(tall)})


def _slope_letter(across: float, down: float) -> str:
    if abs(down) <= abs(across) * _FLAT:
        return "-"
    if abs(down) >= abs(across) * _STEEP:
        return "|"
    return "\\" if across * down > 0 else "/"
