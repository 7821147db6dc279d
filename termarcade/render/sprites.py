"""Sprites as stamps, at any resolution: from their pixels, or from their text drawings."""

from collections.abc import Iterator, Sequence

from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sprite import CLEAR, Sprite
from termarcade.engine.graphics.text import printable
from termarcade.render.cells import letter_patch
from termarcade.render.magnify import magnified
from termarcade.render.recent_cache import RecentCache
from termarcade.render.resample import resampled, stretched
from termarcade.render.resolution import Resolution
from termarcade.render.stamp import Stamp, pixel_stamp

CACHED_SPRITES = 1024
UNUSED_SECONDS = 20  # after which a sprite may have to be scaled again
LARGE_CELLS = 100  # from which a sprite is too large to be cached in many places
_ROUND_UP_FROM = 0.6  # of a pixel, in a sprite's size


class ScaledSprite(dict[tuple[int, int], Stamp]):
    """A sprite of `width` by `height` screen pixels. It maps an offset within a cell to a stamp.

    Its top goes only in every `step`th row of pixels. If it is `tiled`, its stamps have enough
    copies side by side to slide across the field.
    """

    __slots__ = ("_front", "_grid", "_pixels", "height", "large", "step", "width")
    __hash__, __eq__ = object.__hash__, object.__eq__  # type: ignore[assignment]  # a cache's key

    def __init__(self, sprite: Sprite, resolution: Resolution, front: bool, tiled: bool) -> None:
        self._grid, self._front, look = resolution.grid, front, resolution.look
        cells = sprite.width * sprite.height * resolution.columns * resolution.rows
        self.large = cells > LARGE_CELLS * WIDTH * HEIGHT
        if look.textual:
            stamp = _text_stamp(sprite, resolution)
            self.width, self.height, self.step = stamp.width, stamp.height * 2, 2
            self[0, 0] = stamp.repeated(resolution.width // self.width + 2) if tiled else stamp
            return
        self.width = _size(sprite.width, resolution.x)
        self.height, self.step = _size(sprite.height, resolution.y), 1
        inks = sprite.fine if sprite.fine and resolution.fine else sprite.pixels
        shades = [[ink.shade(look) if ink else None for ink in row] for row in inks]
        copies = resolution.width // self.width + 2 if tiled else 1
        self._pixels = [tuple(row) * copies for row in resampled(shades, self.width, self.height)]

    def __missing__(self, offset: tuple[int, int]) -> Stamp:
        stamp = self[offset] = pixel_stamp(self._pixels, offset, self._grid, self._front)
        return stamp


SCALED = RecentCache(ScaledSprite, CACHED_SPRITES, UNUSED_SECONDS)
scaled_sprite = SCALED.get


def _size(length: int, zoom: float) -> int:
    return max(1, int(length * zoom + 1 - _ROUND_UP_FROM))


def _text_stamp(sprite: Sprite, resolution: Resolution) -> Stamp:
    width = _size(len(sprite.text[0][0]), resolution.x)
    rows = _text_rows(sprite, width, _size(len(sprite.text), resolution.y))
    patches = [
        None if letter == CLEAR else letter_patch(ord(letter), ink.shade(resolution.look))
        for line, ink in rows
        for letter in printable(line.ljust(width, CLEAR)[:width])
    ]
    return Stamp(patches, width)


def _text_rows(sprite: Sprite, width: int, height: int) -> Iterator[tuple[str, Ink]]:
    """Enlarge a text drawing: lettering by repeating its letters, the rest by redrawing them."""
    if sprite.poster:
        for line, ink in stretched(sprite.text, height):
            yield "".join(stretched(line, width)), ink
        return
    widths = _shares(len(sprite.text[0][0]), width)
    for (line, ink), tall in zip(sprite.text, _shares(len(sprite.text), height), strict=True):
        blocks = [magnified(*pair, tall) for pair in zip(line, widths, strict=True)]
        for parts in zip(*blocks, strict=True):
            yield "".join(parts), ink


def _shares(count: int, total: int) -> Sequence[int]:
    """Give how many of `total` cells each of so many becomes."""
    sources = stretched(range(count), total)
    return [sources.count(source) for source in range(count)]
