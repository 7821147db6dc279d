"""How the events of deluxe Duskwing look and sound."""

from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, CYAN, GOLD, GREEN, SILVER, WHITE
from termarcade.games.scroller.deluxe import tuning
from termarcade.games.scroller.deluxe.look.art import INKS

_COLD = (WHITE, CYAN, INKS["lance-edge"])
_FRESH = (WHITE, GREEN)
_PICKUPS = {
    "heart": "HEART",
    "cell": "LANCE",
    "wingmen": "WINGMEN",
    "halo": "HALO",
    "slow": "SLOW",
    "shield": "SHIELD",
}

EFFECTS = {
    **dict.fromkeys(("chaser-tailed", "strike-threaded"), Effect("")),  # only for feats
    "graze": Effect("scroller-graze", 2, _COLD, 3, 0.15, shows_points=False),
    "thread": Effect("scroller-thread", 3, (GOLD,), 3, 0.15, shows_points=False),
    "lance-ready": Effect("scroller-lance-ready"),
    "lance": Effect("scroller-lance"),
    "lance-empty": Effect("scroller-lance-empty"),
    "burn": Effect("", 4, (WHITE, GOLD, GOLD), 8, 0.5),
    "haul": Effect("scroller-haul", paper=BLACK),
    "dent": Effect("scroller-nick", 2, (GOLD,), 3, 0.12),
    "clank": Effect("scroller-clank", 3, (WHITE, SILVER), 4, 0.15),
    "kill": Effect("scroller-pop"),
    "shatter": Effect("scroller-shatter", 6, (WHITE, INKS["violet"]), 6, 0.3, shows_points=False),
    "big-kill": Effect("scroller-kill", 14, reach=16, seconds=0.6, paper=BLACK),
    "burst": Effect("scroller-burst", 6, (INKS["violet"],), 7, 0.3),
    "launch": Effect("scroller-launch"),
    "formation": Effect("scroller-formation", 10, _FRESH, 10, 0.5, paper=BLACK),
    "shield-lost": Effect("scroller-shield-lost", 14, _FRESH, 10, 0.5, bell=True),
    "star": Effect(shows_points=False),
    "pickup-star": Effect("scroller-pickup-star", 4, _FRESH, 5, 0.25),
    **{
        f"pickup-{kind}": Effect(
            f"scroller-pickup-{kind}", 4, _FRESH, 12, caption=caption, paper=BLACK, label_shift=12
        )
        for kind, caption in _PICKUPS.items()
    },
    **{
        name: Effect(f"scroller-{name}")
        for kind in tuning.ATTACKS
        for name in (kind, f"{kind}-warning")
    },
}
