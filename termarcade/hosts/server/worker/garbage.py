"""Collects a worker's garbage in steps that are too short to hold up a frame."""

import gc

SWEEP_CONNECTIONS = 300  # that have ended; each leaves about 25 kB in cycles
IDLE_SWEEP_CONNECTIONS = 20


class GarbageCollector:
    """Python's own full collection walks every cache, which takes 60 to 100 ms on a busy worker.

    So whatever has lived for a second is frozen. It is still freed when the last reference to it
    goes. Only frozen cycles wait for a sweep, which comes when nobody is playing if it can.
    """

    def __init__(self) -> None:
        self._ended = 0
        self._born_lately: set[int] = set()

    def note_start(self, visit: int) -> None:
        """Note a new connection."""
        self._born_lately.add(visit)

    def note_end(self, visit: int) -> None:
        """Note that a connection has ended. If it was never frozen, it needs no sweep."""
        self._ended += visit not in self._born_lately

    def step(self, *, idle: bool) -> None:
        """Call it once a second."""
        if self._ended >= (IDLE_SWEEP_CONNECTIONS if idle else SWEEP_CONNECTIONS):
            gc.unfreeze()
            self._ended = 0
        gc.collect()
        gc.freeze()
        self._born_lately.clear()
