"""The five stages of deluxe Yars, their bosses, and the hints that explain them."""

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.tables import ENDLESS, Act, BossPlan, Move, Phase, Spawn, Stage, Wave


def _fort(name: str, *guards: Spawn) -> Wave:
    return Wave(name, (Spawn("fort", style=name), *guards))


def _boss(name: str, *guards: Spawn) -> Act:
    return Act([Wave(name, (Spawn("boss", style=name), *guards))])


def _every(seconds: float, kind: str, first: float = 2) -> Spawn:
    """Bring a kind of foe again and again, as long as its limit on the field allows."""
    return Spawn(kind, ticks(first), times=ENDLESS, every=ticks(seconds))


def _crumbs(row: int, style: str, first: float = 0, times: int = 8) -> Spawn:
    return Spawn("crumb", ticks(first), y=row, times=times, every=ticks(0.3), style=style)


def _breather(name: str, *spawns: Spawn) -> Wave:
    return Wave(name, spawns, limit=ticks(7), breather=True)


_BREATHER = Act(
    [
        _breather("slalom", _crumbs(5, "weave", times=14)),
        _breather("descent", _crumbs(1, "down", times=16)),
        _breather("ascent", _crumbs(9, "up", times=16)),
        _breather("fork", _crumbs(3, "level", times=6), _crumbs(7, "level", 2.4, times=6)),
    ]
)
_ZONE = Spawn("zone")

STAGES = (
    Stage(
        "MOON GATE",
        "Eat the shield to load the cannon",
        "yars-music",
        (
            Act([_fort("gate", Spawn("dive"), _every(11, "wasps", 12))]),
            Act(
                [
                    _fort("watchtowers", _every(8, "wasps", 4)),
                    _fort("anvil", _every(9, "dive", 5)),
                    _fort("crescent", _every(8, "wasps", 3)),
                ],
                picks=2,
            ),
            _BREATHER,
            _boss("twins"),
        ),
        par=ticks(130),
    ),
    Stage(
        "POWDER MINES",
        "What you cannot shoot, blow up",
        "yars-deluxe-music",
        (
            Act(
                [
                    _fort("fuse", _every(9, "missile"), _every(10, "wasps", 7)),
                    _fort("quarry", _every(6, "mine"), _every(11, "wasps", 6)),
                    _fort("magazine", _every(6, "hornet"), _every(11, "dive", 6)),
                ],
                picks=3,
            ),
            _BREATHER,
            Act([_fort("deep-keep", _every(11, "missile"), _every(9, "mine", 6))]),
        ),
        par=ticks(120),
    ),
    Stage(
        "GLASS GARDEN",
        "Mind what comes back",
        "yars-music",
        (
            Act(
                [
                    _fort(
                        "prism", _every(10, "mender", 4), _every(5, "hornet"), _every(8, "wasps")
                    ),
                    _fort("hedge", _every(9, "leech"), _every(8, "mine", 5)),
                    _fort("greenhouse", _ZONE, _every(6, "missile"), _every(7, "wasps", 3)),
                ],
                picks=3,
            ),
            _BREATHER,
            _boss("serpent", _every(13, "wasps", 9)),
        ),
        par=ticks(140),
    ),
    Stage(
        "STORM FORGE",
        "Keep a roof over your head",
        "yars-deluxe-music",
        (
            Act([_fort("foundry", _every(12, "lancer", 1), _every(8, "wasps", 5))]),
            Act(
                [
                    _fort("stairs", _every(9, "mine"), _every(12, "mender", 6)),
                    _fort("pistons", _every(30, "beetle", 1), _every(6, "hornet", 4), _ZONE),
                ],
                picks=2,
            ),
            _BREATHER,
            Act(
                [
                    _fort(
                        "furnace",
                        _every(14, "lancer"),
                        _every(30, "beetle", 8),
                        _every(12, "wasps", 5),
                    )
                ]
            ),
        ),
        par=ticks(140),
    ),
    Stage(
        "THE HIVE",
        "Here the shield bites back",
        "yars-deluxe-music",
        (
            Act([_fort("larder", _every(7, "hornet"), _every(15, "lancer", 6))]),
            Act(
                [
                    _fort("comb", _every(9, "missile"), _every(12, "mender", 5)),
                    _fort("nursery", _every(7, "dive"), _every(12, "leech", 6)),
                ],
                picks=2,
            ),
            _BREATHER,
            _boss("mother"),
        ),
        par=ticks(160),
    ),
)


