"""The price of the gamble: the longer the chain, the faster the sky and the fuller."""

from termarcade.engine.geometry import approach
from termarcade.games.scroller.deluxe import charts, lanes, tuning
from termarcade.games.scroller.deluxe.rules import aiming, roster
from termarcade.games.scroller.deluxe.state import DuskDeluxe, Reading, Shot


def rush(state: DuskDeluxe) -> None:
    """Let one tick pass, in which the pace creeps up with the chain, or soon falls with it."""
    steps = 0 if state.in_lesson else state.chain.multiplier - 1
    due = state.stage_pace * (1 + tuning.RUSH_PER_STEP * steps)
    due *= tuning.PLATING_PACE if state.has("plating") else 1
    change = tuning.RUSH_GAIN if due > state.pace else tuning.RUSH_LOSS
    state.pace = approach(state.pace, due, change)
    state.flown += state.pace


def press(state: DuskDeluxe, stage: int) -> None:
    """Let one tick pass in a stage, counted from 0, and send what the chain draws, if it is due."""
    if state.in_lesson:
        return
    rate = state.pace * (1 + tuning.HUNT_PER_STEP * (state.chain.multiplier - 1))
    state.hunt += rate * tuning.POT_SHOT_SHARE if state.boss else rate
    if state.hunt < tuning.HUNT_TICKS[stage]:
        return
    if _take_pot_shot(state) if state.boss else _add_to_chart(state, stage):
        state.hunt = 0
        state.hunts += 1


def _take_pot_shot(state: DuskDeluxe) -> bool:
    resting = not state.boss or state.boss.move_number < 0
    if resting or state.attacks:  # never under cover of a salvo
        return False
    parts = [foe for foe in state.foes if foe.part and foe.x > tuning.POT_SHOT_X]
    return bool(parts) and aiming.attack_ship(state, "aimed", parts[state.turn % len(parts)])


def _add_to_chart(state: DuskDeluxe, stage: int) -> bool:
    """Slip what is next into the chart that is coming in, and say whether that had room."""
    if not state.readings:
        return False
    kind, reading = tuning.HUNT_ORDER[state.hunts % len(tuning.HUNT_ORDER)], state.readings[-1]
    if kind == "stream":
        return _send_streams(state, reading)
    own = tuning.HUNTERS[stage]
    # A stage's own hunter waits until a set piece has introduced it.
    return _send_hunter(state, reading, own if kind == "hunter" and own in state.met else "raider")


def _send_streams(state: DuskDeluxe, reading: Reading) -> bool:
    """Lay a short stream beside the ship's lane, or two with a lane to thread between them."""
    room = _as_flown(reading, charts.stream_lanes(reading.name, reading.column))
    if not room:
        return False
    first = min(room, key=lambda lane: abs(abs(lane - state.ship.lane) - 1))
    partners = [lane for lane in room if abs(lane - first) == 2]
    partners.sort(key=lambda lane: abs(lane - state.ship.lane))
    for lane in (first, *partners[:1]):
        for number in range(tuning.HUNT_STREAM_SHOTS):
            x = tuning.ENTRY_X + reading.gap + number * tuning.COLUMN
            state.shots.append(Shot(x, lanes.middle(lane), -tuning.SCROLL))
    return True


def _send_hunter(state: DuskDeluxe, reading: Reading, kind: str) -> bool:
    """Send one out of the gun's way."""
    room = _as_flown(reading, charts.open_lanes(reading.name, reading.column))
    if len(room) < tuning.HUNTER_ROOM:
        return False
    if kind == "ambush":
        return aiming.attack_ship(state, kind)
    lane = state.dice.pick([lane for lane in room if lane != state.ship.lane])
    roster.add(state, kind, tuning.ENTRY_X, lane)
    return True


def _as_flown(reading: Reading, drawn: tuple[int, ...]) -> list[int]:
    return [lanes.LAST - lane if reading.flipped else lane for lane in drawn]
