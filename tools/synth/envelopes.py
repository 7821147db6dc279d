"""How a sound's level changes from start to end."""

from .curves import Curve, as_curve
from .signal import RATE_HZ, Signal, count

# Short enough to sound instant, long enough not to click.
ATTACK_SECONDS = 0.003
RELEASE_SECONDS = 0.008


def fade(
    signal: Signal, attack: float = ATTACK_SECONDS, release: float = RELEASE_SECONDS
) -> Signal:
    """Rise from silence over `attack` seconds, and return to it over `release`."""
    rise, fall, last = max(1, count(attack)), max(1, count(release)), len(signal) - 1
    faded = list(signal)
    for i in (*range(min(rise, last + 1)), *range(max(0, last - fall), last + 1)):
        faded[i] = signal[i] * min(1, i / rise, (last - i) / fall)
    return faded


def decay(signal: Signal, steepness: float = 2) -> Signal:
    """Strike, then die away to nothing; a greater `steepness` dies sooner."""
    size = len(signal)
    return fade([value * (1 - i / size) ** steepness for i, value in enumerate(signal)])


def shape(signal: Signal, level: Curve | float) -> Signal:
    """Follow any curve: a sweep makes a swell, and vibrato a tremolo."""
    curve = as_curve(level)
    return [value * curve(i / RATE_HZ) for i, value in enumerate(signal)]
