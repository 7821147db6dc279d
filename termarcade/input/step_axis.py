"""One axis of the stick under `step` steering."""

from collections import deque
from collections.abc import Iterable


class StepAxis:
    """Plays out the tilts of the last tap, or runs until a time."""

    def __init__(self) -> None:
        self.direction = 0
        self._tilts: deque[float] = deque()  # one for each tick to come
        self._until = 0.0  # the time at which a run ends

    def step(self, direction: int, tilts: Iterable[float]) -> None:
        """Drop whatever it was doing, and play these tilts."""
        self.direction, self._tilts, self._until = direction, deque(tilts), 0.0

    def run(self, direction: int, until: float) -> None:
        """Go at full tilt until a time, and for at least one tick."""
        self.step(direction, [1])
        self._until = until

    def running(self, now: float) -> bool:
        """Say whether a run is under way."""
        return now < self._until

    def tilt(self, now: float) -> float:
        """Read the axis for one tick."""
        if self._tilts:
            return self.direction * self._tilts.popleft()
        return self.direction if self.running(now) else 0
