"""The player's keys as a joystick."""

from termarcade.engine.game import Controls
from termarcade.engine.pad import Pad
from termarcade.input.axis import HeldAxis
from termarcade.input.button import GuessedButton
from termarcade.input.glide_stick import GlideStick
from termarcade.input.key_repeat import KeyRepeat
from termarcade.input.step_stick import StepStick
from termarcade.terminal.events import Key

FIRE_CARRY = 1.0  # seconds that fire which was seen to repeat outlasts the last steering key

_DIRECTIONS = {"left": ("x", -1), "right": ("x", 1), "up": ("y", -1), "down": ("y", 1)}
_BUTTONS = ("fire", "second")


class Joystick:
    """Turns the keys of one player into a pad for each tick."""

    def __init__(self) -> None:
        self.controls = Controls()
        self.style = "step"  # for keys that report no release: "glide", "nudge", or else it steps
        self.exact = False  # whether releases are reported
        self._repeat = KeyRepeat()
        self.release_all()

    def release_all(self) -> None:
        """Treat every key as released."""
        self._held = {name: HeldAxis() for name in ("x", "y", *_BUTTONS)}
        self._buttons = {name: GuessedButton(self._repeat) for name in _BUTTONS}
        self._steps = StepStick(self._repeat)
        self._glides = {
            "glide": GlideStick(self._repeat, nudges=False),
            "nudge": GlideStick(self._repeat, nudges=True),
        }
        self._fine = GlideStick(self._repeat, nudges=True)  # for Shift with exact keys

    def handle(self, key: Key, action: str, now: float) -> None:
        """Apply a key and the action it is bound to."""
        if self.exact and not key.text:  # plain text has no release, whatever the terminal promised
            self._handle_exact(key, action)
            return
        if key.motion == "release":
            return
        self._repeat.record(key.name, now)
        if action != "fire":
            self._carry_fire(now, steers=action in _DIRECTIONS)
        if action not in _DIRECTIONS:
            self._press_button(action, now)
        elif key.shift:
            self._stick.fine_step(*_DIRECTIONS[action], self.controls.fine_ticks)
        else:
            self._stick.press(*_DIRECTIONS[action], now, self.controls)

    def read(self, now: float) -> Pad:
        """Give the pad for one tick."""
        x, y = self._stick.tilts(now, self.controls)
        fire, second = self._buttons["fire"].down(now), self._buttons["second"].down(now)
        if not self.exact:
            return Pad(x, y, fire, second)
        held = {name: axis.tilt() for name, axis in self._held.items()}
        fine_x, fine_y = self._fine.tilts(now, self.controls)
        return Pad(
            held["x"] or fine_x or x,
            held["y"] or fine_y or y,
            bool(held["fire"]) or fire,
            bool(held["second"]) or second,
        )

    @property
    def _stick(self) -> StepStick | GlideStick:
        return self._glides.get(self.style, self._steps)

    def _handle_exact(self, key: Key, action: str) -> None:
        axis, direction = _DIRECTIONS.get(action, (action if action in _BUTTONS else "", 1))
        if not axis:
            return
        if key.motion == "release":
            self._held[axis].release(key.name)
        elif key.shift and axis not in _BUTTONS:
            self._fine.fine_step(axis, direction, self.controls.fine_ticks)
        else:
            self._held[axis].press(key.name, direction)

    def _carry_fire(self, now: float, *, steers: bool) -> None:
        """Keep held fire going, as another key has put an end to its repeats."""
        seconds, eager = FIRE_CARRY, False
        if self.style in self._glides:  # where a game may ask for more
            glide = self.controls.glide
            seconds, eager = max(seconds, glide.fire_carry), glide.eager_fire and steers
        self._buttons["fire"].hide(now, seconds, eager=eager, renew=steers)

    def _press_button(self, action: str, now: float) -> None:
        if self.style in self._glides:
            self._glides[self.style].carry(now, self.controls)
        else:
            self._steps.interrupt(now)
        if action not in _BUTTONS:
            return
        if self._repeat.repeating:
            self._buttons[action].repeat(now)
        else:
            self._buttons[action].press(now, self.controls.trigger_ticks if action == "fire" else 1)
