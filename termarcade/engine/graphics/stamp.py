"""A sprite made ready for one scale and look, as slices to copy into a frame."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from termarcade.engine.graphics.frame import CELL_BYTES, Frame
from termarcade.engine.graphics.ink import Ink, Look
from termarcade.engine.graphics.magnify import magnified
from termarcade.engine.graphics.sprite import CLEAR, Sprite

T = TypeVar("T")


class _Run(NamedTuple):
    """Neighbouring values for one byte of each cell."""

    down: int  # half rows
    across: int  # columns
    byte: int  # of the cell, counted from the half row's own
    values: bytearray  # which, unlike bytes, slice assignment need not copy first


class Stamp:
    """The runs of a scaled sprite. Sizes and places are in columns and half rows."""

    def __init__(self, sprite: Sprite, scale: float, look: Look, stride: int) -> None:
        if look.textual:
            self.width = int(len(sprite.text[0][0]) * scale)
            self.height = int(len(sprite.text) * scale) * 2
            self._runs = list(_text_runs(sprite, scale, look))
        else:
            self.width = int(sprite.width * scale)
            self.height = int(sprite.height * scale)
            self._runs = list(_pixel_runs(sprite, scale, look))
        self._slices = [self._offsets(parity, stride) for parity in (0, 1)]

    def press(self, frame: Frame, left: int, top: int, ceiling: int, floor: int) -> None:
        """Copy into a frame, between the half rows `ceiling` and `floor`."""
        if 0 <= left <= frame.columns - self.width and ceiling <= top <= floor - self.height:
            data = frame.data
            origin = (top >> 1) * frame.stride + left * CELL_BYTES
            for start, stop, values in self._slices[top & 1]:
                data[origin + start : origin + stop : CELL_BYTES] = values
        elif -self.width < left < frame.columns:
            self._press_clipped(frame, left, top, ceiling, floor)

    def _press_clipped(self, frame: Frame, left: int, top: int, ceiling: int, floor: int) -> None:
        data, columns, stride = frame.data, frame.columns, frame.stride
        for down, across, byte, values in self._runs:
            half_row, column = top + down, left + across
            if ceiling <= half_row < floor and -len(values) < column < columns:
                shown = values[-column : columns - column] if column < 0 else values
                column = max(column, 0)
                shown = shown[: columns - column]
                start = (half_row >> 1) * stride + column * CELL_BYTES + (half_row & 1) + byte
                data[start : start + len(shown) * CELL_BYTES : CELL_BYTES] = shown

    def _offsets(self, parity: int, stride: int) -> list[tuple[int, int, bytearray]]:
        offsets = []
        for down, across, byte, values in self._runs:
            row, half = divmod(down + parity, 2)
            start = row * stride + across * CELL_BYTES + half + byte
            offsets.append((start, start + len(values) * CELL_BYTES, values))
        return offsets


def _scaled(items: Sequence[T], scale: float) -> list[T]:
    """Stretch from both ends toward the middle, so that what was symmetric stays so."""
    count, last = int(len(items) * scale), len(items) - 1
    return [
        items[int((place + 0.5) / scale)]
        if place * 2 < count
        else items[last - int((count - place - 0.5) / scale)]
        for place in range(count)
    ]


def _solid_parts(values: Sequence[int | None]) -> Iterator[tuple[int, bytearray]]:
    across = 0
    for _, group in groupby(values, key=lambda value: value is None):
        part = list(group)
        if solid := bytearray(value for value in part if value is not None):
            yield across, solid
        across += len(part)


def _pixel_runs(sprite: Sprite, scale: float, look: Look) -> Iterator[_Run]:
    for down, row in enumerate(_scaled(sprite.pixels, scale)):
        shades = [ink.shade(look) if ink else None for ink in _scaled(row, scale)]
        for across, values in _solid_parts(shades):
            yield _Run(down, across, 0, values)


def _shares(count: int, scale: float) -> list[int]:
    """Give how many cells each of so many becomes."""
    sources = _scaled(range(count), scale)
    return [sources.count(source) for source in range(count)]


def _text_rows(sprite: Sprite, scale: float) -> Iterator[tuple[str, Ink]]:
    if sprite.poster or scale == 1:
        for line, ink in _scaled(sprite.text, scale):
            yield "".join(_scaled(line, scale)), ink
        return
    widths = _shares(len(sprite.text[0][0]), scale)
    for (line, ink), height in zip(sprite.text, _shares(len(sprite.text), scale), strict=True):
        blocks = [magnified(*pair, height) for pair in zip(line, widths, strict=True)]
        for parts in zip(*blocks, strict=True):
            yield "".join(parts), ink


def _text_runs(sprite: Sprite, scale: float, look: Look) -> Iterator[_Run]:
    for row, (line, ink) in enumerate(_text_rows(sprite, scale)):
        codes = [None if letter == CLEAR else ord(letter) for letter in line]
        for across, values in _solid_parts(codes):
            yield _Run(row * 2, across, 0, bytearray([ink.shade(look)]) * len(values))
            yield _Run(row * 2, across, 2, values)
            yield _Run(row * 2, across, 3, bytearray(len(values)))
