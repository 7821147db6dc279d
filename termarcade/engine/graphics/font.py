"""Big lettering for logos and banners."""

from functools import cache, lru_cache

from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sheet import read_asset
from termarcade.engine.graphics.sprite import CLEAR, Sprite

LETTER_HEIGHT = 6  # pixels
_SPACE = ("..",) * LETTER_HEIGHT
_FOLDED = {"..": CLEAR, "#.": '"', ".#": "o", "##": "8"}  # two pixels, one above the other


@lru_cache(maxsize=64)
def lettering(text: str, inks: tuple[Ink, ...]) -> Sprite:
    """Set text in capitals that shade through `inks` from top to bottom."""
    letters = [_letters().get(letter, _SPACE) for letter in text.upper()]
    rows = [".".join(parts) for parts in zip(*letters, strict=True)]
    row_inks = [inks[row * len(inks) // LETTER_HEIGHT] for row in range(LETTER_HEIGHT)]
    pixels = [[row_inks[y] if mark == "#" else None for mark in row] for y, row in enumerate(rows)]
    folded = [(_fold(rows[y], rows[y + 1]), row_inks[y]) for y in range(0, LETTER_HEIGHT, 2)]
    return Sprite(pixels, folded, poster=True)


def _fold(upper: str, lower: str) -> str:
    return "".join(_FOLDED[top + bottom] for top, bottom in zip(upper, lower, strict=True))


@cache
def _letters() -> dict[str, tuple[str, ...]]:
    letters: dict[str, tuple[str, ...]] = {}
    for block in read_asset("font.txt").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        letters.update(zip(names, zip(*rows, strict=True), strict=True))
    return letters
