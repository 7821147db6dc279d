"""The numbers of deluxe Asteroids. Lengths are in pixels, and speeds in pixels a tick."""

from typing import NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.deluxe.chain import ChainRules
from termarcade.engine.deluxe.tables import Challenge, Upgrade

CHALLENGES = {
    "easy": Challenge(hearts=6, pace=0.85, heal=4),
    "normal": Challenge(hearts=5, pace=1.0, heal=2),
    "hard": Challenge(hearts=4, pace=1.15, heal=1),
}

# Flight. A tap is one whole turn, burst or stop, however long the keyboard reports it.
FIRM_TILT = 0.5  # less is a creep or a coast, and does nothing
HEADINGS = 12
TURN = 360 // HEADINGS  # degrees
SPIN_AFTER = 12  # ticks of a held key, from which it turns again
SPIN_EVERY = 6  # ticks
BURST_TICKS = 10
THRUST = per_second(2.1)  # gained on each tick of a burst
REVERSE_SHARE = 0.6  # of that, backward
TOP_SPEED = per_second(27)
DRAG = 0.027  # the share of its speed that an empty ship loses on each tick
GRIP = 0.12  # the share of its sideways speed that it loses on each tick of a burst
BRAKE = 0.22  # likewise, of all its speed; it is divided by the cube of the weight
BRAKE_TICKS = ticks(1.5)  # at most, for which a tap goes on braking
STOPPED_SPEED = per_second(2)  # at which the brake lets go
STILL_SPEED = per_second(4)  # below which Down backs up, and mines wake
WEIGHT_PER_ORE = 0.045  # of an empty ship's
MOMENTUM = 0.38  # the share of added weight that also lessens drag
LADEN_SLOWING = 0.3  # the share of it that lowers the top speed
TUG_SHARE = 0.5  # of the ore's weight
FLAIL_SHARE = 1.3  # likewise
PLATING_WEIGHT = 0.2
SHIP_RADIUS = 1.0  # that can be hit; it is drawn over twice as large
BOUNCE_SPEED = per_second(14)
# By stage: the ship's x, y and heading. The last is clear of the well, and faces away from it.
STARTS = (*((40.0, 25.0, 270),) * 4, (20.0, 24.0, 180))

# The gun.
SHOTS_A_BURST = 3
SHOT_GAP = 5  # ticks
RELOAD_TICKS = 24
SHOT_SPEED = per_second(72)
SHOT_TICKS = 27
SHOT_RADIUS = 0.9
MUZZLE = 2.5  # ahead of the ship's centre
AIM_REACH = 34.0
AIM_SLOPE = 0.3  # the tangent of the angle within which a shot is aimed for the player
WEAK_AIM_SHARE = 0.4  # of its distance, at which a weak point seems to be
SPREAD_DEGREES = 22
ORE_PER_EXTRA_SHOT = 6  # with the dynamo

# The haul.
ORE_PER_GEM = 3  # a gem of the tail is a step of the multiplier
CHAIN = ChainRules(ORE_PER_GEM, top=13)
HOLD = (CHAIN.top - 1) * ORE_PER_GEM  # ore; weight and risk end most hauls long before
GEM_GAP = 3.9
FIRST_GEM_GAP = 4.8
GEM_SPRING = 0.1  # the share of a slack rope that is taken up on each tick
GEM_COAST = 0.95  # the share of its speed that a gem keeps
GEM_SWING = 0.12  # the share of a tug that it keeps as speed
GEM_RADIUS = 0.6  # that can be cut
SHELTERED_GEMS = 3  # nearest to the ship, which nothing cuts off
CUT_EVERY = 4  # ticks between looks for what touches the tail
CUT_REST = ticks(2)  # after a cut, before there can be another
CUT_ORE_PER_GEM = 2  # that can be won back
ORE_TICKS = ticks(7)
SPILT_TICKS = ticks(4)
SPILT_NUMB_TICKS = ticks(0.7)  # for which spilt ore cannot be picked up
MOST_ORE = 48  # on the field
ORE_SPEED = per_second(7)  # as it is shed
SPILL_SPEED = per_second(30)
ORE_DRAG = 0.025
MAGNET_REACH = 6.0
WIDE_MAGNET_REACH = 8.0
MAGNET_SPEED = per_second(40)
SCOOP_REACH = 2.5
ORE_POINTS = 5
EMPTY_HEAT = 0.4  # the rate at which enemies attack a ship that hauls nothing
HEAT_PER_ORE = 0.07  # added to that
TUG_HEAT = 0.25  # likewise
PROSPECT_CHANCE = 0.4  # of one more ore from a rock
PROSPECT_SPEED = 1.2  # times as fast as rocks otherwise are
FLAIL_REACH = 1.5
FLAIL_EVERY = 8  # ticks

