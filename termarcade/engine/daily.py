"""The run that everyone shares on one day."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from termarcade.engine.dice import Dice
from termarcade.engine.state import Options


def on_day(options: Options, day: date) -> Options:
    """Give options with a day's seed."""
    return replace(options, seed=Dice(day.toordinal()).below(1 << 32), daily=day.isoformat())


def is_honest(options: Options) -> bool:
    """Say whether options that name a day have that day's seed."""
    try:
        return not options.daily or on_day(options, date.fromisoformat(options.daily)) == options
    except ValueError:
        return False


def game_of_the_day(games: Sequence[str], day: date) -> str:
    """Give the id of a day's game. The games come round in turn."""
    return games[day.toordinal() % len(games)]
