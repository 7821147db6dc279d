"""Sharing a screen's rows among blocks, when there may not be room for all."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Block(NamedTuple):
    """Something of `height` rows, which `draw` puts in them. The most `need`ed gets room first."""

    height: int
    need: int
    draw: Callable[[range], None]


def flow(blocks: Sequence[Block], rows: range) -> None:
    """Draw as many blocks as fit, in order, with the spare rows spread evenly around them."""
    shown, spare = list(blocks), len(rows)
    for block in sorted(blocks, key=lambda block: block.need, reverse=True):
        if block.height <= spare:
            spare -= block.height
        else:
            shown.remove(block)
    top, gaps = rows.start, len(shown) + 1
    for number, block in enumerate(shown):
        start = top + round((number + 1) * spare / gaps)
        block.draw(range(start, start + block.height))
        top += block.height
