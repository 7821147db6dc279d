"""The sprites, inks and effects of Duskwing."""

from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, ORANGE, RED, WHITE
from termarcade.engine.graphics.sheet import Sheet, read_asset
from termarcade.games.scroller.tuning import MAX_MULTIPLIER

SHEET = Sheet(read_asset("scroller.txt"))
INKS = SHEET.inks

SHIP = SHEET["ship"]
SHIP_RELOADING = tuple(frame.recolored({INKS["canopy"]: INKS["wing"]}) for frame in SHIP)
WRECK = SHIP[0].tinted(RED)
MUZZLE = SHEET["muzzle"][0]
BOLT = SHEET["bolt"][0]
ORB = SHEET["orb"][0]
CHARGE = SHEET["charge"]
BLAST = SHEET["blast"]

# Each kind's frames, from whole to nearly destroyed.
RAIDERS = {
    "dart": (SHEET["dart"],),
    "hulk": (SHEET["hulk"], SHEET["hulk-damaged"]),
    "flagship": (SHEET["flagship"], SHEET["flagship-damaged"]),
}
FLASHES = {kind: looks[0][0].tinted(WHITE) for kind, looks in RAIDERS.items()}

# Where blasts go off after an event: ticks of delay, and pixels across and down.
_CHAIN = ((0, -5, 0), (8, 4, -4), (16, 1, 4), (24, -6, -3), (32, 7, 2), (44, 0, 0), (44, -8, 4))
BLASTS = {
    "dart-down": ((0, 0, 0),),
    "hulk-down": ((0, -1, 0), (5, 2, 0)),
    "flagship-down": _CHAIN,
    "struck": ((24, 0, 0), (36, 3, -2), (46, -2, 2)),
}

LOGO_INKS = (INKS["orb"], GOLD, ORANGE, ORANGE, INKS["hulk"], INKS["hulk-shade"])
CAST = (
    (SHIP[0], "You"),
    (SHEET["dart"][0], "Dart 100"),
    (SHEET["hulk"][0], "Hulk 250"),
    (SHEET["hulk-damaged"][0], "Hit it again"),
    (ORB, "Deadly shot"),
)

EFFECTS = {
    "shot": Effect("scroller-shot"),
    "volley": Effect("scroller-volley"),
    "dent": Effect("scroller-dent", 4, (WHITE, INKS["hulk"]), 9, 0.3, paper=BLACK),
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