# The station.
# By stage: the two radii of its orbit, and its degrees a tick.
ORBITS = (
    (30.0, 15.5, per_second(7)),
    (24.0, 14.0, per_second(-11)),
    (29.0, 7.0, per_second(9)),
    (13.0, 14.0, per_second(-15)),
    (30.0, 15.5, per_second(8)),
)
ORBIT_START = 165  # degrees
STATION_SPEED = per_second(14)  # at most, as when it is towed
DOCK_REACH = 6.5
DOCK_SPEED = per_second(14)  # at most; it is divided by the weight
DOCK_TICKS = ticks(0.5)  # after braking or backing, for which the ship may still dock
STATION_REST = ticks(3)  # after a haul, so that stray ore is not banked by mistake
BANK_POINTS = 10  # for each ore, times the square of the multiplier
OVERTIME_PAY = 0.5  # the share of that which is paid in overtime
ORE_PER_NOVA = 18  # in one haul
REACTOR_ORE_PER_NOVA = 9
MOST_NOVAS = 2
BIG_HAUL = 12  # ore
HUGE_HAUL = 21
SHOCK_REACH_PER_ORE = 1.2
WHOLE_FIELD = 90.0
SHOCK_SPEED = per_second(90)
SMASH_DAMAGE = 7
NOVA_REACH = 22.0
LANCE_BASE = 4  # a haul wounds a boss by its ore, times half of this and the multiplier
OVERTIME_TICKS = ticks(50)  # into a wave, from which only banking scores
BOSS_OVERTIME_TICKS = ticks(90)
SHELL_EVERY = ticks(5)
SHELLED_HAUL = 18  # ore, which draws shells as overtime does


class Build(NamedTuple):
    """What a kind of solid is made of."""

    radius: float
    health: int
    points: int
    ore: int  # shed when it breaks
    speed: float = 0


SMALL, MEDIUM, LARGE = range(3)
ROCKS = {
    ("stone", LARGE): Build(4.6, 3, 10, 2, per_second(5)),
    ("stone", MEDIUM): Build(3.0, 2, 15, 2, per_second(7)),
    ("stone", SMALL): Build(1.9, 1, 20, 1, per_second(9)),
    ("ice", LARGE): Build(4.0, 2, 30, 5, per_second(6)),
    ("ice", SMALL): Build(1.4, 1, 20, 0, per_second(15)),
    ("iron", LARGE): Build(3.4, 6, 100, 6, per_second(3)),
    ("powder", LARGE): Build(3.0, 1, 40, 3, per_second(5)),
    ("crystal", LARGE): Build(3.6, 6, 60, 6, per_second(4)),
    ("lodestone", LARGE): Build(3.8, 7, 80, 4, per_second(3)),
}
BULK = (1, 2, 4)  # by size: how much of the field's supply a rock counts for
SUPPLY_BULK = (9, 12, 11, 13, 10)  # by stage: below this, more rocks are sent
MOST_ROCKS = 30
AIMED_SPEED = per_second(8)
ARRIVAL_TICKS = ticks(0.9)
ARRIVAL_ROOM = 20.0  # from the ship, where the table names no place
GRACE_TICKS = ticks(0.45)  # for which a fragment is harmless
FLASH_TICKS = 4
SPLIT_DEGREES = 35, 80  # the least and most by which a fragment leaves the line of the blow
SHARDS = 6
SHARD_TICKS = ticks(1.5)
IRON_PUSH = per_second(11)  # for each shot
IRON_TOP_SPEED = per_second(32)
IRON_SMASH_SPEED = per_second(10)  # from which it breaks what it meets
IRON_DRAG = 0.008
REFRACT_DEGREES = 50
LODESTONE_REACH = 20.0
LODESTONE_HOARD = 12  # ore, at most
LODESTONE_PULL = per_second(0.13)  # gained on each tick

