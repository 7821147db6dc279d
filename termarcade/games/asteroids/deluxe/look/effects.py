"""How each event of deluxe Asteroids looks and sounds."""

from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, WHITE
from termarcade.games.asteroids.deluxe import tuning
from termarcade.games.asteroids.deluxe.look.sheet import INKS

_DUST = WHITE, INKS["stone-lit"], INKS["stone"]
_GOLD = WHITE, INKS["ore"], INKS["ore-dark"]
_GREEN = WHITE, INKS["station"]
_HOT = WHITE, INKS["magenta"], INKS["red"]
# Events that are only heard. Each has the sound of its own name.
_HEARD = (
    *tuning.WARNINGS,
    *(f"{kind}-warning" for kind in tuning.WARNINGS),
    *("thrust", "brake", "reverse", "warp", "mine-wake", "latch", "launch", "rebuild", "empty"),
)
# The radius of the fireball of each event that has one, in pixels.
FIREBALLS = {
    "kill": 4,
    "blast": 9,
    "mortar": 6,
    "lightning": 6,
    "lance": 7,
    "boss-phase": 9,
    "wreck": 9,
}

EFFECTS = {
    **{name: Effect(f"asteroids-{name}") for name in _HEARD},
    **{
        f"pickup-{kind}": Effect(f"asteroids-pickup-{kind}", 10, _GREEN, caption=kind.upper())
        for kind in ("heart", *tuning.POWER_TICKS)
    },
    "shot": Effect("asteroids-burst"),
    "chip": Effect("asteroids-chip", 2, _DUST, 5, 0.15),
    "clank": Effect("asteroids-clank", 1, (WHITE, INKS["iron"]), 4, 0.15),
    "stone-0": Effect("asteroids-small", 4, _DUST, 5, 0.25, shows_points=False),
    "stone-1": Effect("asteroids-medium", 6, _DUST, 7, 0.3, shows_points=False),
    "stone-2": Effect("asteroids-large", 9, _DUST, 10, 0.4, shows_points=False),
    "ice": Effect("asteroids-ice", 8, (WHITE, INKS["ice"]), 7, 0.3, shows_points=False),
    "iron": Effect("asteroids-iron", 14, (WHITE, INKS["iron"]), 9),
    "powder": Effect("asteroids-powder", 8, shows_points=False),
    "crystal": Effect("asteroids-crystal", 14, (WHITE, INKS["crystal"]), 9),
    "lodestone": Effect("asteroids-lodestone", 14, (WHITE, INKS["crystal-dark"]), 9),
    "wall": Effect("asteroids-wall", 3, (WHITE, INKS["iron"]), 6, 0.25, shows_points=False),
    "weak-hit": Effect("asteroids-weak-hit", 2, _HOT, 5, 0.2, shows_points=False),
    "kill": Effect("asteroids-kill", 8, _HOT, 8, paper=BLACK),
    "fizzle": Effect("asteroids-fizzle", 4, _HOT, 3, 0.2),
    "scoop": Effect("asteroids-scoop", shows_points=False),
    "full": Effect("asteroids-full", 10, _GOLD, 8, caption="FULL", paper=BLACK),
    "cut": Effect("asteroids-cut", 8, _GOLD, 7, 0.3, caption="CUT", paper=BLACK),
    "line-cut": Effect("asteroids-line-cut", 14, _GREEN, 12, caption="LINE CUT", paper=BLACK),
    "lance-blunted": Effect("asteroids-lance-blunted", 6, _DUST, caption="BLUNTED", paper=BLACK),
    "spill": Effect("asteroids-spill", 8, _GOLD, 14, 0.5),
    "theft": Effect("asteroids-theft", 6, _GOLD, caption="THIEF!", paper=BLACK),
    "getaway": Effect("asteroids-getaway", 12, _HOT, caption="GONE", paper=BLACK),
    "siphon": Effect("asteroids-siphon", 2, _GOLD, 6, 0.2),
    "shield-lost": Effect("asteroids-shield-lost", 14, _GREEN, 9),
    "bank": Effect("asteroids-bank", paper=BLACK),
    "bank-big": Effect("asteroids-bank-big", 12, _GREEN, 16, 0.6, paper=BLACK),
    "bank-full": Effect("asteroids-bank-full", 24, _GREEN, 26, 0.9, paper=BLACK),
    "quota": Effect("asteroids-quota", caption=" QUOTA MET ", paper=BLACK),
    "lance": Effect("asteroids-lance", 8, _GOLD, 14, 0.5),
    "nova": Effect("asteroids-nova"),
    # Only feats answer these. Each comes with another event that is seen and heard.
    "blasted": Effect(),
    "recovered": Effect(),
    "bowled": Effect(),
}
