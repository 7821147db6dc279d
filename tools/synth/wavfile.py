"""Writes signals as mono 16-bit WAV files."""

import wave
from array import array
from pathlib import Path

from .signal import RATE_HZ, Signal

FULL_SCALE = 32767


def write(path: Path, signal: Signal) -> None:
    """Write a signal whose samples lie in -1..1."""
    samples = array("h", [round(value * FULL_SCALE) for value in signal])
    with wave.open(str(path), "wb") as wav:
        wav.setnchannels(1)
        wav.setsampwidth(samples.itemsize)
        wav.setframerate(RATE_HZ)
        wav.writeframes(samples.tobytes())
