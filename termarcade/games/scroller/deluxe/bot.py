"""A bot that plays deluxe Duskwing by taps, planning a few of them ahead.

It decides once a beat, which is long enough for its last tap to have shown on the field.
"""

from termarcade.engine.geometry import WIDTH
from termarcade.engine.pad import IDLE, Pad
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.forecast import Forecast
from termarcade.games.scroller.deluxe.state import DuskDeluxe

LEAST_BEAT = 9  # ticks
BEAT_MARGIN = 3  # ticks beyond the lag
SIGHT = 75  # ticks that it plans for
LEAVING_TICKS = 4  # after a tap, in which the old lane can still hurt
# What things are worth to it, for each beat.
HIT = -100.0
TAP = -0.15
GRAZE = {True: 1.0, False: -1.0}  # by whether it is bold
TARGET = 0.5
PART = 0.9
LANCED_PART = 4.0
BLOW = 2.5  # a keg or a coupling
PICKUP = 1.5
OFF_CENTRE = -0.03  # for each lane
PULL = 0.25  # of a lane's worth, which is lost for each lane on the way to it
LATER = 0.85  # the weight of each beat against the one before
WORTH_A_LANCE = 9  # shots' worth in its lane


def play(state: DuskDeluxe, lag: int = 0, bold: bool = True) -> Pad:
    """Give the pad for `lag` ticks from now. A `bold` bot grazes; a cautious one keeps clear."""
    beat = max(LEAST_BEAT, lag + BEAT_MARGIN)
    if state.tick % beat:
        return IDLE
    forecast = Forecast(state, lag + SIGHT + beat)
    way, worth = _best_tap(state, forecast, lag, beat, bold)
    return Pad(y=way, fire=_wants_lance(state, way, cornered=worth < HIT / 3))


def _best_tap(
    state: DuskDeluxe, forecast: Forecast, lag: int, beat: int, bold: bool
) -> tuple[int, float]:
    """Find the first tap of the best plan, and that plan's worth."""
    lures, lane = _lures(state), state.ship.lane
    for wait, way in forecast.gusts:
        lane = lanes.nearest(lane + way) if wait <= lag else lane
    plans = {lane: (0.0, 0)}  # by the lane that each ends in: its worth and its first tap
    weight = 1.0
    for start in range(lag, lag + SIGHT, beat):
        longer: dict[int, tuple[float, int]] = {}
        for here, (worth, first) in plans.items():
            for way in (0, -1, 1):
                if 0 <= here + way < lanes.COUNT:
                    there, gain = _one_beat(forecast, here, way, range(start, start + beat), bold)
                    total = worth + weight * (gain + lures[there])
                    if there not in longer or total > longer[there][0]:
                        longer[there] = total, way if start == lag else first
        plans, weight = longer, weight * LATER
    worth, first = max(plans.values())
    return first, worth


def _one_beat(
    forecast: Forecast, lane: int, way: int, during: range, bold: bool
) -> tuple[int, float]:
    """Give the lane in which a beat that begins with a tap, or with none, ends, and its worth."""
    deadly, start = forecast.deadly, during.start
    window, there = ((1 << len(during)) - 1) << start, lane + way
    hurt = deadly[there] & window or (way and deadly[lane] >> start & (1 << LEAVING_TICKS) - 1)
    for wait, push in forecast.gusts:
        if start < wait <= during.stop:
            there = lanes.nearest(there + push)
            hurt = hurt or deadly[there] & window
    if hurt:
        return there, HIT
    above = there > 0 and deadly[there - 1] & window != 0
    below = there < lanes.LAST and deadly[there + 1] & window != 0
    return there, GRAZE[bold] * (above + below) + TAP * abs(way)


def _lures(state: DuskDeluxe) -> list[float]:
    """Rate each lane by what there is to shoot or fetch in it, or in the lanes near it."""
    own = [0.0] * lanes.COUNT
    armed = state.lances or state.lance.burning
    for foe in state.foes:
        if foe.shut or foe.health <= 0:
            continue
        if tuning.SHIP_X < foe.x < WIDTH and (armed or not foe.breed.armoured):
            lane = lanes.at(foe.y) if foe.part else foe.lane
            worth = (LANCED_PART if armed else PART) if foe.part else TARGET
            worth = BLOW if foe.kind in ("keg", "coupling") else worth
            own[lane] = max(own[lane], worth)
    for pickup in state.pickups:
        if tuning.SHIP_X < pickup.x < tuning.SHIP_X + SIGHT * -pickup.vx:
            own[lanes.at(pickup.y)] = PICKUP
    wanted = [(lane, worth) for lane, worth in enumerate(own) if worth]
    return [
        max((worth * _nearness(abs(lane - at)) for at, worth in wanted), default=0)
        + OFF_CENTRE * abs(lane - lanes.MIDDLE)
        for lane in range(lanes.COUNT)
    ]


def _nearness(apart: int) -> float:
    return PULL * (1 - apart / lanes.COUNT) if apart else 1


def _wants_lance(state: DuskDeluxe, way: int, cornered: bool) -> bool:
    """Say whether the lane that the ship is bound for is worth a lance, or it is the way out."""
    if not state.lances or state.lance.burning:
        return False
    y = lanes.middle(state.ship.lane + way)
    ahead = [foe for foe in state.foes if abs(foe.y - y) < 3 and tuning.SHIP_X < foe.x < WIDTH]
    if cornered or (state.boss and not state.slide):
        return cornered or any(foe.part and not foe.shut for foe in ahead)
    worth = sum(foe.health + 1 for foe in ahead)
    worth += sum(abs(shot.y - y) < 2 and shot.x > tuning.SHIP_X for shot in state.shots)
    spare = state.lances == state.most_lances
    return worth >= (WORTH_A_LANCE // 3 if spare else WORTH_A_LANCE)
