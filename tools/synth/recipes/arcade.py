"""Jingles that every game shares. All are tunes in C, which sets them apart from the action."""

from ..curves import vibrato
from ..envelopes import decay, fade
from ..filters import low_pass
from ..notes import tune
from ..recipe import Recipe
from ..signal import Signal, echo, gain, mix
from ..waves import pulse, triangle


def start() -> Signal:
    """A call to arms, climbing to the octave."""
    beat_seconds = 0.075
    melody = tune("G4 C5 E5 G5:2 E5 C6:4", beat_seconds, _lead)
    return mix(melody, tune("C3:3 G3:3 C4:4", beat_seconds, _bass))


def pause() -> Signal:
    """Two soft notes, stepping down."""
    chime = tune("G5 C5:2", beat_seconds=0.07, instrument=_bell)
    return echo(chime, seconds=0.09, feedback=0.25, repeats=1)


def won() -> Signal:
    """A fanfare in three parts."""
    beat_seconds = 0.095
    melody = tune("E5 G5 C6:2 A5 C6 F6:2 D6 B5 D6 C6:7", beat_seconds, _lead)
    harmony = tune("C5 E5 G5:2 F5 A5 C6:2 B5 G5 F5 E5:7", beat_seconds, _lead)
    bass = tune("C3:2 E3:2 F3:2 A3:2 G3:3 C3:7", beat_seconds, _bass)
    return mix(melody, gain(harmony, 0.5), bass)


def best() -> Signal:
    """Three rising flourishes, and a ring of bells."""
    melody = tune("C5 E5 G5 D5 F5 A5 E5 G5 B5 C6:2 G5 C6 E6:8", 0.075, _lead)
    bells = tune(".:13 C7 G6 E7 C7 G7:4", 0.075, _bell)
    return mix(melody, gain(bells, 0.4), tune("C3:3 D3:3 G3:3 C3:4 C4:8", 0.075, _bass))


def feat() -> Signal:
    """A quick peal of bells."""
    return echo(tune("E6 G6 C7 E7 G7:3", 0.06, _bell), seconds=0.11, feedback=0.3, repeats=1)


def lost() -> Signal:
    """A slow droop into the minor."""
    beat_seconds = 0.17
    melody = tune("G4 F#4 F4 Eb4:2 D4 C4:4", beat_seconds, _lead)
    bass = tune("C3:3 Ab2:2 G2 C2:4", beat_seconds, _bass)
    return low_pass(mix(melody, bass), cutoff_hz=1800)


def _lead(hz: float, seconds: float) -> Signal:
    return decay(pulse(vibrato(hz, depth=0.006, rate_hz=6), seconds, duty=0.25), steepness=0.7)


def _bass(hz: float, seconds: float) -> Signal:
    return gain(fade(triangle(hz, seconds), release=seconds / 2), 0.8)


def _bell(hz: float, seconds: float) -> Signal:
    return decay(triangle(hz, seconds), steepness=1)


RECIPES = {
    "best": Recipe(best),
    "start": Recipe(start),
    "pause": Recipe(pause, trim_db=-3),
    "won": Recipe(won),
    "lost": Recipe(lost),
    "feat": Recipe(feat),
    "count": Recipe(lambda: tune("C5:2", 0.08, _lead), trim_db=-2),
}
