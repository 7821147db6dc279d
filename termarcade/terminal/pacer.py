"""Decides when a frame may be sent, and how rich a picture the link can carry."""

from math import inf

from termarcade.terminal.allowance import BYTES_PER_SECOND, THIN_BYTES_PER_FRAME, Allowance
from termarcade.terminal.link import Link

FULL, NO_SCENERY, NO_SPARKS = range(3)  # how much has been shed

NEEDS = (18_000, 13_000)  # bytes a second at 80x24, for FULL and for NO_SCENERY
HEADROOM = 1.3  # times what a richer picture needs, before going back to it
SETTLE = 1.5  # seconds for which that must hold
FAST = 3 * NEEDS[FULL]  # bytes a second from which frames need no spacing
SHARE = 0.92  # of a slow link that we use, so that any queue drains
LEAD = 0.008  # seconds by which a frame may be queued early
FAST_QUERY_GAP = 0.33  # seconds; asking behind every frame would add a third to the CPU
BIG_FRAME = 1200  # bytes at 80x24, worth a query of their own
LATE = 0.2  # seconds overdue, at which drawing waits
STALLED = 1.0  # seconds overdue, at which the game pauses
LOST = 4.0  # seconds overdue, after which a key shows that the answers are not coming


class Pacer:
    """Spaces frames by what the link has been seen to carry. The game's speed is not its affair."""

    def __init__(self) -> None:
        self.link = Link()
        self.shed = FULL
        self._area = 1.0
        self._allowance = Allowance(BYTES_PER_SECOND)
        self._slow_rate = inf  # bytes a second, or infinite on a fast link
        self._link_free = 0.0  # when the link should have carried all that it has been given
        self._asked = -inf
        self._rich_enough_at = inf

    @property
    def round_trip(self) -> float | None:
        """The link's own delay in seconds, once the terminal has answered."""
        return self.link.round_trip

    def set_budget(self, scale: float, thin_fps: int | None) -> None:
        """Allow for the size of the picture, and for a frame rate at which low detail is asked."""
        self._area = scale * scale
        rate = THIN_BYTES_PER_FRAME * max(thin_fps, 30) if thin_fps else BYTES_PER_SECOND
        self._allowance.bytes_per_second = rate * scale**3

    def blocked(self, now: float) -> bool:
        """Say whether even a picture that the player asked for must wait for an answer."""
        return self.link.overdue(now) > LATE

    def stalled(self, now: float) -> bool:
        """Say whether the player can no longer be seeing the game."""
        return self.link.overdue(now) > STALLED

    def permits(self, now: float) -> bool:
        """Say whether the next frame of a moving picture may go."""
        return now >= self._link_free - LEAD and self._allowance.permits(now)

    def send(self, size: int, now: float) -> bool:
        """Note a frame, and say whether a status query should follow it."""
        self._allowance.spend(size, now)
        free = max(self._link_free, now) + size / (self._slow_rate * SHARE)
        self._link_free = min(free, now + STALLED)  # a bad estimate must not freeze the picture
        if self.link.round_trip is None:  # nothing more is asked of a terminal until it answers
            return False
        curious = self._slow_rate < inf or size > BIG_FRAME * self._area
        if asks := curious or now - self._asked >= FAST_QUERY_GAP:
            self._asked = now
            self.link.asked(now, size)
        return asks

    def answered(self, now: float) -> None:
        """Take an answer, and shed or restore detail by it."""
        self.link.answered(now)
        rate = self.link.rate / self._area
        self._slow_rate = self.link.rate if rate < FAST else inf
        if self._slow_rate == inf:
            self._link_free = 0.0
        affordable = sum(rate < need for need in NEEDS)
        if affordable >= self.shed or rate < NEEDS[self.shed - 1] * HEADROOM:
            self.shed, self._rich_enough_at = max(affordable, self.shed), inf
        elif now >= self._rich_enough_at:
            self.shed, self._rich_enough_at = self.shed - 1, inf
        else:
            self._rich_enough_at = min(self._rich_enough_at, now + SETTLE)

    def heard_player(self, now: float) -> None:
        """Note that the link is alive."""
        if self.link.overdue(now) > LOST:
            self.link.forget()
