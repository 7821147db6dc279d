"""The tables of deluxe Asteroids: its stages, their waves, its bosses and its hints.

A wave begins with a `quota` row, whose `x` is the ore to bank and whose style is the force at work.
Its `y`, if it has one, is the least haul that the station takes.
"""

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.tables import (
    ENDLESS,
    Act,
    BossPlan,
    Move,
    Phase,
    Spawn,
    Stage,
    Wave,
)

FIRST_TUNE, SECOND_TUNE = "asteroids-deluxe-music", "asteroids-deep-music"
_VEIN_ORE = 21


def _wave(name: str, quota: int, *rows: Spawn, force: str = "", order: int = 0) -> Wave:
    """Write a wave. Stone makes up for whatever else runs short, so that it cannot stall."""
    stone = Spawn("stone", ticks(2.6), times=ENDLESS, every=ticks(1.5), style="supply")
    return Wave(name, (Spawn("quota", x=quota, y=order, style=force), *rows, stone))


def _rocks(kind: str, style: str, *places: tuple[float, float]) -> list[Spawn]:
    return [Spawn(kind, 0, x, y, style=style) for x, y in places]


def _supply(kind: str, every: float = 3) -> Spawn:
    return Spawn(kind, ticks(2.5), times=ENDLESS, every=ticks(every), style="supply")


def _foe(kind: str, first: float, every: float) -> Spawn:
    return Spawn(kind, ticks(first), times=ENDLESS, every=ticks(every))


def _gift(kind: str, at: float = 5) -> Spawn:
    return Spawn("pickup", ticks(at), style=kind)


def _breather(gift: str, *shapes: str) -> Act:
    """Write a rest, in which a vein of ore is laid in one of some shapes."""
    veins = [Spawn("ore", times=_VEIN_ORE, every=6, style=shape) for shape in shapes]
    rows = Spawn("quota"), _gift(gift, 0.5)
    return Act([Wave(vein.style, (*rows, vein), ticks(8), breather=True) for vein in veins])


def _boss(kind: str, *rows: Spawn, force: str = "") -> Act:
    return Act([Wave(kind, (Spawn("quota", style=force), Spawn("boss", style=kind), *rows))])


def _one_of(*waves: Wave) -> Act:
    return Act(waves)


_CORNERS = (14, 9), (66, 9), (14, 35), (66, 35)
_LEFT_WALL = (8, 8), (8, 22), (8, 36)
_STREAM = (10, 18), (36, 26), (62, 19)
_MINES = _foe("mine", 4, 9)

