"""Big lettering for logos and banners."""

from functools import cache, lru_cache

from termarcade.cabinet.widgets.text import centred
from termarcade.engine.geometry import WIDTH
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sheet import read_asset
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import Span, width_of
from termarcade.render.surface import Surface

LETTER_HEIGHT = 6  # pixels
_SPACE = ("..",) * LETTER_HEIGHT
_WING = "=" * 6


def draw_lettering(surface: Surface, text: str, y: float, inks: tuple[Ink, ...]) -> None:
    """Write capitals across the middle of the field, shading through `inks` from the top."""
    if not surface.look.textual:
        surface.sprite(_sprite(text, inks), WIDTH / 2, y)
        return
    # Text has half as many rows as pixels, so big letters need a large window to be legible.
    if surface.layout.scale >= 2:
        lines = [row.replace(".", "  ").replace("#", "##") for row in _rows(text)]
    else:
        middle = f"{_WING}|   {' '.join(text.upper())}   |{_WING}"
        rule = "-" * (width_of(middle) - 2 * len(_WING) - 2)
        lines = [f".{rule}.", middle, f"'{rule}'"]
    top = surface.layout.row_at(y) - len(lines) // 2
    for number, line in enumerate(lines):
        centred(surface, top + number, [Span(line, inks[number * len(inks) // len(lines)])])


@lru_cache(maxsize=64)
def _sprite(text: str, inks: tuple[Ink, ...]) -> Sprite:
    pixels = [
        [inks[y * len(inks) // LETTER_HEIGHT] if mark == "#" else None for mark in row]
        for y, row in enumerate(_rows(text))
    ]
    return Sprite(pixels, [(text, inks[len(inks) // 2])], poster=True)


def _rows(text: str) -> list[str]:
    letters = [_letters().get(letter, _SPACE) for letter in text.upper() or " "]
    return [".".join(parts) for parts in zip(*letters, strict=True)]


@cache
def _letters() -> dict[str, tuple[str, ...]]:
    letters: dict[str, tuple[str, ...]] = {}
    for block in read_asset("font.txt").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        letters.update(zip(names, zip(*rows, strict=True), strict=True))
    return letters
