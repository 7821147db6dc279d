"""The run that everyone shares on one day."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime

from termarcade.engine.dice import Dice
from termarcade.engine.state import Options


def today() -> date:
    """Give the date in UTC. Rules never call this: a run's day is among its options."""
    return datetime.now(UTC).date()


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
    """Take the games in turn."""
    return games[day.toordinal() % len(games)]
