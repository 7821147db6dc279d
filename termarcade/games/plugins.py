"""Games from other packages, which join through an entry point."""

import sys
from functools import cache
from importlib.metadata import EntryPoint
from typing import NamedTuple

from termarcade.engine.game import AnyGame, Game
from termarcade.engine.game_check import BadDescription, check_description
from termarcade.engine.graphics.text import printable
from termarcade.engine.guard import GameFault
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.state import Options
from termarcade.games.entries import GAME_ID, entries

TRIAL_TICKS = 60


class Plugins(NamedTuple):
    """The games that work, by id, and a message for each that does not."""

    games: dict[str, AnyGame]
    problems: list[str]


@cache
def plugins(taken: tuple[str, ...]) -> Plugins:
    """Load and try every installed game, leaving out the ids that are taken."""
    found = Plugins({}, [])
    for entry in entries():
        try:
            if entry.name in (*taken, *found.games) or not GAME_ID.fullmatch(entry.name):
                raise ValueError("its id is taken, or is not a short lower-case word")
            found.games[entry.name] = _tried(entry.load(), entry.name)
        except (Exception, SystemExit) as error:
            found.problems.append(_skipped(entry, error))
    return found


def _skipped(entry: EntryPoint, error: BaseException) -> str:
    from termarcade.engine import blame  # slow to import, and needed only after a fault

    cause = str(error) if isinstance(error, GameFault | BadDescription) else blame.describe(error)
    if isinstance(error, BadDescription) and (module := sys.modules.get(entry.module)):
        place = blame.place_of_keyword([module.__file__ or ""], "Game", error.members)
        cause += f" ({place})" if place else ""
    remedy = f"Run `termarcade games check {entry.name}`"
    return printable(f"Skipped game {entry.name} ({entry.value}): {cause}. {remedy}")


def _tried(game: object, name: str) -> AnyGame:
    """Play, save, load and draw a second of a game, so that its commonest faults show now."""
    if not isinstance(game, Game) or game.id != name or "standard" not in game.modes:
        expected = f"expected a termarcade.Game with id {name!r}, and 'standard' among its modes"
        raise BadDescription(expected, "modes" if getattr(game, "id", "") == name else "id")
    check_description(game)
    run = RecordedRun(game, Options())
    for _ in range(TRIAL_TICKS):
        run.step(run.bot_pad())
    RecordedRun.resume(game, run.recording())
    return game
