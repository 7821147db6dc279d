"""The run that everyone shares on one day."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from termarcade.engine.dice import Dice
from termarcade.engine.state import Options
from termarcade.engine.twists import TWISTS
from termarcade.engine.variants import DELUXE


def on_day(options: Options, day: date) -> Options:
    """Give options with a day's seed, and its twist if they are for the built-in deluxe stages."""
    seed = Dice(day.toordinal()).below(1 << 32)
    twisted = options.mode == DELUXE and not options.levels
    twist = twist_of_the_day(day) if twisted else ""
    return replace(options, seed=seed, daily=day.isoformat(), twist=twist)


def twist_of_the_day(day: date) -> str:
    """Name a day's twist."""
    return list(TWISTS)[day.weekday()]


def is_honest(options: Options) -> bool:
    """Say whether options that name a day have its seed, and no other day's twist."""
    if not options.daily:
        return True
    try:
        true = on_day(options, date.fromisoformat(options.daily))
    except ValueError:
        return False
    return options in (true, replace(true, twist=""))


def game_of_the_day(games: Sequence[str], day: date) -> str:
    """Give the id of a day's game. The games come round in turn."""
    return games[day.toordinal() % len(games)]
