"""Deluxe Yars. Each warning has a register and a rhythm of its own, to be known unseen."""

from dataclasses import replace

from ..band import Medley, Song, chip, glass, growl, reed
from ..curves import vibrato
from ..effects import (
    arpeggio,
    beeps,
    blast,
    clang,
    ping,
    siren,
    thump,
    tick,
    whine,
    whoosh,
    zap,
)
from ..envelopes import decay, fade
from ..filters import overdrive
from ..recipe import Recipe
from ..signal import Signal, after, gain, join, mix
from ..waves import pulse, saw, sine, triangle

# A strut in B minor: a skipping hook, a chorus that soars, and a quiet bridge. A line is two bars.
_HOOK = (
    "B4:2 . B4 D5:2 F#5:3 E5:3 D5:2 E5:2 F#5:3 B5:3 A5:2 F#5:4 .:4 "
    "B4:2 . B4 D5:2 G5:3 F#5:3 D5:2 B4:2 "
)
_VERSE = Song(
    tempo=138,
    lead=chip,
    melody=_HOOK + "C#5:3 E5:3 A5:2 E5:4 .:4",
    bass="B1:3 B2 . B1 A2 B2 " * 4 + "G1:3 G2 . G1 F#2 G2 " * 2 + "A1:3 A2 . A1 G2 A2 " * 2,
    chords=".:2 D4 F#4 " * 8 + ".:2 D4 G4 " * 4 + ".:2 C#4 E4 " * 4,
    drums="k.hks.h.h.k.s.hh",
)
_ANSWER = replace(
    _VERSE, melody=_HOOK + "A4:2 C#5:2 E5:2 F#5:2 A5:2 F#5 A5 C#6:4", drums="k.hks.h.h.k.s.hs"
)
_CHORUS = replace(
    _VERSE,
    lead=reed,
    melody="D6:6 B5:2 G5:4 B5:4 C#6:6 A5:2 E5:4 A5:2 C#6:2 "
    "D6:3 C#6:3 B5:2 F#5:4 B5:2 D6:2 E6:3 D6:3 C#6:2 A#5:6 .:2",
    bass="G1:2 G2:2 " * 4 + "A1:2 A2:2 " * 4 + "B1:2 B2:2 " * 4 + "F#1:2 F#2:2 " * 4,
    chords="G4 B4 D5 B4 " * 4 + "A4 C#5 E5 C#5 " * 4 + "F#4 B4 D5 B4 " * 4 + "F#4 A#4 C#5 A#4 " * 4,
    drums="k.h.s.hkk.h.s.hh",
)
_BRIDGE = replace(
    _VERSE,
    lead=glass,
    melody="E5:4 G5:4 B5:4 G5:4 F#5:4 D5:4 B4:4 .:4 E5:4 G5:4 B5:4 D6:4 C#6:4 A#5:4 F#5:4 .:4",
    bass="E2:6 E2:2 " * 2 + "B1:6 B1:2 " * 2 + "G1:6 G1:2 " * 2 + "F#1:2 F#2:2 " * 4,
    chords="B3:2 E4:2 " * 4 + "B3:2 D4:2 " * 8 + "A#3:2 C#4:2 " * 4,
    drums="k...h...k...h..." * 3 + "k.h.k.h.s.s.ssss",
)

