"""The sheet of deluxe Pit Invaders, and its inks."""

from functools import cache

from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import Sprite
from termarcade.games.invaders import art as classic

SHEET = Sheet(read_asset("invaders-deluxe.txt"))
INKS = SHEET.inks
HOT, GLOW, BLOOD, AMBER = INKS["hot"], INKS["glow"], INKS["blood"], INKS["amber"]
STEEL, IRON, SOOT, CREAM = INKS["steel"], INKS["iron"], INKS["soot"], INKS["cream"]
MINT, SEA, SLIME, WOOD = INKS["mint"], INKS["sea"], INKS["slime"], INKS["wood"]
FLICKER = 6  # frames a second, of flames and the like


def frames_of(kind: str) -> tuple[Sprite, ...]:
    """Give the two frames of a kind of invader."""
    return classic.SHEET[kind] if kind in ("jelly", "moth", "eye") else SHEET[kind]


@cache
def enraged(sprite: Sprite) -> Sprite:
    """Give a sprite in red, but for the black and white of its face."""
    inks = {ink for row in (*sprite.pixels, *sprite.fine) for ink in row if ink}
    red = sprite.recolored(dict.fromkeys(inks - {INKS["black"], INKS["white"]}, HOT))
    return Sprite(red.pixels, sprite.tinted(HOT).text, fine=red.fine)


def bulk(sprite: Sprite) -> Sprite:
    """Give a sprite's outline filled in, in whole cells at 80x24. It takes few bytes to move."""
    ink, rows = sprite.text[0][1], []
    for row in sprite.pixels[1::2]:
        inked = [x for x, each in enumerate(row) if each]
        span = range(inked[0], inked[-1] + 1) if inked else range(0)
        rows += [[ink if x in span else None for x in range(len(row))]] * 2
    return Sprite(rows, sprite.text)
