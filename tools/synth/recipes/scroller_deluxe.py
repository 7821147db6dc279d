"""Deluxe Duskwing. The graze is heard several times a second, so it is small and sweet."""

from dataclasses import replace

from ..band import Medley, Song, chip, glass, growl, reed, strings
from ..effects import arpeggio, beeps, blast, clang, ping, siren, thump, tick, whine, whoosh, zap
from ..envelopes import fade
from ..filters import overdrive
from ..recipe import Recipe
from ..signal import Signal, after, gain, join, mix
from ..waves import pulse, saw, sine, triangle

# A gallop in F sharp minor: a call that leaps a fifth, a long glide down, and a hush. A line is
# two bars.
_CALL = (
    "F#4:2 C#5:4 B4 C#5 E5:3 C#5:3 B4:2 A4:2 B4:2 C#5:2 G#4:6 .:4 "
    "F#4:2 D5:4 C#5 D5 A5:3 F#5:3 D5:2 "
)
_GALLOP = Song(
    tempo=152,
    lead=reed,
    melody=_CALL + "E5:2 D5:2 B4:2 G#4:4 B4:2 E5:4",
    bass="F#2:2 F#2 F#2 " * 8 + "D2:2 D2 D2 " * 4 + "E2:2 E2 E2 " * 4,
    chords="F#4 A4 C#5 A4 " * 8 + "F#4 A4 D5 A4 " * 4 + "E4 G#4 B4 G#4 " * 4,
    drums="k.hhs.hhk.hks.hh",
)
_REPLY = replace(_GALLOP, melody=_CALL + "G#5:3 E5:3 B5:2 G#5:2 A5:2 B5:4")
_GLIDE = replace(
    _GALLOP,
    lead=strings,
    melody="A5:6 B5:2 F#5:6 A5:2 G#5:6 A5:2 E5:6 C#5:2 "
    "D5:4 F#5:4 B5:3 A5:3 F#5:2 G#5:6 F5:2 C#5:6 .:2",
    bass="D2:3 D3:3 D2:2 " * 2 + "A1:3 A2:3 A1:2 " * 2 + "B1:3 B2:3 B1:2 " * 2 + "C#2 C#3 " * 8,
    chords="D4 A4 D5 A4 " * 4 + "E4 A4 C#5 A4 " * 4 + "D4 F#4 B4 F#4 " * 4 + "F4 G#4 C#5 G#4 " * 4,
    drums="k.h.s.hkk.h.s.hs",
)
_HUSH = replace(
    _GLIDE,
    lead=glass,
    melody="F#5:3 A5:3 E6:2 D6:8 E5:3 A5:3 D6:2 C#6:8 D5:3 F#5:3 C#6:2 B5:8 G#5:4 F5:4 G#5:4 .:4",
    chords=".",
    drums="k...h.h.k...h.h." * 3 + "k.s.k.s.s.s.ssss",
)

# A siege in G minor: a limping riff in threes, and a siren of a tune over it.
_LIMP = "G3:3 G3:3 D4:2 Db4:3 C4:3 Bb3:2 "
_SIEGE = Song(
    tempo=164,
    lead=growl,
    melody=f"{_LIMP} G3:3 G3:3 F4:2 D4:6 .:2 {_LIMP} Ab3:3 C4:3 Eb4:2 Ab4:2 G4:2 F#4:4",
    bass="G1 G2 G1 G1 G2 G1 F2 G2 " * 6 + "Ab1 Ab2 Ab1 Ab1 Ab2 Ab1 D2 D2 " * 2,
    chords=".:2 D5 .:2 D5 . G5 " * 6 + ".:2 Eb5 .:2 Eb5 . Ab5 " * 2,
    drums="k.hk.hs.k.hk.hss",
)
_SIREN = replace(
    _SIEGE,
    lead=chip,
    melody="G5:2 D6:4 Bb5:2 A5:2 Bb5:2 G5:4 Eb6:3 D6:3 Bb5:2 G5:6 .:2 "
    "C6:2 Eb6:4 C6:2 Ab5:2 C6:2 G6:4 F#6:3 Eb6:3 D6:2 A5:4 F#5:4",
    bass="G1:2 G2:2 " * 4 + "Eb2:2 Eb3:2 " * 4 + "C2:2 C3:2 " * 4 + "D2 D2 D3 D2 " * 4,
    chords="G4 Bb4 D5 Bb4 " * 4 + "G4 Bb4 Eb5 Bb4 " * 4 + "G4 C5 Eb5 C5 " * 4 + "F#4 A4 D5 A4 " * 4,
    drums="khs.khs.khs.kshs",
)

SONGS = {
    "deluxe-music": Medley(_GALLOP, _REPLY, _GLIDE, _GALLOP, _HUSH),
    "boss-music": Medley(_SIEGE, _SIEGE, _SIREN, _SIREN),
}


def lance() -> Signal:
    """A crack, and a bright chord that roars for as long as the beam burns."""
    chord = mix(
        saw(110, 1), saw(165.4, 1), gain(pulse(440, 1), 0.4), gain(whoosh(9000, 2000, 1), 0.5)
    )
    return mix(zap(3000, 220, 0.18, saw), gain(fade(overdrive(chord, 1.5), 0.04, 0.5), 0.7))


def ray(hz: float, seconds: float) -> Signal:
    """A sour hum, unlike the lance's."""
    return fade(overdrive(mix(saw(hz, seconds), saw(hz * 1.41, seconds)), 2), release=seconds / 2)


