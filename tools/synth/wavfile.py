"""Writes signals as mono 16-bit WAV files."""

import math
import wave
from array import array
from pathlib import Path

from .signal import RATE_HZ, Signal

FULL_SCALE = 32767
# Samples are multiples of this, which leaves 11 bits. The rounding is a hiss at -71 dBFS, and
# the wheel's compression then halves the files.
SAMPLE_STEP = 32


def samples(signal: Signal) -> "array[int]":
    """Return what is stored of a signal whose samples lie within -1..1."""
    scale, floor = FULL_SCALE / SAMPLE_STEP, math.floor
    return array("h", [floor(value * scale + 0.5) * SAMPLE_STEP for value in signal])


def write(path: Path, signal: Signal) -> None:
    """Write a signal whose samples lie within -1..1."""
    stored = samples(signal)
    with wave.open(str(path), "wb") as wav:
        wav.setnchannels(1)
        wav.setsampwidth(stored.itemsize)
        wav.setframerate(RATE_HZ)
        wav.writeframes(stored.tobytes())
