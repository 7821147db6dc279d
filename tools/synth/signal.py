"""Signals, which are lists of samples near -1..1, and ways to put them together."""

from operator import add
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
    total: Signal = []
    for signal in signals:
        add_at(total, 0, signal)
    return total


def add_at(total: Signal, start: int, signal: Signal) -> None:
    """Mix a signal into `total` from the sample `start` on, lengthening `total` if need be."""
    total.extend([0.0] * (start - len(total)))
    under = total[start : start + len(signal)]
    total[start : start + len(under)] = map(add, under, signal)
    total.extend(signal[len(under) :])


def join(*signals: Signal) -> Signal:
    """Play signals one after another."""
    return [value for signal in signals for value in signal]


def echo(signal: Signal, seconds: float, feedback: float, repeats: int) -> Signal:
    """Repeat a signal every `seconds`, each time quieter by `feedback`."""
    total = list(signal)
    for repeat in range(1, repeats + 1):
        add_at(total, count(seconds * repeat), gain(signal, feedback**repeat))
    return total


def wrap(signal: Signal, seconds: float) -> Signal:
    """Make a loop of exactly `seconds`, folding whatever rings on back over the start."""
    size = count(seconds)
    loop = mix(*(signal[i : i + size] for i in range(0, len(signal), size)))
    return loop + [0.0] * (size - len(loop))
