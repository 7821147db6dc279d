"""Draw a pyte screen as a picture, with block and braille glyphs filling their cells exactly."""

from __future__ import annotations

import pyte
from PIL import Image, ImageDraw, ImageFont

from tools.mosaics import SHAPES

WIDTH, HEIGHT = 10, 20
NAMES = "black red green brown blue magenta cyan white".split()
NORMAL = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5".split()
BRIGHT = "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff".split()
PALETTE = dict(zip(NAMES, NORMAL, strict=True)) | {
    f"bright{n}": c for n, c in zip(NAMES, BRIGHT, strict=True)
}
PALETTE["bfightmagenta"] = "ff00ff"  # pyte 0.8.2 spells it so


def colour(name: str, default: str) -> str:
    return "#" + (default if name == "default" else PALETTE.get(name, name))


def render(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    draw, font = ImageDraw.Draw(image), ImageFont.truetype("DejaVuSansMono.ttf", 16)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * WIDTH, row * HEIGHT
            ink, paper = colour(cell.fg, "e5e5e5"), colour(cell.bg, "000000")
            if cell.reverse:
                ink, paper = paper, ink
            draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), paper)
            glyph(draw, font, cell.data[:1] or " ", x, y, ink)
    return image


def glyph(draw: ImageDraw.ImageDraw, font, character: str, x: int, y: int, ink: str) -> None:
    if character not in SHAPES:
        draw.text((x, y), character, ink, font)
        return
    rows, pixels = SHAPES[character]
    gap = 1 if "\u2800" <= character <= "\u28ff" else 0  # braille's dots stand apart
    for bit in range(rows * 2):
        if pixels >> bit & 1:
            left = x + bit % 2 * WIDTH // 2
            top, bottom = (y + row * HEIGHT // rows for row in (bit // 2, bit // 2 + 1))
            draw.rectangle(
                (left + gap, top + gap, left + WIDTH // 2 - 1 - gap, bottom - 1 - gap), ink
            )
