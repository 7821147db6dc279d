"""The games. Each is imported only when it is asked for, to keep start-up short."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from termarcade.engine.game import AnyGame
    from termarcade.games.plugins import Plugins

# The titles are here as well as in the games, so that the menu can open before they load.
BUILT_IN = {
    "yars": "Yars' Revenge",
    "scroller": "Duskwing",
    "asteroids": "Asteroids",
    "invaders": "Pit Invaders",
    "alive": "Stayin' Alive",
}


def game_ids() -> list[str]:
    """Name every game that can be played: ours, then those of other packages."""
    return [*BUILT_IN, *_plugins().games]


def id_for(word: str) -> str:
    """Give the id of the built-in game that has a word for its title, or else the word."""
    return next((game for game, title in BUILT_IN.items() if title.lower() == word.lower()), word)


def skipped_games() -> list[str]:
    """Give a message for each game from another package that does not work."""
    return _plugins().problems


def title_of(game_id: str) -> str:
    """Give a game's title, or its id if it is not here."""
    if game_id in BUILT_IN:
        return BUILT_IN[game_id]
    return plugin.title if (plugin := _plugins().games.get(game_id)) else game_id


def load_game(game_id: str) -> AnyGame:
    """Give a game, or raise `LookupError`."""
    if game_id in BUILT_IN:
        game: AnyGame = import_module(f"{__name__}.{game_id}").GAME
        return game
    if game_id not in _plugins().games:
        choice = f"there is no game {game_id[:40]!r}; choose from {', '.join(game_ids())}"
        raise LookupError(". ".join([choice, *skipped_games()]))
    return _plugins().games[game_id]


def find_game(game_id: str) -> AnyGame | None:
    """Give a game, or None if it is not installed."""
    return load_game(game_id) if game_id in BUILT_IN else _plugins().games.get(game_id)


def _plugins() -> Plugins:
    from termarcade.games.plugins import plugins  # looking through every package takes a while

    return plugins(tuple(BUILT_IN))
