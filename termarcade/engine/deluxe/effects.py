"""How the events that all deluxe modes share look and sound. A game may replace any."""

from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, GOLD, ORANGE, RED, WHITE

EFFECTS = {
    "chain": Effect("deluxe-chain"),
    "hurt": Effect("deluxe-hurt", 12, (WHITE, RED, RED), 9, 0.5, bell=True),
    "wreck": Effect("deluxe-wreck", 20, (WHITE, GOLD, GOLD, ORANGE), 14, 1.1, bell=True),
    "boss": Effect("deluxe-alarm", bell=True),
    "boss-phase": Effect("deluxe-phase", 16, reach=16, seconds=0.7, paper=BLACK),
    "boss-death": Effect("deluxe-downfall", 20, reach=34, seconds=1.2, paper=BLACK),
    "power-over": Effect("deluxe-power-over"),
    "cleared": Effect("deluxe-cleared"),
    "tally": Effect("deluxe-tally", shows_points=False),
    "cursor": Effect("deluxe-cursor"),
    "upgrade": Effect("deluxe-upgrade"),
    "duel-sent": Effect("deluxe-sent"),
    "duel-incoming": Effect("deluxe-incoming", bell=True),
    "duel-cancelled": Effect("deluxe-cancelled"),
    "duel-landed": Effect("deluxe-landed"),
    "duel-knockout": Effect(caption="KNOCKOUT", paper=BLACK),
}
