"""Games from other packages, which join through an entry point."""

import re
from functools import cache
from importlib.metadata import entry_points
from typing import NamedTuple

from termarcade.engine.codec import BadData
from termarcade.engine.game import AnyGame, Game
from termarcade.engine.game_check import check_description
from termarcade.engine.graphics.text import printable
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.state import Options

GROUP = "termarcade.games"
TRIAL_TICKS = 60
_ID = re.compile(r"[a-z][a-z0-9_-]{0,23}")


class Plugins(NamedTuple):
    """The games that work, by id, and a message for each that does not."""

    games: dict[str, AnyGame]
    problems: list[str]


@cache
def plugins(taken: tuple[str, ...]) -> Plugins:
    """Load and try every installed game, leaving out the ids that are taken."""
    found = Plugins({}, [])
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            if entry.name in (*taken, *found.games) or not _ID.fullmatch(entry.name):
                raise ValueError("its id is taken, or is not a short lower-case word")
            found.games[entry.name] = _tried(entry.load(), entry.name)
        except (Exception, SystemExit) as error:
            cause = error if isinstance(error, BadData) else f"{type(error).__name__}: {error}"
            found.problems.append(printable(f"Skipped game {entry.name} ({entry.value}): {cause}"))
    return found


def _tried(game: object, name: str) -> AnyGame:
    """Play, save, load and draw a second of a game, so that its commonest faults show now."""
    if not isinstance(game, Game) or game.id != name or "standard" not in game.modes:
        raise TypeError(f"expected a termarcade.Game with id {name!r} and a standard mode")
    check_description(game)
    run = RecordedRun(game, Options())
    for _ in range(TRIAL_TICKS):
        run.step(run.bot_pad())
    RecordedRun.resume(game, run.recording())
    return game
