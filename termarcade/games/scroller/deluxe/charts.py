"""Set pieces, drawn as they will cross the screen. The asset's first lines give the letters."""

import re
from functools import cache
from typing import NamedTuple

from termarcade.engine.graphics.sheet import read_asset
from termarcade.games.scroller.deluxe import lanes, tuning

KINDS = {
    "o": "shot",
    "#": "crag",
    "*": "star",
    "d": "dart",
    "L": "line",
    "W": "snake",
    "P": "pincer",
    "Z": "stairs",
    "G": "gunner",
    "p": "pod",
    "B": "bulwark",
    "T": "tower",
    "S": "sniper",
    "M": "layer",
    "m": "mine",
    "%": "crystal",
    "b": "bat",
    "C": "carrier",
    "X": "coupling",
    "c": "ambush",
    "=": "beam",
    "!": "lightning",
    "g": "geyser",
    "^": "updraught",
    "v": "downdraught",
}
# What strikes at the ship itself is put off, to strike as its column would arrive there.
_ATTACKS = {"c": "ambush", "=": "beam", "!": "lightning", "g": "geyser", "^": "gust", "v": "gust"}
_ONE_WAY_UP = frozenset("!g^vT")
_CROSSING = (tuning.ENTRY_X - tuning.SHIP_X) / tuning.SCROLL  # ticks
_COLUMN_TICKS = tuning.COLUMN / tuning.SCROLL
_OPEN_BEFORE, _OPEN_AFTER = 2, 1  # columns
_HEADING = re.compile(r"^\[([\w-]+)\]$", re.MULTILINE)
_RUN = re.compile(r"#+|[^.]")


class Entry(NamedTuple):
    """One thing in a column. Only a crag takes more than one lane."""

    kind: str
    top: int
    bottom: int

    def flipped(self) -> "Entry":
        """Give it mirrored, top to bottom."""
        return Entry(self.kind, lanes.LAST - self.bottom, lanes.LAST - self.top)


class Chart(NamedTuple):
    """What comes in each column. Those past `width` hold only attacks that were put off."""

    width: int
    columns: list[list[Entry]]
    may_flip: bool
    rows: list[str]


@cache
def drawings() -> dict[str, list[str]]:
    """Give every chart's rows, by its name."""
    _, *parts = _HEADING.split(read_asset("scroller-deluxe-charts.txt"))
    return {name: body.split() for name, body in zip(parts[::2], parts[1::2], strict=True)}


@cache
def chart(name: str) -> Chart:
    """Read one chart. Raise `ValueError` unless it has a row for each lane, all as long."""
    rows = drawings()[name]
    width = len(rows[0])
    if len(rows) != lanes.COUNT or any(len(row) != width for row in rows):
        raise ValueError(f"chart {name} needs {lanes.COUNT} rows of {width} letters")
    columns: list[list[Entry]] = [[] for _ in range(width + max(map(_delay, _ATTACKS)))]
    for number, letters in enumerate(zip(*rows, strict=True)):
        for run in _RUN.finditer("".join(letters)):
            letter = run[0][0]
            entry = Entry(KINDS[letter], run.start(), run.end() - 1)
            columns[number + _delay(letter)].append(entry)
    return Chart(width, columns, _ONE_WAY_UP.isdisjoint("".join(rows)), rows)


@cache
def open_lanes(name: str, column: int) -> tuple[int, ...]:
    """Give the lanes of a chart that are empty from a little before a column until just after."""
    if column >= chart(name).width:
        return ()
    near = _about(name, column, 1)
    return tuple(lane for lane, letters in enumerate(near) if not letters.strip("."))


@cache
def stream_lanes(name: str, column: int) -> tuple[int, ...]:
    """Give the lanes in which a short stream may begin at a column, and shut no way through.

    Each has an empty lane on both sides, and nothing near it makes the ship change lanes.
    """
    near = _about(name, column, tuning.HUNT_STREAM_SHOTS)
    past_the_end = column + tuning.HUNT_STREAM_SHOTS > chart(name).width
    if past_the_end or not _ATTACKS.keys().isdisjoint("".join(near)):
        return ()
    inner = range(1, lanes.LAST)
    return tuple(lane for lane in inner if not "".join(near[lane - 1 : lane + 2]).strip("."))


def _about(name: str, column: int, length: int) -> list[str]:
    """Give each row's letters for some columns, with a margin at both ends."""
    near = slice(max(0, column - _OPEN_BEFORE), column + length + _OPEN_AFTER)
    return [row[near] for row in chart(name).rows]


def _delay(letter: str) -> int:
    """Give the columns by which a letter is put off."""
    if letter not in _ATTACKS:
        return 0
    return round((_CROSSING - tuning.ATTACKS[_ATTACKS[letter]].warning) / _COLUMN_TICKS)
