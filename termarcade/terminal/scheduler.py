"""The one place that decides when a frame is sent."""

from math import ceil, inf

from termarcade.engine.clock import TICKS_PER_SECOND
from termarcade.terminal.link import LinkMeter
from termarcade.terminal.token_bucket import TokenBucket

# Rates are in bytes a second at 80x24, and grow with the picture's area.
FAST = 54_000  # from which frames need no spacing
UNMEASURED = 14_000  # assumed of a terminal that has never answered
SHARE = 0.82  # of a slow link that we use: queues must drain, and jitter flatters its rate
LEAD = 0.008  # seconds by which a frame may be queued early
LONGEST_WAIT = 1.0  # seconds that one frame may hold back the next, in case the estimate is bad
LONGEST_UNMEASURED_WAIT = 0.05  # the same, where the rate is only assumed
LATE = 0.2  # seconds by which an answer is overdue when even an urgent frame waits
SLOWING = 0.05  # seconds overdue, from which a fast link has every frame timed
FAST_QUERY_GAP = 0.33  # seconds; asking behind every frame would add a third to the CPU
BIG_FRAME = 1200  # bytes at 80x24, worth a query of their own


class FrameScheduler:
    """Sends frames at `fps`, or as fast as a slow link carries them. Ticks are not its affair."""

    def __init__(self, link: LinkMeter) -> None:
        self.fps = TICKS_PER_SECOND
        self.area = 1.0  # of the picture, as a multiple of that at 80x24
        self._link = link
        self._bytes = TokenBucket(UNMEASURED, 0)
        self._fast = False
        self._urgent = True
        self._credit = 0  # grows by the frame rate each tick; a frame costs 60
        self._asked = -inf

    def invalidate(self) -> None:
        """Ask for a frame without waiting for a tick, as for a new screen."""
        self._urgent = True

    def count_tick(self) -> None:
        """Note that the picture has moved on by a tick."""
        self._credit += self.fps

    def ticks_to_next_frame(self) -> int:
        """Count the ticks before the frame rate allows another frame: 1 at least."""
        return max(1, ceil((TICKS_PER_SECOND - self._credit) / self.fps))

    def is_due(self, now: float) -> bool:
        """Say whether to draw a frame now. If so, report it to `record_frame`."""
        if self._link.overdue(now) > LATE:
            return False
        if self._urgent:
            return True
        return self._credit >= TICKS_PER_SECOND and (self._fast or self._bytes.wait(now) <= LEAD)

    def record_frame(self, size: int, now: float) -> bool:
        """Note a frame of so many bytes, and say whether a status query should follow it."""
        self._urgent = False
        self._credit %= TICKS_PER_SECOND
        if not size:
            return False
        if self._link.round_trip is None:  # nothing more is asked of a terminal until it answers
            self._bytes.per_second = UNMEASURED * self.area
            self._spend(size, LONGEST_UNMEASURED_WAIT, now)
            return False
        if not self._fast:
            self._spend(size, LONGEST_WAIT, now)
        elif not self._is_query_due(size, now):
            return False
        self._asked = now
        return True

    def follow_link(self) -> None:
        """Take up the link's rate, after an answer has changed it."""
        if not self._link.measured:
            return
        self._fast = self._link.rate >= FAST * self.area
        if self._fast:
            self._bytes.refill()
        else:
            self._bytes.per_second = self._link.rate * SHARE

    def _is_query_due(self, size: int, now: float) -> bool:
        """Say whether to ask behind a frame on a fast link."""
        if size > BIG_FRAME * self.area or now - self._asked >= FAST_QUERY_GAP:
            return True
        return self._link.overdue(now) > SLOWING

    def _spend(self, size: int, longest_wait: float, now: float) -> None:
        room = (longest_wait - max(0, self._bytes.wait(now))) * self._bytes.per_second
        self._bytes.spend(min(size, room), now)
