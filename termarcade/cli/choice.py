"""From flags to a game and the options of its run."""

import secrets
from argparse import Namespace

from termarcade.cli.failure import Failure
from termarcade.engine.game import AnyGame
from termarcade.engine.state import Options
from termarcade.games import BUILT_IN, load_game


def chosen_game(game_id: str | None) -> AnyGame:
    """Load the game that `--game` names."""
    if game_id is None:
        raise Failure(f"name a game with --game: {', '.join(BUILT_IN)}")
    try:
        return load_game(game_id)
    except LookupError as error:
        raise Failure(str(error)) from None


def chosen_options(game: AnyGame, arguments: Namespace) -> Options:
    """Check the flags against the game, and fill in what they leave open."""
    if arguments.mode not in game.modes:
        modes = ", ".join(game.modes)
        raise Failure(f"{game.id} has no mode {arguments.mode!r}; choose from {modes}")
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    return Options(arguments.mode, arguments.difficulty or "normal", seed)
