"""Tone controls."""

import math

from .curves import Curve, as_curve
from .signal import RATE_HZ, Signal


def low_pass(signal: Signal, cutoff_hz: Curve | float) -> Signal:
    """Dull a signal, by 6 dB an octave above the cutoff."""
    cutoff = as_curve(cutoff_hz)
    filtered = []
    level = 0.0
    for index, value in enumerate(signal):
        level += (value - level) * (1 - math.exp(-math.tau * cutoff(index / RATE_HZ) / RATE_HZ))
        filtered.append(level)
    return filtered


def high_pass(signal: Signal, cutoff_hz: Curve | float) -> Signal:
    """Thin a signal, by 6 dB an octave below the cutoff."""
    return [value - low for value, low in zip(signal, low_pass(signal, cutoff_hz), strict=True)]


def overdrive(signal: Signal, drive: float) -> Signal:
    """Squash the peaks, for grit and body."""
    return [math.tanh(value * drive) for value in signal]
