"""A share of something that one player might otherwise take all of."""


class TokenBucket:
    """A token bucket."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self._burst = burst
        self._paid_until = 0.0

    def allows(self, amount: float, now: float) -> bool:
        """Take an amount, and say whether it was within the ration."""
        self._paid_until = max(self._paid_until, now) + amount / self._per_second
        return (self._paid_until - now) * self._per_second <= self._burst
