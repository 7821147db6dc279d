"""The numbers of deluxe Yars. Lengths are in pixels, and speeds in pixels a tick at pace 1."""

from typing import NamedTuple

from termarcade.engine.clock import per_second, ticks
from termarcade.engine.deluxe.chain import ChainRules
from termarcade.engine.deluxe.tables import Challenge, Upgrade
from termarcade.engine.geometry import Size

CHALLENGES = {
    "easy": Challenge(hearts=7, pace=0.85, heal=3),
    "normal": Challenge(hearts=6, pace=1.0, heal=3),
    "hard": Challenge(hearts=5, pace=1.2, heal=2),
}

FLY_START = (6, 5)  # column and row
FLY_FIRST_COLUMN = 2  # clear of the cannon
FLY_SPEED = per_second(32)
FLY_HIT_BOX = Size(1.5, 1.5)  # far smaller than it is drawn
FLY_REACH = Size(4, 3)  # for what it wants to touch
FIRM_TILT = 0.3  # less than this is the creep after a tap
RUN_AFTER = 6.0  # pixels' worth of holding, before a second step: so any tap is exactly one

GUN_TICKS = ticks(0.13)
BURST = 3  # shots for one press
SHOT_SPEED = per_second(70)
SHOT_TICKS = ticks(0.42)  # so that clearing a way means coming under the turrets
SHOT_SIZE = Size(3, 3)


class Calibre(NamedTuple):
    """One size of the cannon's shot."""

    food: int  # that it takes
    damage: int
    hot_damage: int
    plough: int  # tiles that it goes through
    height: float  # for hitting enemies
    points: int


CALIBRES = (
    Calibre(food=3, damage=1, hot_damage=2, plough=0, height=2, points=20),
    Calibre(food=7, damage=3, hot_damage=5, plough=3, height=4, points=120),
    Calibre(food=12, damage=7, hot_damage=10, plough=20, height=8, points=400),
)
FULL = CALIBRES[-1].food
CANNON_X = 2.0
WIND_UP_TICKS = ticks(0.45)
LEAST_NOTICE = ticks(0.95)  # from the press until the shot reaches the fly, however near that is
BOLT_SPEED = per_second(60)
BOLT_HIT_BOX = Size(3, 2)  # for hitting the fly, at any size: one step always clears it
REBOUND_SPEED = per_second(28)  # off a mirror
FAIR_RANGE = 12.0  # a mirror nearer than this to the fly sends nothing back at it
HOT_TICKS = ticks(0.5)  # before it reaches the fly, from which a shot in its row turns hot
HOT_LINKS = 3
JACKPOT_FACTOR = 2  # on the damage, for a swirl hit in flight
JACKPOT_POINTS = 4  # times the usual
JACKPOT_LINKS = 5
FAMINE_TILES = 14  # left, from which food comes by itself
FAMINE_TICKS = ticks(0.8)  # for each unit of it

CHAIN = ChainRules(links_per_step=8, top=8, patience=ticks(4.5))
CROWN_CHAIN = CHAIN._replace(top=12)
BITE_POINTS = 10  # for each unit of food
TILE_POINTS = 5
FOE_POINTS = 30
CORE_POINTS = 200
OVERTIME_TICKS = ticks(45)  # into a fortress, from which only its core is worth points
BOSS_OVERTIME_TICKS = ticks(90)
OVERTIME_PACE = 1.4

BUILD_TICKS = 4  # for each column of a new fortress
FIRST_FORT_COLUMN = 9
AFTERMATH_TICKS = ticks(1.3)
REGROW_TICKS = ticks(6)
FUSE_TICKS = ticks(1.4)
CHAIN_FUSE_TICKS = ticks(0.4)
BLAST_SIZE = Size(11, 11)
BLAST_TICKS = ticks(0.15)

