"""Big lettering for logos and banners."""

from functools import lru_cache
from math import ceil

from termarcade.cabinet.widgets.text import centred
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.font import lettering
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sprite import Sprite
from termarcade.engine.graphics.text import Span, width_of
from termarcade.render.surface import Surface

FONT = "font.txt"
LETTER_HEIGHT = 6  # pixels
_WING = "=" * 6


def lettering_height(surface: Surface) -> int:
    """Count the rows that lettering takes."""
    if surface.shows_every_pixel:
        return ceil(LETTER_HEIGHT * len(surface.layout.field) / HEIGHT)
    return len(_text_lines(surface, " "))


def draw_lettering(surface: Surface, text: str, rows: range, inks: tuple[Ink, ...]) -> None:
    """Write capitals in the middle of some rows, shading through `inks` from the top."""
    if surface.shows_every_pixel:
        middle = surface.layout.y_at((rows.start + rows.stop) / 2)
        surface.sprite(_sprite(text, inks), WIDTH / 2, middle)
        return
    lines = _text_lines(surface, text)
    for number, line in enumerate(lines):
        ink = inks[(number * 2 + 1) * len(inks) // (2 * len(lines))]
        centred(surface, rows.start + (len(rows) - len(lines)) // 2 + number, [Span(line, ink)])


def _text_lines(surface: Surface, text: str) -> list[str]:
    """Text has half as many rows as pixels, so big letters need a large window to be legible."""
    if surface.layout.scale >= 2:
        return [row.replace(".", "  ").replace("#", "##") for row in _rows(text)]
    spaced = " ".join(text.upper())
    if surface.layout.scale < 1:
        return [spaced]
    middle = f"{_WING}|   {spaced}   |{_WING}"
    rule = "-" * (width_of(middle) - 2 * len(_WING) - 2)
    return [f".{rule}.", middle, f"'{rule}'"]


@lru_cache(maxsize=64)
def _sprite(text: str, inks: tuple[Ink, ...]) -> Sprite:
    pixels = [
        [inks[y * len(inks) // LETTER_HEIGHT] if mark == "#" else None for mark in row]
        for y, row in enumerate(_rows(text))
    ]
    return Sprite(pixels, [(text, inks[len(inks) // 2])], poster=True)


def _rows(text: str) -> list[str]:
    known = [letter if lettering(FONT, letter) else " " for letter in text]
    return lettering(FONT, "".join(known))
