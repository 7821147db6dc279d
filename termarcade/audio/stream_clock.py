"""When the samples that a device asks for will be heard."""

from collections import deque

from termarcade.audio.pcm import RATE_HZ

# Long enough to hold a request that came on time, even from a device that asks in bursts.
MEMORY_SECONDS = 0.25


class StreamClock:
    """Follows a stream by the times of its requests.

    A request can come late but never early, so the most prompt of the recent ones shows where the
    device is. A device that runs dry, or keeps another time than ours, moves them all.
    """

    def __init__(self, buffer_seconds: float) -> None:
        self._buffer_seconds = buffer_seconds  # that a prompt request's samples wait
        self._given = 0.0  # seconds of samples so far
        # For each recent request: its time, and that less the seconds given before it.
        self._requests: deque[tuple[float, float]] = deque()

    def take(self, count: int, now: float) -> float:
        """Note a request for `count` samples, and give the time at which the first is heard."""
        self._requests.append((now, now - self._given))
        while self._requests[0][0] < now - MEMORY_SECONDS:
            self._requests.popleft()
        heard = min(start for _, start in self._requests) + self._given + self._buffer_seconds
        self._given += count / RATE_HZ
        return heard
