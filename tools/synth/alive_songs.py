"""The songs of deluxe Stayin' Alive. Each has a whole number of ticks to a beat.

A venue's is a count-in of two bars and then phrases of four, as its charts are: the hook, its
answer, the chorus, and a break that runs on into the count-in. All keep to the white keys, or
nearly, so that the notes which the floor plays suit them. A line of melody is two bars.
"""

from dataclasses import replace

from .band import Medley, Song, chip, glass, growl, reed, strings

TICKS_PER_MINUTE = 3600
_FOUR_ON_THE_FLOOR = "k.h.k.h.k.h.k.hh"
_BACKBEAT = "k.h.s.h.k.h.s.hh"
_KICKS = "k...k...k...k..."
_COUNT_IN = "k...k...k...k...k.h.k.h.s.s.ssss"


def _bars(figure: str, roots: str, times: int) -> str:
    """Play a figure so many times on each root. It has `{}` wherever the root's letter goes."""
    return "".join(f"{figure.replace('{}', root)} " * times for root in roots.split())


def _stabs(figure: str, *triads: str) -> str:
    """Play a bar's figure on each triad. It numbers the triad's notes from `{0}`."""
    return " ".join(figure.format(*triad.split()) for triad in triads)


_AM, _C, _DM, _EM = "A3 C4 E4", "G3 C4 E4", "A3 D4 F4", "G3 B3 E4"
_E, _F, _G, _D = "G#3 B3 E4", "A3 C4 F4", "G3 B3 D4", "A3 D4 F#4"
_OFFBEATS = ".:2 {1} {2} " * 4
_RIPPLE = "{0} {1} {2} {1} " * 4
_OCTAVES = "{}1:2 {}2:2"


def _cellar() -> Medley:
    """A lazy funk in A minor, which struts on beats 1 and 3."""
    riff = "{}1:3 {}2 . {}1 {}2:2"
    strut = "A4:3 C5 .:2 D5 Eb5 E5:4 .:2 G5 E5 D5:3 C5 .:2 A4 G4 A4:4 .:4 "
    hook = Song(
        tempo=TICKS_PER_MINUTE / 32,
        lead=chip,
        melody=strut + "D5:3 F5 .:2 G5 G#5 A5:4 .:2 G5 F5 E5:3 D5 .:2 C5 D5 E5:4 .:4",
        bass=_bars(riff, "A A D E", 2),
        chords=_stabs(_OFFBEATS, _AM, _AM, _DM, _EM),
        drums="k.h.s.hkk.h.s.h.",
    )
    answer = replace(
        hook, melody=strut + "F5:3 A5 .:2 C6 A5 D6:4 .:2 C6 A5 B5:3 G5 .:2 E5 G5 B5:6 .:2"
    )
    chorus = replace(
        hook,
        lead=strings,
        melody="A5:4 C6:4 A5:3 G5 F5:2 E5:2 G5:4 B5:4 D6:6 .:2 "
        "C6:4 E6:4 C6:3 B5 A5:2 G5:2 E5:4 G#5:4 B5:6 .:2",
        bass=_bars(_OCTAVES, "F G A E", 4),
        chords=_stabs(_RIPPLE, _F, _G, _AM, _E),
        drums=_BACKBEAT,
    )
    return _venue(hook, answer, chorus, "F5:8 E5:8 D5:8 C5:4 A4:4", "E5:8 .:8 E4:4 G4:4 G#4:4 B4:4")


