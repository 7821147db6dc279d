"""Deluxe Pit Invaders. Tricks ring upward, and each warning has a rhythm of its own."""

from dataclasses import replace

from ..band import Medley, Song, chip, glass, growl, reed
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
from ..filters import overdrive
from ..recipe import Recipe
from ..signal import Signal, after, gain, join, mix
from ..waves import pulse, saw, sine, triangle

# A gallop in E mixolydian, like wheels over rail joints. A line is two bars.
_CALL = "E5:2 . E5 G#5:2 B5:2 A5:3 G#5 E5:4 D5:2 . D5 F#5:2 A5:2 G#5:3 F#5 D5:4 "
_GALLOP = Song(
    tempo=152,
    lead=chip,
    melody=_CALL + "C#5:2 E5:2 A5:2 C#6:2 B5:3 A5 E5:4 F#5:2 G#5 A5 B5:2 D#5:2 F#5:6 .:2",
    bass="E2:2 E2 B2 " * 4 + "D2:2 D2 A2 " * 4 + "A1:2 A1 E2 " * 4 + "B1:2 B1 F#2 " * 4,
    chords=".:2 G#4 B4 " * 4 + ".:2 F#4 A4 " * 4 + ".:2 E4 A4 " * 4 + ".:2 D#4 F#4 " * 4,
    drums="k.hhs.hhk.hhs.hh",
)
_VAULT = replace(
    _GALLOP,
    lead=reed,
    melody="C#6:4 G#5:2 C#6:2 E6:6 C#6:2 A5:4 E5:2 A5:2 C#6:6 A5:2 "
    "D6:3 C#6:3 A5:2 F#5:3 A5:3 D6:2 D#6:3 B5:3 F#5:2 B5:6 .:2",
    bass="C#2:2 C#3:2 " * 4 + "A1:2 A2:2 " * 4 + "D2:2 D3:2 " * 4 + "B1:2 B2:2 " * 4,
    chords="E4 G#4 C#5 G#4 " * 4 + "E4 A4 C#5 A4 " * 4 + "F#4 A4 D5 A4 " * 4 + "F#4 B4 D#5 B4 " * 4,
    drums="k.h.s.hkk.h.s.hs",
)
_HOME = replace(
    _GALLOP, melody=_CALL + "A5:2 C#6:2 E6:2 C#6:2 D6:3 C#6 A5:4 B5:2 A5 G#5 F#5:2 D#5:2 E5:6 .:2"
)

# A prowl in G dorian, with drips.
_PROWL = Song(
    tempo=126,
    lead=glass,
    melody="G5:3 D5:3 Bb5:2 A5:2 . F5 G5:4 .:2 D6:2 C6 Bb5 C6:2 E5:6 .:2 "
    "F5:3 C5:3 A5:2 G5:2 . E5 F5:4 .:2 A5:2 Bb5 A5 F#5:2 D5:6 .:2",
    bass="G1:3 G2:3 D2:2 " * 2
    + "C2:3 C3:3 G2:2 " * 2
    + "F2:3 F1:3 C2:2 " * 2
    + "D2:3 D3:3 A2:2 " * 2,
    chords=".:3 Bb3 .:2 D4 . " * 2
    + ".:3 C4 .:2 E4 . " * 2
    + ".:3 A3 .:2 C4 . " * 2
    + ".:3 A3 .:2 D4 . " * 2,
    drums="k..hs.h..hk.s..h",
)
_STIR = replace(
    _PROWL,
    lead=reed,
    melody="G4:2 Bb4:2 D5:3 G5:3 F5:2 D5:4 E5:2 G5:2 C6:3 Bb5:3 G5:2 E5:4 "
    "A5:2 C6:2 F6:3 E6:3 C6:2 A5:4 D6:3 C6:3 A5:2 F#5:2 A5:2 D5:4",
    drums="k.hhs.hk.hk.s.hh",
)

