"""Today's date, and the written forms of a time. The engine never reads the clock."""

import time
from datetime import UTC, date, datetime


def today() -> date:
    """Give the date in UTC, which decides the daily run."""
    return datetime.now(UTC).date()


def local_day(seconds: float) -> str:
    """Give the date of a Unix time in the local time zone, as YYYY-MM-DD."""
    return time.strftime("%Y-%m-%d", time.localtime(seconds))


def utc_timestamp(seconds: float) -> str:
    """Give a Unix time in ISO 8601 form, in UTC."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
