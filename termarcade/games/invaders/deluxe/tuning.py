"""The numbers of deluxe Pit Invaders. Lengths are in pixels, and speeds in pixels a tick."""

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.deluxe.chain import ChainRules
from termarcade.engine.deluxe.tables import Challenge, Upgrade
from termarcade.engine.geometry import Size

CHALLENGES = {
    "easy": Challenge(hearts=4, pace=1.36),
    "normal": Challenge(hearts=3, pace=1.44),
    "hard": Challenge(hearts=3, pace=1.6),
}
MOST_PACE = 2.5

# The pit
FIRST_X, PITCH = 4, 6  # of the stations
FLOOR_Y = 41  # of a station with no height
LEAN_DEGREES = 6  # of the barrel, for each pixel between the heights of the stations either side
MOST_LEAN_DEGREES = 48
SLIP_TICKS = ticks(1.5)  # for which a cart holds on to a slope of ice
TILT_TICKS = ticks(0.25)  # between a see-saw's notches
TILT_RISE = 0.08  # of each station from the middle, for each notch
CRATER_DEPTH = 2.0
HEAL_TICKS, HEAL_RISE = ticks(3), 0.5  # of a crater
GUST_TICKS, LULL_TICKS = ticks(7), ticks(1.5)
WIND_PULL = 0.0022  # pixels a tick each tick, for each point of a level's wind

# The cart
CART_LIFT = 2  # from the ground to its middle
CART_SPEED = 1.0
CART_HIT_BOX = Size(3, 3)
FIRM_TILT = 0.5  # less than this is a creep or a coast, and takes no step
FIRST_REPEAT_TICKS, REPEAT_TICKS = 12, 8  # of a held stick, between steps
RUN_UP = 3  # steps toward the lip that earn a launch
RUN_UP_TICKS = ticks(2)  # at a standstill, after which a run-up is lost
AIR_TICKS, LONG_AIR_TICKS = ticks(1.5), ticks(2.3)
AIR_STEPS = 3  # that can be taken in one flight
AIR_LAMPS, LONG_AIR_LAMPS = 1, 3  # that one flight can light
SPRING_TICKS = ticks(2.5)  # on the ground, before springs can launch again
AIR_TOP = 7  # the y that a launch reaches
SCORCH_TICKS = ticks(0.7)  # at one burning station, after which they hurt

# Shots
RELOAD_TICKS, QUICK_RELOAD_TICKS = ticks(0.25), ticks(0.18)
IRON_RELOAD_TICKS = ticks(0.5)  # more
AIR_RELOAD_TICKS = ticks(0.3)
SHOTS_ALOFT = 2
MUZZLE = 2  # above the cart's middle
SHOT_SPEED = 2.02
GRAVITY = 0.048  # pixels a tick each tick
AIR_SHOT = (2.3, -0.5)  # sideways and down
WALL = 1  # from each side of the field
SHOT_RADIUS = 1
BOUNCES = 2  # of a rubber shot
BOUNCE_SPEED = 1.8
RICOCHET_SHARE = 0.55  # of a bank shot's sideways speed, which its splinter has
CLUSTER_SPREAD = 0.4
BURST_REACH = Size(8, 7)  # each way from a keg, or from a lob that bursts
FLAK_REACH = 3
POWER_TICKS = ticks(12)

# The gamble
CHAIN = ChainRules(links_per_step=9, top=8, patience=ticks(5))
FIRST_TOP = 4  # the highest multiplier in the first built-in stage. Each stage adds one
SHOWMAN_STEPS = 4  # more
FRESH_TRICKS = 6  # in a row from one side of the pit, after which that side is stale
WILD_SHOT_LINKS = 4  # lost for a shot that was aimed at nothing, and hit nothing
ANGER = 0.25  # more attacks, for each step of the multiplier
HASTE = 0.12  # faster bombs, likewise
SPITE_FROM = (4, 6)  # the multipliers from which an aimed bomb has one more beside it
LAMPS, FEW_LAMPS = 8, 6  # to light, for the big ball
BALL_TICKS, LONG_BALL_TICKS = ticks(3), ticks(4.5)
BALL_SPEED = 1.6
BALL_RADIUS = 3
BALL_DEGREES = 58  # from upright
BALL_DAMAGE = 4
BALL_BITE_TICKS = ticks(0.7)  # between its wounds to a boss
SWEEP_BOMBS = 3  # that it must do away with at once, for the feat
KILL_POINTS, DENT_POINTS, SAUCER_POINTS, SQUASH_POINTS = 50, 10, 200, 150
BOSS_OVERTIME = ticks(100)  # after which only its phases score

