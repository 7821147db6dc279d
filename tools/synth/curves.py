"""Values that change with time: sweeps and vibrato for pitch, and the like for anything else."""

import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

# A function of the seconds since a sound began.
Curve: TypeAlias = Callable[[float], float]


def as_curve(value: Curve | float) -> Curve:
    """Let a plain number stand wherever a curve may."""
    return value if callable(value) else lambda _: value


def sweep(start: float, end: float, seconds: float) -> Curve:
    """Slide between two positive values at an even musical rate, then hold."""
    return lambda time: start * math.pow(end / start, min(1.0, time / seconds))


def vibrato(centre: Curve | float, depth: float, rate_hz: Curve | float) -> Curve:
    """Wobble by the fraction `depth` either side of `centre`."""
    middle, rate = as_curve(centre), as_curve(rate_hz)
    return lambda time: middle(time) * (1 + depth * math.sin(math.tau * rate(time) * time))


def steps(values: Sequence[float], seconds_each: float) -> Curve:
    """Go round and round `values`, as a chip's arpeggio does."""
    return lambda time: values[int(time / seconds_each) % len(values)]
