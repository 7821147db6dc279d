"""Whole effects, which a recipe tunes, and puts together with `mix`, `join` and `after`."""

from collections.abc import Callable
from typing import TypeAlias

from .curves import Curve, steps, sweep, vibrato
from .envelopes import decay, fade, shape
from .filters import low_pass
from .notes import Instrument, chord, tune
from .signal import Signal, echo, gain, mix
from .waves import noise, pulse, saw, sine, triangle

# An oscillator from `waves`.
Wave: TypeAlias = Callable[[Curve | float, float], Signal]

# The overtones of a struck bar, as multiples of its pitch, and their levels.
_BAR_PARTIALS = ((1.0, 1.0), (2.76, 0.6), (5.4, 0.3))


def ping(hz: float, seconds: float) -> Signal:
    """One clear note; also an instrument."""
    return decay(mix(triangle(hz, seconds), gain(pulse(hz, seconds), 0.4)), steepness=0.9)


def arpeggio(score: str, beat: float = 0.05, voice: Instrument = ping, echoes: int = 0) -> Signal:
    """A run of notes such as "C5 E5 G5:3", at `beat` seconds each: a reward if it rises."""
    return echo(tune(score, beat, voice), seconds=0.11, feedback=0.35, repeats=echoes)


def zap(start_hz: float, end_hz: float, seconds: float, wave: Wave = pulse) -> Signal:
    """A struck tone that slides: a shot if it falls, a hop or a gulp if it rises."""
    return decay(wave(sweep(start_hz, end_hz, seconds), seconds), steepness=1.3)


def whine(
    start_hz: float, end_hz: float, seconds: float, flutter_hz: float = 0, wave: Wave = saw
) -> Signal:
    """A tone that slides and swells, stuttering `flutter_hz` times a second: something charges."""
    level = vibrato(sweep(0.3, 0.7, seconds), depth=0.8, rate_hz=flutter_hz)
    return fade(shape(wave(sweep(start_hz, end_hz, seconds), seconds), level), release=0.02)


def siren(notes: str, seconds_each: float, seconds: float, wave: Wave = pulse) -> Signal:
    """An unbroken tone that goes round some notes: an alarm if slow, a glitter if quick."""
    return fade(wave(steps(chord(notes), seconds_each), seconds), release=seconds / 4)


def beeps(sound: Signal, times: int, every: float) -> Signal:
    """A sound several times over, `every` seconds apart."""
    return echo(sound, every, feedback=1, repeats=times - 1)


def tick(hz: float, seconds: float = 0.04, seed: int = 1) -> Signal:
    """A burst of noise: a click at 8000 Hz, a crunch at 2000."""
    return decay(noise(hz, seconds, seed))


def clang(hz: float, seconds: float) -> Signal:
    """Struck metal, or glass near its limit of 2000 Hz; also an instrument."""
    partials = (gain(sine(hz * ratio, seconds), level) for ratio, level in _BAR_PARTIALS)
    return gain(decay(mix(*partials), steepness=3), 0.7)


def thump(hz: float, seconds: float) -> Signal:
    """A knock that drops from `hz`."""
    return zap(hz, hz / 4, seconds, triangle)


def whoosh(start_hz: float, end_hz: float, seconds: float, seed: int = 1) -> Signal:
    """Air that swells and passes, its brightness sliding."""
    air = low_pass(noise(10000, seconds, seed), sweep(start_hz, end_hz, seconds))
    return gain(fade(air, attack=seconds / 3, release=seconds / 2), 1.5)


def blast(seconds: float, seed: int = 1) -> Signal:
    """An explosion: the longer, the larger."""
    debris = low_pass(noise(sweep(6000, 300, seconds), seconds, seed), sweep(5000, 500, seconds))
    boom = sine(sweep(130, 36, seconds), seconds)
    return decay(mix(gain(debris, 1.3), gain(boom, 0.5)), steepness=1.4)