# The rack
INVADER = Size(6, 4)
MITE = Size(4, 3)
COLUMN_PITCH, ROW_PITCH = 7, 6
RACK_TOP = 8  # the y of its first row
RACK_LEFT, RACK_RIGHT = 15, 65  # between which its invaders' middles stay
ENTRY_SPEED = 1.0
SINK = 2
LANDING_Y = 30
SHOWMAN_SINK = 1.3  # times as fast
FIRST_ATTACK_TICKS = ticks(0.1)
PATIENT_ATTACK_TICKS = ticks(1.1)  # in place of that, for a patient rack
WINCH_LIFT = 8
WINCH_TICKS = ticks(5)
FLASH_TICKS = ticks(0.12)

# Attacks
WARNINGS = {
    "bomb": ticks(0.5),
    "fire": ticks(0.7),
    "dive": ticks(0.7),
    "burrow": ticks(0.5),
    "snap": ticks(0.8),
    "mend": ticks(1.2),
    "landing": ticks(2),
    "rocks": ticks(0.7),
    "comb": ticks(0.7),
    "wall": ticks(1.1),
    "beam": ticks(1.25),
    "plunge": ticks(1.35),
    "erupt": ticks(1.25),
    "egg": ticks(0.5),
    "spike": ticks(0.5),
    "bolt": ticks(2.6),
}
MOST_NEAR, NEAR_STATIONS = 3, 3  # of a rack's attacks at once, within so far of the cart
BOMB_SPEED = per_second(26)
DROP_STATIONS = 2  # by which a bomb that is not aimed drifts toward the cart
LEAST_FALL_TICKS = ticks(0.35)
BOMB = Size(2, 3)
BLAST_REACH = 3  # each way from a station
BLAST_HEIGHT = 6
DIVE_TICKS = ticks(0.9)
RETURN_SPEED = 0.7
FLAME_TICKS = ticks(3)
ROLLING_TICKS = ticks(0.3)  # after its last step, for which a cart with a run-up is still rolling
SPIKE_LEAD = 3  # stations ahead of the cart
SPIKE_FIRST, SPIKE_LAST = 4, 8  # stations, which leave room to dodge on either side
SPIKE_TICKS = ticks(4)
BOLT_STATIONS = 5  # from a lip
BOLT_TICKS = ticks(0.35)
BEAM_TICKS = ticks(0.9)
HOPS, HOP_TICKS, HOP_HEIGHT, HOP_STATIONS = 3, ticks(1), 13, 2
BURROW_STATIONS = 4  # from the cart, where a borer goes in
TUNNEL_SPEED = per_second(20)
SNAPS = 3
DAZED_TICKS = ticks(2.5)
MOST_LOOSE = 8  # invaders out of the rack, past which no more are made

# Saucers and pickups
SAUCER_Y = 3
SAUCER_SPEED = per_second(10)
SAUCER_TICKS = ticks(1.5)  # into its wave
PICKUP_FALL = per_second(14)
PICKUP_TICKS = ticks(7)
PICKUP_STATIONS = 4  # from the cart, at least
MAGNET_PULL = per_second(25)
CART_REACH = Size(5, 6)

UPGRADES = (
    Upgrade("rapid", "THIRD BALL", "Three shots aloft, and sooner"),
    Upgrade("ricochet", "RICOCHET", "Bank shots split in two", "Weaker banks"),
    Upgrade("burst", "DEPTH CHARGE", "Lobs burst where they hit"),
    Upgrade("hang", "HANG TIME", "Longer air, for three lamps"),
    Upgrade("springs", "SPRINGS", "Up launches you from anywhere"),
    Upgrade("fuse", "SHORT FUSE", "Six lamps load the big ball"),
    Upgrade("demolition", "DEMOLITION", "The big ball lasts longer"),
    Upgrade("magnet", "MAGNET", "Pickups come, and last longer"),
    Upgrade("flak", "FLAK", "Shots knock out bombs"),
    Upgrade("showman", "SHOWMAN", "The multiplier goes 4 higher", "Racks sink faster"),
    Upgrade("glass", "GLASS CANNON", "Shots hit harder, pierce more", "-1 heart", hearts=-1),
    Upgrade("iron", "IRON CART", "One more heart", "Very slow reload", hearts=1),
)
