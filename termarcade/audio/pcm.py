"""The one sample format (mono, 16-bit), and arithmetic on it."""

from array import array
from collections.abc import Sequence
from typing import TypeAlias

RATE_HZ = 22050
CHANNELS = 1
SAMPLE_BYTES = 2
FULL_SCALE = 32767

Samples: TypeAlias = "array[int]"


def count_in(seconds: float) -> int:
    """Return how many samples last so long."""
    return round(seconds * RATE_HZ)


def loop_distance(loop: Samples, offset: int) -> int:
    """Return how far apart two places in `loop` sound, if they are `offset` samples apart."""
    return min(offset % len(loop), -offset % len(loop))


def silence(count: int) -> Samples:
    """Return `count` silent samples."""
    return array("h", bytes(count * SAMPLE_BYTES))


def scaled(samples: Samples, gain: float) -> Samples:
    """Return `samples` times a `gain` in 0..1."""
    return samples if gain == 1 else array("h", [int(value * gain) for value in samples])


def clamped(values: Sequence[int]) -> Samples:
    """Return `values` as samples, held at full scale where they would overflow."""
    try:
        return array("h", values)
    except OverflowError:
        return array("h", [max(-FULL_SCALE, min(FULL_SCALE, value)) for value in values])


def ramped(samples: Samples, start: float, end: float) -> Samples:
    """Return `samples` under a gain that moves evenly from `start` to `end`, both in 0..1."""
    step = (end - start) / max(1, len(samples))
    return array("h", [int(value * (start + step * i)) for i, value in enumerate(samples)])


def looped(loop: Samples, start: int, count: int) -> Samples:
    """Return `count` samples from `start` on, of `loop` repeated for ever."""
    start %= len(loop)
    head = loop[start : start + count]
    repeats, rest = divmod(count - len(head), len(loop))
    return head + loop * repeats + loop[:rest]
