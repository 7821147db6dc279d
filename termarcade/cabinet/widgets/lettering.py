"""Big lettering for logos and banners."""

from functools import lru_cache
from math import ceil

from termarcade.cabinet.widgets.text import centred
from termarcade.engine.geometry import HEIGHT, WIDTH
from termarcade.engine.graphics.font import lettering
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sprite import Pixels, Sprite
from termarcade.engine.graphics.text import Span, width_of
from termarcade.render.surface import Surface

FONT, FINE_FONT = "font.txt", "fine-font.txt"
FINE_GAP = 2  # pixels between fine letters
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
        height = lettering_height(surface)
        middle = surface.layout.y_at(rows.start + (len(rows) - height) // 2 + height / 2)
        # A cell has two colours, so a fine letter changes its ink only from one row to the next.
        bands = inks if surface.look.glyphs == "halves" else _spread(inks, height)
        surface.sprite(_sprite(text, bands), WIDTH / 2, middle)
        return
    lines = _text_lines(surface, text)
    for number, (line, ink) in enumerate(zip(lines, _spread(inks, len(lines)), strict=True)):
        centred(surface, rows.start + (len(rows) - len(lines)) // 2 + number, [Span(line, ink)])


def _spread(inks: tuple[Ink, ...], count: int) -> tuple[Ink, ...]:
    return tuple(inks[(number * 2 + 1) * len(inks) // (2 * count)] for number in range(count))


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
    """Text with a letter that the fine font lacks has only its coarse drawing."""
    coarse, fine = _rows(text), lettering(FINE_FONT, text, FINE_GAP)
    width = max([len(coarse[0]), *(ceil(len(row) / 2) for row in fine)])
    drawing = [(text, inks[len(inks) // 2])]
    return Sprite(_shaded(coarse, width, inks), drawing, True, _shaded(fine, 2 * width, inks))


def _shaded(rows: list[str], width: int, inks: tuple[Ink, ...]) -> Pixels:
    return [
        [inks[y * len(inks) // len(rows)] if mark == "#" else None for mark in row.center(width)]
        for y, row in enumerate(rows)
    ]


def _rows(text: str) -> list[str]:
    known = [letter if lettering(FONT, letter) else " " for letter in text]
    return lettering(FONT, "".join(known))
