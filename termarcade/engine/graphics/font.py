"""Pixel fonts. A font's file has blocks of letters side by side, each under its name."""

from functools import cache

from termarcade.engine.graphics.sheet import read_asset

_SPACE_WIDTH = 2  # dots


def lettering(font: str, text: str, gap: int = 1) -> list[str]:
    """Give text as rows of `#` and `.`, in capitals: no rows if the font lacks a letter."""
    letters, text = _letters(font), text.upper() or " "
    if not letters.keys() >= set(text):
        return []
    return [("." * gap).join(parts) for parts in zip(*map(letters.__getitem__, text), strict=True)]


@cache
def _letters(font: str) -> dict[str, tuple[str, ...]]:
    letters: dict[str, tuple[str, ...]] = {}
    for block in read_asset(font).split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        letters.update(zip(names, zip(*rows, strict=True), strict=True))
    return letters | {" ": ("." * _SPACE_WIDTH,) * len(letters["A"])}