FOES = {
    "mine": Build(1.8, 1, 30, 1, per_second(11)),
    "saucer": Build(2.8, 3, 100, 3, per_second(8)),
    "thief": Build(2.2, 2, 120, 2, per_second(17)),
    "ram": Build(2.8, 2, 150, 4, per_second(34)),
    "hunter": Build(2.8, 3, 80, 2, per_second(6)),
    "dart": Build(1.4, 1, 30, 1, per_second(11)),
    "limpet": Build(2.4, 4, 120, 3, per_second(12)),
    "sniper": Build(2.4, 3, 150, 3, per_second(4)),
    "carrier": Build(4.6, 14, 400, 9, per_second(3)),
    "comet": Build(2.2, 6, 200, 4, per_second(36)),
}
MOST_OF_A_KIND = {"mine": 4, "dart": 6, "carrier": 1, "limpet": 1}
MOST_OF_ANOTHER = 2
STEERING = 0.04  # the share of the way to the wished velocity, on each tick
MINE_BAIT = 15  # ore, a haul that wakes mines however it moves
MINE_PATIENCE = ticks(0.7)  # of a still ship
SAUCER_RELOAD = ticks(3.2)
SNIPER_RELOAD = ticks(4)
CARRIER_RELOAD = ticks(3.5)
RAM_REST = ticks(2.2)
RAM_OVERSHOOT = 10.0
RAM_SHIELD_COSINE = 0.3  # a shot more head-on than this is stopped
THIEF_GETAWAY_SPEED = per_second(9)
THIEF_GETAWAY_TICKS = ticks(6)
THIEF_GRAB = 6  # ore
THIEF_REACH = 2.5
HUNTER_DARTS = 3
DART_TICKS = ticks(7)
COMET_ORE_EVERY = 16  # ticks
COMET_SLOPE = 0.35  # at most
COMET_STRAY = 9.0  # from the ship, at most

# Attacks.
WARNINGS = {
    "bolt": ticks(0.7),
    "fan": ticks(1.1),
    "ring": ticks(1.1),
    "beam": ticks(1.4),
    "blast": ticks(1.7),
    "lightning": ticks(1.7),
    "mortar": ticks(1.7),
    "comet": ticks(1.5),
    "charge": ticks(1.4),
    "lunge": ticks(1.6),
    "gulp": ticks(1.3),
    "tractor": ticks(1.1),
}
LIVE_TICKS = {
    "beam": ticks(0.3),
    "blast": ticks(0.2),
    "lightning": ticks(0.2),
    "mortar": ticks(0.2),
    "gulp": ticks(2.4),
    "tractor": ticks(2),
}
BLAST_RADII = {"blast": 8.5, "lightning": 5.5, "mortar": 5.5}
LANE_HALF_WIDTHS = {"beam": 1.0, "comet": 2.2, "charge": 2.8, "lunge": 6.5, "tractor": 4.0}
RIVAL_OWNER = -2  # the number on the shells that are sent in a duel
BOLT_SPEED = per_second(14)
BOLT_RADIUS = 0.8
VOLLEYS = {"bolt": (0,), "fan": (-36, 0, 36), "ring": tuple(range(0, 360, 45))}  # degrees

