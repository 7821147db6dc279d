"""Duskwing: one heavy cannon, and hits that ring."""

from ..curves import steps, sweep, vibrato
from ..envelopes import decay, fade
from ..filters import low_pass, overdrive
from ..notes import chord, tune
from ..recipe import Recipe
from ..signal import Signal, after, echo, gain, mix
from ..waves import noise, pulse, saw, sine, triangle


def shot() -> Signal:
    """A heavy zap over a kick."""
    seconds = 0.26
    zap = decay(saw(sweep(1500, 130, seconds), seconds), steepness=1.5)
    return overdrive(mix(zap, decay(sine(sweep(190, 50, 0.14), 0.14))), drive=1.8)


def volley() -> Signal:
    """A hollow, rising warble: a raider fires."""
    seconds = 0.18
    return decay(pulse(vibrato(sweep(330, 760, seconds), 0.12, 38), seconds), steepness=0.8)


def dent() -> Signal:
    """A clang on armour."""
    partials = [decay(sine(hz, seconds)) for hz, seconds in ((523, 0.3), (1243, 0.24), (1970, 0.2))]
    return overdrive(mix(*partials, decay(noise(8000, 0.04, seed=31))), drive=1.2)


def kill() -> Signal:
    """A crack and a boom, with a bright ping on top."""
    ping = decay(triangle(steps(chord("E6 B6"), seconds_each=0.06), 0.12), steepness=0.6)
    return overdrive(mix(_boom(0.45, seed=37), after(0.04, gain(ping, 0.4))), drive=1.6)


def wreck() -> Signal:
    """A chain of blasts runs through the flagship."""
    links = [after(0.13 * link, _boom(0.35, seed=41 + link)) for link in range(4)]
    return overdrive(mix(*links, after(0.55, _boom(0.9, seed=47))), drive=1.4)


def struck() -> Signal:
    """Metal tears, and the engine screams away."""
    seconds = 0.75
    scream = decay(saw(vibrato(sweep(2400, 160, seconds), 0.2, 45), seconds), steepness=1)
    return overdrive(mix(scream, decay(noise(11000, 0.3, seed=53))), drive=2)


def streak() -> Signal:
    """Three quick steps up, late enough to clear the blast."""
    return after(0.12, tune("B5 E6 B6:2", beat_seconds=0.055, instrument=_horn))


def alarm() -> Signal:
    """A two-tone klaxon."""
    return low_pass(tune("A4 D#5 A4 D#5 A4 D#5:2", 0.15, _klaxon), cutoff_hz=2600)


def won() -> Signal:
    """A climb to a held major chord."""
    melody = tune("C5 G5 C6 G5 C6 E6 G6:6", beat_seconds=0.085, instrument=_horn)
    return echo(mix(melody, tune("C3:3 G3:3 E4:6", 0.085, _horn)), 0.13, feedback=0.3, repeats=2)


def lost() -> Signal:
    """Three low bells toll downward."""
    return echo(tune("G3 Eb3 C3:3", 0.24, _toll), seconds=0.16, feedback=0.3, repeats=1)


def _boom(seconds: float, seed: int) -> Signal:
    debris = low_pass(noise(sweep(7000, 500, seconds), seconds, seed), sweep(6000, 700, seconds))
    return decay(mix(debris, gain(sine(sweep(160, 42, seconds), seconds), 0.7)), steepness=1.6)


def _horn(hz: float, seconds: float) -> Signal:
    return decay(mix(saw(hz, seconds), triangle(hz, seconds)), steepness=0.7)


def _klaxon(hz: float, seconds: float) -> Signal:
    return fade(pulse(hz, seconds, duty=0.3), release=0.03)


def _toll(hz: float, seconds: float) -> Signal:
    return decay(mix(triangle(hz, seconds), gain(pulse(hz * 2.01, seconds), 0.3)), steepness=1)


RECIPES = {
    "shot": Recipe(shot, trim_db=-1),
    "volley": Recipe(volley, trim_db=-3),
    "dent": Recipe(dent),
    "kill": Recipe(kill, trim_db=1),
    "wreck": Recipe(wreck, trim_db=2),
    "struck": Recipe(struck, trim_db=1),
    "streak": Recipe(streak, trim_db=-3),
    "alarm": Recipe(alarm, trim_db=-1),
    "won": Recipe(won),
    "lost": Recipe(lost),
}