CORE_SIZE = 6.0
CORE_MERCY = 2.0  # by which it is smaller for hitting the fly
CORE_SPEED = per_second(9)
CORE_REST_TICKS = ticks(3.2)  # at each row of its patrol
CORE_FLASH_TICKS = ticks(0.2)
TEMPER_TICKS = ticks(4.8)  # between its attacks
BITE_ANGER = 6  # ticks that each bite takes off the wait of the core and the turrets
SWIRL_WARNING = ticks(1.3)
SWIRL_SPEED = per_second(36)
SLIDE_SPEED = per_second(40)  # to the swirl's row
RETURN_SPEED = per_second(70)

BULLET_SPEED = per_second(18)
BULLET_SIZE = Size(1.5, 1.5)
TURRET_TICKS = ticks(3)  # between shots, with one turret in range
TURRET_CROWD = 0.25  # more shots for each further one
TURRET_LOOK_TICKS = ticks(0.3)  # between looks, with none in range
TURRET_RANGE = 34.0
TURRET_WARNING = ticks(0.65)
FAN_WARNING = ticks(0.7)
FAN_DEGREES = (-26, 0, 26)
RING_BULLETS = 12
RING_RANGE = 16.0  # nearer than this a ring has no gaps, and so a fan comes instead
ROW_BEAM_WARNING = ticks(1.1)
ROW_BEAM_TICKS = ticks(0.4)
ROW_BEAM_GAP = 3  # rows from one to the next
BAR_GAP = 4  # columns from one upright beam to the next
BEAM_WIDTH = 2.5
MORTAR_WARNING = ticks(1.4)
WALL_WARNING = ticks(1.0)
WALL_GAPS = (-3, -2, 2, 3)  # rows from the fly's to the middle of the gap in a wall of bullets
HATCH_TICKS = ticks(4)  # from one egg to the next
HATCH_WARNING = ticks(1.5)

ZONE_WIDTH = 8.0
ZONE_RANGE = (14.0, 42.0)  # of its middle
ZONE_STEP_TICKS = ticks(0.6)  # for each pixel

PICKUP_TICKS = ticks(22)
PRIZES = ("heart", "jelly", "frenzy", "spread", "bubble", "freeze")
POWER_TICKS = {"frenzy": ticks(8), "spread": ticks(14), "bubble": ticks(25), "freeze": ticks(5)}
BUBBLE_SAFE_TICKS = ticks(1)
CRUMB_SPEED = per_second(22)

UPGRADES = (
    Upgrade("jaws", "QUICK JAWS", "Bite half as fast again"),
    Upgrade("acid", "ACID SPIT", "Gun melts armour and mirrors"),
    Upgrade("tail", "STINGERS", "Gun fires all four ways"),
    Upgrade("burst", "BURST", "Cannon shots explode: harder", "-1 heart", hearts=-1),
    Upgrade("daredevil", "DAREDEVIL", "Hot shots refill the cannon"),
    Upgrade("belch", "BELCH", "Each new size clears bullets"),
    Upgrade("scavenger", "SCAVENGER", "Gun kills feed the cannon"),
    Upgrade("seeker", "SEEKER", "Cannon shots curve to the core"),
    Upgrade("crown", "CROWN", "Multiplier rises to x12"),
    Upgrade("glutton", "GLUTTON", "Each bite takes two tiles", "-1 heart", hearts=-1),
    Upgrade("glass", "GLASS WINGS", "Cannon hits half again as hard", "-1 heart", hearts=-1),
    Upgrade("hide", "THICK HIDE", "Two more hearts", "slower bites", hearts=2),
)
JAWS_FACTOR = 0.67  # on the time of a bite
HIDE_FACTOR = 1.5
GLASS_FACTOR = 1.5  # on damage
BURST_DAMAGE = 1
DAREDEVIL_SHARE = 3  # a hot shot gives back this part of its food
SCAVENGER_FOOD = 2
SEEKER_SPEED = per_second(18)
