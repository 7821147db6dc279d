"""The games. Each is imported only when it is asked for, to keep start-up short."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from termarcade.engine.game import AnyGame

# The titles are here as well as in the games, so that the menu can open before they load.
BUILT_IN = {
    "yars": "Yars' Revenge",
    "scroller": "Duskwing",
    "asteroids": "Asteroids",
    "invaders": "Pit Invaders",
    "alive": "Stayin' Alive",
}


def game_ids() -> list[str]:
    """Name every game that can be played."""
    return list(BUILT_IN)


def title_of(game_id: str) -> str:
    """Give a game's title, or its id if it is not here."""
    return BUILT_IN.get(game_id, game_id)


def load_game(game_id: str) -> AnyGame:
    """Give a game, or raise `LookupError`."""
    if game_id not in BUILT_IN:
        raise LookupError(f"there is no game {game_id[:40]!r}; choose from {', '.join(game_ids())}")
    game: AnyGame = import_module(f"{__name__}.{game_id}").GAME
    return game
