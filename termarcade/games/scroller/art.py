"""The sprites, inks and effects of Duskwing."""

from functools import cache
from typing import NamedTuple

from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, ORANGE, RED, WHITE
from termarcade.engine.graphics.outline import outlined, spaced
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.engine.graphics.sprite import Sprite, silhouette
from termarcade.games.scroller.tuning import MAX_MULTIPLIER

SHEET = Sheet(read_asset("scroller.txt"))
INKS = SHEET.inks

SHIP = SHEET["ship"]
POSES = {-1: "ship-climbing", 0: "ship", 1: "ship-diving"}  # by the way that it is steered
MUZZLE = SHEET["muzzle"][0]
BOLT = SHEET["bolt"][0]
ORB = SHEET["orb"]
CHARGE = SHEET["charge"]
EXHAUST = SHEET["exhaust"]
FIRE = SHEET["fire"]
FIREBALL = SHEET["blast"]
CALM_FIREBALL = tuple(frame.recolored({INKS["white"]: INKS["flame"]}) for frame in FIREBALL)

# Each kind's frames, from whole to nearly destroyed.
RAIDERS = {
    "dart": (SHEET["dart"],),
    "hulk": (SHEET["hulk"], SHEET["hulk-damaged"]),
    "flagship": tuple((frame,) for frame in SHEET["flagship"]),
}
# Where the flagship burns: the damage that starts each fire, and pixels across and down.
FIRES = ((1, 4, -6), (3, -5, -5), (5, 5, 1), (7, -2, 3))


@cache
def ship(way: int, loaded: bool, edged: bool) -> tuple[Sprite, ...]:
    """Give the ship's frames as it is steered. Its nose glows while its gun is loaded."""
    swaps = {} if loaded else {INKS["gun"]: INKS["steel"]}
    frames = (frame.recolored(swaps) for frame in SHEET[POSES[way]])
    return tuple(map(outlined if edged else spaced, frames))


def flashing(raider: Sprite) -> Sprite:
    """Give a raider as a hit lights it."""
    return silhouette(raider, WHITE)


@cache
def glaring(raider: Sprite) -> Sprite:
    """Give a raider about to fire, its eye the colour of its shot."""
    return raider.recolored({INKS["eye"]: INKS["orb"], INKS["white"]: INKS["orb"]})


class Blast(NamedTuple):
    """How a thing is destroyed. Its `wreck` stays for a time before its `shards` fly."""

    fireballs: tuple[tuple[int, int, int], ...]  # ticks of delay, and pixels across and down
    shards: tuple[Sprite, ...]
    wreck: Sprite | None = None
    wreck_ticks: int = 0


def _shards(ink: str) -> tuple[Sprite, ...]:
    return tuple(frame.tinted(INKS[ink]) for frame in SHEET["shard"])


_CHAIN = ((0, -6, 0), (8, 5, -4), (16, 1, 5), (24, -6, -3), (32, 7, 3))
_LAST_BURST = ((40, 0, 2), (42, -8, 5), (42, 7, -2), (46, -5, -3), (46, 6, 7))
BLASTS = {
    "dart-down": Blast(((0, 0, 0),), _shards("dart")),
    "hulk-down": Blast(((0, -1, 0), (5, 2, 0)), _shards("hulk")),
    "flagship-down": Blast(_CHAIN + _LAST_BURST, _shards("armour"), SHEET["flagship"][-1], 44),
    "struck": Blast(
        ((24, 0, 1), (36, 3, -1), (46, -2, 3)), _shards("white"), SHIP[0].tinted(RED), 28
    ),
}

LOGO_INKS = (INKS["orb"], GOLD, ORANGE, ORANGE, INKS["hulk"], INKS["hulk-shade"])
CAST = (
    (SHIP[0], "You"),
    (SHEET["dart"][0], "Dart 100"),
    (SHEET["hulk"][0], "Hulk 250"),
    (SHEET["hulk-damaged"][0], "Hit it again"),
    (ORB[0], "Deadly shot"),
)

EFFECTS = {
    "shot": Effect("scroller-shot"),
    "volley": Effect("scroller-volley"),
    # Its points float clear of the flagship's nose, even in the smallest window.
    "dent": Effect("scroller-dent", 4, (WHITE, INKS["hulk"]), 9, 0.3, paper=BLACK, label_shift=-19),
    "dart-down": Effect("scroller-kill", 5, (WHITE, INKS["dart"]), 13, 0.33, paper=BLACK),
    "hulk-down": Effect("scroller-kill", 6, (WHITE, INKS["hulk"]), 15, 0.33, paper=BLACK),
    "flagship-down": Effect("scroller-wreck", 26, reach=34, seconds=1.6, paper=BLACK),
    "struck": Effect("scroller-struck", 16, (WHITE, CYAN, INKS["wing"]), 16, 1.2, bell=True),
    "escalate": Effect("scroller-alarm", bell=True),
    "flagship": Effect("scroller-alarm", bell=True),
    "won": Effect("scroller-won"),
    "lost": Effect("scroller-lost"),
    "streak-lost": Effect(caption="MISS", paper=BLACK),
    **{
        f"streak-{times}": Effect("scroller-streak", caption=f"STREAK x{times}", paper=BLACK)
        for times in range(2, MAX_MULTIPLIER + 1)
    },
}
