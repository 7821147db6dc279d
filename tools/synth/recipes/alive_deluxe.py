"""Deluxe Stayin' Alive. The floor is a keyboard, and hazards land as drums, to join in the song."""

from functools import partial

from .. import alive_songs
from ..band import chip, glass, reed, strings
from ..effects import arpeggio, beeps, blast, clang, ping, siren, thump, tick, whine, whoosh, zap
from ..envelopes import decay
from ..notes import chord
from ..recipe import Recipe
from ..signal import Signal, after, gain, join, mix
from ..waves import saw, sine, triangle

SONGS = alive_songs.SONGS
KEYS = chord("A4 C5 D5 E5 G5 A5 C6 D6 E6")  # of the tiles, from the left


def key(hz: float) -> Signal:
    """A tile's note, with a clap."""
    return mix(ping(hz, 0.2), gain(ping(2 * hz, 0.1), 0.3), gain(tick(7000, 0.04), 0.5))


def stab(notes: str, seconds: float) -> Signal:
    """A chord on the strings."""
    return mix(*(strings(hz, seconds) for hz in chord(notes)))


_DANCER = {
    **{f"key-{tile}": Recipe(partial(key, hz), trim_db=-3) for tile, hz in enumerate(KEYS)},
    "step": Recipe(lambda: mix(tick(2500, 0.02), thump(400, 0.03)), trim_db=-9),
    "pose": Recipe(lambda: beeps(tick(7000, 0.05, 4), 2, 0.012), trim_db=-8),
    "perfect": Recipe(lambda: after(0.03, arpeggio("E7 A7:2", 0.03)), trim_db=-9),
    "catch": Recipe(lambda: zap(330, 440, 0.07, triangle), trim_db=-7),
    "fumble": Recipe(lambda: arpeggio("E4 C4", 0.06), trim_db=-6),
    "stumble": Recipe(lambda: join(zap(200, 700, 0.06, saw), zap(700, 120, 0.12, saw)), -3),
    "slide": Recipe(lambda: whoosh(1200, 8000, 0.3), trim_db=-5),
    "smooth": Recipe(lambda: arpeggio("C6 D6 E6 A6:2", 0.035, reed), trim_db=-3),
    "shockwave": Recipe(lambda: mix(thump(180, 0.16), stab("A3 E4 A4", 0.16)), trim_db=-4),
    "fever-over": Recipe(lambda: arpeggio("A5 E5 C5 A4:2", 0.07, strings), trim_db=-4),
    "shades-break": Recipe(lambda: mix(clang(1900, 0.3), tick(9000, 0.2))),
    "boss-hit": Recipe(lambda: after(0.05, thump(500, 0.09)), trim_db=-7),
    "weak-hit": Recipe(lambda: after(0.05, mix(blast(0.18, 3), clang(880, 0.15))), trim_db=-4),
    "take-ring": Recipe(lambda: mix(clang(1320, 0.25), zap(1800, 600, 0.2, sine)), -2),
}
_PRIZES = {
    **{
        f"hold-{number}": Recipe(partial(ping, hz, 0.08), trim_db=-8)
        for number, hz in enumerate(KEYS[2:8], 1)
    },
    "jackpot": Recipe(lambda: mix(arpeggio("E6 A6 C7 E7:2", 0.03), stab("A4 E5", 0.2)), -2),
    "misstep": Recipe(lambda: arpeggio("Bb3 A3", 0.05, reed), trim_db=-7),
    "glints": Recipe(lambda: arpeggio("A6 G6 E6", 0.03, glass), trim_db=-7),
    "take-record": Recipe(lambda: arpeggio("A5 C6 E6 A6:3", 0.04), trim_db=-2),
    "take-heart": Recipe(lambda: arpeggio("C5 E5 G5 C6:2", 0.06, glass)),
    "take-star": Recipe(lambda: siren("A6 E6 C7 G6", 0.04, 0.35, triangle), trim_db=-3),
    "take-magnet": Recipe(lambda: whine(220, 880, 0.35, 18, triangle), trim_db=-2),
    "take-midas": Recipe(lambda: beeps(arpeggio("E6 A6:2", 0.04), 3, 0.11), trim_db=-2),
    "take-shades": Recipe(lambda: arpeggio("A3 C4 D4 E4:3", 0.06, chip), trim_db=-2),
    "take-camera": Recipe(lambda: join(tick(9000, 0.03), zap(2000, 4000, 0.15, sine)), -5),
    "take-bomb": Recipe(lambda: mix(thump(300, 0.1), zap(300, 2400, 0.3, sine)), trim_db=-2),
}
_WARNINGS = {
    "tomato-warning": Recipe(lambda: whine(190, 140, 0.3), trim_db=-6),  # a boo
    "skate-warning": Recipe(lambda: beeps(clang(1760, 0.12), 2, 0.12), trim_db=-4),  # a bell
    "spotlight-warning": Recipe(lambda: join(thump(200, 0.08), zap(600, 60, 0.35, saw)), -3),
    "camera-warning": Recipe(lambda: whine(1500, 4200, 0.6, 0, sine), trim_db=-7),  # it charges
    "swell-warning": Recipe(lambda: whoosh(300, 2000, 0.6), trim_db=-7),
    "whistle-warning": Recipe(lambda: beeps(ping(2400, 0.05), 2, 0.12), trim_db=-5),
    "bomb-warning": Recipe(lambda: decay(tick(11000, 0.4), 0.2), trim_db=-8),  # a fuse
    "laser-warning": Recipe(lambda: whine(300, 1500, 0.5, 14), trim_db=-5),
    "unmask": Recipe(lambda: arpeggio("Eb6 . D6 . Db6", 0.035, chip), trim_db=-7),  # a snigger
}
_LANDINGS = {
    "skull": Recipe(lambda: mix(thump(220, 0.1), gain(tick(1800, 0.05), 0.5)), trim_db=-8),
    "tomato": Recipe(lambda: mix(tick(1200, 0.1, 5), zap(500, 120, 0.08, sine)), trim_db=-6),
    "speaker": Recipe(lambda: mix(thump(130, 0.25), blast(0.2, 7)), trim_db=-3),
    "fist": Recipe(lambda: mix(thump(110, 0.28), clang(330, 0.15)), trim_db=-3),
    "ball": Recipe(lambda: zap(140, 520, 0.14, sine), trim_db=-5),
    "mask": Recipe(lambda: clang(620, 0.1), trim_db=-8),
    "bolt": Recipe(lambda: mix(tick(9000, 0.2, 6), zap(2400, 100, 0.2, saw)), trim_db=-4),
    "drone": Recipe(lambda: mix(zap(1200, 300, 0.09), tick(4000, 0.06)), trim_db=-7),
    "skate": Recipe(lambda: whine(90, 130, 0.45, 24), trim_db=-6),
    "laser": Recipe(lambda: mix(zap(1800, 440, 0.4, saw), zap(1820, 445, 0.4, saw)), trim_db=-5),
    "spotlight": Recipe(lambda: mix(thump(160, 0.15), clang(220, 0.2)), trim_db=-4),
    "camera": Recipe(lambda: beeps(tick(6000, 0.03), 3, 0.05), trim_db=-3),
    "swell": Recipe(lambda: whoosh(6000, 700, 0.3), trim_db=-5),
    "whistle": Recipe(lambda: siren("D7 E7", 0.02, 0.4, sine), trim_db=-4),
    "bomb": Recipe(lambda: blast(0.5, 9)),
}

RECIPES = _DANCER | _PRIZES | _WARNINGS | _LANDINGS
