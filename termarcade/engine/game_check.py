"""Checking what a game says of itself, which title cards, help and menus use as it is."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from termarcade.engine.game import AnyGame, Controls
from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import Ink
from termarcade.engine.graphics.sprite import Sprite


class BadDescription(TypeError):
    """One of some `members` of a `Game` is of no use."""

    def __init__(self, message: str, *members: str) -> None:
        super().__init__(message)
        self.members = members


def _cast(game: AnyGame) -> list[Any]:
    return [member for cast in (game.cast, *game.casts.values()) for member in cast]


def _words(controls: Controls) -> list[str]:
    return [controls.move, controls.fire or "", controls.second or ""]


# The member, what a message calls the values in it, their type, and the values.
_RULES: tuple[tuple[str, str, Any, Callable[[AnyGame], Iterable[object]]], ...] = (
    ("title", "title", str, lambda game: [game.title]),
    ("goal", "goal and briefs", str, lambda game: [game.goal, *game.briefs.values()]),
    ("taglines", "taglines", str, lambda game: game.taglines.values()),
    ("modes", "modes", str, lambda game: [*game.modes, *game.quiet_modes]),
    ("music", "music", str, lambda game: [game.music]),
    ("rules", "rules", int, lambda game: [game.rules, *game.mode_rules.values()]),
    ("cast", "cast", tuple | list, lambda game: [game.cast, *game.casts.values(), *_cast(game)]),
    ("cast", "cast's pictures", Sprite, lambda game: [sprite for sprite, _ in _cast(game)]),
    ("cast", "cast's labels", str, lambda game: [label for _, label in _cast(game)]),
    ("logo_inks", "logo_inks", Ink, lambda game: game.logo_inks or [None]),
    ("effects", "effects", Effect, lambda game: game.effects.values()),
    ("effects", "effects' sounds", str, lambda g: [e.sound or "" for e in g.effects.values()]),
    ("controls", "controls", Controls, lambda game: [game.controls, *game.mode_controls.values()]),
    ("controls", "controls' words", str, lambda game: _words(game.controls)),
)


def check_description(game: AnyGame) -> None:
    """Raise `BadDescription` if anything but the game's functions is of no use."""
    for mistake in description_mistakes(game):
        raise mistake


def description_mistakes(game: AnyGame) -> Iterator[BadDescription]:
    """Give the first mistake in each member."""
    spoilt: set[str] = set()
    for member, what, kind, values in _RULES:
        if member not in spoilt and (found := _misfit(kind, values, game)):
            spoilt.add(member)
            expected = getattr(kind, "__name__", kind)
            yield BadDescription(f"in its {what}, expected {expected}, found {found}", member)
    if "controls" not in spoilt and game.controls.axes not in ("x", "y", "xy"):
        yield BadDescription('controls.axes must be "x", "y" or "xy"', "controls")


def _misfit(kind: Any, values: Callable[[AnyGame], Iterable[object]], game: AnyGame) -> str:
    try:
        return next((type(v).__name__ for v in values(game) if not isinstance(v, kind)), "")
    except (TypeError, ValueError, AttributeError) as error:
        return f"something of another shape ({error})"
