"""A link's delay and speed, measured from the answers to status queries sent behind frames."""

from collections import deque
from math import inf
from typing import NamedTuple

DELAY_MEMORY = 10.0  # seconds for which the quickest round trip counts as the link's own
RATE_HALF_LIFE = 0.7  # seconds
OUTAGE = 1.0  # seconds overdue
NOISE = 0.002  # seconds of a round trip that are put down to scheduling
MAX_JITTER = 0.024  # seconds; OpenSSH 9.5 and later send keys and answers every 20 ms or so
JITTER_SAMPLES = 48  # answers from which the jitter is judged
BIG_FRAME = 2000  # bytes, from which a frame's own size can explain a late answer
SURELY_SLOW = 0.03  # seconds by which the answer behind the first picture is late
DOUBTFUL_TRIP = 0.25  # seconds; a first round trip so long may be that picture's doing
SLOWEST = 4000  # bytes a second: a big frame that arrives at this rate is no stall


class _Batch(NamedTuple):
    """What was sent since the query before."""

    asked: float
    size: int  # bytes of its last frame, which is all that is sure to have been on the link then
    written: float  # when that frame was. Only the first picture's query is asked later


class LinkMeter:
    """SSH's buffers hide a backlog, so only the terminal's answers can show one."""

    def __init__(self) -> None:
        self.round_trip: float | None = None  # seconds, with nothing queued
        self._waiting: deque[_Batch] = deque()
        self._quickest: deque[tuple[float, float]] = deque()  # time heard, and round trip
        self._heard = self._outage_ended = -inf
        self._big_frame_heard = -inf
        self._delays: deque[tuple[int, float]] = deque(maxlen=JITTER_SAMPLES)  # size, and seconds
        self._was_late = False
        self._bytes = self._seconds = 0.0  # decaying sums, weighted by the frames' sizes

    @property
    def rate(self) -> float:
        """Bytes a second."""
        return self._bytes / self._seconds if self._seconds > 0 and self._bytes else inf

    @property
    def measured(self) -> bool:
        """Whether any frame has been timed. Until then `rate` is infinite."""
        return self._bytes > 0

    @property
    def waiting(self) -> bool:
        """Whether any query is unanswered. On most ticks none is, and so nothing can be late."""
        return bool(self._waiting)

    @property
    def expecting(self) -> bool:
        """Whether an answer is on its way."""
        return bool(self._waiting) and self.round_trip is not None

    def asked(self, now: float, size: int, written: float = inf) -> None:
        """Note a query, sent behind a frame of this size, which may have been `written` before."""
        self._waiting.append(_Batch(now, size, min(written, now)))

    def left_late(self, asked: float, now: float) -> None:
        """Note that the last query, if it was `asked` then, went out only now."""
        if self._waiting and (last := self._waiting[-1]).asked == asked == last.written:
            self._waiting[-1] = _Batch(now, last.size, now)

    def answered(self, now: float) -> None:
        """Note the answer to the oldest query."""
        if not self._waiting:
            return
        if self._waiting[0].size >= BIG_FRAME:
            self._big_frame_heard = now
        if self._skips_outage(now):
            return
        asked, size, written = self._waiting.popleft()
        self.round_trip = own = self._least(now, now - asked)
        self._delays.append((size, now - max(self._heard, asked + own)))
        busy = self._busy_seconds(asked + own, now)
        if written < asked and (busy > SURELY_SLOW or own > DOUBTFUL_TRIP):
            busy = now - written  # as the round trip so far has had some of that picture in it
        kept = 0.5 ** (min(now - self._heard, RATE_HALF_LIFE) / RATE_HALF_LIFE)
        weight = min(size, BIG_FRAME)  # or one repaint would outweigh seconds of play
        self._bytes = self._bytes * kept + weight * size
        self._seconds = self._seconds * kept + weight * busy
        self._heard = now

    def overdue(self, now: float) -> float:
        """Say by how many seconds the next answer is late. A silent terminal's never is."""
        if not self._waiting or self.round_trip is None:
            return 0.0
        return now - self._waiting[0].asked - self.round_trip

    def unexplained_delay(self, now: float) -> float:
        """Give the part of `overdue` that big frames on a thin link cannot account for."""
        return min(self.overdue(now), now - self._big_frame_heard) - self._big_bytes() / SLOWEST

    def big_frame_seconds(self, now: float) -> float:
        """Estimate how long the big frames on the link take to cross it: 0 if there are none."""
        size = self._big_bytes()
        return max(size / self.rate, self.overdue(now)) if size else 0.0

    def forget(self) -> None:
        """Stop waiting for answers that must have been lost."""
        self._waiting.clear()

    def _big_bytes(self) -> int:
        return sum(batch.size for batch in self._waiting if batch.size >= BIG_FRAME)

    def _busy_seconds(self, soonest: float, now: float) -> float:
        """Estimate how long a frame held the link, from when its answer could have come."""
        if now - max(self._heard, soonest) <= NOISE:
            return 0.0
        jitter = self._jitter()
        if now - soonest <= jitter + NOISE:
            return 0.0
        # Jitter cannot explain this one, and on average it adds half of its most.
        return max(0.0, now - max(self._heard, soonest + jitter / 2) - NOISE)

    def _jitter(self) -> float:
        """Give the most by which a frame took longer than a bigger one, which no rate explains."""
        jitter, quickest = 0.0, inf
        for _, delay in sorted(self._delays, reverse=True):
            if delay < quickest:
                quickest = delay
            elif delay - quickest > jitter:
                jitter = delay - quickest
        return min(jitter, MAX_JITTER)

    def _skips_outage(self, now: float) -> bool:
        """Leave one spell of very late answers unmeasured. A second in a row is a slow link."""
        late = self.overdue(now) > OUTAGE + self._big_bytes() / SLOWEST
        if self._waiting[0].asked > self._outage_ended:
            self._outage_ended = now if late and not self._was_late else self._outage_ended
            self._was_late = late
        if self._waiting[0].asked > self._outage_ended:
            return False
        self._waiting.popleft()
        self._heard = now
        return True

    def _least(self, now: float, trip: float) -> float:
        quickest = self._quickest
        while quickest and quickest[-1][1] >= trip:
            quickest.pop()
        quickest.append((now, trip))
        # Keep two, so that one big frame after a long silence cannot pass for the link's delay.
        while len(quickest) > 2 and quickest[0][0] < now - DELAY_MEMORY:
            quickest.popleft()
        return quickest[0][1]
