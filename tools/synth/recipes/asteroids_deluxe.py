"""Deluxe Asteroids. Ore rings, the station sings, and each warning has a rhythm of its own."""

from dataclasses import replace

from ..band import Medley, Song, chip, glass, growl, reed, strings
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
from ..envelopes import decay
from ..filters import overdrive
from ..recipe import Recipe
from ..signal import Signal, after, gain, join, mix
from ..waves import pulse, saw, sine, triangle

# A hauling song in D mixolydian, over a bass that chugs like an engine. A line is two bars.
_CALL = "D5:3 A5:3 A5:2 G5:2 F#5:2 G5:2 A5:2 C6:3 B5:3 G5:2 E5:6 .:2 "
_HAUL = Song(
    tempo=132,
    lead=chip,
    melody=_CALL + "D5:3 G5:3 B5:2 A5:2 G5:2 F#5:2 G5:2 A5:3 E5:3 C#5:2 E5:6 .:2",
    bass="D2:2 D2 D3 " * 4 + "C2:2 C2 C3 " * 4 + "G1:2 G1 G2 " * 4 + "A1:2 A1 A2 " * 4,
    chords=".:2 F#4 A4 " * 4 + ".:2 E4 G4 " * 4 + ".:2 D4 B4 " * 4 + ".:2 E4 A4 " * 4,
    drums="k.h.s.hkk.hks.h.",
)
_HAUL_AGAIN = replace(
    _HAUL, melody=_CALL + "B5:3 D6:3 B5:2 G5:2 A5:2 B5:2 D6:2 E6:6 C#6:2 A5:6 .:2"
)
_PAYDAY = replace(
    _HAUL,
    lead=reed,
    melody="F#6:4 D6:2 B5:4 C#6:2 D6:4 B5:6 G5:2 D6:6 .:2 "
    "A5:2 D6:2 F#6:4 E6:2 D6:2 A5:4 C6:3 E6:3 G6:2 E6:4 C#6:4",
    bass="B1:2 B2:2 " * 4
    + "G1:2 G2:2 " * 4
    + "D2:2 D3:2 " * 4
    + "C2:2 C3:2 " * 2
    + "A1:2 A2:2 " * 2,
    chords="B3 D4 F#4 D4 " * 4
    + "B3 D4 G4 D4 " * 4
    + "A3 D4 F#4 D4 " * 4
    + "C4 E4 G4 E4 " * 2
    + "C#4 E4 A4 E4 " * 2,
    drums="k.hhs.hkk.hhs.hs",
)

# Deep space in F sharp minor: bells over a rolling figure, and then strings.
_DRIFT = Song(
    tempo=116,
    lead=glass,
    melody="C#6:3 F#5:3 G#5:2 A5:4 E6:4 D6:3 A5:3 F#5:2 C#6:8 "
    "B5:3 F#5:3 A5:2 D6:4 C#6:2 B5:2 G#5:6 F5:2 C#5:4 G#5:4",
    bass="F#1:3 F#2:3 F#1:2 " * 2
    + "D2:3 D3:3 D2:2 " * 2
    + "B1:3 B2:3 B1:2 " * 2
    + "C#2:3 C#3:3 C#2:2 " * 2,
    chords="F#4 A4 C#5 G#4 " * 4
    + "F#4 A4 D5 A4 " * 4
    + "F#4 B4 D5 B4 " * 4
    + "F4 G#4 C#5 G#4 " * 4,
    drums="k..h..s.k.h.h.s.",
)
_SWELL = replace(
    _DRIFT,
    lead=strings,
    melody="F#5:6 A5:2 C#6:6 B5:2 A5:4 D6:4 F#6:6 E6:2 D6:6 C#6:2 B5:4 F#5:4 G#5:4 B5:4 C#6:8",
    drums="k.hhk.s.k.hhk.sh",
)

# A boarding party in G phrygian: a riff that lurches, and a jig above it.
_LURCH = "G3:3 G3:3 Ab3:2 G3:2 D4:2 C4:2 Ab3:2 "
_BOARDING = Song(
    tempo=160,
    lead=growl,
    melody=f"{_LURCH} G3:3 Bb3:3 D4:2 F4:4 D4:4 {_LURCH} Eb4:3 C4:3 Ab3:2 F4:2 Eb4:2 Ab3:4",
    bass="G1 G1 G2 G1 " * 12 + "Ab1 Ab1 Ab2 Ab1 " * 4,
    chords="D5 .:2 D5 .:2 G5 . " * 6 + "Eb5 .:2 Eb5 .:2 Ab5 . " * 2,
    drums="k..k..s.k.k.s.hs",
)
_JIG = replace(
    _BOARDING,
    lead=reed,
    melody="G5:2 C6 D6 Eb6:2 C6:2 G6:3 F6:3 Eb6:2 D6:2 Bb5 C6 D6:2 Bb5:2 F6:6 .:2 "
    "Eb6:2 C6 Bb5 Ab5:2 C6:2 Eb6:3 D6:3 C6:2 B5:2 D6:2 Ab5:2 B5:2 G5:6 .:2",
    bass="C2:2 C3 C2 " * 4 + "Bb1:2 Bb2 Bb1 " * 4 + "Ab1:2 Ab2 Ab1 " * 4 + "G1:2 G2 G1 " * 4,
    chords=". G4 C5 G4 " * 4 + ". F4 Bb4 F4 " * 4 + ". Eb4 Ab4 Eb4 " * 4 + ". D4 B4 D4 " * 4,
    drums="k.hks.hhk.hks.ss",
)