# A charge in C minor: a low riff that snags on the flat fifth, a wail above it, and a climb.
_RIFF = "C4:2 C4 C4 Eb4:2 C4:2 F#4:3 G4:3 Eb4:2 "
_CHARGE = Song(
    tempo=168,
    lead=growl,
    melody=f"{_RIFF} C4:2 C4 C4 Bb4:2 Ab4:2 G4:6 .:2 {_RIFF} Db5:3 C5:3 Ab4:2 G4:2 F4:2 Db4:4",
    bass="C2 C2 C3 C2 " * 12 + "Db2 Db2 Db3 Db2 " * 4,
    chords="G5 .:2 G5 .:2 C6 . " * 6 + "Ab5 .:2 Ab5 .:2 Db6 . " * 2,
    drums="k.hks.k.k.hks.ss",
)
_WAIL = replace(
    _CHARGE,
    lead=reed,
    melody="C6:6 Bb5:2 Ab5:4 Eb5:4 F5:3 Ab5:3 C6:2 F6:6 Eb6:2 "
    "Db6:6 C6:2 Ab5:4 F5:4 G5:3 B5:3 D6:2 G6:6 .:2",
    bass="Ab1:2 Ab2 Ab1 " * 4 + "F2:2 F3 F2 " * 4 + "Db2:2 Db3 Db2 " * 4 + "G1:2 G2 G1 " * 4,
    chords="C4 Eb4 Ab4 Eb4 " * 4 + "C4 F4 Ab4 F4 " * 4 + "Db4 F4 Ab4 F4 " * 4 + "B3 D4 G4 D4 " * 4,
    drums="khh.s.hkkhh.s.hh",
)
_CLIMB = replace(
    _CHARGE,
    melody="C4:3 C4:3 G4:2 " * 2
    + "Db4:3 Db4:3 Ab4:2 " * 2
    + "D4:3 D4:3 A4:2 " * 2
    + "G4:2 Ab4:2 G4:2 F4:2 Eb4:2 D4:2 B3:4",
    bass="C2:3 C2:3 C3:2 " * 2
    + "Db2:3 Db2:3 Db3:2 " * 2
    + "D2:3 D2:3 D3:2 " * 2
    + "G1:2 G2:2 " * 4,
    chords=".",
    drums="k..k..s.k..k..s." * 3 + "s.s.s.s.ssssssss",
)

SONGS = {
    "deluxe-music": Medley(_VERSE, _ANSWER, _CHORUS, _VERSE, _BRIDGE),
    "boss-music": Medley(_CHARGE, _CHARGE, _WAIL, _WAIL, _CLIMB),
}


def cannon(size: int) -> Signal:
    """A roar that is longer and brighter, and ends lower, for each size."""
    seconds, top_hz = 0.15 + 0.2 * size, 500 + 500 * size
    roar = mix(zap(top_hz, 140 / size, seconds, saw), zap(top_hz * 1.5, 210 / size, seconds, saw))
    return overdrive(mix(gain(roar, 0.6), blast(seconds, seed=size)), drive=0.5 + size / 2)


def hot() -> Signal:
    """The shot tears past, catches fire, and rings."""
    ring = arpeggio("A5 E6 A6 E7:4", 0.04, reed, echoes=2)
    return mix(zap(400, 3200, 0.14, saw), gain(whoosh(9000, 1500, 0.3), 0.4), after(0.08, ring))


def jackpot() -> Signal:
    """A blast, three chords that climb, and a shower of coins."""
    climb = arpeggio("Bb4 D5 F5 Bb5 C5 E5 G5 C6 D5 F#5 A5 D6:5", 0.055, reed)
    coins = decay(siren("D7 A6 F#7 D7 A7 F#6", 0.05, 0.9, triangle), steepness=0.8)
    return mix(blast(0.7, seed=31), after(0.1, gain(climb, 0.7)), after(0.72, coins))


def core_death() -> Signal:
    """A shriek that two blasts cut short."""
    return mix(gain(zap(2400, 200, 0.5, saw), 0.5), blast(0.35, 2), after(0.2, blast(1.0, 4)))


def buzz(hz: float, seconds: float) -> Signal:
    """Wings."""
    return fade(saw(vibrato(hz, depth=0.07, rate_hz=22), seconds), seconds / 3, seconds / 3)


def beam(hz: float, seconds: float) -> Signal:
    """A searing hum."""
    hum = mix(saw(hz, seconds), saw(hz * 1.51, seconds), tick(9000, seconds))
    return decay(overdrive(hum, 2), steepness=0.5)


