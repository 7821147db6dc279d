"""How each event of deluxe Yars looks and sounds."""

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe import spectacle
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.graphics.effects import Effect
from termarcade.engine.graphics.ink import BLACK, GOLD, WHITE
from termarcade.games.yars.deluxe import tuning
from termarcade.games.yars.deluxe.look import art, attacks, player
from termarcade.games.yars.deluxe.look.art import AMBER, ENERGY, HOT, ICE, IRON, LOW_ENERGY, STEEL
from termarcade.games.yars.deluxe.state import YarsDeluxe

FOOD, METAL, CHARGE = (WHITE, GOLD, AMBER), (WHITE, STEEL, IRON), (WHITE, ENERGY, LOW_ENERGY)
# Pixels of radius, for the events that end in a fireball.
FIREBALLS = {"kill": 3, "core-hit": 5, "burst": 7, "blast": 7, "mortar": 7, "jackpot": 12}
FIREBALLS |= {"boss-phase": 10, "wreck": 7}
FIREBALL_SPEED = 2  # times the usual, so that it soon uncovers the field
# For the events that send out a ring: its ink, and the pixels of radius that it reaches.
RINGS = {"jackpot": (GOLD, 30), "hot": (GOLD, 9), "belch": (LOW_ENERGY, 18), "pop": (ICE, 9)}
RINGS |= {"size-3": (ENERGY, 15), "pickup-freeze": (ICE, 24)}
RING_STEPS, RING_TICKS = 3, ticks(0.3)

BEHIND = -9  # pixels from the fly to a label, which keeps it off the fly and the way ahead
_HEARD = ["shot", "nibble", "charge", "fort", "swap", "size-1", "size-2", "belch", "pickup-crumb"]
_HEARD += [*attacks.WARNINGS, *(f"{kind}-warning" for kind in attacks.WARNINGS)]
_METALLIC = ("clank", "crack", "flip", "mend", "reflect", "rebound")

EFFECTS = {
    **{name: Effect(f"yars-{name}") for name in _HEARD},
    **{name: Effect(f"yars-{name}", 4, METAL, 3, 0.2) for name in _METALLIC},
    **{f"cannon-{size}": Effect(f"yars-cannon-{size}", 4 * size, CHARGE) for size in (1, 2, 3)},
    **{
        f"pickup-{kind}": Effect(f"yars-pickup-{kind}", 10, FOOD, caption=kind.upper(), paper=BLACK)
        for kind in tuning.PRIZES
    },
    **dict.fromkeys(("turret-eaten", "armour-breached"), Effect("")),  # only for feats
    "eat": Effect("yars-eat", 2, FOOD, 4, 0.25, shows_points=False),
    "feast": Effect("yars-feast", 4, FOOD, 6, paper=BLACK, label_shift=BEHIND),
    "chunk": Effect("yars-chunk", 5, METAL, 4, 0.3, shows_points=False),
    "kill": Effect("yars-foe-kill", 6, paper=BLACK),
    "vanish": Effect("", 4, (HOT, IRON), 3),
    "empty": Effect("yars-empty", 3, (IRON,), 3, 0.2),
    "drain": Effect("yars-drain", 4, CHARGE, 4),
    "pop": Effect("yars-pop", 10, (WHITE, ICE), 8),
    "size-3": Effect("yars-size-3", caption="FULL", paper=BLACK, label_shift=BEHIND),
    "hot": Effect("yars-hot", 8, caption="HOT!", paper=BLACK, label_shift=BEHIND),
    "blocked": Effect("yars-blocked", 8, METAL, caption="BLOCKED", paper=BLACK),
    "burst": Effect("yars-burst", 10, reach=9),
    "core-hit": Effect("yars-core-hit", 12, reach=10, paper=BLACK, label_shift=-9),
    "core-death": Effect("yars-core-death", 20, reach=24, seconds=0.9, paper=BLACK, bell=True),
    "jackpot": Effect("yars-jackpot", 24, FOOD, 30, 1.0, paper=BLACK, bell=True),
}
JACKPOT_TICKS = ticks(1.2)
JACKPOT_DROP = 5  # pixels from the hit to the word, which keeps it clear of the points


def draw_bursts(state: YarsDeluxe, canvas: Canvas) -> None:
    """Draw the fireballs and rings of recent events, unless the link is thin."""
    if art.lean(canvas):
        return
    for event in state.events:
        at, age = (event.x, event.y), canvas.now - event.tick
        if event.name in FIREBALLS:
            spectacle.draw_fireball(canvas, at, FIREBALLS[event.name], age * FIREBALL_SPEED)
        if event.name in RINGS and 0 <= age < RING_TICKS:
            ink, reach = RINGS[event.name]
            radius = reach * (1 + age * RING_STEPS // RING_TICKS) // RING_STEPS
            canvas.sprite(player.ring(radius, ink, canvas.fine), *at, mark="spark")
        if event.name == "jackpot" and age < JACKPOT_TICKS:
            canvas.caption(event.x, event.y + JACKPOT_DROP, " JACKPOT ", BLACK, GOLD, spaced=True)
