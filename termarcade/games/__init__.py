"""The games. Each is imported only when it is asked for, to keep start-up short."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from termarcade.engine.game import AnyGame

BUILT_IN = ("yars", "scroller", "asteroids", "invaders", "alive")


def load_game(game_id: str) -> AnyGame:
    """Give one of the games in `BUILT_IN`."""
    if game_id not in BUILT_IN:
        raise LookupError(f"there is no game {game_id!r}; choose from {', '.join(BUILT_IN)}")
    game: AnyGame = import_module(f"{__name__}.{game_id}").GAME
    return game
