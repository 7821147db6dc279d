"""Turns a ridge into a sprite: painted in pixels at both resolutions, and outlined in text."""

from functools import cache
from itertools import pairwise
from math import ceil

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import HEIGHT
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sprite import CLEAR, Sprite, TextRows
from termarcade.games.scroller.places import FAR, Light, Ridge, sheet

WINDOW_PITCH = (2, 2)  # pixels across and up
WINDOWS_LIT = 0.4  # their share
SNOW_TEETH = (0, 0.5, 1, 1.5, 1, 0.5, 0, -0.5, -1, -0.5)  # the snow line's rise, each half pixel
_DOTTED = str.maketrans("_/\\|^", ".''::")

Form = list[tuple[float, float]]


@cache
def strip(ridge: Ridge, fine: bool) -> Sprite:
    """Give one length of a ridge, with a fine drawing only if that is wanted."""
    coarse = _Painting(ridge, 1).rows()
    return Sprite(coarse, _text(ridge), fine=_Painting(ridge, 2).rows() if fine else ())


class _Painting:
    """A ridge at `scale` dots to a pixel. Levels count dots up from its foot."""

    def __init__(self, ridge: Ridge, scale: int) -> None:
        self._ridge, self._scale, self._inks = ridge, scale, sheet().inks
        self._levels: list[list[Ink | None]] = [
            [self._inks[ridge.ink] if level < ridge.floor * scale else None] * ridge.length * scale
            for level in range(_height(ridge) * scale)
        ]
        for form in _forms(ridge):
            for level in range(ridge.floor * scale, len(self._levels)):
                for left, right in _spans(form, (level + 0.5) / scale):
                    self._paint_span(level, round(left * scale), round(right * scale))
        for name, x, y in ridge.props:
            self._paint_prop(sheet()[name][0], x * scale, y * scale)

    def rows(self) -> list[list[Ink | None]]:
        """Give its dots from the top."""
        return self._levels[::-1]

    def _paint_span(self, level: int, left: int, right: int) -> None:
        ridge, row, lit_from = self._ridge, self._levels[level], right
        row[left:right] = [self._inks[ridge.ink]] * (right - left)
        if ridge.light:
            lit_from = self._lit_from(ridge.light, level, left, right)
            row[lit_from:right] = [self._inks[ridge.light.ink]] * (right - lit_from)
        for x in range(left, right) if ridge.snow or ridge.windows else ():
            if ridge.snow and self._above(ridge.snow.line, x, level):
                row[x] = self._inks[ridge.snow.ink if x < lit_from else ridge.snow.lit_ink]
            elif ridge.windows and left < x < lit_from - 1 and self._is_window(x, level):
                row[x] = self._inks[ridge.windows]

    def _lit_from(self, light: Light, level: int, left: int, right: int) -> int:
        jag = light.jags[level // self._scale % len(light.jags)] * self._scale
        return min(max(round(right - (right - left) * light.share + jag), left), right)

    def _above(self, line: int, x: int, level: int) -> bool:
        return level / self._scale >= line + SNOW_TEETH[x * 2 // self._scale % len(SNOW_TEETH)]

    def _is_window(self, x: int, level: int) -> bool:
        column, across = divmod(x, WINDOW_PITCH[0] * self._scale)
        storey, up = divmod(level, WINDOW_PITCH[1] * self._scale)
        width = 1 if self._ridge.speed <= FAR else self._scale
        return across < width and up < self._scale and _is_lit(column, storey)

    def _paint_prop(self, prop: Sprite, left: int, foot: int) -> None:
        drawing = prop.pixels if self._scale == 1 else prop.fine
        for level, row in enumerate(reversed(drawing), foot):
            for x, ink in enumerate(row, left):
                self._levels[level][x] = ink or self._levels[level][x]


def _is_lit(column: int, storey: int) -> bool:
    return Dice(column * HEIGHT + storey).chance(WINDOWS_LIT)


def _forms(ridge: Ridge) -> list[Form]:
    points = ([point.split(":") for point in form.split()] for form in ridge.forms)
    return [[(float(x), float(height)) for x, height in form] for form in points]


def _height(ridge: Ridge) -> int:
    """Leave room for an outline, in whole cells at every scale."""
    tops = [height + 2 for form in _forms(ridge) for _, height in form]
    tops += [y + sheet()[name][0].height for name, _, y in ridge.props]
    return ceil(max(tops, default=ridge.floor + 2) / 4) * 4


def _spans(form: Form, height: float) -> list[tuple[float, float]]:
    """Give where each stretch of a form starts and ends, at one height."""
    edges = pairwise([(form[0][0], 0), *form, (form[-1][0], 0)])
    crossings = [
        left + (right - left) * (height - start) / (end - start)
        for (left, start), (right, end) in edges
        if (start < height) != (end < height)
    ]
    return list(zip(crossings[::2], crossings[1::2], strict=True))


def _text(ridge: Ridge) -> TextRows:
    """In text a ridge is an outline. The far one is dotted, as strokes look like wings."""
    bare = _Painting(ridge.silhouette(), 1).rows()
    cells = [(len(bare) - column.count(None) + 1) // 2 for column in zip(*bare, strict=True)]
    levels = [
        [_letter(cells, x, level + 1) for x in range(ridge.length)]
        for level in range(_height(ridge) // 2)
    ]
    for name, left, foot in ridge.props:
        for level, (line, _) in enumerate(reversed(sheet()[name][0].text), (foot + 1) // 2):
            for x, letter in enumerate(line, left):
                if letter != CLEAR:
                    levels[level][x] = letter
    style, ink = _DOTTED if ridge.speed <= FAR else {}, sheet().inks[ridge.line or ridge.ink]
    return [("".join(letters).translate(style), ink) for letters in reversed(levels)]


def _letter(cells: list[int], x: int, level: int) -> str:
    """Give a letter of an outline, or a space under it, which hides what is behind."""
    left, here, right = cells[x - 1], cells[x], cells[(x + 1) % len(cells)]
    if level > here:
        return "_" if level == here + 1 and min(left, right) >= here else CLEAR
    if level <= min(left, right):
        return " "
    if level < here:
        return "|"
    if level > max(left, right):
        return "^"
    return "/" if level > left else "\\"
