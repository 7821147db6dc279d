"""Sharing a screen's rows among blocks, when there may not be room for all."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Block(NamedTuple):
    """Something of `height` rows, which `draw` puts in them. The least `need`ed goes first."""

    height: int
    need: int
    draw: Callable[[range], None]


def flow(blocks: Sequence[Block], rows: range) -> None:
    """Draw as many blocks as fit, in order, with the spare rows spread evenly around them."""
    shown = list(blocks)
    while (spare := len(rows) - sum(block.height for block in shown)) < 0:
        shown.remove(min(shown, key=lambda block: block.need))
    top, gaps = rows.start, len(shown) + 1
    for number, block in enumerate(shown):
        start = top + round((number + 1) * spare / gaps)
        block.draw(range(start, start + block.height))
        top += block.height