def _moves(**seconds: float) -> tuple[Move, ...]:
    """Write moves in order. A digit at the end of a name lets it come twice."""
    return tuple(Move(name.rstrip("2"), ticks(wait)) for name, wait in seconds.items())


BOSSES = {
    "twins": BossPlan(
        "THE TWINS",
        (
            Phase(12, _moves(fan=3, fan2=3, swirl=3, swap=2), "twins-open"),
            Phase(17, _moves(rows=2.5, fan=2, swirl=2, fan2=2, swap=1.5)),
            Phase(17, _moves(ring=2, pincer=2, fan=2, swap=1.5), "twins-both"),
        ),
        points=1500,
    ),
    "serpent": BossPlan(
        "OLD COIL",
        (
            Phase(14, _moves(fan=1, coil=0.3, fan2=2.5, lunge=0.5), "serpent-body"),
            Phase(14, _moves(coil=0.3, ring=2, fan=2.5, lunge=0.5)),
            Phase(17, _moves(lunge=0.3, ring=1.5, fan=1.5, ring2=2, coil=0.3)),
        ),
        points=2500,
    ),
    "mother": BossPlan(
        "THE HIVE MOTHER",
        (
            Phase(19, _moves(ring=3, fan=2.5, brood=3), "mother-rings"),
            Phase(19, _moves(bars=3, ring=2.5, mortar=3, brood=2.5)),
            Phase(22, _moves(swirl=2, ring=2.5, rows=2.5, fan=2, mortar=3), "mother-loose"),
        ),
        points=4000,
    ),
}

HINTS = {
    "shield": "Fly into the shield to eat it",
    "loaded": "Cannon loaded! Eat on to make it grow",
    "armed": "Now fire the CANNON, and step aside",
    "behind": "It comes from behind: step aside!",
    "late": "Dodge once it turns ORANGE: hot shot",
    "wasps": "Wasps! Shoot them, or leave the row",
    "dive": "Arrows warn you: step off them",
    "bigger": "Eat more first: big shots hit harder",
    "gun": "Only the cannon hurts the core",
    "swirl": "Cannon the swirl in flight: jackpot",
    "overtime": "Overtime! Only the core scores now",
    "turret": "Shoot turrets, or dare to eat them",
    "armour": "Armour stops every shot. Eat it",
    "powder": "Shoot powder, and stand well back",
    "mirror": "Mirrors send shots back. Eat them",
    "vine": "Vines grow back: be quick",
    "zone": "The zone stops bullets, and your guns",
    "missile": "Lead missiles into the shield",
    "mine": "Mines burst along row and column",
    "hornet": "Hornets come from behind",
    "mender": "Menders rebuild. Shoot or eat them",
    "leech": "A leech drains the cannon. Eat it",
    "lancer": "Hide from the beam under a tile",
    "beetle": "Lure the beetle off, or shoot it over",
    "grub": "Grubs burrow. Break their tiles",
    "wall": "Find the gap in the wall",
    "egg": "Eat the eggs before they hatch",
    "bar": "Step sideways, between the bars",
    "mortar": "Two steps clear a mortar",
    "twins-open": "Hit the open eye",
    "twins-both": "Both eyes are open!",
    "serpent-body": "Eat its body, and hit its head",
    "mother-rings": "Fire when the armour has gone by",
    "mother-loose": "She is loose!",
}
