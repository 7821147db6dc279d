"""A rate limit that allows bursts."""


class TokenBucket:
    """Allows `per_second` units a second on average, and up to `burst` at once."""

    def __init__(self, per_second: float, burst: float) -> None:
        self.per_second = per_second
        self._burst = burst
        self._paid_until = 0.0

    def spend(self, amount: float, now: float) -> None:
        """Spend an amount, even into debt."""
        self._paid_until = max(self._paid_until, now) + amount / self.per_second

    def wait(self, now: float) -> float:
        """Give the seconds until all that was spent is within the limit: 0 or less if it is."""
        return self._paid_until - now - self._burst / self.per_second

    def allows(self, amount: float, now: float) -> bool:
        """Spend an amount, and say whether it was within the limit."""
        self.spend(amount, now)
        return self.wait(now) <= 0

    def refill(self) -> None:
        """Forget what has been spent."""
        self._paid_until = 0.0