_HOME = (
    _one_of(
        _wave(
            "first claim",
            12,
            *_rocks("stone", "aimed", (58, 14.5)),
            *_rocks("stone", "north", (70, 34)),
            _foe("mine", 12, 8),
        )
    ),
    _one_of(
        _wave("corners", 21, *_rocks("stone", "", *_CORNERS[:3]), _foe("saucer", 3, 10), _MINES),
        _wave("wall", 21, *_rocks("stone", "east", *_LEFT_WALL), _foe("saucer", 3, 10), _MINES),
    ),
    _one_of(
        _wave(
            "fuse",
            21,
            *_rocks("powder", "still", (28, 10), (40, 8), (52, 10)),
            *_rocks("stone", "still", (20, 8), (60, 8)),
            _supply("powder", 7),
            _gift("spread"),
            _gift("heart", 16),
            _MINES,
        ),
        _wave(
            "kegs",
            21,
            *_rocks("powder", "still", (20, 12), (60, 32)),
            *_rocks("stone", "still", (12, 9), (68, 35)),
            _supply("powder", 7),
            _gift("spread"),
            _gift("heart", 16),
            _MINES,
        ),
    ),
    _breather("shield", "ring", "wave"),
    _boss("castle", Spawn("pickup", ticks(20), times=2, every=ticks(25), style="heart")),
)
_RINGS = (
    _one_of(
        _wave(
            "floe", 18, *_rocks("ice", "east", *_STREAM), _supply("ice"), _MINES, force="current"
        ),
        _wave(
            "upstream",
            18,
            *_rocks("ice", "west", (20, 7), (60, 7), (40, 37)),
            _supply("ice"),
            _MINES,
            force="current",
        ),
    ),
    _one_of(
        _wave(
            "pickpockets",
            21,
            *_rocks("stone", "east", *_STREAM[:2]),
            _supply("ice", 6),
            _foe("thief", 3, 7),
            _foe("saucer", 5, 8),
            _gift("magnet"),
            force="current",
        ),
        _wave(
            "ambush",
            21,
            *_rocks("ice", "", *_CORNERS[1:3]),
            _foe("thief", 3, 7),
            _foe("mine", 2, 5),
            _gift("magnet"),
            force="current",
        ),
    ),
    _breather("heart", "wave", "eight"),
    _one_of(
        _wave(
            "stampede",
            24,
            *_rocks("stone", "south", (14, 8), (66, 8)),
            _foe("ram", 1, 6),
            _foe("thief", 7, 12),
        ),
        _wave(
            "bullring",
            21,
            *_rocks("ice", "", *_CORNERS[:2]),
            _supply("ice", 5),
            _foe("ram", 2, 7),
            _MINES,
        ),
    ),
    _one_of(
        _wave(
            "ring storm",
            15,
            *_rocks("ice", "east", *_STREAM),
            *_rocks("powder", "west", (30, 7), (50, 37)),
            _supply("ice", 4),
            _foe("ram", 3, 10),
            _foe("thief", 4, 9),
            _foe("saucer", 5, 8),
            _gift("drill", 6),
            force="current",
            order=15,
        ),
    ),
)
_NEBULA = (
    _one_of(
        _wave(
            "prisms",
            21,
            *_rocks("crystal", "still", (26, 12), (54, 32)),
            *_rocks("stone", "", (12, 7), (68, 37)),
            _supply("crystal", 6),
            _MINES,
            force="storm",
        ),
        _wave(
            "chandelier",
            21,
            *_rocks("crystal", "south", (16, 8), (64, 8)),
            *_rocks("stone", "east", (40, 7)),
            _supply("crystal", 6),
            _foe("saucer", 6, 12),
            force="storm",
        ),
    ),
    _one_of(
        _wave(
            "the pack",
            24,
            *_rocks("crystal", "", *_CORNERS[1:3]),
            _supply("crystal", 7),
            _foe("hunter", 2, 8),
            _foe("thief", 10, 14),
            _gift("spread"),
        ),
        _wave(
            "cold trail",
            24,
            *_rocks("ice", "", *_CORNERS[:2]),
            _supply("ice", 7),
            _foe("hunter", 2, 9),
            _gift("drill"),
            force="storm",
        ),
    ),
    _one_of(
        _wave(
            "toll gate",
            18,
            *_rocks("powder", "", *_CORNERS[1:3]),
            _supply("crystal", 7),
            _foe("limpet", 1, 10),
            _foe("ram", 6, 12),
            force="storm",
        ),
        _wave(
            "blockade",
            18,
            *_rocks("stone", "east", *_LEFT_WALL[::2]),
            _supply("crystal", 7),
            _foe("limpet", 1, 12),
            _foe("hunter", 8, 14),
            _MINES,
            force="storm",
        ),
    ),
    _breather("heart", "spiral", "eight"),
    _boss("leviathan", _supply("crystal", 12), _gift("shield", 20)),
)
_SUN = (
    _one_of(
        _wave(
            "billiards",
            21,
            *_rocks("iron", "still", (28, 14), (54, 30)),
            *_rocks("stone", "still", (14, 8), (68, 36)),
            _supply("powder", 6),
            _foe("saucer", 3, 7),
        ),
        _wave(
            "foundry",
            21,
            *_rocks("iron", "south", (24, 8), (56, 8)),
            *_rocks("powder", "west", (70, 12), (70, 32)),
            _supply("powder", 6),
            _foe("mine", 2, 4),
        ),
    ),
    _one_of(
        _wave(
            "sights",
            24,
            *_rocks("stone", "west", *_CORNERS[1::2]),
            *_rocks("iron", "", (14, 9)),
            _foe("sniper", 1.5, 7),
            _foe("thief", 8, 12),
            _gift("shield"),
        ),
        _wave(
            "crossfire",
            24,
            *_rocks("powder", "", *_CORNERS[:3]),
            _foe("sniper", 1.5, 7),
            _foe("limpet", 8, 16),
            _gift("shield"),
        ),
    ),
    _breather("heart", "ring", "spiral"),
    _one_of(
        _wave(
            "gale",
            24,
            *_rocks("stone", "west", (70, 8), (70, 22), (70, 36)),
            _foe("saucer", 2, 8),
            _MINES,
            force="wind",
        ),
        _wave(
            "headwind",
            24,
            *_rocks("crystal", "east", *_LEFT_WALL[::2]),
            _foe("hunter", 2, 9),
            _foe("thief", 5, 10),
            force="wind",
        ),
    ),
    _one_of(
        _wave(
            "comet shower",
            18,
            *_rocks("powder", "west", *_CORNERS[1::2]),
            _foe("comet", 0.5, 2.6),
            _foe("sniper", 8, 14),
            _foe("ram", 14, 18),
            _gift("magnet"),
            force="wind",
            order=18,
        ),
    ),
)
_MAW = (
    _one_of(
        _wave(
            "slingshot",
            18,
            *_rocks("iron", "north", (66, 30)),
            *_rocks("stone", "south", (14, 12)),
            _supply("powder", 8),
            _foe("sniper", 3, 12),
            _MINES,
            force="well",
        ),
        _wave(
            "the brink",
            18,
            *_rocks("stone", "east", (20, 7)),
            *_rocks("ice", "west", (60, 37)),
            _supply("ice", 7),
            _foe("saucer", 3, 10),
            _foe("thief", 7, 12),
            force="well",
        ),
    ),
    _one_of(
        _wave(
            "hoarders",
            24,
            *_rocks("lodestone", "", *_CORNERS[1:3]),
            _supply("lodestone", 10),
            _foe("hunter", 4, 11),
            _foe("sniper", 9, 15),
            _gift("drill"),
        ),
        _wave(
            "poles",
            24,
            *_rocks("lodestone", "south", (14, 9), (66, 9)),
            _supply("lodestone", 10),
            _foe("ram", 4, 12),
            _foe("limpet", 9, 15),
            _gift("spread"),
        ),
    ),
    _one_of(
        _wave(
            "convoy",
            27,
            *_rocks("stone", "east", *_LEFT_WALL[::2]),
            _foe("carrier", 1, 10),
            _foe("thief", 6, 10),
            _gift("shield"),
            force="well",
        ),
        _wave(
            "the fleet",
            27,
            *_rocks("crystal", "", *_CORNERS[1:3]),
            _foe("carrier", 1, 13),
            _foe("saucer", 7, 13),
            _gift("shield"),
            force="well",
        ),
    ),
    _breather("heart", "spiral", "wave"),
    _boss("pirate", _supply("ice", 12), _gift("heart", 25), force="well"),
)

