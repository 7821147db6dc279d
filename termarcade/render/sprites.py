"""Sprites as stamps, at any scale: from their pixels, or from their text drawings."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from termarcade.engine.graphics.ink import Ink, Look
from termarcade.engine.graphics.sprite import CLEAR, Sprite
from termarcade.engine.graphics.text import printable
from termarcade.render.cells import letter_patch
from termarcade.render.magnify import magnified
from termarcade.render.stamp import Stamp, pixel_stamp

T = TypeVar("T")

CACHED_SPRITES = 1024


class ScaledSprite(NamedTuple):
    """A sprite's stamps, for starting in the upper and in the lower half of a cell."""

    stamps: tuple[Stamp, Stamp]
    width: int  # columns
    height: int  # half rows
    step: int  # half rows that it moves at a time


@lru_cache(maxsize=CACHED_SPRITES)
def scaled_sprite(sprite: Sprite, scale: float, look: Look) -> ScaledSprite:
    """Make a sprite ready for one scale and look."""
    if look.textual:
        return _from_text(sprite, scale, look)
    shades = [[ink.shade(look) if ink else None for ink in row] for row in sprite.pixels]
    rows = _scaled([_scaled(row, scale) for row in shades], scale)
    return ScaledSprite((pixel_stamp(rows, 0), pixel_stamp(rows, 1)), len(rows[0]), len(rows), 1)


@lru_cache(maxsize=32)
def repeated(stamp: Stamp, times: int) -> Stamp:
    """Set copies of a stamp side by side."""
    starts = range(0, len(stamp.patches), stamp.width)
    rows = [list(stamp.patches[start : start + stamp.width]) * times for start in starts]
    return Stamp([patch for row in rows for patch in row], stamp.width * times)


def _scaled(items: Sequence[T], scale: float) -> list[T]:
    """Stretch from both ends toward the middle, so that what was symmetric stays so."""
    if scale == 1:
        return list(items)
    count, last = int(len(items) * scale), len(items) - 1
    return [
        items[int((place + 0.5) / scale)]
        if place * 2 < count
        else items[last - int((count - place - 0.5) / scale)]
        for place in range(count)
    ]


def _from_text(sprite: Sprite, scale: float, look: Look) -> ScaledSprite:
    width = int(len(sprite.text[0][0]) * scale)
    patches = [
        None if letter == CLEAR else letter_patch(ord(letter), ink.shade(look))
        for line, ink in _text_rows(sprite, scale)
        for letter in printable(line.ljust(width, CLEAR)[:width])
    ]
    stamp = Stamp(patches, width)
    return ScaledSprite((stamp, stamp), width, stamp.height * 2, 2)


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
