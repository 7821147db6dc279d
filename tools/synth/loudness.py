"""Measures loudness, and brings sounds to a common level."""

import math
from itertools import accumulate
from operator import mul, sub

from .filters import high_pass
from .signal import Signal, count, gain

# Low enough that several sounds at once seldom reach full scale.
TARGET_DB = -19.0
PEAK_LIMIT = 0.7
# About the time over which the ear adds sound up.
WINDOW_SECONDS = 0.1
# Ears, and laptop speakers more so, make little of bass.
WEIGHTING_HZ = 150.0


def loudness_db(signal: Signal) -> float:
    """Return the RMS level of the loudest moment, in decibels from full scale."""
    window = count(WINDOW_SECONDS)
    weighted = high_pass(signal, WEIGHTING_HZ) + [0.0] * window
    energy = [0.0, *accumulate(map(mul, weighted, weighted))]
    loudest = max(map(sub, energy[window:], energy))
    return 10 * math.log10(loudest / window)


def level(signal: Signal, trim_db: float = 0.0) -> Signal:
    """Scale a signal to the target loudness plus `trim_db`, or as near as its peaks allow."""
    wanted = math.pow(10, (TARGET_DB + trim_db - loudness_db(signal)) / 20)
    return gain(signal, min(wanted, PEAK_LIMIT / max(max(signal), -min(signal))))
