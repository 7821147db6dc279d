"""`step` steering: where a tap and a hold look the same, it guesses short."""

from math import inf

from termarcade.engine.clock import ticks
from termarcade.engine.game import Controls
from termarcade.engine.pad import NOTCHES
from termarcade.input.key_repeat import KeyRepeat
from termarcade.input.lean import Lean
from termarcade.input.step_axis import StepAxis

QUICK_GAP = 0.24  # seconds; taps that come closer than this make a run
CREEP = 1 / NOTCHES  # the least tilt that a pad can hold
RUN_TAPS = 3  # quick ones, from which each goes as far as it can
RUN_TICKS = 10  # at full tilt after each of those: enough for five taps a second
CREEP_TICKS = (9, 7, 2)  # after a lone tap, a second quick one, and each one after
TURN_AGAIN_GAP = 0.42  # seconds; a turn that is repeated within this is larger
TURN_SHARES = (0.5, 1, 2.25)  # of a game's `turn_ticks`, for the same three taps
TURN_CREEP_PULSES = 7  # ticks of creep after a turn, spread over the wait for the first repeat

_OTHER = {"x": "y", "y": "x"}


class StepStick:
    """A tap is a small step. Quick taps, or a key's repeats, make a run."""

    def __init__(self, repeat: KeyRepeat) -> None:
        self._repeat = repeat
        self._axes = {name: StepAxis() for name in _OTHER}
        self._lean = Lean()
        self._last_axis = ""  # that of the last direction key
        self._last_tap_at = -inf
        self._taps = 0  # quick ones in a row
        self._carried = ""  # the axis whose run goes on while a key of the other is held

    def press(self, name: str, direction: int, now: float, controls: Controls) -> None:
        """Take a direction key, which `KeyRepeat` has just recorded."""
        other = self._axes[_OTHER[name]]
        if self._repeat.repeating:
            self._run(name, direction, now + self._repeat.later_silence)
        elif self._carried and name == self._last_axis and self._repeat.ambiguous:
            self._run(name, direction, now + self._repeat.longest_repeat_gap)
        elif other.running(now) and not self._carried and not controls.turn_ticks:
            # Its key was down a moment ago, and this one has put an end to its repeats.
            self._carried = _OTHER[name]
            self._run(name, direction, now + self._repeat.first_silence)
        else:
            self._end_diagonal()
            self._tap(name, direction, now, controls)
        self._last_axis = name

    def fine_step(self, name: str, direction: int, length: int) -> None:
        """Move for a fixed number of ticks."""
        self._end_diagonal()
        self._axes[name].step(direction, [1] * length)

    def tilts(self, now: float, controls: Controls) -> tuple[float, float]:
        """Read both axes for one tick."""
        x, y = self._axes["x"].tilt(now), self._axes["y"].tilt(now)
        if not any(axis.running(now) for axis in self._axes.values()):
            self._carried = ""
        if controls.spring_ticks:
            x = self._lean.tilt(x, controls.spring_ticks)
        return x, y

    def _run(self, name: str, direction: int, until: float) -> None:
        self._axes[name].run(direction, until)
        if self._carried:
            carried = self._axes[self._carried]
            carried.run(carried.direction, until)

    def _end_diagonal(self) -> None:
        if self._carried:
            self._carried = ""
            for axis in self._axes.values():
                axis.step(0, ())

    def _tap(self, name: str, direction: int, now: float, controls: Controls) -> None:
        axis, other = self._axes[name], self._axes[_OTHER[name]]
        alternates = name != self._last_axis
        onward = not controls.turn_ticks if alternates else direction == axis.direction
        gap, self._last_tap_at = now - self._last_tap_at, now
        self._taps = min(self._taps + 1, RUN_TAPS) if onward and gap < QUICK_GAP else 1
        if name == "x" and controls.turn_ticks:
            least = 2 if onward and gap < TURN_AGAIN_GAP else 1
            axis.step(direction, self._turn(max(least, self._taps), controls.turn_ticks))
        elif alternates and self._taps == RUN_TAPS:
            axis.step(direction, _move(RUN_TAPS, controls.step_ticks))
            other.step(other.direction, _move(RUN_TAPS, controls.step_ticks))
        else:  # one step across and one down are not yet a run
            axis.step(direction, _move(1 if alternates else self._taps, controls.step_ticks))

    def _turn(self, taps: int, turn_ticks: int) -> list[float]:
        """Give a turning tap's tilts. Its creep comes in pulses, as even one notch turns fast."""
        full = max(1, round(turn_ticks * TURN_SHARES[taps - 1]))
        rest = max(0, ticks(self._repeat.first_silence) - full) // TURN_CREEP_PULSES - 1
        return [1.0] * full + ([0.0] * rest + [CREEP]) * TURN_CREEP_PULSES


def _move(taps: int, step_ticks: int) -> list[float]:
    full = (step_ticks, step_ticks + 1, max(step_ticks, RUN_TICKS))[taps - 1]
    return [1.0] * full + [CREEP] * CREEP_TICKS[taps - 1]
