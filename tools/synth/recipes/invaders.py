"""Pit Invaders: a mortar, picks on iron, and things that squeak in caves."""

from ..curves import sweep, vibrato
from ..envelopes import decay, fade
from ..filters import low_pass, overdrive
from ..notes import tune
from ..recipe import Recipe
from ..signal import Signal, after, echo, gain, mix
from ..waves import noise, pulse, saw, sine, triangle


def mortar(hz: float, seconds: float) -> Signal:
    """A hollow pop that rises as the shot leaves."""
    puff = decay(low_pass(noise(4000, 0.06, seed=53), 1800))
    return mix(decay(triangle(sweep(hz, hz * 3, seconds), seconds)), gain(puff, 0.6))


def squeak() -> Signal:
    """A creature bursts."""
    cry = pulse(vibrato(sweep(1300, 260, 0.2), 0.15, 35), 0.2, duty=0.3)
    return decay(mix(cry, gain(noise(3000, 0.2, seed=59), 0.5)), steepness=1.2)


def siren() -> Signal:
    """A far-off pit whistle, in two notes."""
    pipes = mix(triangle(vibrato(622, 0.01, 6), 0.5), triangle(vibrato(740, 0.01, 7), 0.5))
    return echo(fade(pipes, attack=0.1, release=0.2), seconds=0.3, feedback=0.35, repeats=1)


def rockfall(seconds: float) -> Signal:
    """Iron buckles under stones."""
    stones = noise(sweep(2600, 200, seconds), seconds, seed=61)
    return overdrive(decay(mix(stones, gain(saw(sweep(160, 45, seconds), seconds), 0.6))), 1.6)


def _anvil(hz: float, seconds: float) -> Signal:
    return decay(mix(sine(hz, seconds), gain(sine(hz * 2.4, seconds), 0.5)))


def _horn(hz: float, seconds: float) -> Signal:
    return decay(low_pass(pulse(hz, seconds, duty=0.35), 2600), steepness=0.8)


def _footfall(hz: float) -> Signal:
    return decay(low_pass(pulse(sweep(hz * 1.3, hz, 0.1), 0.1), 500), steepness=1)


RECIPES = {
    "shot": Recipe(lambda: mortar(170, 0.16), trim_db=-4),
    "blast": Recipe(lambda: overdrive(mortar(95, 0.35), 2)),
    "dent": Recipe(lambda: _anvil(1150, 0.16), trim_db=-3),
    "kill": Recipe(squeak, trim_db=-2),
    "tramp": Recipe(lambda: _footfall(98), trim_db=-8),
    "stamp": Recipe(lambda: _footfall(73.4), trim_db=-8),
    "bomb": Recipe(lambda: decay(sine(sweep(1700, 800, 0.25), 0.25), steepness=0.8), trim_db=-7),
    "chip": Recipe(lambda: decay(noise(1500, 0.12, seed=67), steepness=1.2), trim_db=-6),
    "hurt": Recipe(lambda: rockfall(0.4), trim_db=1),
    "wreck": Recipe(lambda: mix(rockfall(1.3), after(0.3, _anvil(196, 0.9))), trim_db=2),
    "siren": Recipe(siren, trim_db=-3),
    "mystery": Recipe(lambda: mix(squeak(), tune("D6 Bb5 G5 D6 G6:4", 0.07, _anvil))),
    "health": Recipe(lambda: tune("Bb4 D5 F5 Bb5:3", 0.07, _anvil), trim_db=-1),
    "bullet": Recipe(lambda: tune("G3 G4 D5 G5:2", 0.05, _horn), trim_db=-1),
    "cleared": Recipe(lambda: tune("D4 G4:2 D4 G4 B4 D5:2 G5:5", 0.09, _horn)),
}
