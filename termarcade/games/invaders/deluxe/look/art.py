"""The sheet of deluxe Pit Invaders, and its inks."""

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
