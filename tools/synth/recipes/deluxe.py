"""What all deluxe modes share: harm, bosses, the pause between stages, and duels."""

from ..band import reed
from ..effects import arpeggio, beeps, blast, clang, ping, siren, thump, tick, whine, zap
from ..recipe import Recipe
from ..signal import Signal, after, gain, join, mix
from ..waves import saw, triangle


def wreck() -> Signal:
    """A blast, and a tune that sinks into it."""
    return mix(blast(1.2, seed=3), gain(arpeggio("E5 C5 A4 F4 D#4:2 A3:4", 0.11, reed), 0.4))


def alarm() -> Signal:
    """Three whoops of a klaxon, over a drum."""
    whoop = mix(whine(220, 440, 0.36), whine(311, 622, 0.36), thump(160, 0.2))
    return beeps(whoop, times=3, every=0.46)


def downfall() -> Signal:
    """Blasts that quicken, a last great one, and a chord that rises out of it."""
    starts = (0, 0.22, 0.39, 0.52)
    blasts = [after(start, gain(blast(0.3, seed), 0.7)) for seed, start in enumerate(starts)]
    rise = gain(arpeggio("C5 G5 C6 E6 G6:4", 0.08, echoes=2), 0.35)
    return mix(*blasts, after(0.68, blast(1.5, seed=9)), after(1.2, rise))


def cleared() -> Signal:
    """A fanfare in two voices."""
    high = arpeggio("G5 C6 E6 G6:2 F6 A6 B6 C7:5", 0.085, reed)
    return mix(high, arpeggio("E4 G4 C5 E5:2 F5 F5 G5 E5:5", 0.085, echoes=1))


RECIPES = {
    "chain": Recipe(lambda: arpeggio("E6 B6 E7:2", 0.04, echoes=1), trim_db=-3),
    "hurt": Recipe(lambda: mix(tick(4000, 0.12), zap(620, 90, 0.4, saw), thump(240, 0.2)), 2),
    "wreck": Recipe(wreck, trim_db=2),
    "alarm": Recipe(alarm, trim_db=1),
    "phase": Recipe(lambda: mix(blast(0.6, 5), clang(330, 0.5), after(0.3, whine(110, 330, 0.5)))),
    "downfall": Recipe(downfall, trim_db=3),
    "power-over": Recipe(lambda: join(ping(784, 0.07), zap(587, 220, 0.25, triangle)), -3),
    "cleared": Recipe(cleared, trim_db=1),
    "tally": Recipe(lambda: join(beeps(ping(1568, 0.03), 6, 0.05), clang(1047, 0.3)), -3),
    "cursor": Recipe(lambda: ping(988, 0.045), trim_db=-7),
    "upgrade": Recipe(
        lambda: join(arpeggio("C5 F5 A5 C6"), gain(siren("F6 A6 C7", 0.035, 0.35), 0.5))
    ),
    "sent": Recipe(lambda: mix(whine(330, 1320, 0.25), after(0.22, clang(1568, 0.2))), -1),
    "incoming": Recipe(lambda: beeps(join(ping(932, 0.08), ping(659, 0.08)), 3, 0.2), 1),
    "cancelled": Recipe(lambda: join(clang(784, 0.08), arpeggio("D6 G6 B6:2", 0.05, reed))),
    "landed": Recipe(lambda: mix(zap(1200, 150, 0.3, triangle), after(0.2, thump(200, 0.25)))),
}
