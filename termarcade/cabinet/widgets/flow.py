"""Sharing a screen's rows among blocks, when there may not be room for all."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from termarcade.cabinet.widgets.fitting import clipped
from termarcade.cabinet.widgets.text import Line, centred
from termarcade.render.surface import Surface


class Block(NamedTuple):
    """Something of `height` rows, which `draw` puts in them. The most `need`ed gets room first."""

    height: int
    need: int
    draw: Callable[[range], object]


def text_block(surface: Surface, lines: Sequence[Line], need: int) -> Block:
    """Make a block of centred lines."""

    def draw(rows: range) -> None:
        for row, line in zip(rows, lines, strict=True):
            centred(surface, row, clipped(line, surface.layout.columns))

    return Block(len(lines), need, draw)


def fitting(blocks: Sequence[Block], room: int) -> list[Block]:
    """Give the most needed of some blocks that fit in so many rows, in their own order."""
    shown, spare = [block for block in blocks if block.height], room
    for block in sorted(shown, key=lambda block: block.need, reverse=True):
        if block.height <= spare:
            spare -= block.height
        else:
            shown.remove(block)
    return shown


def flow(blocks: Sequence[Block], rows: range) -> None:
    """Draw as many blocks as fit, in order, with the spare rows spread evenly around them."""
    shown = fitting(blocks, len(rows))
    spare = len(rows) - sum(block.height for block in shown)
    top, gaps = rows.start, len(shown) + 1
    for number, block in enumerate(shown):
        start = top + round((number + 1) * spare / gaps)
        block.draw(range(start, start + block.height))
        top += block.height
