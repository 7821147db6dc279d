"""A small picture, drawn in pixels and in text, and perhaps also at twice the resolution."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from termarcade.engine.graphics.ink import Ink

Pixels = Sequence[Sequence[Ink | None]]
TextRows = Sequence[tuple[str, Ink]]

CLEAR = "`"  # in a text drawing, lets the background through
_MIRROR = str.maketrans("/\\<>()[]{}dbqp", "\\/><)(][}{bdpq")


class Sprite:
    """One frame of one thing. Make sprites once, not while drawing: the renderer caches them.

    `fine` has two pixels each way for one of `pixels`.
    A `poster` is lettering: its text drawing grows by repeating its letters.
    """

    __slots__ = ("fine", "height", "pixels", "poster", "text", "width")

    def __init__(
        self, pixels: Pixels, text: TextRows, poster: bool = False, fine: Pixels = ()
    ) -> None:
        self.pixels = pixels
        self.fine = fine
        self.text = text
        self.poster = poster
        self.width = len(pixels[0])
        self.height = len(pixels)

    def recolored(self, swaps: Mapping[Ink, Ink]) -> Sprite:
        """Give a copy with some inks exchanged for others."""
        return self._inked(lambda ink: swaps.get(ink, ink))

    def tinted(self, tint: Ink) -> Sprite:
        """Give a silhouette, as for the flash of a hit."""
        return self._inked(lambda _ink: tint)

    def mirrored(self) -> Sprite:
        """Give a copy that faces the other way."""
        text = [(line[::-1].translate(_MIRROR), ink) for line, ink in self.text]
        return Sprite(
            [row[::-1] for row in self.pixels], text, fine=[row[::-1] for row in self.fine]
        )

    def _inked(self, change: Callable[[Ink], Ink]) -> Sprite:
        pixels, fine = (
            [[ink and change(ink) for ink in row] for row in drawing]
            for drawing in (self.pixels, self.fine)
        )
        return Sprite(pixels, [(line, change(ink)) for line, ink in self.text], fine=fine)


@cache
def silhouette(sprite: Sprite, ink: Ink) -> Sprite:
    """Give `sprite.tinted(ink)`, the same one each time, so that it may be called while drawing."""
    return sprite.tinted(ink)
