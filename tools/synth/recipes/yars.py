"""Yars' Revenge: an insect's buzz and bite, against a whirling machine."""

from ..curves import steps, sweep, vibrato
from ..effects import blast, ping
from ..envelopes import decay, fade, shape
from ..filters import high_pass, low_pass, overdrive
from ..notes import chord, tune
from ..recipe import Recipe
from ..signal import Signal, after, echo, gain, mix
from ..waves import noise, pulse, saw, sine, triangle


def shot() -> Signal:
    """A thin spit, falling fast."""
    seconds = 0.12
    return decay(pulse(sweep(1900, 420, seconds), seconds, duty=0.25), steepness=1.3)


def chunk() -> Signal:
    """A crunch over a knock: a piece of shield breaks."""
    seconds = 0.17
    crunch = decay(noise(sweep(5200, 900, seconds), seconds, seed=7))
    knock = decay(triangle(sweep(330, 90, seconds), seconds))
    return overdrive(mix(crunch, knock), drive=1.6)


def nibble() -> Signal:
    """Two tiny bites."""
    seconds = 0.026
    teeth = high_pass(noise(hz=7000, seconds=seconds, seed=3), cutoff_hz=1500)
    first = decay(mix(teeth, pulse(hz=620, seconds=seconds, duty=0.2)), steepness=0.8)
    second = decay(mix(teeth, pulse(hz=470, seconds=seconds, duty=0.2)), steepness=0.8)
    return mix(first, after(seconds=0.034, signal=second))


def armed() -> Signal:
    """A latch, then a ring of open fifths: the cannon is ready."""
    latch = decay(noise(hz=2500, seconds=0.03, seed=5))
    ring = tune("D5 A5 D6:3", beat_seconds=0.05, instrument=ping)
    return mix(latch, after(0.03, echo(ring, seconds=0.08, feedback=0.3, repeats=1)))


def charge() -> Signal:
    """A stuttering whine that climbs until the cannon fires."""
    seconds = 0.35
    whine = saw(sweep(260, 1500, seconds), seconds)
    stutter = shape(whine, vibrato(sweep(0.45, 1, seconds), depth=0.7, rate_hz=28))
    return fade(stutter, release=0.02)


def cannon() -> Signal:
    """A thump, and a roar that tears away."""
    seconds = 0.65
    thump = decay(sine(sweep(220, 45, 0.2), seconds=0.25))
    roar = mix(saw(sweep(900, 70, seconds), seconds), saw(sweep(930, 74, seconds), seconds))
    exhaust = noise(sweep(9000, 1200, seconds), seconds, seed=11)
    return overdrive(mix(thump, decay(gain(mix(roar, exhaust), 0.6), steepness=1.6)), drive=1.5)


def transform() -> Signal:
    """A whirl that rises and spins ever faster."""
    seconds = 1.2
    spin_hz = sweep(4, 13, seconds)
    low = pulse(vibrato(sweep(150, 900, seconds), 0.22, spin_hz), seconds, duty=0.35)
    high = triangle(vibrato(sweep(226, 1356, seconds), 0.22, spin_hz), seconds)
    return fade(shape(mix(low, high), sweep(0.5, 1, seconds)), attack=0.02, release=0.06)


def swirl() -> Signal:
    """A shriek that flies past, chopping the air."""
    seconds = 0.7
    shriek = saw(vibrato(sweep(2100, 480, seconds), depth=0.12, rate_hz=30), seconds)
    wind = shape(noise(hz=10000, seconds=seconds, seed=13), vibrato(0.35, depth=1, rate_hz=30))
    return decay(mix(shriek, wind), steepness=0.8)


def kill() -> Signal:
    """Three blasts and a long rumble, with sparks falling through it."""
    seconds = 2.0
    blasts = [blast(seconds=0.5, seed=17), after(0.16, blast(seconds=0.5, seed=19))]
    rumble = after(0.36, blast(seconds - 0.36, seed=23))
    glitter = steps(chord("D7 A6 F#6 D6 E7 B6"), seconds_each=0.045)
    fall = sweep(1, 0.25, seconds)
    sparks = decay(pulse(lambda time: glitter(time) * fall(time), seconds), steepness=1.5)
    return overdrive(mix(*blasts, rumble, gain(sparks, 0.16)), drive=1.4)


def death() -> Signal:
    """A crack, then a buzz that falters and sinks."""
    seconds = 0.95
    crack = decay(noise(hz=6000, seconds=0.14, seed=29))
    wings = pulse(vibrato(sweep(760, 55, seconds), depth=0.25, rate_hz=11), seconds, duty=0.18)
    return mix(crack, decay(low_pass(wings, sweep(5000, 900, seconds)), steepness=0.9))


def life() -> Signal:
    """A sparkling run upwards."""
    run = tune("A5 C#6 E6 B5 E6 G#6 A6:4", beat_seconds=0.06, instrument=ping)
    return echo(run, seconds=0.11, feedback=0.35, repeats=2)


RECIPES = {
    "shot": Recipe(shot, trim_db=-4),
    "chunk": Recipe(chunk, trim_db=-2),
    "nibble": Recipe(nibble, trim_db=-6),
    "armed": Recipe(armed),
    "charge": Recipe(charge),
    "cannon": Recipe(cannon, trim_db=1),
    "transform": Recipe(transform),
    "swirl": Recipe(swirl),
    "kill": Recipe(kill, trim_db=3),
    "death": Recipe(death, trim_db=1),
    "life": Recipe(life),
}
