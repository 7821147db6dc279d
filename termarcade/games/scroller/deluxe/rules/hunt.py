"""The price of the gamble: the longer the chain, the faster the sky and the more is aimed."""

from termarcade.engine.geometry import approach
from termarcade.games.scroller.deluxe import charts, lanes, tuning
from termarcade.games.scroller.deluxe.rules import aiming, roster
from termarcade.games.scroller.deluxe.state import DuskDeluxe


def rush(state: DuskDeluxe) -> None:
    """Let one tick pass, in which the pace creeps up with the chain, or soon falls with it."""
    steps = 0 if state.in_lesson else state.chain.multiplier - 1
    due = state.stage_pace * (1 + tuning.RUSH_PER_STEP * steps)
    change = tuning.RUSH_GAIN if due > state.pace else tuning.RUSH_LOSS
    state.pace = approach(state.pace, due, change)
    state.flown += state.pace


def press(state: DuskDeluxe, stage: int) -> None:
    """Let one tick pass in a stage, counted from 0, and send a raider or a pot shot if due."""
    if state.in_lesson:
        return
    rate = state.pace * (1 + tuning.HUNT_PER_STEP * (state.chain.multiplier - 1))
    state.hunt += rate * tuning.POT_SHOT_SHARE if state.boss else rate
    if state.hunt >= tuning.HUNT_TICKS[stage] and (_take_pot_shot(state) or _send_raider(state)):
        state.hunt = 0


def _take_pot_shot(state: DuskDeluxe) -> bool:
    parts = [foe for foe in state.foes if foe.part and foe.x > tuning.POT_SHOT_X]
    resting = not state.boss or state.boss.move_number < 0
    if not parts or resting or state.attacks:  # never under cover of a salvo
        return False
    return aiming.attack_ship(state, "aimed", parts[state.turn % len(parts)])


def _send_raider(state: DuskDeluxe) -> bool:
    """Slip one into the chart that is coming in, out of the gun's way, if that leaves room."""
    if state.boss or not state.readings:
        return False
    reading = state.readings[-1]
    chart = charts.chart(reading.name)
    room = chart.open_lanes(reading.column)
    if reading.column >= chart.width or len(room) < tuning.RAIDER_ROOM:
        return False
    room = [lanes.LAST - lane if reading.flipped else lane for lane in room]
    lane = state.dice.pick([lane for lane in room if lane != state.ship.lane])
    roster.add(state, "raider", tuning.ENTRY_X, lane)
    return True