def _rink() -> Medley:
    """A sunny roller disco in C major, which glides up three beats and rests on the fourth."""
    glide = "E5:4 G5:4 D6:2 C6:4 .:2 C5:4 E5:4 B5:2 A5:4 .:2 "
    hook = Song(
        tempo=TICKS_PER_MINUTE / 31,
        lead=reed,
        melody=glide + "D5:4 F5:4 C6:2 A5:3 G5 F5 E5 D5:4 B4:4 G5:6 .:2",
        bass=_bars("{}2:2 {}3 {}2", "C A D G", 4).replace("A3", "A1").replace("G3", "G1"),
        chords=_stabs(_OFFBEATS, _C, _AM, _DM, _G),
        drums=_FOUR_ON_THE_FLOOR,
    )
    answer = replace(hook, melody=glide + "F5:4 A5:4 E6:2 D6:3 C6 B5 A5 B5:4 D6:4 G6:6 .:2")
    chorus = replace(
        hook,
        lead=strings,
        melody="E6:3 C6:3 A5:2 C6:6 .:2 D6:3 B5:3 G5:2 B5:6 .:2 "
        "B5:2 C6:2 D6:2 E6:2 G6:4 E6:4 D6:3 C6:3 B5:2 A5:6 .:2",
        bass=_bars(_OCTAVES, "F G E A", 4),
        chords=_stabs(_RIPPLE, _F, _G, _EM, _AM),
        drums=_BACKBEAT,
    )
    return _venue(hook, answer, chorus, "A5:4 C6:4 E6:8 F5:4 A5:4 D6:8", "B5:8 .:8 G4:4 B4:4 D5:8")


def _roof() -> Medley:
    """A stormy call and response in D minor: a high bar, and the same shape low."""
    call = "A5:2 A5 . D6:3 C6 A5:4 .:4 A4:2 A4 . D5:3 C5 A4:4 .:4 "
    hook = Song(
        tempo=TICKS_PER_MINUTE / 30,
        lead=strings,
        melody=call + "G5:2 G5 . C6:3 A5 E5:4 .:4 G4:2 G4 . B4:3 C5 D5:4 .:4",
        bass=_bars("{}2 . {}2 {}1", "D D C G", 4).replace("D1", "A1").replace("C1", "G1"),
        chords=_stabs("{0} .:2 {2} .:2 {1} . " * 2, _DM, _DM, _C, _G),
        drums="k.hhs.hhk.hhs.hk",
    )
    answer = replace(
        hook, lead=reed, melody=call + "C6:2 C6 . E6:3 D6 G5:4 .:4 B4:2 D5:2 G5:2 B5:2 D6:6 .:2"
    )
    chorus = replace(
        hook,
        lead=growl,
        melody="F5:6 E5:2 C5:4 A4:4 G4:2 C5:2 E5:2 G5:6 .:4 "
        "D5:6 C5:2 B4:4 G4:4 A4:2 C5:2 E5:2 A5:6 .:4",
        bass=_bars(_OCTAVES, "F C G A", 4).replace("C1", "C3"),
        chords=_stabs(_RIPPLE, _F, _C, _G, _AM),
        drums=_BACKBEAT,
    )
    return _venue(hook, answer, chorus, "C6:4 A5:4 F5:8 F5:4 D5:4 A4:8", "E5:8 .:8 A4:4 C5:4 E5:8")


def _boat() -> Medley:
    """A carnival in G, with a flat seventh. It rolls on 1, skips 2, and picks up on 3 and 4."""
    roll = "G5:3 D5:3 .:2 B4:2 D5:2 G5 A5 B5:2 A5:3 F5:3 .:2 C5:2 F5:2 A5 G5 F5:2 "
    hook = Song(
        tempo=TICKS_PER_MINUTE / 29,
        lead=glass,
        melody=roll + "E5:3 G5:3 .:2 C6:2 G5:2 E5 D5 C5:2 D5:6 .:2 A4:2 C5:2 D5:4",
        bass=_bars("{}2:3 {}2:3 {}3:2", "G F C D", 2).replace("G2", "G1").replace("F2", "F1"),
        chords=_stabs("{2} . {0} {1} . {2} . {1} " * 2, _G, _F, _C, _D),
        drums="k.hsk.s.k.hsk.sh",
    )
    answer = replace(
        hook, lead=chip, melody=roll + "G5:3 C6:3 .:2 E6:2 C6:2 G5 A5 C6:2 D6:6 .:2 D6 . D6 . A5:4"
    )
    chorus = replace(
        hook,
        lead=reed,
        melody="E6:6 D6:2 C6:2 G5:2 C6:4 D6:6 B5:2 G5:2 B5:2 D6:4 "
        "C6:6 A5:2 F5:2 A5:2 C6:2 D6:2 B5:3 A5:3 G5:6 .:4",
        bass=_bars("{}2:3 {}2:3 {}2:2", "C G F G", 2),
        chords=_stabs(_RIPPLE, _C, _G, _F, _G),
    )
    return _venue(hook, answer, chorus, "C6:8 A5:4 F5:4 A5:8 F5:4 D5:4", "B4:8 .:8 D5:4 E5:4 F5:8")


