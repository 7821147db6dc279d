"""A black edge round a sprite, which keeps it apart from any scenery."""

from functools import cache

from termarcade.engine.graphics.ink import BLACK, Ink
from termarcade.engine.graphics.sprite import CLEAR, Pixels, Sprite

TEXT_GAP = 1  # letters kept blank at each end of a row


@cache
def outlined(sprite: Sprite) -> Sprite:
    """Give a sprite with the same centre, edged in black; in text, with blanks all round it."""
    coarse = _edged(_padded(sprite.pixels, 1))
    fine = _edged(_padded(sprite.fine, 2)) if sprite.fine else ()
    return Sprite(coarse, spaced(sprite).text, fine=fine)


def spaced(sprite: Sprite) -> Sprite:
    """Give a sprite whose text drawing blanks the whole of its box, and a little to each side."""
    gap = " " * TEXT_GAP
    text = [(gap + line.replace(CLEAR, " ") + gap, ink) for line, ink in sprite.text]
    return Sprite(sprite.pixels, text, fine=sprite.fine)


def _padded(pixels: Pixels, margin: int) -> Pixels:
    side: list[Ink | None] = [None] * margin
    blank: list[Ink | None] = [None] * (len(pixels[0]) + 2 * margin)
    return [*[blank] * margin, *([*side, *row, *side] for row in pixels), *[blank] * margin]


def _edged(pixels: Pixels) -> Pixels:
    edged = [list(row) for row in pixels]
    for y, row in enumerate(pixels):
        for x in (x for x, ink in enumerate(row) if ink):
            for across, down in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                edged[down][across] = edged[down][across] or BLACK
    return edged
