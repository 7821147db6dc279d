"""A steady allowance of bytes, which the busiest moments must not overspend."""

BYTES_PER_SECOND = 14_000  # at 80x24; times scale cubed, for more cells that move in more steps
THIN_BYTES_PER_FRAME = 155  # likewise, where the player has asked for low detail
SAVINGS = 0.35  # seconds of allowance that can be saved up
MAX_DEBT = 0.05  # seconds: no one frame may hold back the next for longer


class Allowance:
    """A token bucket. While it is in debt, frames are skipped; the next one makes up for them."""

    def __init__(self, bytes_per_second: float) -> None:
        self.bytes_per_second = bytes_per_second
        self._paid_until = 0.0

    def permits(self, now: float) -> bool:
        """Say whether a frame may be sent."""
        return now >= self._paid_until

    def spend(self, count: int, now: float) -> None:
        """Note that bytes were sent."""
        paid_until = max(self._paid_until, now - SAVINGS) + count / self.bytes_per_second
        self._paid_until = min(paid_until, now + MAX_DEBT)
