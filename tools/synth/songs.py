"""Each game's first tune. A line of a melody is two bars."""

from .band import Song, glass, reed, strings

SONGS = {
    # Insistent and insect-like, leaning on the flat second.
    "yars": Song(
        tempo=126,
        lead=strings,
        melody="E4:6 F4:2 E4:4 B4:4 A4:3 G4:3 F4:2 E4:8 "
        "F4:6 A4:2 C5:4 B4:4 A4:3 F4:3 D4:2 E4:8 "
        "B4:6 C5:2 B4:4 E5:4 D5:3 C5:3 B4:2 G4:8 "
        "A4:4 C5:4 F5:4 E5:4 D5:2 C5:2 A4:2 F4:2 E4:4 .:4",
        bass="E2:2 E2 E3 E2:2 E2 F2 " * 4
        + "F2:2 F2 F3 F2:2 F2 E2 " * 2
        + "D2:2 D3:2 F2:2 F3:2 E2:2 E3:2 B2:2 F2:2",
        chords=". B4 E5 B4 " * 8 + ". C5 F5 C5 " * 4 + ". A4 D5 A4 " * 2 + ". B4 E5 B4 " * 2,
        drums="k..hk.h.k..hs.h.",
    ),
    # A gallop into the sunset.
    "scroller": Song(
        tempo=144,
        lead=reed,
        melody="A4:3 D5:3 E5:2 F5:6 E5:2 D5:3 F5:3 Bb5:2 A5:8 "
        "G5:3 E5:3 C5:2 G5:4 F5:2 E5:2 C#5:3 D5:3 E5:2 A4:8 "
        "D5:3 F5:3 A5:2 D6:6 C6:2 Bb5:3 A5:3 G5:2 F5:6 G5:2 "
        "E5:3 G5:3 C6:2 Bb5:2 A5:2 G5:4 A5:6 E5:2 C#5:4 .:4",
        bass="D2:2 D2 D3 " * 4 + "Bb1:2 Bb1 Bb2 " * 4 + "C2:2 C2 C3 " * 4 + "A1:2 A1 A2 " * 4,
        chords="D4 F4 A4 F4 " * 4 + "D4 F4 Bb4 F4 " * 4 + "E4 G4 C5 G4 " * 4 + "C#4 E4 A4 E4 " * 4,
        drums="k.h.s.hkk.h.s.hh",
    ),
    # Slow and cold, over a heartbeat.
    "asteroids": Song(
        tempo=104,
        lead=glass,
        melody="G5:6 D5:2 Eb5:8 .:4 Bb4:2 C5:2 G5:4 F5:4 "
        "Eb5:6 G5:2 C6:8 .:4 D6:2 B5:2 G5:8 "
        "Eb6:6 D6:2 G5:8 .:4 Bb5:2 G5:2 D5:4 Eb5:4 "
        "C5:6 Eb5:2 G5:4 Ab5:4 F5:4 D5:4 B4:4 .:4",
        bass="C2:3 C2:5 " * 4 + "Ab1:3 Ab1:5 " * 2 + "G1:3 G1:5 " * 2,
        chords="C4:2 G4:2 D4:2 Eb4:2 " * 4
        + "C4:2 Ab4:2 Eb4:2 G4:2 " * 2
        + "B3:2 G4:2 D4:2 F4:2 " * 2,
        drums="k..k........h...",
    ),
    # A miners' work song, with picks on the off beat.
    "invaders": Song(
        tempo=112,
        lead=reed,
        melody="G4:3 G4 Bb4:2 D5:2 C5:3 Bb4 G4:4 .:2 D4:2 F4:2 G4:2 Bb4:3 A4 G4:4 "
        "Eb5:3 Eb5 D5:2 C5:2 G4:4 C5:4 D5:3 C5 A4:2 F#4:2 D4:4 .:4 "
        "G5:3 F5 D5:2 Bb4:2 C5:3 Db5 D5:4 .:2 F5:2 D5:2 C5:2 Bb4:3 C5 D5:4 "
        "C5:3 Eb5 G5:2 Eb5:2 D5:2 C5:2 Bb4:4 A4:3 D5 C5:2 F#4:2 G4:4 .:4",
        bass="G2:3 . D2:3 . " * 4 + "C2:3 . G2:3 . " * 2 + "D2:3 . A1:3 . " * 2,
        chords=".:2 Bb3 D4 " * 8 + ".:2 C4 Eb4 " * 4 + ".:2 A3 D4 " * 4,
        drums="k..hs...k.khs..h",
    ),
    # Four on the floor, with an octave bass.
    "alive": Song(
        tempo=120,
        lead=strings,
        melody=".:2 E5:2 G5 A5:3 .:2 G5:2 E5:2 D5:2 F#5:3 E5:3 D5:2 .:2 A4:2 C5:2 D5:2 "
        "E5:3 C5:3 A4:2 .:2 C5:2 E5:2 F5:2 E5:6 D5:2 B4:4 .:4 "
        ".:2 A5:2 C6 B5:3 A5:2 G5:2 E5:2 G5:2 A5:3 F#5:3 D5:2 .:2 F#5:2 G5:2 A5:2 "
        "C6:3 A5:3 F5:2 E5:2 F5:2 A5:4 G#5:3 E5:3 D5:2 B4:2 G#4:2 .:4",
        bass="A1:2 A2:2 " * 4 + "D2:2 D3:2 " * 4 + "F2:2 F3:2 " * 4 + "E2:2 E3:2 " * 4,
        chords=". C5 E4 G4 " * 4 + ". C5 F#4 A4 " * 4 + ". C5 F4 A4 " * 4 + ". B4 E4 G#4 " * 4,
        drums="k.h.s.h.k.h.s.hh",
    ),
}