SONGS = {
    "deluxe-music": Medley(_HAUL, _HAUL_AGAIN, _PAYDAY, replace(_HAUL_AGAIN, lead=glass)),
    "deep-music": Medley(_DRIFT, _SWELL),
    "boss-music": Medley(_BOARDING, _BOARDING, _JIG),
}


def payout(score: str, rumble: float) -> Signal:
    """Ore pours down a chute, and the till rings."""
    return mix(gain(blast(rumble, 5), 0.6), arpeggio(score, 0.05, reed, echoes=1))


def full_payout() -> Signal:
    """The longest climb, and a shower of coins."""
    coins = decay(siren("A6 D7 F#6 E7 A6 F#7", 0.045, 0.7, triangle), steepness=0.8)
    return mix(payout("D4 A4 D5 F#5 E5 G5 C6 E6 F#5 A5 D6 F#6 A6:5", 0.8), after(0.65, coins))


def searing(hz: float, seconds: float) -> Signal:
    """Two saws a fourth apart, driven hard."""
    return decay(overdrive(mix(saw(hz, seconds), saw(hz * 1.34, seconds)), 2), steepness=0.6)


_SHIP = {
    "thrust": Recipe(lambda: mix(whoosh(500, 1600, 0.22), gain(thump(120, 0.12), 0.5)), -9),
    "brake": Recipe(lambda: whoosh(5000, 1200, 0.16, 2), trim_db=-9),
    "reverse": Recipe(lambda: whoosh(1400, 500, 0.18, 3), trim_db=-9),
    "burst": Recipe(lambda: beeps(zap(1500, 500, 0.06), 3, 5 / 60), trim_db=-8),
    "nova": Recipe(lambda: mix(zap(200, 2400, 0.12, saw), after(0.06, blast(0.7, 21))), 2),
    "empty": Recipe(lambda: beeps(ping(165, 0.05), 2, 0.08), trim_db=-6),
    "shield-lost": Recipe(lambda: mix(clang(1400, 0.25), zap(1800, 300, 0.3, sine))),
    "pickup-heart": Recipe(lambda: arpeggio("D5 F#5 A5 D6:2 A5 D6:3", 0.06, glass)),
    "pickup-shield": Recipe(lambda: whine(330, 990, 0.35, 0, triangle)),
    "pickup-spread": Recipe(lambda: join(ping(784, 0.07), mix(ping(587, 0.25), ping(1175, 0.25)))),
    "pickup-magnet": Recipe(lambda: whine(220, 880, 0.45, 18, sine)),
    "pickup-drill": Recipe(lambda: whine(110, 440, 0.5, 30, saw)),
}
_HAULING = {
    "scoop": Recipe(lambda: join(ping(1760, 0.025), ping(2349, 0.05)), trim_db=-8),
    "full": Recipe(lambda: arpeggio("A6 . A6 D7:3", 0.05, chip), trim_db=-2),
    "cut": Recipe(lambda: mix(tick(9000, 0.04), zap(1500, 300, 0.16, triangle)), trim_db=-2),
    "line-cut": Recipe(lambda: join(tick(9000, 0.05), whine(180, 900, 0.4, 30, triangle))),
    "lance-blunted": Recipe(lambda: mix(thump(200, 0.2), clang(165, 0.35)), trim_db=-1),
    "spill": Recipe(lambda: arpeggio("D7 A6 C7 G6 A6 E6 F6 C6 A5", 0.04), trim_db=-2),
    "theft": Recipe(lambda: arpeggio("Eb6 A5 Eb6 A5 Eb5:2", 0.055, chip)),
    "getaway": Recipe(lambda: zap(300, 2600, 0.35, triangle), trim_db=-3),
    "siphon": Recipe(lambda: zap(1760, 880, 0.07, sine), trim_db=-5),
    "bank": Recipe(lambda: payout("D5 F#5 A5:3", 0.2), trim_db=-1),
    "bank-big": Recipe(lambda: payout("A4 D5 F#5 A5 G5 B5 D6:4", 0.5), trim_db=1),
    "bank-full": Recipe(full_payout, trim_db=3),
    "quota": Recipe(lambda: after(0.3, arpeggio("A5:2 A5 D6:5", 0.08, strings)), trim_db=-2),
    "lance": Recipe(lambda: mix(searing(294, 0.5), zap(3000, 400, 0.4, saw)), trim_db=2),
}
_BREAKING = {
    "chip": Recipe(lambda: tick(2500, 0.04, 3), trim_db=-9),
    "clank": Recipe(lambda: clang(880, 0.09), trim_db=-8),
    "ice": Recipe(lambda: mix(tick(9000, 0.18, 5), clang(1976, 0.12)), trim_db=-4),
    "iron": Recipe(lambda: mix(clang(196, 0.4), blast(0.25, 7)), trim_db=-1),
    "powder": Recipe(lambda: join(thump(500, 0.06), tick(6000, 0.08)), trim_db=-4),
    "crystal": Recipe(lambda: arpeggio("B6 E6 G#6 B5:3", 0.035, clang), trim_db=-2),
    "lodestone": Recipe(lambda: mix(blast(0.35, 9), whine(500, 90, 0.4, 20)), trim_db=-1),
    "wall": Recipe(lambda: mix(clang(330, 0.15), tick(2200, 0.14, 6)), trim_db=-3),
    "weak-hit": Recipe(lambda: mix(thump(700, 0.07), zap(1900, 1200, 0.06)), trim_db=-4),
    "kill": Recipe(lambda: mix(blast(0.28, 11), gain(zap(1100, 180, 0.2), 0.6)), trim_db=-1),
    "fizzle": Recipe(lambda: whoosh(7000, 2000, 0.12, 4), trim_db=-9),
}
_WARNINGS = {
    "warp": Recipe(lambda: whine(150, 600, 0.5, 0, sine), trim_db=-9),
    "mine-wake": Recipe(lambda: beeps(ping(1568, 0.04), 3, 0.08), trim_db=-4),
    "latch": Recipe(lambda: join(thump(300, 0.08), clang(247, 0.3)), trim_db=-1),
    "launch": Recipe(lambda: mix(thump(240, 0.1), whoosh(800, 5000, 0.25)), trim_db=-4),
    "rebuild": Recipe(lambda: arpeggio("G3 D4 G4 D5", 0.06, clang), trim_db=-3),
    "bolt-warning": Recipe(lambda: zap(900, 1300, 0.1, sine), trim_db=-6),  # one pip
    "fan-warning": Recipe(lambda: arpeggio("G4 . Bb4 . Db5", 0.06, chip), -3),  # three steps
    "ring-warning": Recipe(lambda: beeps(clang(440, 0.25), 2, 0.25), -2),  # two tolls
    "beam-warning": Recipe(lambda: whine(1200, 3400, 1.0, 0, sine), -5),  # a thin rise
    "blast-warning": Recipe(lambda: decay(tick(11000, 0.7), 0.2), -7),  # a fuse
    "lightning-warning": Recipe(lambda: beeps(tick(7000, 0.03), 9, 0.09), -5),  # a crackle
    "mortar-warning": Recipe(lambda: whine(2200, 600, 1.1, 0, sine), -5),  # a falling whistle
    "comet-warning": Recipe(lambda: siren("E6 B5", 0.09, 0.55, triangle), -5),  # a warble
    "charge-warning": Recipe(lambda: beeps(whine(90, 200, 0.25, 25, saw), 2, 0.3), -2),  # revving
    "lunge-warning": Recipe(lambda: siren("G2 Db3", 0.3, 1.1, saw)),  # a fog horn
    "gulp-warning": Recipe(lambda: whine(260, 80, 0.7, 9, saw), -2),  # a groan
    "tractor-warning": Recipe(lambda: whine(200, 800, 0.9, 12, pulse), -3),  # a winch
}
_ATTACKS = {
    "fan": Recipe(lambda: beeps(zap(700, 220, 0.09, saw), 3, 0.03), trim_db=-3),
    "ring": Recipe(lambda: mix(thump(380, 0.2), whoosh(4500, 500, 0.3)), trim_db=-2),
    "beam": Recipe(lambda: searing(175, 0.35), trim_db=-1),
    "blast": Recipe(lambda: blast(0.6, 13), trim_db=1),
    "lightning": Recipe(lambda: mix(tick(10000, 0.1), after(0.04, blast(0.5, 15)))),
    "mortar": Recipe(lambda: mix(thump(180, 0.2), blast(0.4, 17))),
    "comet": Recipe(lambda: whoosh(7000, 700, 0.7, 6), trim_db=-3),
    "charge": Recipe(lambda: mix(zap(320, 110, 0.4, saw), whoosh(900, 3000, 0.4)), trim_db=-2),
    "lunge": Recipe(lambda: mix(searing(58, 0.8), whoosh(400, 2500, 0.8, 7))),
    "gulp": Recipe(lambda: whoosh(4000, 300, 1.3, 8), trim_db=-2),
    "tractor": Recipe(lambda: whine(520, 390, 1.2, 14, triangle), trim_db=-3),
}

RECIPES = _SHIP | _HAULING | _BREAKING | _WARNINGS | _ATTACKS
