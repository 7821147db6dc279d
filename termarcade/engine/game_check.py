"""Checking what a game says of itself, which title cards, help and menus use as it is."""

from typing import Any

from termarcade.engine.game import AnyGame, Controls
from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sprite import Sprite


def check_description(game: AnyGame) -> None:
    """Raise `TypeError`, naming the field, if anything but the game's functions is of no use."""
    casts = [member for cast in (game.cast, *game.casts.values()) for member in cast]
    _require("title, goal and briefs", str, game.title, game.goal, *game.briefs.values())
    _require("modes and music", str, game.music, *game.modes, *game.quiet_modes)
    _require("rules", int, game.rules, *game.mode_rules.values())
    _require("cast", tuple | list, game.cast, *game.casts.values(), *casts)
    _require("cast's pictures", Sprite, *(sprite for sprite, _ in casts))
    _require("cast's labels", str, *(label for _, label in casts))
    _require("logo_inks", Ink, *game.logo_inks or [None])
    _require("effects", Effect, *game.effects.values())
    _require("effects' sounds", str, *(effect.sound or "" for effect in game.effects.values()))
    _require("controls", Controls, controls := game.controls, *game.mode_controls.values())
    _require("controls' words", str, controls.move, controls.fire or "", controls.second or "")
    if controls.axes not in ("x", "y", "xy"):
        raise TypeError('controls.axes must be "x", "y" or "xy"')


def _require(what: str, kind: Any, *values: object) -> None:
    for value in values:
        if not isinstance(value, kind):
            expected = getattr(kind, "__name__", kind)
            raise TypeError(f"in its {what}, expected {expected}, found {type(value).__name__}")