# A stamp in F sharp phrygian.
_STAMP = Song(
    tempo=172,
    lead=growl,
    melody="F#4:3 F#4:3 G4:2 F#4:2 C#5:2 C5:4 F#4:3 F#4:3 A4:2 G4:2 E4:2 G4:4 "
    "F#4:3 F#4:3 G4:2 F#4:2 D5:2 C#5:4 E5:2 D5:2 C#5:2 B4:2 A4:2 G4:2 F4:4",
    bass="F#1:2 F#2 F#1 " * 6 + "G1:2 G2 G1 " * 2 + "F#1:2 F#2 F#1 " * 4 + "C#2:2 C#3 C#2 " * 4,
    chords="C#5 .:2 F#5 .:2 C#5 . " * 8,
    drums="k.kks.h.k.kks.hs",
)
_SIEGE = replace(
    _STAMP,
    lead=reed,
    melody="D6:4 A5:2 F#5:2 D6:3 E6:3 D6:2 B5:4 G5:2 D5:2 B5:3 D6:3 B5:2 "
    "G5:3 B5:3 E6:2 G6:4 E6:4 F6:3 C#6:3 G#5:2 C#6:6 .:2",
    bass="D2 D2 D3 D2 " * 4 + "G1 G1 G2 G1 " * 4 + "E2 E2 E3 E2 " * 4 + "C#2 C#2 C#3 C#2 " * 4,
    chords="F#4 A4 " * 8 + "G4 B4 " * 16 + "F4 G#4 " * 8,
)

SONGS = {
    "rails-music": Medley(_GALLOP, _HOME, _VAULT, _HOME),
    "depths-music": Medley(_PROWL, _STIR, replace(_STIR, lead=chip)),
    "boss-music": Medley(_STAMP, _STAMP, _SIEGE),
}


def trick(notes: str) -> Signal:
    """A crunch, and a flourish that is longer for a finer trick."""
    return mix(gain(tick(3500, 0.1, 9), 0.7), arpeggio(notes, 0.04, echoes=1))


def grind(start_hz: float, end_hz: float, seconds: float) -> Signal:
    """A drill at work."""
    return overdrive(mix(whine(start_hz, end_hz, seconds, 28), gain(tick(900, seconds), 0.4)), 2)


