"""Tone controls."""

import math
from operator import sub

from .curves import Curve
from .signal import RATE_HZ, Signal


def low_pass(signal: Signal, cutoff_hz: Curve | float) -> Signal:
    """Dull a signal, by 6 dB an octave above the cutoff."""
    level = 0.0
    if callable(cutoff_hz):
        pulls = (_pull(cutoff_hz(index / RATE_HZ)) for index in range(len(signal)))
        pairs = zip(signal, pulls, strict=True)
        return [level := level + (value - level) * pull for value, pull in pairs]
    pull = _pull(cutoff_hz)
    return [level := level + (value - level) * pull for value in signal]


def _pull(cutoff_hz: float) -> float:
    """Return the share of the way to its input that a filter goes in one sample."""
    return 1 - math.exp(-math.tau * cutoff_hz / RATE_HZ)


def high_pass(signal: Signal, cutoff_hz: Curve | float) -> Signal:
    """Thin a signal, by 6 dB an octave below the cutoff."""
    if callable(cutoff_hz):
        return list(map(sub, signal, low_pass(signal, cutoff_hz)))
    level, pull = 0.0, _pull(cutoff_hz)  # in one pass, as every sound goes through here twice
    return [value - (level := level + (value - level) * pull) for value in signal]


def overdrive(signal: Signal, drive: float) -> Signal:
    """Squash the peaks, for grit and body."""
    return [math.tanh(value * drive) for value in signal]
