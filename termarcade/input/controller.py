"""One player's keyboard and mouse, as commands for screens and pads for a game."""

from collections.abc import Mapping
from math import inf
from typing import Any

from termarcade.engine.game import Controls
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.pad import Pad
from termarcade.input.actions import DIRECTIONS, Action, Command, action_of
from termarcade.input.held_keys import HeldKeys
from termarcade.input.joystick import Joystick
from termarcade.input.pointer import Pointer
from termarcade.input.taps import Taps
from termarcade.input.touch import Touch
from termarcade.store.settings import Settings
from termarcade.terminal.events import Key, Mouse

_ALWAYS = (*DIRECTIONS, Action.INTERRUPT, Action.SUSPEND, Action.REDRAW)  # even when they repeat
_PLAYING = (*DIRECTIONS, Action.FIRE)
KEYS_IN_USE_SECONDS = 2  # after a key that plays, during which a tap is taken for a slip


class Controller:
    """Follows the player's bindings, steering and autofire."""

    def __init__(self, settings: Settings) -> None:
        self.has_releases = False  # whether keys have ever been found to report their release
        self._settings = settings
        self._joystick = Joystick()
        self._pointer = Pointer()
        self._held_keys = HeldKeys()
        self._taps = Taps()
        self._touch = Touch()
        self._confirmed = False  # whether Enter was pressed since the last pad
        self._played_at = -inf  # when a key last steered or fired on this screen

    @property
    def exact(self) -> bool:
        """Whether keys report their release."""
        return self._joystick.exact

    @exact.setter
    def exact(self, exact: bool) -> None:
        self._joystick.exact = exact
        self.has_releases |= exact

    @property
    def repeat_delay(self) -> float | None:
        """Seconds before the keyboard repeats, once a held key has shown it."""
        return self._held_keys.delay

    @property
    def key_deadline(self) -> float | None:
        """When to call `take_waiting_key`, if a key waits to be told from a repeat."""
        return self._held_keys.deadline

    def steer(self, controls: Controls) -> None:
        """Steer a game with these controls from now on, in the style that the settings name."""
        self._joystick.controls, self._joystick.style = controls, self._settings.steering

    def handle_key(self, key: Key, own_keys: Mapping[str, Command], now: float) -> list[Key]:
        """Steer by a key at once, and give the presses and repeats that a screen should now get."""
        command = self._meaning(key, own_keys)
        self._joystick.handle(key, command if isinstance(command, Action) else "", now)
        if command in _PLAYING:
            self._played_at = now
            self._touch.let_go()
        exact = self.exact and not key.text  # plain text has no release, whatever was promised
        return self._held_keys.feed(key, now, exact=exact, may_wait=command not in _ALWAYS)

    def take_waiting_key(self) -> list[Key]:
        """Give the key that waits to be told from a repeat, if there is one, as a press."""
        return self._held_keys.take_waiting()

    def command_of(self, key: Key, own_keys: Mapping[str, Command]) -> Command | None:
        """Give a key's command, or none for a held command key.

        A key in `own_keys` has that command, whatever it is bound to.
        """
        command = self._meaning(key, own_keys)
        return command if key.motion == "press" or command in _ALWAYS else None

    def handle_mouse(self, mouse: Mouse, place: tuple[float, float] | None, now: float) -> None:
        """Take a mouse report, and steer by it if it has a place, in field pixels."""
        tapped = self._taps.is_tap(mouse, now, in_play=place is not None)
        if mouse.motion == "move":
            self._touch.let_go()
        if place is None:
            return
        if mouse.motion != "wheel":
            self._pointer.handle(mouse, place)
        elif not (self._taps.hovers and self._settings.steering == "mouse"):
            self._pointer.release_all()
            self._touch.turn_wheel(mouse.button, self._joystick.controls, finger=self._taps.finger)
        if tapped and now - self._played_at > KEYS_IN_USE_SECONDS:
            self._touch.tap(place)

    def confirm(self) -> None:
        """Press fire for one tick, if the run is then at a menu of its own."""
        self._confirmed = True

    def release_all(self) -> None:
        """Treat every key and button as released."""
        self._joystick.release_all()
        self._pointer.release_all()
        self._touch.stop()
        self._played_at = -inf

    def read(self, run: GuardedRun[Any], now: float) -> Pad:
        """Give the pad for a run's next tick."""
        pad = self._joystick.read(now)
        if self._settings.steering == "mouse":
            pad = self._pointer.merge(pad, run)
        may_hold_fire = self._joystick.controls.autofire
        pad = self._touch.merge(pad, run, may_hold_fire)
        fires = self._confirmed if run.choosing else self._settings.autofire and may_hold_fire
        self._confirmed = False
        return pad._replace(fire=True) if fires else pad

    def _meaning(self, key: Key, own_keys: Mapping[str, Command]) -> Command:
        return own_keys.get(key.name) or action_of(key.name, self._settings)
