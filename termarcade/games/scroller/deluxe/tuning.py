"""The numbers of deluxe Duskwing. Lengths are in pixels, and speeds in pixels a tick at pace 1."""

from typing import NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.deluxe.chain import ChainRules
from termarcade.engine.deluxe.tables import Challenge, Upgrade
from termarcade.engine.geometry import WIDTH

CHALLENGES = {
    "easy": Challenge(hearts=5, pace=0.88, heal=1),
    "normal": Challenge(hearts=4, pace=1.0, heal=1),
    "hard": Challenge(hearts=3, pace=1.1, heal=1),
}

SHIP_X = 14.0
SHIP_SPEED = per_second(54)
FIRM_TILT = 0.5  # less than this is the creep or the coast after a tap
RUN_AFTER = 11  # ticks of holding before a second lane: longer than any tap
RUN_TICKS = 6  # for each lane after that
HIT_REACH = 1.4  # from the ship's middle to a shot's, either way
BODY_REACH = 2.0  # likewise, up or down, to the lane of an enemy, a crag or a beam
RAM_REACH = 2.5  # likewise, along, to an enemy's middle

GRAZE_REACH = 5.5  # up or down: the next lane, and not the one after
HALO_REACH = 9.5
GRAZE_POINTS = 10
STRIKE_GRAZES = 3  # that a beam, a bolt of lightning or a blast is worth
SWIFT = ("chaser", "bat")  # the enemies that are worth as much
THREAD_TICKS = ticks(0.2)  # between grazes on opposite sides, for a thread
THREAD_POINTS = 40
NEEDLE_GRAZES = 2  # added to a thread by that upgrade
SECOND_WIND_GRAZES = 400  # for a heart
CHAIN = ChainRules(links_per_step=16, top=8, patience=ticks(2))

LANCE_COST = 18  # grazes
BROAD_COST = 25
LANCES_HELD = 2
QUIVER_LANCES = 4
LANCE_TICKS = ticks(1)
LONG_LANCE_TICKS = ticks(1.5)
LANCE_REACH = 3.0  # up or down
BROAD_REACH = 7.0
LANCE_FROM_X = SHIP_X - 3  # so that it is safe to step into a stream with it
LANCE_BITE_TICKS = 3
LANCE_DAMAGE = 2  # for each bite
GLASS_DAMAGE = 3
LANCE_KILL_FACTOR = 3  # on the points
BURN_POINTS = 30  # for each shot
HARVEST_GRAZES = 1  # likewise, with that upgrade, up to half a lance

GUN_TICKS = ticks(0.2)
QUICK_GUN_TICKS = ticks(0.13)
BOLT_SPEED = per_second(90)
MUZZLE_X = SHIP_X + 4
GUN_RANGE_X = WIDTH - 6.0  # so that nothing dies unseen
FLASH_TICKS = 4

SCROLL = per_second(20)  # of the land, and all that a chart places
COLUMN = 6.0  # the width of one letter of a chart
ENTRY_X = WIDTH + 3.0
EXIT_X = -6.0
CRAG_REACH = 3.0  # along, from its middle to the ship's
SHOT_SPEED = per_second(24)
STREAM_TICKS = 15  # between the shots of a stream
FAN_LANES = (-4, -2, 0, 2, 4)  # from the one that it is aimed at


class Breed(NamedTuple):
    """A kind of enemy, or of a boss's part. Its size is for shots; it rams only in its lane."""

    health: int
    points: int
    half_width: float = 3
    half_height: float = 2
    speed: float = SCROLL
    armoured: bool = False  # against the gun


