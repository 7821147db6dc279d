"""Notes and tunes by name."""

import math
from collections.abc import Callable
from typing import TypeAlias

from .signal import Signal, add_at, count

A4_HZ = 440.0
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
REST = "."

# Plays one note, given hertz and seconds.
Instrument: TypeAlias = Callable[[float, float], Signal]


def hz(note: str) -> float:
    """Return the pitch of a note such as "A4", "F#3" or "Bb5"."""
    letter, accidental, octave = note[0], note[1:-1], int(note[-1])
    semitones = SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental]
    return A4_HZ * math.pow(2, octave - 4 + semitones / 12)


def chord(notes: str) -> list[float]:
    """Return the pitches of notes separated by spaces."""
    return [hz(note) for note in notes.split()]


def tune(score: str, beat_seconds: float, instrument: Instrument) -> Signal:
    """Play a score such as "C5 E5 . G5:3", where "." rests and ":3" lasts three beats."""
    signal: Signal = []
    beat = 0.0
    for word in score.split():
        note, _, length = word.partition(":")
        beats = float(length or 1)
        sound = [] if note == REST else instrument(hz(note), beats * beat_seconds)
        add_at(signal, count(beat * beat_seconds), sound)
        beat += beats
    add_at(signal, count(beat * beat_seconds), [])
    return signal
