"""Captions in a pixel font, for windows so large that ordinary text would be lost in them."""

from functools import lru_cache

from termarcade.engine.graphics.canvas import LARGE_CAPTION_COLUMNS
from termarcade.engine.graphics.font import lettering
from termarcade.engine.graphics.ink import Ink
from termarcade.render.resample import resampled
from termarcade.render.resolution import Resolution
from termarcade.render.stamp import Stamp, pixel_stamp

FONT = "caption-font.txt"
DOT = 0.5  # field pixels that each dot of the font takes, at most


@lru_cache(maxsize=64)
def caption_stamp(text: str, ink: Ink, paper: Ink | None, resolution: Resolution) -> Stamp | None:
    """Make a caption's stamp, or None where it should be ordinary text."""
    look = resolution.look
    if look.textual or look.glyphs == "braille" or resolution.columns < LARGE_CAPTION_COLUMNS:
        return None
    if not (rows := lettering(FONT, text.strip())):
        return None
    shades = {"#": ink.shade(look), ".": paper.shade(look) if paper else None}
    margin = "." * len(rows[0])
    pixels = [[shades[mark] for mark in f".{row}."] for row in (margin, *rows, margin)]
    wide, tall = (max(1, int(zoom * DOT + 0.1)) for zoom in (resolution.x, resolution.y))
    if len(pixels[0]) * wide > resolution.width:
        return None
    enlarged = resampled(pixels, len(pixels[0]) * wide, len(pixels) * tall)
    return pixel_stamp(enlarged, (0, 0), resolution.grid, True)
