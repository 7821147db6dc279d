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
CREEP_TICKS = 6  # after a step
RUN_TAPS = 3  # quick ones, from which each goes as far as it can
RUN_TICKS = 10  # at full tilt after each of those: enough for five taps a second
RUN_CREEP_TICKS = 2  # after that
COAST = 3 / NOTCHES  # the tilt while a key that takes over from a held run has yet to repeat
RESUME_GAP = 0.6  # seconds after a button ends a held run, within which its arrow takes over
TURN_AGAIN_GAP = 0.42  # seconds; a turn that is repeated within this is larger
TURN_SHARES = (0.6, 1.1, 2)  # of a game's `turn_ticks`: for a lone tap, a second, and each after
TURN_CREEP_PULSES = 5  # ticks of creep after a turn, spread over the wait for the first repeat
TURN_REST_TICKS = 6  # before each of those

_OTHER = {"x": "y", "y": "x"}


class StepStick:
    """A tap is a small step. Quick taps, or a key's repeats, make a run."""

    def __init__(self, repeat: KeyRepeat) -> None:
        self._repeat = repeat
        self._axes = {name: StepAxis() for name in _OTHER}
        self._lean = Lean()
        self._last_axis = ""  # that of the last direction key
        self._tapped_at = dict.fromkeys(_OTHER, -inf)
        self._taps = dict.fromkeys(_OTHER, 0)  # quick ones in a row
        self._carried = ""  # the axis whose run goes on while a key of the other is held
        self._interrupted_at = -inf  # when a button ended the last direction key's repeats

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
        elif name == "x" and controls.turn_ticks:
            self._turn(direction, now, controls.turn_ticks)
        elif self._takes_over(name, direction, now):
            self._coast(name, direction, controls.step_ticks)
        else:
            self._end_diagonal()
            self._tap(name, direction, now, controls)
        self._last_axis, self._interrupted_at = name, -inf

    def interrupt(self, now: float) -> None:
        """Take a button, which ends an arrow's repeats. It never moves the ship."""
        if any(axis.running(now) for axis in self._axes.values()):
            self._interrupted_at = now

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

    def _takes_over(self, name: str, direction: int, now: float) -> bool:
        """Say whether a key reverses a held run, or resumes one that a button ended.

        Either is likely to be held too. A tap that corrects a run comes later, or the other way.
        """
        axis = self._axes[name]
        if self._carried or name != self._last_axis:
            return False
        if direction == axis.direction:
            return now - self._interrupted_at < RESUME_GAP
        return axis.running(now)

    def _coast(self, name: str, direction: int, step_ticks: int) -> None:
        wait = ticks(self._repeat.first_silence) - step_ticks
        self._axes[name].step(direction, [1.0] * step_ticks + [COAST] * wait)

    def _tap(self, name: str, direction: int, now: float, controls: Controls) -> None:
        axis, other = self._axes[name], self._axes[_OTHER[name]]
        diagonal = not controls.turn_ticks and self._alternates(name, direction, now)
        taps = self._count_tap(name, direction, now)
        run = [1.0] * max(controls.step_ticks, RUN_TICKS) + [CREEP] * RUN_CREEP_TICKS
        if diagonal:
            other.step(other.direction, run)
        if diagonal or taps == RUN_TAPS:
            axis.step(direction, run)
        else:
            axis.step(direction, [1.0] * controls.step_ticks + [CREEP] * CREEP_TICKS)

    def _alternates(self, name: str, direction: int, now: float) -> bool:
        """Say whether a tap is quick only by way of the other axis's, as two arrows in turn are."""
        last, between = self._tapped_at[name], self._tapped_at[_OTHER[name]]
        quick = 0 < between - last < QUICK_GAP and now - between < QUICK_GAP
        return quick and now - last >= QUICK_GAP and direction == self._axes[name].direction

    def _count_tap(self, name: str, direction: int, now: float) -> int:
        """Record a tap, and count the quick ones in a row on its axis, up to `RUN_TAPS`."""
        onward = direction == self._axes[name].direction and now - self._tapped_at[name] < QUICK_GAP
        self._taps[name] = min(self._taps[name] + 1, RUN_TAPS) if onward else 1
        self._tapped_at[name] = now
        return self._taps[name]

    def _turn(self, direction: int, now: float, turn_ticks: int) -> None:
        """Turn for a tap. The creep after it comes in pulses, as even one notch turns fast."""
        axis = self._axes["x"]
        again = direction == axis.direction and now - self._tapped_at["x"] < TURN_AGAIN_GAP
        taps = max(self._count_tap("x", direction, now), 2 if again else 1)
        full, notches = divmod(round(turn_ticks * TURN_SHARES[taps - 1] * NOTCHES), NOTCHES)
        creep = ([0.0] * TURN_REST_TICKS + [CREEP]) * TURN_CREEP_PULSES
        axis.step(direction, [1.0] * full + [notches / NOTCHES] + creep)
