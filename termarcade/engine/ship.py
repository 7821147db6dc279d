"""The parts of a player's ship that must feel the same in every game."""

from dataclasses import dataclass

from termarcade.engine.clock import ticks
from termarcade.engine.geometry import sign

FIRST_STEP = 1.0  # pixels, so that a key shows on the very next frame
PRESS_MEMORY = ticks(0.15)  # a press this early still fires when the reload ends


@dataclass(slots=True)
class Stride:
    """Steering along one axis, without momentum."""

    way: int = 0

    def step(self, tilt: float, speed: float) -> float:
        """Give this tick's movement, in pixels, for a stick tilted from -1 to 1."""
        previous, self.way = self.way, sign(tilt)
        if self.way != previous:
            return self.way * max(FIRST_STEP, speed)
        return tilt * speed


@dataclass(slots=True)
class Gun:
    """A trigger with a reload time, which forgives a press that comes a little early."""

    reload: int = 0  # ticks until it can fire
    wish: int = 0  # ticks for which the last press still counts
    held: bool = False

    def fires(self, pressed: bool, reload_ticks: int) -> bool:
        """Run one tick, and say whether a shot leaves."""
        if self.reload:
            self.reload -= 1
        if pressed and not self.held:
            self.wish = PRESS_MEMORY
        elif self.wish:
            self.wish -= 1
        self.held = pressed
        if self.reload or not (pressed or self.wish):
            return False
        self.reload, self.wish = reload_ticks, 0
        return True


def toward(gap: float) -> float:
    """Give the tilt that closes a gap, in pixels, without overshooting it."""
    return sign(gap) if abs(gap) > FIRST_STEP else 0
