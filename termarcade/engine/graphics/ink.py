"""Colours, each picked for every depth of terminal, and what a terminal can show."""

from typing import Literal, NamedTuple

Glyphs = Literal["octants", "sextants", "quadrants", "halves", "braille", "ascii"]
_CUBE = range(16, 232)  # six levels each of red, green and blue


class Look(NamedTuple):
    """The colours (256, 16, 8 or 0) and the glyphs to draw with."""

    colors: int = 256
    glyphs: Glyphs = "halves"
    colorblind: bool = False
    braille_lines: bool = True  # whether shapes may use braille where the glyphs are coarse

    @property
    def textual(self) -> bool:
        """Whether sprites use their text drawings, as pixels need colour."""
        return self.glyphs == "ascii" or not self.colors

    @property
    def dotted(self) -> bool:
        """Whether pixels are braille dots, which are lost against scenery of solid colour."""
        return self.glyphs == "braille" and not self.textual

    @property
    def lettered(self) -> bool:
        """Whether shapes too are drawn in letters. Braille needs no colour."""
        return self.glyphs == "ascii" or not (self.colors or self.braille_lines)


class Ink:
    """One role in a palette. `glyph` fills its shapes in text drawings; a space makes it paper."""

    __slots__ = ("_safe_shades", "_shades", "glyph")

    def __init__(self, of256: int, of16: int, of8: int, glyph: str = "#", lit: bool = False):
        # With no colour, the only thing left to say is that a paper is lit: reverse video.
        self._shades = {256: of256, 16: of16, 8: of8, 0: int(lit)}
        self._safe_shades = {depth: _without_green(shade) for depth, shade in self._shades.items()}
        self.glyph = glyph

    def shade(self, look: Look) -> int:
        """Give the terminal's number for this colour."""
        return (self._safe_shades if look.colorblind else self._shades)[look.colors]


def _without_green(shade: int) -> int:
    """Move greens to blue and pure reds to vermilion, which red-green blindness tells apart."""
    if shade not in _CUBE:
        return {2: 6, 10: 14}.get(shade, shade)
    red, rest = divmod(shade - _CUBE.start, 36)
    green, blue = divmod(rest, 6)
    if green > red and green > blue:
        red, green, blue = min(red, green - 1, 2), green - 1, green
    elif red >= 4 and not green and not blue:
        green = 1
    return _CUBE.start + 36 * red + 6 * green + blue


BLACK = Ink(16, 0, 0, " ")
MARGIN = Ink(233, 0, 0, " ")
BAR = Ink(234, 0, 0, " ")
DIM = Ink(240, 8, 6, ".")
GREY = Ink(246, 7, 7, ":")
SILVER = Ink(252, 7, 7, "+")
WHITE = Ink(231, 15, 7, "@")
GOLD = Ink(220, 11, 3, "*")
ORANGE = Ink(208, 3, 3, "+")
RED = Ink(196, 9, 1, "x")
GREEN = Ink(83, 10, 2)
CYAN = Ink(51, 14, 6)
HIGHLIGHT = Ink(220, 11, 3, " ", lit=True)