# Places.
CURRENT_BAND = 14.0, 30.0  # its top and bottom
CURRENT_SPEED = per_second(9)
WIND_SPEED = per_second(3)  # on an empty ship; ore is a sail
WIND_PER_ORE = per_second(0.17)
STORM_CHARGE = 5400  # for one lightning; each ore of the haul adds 1 on each tick
WELL = 40.0, 22.0
WELL_RADIUS = 2.5
WELL_PULL = per_second(0.05)  # gained on each tick by an empty ship
WELL_OPENING_TICKS = ticks(1.5)  # into a wave, before it can hurt

# Bosses.
BOSS_OWNER = -1  # the number on the attacks for which it lies still
GUARDED_LANCE = 0.5  # the share of a lance that gets past a boss's guard
LANCE_PHASES = 2  # that one lance can go through
DAZE_TICKS = ticks(5)  # for which a shot on its weak point takes a boss's guard down
CHIPS_PER_ORE = 2  # shots on a boss's armour or weak point
CHIP_SPEED = per_second(10)
PHASE_ORE = 6
WEAK_POINTS = 10
CASTLE_RINGS = ((6.5, 8, 0.45), (10.5, 12, -0.3))  # radius, walls, degrees a tick
CASTLE_GAP_EVERY = 4  # walls
WALL = Build(2.3, 3, 10, 2)
CORE_RADIUS = 3.2
LURE_RADIUS = 2.4
CRUISE_SPEED = per_second(5)
LUNGE_SPEED = per_second(36)
GULP_PULL = per_second(0.16)  # gained on each tick
JAWS_REACH = 2.5
BAIT_HAUL = 9  # ore, a tail that Leviathan snaps at or that cuts a tow line
BAIT_REACH = 12.0  # from its mouth
BAIT_REST = ticks(9)  # from one snap to the next
TRACTOR_PULL = per_second(0.22)
TRACTOR_EVERY = 10  # ticks from one stolen ore to the next
TOW_LINE = 20.0
TOW_CUT_REACH = 1.5  # from a gem to the line
TOW_CUT_WOUND = 2  # for each ore of the tail
TOW_REST = ticks(10)  # before she seizes the station again
TURNING_MARGIN = 19.0  # from an edge, at which a cruising boss turns about

# Pickups.
PICKUP_TICKS = ticks(10)
PICKUP_REACH = 6.0  # the side of the ship's box for them
POWER_TICKS = {"spread": ticks(14), "magnet": ticks(10), "drill": ticks(8), "shield": ticks(30)}
DRILL_RADIUS = 3.5
SHIELD_SAFE_TICKS = ticks(1.2)

UPGRADES = (
    Upgrade("flail", "FLAIL", "Your tail breaks what it hits", "A heavier tail"),
    Upgrade("tug", "TUG ENGINE", "Ore weighs half as much", "Draws more fire"),
    Upgrade("scoop", "WIDE SCOOP", "Ore comes from further away"),
    Upgrade("cable", "STEEL CABLE", "A cut loses only one gem"),
    Upgrade("pierce", "PIERCER", "Shots go on through a kill"),
    Upgrade("stern", "STERN GUN", "Each burst also fires astern"),
    Upgrade("clamps", "CLAMPS", "A hit spills only half"),
    Upgrade("reactor", "REACTOR", "A nova for every 9 ore banked"),
    Upgrade("dynamo", "DYNAMO", "A side shot per 6 ore hauled"),
    Upgrade("prospect", "PROSPECTOR", "Rocks shed more ore", "Faster rocks"),
    Upgrade("slugs", "HEAVY SLUGS", "Shots do double damage", "-1 heart", hearts=-1),
    Upgrade("plating", "PLATING", "Two more hearts", "A heavier ship", hearts=2),
)
