"""What the store says about runs."""

import time
from typing import Literal, NamedTuple

from termarcade.engine.codec import checksum
from termarcade.engine.graphics.text import clip
from termarcade.engine.state import Options

# Ranked: on a scoreboard. Interrupted: can be carried on. Unranked: can only be watched.
Status = Literal["ranked", "interrupted", "unranked"]

_SERIES_LABEL = 24  # cells


class Board(NamedTuple):
    """One scoreboard. `series` sets apart a day's challenge, or custom levels."""

    game: str
    mode: str
    difficulty: str
    series: str = ""

    @classmethod
    def of(cls, game: str, options: Options) -> "Board":
        """Give the board on which a run belongs."""
        return cls(game, options.mode, options.difficulty, _series(options))


class Entry(NamedTuple):
    """One run, without its recording."""

    id: int
    token: str  # made when the run began, before it had an id
    board: Board
    name: str
    score: int
    date: float  # seconds since 1970
    ticks: int
    outcome: str
    loaded: bool

    @property
    def day(self) -> str:
        """The date, where the player is."""
        return time.strftime("%Y-%m-%d", time.localtime(self.date))


class RunRecord(NamedTuple):
    """Whose run a recording is, and how to keep it."""

    token: str
    owner: str
    name: str
    status: Status
    replaces: str = ""  # the token of the interrupted run that it carries on


def _series(options: Options) -> str:
    day = f"daily {options.daily}" if options.daily else ""
    if not options.levels:
        return day
    contents = "\0".join("".join(level.text.split()).casefold() for level in options.levels)
    names = "+".join(level.name.removesuffix(".txt") for level in options.levels)
    mark = checksum(contents.encode(errors="replace"))[:8]
    return f"{clip(names, _SERIES_LABEL)} #{mark} {day}".rstrip()