STAGES = (
    Stage("HOME BELT", "Up thrusts, Down brakes, Space fires", FIRST_TUNE, _HOME, ticks(130)),
    Stage("THE RINGS", "A river of ice", SECOND_TUNE, _RINGS, ticks(130)),
    Stage("STORM NEBULA", "Something swims in it", FIRST_TUNE, _NEBULA, ticks(150)),
    Stage("SUNGRAZER", "Where comets come to burn", SECOND_TUNE, _SUN, ticks(130)),
    Stage("THE MAW", "All lost ore ends here", FIRST_TUNE, _MAW, ticks(160)),
)


def _phase(health: int, hint: str, *moves: tuple[str, float]) -> Phase:
    return Phase(health, [Move(name, ticks(seconds)) for name, seconds in moves], hint)


# A move's time runs from the end of its attack, unless the boss attacks on the move.
BOSSES = {
    "castle": BossPlan(
        "THE BASTION",
        (
            _phase(
                100,
                "lance",
                ("bolt", 3.4),
                ("bolt", 3),
                ("rebuild", 0.5),
                ("fan", 4),
                ("rebuild", 1),
            ),
            _phase(90, "gaps", ("rebuild", 1), ("fan", 4.4), ("mine", 2), ("ring", 4.6)),
            _phase(90, "", ("rebuild", 1), ("beam", 4), ("ring", 4.6), ("fan", 4.4)),
        ),
        2000,
    ),
    "leviathan": BossPlan(
        "LEVIATHAN",
        (
            _phase(130, "lure", ("fan", 2), ("gulp", 1.5), ("fan", 2)),
            _phase(130, "bait", ("lunge", 1.5), ("fan", 1.6), ("hunter", 1.5), ("gulp", 1.5)),
            _phase(130, "", ("ring", 1.6), ("lightning", 2), ("lunge", 1.5), ("gulp", 1.2)),
        ),
        4000,
    ),
    "pirate": BossPlan(
        "THE RED CORSAIR",
        (
            _phase(160, "lantern", ("fan", 1.8), ("tractor", 1.2), ("thief", 1), ("fan", 1.8)),
            _phase(160, "", ("mortar", 2.6), ("lunge", 1.5), ("tractor", 1.2), ("fan", 1.6)),
            _phase(150, "tow", ("ring", 2), ("mortar", 2.6), ("tractor", 1.2), ("thief", 1)),
        ),
        8000,
    ),
}