BREEDS = {
    "dart": Breed(1, 20, speed=per_second(24)),
    "raider": Breed(1, 40),
    "gunner": Breed(9, 100, speed=per_second(30)),
    "chaser": Breed(2, 120, speed=per_second(-48)),
    "pod": Breed(2, 40),
    "bulwark": Breed(4, 80, armoured=True),
    "tower": Breed(3, 120),
    "sniper": Breed(4, 150, speed=per_second(30)),
    "layer": Breed(5, 150, speed=per_second(30)),
    "mine": Breed(2, 30, half_width=2),
    "crystal": Breed(2, 20),
    "bat": Breed(4, 150, armoured=True),
    "carrier": Breed(36, 600, 7, 5, per_second(16)),
    "keg": Breed(2, 100, half_width=2, speed=per_second(14)),
    "coupling": Breed(2, 300),
    "sac": Breed(30, 300, half_height=2.5),
    "maw": Breed(36, 0, 5, 3),
    "cannon": Breed(30, 300),
    "engine": Breed(90, 500, half_height=2.5),
    "thruster": Breed(48, 500, half_height=2.5),
    "reactor": Breed(360, 0, 4, 3),
}

TALLEST_FOE = max(breed.half_height for breed in BREEDS.values()) + 1  # either way
STATION_X = 68.0  # where enemies that stay come to rest
LANE_CHANGE = per_second(12)  # of an enemy
VOLLEYS = {"gunner": 2, "sniper": 2, "layer": 4, "carrier": 7}  # before it leaves
VOLLEY_TICKS = {"gunner": ticks(3), "sniper": ticks(2.2), "layer": ticks(1), "carrier": ticks(1)}
SNIPER_RETRY_TICKS = ticks(0.2)  # after it has held its fire
LAYER_STRIDE = 2  # lanes between mines
LAUNCH_LANES = (-2, 2, -1, 1, -3, 3, 0)  # from a carrier's own
FIRES_AT = {"tower": (72.0, 62.0, 52.0), "raider": (74.0, 62.0)}  # x
MINE_ARMS_X = SHIP_X + 20
BAT_POUNCES_X = 46.0
BAT_TURN_TICKS = ticks(0.35)
POUNCE_SPEED = per_second(70)
CHASER_SLOWS_X = 36.0
CHASER_CRUISE = per_second(14)
POD_SHOTS = 4  # in each lane beside it
POD_FAIR_X = SHIP_X + 16  # nearer than this it bursts into nothing
DARTS_SETTLE_X = 30.0  # from where a formation keeps to its lanes

STAGE_PACES = (1.0, 1.25, 1.42, 1.52, 1.85)  # factors on the difficulty's
RUSH_PER_STEP = 0.075  # of the stage's pace, added for each step of the multiplier
PLATING_PACE = 1.15  # a factor on it, with that upgrade
RUSH_GAIN, RUSH_LOSS = per_second(0.05), per_second(0.3)  # the most that the pace changes by
# The price of the gamble: streams, hunters and a boss's pot shots come oftener with a longer chain.
HUNT_TICKS = (ticks(6), ticks(4), ticks(3.6), ticks(3.6), ticks(3))  # between them, by stage
HUNTERS = ("raider", "bulwark", "mine", "bat", "ambush")  # each stage's own
HUNT_ORDER = ("stream", "raider", "stream", "hunter")
HUNT_STREAM_SHOTS = 4
HUNT_PER_STEP = 0.5  # added to their rate for each step of the multiplier
POT_SHOT_SHARE = 0.7  # of that rate, for a boss
POT_SHOT_X = 48.0  # from nearer than this, none is taken
LESSON_WAVES = 2  # at the start of a run, in which none comes
# Nothing is aimed at the ship unless a lane beside it is clear for so long about the arrival.
EXIT_BEFORE, EXIT_AFTER = ticks(0.45), ticks(0.25)
HUNTER_ROOM = 3  # open lanes that a chart must leave about one


class Timing(NamedTuple):
    """How long an attack is announced, and how long it is then live, in ticks."""

    warning: int
    lasts: int = 0


