"""Game time. Rules count ticks and never look at a real clock."""

TICKS_PER_SECOND = 60
TICK_SECONDS = 1 / TICKS_PER_SECOND


def ticks(seconds: float) -> int:
    """Convert a duration to whole ticks."""
    return round(seconds * TICKS_PER_SECOND)


def per_second(amount: float) -> float:
    """Convert a rate, such as pixels a second, to an amount for each tick."""
    return amount / TICKS_PER_SECOND


def as_time(tick: int) -> str:
    """Show a count of ticks as minutes and seconds."""
    minutes, seconds = divmod(tick // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"