HINTS = {
    "stone": "Space shoots rocks. Fly to their ore",
    "station": "Fly to the station. Tap Down to dock",
    "weight": "With a long tail, brake early",
    "greed": "A long tail pays more, and draws fire",
    "cut": "Rocks chip your tail. Enemies cut it",
    "shells": "Shells fall ahead of a long tail. Turn",
    "order": "The station wants one big haul",
    "nova": "Big hauls earn novas: X fires one",
    "overtime": "Overtime! Half pay, and shells fall",
    "mine": "Mines hunt a still ship or a long tail",
    "saucer": "Saucers fire at where you were",
    "powder": "Powder blasts all near it. Stand off",
    "ice": "Ice is rich, but shatters wide",
    "current": "The ring's current carries everything",
    "thief": "Thieves rob your tail. Shoot them",
    "ram": "Dodge the ram, then shoot its back",
    "crystal": "Crystal splits your shots in three",
    "storm": "A long tail draws lightning",
    "hunter": "Hunters split. Shoot them from afar",
    "limpet": "Shoot the limpet off the station",
    "iron": "Shoot iron to bowl it through things",
    "wind": "Your tail is a sail in the solar wind",
    "sniper": "Get off the sniper's line",
    "comet": "Let a comet pass, then take its trail",
    "well": "The well pulls a heavy ship hardest",
    "lodestone": "Lodestones pull you, and hoard ore",
    "carrier": "Carriers launch darts until they die",
    "heart": "A heart, if you can get there",
    "shield": "Shield: one free hit keeps your haul",
    "spread": "Spread: three shots for one",
    "magnet": "Magnet: all ore flies to you",
    "drill": "Drill: ram rocks and foes",
    "lance": "Shots shed its ore. Banking hurts it",
    "gaps": "Bank when the line to its eye is green",
    "lure": "Shoot its lure to daze it, then bank",
    "bait": "Bait it, and bank while its jaws gape",
    "lantern": "Shoot her lantern, then bank",
    "tractor": "The beam steals your haul. Get out",
    "tow": "Cut her tow line with a long tail",
}
