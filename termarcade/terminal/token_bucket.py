"""A rate limit that allows bursts."""


class TokenBucket:
    """Allows `per_second` units a second on average, and up to `burst` at once."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self._burst = burst
        self._paid_until = 0.0

    def allows(self, amount: float, now: float) -> bool:
        """Spend an amount, even into debt, and say whether it was within the limit."""
        self._paid_until = max(self._paid_until, now) + amount / self._per_second
        return (self._paid_until - now) * self._per_second <= self._burst
