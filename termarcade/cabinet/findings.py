"""What the doctor reports."""

from typing import NamedTuple

TOPIC_WIDTH = 14  # columns


class Finding(NamedTuple):
    """One thing that was detected. Only a lack has a remedy."""

    topic: str
    found: str
    remedy: str = ""
