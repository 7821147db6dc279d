"""From flags to a game and the options of its run."""

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from termarcade.cli.arguments import COMMANDS
from termarcade.cli.failure import Failure
from termarcade.engine import daily
from termarcade.engine.game import AnyGame
from termarcade.engine.run import check_stage
from termarcade.engine.state import Options
from termarcade.engine.variants import DELUXE
from termarcade.games import BUILT_IN, load_game
from termarcade.store import dates

if TYPE_CHECKING:
    from termarcade.cli.level_source import NamedLevels


def chosen_game(arguments: Namespace) -> AnyGame:
    """Load the game that `--game` names, or that level files imply."""
    for word in arguments.levels:
        if word in (*BUILT_IN, *COMMANDS) and not Path(word).exists():
            remedy = f"use --game {word}" if word in BUILT_IN else "put the command first"
            raise Failure(f"there is no level file named {word}; {remedy}")
    game_id = arguments.game or ("invaders" if arguments.levels else None)
    if arguments.levels and game_id != "invaders":
        raise Failure(f"only invaders takes level files, but {arguments.levels[0]} was named")
    if game_id is None and arguments.daily:
        game_id = daily.game_of_the_day(list(BUILT_IN), dates.today())
    if game_id is None:
        raise Failure(f"name a game with --game: {', '.join(BUILT_IN)}")
    return named_game(game_id)


def named_game(game_id: str) -> AnyGame:
    """Load a game, or say which there are."""
    try:
        return load_game(game_id)
    except LookupError as error:
        raise Failure(str(error)) from None


def chosen_mode(arguments: Namespace) -> str:
    """Give the mode that `--mode` names, or that `--stage` implies."""
    if arguments.mode is not None:
        return str(arguments.mode)
    return DELUXE if arguments.stage else "standard"


def chosen_levels(arguments: Namespace) -> "NamedLevels | None":
    """Give the level files and folders, if any were named. They are not read yet."""
    if not arguments.levels:
        return None
    from termarcade.cli.level_source import NamedLevels  # which other runs start sooner without

    return NamedLevels(arguments)


def chosen_options(game: AnyGame, arguments: Namespace, levels: "NamedLevels | None") -> Options:
    """Check the flags against the game, and fill in what they leave open."""
    if (mode := chosen_mode(arguments)) not in game.modes:
        raise Failure(f"{game.id} has no mode {mode!r}; choose from {', '.join(game.modes)}")
    seed = int.from_bytes(os.urandom(4)) if arguments.seed is None else arguments.seed
    options = Options(mode, arguments.difficulty or "normal", seed)
    if arguments.stage:
        options = _practice(game, options, arguments)
    if arguments.daily:
        options = daily.on_day(options, dates.today())
    return levels.load(options) if levels else options


def _practice(game: AnyGame, options: Options, arguments: Namespace) -> Options:
    if arguments.daily:
        raise Failure("the daily run cannot be practised; leave out --stage or --daily")
    options = replace(options, stage=arguments.stage)
    try:
        check_stage(game, options)
    except ValueError as error:
        remedy = "" if options.mode == DELUXE else f"; use --mode {DELUXE}"
        raise Failure(f"{error}{remedy}") from None
    return options
