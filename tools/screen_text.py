"""A terminal's screen as text that can be read and compared, colours included.

The text has three parts: the glyphs; two rows of colour letters for each row of cells; and a
legend. The two colours of a cell are its upper and lower pixels, or a glyph's ink and paper.
Screens that look alike give the same text, whichever block glyphs drew them.
"""

import string
import zlib
from typing import NamedTuple

import pyte

from tools.mosaics import INVERSES

BLACK = "000000"
FIXED_LETTERS = {BLACK: ".", "black": ",", "paper": "_"}
LETTERS = string.ascii_letters + string.digits + "#$%&*+=?@"
EDGE = "|"  # ends each row of glyphs, so that no editor trims it


class Cell(NamedTuple):
    """What a cell looks like. A glyph of " " means two pixels."""

    glyph: str
    upper: str
    lower: str


def cell_of(char):
    """Reduce one of pyte's characters to what the eye sees."""
    ink = ("ink" if char.fg == "default" else char.fg) + ("+bold" if char.bold else "")
    paper = "paper" if char.bg == "default" else char.bg
    if char.reverse:
        ink, paper = paper, ink
    if char.data in INVERSES and ink < paper:
        return Cell(INVERSES[char.data], paper, ink)
    pixels = {" ": (paper, paper), "▀": (ink, paper), "▄": (paper, ink), "█": (ink, ink)}
    return Cell(" ", *pixels[char.data]) if char.data in pixels else Cell(char.data, ink, paper)


def cells_of(screen):
    """Give a screen's rows of cells."""
    rows = (screen.buffer[row] for row in range(screen.lines))
    return [[cell_of(row[column]) for column in range(screen.columns)] for row in rows]


def to_text(screen):
    """Write a screen down."""
    rows = cells_of(screen)
    letters = _letters({colour for row in rows for cell in row for colour in cell[1:]})
    glyphs = ["".join(cell.glyph for cell in row) + EDGE for row in rows]
    pixels = ["".join(letters[cell[half]] for cell in row) for row in rows for half in (1, 2)]
    legend = [f"{letter} {colour}" for colour, letter in letters.items()]
    return "\n\n".join("\n".join(part) for part in (glyphs, pixels, legend)) + "\n"


def from_text(text):
    """Give a screen that looks as the text says, bold aside."""
    glyphs, pixels, legend = (part.splitlines() for part in text.split("\n\n"))
    names = {"ink": "e5e5e5", "paper": BLACK}
    colours = {line[0]: line[2:].removesuffix("+bold") for line in legend}
    screen = pyte.Screen(len(pixels[0]), len(glyphs))
    for row, line in enumerate(glyphs):
        for column, glyph in enumerate(line.removesuffix(EDGE)):
            pair = (colours[pixels[2 * row + half][column]] for half in (0, 1))
            upper, lower = (names.get(colour, colour) for colour in pair)
            screen.buffer[row][column] = pyte.screens.Char(glyph.strip() or "▀", upper, lower)
    return screen


def _letters(colours):
    """A colour's letter comes from its name, so that a new colour leaves most others alone."""
    letters = {colour: letter for colour, letter in FIXED_LETTERS.items() if colour in colours}
    for colour in sorted(colours - set(letters)):
        first = zlib.crc32(colour.encode()) % len(LETTERS)
        free = (each for each in LETTERS[first:] + LETTERS[:first] if each not in letters.values())
        letters[colour] = next(free)
    return letters