_FLY = {
    "eat": Recipe(lambda: zap(330, 740, 0.07, triangle), trim_db=-6),
    "feast": Recipe(lambda: join(tick(3000, 0.03), zap(260, 620, 0.07), zap(390, 990, 0.1)), -3),
    "belch": Recipe(lambda: mix(whine(130, 70, 0.4, 31), gain(whoosh(600, 3000, 0.45), 0.6))),
    "pop": Recipe(lambda: join(zap(300, 1800, 0.05, sine), tick(9000), zap(1400, 500, 0.2, sine))),
    "drain": Recipe(lambda: whine(800, 260, 0.25, 16, triangle), trim_db=-3),
    "pickup-crumb": Recipe(lambda: ping(1760, 0.05), trim_db=-8),
    "pickup-heart": Recipe(lambda: arpeggio("F5 A5 C6:2 A5 C6 F6:3", 0.06, glass)),
    "pickup-jelly": Recipe(lambda: join(*(zap(hz, hz * 2, 0.09) for hz in (220, 294, 440, 587)))),
    "pickup-frenzy": Recipe(lambda: arpeggio("E5 B5 G5 D6 A5 E6 B5 F#6 B6:3", 0.035, growl)),
    "pickup-spread": Recipe(lambda: join(ping(659, 0.08), mix(ping(494, 0.3), ping(988, 0.3)))),
    "pickup-bubble": Recipe(lambda: beeps(zap(400, 1300, 0.1, sine), 3, 0.09)),
    "pickup-freeze": Recipe(lambda: arpeggio("B6 F#6 D#6 B5:6", 0.06, clang, echoes=2)),
}
_CANNON = {
    "size-1": Recipe(lambda: arpeggio("D5 A5:2"), trim_db=-2),
    "size-2": Recipe(lambda: arpeggio("F#5 A5 D6:3", echoes=1), trim_db=-1),
    "size-3": Recipe(lambda: arpeggio("A5 D6 F#6 A6 D7:4", echoes=2)),
    "cannon-1": Recipe(lambda: cannon(1), trim_db=-1),
    "cannon-2": Recipe(lambda: cannon(2), trim_db=1),
    "cannon-3": Recipe(lambda: cannon(3), trim_db=3),
    "empty": Recipe(lambda: beeps(mix(tick(1800, 0.03), ping(147, 0.05)), 2, 0.08), trim_db=-5),
    "hot": Recipe(hot, trim_db=2),
    "jackpot": Recipe(jackpot, trim_db=4),
    "blocked": Recipe(lambda: mix(thump(260, 0.18), clang(196, 0.25)), trim_db=-1),
    "rebound": Recipe(lambda: mix(clang(784, 0.3), after(0.04, zap(200, 1400, 0.35, saw))), 1),
    "core-hit": Recipe(lambda: mix(blast(0.35, 6), gain(zap(1300, 330, 0.25), 0.5)), trim_db=1),
    "core-death": Recipe(core_death, trim_db=3),
}
_FORTRESS = {
    "fort": Recipe(lambda: arpeggio("E3 B3 E4 F4 B4 E5:3", 0.07, chip), trim_db=-3),
    "swap": Recipe(lambda: mix(whine(300, 1200, 0.35, 0, sine), whine(1200, 300, 0.35, 0, sine))),
    "burst": Recipe(lambda: mix(blast(0.22, 8), tick(8000, 0.08)), trim_db=-2),
    "crack": Recipe(lambda: mix(tick(4500, 0.05, 4), thump(900, 0.04)), trim_db=-7),
    "clank": Recipe(lambda: clang(1100, 0.08), trim_db=-8),
    "reflect": Recipe(lambda: mix(clang(1900, 0.12), zap(1200, 3000, 0.12, sine)), trim_db=-4),
    "mend": Recipe(lambda: join(tick(6000, 0.02), arpeggio("G4 C5", 0.06)), trim_db=-6),
    "flip": Recipe(lambda: join(zap(180, 700, 0.12), thump(500, 0.1)), trim_db=-2),
    # For the event `kill`: "yars-kill" is the two seconds of a core's death in the other modes.
    "foe-kill": Recipe(lambda: mix(tick(3500, 0.13, 9), zap(900, 160, 0.14)), trim_db=-3),
}
_WARNINGS = {
    "turret-warning": Recipe(lambda: zap(1250, 1400, 0.06, sine), trim_db=-7),  # one pip
    "fan-warning": Recipe(lambda: arpeggio("A4 . C5 . Eb5", 0.05, chip), -2),  # three steps up
    "ring-warning": Recipe(lambda: beeps(clang(523, 0.25), 2, 0.22), -1),  # two tolls
    "swirl-warning": Recipe(lambda: whine(180, 1300, 1.1, 11, pulse)),  # a long, spinning rise
    "bar-warning": Recipe(lambda: siren("F4 C5", 0.14, 0.8), -3),
    "row-beam-warning": Recipe(lambda: siren("Bb3 F3", 0.18, 0.9), -1),  # a low two-tone horn
    "beam-warning": Recipe(lambda: whine(1800, 3600, 0.8, 0, sine), -5),  # a thin, high rise
    "wall-warning": Recipe(lambda: arpeggio("C4 D4 E4 F#4 G#4 A#4", 0.07, chip), -3),  # a ladder
    "hatch-warning": Recipe(lambda: beeps(tick(3000, 0.04), 4, 0.12), -4),  # pecking
    "mortar-warning": Recipe(lambda: whine(2400, 700, 1.2, 0, sine), -4),  # a falling whistle
    "mine-warning": Recipe(lambda: beeps(ping(2093, 0.035), 7, 0.11), -4),  # quick ticking
    "missile-warning": Recipe(lambda: siren("B5 F5", 0.06, 0.55), -3),  # a warble
    "wasps-warning": Recipe(lambda: mix(buzz(392, 0.5), buzz(415, 0.5)), -5),
    "dive-warning": Recipe(lambda: mix(buzz(523, 0.5), buzz(554, 0.5)), -5),
    "hornet-warning": Recipe(lambda: buzz(165, 0.7), -2),  # a drone
    "snap-warning": Recipe(lambda: beeps(tick(1500, 0.03), 6, 0.055), -4),  # a rattle
    "blast-warning": Recipe(lambda: decay(tick(11000, 0.45), 0.2), -6),  # a fuse's hiss
}
_ATTACKS = {
    "turret": Recipe(lambda: zap(620, 240, 0.08), trim_db=-7),
    "fan": Recipe(lambda: beeps(zap(800, 260, 0.09, saw), 3, 0.035), trim_db=-3),
    "ring": Recipe(lambda: mix(thump(420, 0.2), whoosh(5000, 600, 0.35)), trim_db=-2),
    "bar": Recipe(lambda: mix(beam(131, 0.4), thump(110, 0.2))),
    "row-beam": Recipe(lambda: beam(87, 0.4)),
    "beam": Recipe(lambda: beam(233, 0.7), trim_db=-2),
    "wall": Recipe(lambda: mix(thump(160, 0.25), whoosh(900, 4000, 0.3)), trim_db=-2),
    "hatch": Recipe(lambda: join(tick(5000, 0.04), zap(300, 900, 0.1, saw)), trim_db=-4),
    "mortar": Recipe(lambda: mix(thump(200, 0.25), blast(0.55, 12)), trim_db=1),
    "mine": Recipe(lambda: mix(blast(0.3, 14), clang(620, 0.2)), trim_db=-1),
    "missile": Recipe(lambda: mix(thump(300, 0.1), whoosh(500, 6000, 0.45)), trim_db=-3),
    "wasps": Recipe(lambda: mix(buzz(440, 0.25), whoosh(3000, 1200, 0.25)), trim_db=-5),
    "dive": Recipe(lambda: mix(buzz(587, 0.3), zap(1400, 500, 0.3, saw)), trim_db=-5),
    "hornet": Recipe(lambda: mix(buzz(294, 0.3), zap(700, 250, 0.3, saw)), trim_db=-3),
    "snap": Recipe(lambda: join(tick(9000, 0.025), thump(700, 0.09)), trim_db=-3),
    "blast": Recipe(lambda: blast(0.45, 16)),
}

RECIPES = _FLY | _CANNON | _FORTRESS | _WARNINGS | _ATTACKS
