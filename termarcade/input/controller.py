"""One player's keyboard and mouse, as commands for screens and pads for a game."""

from collections.abc import Mapping
from typing import Any

from termarcade.engine.game import Controls
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.pad import Pad
from termarcade.input.actions import DIRECTIONS, Action, Command, action_of
from termarcade.input.joystick import Joystick
from termarcade.input.pointer import Pointer
from termarcade.store.settings import Settings
from termarcade.terminal.events import Key, Mouse

_ALWAYS = (*DIRECTIONS, Action.INTERRUPT, Action.SUSPEND, Action.REDRAW)  # even when they repeat


class Controller:
    """Follows the player's bindings, steering and autofire."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._joystick = Joystick()
        self._pointer = Pointer()

    @property
    def exact(self) -> bool:
        """Whether keys report their release."""
        return self._joystick.exact

    @exact.setter
    def exact(self, exact: bool) -> None:
        self._joystick.exact = exact

    def steer(self, controls: Controls) -> None:
        """Steer a game with these controls from now on, in the style that the settings name."""
        self._joystick.controls, self._joystick.style = controls, self._settings.steering

    def handle_key(self, key: Key, own_keys: Mapping[str, Command], now: float) -> Command | None:
        """Steer by a key, and give its command: none for a release, or for a held command key.

        A key in `own_keys` has that command, whatever it is bound to.
        """
        command = own_keys.get(key.name) or action_of(key.name, self._settings)
        fresh = self._joystick.handle(key, command if isinstance(command, Action) else "", now)
        return command if key.motion != "release" and (fresh or command in _ALWAYS) else None

    def handle_mouse(self, mouse: Mouse, place: tuple[float, float]) -> None:
        """Steer by a mouse report, with its place in field pixels."""
        self._pointer.handle(mouse, place)

    def release_all(self) -> None:
        """Treat every key and button as released."""
        self._joystick.release_all()
        self._pointer.release_all()

    def read(self, run: GuardedRun[Any], now: float) -> Pad:
        """Give the pad for a run's next tick."""
        pad = self._joystick.read(now)
        if self._settings.steering == "mouse":
            pad = self._pointer.merge(pad, run)
        return pad._replace(fire=True) if self._settings.autofire else pad
