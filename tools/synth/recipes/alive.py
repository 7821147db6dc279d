"""Stayin' Alive: glassy chimes and string stabs, against a scratched record."""

from ..curves import sweep, vibrato
from ..envelopes import decay, fade
from ..filters import high_pass, low_pass, overdrive
from ..notes import chord, tune
from ..recipe import Recipe
from ..signal import Signal, after, echo, gain, mix
from ..waves import noise, pulse, saw, sine, triangle


def note() -> Signal:
    """An octave's hop, as a disco bass does it."""
    return tune("A4 A5:2", beat_seconds=0.055, instrument=_keys)


def cocktail() -> Signal:
    """Two glasses clink."""
    clink = decay(mix(sine(2093, 0.14), gain(sine(3136, 0.14), 0.5)))
    return mix(gain(clink, 0.6), after(0.05, clink))


def heart() -> Signal:
    """A warm, rising triad."""
    return tune("C5 E5 G5 C6:3", beat_seconds=0.045, instrument=_keys)


def streak() -> Signal:
    """Two string stabs, which wait for the catch to sound."""
    return mix(after(0.12, _stab("A4 C5 E5", 0.1)), after(0.26, _stab("C5 E5 A5", 0.24)))


def fever() -> Signal:
    """The strings run up to a held chord."""
    run = tune("A4 B4 C5 D5 E5 G5", beat_seconds=0.04, instrument=_strings)
    return mix(run, after(0.24, _stab("A5 C6 E6", 0.5)))


def slow() -> Signal:
    """A finger drags on the record."""
    seconds = 0.7
    return fade(triangle(vibrato(sweep(880, 220, seconds), 0.04, 7), seconds), release=0.25)


def wear_off() -> Signal:
    """Three steps down."""
    return tune("E5 C5 A4:2", beat_seconds=0.08, instrument=_strings)


def smash() -> Signal:
    """A hand clap."""
    clap = decay(high_pass(noise(hz=8000, seconds=0.09, seed=4), cutoff_hz=900))
    return overdrive(echo(clap, seconds=0.014, feedback=0.7, repeats=2), drive=2)


def ouch() -> Signal:
    """The needle skids."""
    seconds = 0.26
    skid = vibrato(sweep(520, 130, seconds), depth=0.5, rate_hz=13)
    return decay(mix(saw(skid, seconds), gain(noise(2400, seconds, seed=9), 0.4)), steepness=0.8)


def alarm() -> Signal:
    """A heart monitor's double beep."""
    beep = fade(pulse(hz=988, seconds=0.07), release=0.02)
    return mix(beep, after(0.15, beep))


def count() -> Signal:
    """A cowbell."""
    return decay(mix(pulse(hz=562, seconds=0.16), pulse(hz=845, seconds=0.16)))


def collapse() -> Signal:
    """The turntable loses power."""
    seconds = 1.1
    voices = (saw(sweep(hz, hz / 7, seconds), seconds) for hz in chord("A3 E4 C5"))
    return fade(low_pass(mix(*voices), sweep(4000, 300, seconds)), release=0.4)


def finale() -> Signal:
    """A whistle over the last chord."""
    whistle = fade(sine(vibrato(sweep(1400, 2300, 0.3), 0.04, 30), 0.5), release=0.15)
    return mix(gain(whistle, 0.6), _stab("A3 E4 A4 C#5", 0.9))


def _keys(hz: float, seconds: float) -> Signal:
    return decay(mix(sine(hz, seconds), gain(triangle(hz * 2, seconds), 0.4)), steepness=0.8)


def _strings(hz: float, seconds: float) -> Signal:
    section = mix(saw(hz, seconds), saw(hz * 1.006, seconds))
    return decay(low_pass(section, cutoff_hz=3500), steepness=0.7)


def _stab(notes: str, seconds: float) -> Signal:
    return mix(*(_strings(hz, seconds) for hz in chord(notes)))


RECIPES = {
    "note": Recipe(note, trim_db=-2),
    "cocktail": Recipe(cocktail, trim_db=-4),
    "heart": Recipe(heart, trim_db=-1),
    "streak": Recipe(streak, trim_db=-1),
    "fever": Recipe(fever),
    "slow": Recipe(slow),
    "fade": Recipe(wear_off, trim_db=-3),
    "smash": Recipe(smash, trim_db=-3),
    "ouch": Recipe(ouch, trim_db=1),
    "alarm": Recipe(alarm, trim_db=-2),
    "count": Recipe(count, trim_db=-2),
    "collapse": Recipe(collapse),
    "finale": Recipe(finale),
}
