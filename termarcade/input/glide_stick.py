"""`glide` and `nudge` steering."""

from termarcade.engine.game import Controls
from termarcade.input.axis import GlideAxis
from termarcade.input.key_repeat import KeyRepeat

NUDGE_TICKS = 3  # about two pixels
BUTTON_CARRY = 0.6  # seconds that a direction carries on after a button hides its release

_OTHER = {"x": "y", "y": "x"}


class GlideStick:
    """A press carries across the silence before its repeats, or if it `nudges`, stops short."""

    def __init__(self, repeat: KeyRepeat, *, nudges: bool) -> None:
        self._repeat = repeat
        self._nudges = nudges
        self._axes = {name: GlideAxis(repeat) for name in _OTHER}

    def press(self, name: str, direction: int, now: float, controls: Controls) -> None:
        """Take a direction key, which `KeyRepeat` has just recorded."""
        axis = self._axes[name]
        repeat = self._repeat.repeating or self._repeat.due_repeat
        if not repeat:
            self._axes[_OTHER[name]].end_carry()
            self._hide(_OTHER[name], now, controls.glide.turn_carry, controls)
        if name == "x" and controls.turn_ticks and not self._repeat.repeating:
            axis.step(direction, controls.turn_ticks)
        elif repeat:
            axis.repeat(direction, now)
        elif self._nudges:
            axis.step(direction, NUDGE_TICKS)
        else:
            axis.glide(direction, now, controls.glide)

    def fine_step(self, name: str, direction: int, length: int) -> None:
        """Move for a fixed number of ticks."""
        self._axes[_OTHER[name]].end_carry()
        self._axes[name].step(direction, length)

    def carry(self, now: float, controls: Controls) -> None:
        """Carry on for a while, as a key that does not steer has put an end to the repeats."""
        for name in self._axes:
            self._hide(name, now, BUTTON_CARRY, controls)

    def tilts(self, now: float, _controls: Controls) -> tuple[float, float]:
        """Read both axes for one tick."""
        return self._axes["x"].tilt(now), self._axes["y"].tilt(now)

    def _hide(self, name: str, now: float, seconds: float, controls: Controls) -> None:
        # A turn that carried on unbidden would spoil the aim of the very shot that hid it.
        if name == "y" or not controls.turn_ticks:
            self._axes[name].hide(now, seconds)
