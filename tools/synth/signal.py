"""Signals, which are lists of samples near -1..1, and ways to put them together."""

from typing import TypeAlias

RATE_HZ = 22050

Signal: TypeAlias = list[float]


def count(seconds: float) -> int:
    """Return the number of samples in `seconds`."""
    return round(seconds * RATE_HZ)


def gain(signal: Signal, factor: float) -> Signal:
    """Scale a signal."""
    return [value * factor for value in signal]


def after(seconds: float, signal: Signal) -> Signal:
    """Put silence before a signal."""
    return [0.0] * count(seconds) + signal


def mix(*signals: Signal) -> Signal:
    """Play signals together, for as long as the longest."""
    total = [0.0] * max(map(len, signals))
    for signal in signals:
        total[: len(signal)] = [a + b for a, b in zip(total, signal, strict=False)]
    return total


def join(*signals: Signal) -> Signal:
    """Play signals one after another."""
    return [value for signal in signals for value in signal]


def echo(signal: Signal, seconds: float, feedback: float, repeats: int) -> Signal:
    """Repeat a signal every `seconds`, each time quieter by `feedback`."""
    return mix(*(after(seconds * n, gain(signal, feedback**n)) for n in range(repeats + 1)))


def wrap(signal: Signal, seconds: float) -> Signal:
    """Make a loop of exactly `seconds`, folding whatever rings on back over the start."""
    size = count(seconds)
    return mix([0.0] * size, *(signal[i : i + size] for i in range(0, len(signal), size)))