_SHIP = {
    "graze": Recipe(lambda: zap(2300, 3100, 0.045, triangle), trim_db=-9),
    "thread": Recipe(lambda: arpeggio("E7 B7:2", 0.025), trim_db=-8),
    "lance-ready": Recipe(lambda: arpeggio("F#5 C#6 F#6 C#7:3", 0.04, reed, echoes=1), trim_db=-1),
    "lance": Recipe(lance, trim_db=2),
    "lance-empty": Recipe(lambda: mix(tick(1500, 0.03), zap(240, 160, 0.09)), trim_db=-6),
    "haul": Recipe(lambda: siren("A6 E7 C#7 A7", 0.04, 0.35, triangle), trim_db=-5),
    "nick": Recipe(lambda: thump(800, 0.035), trim_db=-9),
    "clank": Recipe(lambda: clang(1500, 0.06), trim_db=-9),
    "pop": Recipe(lambda: mix(blast(0.16, 3), gain(zap(700, 180, 0.1), 0.5)), trim_db=-4),
    "shatter": Recipe(lambda: mix(clang(1950, 0.16), tick(10000, 0.1, 5)), trim_db=-5),
    "formation": Recipe(lambda: arpeggio("A5 C#6 E6 . C#6 E6 A6:3", 0.045, chip), trim_db=-1),
    "shield-lost": Recipe(lambda: mix(clang(880, 0.35), zap(1600, 200, 0.35, sine))),
}
_PICKUPS = {
    "pickup-star": Recipe(lambda: arpeggio("C#6 F#6", 0.035), trim_db=-7),
    "pickup-heart": Recipe(lambda: arpeggio("D5 F#5 A5 D6:2 F#6:3", 0.06, glass)),
    "pickup-cell": Recipe(lambda: whine(300, 2400, 0.28, 30, pulse), trim_db=-2),
    "pickup-wingmen": Recipe(lambda: arpeggio("E5 E5 A5:2 E5 A5 C#6:3", 0.05, reed)),
    "pickup-halo": Recipe(lambda: arpeggio("B5 E6 F#6 B6:4", 0.07, glass, echoes=1)),
    "pickup-slow": Recipe(lambda: whine(1400, 180, 0.6, 7, triangle)),
    "pickup-shield": Recipe(lambda: join(zap(200, 800, 0.12, sine), clang(660, 0.3))),
}
_WARNINGS = {
    "stream-warning": Recipe(lambda: whine(260, 520, 0.4, 24, pulse), -8),  # a spinning barrel
    "aimed-warning": Recipe(lambda: ping(1175, 0.06), -8),  # one pip
    "fan-warning": Recipe(lambda: arpeggio("G4 Bb4 Db5 E5", 0.06, chip), -3),  # a spread hand
    "snipe-warning": Recipe(lambda: beeps(ping(2637, 0.03), 6, 0.15), -4),  # a lock-on
    "beam-warning": Recipe(lambda: whine(90, 700, 1.0), -6),  # a slow rise
    "lightning-warning": Recipe(lambda: beeps(tick(9000, 0.03, 7), 10, 0.11), -5),  # static
    "geyser-warning": Recipe(lambda: beeps(zap(120, 380, 0.1, sine), 7, 0.16), -1),  # bubbling
    "blast-warning": Recipe(lambda: siren("A5 Eb5", 0.08, 0.7), -5),  # a warble
    "lunge-warning": Recipe(lambda: overdrive(whine(70, 150, 1.1, 13), 2), 1),  # a growl
    "ambush-warning": Recipe(lambda: siren("D5 G4", 0.16, 0.64), -2),  # a two-tone horn
    "pounce-warning": Recipe(lambda: beeps(zap(3200, 2200, 0.06, saw), 3, 0.09), -5),  # squeaks
    "gust-warning": Recipe(lambda: whoosh(300, 2200, 1.1, 3), -3),  # rising wind
}
_ATTACKS = {
    "stream": Recipe(lambda: beeps(zap(520, 260, 0.05), 4, 0.25), trim_db=-9),
    "aimed": Recipe(lambda: zap(900, 300, 0.09, saw), trim_db=-7),
    "fan": Recipe(lambda: beeps(zap(700, 200, 0.1, saw), 4, 0.03), trim_db=-3),
    "snipe": Recipe(lambda: mix(tick(11000, 0.05), zap(3400, 400, 0.2, saw)), trim_db=-2),
    "beam": Recipe(lambda: ray(98, 0.65), trim_db=-5),
    "lightning": Recipe(lambda: mix(tick(11000, 0.12, 2), after(0.05, blast(0.8, 21))), 1),
    "geyser": Recipe(lambda: mix(thump(150, 0.2), whoosh(1500, 8000, 0.5, 5))),
    "blast": Recipe(lambda: mix(blast(0.45, 9), thump(240, 0.2))),
    "lunge": Recipe(lambda: mix(tick(2500, 0.08), thump(180, 0.3), gain(blast(0.3, 5), 0.6)), 2),
    "ambush": Recipe(lambda: mix(whoosh(6000, 700, 0.5), gain(zap(900, 300, 0.5, saw), 0.4)), -3),
    "pounce": Recipe(lambda: whoosh(2000, 7000, 0.2, 4), trim_db=-4),
    "gust": Recipe(lambda: whoosh(4000, 500, 0.4, 6), trim_db=-1),
    "burst": Recipe(lambda: join(zap(200, 900, 0.06, sine), tick(4000, 0.1)), trim_db=-3),
    "launch": Recipe(lambda: mix(thump(330, 0.1), tick(2000, 0.05)), trim_db=-6),
}

RECIPES = _SHIP | _PICKUPS | _WARNINGS | _ATTACKS
