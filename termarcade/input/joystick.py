"""The player's keys as a joystick."""

from termarcade.engine.game import Controls
from termarcade.engine.pad import Pad
from termarcade.input.axis import GlideAxis, HeldAxis
from termarcade.input.button import GuessedButton
from termarcade.input.key_repeat import KeyRepeat
from termarcade.terminal.events import Key

NUDGE_TICKS = 3  # about two pixels
FIRE_CARRY = 0.6  # seconds that a direction carries on after a button hides its release

_DIRECTIONS = {"left": ("x", -1), "right": ("x", 1), "up": ("y", -1), "down": ("y", 1)}
_BUTTONS = ("fire", "second")


class Joystick:
    """Turns the keys of one player into a pad for each tick."""

    def __init__(self) -> None:
        self.controls = Controls()
        self.style = "glide"  # or "nudge", where releases are not reported
        self.exact = False  # whether releases are reported
        self._repeat = KeyRepeat()
        self.release_all()

    def release_all(self) -> None:
        """Treat every key as released."""
        self._held = {name: HeldAxis() for name in ("x", "y", *_BUTTONS)}
        self._guessed = {name: GlideAxis(self._repeat) for name in ("x", "y")}
        self._buttons = {name: GuessedButton(self._repeat) for name in _BUTTONS}

    def handle(self, key: Key, action: str, now: float) -> bool:
        """Apply a key and the action it is bound to. Say whether it is a fresh press."""
        axis, direction = _DIRECTIONS.get(action, (action if action in _BUTTONS else "", 1))
        if self.exact:
            self._handle_exact(key, axis, direction)
            return key.motion == "press"
        if key.motion == "release":
            return False
        repeat = self._repeat.is_repeat(key.name, now)
        if action != "fire":
            glide = self.controls.glide
            eager = glide.eager_fire and action in _DIRECTIONS
            self._buttons["fire"].hide(now, glide.fire_carry, eager=eager)
        if action in _DIRECTIONS:
            self._steer(axis, direction, now, repeat=repeat, fine=key.shift)
        else:
            self._press_button(action, now, repeat=repeat)
        return not self._repeat.certain_repeat

    def read(self, now: float) -> Pad:
        """Give the pad for one tick."""
        held, guessed, buttons = self._held, self._guessed, self._buttons
        x, y = guessed["x"].tilt(now), guessed["y"].tilt(now)  # which also make the fine steps
        if self.exact:
            x, y = held["x"].tilt() or x, held["y"].tilt() or y
            return Pad(x, y, bool(held["fire"].tilt()), bool(held["second"].tilt()))
        return Pad(x, y, buttons["fire"].down(now), buttons["second"].down(now))

    def _handle_exact(self, key: Key, axis: str, direction: int) -> None:
        if axis not in self._held:
            return
        if key.motion == "release":
            self._held[axis].release(key.name)
        elif key.shift and axis not in _BUTTONS:
            self._guessed[axis].step(direction, self.controls.fine_ticks)
        else:
            self._held[axis].press(key.name, direction)

    def _steer(self, name: str, direction: int, now: float, *, repeat: bool, fine: bool) -> None:
        axis, other = self._guessed[name], self._guessed["y" if name == "x" else "x"]
        if not repeat:
            other.end_carry()
            self._hide("y" if name == "x" else "x", now, self.controls.glide.turn_carry)
        if fine:
            axis.step(direction, self.controls.fine_ticks)
        elif name == "x" and self.controls.turn_ticks and (self._repeat.ambiguous or not repeat):
            axis.step(direction, self.controls.turn_ticks)
        elif repeat:
            axis.repeat(direction, now)
        elif self.style == "nudge":
            axis.step(direction, NUDGE_TICKS)
        else:
            axis.glide(direction, now, self.controls.glide)

    def _hide(self, name: str, now: float, seconds: float) -> None:
        # A turn that carried on unbidden would spoil the aim of the very shot that hid it.
        if name == "y" or not self.controls.turn_ticks:
            self._guessed[name].hide(now, seconds)

    def _press_button(self, action: str, now: float, *, repeat: bool) -> None:
        for name in "xy":
            self._hide(name, now, FIRE_CARRY)
        if action not in _BUTTONS:
            return
        if repeat and not self._repeat.ambiguous:
            self._buttons[action].repeat(now)
        else:
            self._buttons[action].press(now, self.controls.trigger_ticks if action == "fire" else 1)
