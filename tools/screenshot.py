"""Draw a pyte screen as a picture, with block and braille glyphs filling their cells exactly."""

from __future__ import annotations

import pyte
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 10, 20
NAMES = "black red green brown blue magenta cyan white".split()
NORMAL = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5".split()
BRIGHT = "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff".split()
PALETTE = dict(zip(NAMES, NORMAL, strict=True)) | {
    f"bright{n}": c for n, c in zip(NAMES, BRIGHT, strict=True)
}
PALETTE["bfightmagenta"] = "ff00ff"  # pyte 0.8.2 spells it so
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # the index's bits: top left, top right, bottom left, bottom right
BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))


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
    if character in QUADRANTS:
        for bit in range(4):
            if QUADRANTS.index(character) >> bit & 1:
                left, top = x + bit % 2 * WIDTH // 2, y + bit // 2 * HEIGHT // 2
                draw.rectangle((left, top, left + WIDTH // 2 - 1, top + HEIGHT // 2 - 1), ink)
    elif "\u2800" <= character <= "\u28ff":
        for bit, (across, down) in enumerate(BRAILLE_DOTS):
            if ord(character) >> bit & 1:
                left, top = x + 1 + across * 5, y + 1 + down * 5
                draw.rectangle((left, top, left + 2, top + 2), ink)
    else:
        draw.text((x, y), character, ink, font)
