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
# Ticks at full tilt and then of creep: for a lone tap, a second quick one, and each one after.
STEPS = ((5, 14), (7, 7), (10, 2))
RUN_TAPS = len(STEPS)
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
        onward = direction == axis.direction or alternates
        quick = now - self._last_tap_at < QUICK_GAP and onward
        self._taps, self._last_tap_at = self._taps + 1 if quick else 1, now
        if controls.turn_ticks and alternates:
            self._taps = 1
        # One step across and one down are not yet a run.
        taps = 1 if alternates and self._taps < RUN_TAPS else min(self._taps, RUN_TAPS)
        turns = name == "x" and controls.turn_ticks
        axis.step(direction, self._turn(taps, controls.turn_ticks) if turns else _move(taps))
        if alternates and taps == RUN_TAPS:
            other.step(other.direction, _move(taps))

    def _turn(self, taps: int, turn_ticks: int) -> list[float]:
        """Give a turning tap's tilts. Its creep comes in pulses, as even one notch turns fast."""
        full = (max(1, turn_ticks // 2), turn_ticks, 2 * turn_ticks)[taps - 1]
        rest = max(0, ticks(self._repeat.first_silence) - full) // TURN_CREEP_PULSES - 1
        return [1.0] * full + ([0.0] * rest + [CREEP]) * TURN_CREEP_PULSES


def _move(taps: int) -> list[float]:
    full, creep = STEPS[taps - 1]
    return [1.0] * full + [CREEP] * creep