ATTACKS = {
    "stream": Timing(ticks(0.6), ticks(1.75)),
    "aimed": Timing(ticks(0.5)),
    "fan": Timing(ticks(0.6)),
    "snipe": Timing(ticks(1), ticks(0.2)),
    "beam": Timing(ticks(1.5), ticks(0.5)),
    "lightning": Timing(ticks(1.5), ticks(0.3)),
    "geyser": Timing(ticks(1.5), ticks(0.5)),
    "blast": Timing(ticks(1), ticks(0.25)),
    "lunge": Timing(ticks(1.4), ticks(0.35)),
    "ambush": Timing(ticks(1)),
    "pounce": Timing(ticks(0.5)),
    "gust": Timing(ticks(1.2), ticks(0.3)),
}
RIVAL = -1  # the owner of an attack that a rival sent. Grazing it pays nothing

BOSS_X = 66.0
BOSS_SLIDE = per_second(36)  # as it arrives, or is overtaken
BOSS_CLIMB = per_second(18)
ARRIVAL_SLIDE = 50.0
SECTION = 64.0  # by which the flagship slides, from one phase to the next
BLOW = 20  # to a boss, of a keg that is sent back or a coupling that is cut
KEG_FROM_X, KEG_BURSTS_X = 52.0, 58.0
KEG_RETURN_SPEED = per_second(60)
KEG_LANES = (-2, 2, -3, 3)  # from the ship's, one of which is picked
HULL_LANES = range(1, 8)  # that the airship fills
FLARE_X = 52.0
GAP_LANES = (-2, -1, 1, 2)  # from the ship's, likewise, for the gap in the reactor's beams
SAND_LANES = (-3, 3)  # from a bite's middle: one lane is left clear on each side
GASP_LANES = (-1, 1)  # likewise, from the open mouth
LUNGE_SPEED = per_second(150)
LUNGE_X = SHIP_X + 2
OVERTIME_TICKS = ticks(70)  # of a boss, after which only it scores, and its plates are loose
OVERTIME_DAMAGE = 4  # of the gun

FORMATION_POINTS = 200
FORMATION_LINKS = 4
STAR_POINTS = 50
PRIZES = ("cell", "wingmen", "halo", "slow", "shield")
HEART_CHANCE = 0.08  # that a prize is a heart, for a ship that lacks one
PRIZE_SPEED = per_second(14)
PRIZE_LANES = 2  # from where it is won to where it floats
PRIZE_LEAST_X = 48.0
PICKUP_TICKS = ticks(12)
MAGNET_SPEED = per_second(8)
POWER_TICKS = {"wingmen": ticks(12), "halo": ticks(10), "slow": ticks(6), "shield": ticks(15)}
SLOW_SKIP = 3  # the sky stands still on one tick in so many

UPGRADES = (
    Upgrade("long", "LONG LANCE", "It burns 50% longer"),
    Upgrade("quiver", "QUIVER", "Hold 4 lances; start with 2"),
    Upgrade("harvest", "HARVEST", "Burnt shots charge the lance"),
    Upgrade("needle", "NEEDLE", "Threads charge twice as fast"),
    Upgrade("riposte", "RIPOSTE", "Each graze shoots back"),
    Upgrade("quick", "QUICK GUN", "The gun fires 50% faster"),
    Upgrade("drill", "DRILL SHOTS", "The gun cuts through armour"),
    Upgrade("keel", "KEEL", "A hit only halves the chain"),
    Upgrade("magnet", "MAGNET", "Pickups come to your lane"),
    Upgrade("wind", "SECOND WIND", "A heart for every 400 grazes", "Costs a heart", hearts=-1),
    Upgrade("broad", "BROAD LANCE", "It burns three lanes", "Slow to charge"),
    Upgrade("ghost", "GHOST", "No harm while the lance burns", "Costs a heart", hearts=-1),
    Upgrade("glass", "GLASS TIP", "The lance hits 50% harder", "Costs a heart", hearts=-1),
    Upgrade("plating", "PLATING", "Two more hearts", "A faster sky", hearts=2),
)
