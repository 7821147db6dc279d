"""An arcade for any terminal. The names in `__all__` are its whole public Python API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from termarcade.engine.clock import per_second, ticks
    from termarcade.engine.dice import Dice
    from termarcade.engine.game import Controls, Game
    from termarcade.engine.geometry import HEIGHT, WIDTH, Body, Size, clamp, heading, touching
    from termarcade.engine.graphics.canvas import Canvas
    from termarcade.engine.graphics.effects import Effect
    from termarcade.engine.graphics.ink import Ink
    from termarcade.engine.graphics.shape import Shape
    from termarcade.engine.graphics.sheet import Sheet
    from termarcade.engine.graphics.sprite import Sprite
    from termarcade.engine.graphics.text import Span
    from termarcade.engine.pad import Pad
    from termarcade.engine.run import Run
    from termarcade.engine.state import Options, State
    from termarcade.games import game_ids, load_game

__version__ = "0.2.0"
__all__ = [
    "HEIGHT",
    "WIDTH",
    "Body",
    "Canvas",
    "Controls",
    "Dice",
    "Effect",
    "Game",
    "Ink",
    "Options",
    "Pad",
    "Run",
    "Shape",
    "Sheet",
    "Size",
    "Span",
    "Sprite",
    "State",
    "clamp",
    "game_ids",
    "heading",
    "load_game",
    "per_second",
    "ticks",
    "touching",
]

_HOMES = {
    "engine.clock": ("per_second", "ticks"),
    "engine.dice": ("Dice",),
    "engine.game": ("Controls", "Game"),
    "engine.geometry": ("HEIGHT", "WIDTH", "Body", "Size", "clamp", "heading", "touching"),
    "engine.graphics.canvas": ("Canvas",),
    "engine.graphics.effects": ("Effect",),
    "engine.graphics.ink": ("Ink",),
    "engine.graphics.shape": ("Shape",),
    "engine.graphics.sheet": ("Sheet",),
    "engine.graphics.sprite": ("Sprite",),
    "engine.graphics.text": ("Span",),
    "engine.pad": ("Pad",),
    "engine.run": ("Run",),
    "engine.state": ("Options", "State"),
    "games": ("game_ids", "load_game"),
}


def __getattr__(name: str) -> object:
    """Import a name when it is first used, so that `termarcade --help` need not."""
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
