"""Modes that are games of their own, with their own state, rules and art."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any

from termarcade.engine.game import AnyGame
from termarcade.engine.state import State

DELUXE = "deluxe"


def with_variant(game: AnyGame, mode: str, module: str) -> AnyGame:
    """Give a game one more mode, played by the `GAME` of a module that is imported when needed.

    The result's functions take a state of any of its modes. `Game.variant` gives the rest.
    """

    @cache
    def load() -> AnyGame:
        variant: AnyGame = import_module(module).GAME
        return variant

    def by_mode(name: str) -> Callable[..., Any]:
        usual = getattr(game, name)

        def call(state: State, *rest: Any, **named: Any) -> Any:
            function = getattr(load(), name) if state.mode == mode else usual
            return function(state, *rest, **named)

        return call

    names = ("start", "step", "draw", "status", "bot", "follow")
    functions: dict[str, Any] = {name: by_mode(name) for name in names}
    variants: dict[str, Callable[[], AnyGame]] = {**game.variants, mode: load}
    return replace(game, modes=(*game.modes, mode), variants=variants, **functions)
