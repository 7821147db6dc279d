"""Plays a song: a lead, a bass, chords and drums, as a loop whose ends meet."""

from dataclasses import dataclass
from functools import cache

from .curves import sweep, vibrato
from .envelopes import decay, fade
from .filters import high_pass, low_pass
from .notes import Instrument, tune
from .recipe import Recipe
from .signal import Signal, echo, gain, mix, wrap
from .waves import noise, pulse, saw, sine, triangle

MUSIC_TRIM_DB = -10.0  # below even the quietest effect
TONE_HZ = 4000  # the top is left to the effects
_DRUM_NOTES = {"k": "C1", "s": "C2", "h": "C3", ".": "."}


def reed(hz: float, seconds: float) -> Signal:
    """A bright, singing lead."""
    return decay(pulse(vibrato(hz, depth=0.005, rate_hz=5.5), seconds, duty=0.25), steepness=0.6)


def glass(hz: float, seconds: float) -> Signal:
    """A soft bell that rings past its beat."""
    ring = seconds + 0.3
    return decay(mix(sine(hz, ring), gain(sine(hz * 3, ring), 0.15)), steepness=2.5)


def strings(hz: float, seconds: float) -> Signal:
    """Two saws, slightly apart."""
    pair = gain(mix(saw(hz * 0.997, seconds), saw(hz * 1.003, seconds)), 0.7)
    return fade(low_pass(pair, 2200), attack=0.02, release=seconds / 3)


def _bass(hz: float, seconds: float) -> Signal:
    return decay(mix(triangle(hz, seconds), gain(pulse(hz, seconds), 0.25)), steepness=0.5)


def _pluck(hz: float, seconds: float) -> Signal:
    return decay(pulse(hz, seconds, duty=0.125), steepness=1.5)


def _drum(hz: float, _seconds: float) -> Signal:
    if hz < 50:
        return decay(sine(sweep(150, 45, 0.09), 0.13), steepness=1.5)
    if hz < 100:
        return gain(decay(noise(5000, 0.11)), 0.55)
    return gain(decay(high_pass(noise(11000, 0.035), 4000)), 0.6)


@dataclass(frozen=True)
class Song:
    """Scores in sixteenths. Parts shorter than the melody repeat; drums are k, s, h and rests."""

    tempo: int  # quarter notes a minute
    lead: Instrument
    melody: str
    bass: str
    chords: str
    drums: str

    def recipe(self) -> Recipe:
        """Give the recipe of its loop."""
        return Recipe(self._play, trim_db=MUSIC_TRIM_DB, loop=True)

    def _play(self) -> Signal:
        step = 15 / self.tempo
        drums = " ".join(_DRUM_NOTES[hit] for hit in self.drums)
        melody = echo(self._part(self.melody, self.lead), step * 3, feedback=0.25, repeats=1)
        band = mix(
            gain(melody, 0.55),
            gain(self._part(self.bass, _bass), 0.9),
            gain(self._part(self.chords, _pluck), 0.22),
            gain(self._part(drums, _drum), 0.8),
        )
        return wrap(fade(low_pass(band, TONE_HZ)), _steps(self.melody) * step)

    def _part(self, score: str, instrument: Instrument) -> Signal:
        repeats, left_over = divmod(_steps(self.melody), _steps(score))
        if left_over:
            raise ValueError(f"this part does not divide the melody evenly: {score}")
        return tune(f"{score} " * repeats, 15 / self.tempo, cache(instrument))


def _steps(score: str) -> int:
    return sum(int(word.partition(":")[2] or 1) for word in score.split())
