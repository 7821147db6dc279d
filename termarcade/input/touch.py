"""Taps and the wheel as a joystick."""

from typing import Any

from termarcade.engine.clock import ticks
from termarcade.engine.game import Controls
from termarcade.engine.geometry import HEIGHT, clamp, sign
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.pad import Pad

NOTCH_TICKS = 4  # about two pixels, or the row that a finger crosses for each notch
MAX_OWED_TICKS = ticks(0.3)  # so that the ship stops soon after a fling


class Touch:
    """Heads for the last tap, or moves by the wheel's notches. A finger has autofire."""

    def __init__(self) -> None:
        self._firing = False
        self.stop()

    def stop(self) -> None:
        """Stand still until the next tap or notch."""
        self._place: tuple[float, float] | None = None
        self._owed = {"x": 0, "y": 0}  # ticks at full tilt, signed

    def let_go(self) -> None:
        """Give the ship and its gun back to the keys or the mouse."""
        self.stop()
        self._firing = False

    def tap(self, place: tuple[float, float]) -> None:
        """Head for a place in field pixels, unless it is above or below the field."""
        if 0 <= place[1] < HEIGHT:
            self.stop()
            self._place, self._firing = place, True

    def turn_wheel(self, notch: int, controls: Controls, *, finger: bool) -> None:
        """Move by one notch, numbered as in `Mouse`.

        Phones send only up and down, so those move sideways where sideways matters most.
        """
        sideways = notch > 1 or controls.axes == "x" or controls.turn_ticks
        axis, way = "x" if sideways else "y", 1 if notch % 2 else -1
        if finger:  # which drags the page: a swipe up comes as the wheel turning down
            way, self._firing = -way, True
        owed = self._owed[axis] if sign(self._owed[axis]) == way else 0
        self._owed[axis] = int(clamp(owed + way * NOTCH_TICKS, -MAX_OWED_TICKS, MAX_OWED_TICKS))
        self._place = None

    def merge(self, pad: Pad, run: GuardedRun[Any], autofire: bool = True) -> Pad:
        """Add one tick of this to a pad, whose own stick comes first.

        Without `autofire`, a tap where the ship already is presses fire once.
        """
        if not (self._place or self._firing or any(self._owed.values())):  # as with a keyboard
            return pad
        x, y = run.follow(*self._place) if self._place else (self._tilt("x"), self._tilt("y"))
        fires = self._firing
        if not autofire:
            fires, self._firing = fires and bool(self._place) and not (x or y), False
        if x or y or fires:
            return Pad(pad.x or x, pad.y or y, pad.fire or fires, pad.second)
        return pad

    def _tilt(self, axis: str) -> int:
        way = sign(self._owed[axis])
        self._owed[axis] -= way
        return way
