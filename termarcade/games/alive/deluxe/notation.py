"""Reading a chart: a word for each beat, and `|` between bars.

A word is `.` for a rest, or letters that are each followed by their tiles: `o4x35` is a note on
tile 4 between two skulls. A letter with no tile stands on the middle one. The letters are those of
`kinds.KINDS` and the signs below. Gold brings its own skull, and a fist its ring, two beats later.
"""

import re
from functools import cache
from typing import NamedTuple

from termarcade.games.alive.deluxe import tiles
from termarcade.games.alive.deluxe.kinds import KINDS, PRIZES
from termarcade.games.alive.deluxe.tuning import BAR

GIFT = "?"  # a pickup that the seed chooses
SOME_SKULLS, ALL_SKULLS = "y", "Y"  # skulls that only the harder difficulties have
NAMES = {kind.letter: name for name, kind in KINDS.items() if kind.letter}

_UNPLACED = ("tomato", "drone", "camera", "swell", "whistle")  # their tiles say nothing of danger
_LETTERS = "".join((*NAMES, GIFT, SOME_SKULLS, ALL_SKULLS))
_GROUP = re.compile(f"([{_LETTERS}])([0-{tiles.LAST}]*)")


class Sign(NamedTuple):
    """One letter of a chart, on one tile."""

    letter: str
    tile: int


Row = tuple[Sign, ...]  # all that comes on one beat


@cache
def read(chart: str) -> tuple[Row, ...]:
    """Give the signs of each beat, or raise `ValueError`."""
    bars = [bar.split() for bar in chart.split("|")]
    if any(len(bar) != BAR for bar in bars):
        raise ValueError(f"each bar needs {BAR} beats: {chart}")
    return tuple(_signs(word) for bar in bars for word in bar)


def endangers(row: Row, tile: int) -> bool:
    """Say whether a row drops anything that hurts on a tile, at any difficulty."""
    for sign in row:
        kind = "skull" if sign.letter in (SOME_SKULLS, ALL_SKULLS) else NAMES.get(sign.letter)
        if kind and kind not in (*PRIZES, *_UNPLACED):
            is_inside = abs(sign.tile - tile) <= KINDS[kind].reach
            if is_inside != (kind == "spotlight"):
                return True
    return False


def _signs(word: str) -> Row:
    if _GROUP.sub("", word) not in ("", "."):
        raise ValueError(f"a chart has an unknown letter or tile in {word!r}")
    groups = _GROUP.findall(word)
    return tuple(
        Sign(letter, int(n)) for letter, places in groups for n in places or [tiles.CENTRE]
    )
