"""The numbers of deluxe Stayin' Alive."""

from typing import NamedTuple

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.chain import ChainRules
from termarcade.engine.deluxe.tables import Challenge, Upgrade


class Window(NamedTuple):
    """How many ticks from the beat a pose may be. Late is wider, as links and screens are."""

    early: int
    late: int
    perfect: int  # either way


# The beat
BAR = 4  # beats
VENUE_BEATS = (32, 31, 30, 29, 28)  # ticks a beat in each venue's song
BOSS_BEAT = 28  # ticks
FALL_BEATS = 4  # from a thing's coming into view to its landing
LEAST_NOTICE_BEATS = 3  # before a chart's first landing
WINDOWS = {"easy": Window(8, 10, 4), "normal": Window(7, 9, 3), "hard": Window(6, 8, 2)}
HABIT_SHARE = 0.125  # of the way that a press moves the lateness which is expected of the next
MOST_HABIT_TICKS = 6
LATEST_TICKS = 13  # after a beat: any later is nearer to the next, at the quickest tempo
METRONOME_TICKS = 2  # added to the early and the perfect window

# The dancer
FIRM_TILT = 0.5  # less than this is a creep or a coast, and is no step
RUN_AFTER_TICKS = 11  # of a held stick before its second step: longer than any one tap
RUN_TICKS = 9  # between later steps
STEP_TICKS = 4
MOST_WAITING_STEPS = 2  # that are remembered during a pose
SPEED = 2.0  # pixels a tick, at which the body follows its tile
POSE_TICKS = 18  # even after the latest pose, this leaves time for one step before the next beat
QUICK_POSE_TICKS = 9
PLATFORM_TICKS = 3  # added to a pose
STUMBLE_TICKS = 20
SLIDE_TILES = 2
SLIDE_TICKS = 26  # for which nothing can hurt
SLIDE_MOVE_TICKS = 8  # of those, before the next step
SLIDE_REST_TICKS = 56  # from one slide to the next
SLIDE_AIM_TILES = 3  # within which a slide turns to meet a skate or a laser

# The hold on a gold record
HOLD_BEATS = 2  # from the gold to the skull that follows it
PAYOUTS_PER_BEAT = 4
PAYOUTS = HOLD_BEATS * PAYOUTS_PER_BEAT - 1  # the last is a quarter of a beat before the skull
PAYOUT_POINTS = 20  # for the first, twice that for the second, and so on
PAYOUT_GROOVE = 1
HIGH_ROLLER_FACTOR = 3  # on those points

# The groove
FULL_GROOVE = 96
GOOD_GROOVE, PERFECT_GROOVE, SLIDE_GROOVE = 2, 3, 3
STUMBLE_GROOVE = 6  # lost
SHOWBOAT_FACTOR = 4  # on the groove and the points of a slide through danger
FEVER_BEATS = 16
LONG_FEVER_BEATS = 24
FEVER_SIGHT_BEATS = 2  # a fever runs down only while a prize is this near
MOST_FEVERS = 2  # whole ones, that stars can add up to
FEVER_TILES = 2  # either side, within which a pose in fever smashes things
CHAIN = ChainRules(links_per_step=8, top=8, patience=ticks(5))
CROWN_CHAIN = CHAIN._replace(top=12)

# Points, before the multiplier. Fever doubles them.
PLAIN_POINTS, GOOD_POINTS, PERFECT_POINTS = 20, 30, 50
RECORD_FACTOR = 3
SMASH_POINTS = 20
SLIDE_POINTS = 40
FLOURISH_FACTOR = 2  # on the points and the groove of a catch made out of a slide

# Hazards
GRACE_TICKS = 4  # after a landing, in which a step still escapes it
TOUCH_PIXELS = 3  # from a skate or a laser
UNMASK_BEATS = 1.5  # before it lands
BOUNCE_TILES, BOUNCE_BEATS = 2, 2
FREEZE_GRACE_TICKS = 6  # after the whistle, in which a step is forgiven
HECKLE_PACE = 0.9  # above which the crowd throws tomatoes that are in no chart
HECKLE_CHANCE = 0.5  # on each beat, for each 1 of pace above that
SHOWING_OFF_PACE = 0.1  # added for each step of the multiplier: more tomatoes and skulls
WALLFLOWER_NOTES = 8  # missed in a row, at which the crowd turns on the dancer
WALLFLOWER_PACE = 0.8  # added then
HIGH_ROLLER_PACE = 0.2
DARE_CHANCE = 0.15  # that a note has gold beside it, for each step of the multiplier
SOME_SKULLS_PACE, ALL_SKULLS_PACE = 1.0, 1.2  # from which a chart's `y` and `Y` fall

# Pickups
POWER_TICKS = {"magnet": ticks(12), "midas": ticks(10), "shades": ticks(30)}
GIFTS = ("star", *POWER_TICKS)

# Bosses
PLAIN_DAMAGE, POSE_DAMAGE, JACKPOT_DAMAGE = 1, 2, 4
WEAK_DAMAGE = {"ring": 10, "echo": 4, "glint": 4, "bomb": 4}  # of a pose, in place of the usual
RING_BEATS = 2  # from a fist's landing to the beat on which its ring can be stamped on
GLINTS = (3, 4, 5)  # tiles that the mirror ball lights at a time, in each phase
BOSS_SPEED = 0.8  # pixels a tick
BOSS_OFFSET = 27  # pixels from the middle, where little falls in front of it
BOSS_Y = 16
OVERTIME_TICKS = ticks(70)  # after which a boss sends drones
OVERTIME_RAMP_TICKS = ticks(30)  # from then until there is one on every beat

# Duels
SEND_LINKS = 11
CANCEL_LINKS = 3
VOLLEY_TOMATOES = 4
MOST_VOLLEY_TOMATOES = 2 * VOLLEY_TOMATOES  # that can wait to be thrown

CHALLENGES = {
    "easy": Challenge(hearts=7, pace=0.9),
    "normal": Challenge(hearts=4, pace=1.0),
    "hard": Challenge(hearts=3, pace=1.25, heal=0),
}

UPGRADES = (
    Upgrade("metronome", "METRONOME", "A wider beat, more perfects"),
    Upgrade("quick", "QUICK FEET", "A pose holds you half as long"),
    Upgrade("hands", "JAZZ HANDS", "A perfect catches either side"),
    Upgrade("stomp", "STOMP", "Perfects stop tomatoes, drones"),
    Upgrade("moonwalk", "MOONWALK", "A smooth slide earns another"),
    Upgrade("showboat", "SHOWBOAT", "Slides through danger pay x4"),
    Upgrade("afterglow", "AFTERGLOW", "Fever lasts two bars more"),
    Upgrade("wind", "SECOND WIND", "A venue's first fever heals"),
    Upgrade("crown", "CROWN", "The multiplier goes up to x12"),
    Upgrade("platforms", "PLATFORMS", "One more heart", "Longer poses", hearts=1),
    Upgrade("diva", "DIVA", "The groove fills twice as fast", "Costs a heart", hearts=-1),
    Upgrade("roller", "HIGH ROLLER", "Holding gold pays x3", "More tomatoes"),
)