def _orbit() -> Medley:
    """Space disco in E minor, over a running bass. It zigzags on all four beats."""
    zigzag = "E5:3 B5 G5:3 D6 A5:3 E6 B5:2 G5:2 E5:3 C6 G5:3 D6 E6:3 D6 C6:2 G5:2 "
    hook = Song(
        tempo=TICKS_PER_MINUTE / 28,
        lead=reed,
        melody=zigzag + "A5:3 E5 C6:3 A5 E6:3 C6 A5:2 E5:2 D5:3 G5 B5:3 A5 G5:2 A5:2 B5:4",
        bass=_bars("{}2 {}2 {}3 {}2", "E C A G", 4).replace("A3", "A1").replace("G3", "G1"),
        chords=_stabs("{0} {2} {1} {2} " * 4, _EM, _C, _AM, _G),
        drums="khhhkhhhkhhhkhsh",
    )
    answer = replace(
        hook,
        lead=chip,
        melody=zigzag + "C6:3 A5 E6:3 C6 A6:3 G6 E6:2 C6:2 D6:4 G6:4 D6:2 B5:2 D6:4",
    )
    chorus = replace(
        hook,
        lead=strings,
        melody="G6:8 E6:4 C6:4 D6:6 E6:2 D6:4 B5:4 C6:4 E6:4 A6:6 G6:2 E6:6 D6:2 B5:6 .:2",
        bass=_bars("{}2:2 {}2 {}2", "C G A E", 4),
        chords=_stabs(_RIPPLE, _C, _G, _AM, _EM),
        drums=_BACKBEAT,
    )
    return _venue(hook, answer, chorus, "E6:8 C6:4 A5:4 D6:8 A5:4 F5:4", "B5:8 .:8 E5:4 G5:4 B5:8")


def _venue(hook: Song, answer: Song, chorus: Song, lull: str, count_in: str) -> Medley:
    """Put a venue's song together. `lull` is two bars over F and D minor, `count_in` two over E."""
    quiet = replace(
        hook,
        lead=glass,
        melody=lull,
        bass=_bars("{}2:6 {}2:2", "F D", 2),
        chords=_stabs("{0}:2 {2}:2 " * 4, _F, _DM),
        drums=_KICKS,
    )
    rise = replace(quiet, melody=count_in, bass="E2:2 E2:2", chords=".:2 B3 E4", drums=_COUNT_IN)
    return Medley(rise, hook, answer, chorus, quiet)


def _dance_off() -> Medley:
    """A stand-off in A minor: a low taunt, a high retort, and both at once."""
    taunt = Song(
        tempo=TICKS_PER_MINUTE / 28,
        lead=growl,
        melody="A3:2 . A3 C4:2 A3:2 E4:3 Eb4:3 D4:2 A3:2 . A3 G4:2 E4:2 A4:4 .:4 "
        "F4:2 . F4 A4:2 F4:2 C5:3 B4:3 A4:2 G#4:2 E4:2 B4:2 G#4:2 E5:4 .:4",
        bass=_bars("{}1 {}2 . {}2", "A A F E", 4),
        chords=_stabs("{2} .:2 {2} .:2 {1} . " * 2, _AM, _AM, _F, _E),
        drums="k.hks.h.k.hks.ss",
    )
    retort = replace(
        taunt,
        lead=strings,
        melody="E6:2 D6 C6 A5:4 .:2 A5:2 C6:2 E6:2 G6:3 E6:3 D6:2 E6:6 .:2 "
        "F6:2 E6 C6 A5:4 .:2 A5:2 C6:2 F6:2 E6:3 D6:3 B5:2 G#5:4 B5:4",
        drums=_BACKBEAT,
    )
    return Medley(
        taunt, retort, replace(taunt, lead=reed, chords=_stabs(_RIPPLE, _AM, _AM, _F, _E))
    )


SONGS = {
    "cellar-music": _cellar(),
    "rink-music": _rink(),
    "roof-music": _roof(),
    "boat-music": _boat(),
    "orbit-music": _orbit(),
    "boss-music": _dance_off(),
}
