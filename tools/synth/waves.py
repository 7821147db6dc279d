"""Oscillators. Each takes a pitch in hertz, as a number or a curve, and a length."""

import math
from collections.abc import Iterator

from .curves import Curve
from .signal import RATE_HZ, Signal, count

# A linear congruential generator, so that noise is the same on every Python.
NOISE_MULTIPLIER = 1664525
NOISE_INCREMENT = 1013904223
NOISE_MODULUS = 2**32


def sine(hz: Curve | float, seconds: float) -> Signal:
    """Return a pure tone."""
    return [math.sin(math.tau * phase) for phase, _ in _phases(hz, seconds)]


def triangle(hz: Curve | float, seconds: float) -> Signal:
    """Return a soft, hollow tone."""
    return [4 * abs((phase - 0.25) % 1 - 0.5) - 1 for phase, _ in _phases(hz, seconds)]


def saw(hz: Curve | float, seconds: float) -> Signal:
    """Return a bright, buzzing tone."""
    return [_ramp(phase, step) for phase, step in _phases(hz, seconds)]


def pulse(hz: Curve | float, seconds: float, duty: float = 0.5) -> Signal:
    """Return a square wave, or a thinner and reedier one as `duty` falls."""
    return [
        _ramp(phase, step) - _ramp((phase + duty) % 1, step) for phase, step in _phases(hz, seconds)
    ]


def noise(hz: Curve | float, seconds: float, seed: int = 1) -> Signal:
    """Return random levels, a new one `hz` times a second: a hiss if high, a rumble if low."""
    signal = []
    state = seed
    for phase, step in _phases(hz, seconds):
        if phase < step:
            state = (state * NOISE_MULTIPLIER + NOISE_INCREMENT) % NOISE_MODULUS
        signal.append(2 * state / NOISE_MODULUS - 1)
    return signal


def _phases(hz: Curve | float, seconds: float) -> Iterator[tuple[float, float]]:
    """Yield each sample's place in the cycle, 0..1, and the distance to the next."""
    if callable(hz):
        steps = [hz(index / RATE_HZ) / RATE_HZ for index in range(count(seconds))]
    else:
        steps = [hz / RATE_HZ] * count(seconds)
    phase = 0.0
    for step in steps:
        yield phase, step
        phase = (phase + step) % 1


def _ramp(phase: float, step: float) -> float:
    """Return a sawtooth with its edge rounded (polyBLEP): a sharp one aliases at this rate."""
    level = 2 * phase - 1
    if phase < step:
        return level + (1 - phase / step) ** 2
    if phase > 1 - step:
        return level - (1 - (1 - phase) / step) ** 2
    return level
