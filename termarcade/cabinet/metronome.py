"""When ticks and frames are due."""

from math import ceil

from termarcade.engine.clock import TICK_SECONDS, TICKS_PER_SECOND, ticks

MAX_CATCH_UP = ticks(0.25)  # after a longer stall the game pauses: nobody should die unseen
MAX_SLEEP = ticks(0.1)  # however rare the frames, so that sleep is never taken for a stall


class Metronome:
    """Numbers ticks from the clock's zero, so that cabinets which share a clock stay in step."""

    def __init__(self) -> None:
        self.fps = TICKS_PER_SECOND
        self._tick = 0  # the last one played
        self._credit = 0  # grows by the frame rate each tick; a frame costs 60

    @property
    def frame_due(self) -> bool:
        """Whether enough ticks have passed since the last frame."""
        return self._credit >= TICKS_PER_SECOND

    @property
    def wake_at(self) -> float:
        """The time of the next frame."""
        owed = ceil((TICKS_PER_SECOND - self._credit) / self.fps)
        return (self._tick + min(max(owed, 1), MAX_SLEEP)) * TICK_SECONDS

    def ticks_due(self, now: float) -> int:
        """Count the ticks that have not been played yet."""
        return int(now * TICKS_PER_SECOND + 1e-3) - self._tick

    def skip_to(self, now: float) -> None:
        """Let the time up to now go unplayed."""
        self._tick += self.ticks_due(now)

    def beat(self) -> float:
        """Count one tick, and give its time."""
        self._tick += 1
        self._credit += self.fps
        return self._tick * TICK_SECONDS

    def count_frame(self) -> None:
        """Note that a frame was drawn."""
        self._credit %= TICKS_PER_SECOND
