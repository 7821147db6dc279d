"""When ticks are due."""

from termarcade.engine.clock import TICK_SECONDS, TICKS_PER_SECOND


class TickClock:
    """Numbers ticks from the clock's zero, so that cabinets which share a clock stay in step."""

    def __init__(self) -> None:
        self._tick = 0  # the last one taken

    def take_due(self, now: float) -> range:
        """Give the numbers of the ticks that are due, which then count as played."""
        due = range(self._tick + 1, int(now * TICKS_PER_SECOND + 1e-3) + 1)
        self._tick = due.stop - 1
        return due

    def time_after(self, ticks: int) -> float:
        """Give the time at which so many more ticks will be due."""
        return (self._tick + ticks) * TICK_SECONDS