_CART = {
    "launch": Recipe(lambda: mix(zap(200, 1300, 0.35, triangle), whoosh(600, 5000, 0.4)), -2),
    "touchdown": Recipe(lambda: mix(thump(220, 0.14), clang(330, 0.12)), -4),
    "slip": Recipe(lambda: zap(2200, 1300, 0.16, sine), -9),
    "bounce": Recipe(lambda: ping(1175, 0.06), -8),
    "bank": Recipe(lambda: trick("B5 E6:2"), -2),
    "lob": Recipe(lambda: trick("G#5 B5:2"), -2),
    "bank-lob": Recipe(lambda: trick("G#5 B5 E6:3"), -1),
    "air": Recipe(lambda: trick("E6 G#6:2"), -2),
    "air-bank": Recipe(lambda: trick("B5 E6 G#6 B6:3"), -1),
    "lamp": Recipe(lambda: after(0.12, clang(1661, 0.2)), -7),
    "loaded": Recipe(lambda: arpeggio("E5 B5 E6 G#6 B6 E7:4", 0.06, reed, echoes=2), 1),
    "ball": Recipe(lambda: mix(blast(0.6, 5), gain(zap(120, 900, 0.5, saw), 0.6)), 3),
    "ball-bounce": Recipe(lambda: mix(thump(180, 0.2), clang(247, 0.3)), -1),
    "stale": Recipe(lambda: arpeggio("G5 E5 C#5 Bb4:3", 0.06, reed), -5),
    "wild": Recipe(lambda: arpeggio("Bb3 E3:2", 0.07, chip), -6),
    "squash": Recipe(lambda: join(zap(700, 90, 0.12, saw), zap(300, 1100, 0.1, sine)), -1),
    "helmet-lost": Recipe(lambda: mix(clang(880, 0.4), tick(7000, 0.2))),
    "pickup-cluster": Recipe(lambda: beeps(arpeggio("A5 E6", 0.03), 3, 0.09)),
    "pickup-rubber": Recipe(lambda: join(*(zap(hz, hz * 3, 0.1, sine) for hz in (200, 260, 340)))),
    "pickup-heavy": Recipe(lambda: arpeggio("E3 B3 E4:3", 0.08, growl)),
    "pickup-winch": Recipe(lambda: mix(beeps(tick(2500, 0.03), 7, 0.06), whine(300, 700, 0.45))),
    "pickup-helmet": Recipe(lambda: arpeggio("D5 A5 D6:4", 0.07, clang)),
    "pickup-heart": Recipe(lambda: arpeggio("G5 B5 D6 G6:4", 0.07, glass)),
}
_HITS = {
    "clank": Recipe(lambda: clang(990, 0.1), -6),
    "flak": Recipe(lambda: tick(6000, 0.08, 3), -6),
    "burst": Recipe(lambda: blast(0.45, 7)),
    "split": Recipe(lambda: beeps(zap(250, 800, 0.07, sine), 2, 0.08), -3),
    "boss-hit": Recipe(lambda: mix(thump(330, 0.14), tick(2500, 0.1, 5)), -3),
    "thud": Recipe(lambda: blast(0.18, 11), -9),
    "flames": Recipe(lambda: whoosh(500, 3500, 0.5, 4), -4),
    "gone": Recipe(lambda: zap(500, 1500, 0.15, sine), -9),
    "rack": Recipe(lambda: arpeggio("B4 G4 E4 B3:2", 0.06, chip), -5),
}
_WARNINGS = {
    "bomb-warning": Recipe(lambda: zap(1050, 1250, 0.07, sine), -7),  # one pip
    "fire-warning": Recipe(lambda: beeps(tick(8000, 0.06), 3, 0.14), -5),  # a match struck
    "dive-warning": Recipe(lambda: siren("A5 D6", 0.05, 0.45), -5),  # a trill
    "burrow-warning": Recipe(lambda: beeps(zap(500, 700, 0.05), 2, 0.1), -7),  # two squeaks
    "snap-warning": Recipe(lambda: beeps(tick(1200, 0.04), 7, 0.08), -3),  # scratching
    "mend-warning": Recipe(lambda: whine(700, 1400, 0.6, 7, sine), -8),  # a soft rise
    "landing-warning": Recipe(lambda: siren("C5 F#4", 0.22, 1.5), 0),  # a klaxon
    "rocks-warning": Recipe(lambda: whoosh(200, 700, 0.7, 6), -1),  # a rumble
    "comb-warning": Recipe(lambda: arpeggio("F#5 . F#5 . F#5", 0.06, chip), -3),  # three pips
    "wall-warning": Recipe(lambda: arpeggio("B5 A5 G5 F5 Eb5 Db5", 0.09, chip), -3),  # stairs
    "beam-warning": Recipe(lambda: whine(500, 3000, 1.1, 0, sine), -4),  # a thin rise
    "plunge-warning": Recipe(lambda: whine(140, 700, 1.1, 14, pulse), -2),  # revving
    "erupt-warning": Recipe(lambda: grind(60, 130, 1.1), -2),  # grinding below
    "egg-warning": Recipe(lambda: zap(180, 420, 0.25, triangle), -4),  # a gulp
    "spike-warning": Recipe(lambda: beeps(clang(1480, 0.07), 2, 0.09), -4),  # a blade whetted
    "bolt-warning": Recipe(lambda: mix(whoosh(120, 400, 1.2, 8), whine(90, 360, 1.2, 50)), -2),
}
_ATTACKS = {
    "spike": Recipe(lambda: zap(2600, 700, 0.18, saw), -6),
    "bolt": Recipe(lambda: mix(tick(9000, 0.12, 2), blast(0.7, 19)), 1),
    "fire": Recipe(lambda: whoosh(4000, 900, 0.25, 2), -5),
    "dive": Recipe(lambda: zap(1800, 300, 0.6, triangle), -4),
    "burrow": Recipe(lambda: zap(700, 150, 0.3, sine), -6),
    "snap": Recipe(lambda: join(tick(8000, 0.03), thump(600, 0.1)), -2),
    "mend": Recipe(lambda: arpeggio("C6 G6:2", 0.06, glass), -6),
    "landing": Recipe(lambda: mix(thump(120, 0.5), blast(0.8, 13)), 2),
    "rocks": Recipe(lambda: beeps(tick(1500, 0.1, 8), 3, 0.07), -3),
    "comb": Recipe(lambda: beeps(zap(900, 350, 0.06), 3, 0.04), -4),
    "wall": Recipe(lambda: mix(thump(200, 0.2), zap(1200, 200, 0.35, saw)), -2),
    "beam": Recipe(lambda: grind(220, 200, 0.9), -2),
    "plunge": Recipe(lambda: mix(blast(0.5, 15), gain(grind(300, 70, 0.5), 0.5)), 1),
    "erupt": Recipe(lambda: mix(blast(0.5, 17), gain(grind(90, 400, 0.5), 0.5)), 1),
    "egg": Recipe(lambda: zap(500, 160, 0.12, sine), -5),
}

RECIPES = _CART | _HITS | _WARNINGS | _ATTACKS
