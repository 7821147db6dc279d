"""Asteroids: cracking rock, a riveted hull, and saucers."""

from ..curves import sweep, vibrato
from ..envelopes import decay, fade
from ..filters import low_pass, overdrive
from ..notes import tune
from ..recipe import Recipe
from ..signal import Signal, after, echo, gain, mix
from ..waves import noise, pulse, saw, sine, triangle


def shot() -> Signal:
    """A plucked wire."""
    return decay(mix(triangle(sweep(980, 610, 0.1), 0.1), gain(saw(1470, 0.1), 0.25)))


def jump() -> Signal:
    """A deep, wobbling swell."""
    return decay(triangle(vibrato(sweep(70, 380, 0.5), 0.2, 18), 0.5), steepness=0.7)


def siren() -> Signal:
    """A rising warble."""
    warble = triangle(vibrato(sweep(520, 760, 0.6), 0.25, 9), 0.6)
    return echo(fade(warble, attack=0.15, release=0.25), seconds=0.2, feedback=0.3, repeats=1)


def bolt() -> Signal:
    """A rising hiss."""
    hiss = low_pass(noise(8000, 0.25, seed=41), sweep(700, 5000, 0.25))
    return fade(mix(hiss, gain(pulse(sweep(180, 520, 0.25), 0.25), 0.3)), release=0.08)


def wreck() -> Signal:
    """The hull clangs twice and groans apart."""
    groan = decay(low_pass(saw(vibrato(sweep(190, 38, 1.4), 0.08, 7), 1.4), 900))
    return mix(_clang(140, 0.6), after(0.22, _clang(95, 1.1)), groan)


def _thump(hz: float) -> Signal:
    """A drum skin that sags in pitch, with overtones for speakers that have no bass."""
    pitch = sweep(hz * 1.15, hz, 0.18)
    return decay(mix(sine(pitch, 0.18), gain(low_pass(saw(pitch, 0.18), 520), 0.7)), steepness=0.8)


def _chime(hz: float, seconds: float) -> Signal:
    return decay(mix(sine(hz, seconds), gain(sine(hz * 2.76, seconds), 0.35)))


def _crack(hz: float, seconds: float) -> Signal:
    snap = decay(noise(sweep(hz * 7, hz * 2, seconds), seconds, seed=31), steepness=1.5)
    return overdrive(mix(snap, gain(_chime(hz, seconds), 0.7)), drive=1.4)


def _clang(hz: float, seconds: float) -> Signal:
    plates = mix(pulse(hz, seconds), pulse(hz * 1.41, seconds))
    blast = noise(sweep(4000, 400, seconds), seconds, seed=37)
    return overdrive(decay(mix(gain(plates, 0.4), blast)), drive=1.5)


RECIPES = {
    "shot": Recipe(shot, trim_db=-5),
    "large": Recipe(lambda: _crack(220, 0.5)),
    "medium": Recipe(lambda: _crack(520, 0.3), trim_db=-2),
    "small": Recipe(lambda: _crack(1240, 0.16), trim_db=-4),
    "jump": Recipe(jump),
    "siren": Recipe(siren, trim_db=-2),
    "bolt": Recipe(bolt, trim_db=-2),
    "glimmer": Recipe(lambda: tune("B6 F#6 B6:2", 0.07, _chime), trim_db=-4),
    "bounty": Recipe(lambda: mix(_crack(330, 0.3), tune("G5 D6 A5 E6:3", 0.06, _chime))),
    "mend": Recipe(lambda: tune("E5 B5 F#5 C#6 G#6:4", 0.08, _chime)),
    "extra": Recipe(lambda: tune("A5 A5 E6 A5 E6 A6:4", 0.09, _chime)),
    "beat-high": Recipe(lambda: _thump(110), trim_db=-4),
    "beat-low": Recipe(lambda: _thump(87), trim_db=-4),
    "crash": Recipe(lambda: _clang(120, 0.45), trim_db=1),
    "wreck": Recipe(wreck, trim_db=2),
}
