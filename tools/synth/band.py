"""Plays a song: a lead, a bass, chords and drums, as a loop whose ends meet."""

from dataclasses import dataclass
from functools import lru_cache, partial

from .curves import sweep, vibrato
from .envelopes import decay, fade
from .filters import high_pass, low_pass, overdrive
from .notes import Instrument, tune
from .recipe import Recipe
from .signal import Signal, add_at, count, echo, gain, mix, wrap
from .waves import noise, pulse, saw, sine, triangle

MUSIC_TRIM_DB = -10.0  # below even the quietest effect
TONE_HZ = 4000  # the top is left to the effects
CACHED_NOTES = 256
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


def chip(hz: float, seconds: float) -> Signal:
    """A hollow square wave, clipped short."""
    return gain(decay(pulse(hz, seconds), steepness=0.9), 0.8)


def growl(hz: float, seconds: float) -> Signal:
    """An overdriven fifth, as on a guitar."""
    fifth = mix(saw(hz, seconds), gain(triangle(hz * 1.5, seconds), 0.6))
    return gain(decay(overdrive(fifth, 2), steepness=0.4), 0.8)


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

    tempo: float  # quarter notes a minute
    lead: Instrument
    melody: str
    bass: str
    chords: str
    drums: str

    @property
    def seconds(self) -> float:
        """How long it lasts, not counting what rings on."""
        return _steps(self.melody) * self._step_seconds

    def recipe(self) -> Recipe:
        """Give the recipe of its loop."""
        return Medley(self).recipe()

    def play(self) -> Signal:
        """Play it once, and let the last notes ring."""
        drums = " ".join(_DRUM_NOTES[hit] for hit in self.drums)
        melody = self._part(self.melody, self.lead, 0.55)
        band = mix(
            echo(melody, self._step_seconds * 3, feedback=0.25, repeats=1),
            self._part(self.bass, _bass, 0.9),
            self._part(self.chords, _pluck, 0.22),
            self._part(drums, _drum, 0.8),
        )
        return fade(low_pass(band, TONE_HZ))

    @property
    def _step_seconds(self) -> float:
        return 15 / self.tempo

    def _part(self, score: str, instrument: Instrument, level: float) -> Signal:
        repeats, left_over = divmod(_steps(self.melody), _steps(score))
        if left_over:
            raise ValueError(f"this part does not divide the melody evenly: {score}")
        return tune(f"{score} " * repeats, self._step_seconds, partial(_note, instrument, level))


class Medley:
    """Songs as the sections of one loop, such as verse, chorus, verse and bridge."""

    def __init__(self, *sections: Song) -> None:
        self.sections = sections

    def recipe(self) -> Recipe:
        """Give the recipe of its loop."""
        return Recipe(self._play, trim_db=MUSIC_TRIM_DB, loop=True)

    def _play(self) -> Signal:
        played = {section: section.play() for section in set(self.sections)}
        whole: Signal = []
        seconds = 0.0
        for section in self.sections:
            add_at(whole, count(seconds), played[section])
            seconds += section.seconds
        return wrap(whole, seconds)


@lru_cache(maxsize=CACHED_NOTES)
def _note(instrument: Instrument, level: float, hz: float, seconds: float) -> Signal:
    return gain(instrument(hz, seconds), level)


def _steps(score: str) -> int:
    return sum(int(word.partition(":")[2] or 1) for word in score.split())
