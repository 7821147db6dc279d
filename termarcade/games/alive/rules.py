"""The course of a run of Stayin' Alive: health, catches, and the counter."""

from termarcade.engine.clock import TICKS_PER_SECOND
from termarcade.engine.geometry import clamp
from termarcade.engine.pad import Pad
from termarcade.engine.state import Options
from termarcade.games.alive import shower, tuning
from termarcade.games.alive.state import Alive, Dancer, Drop


def start(state: Alive, _options: Options) -> None:
    """Let the first things fall."""
    shower.begin(state)


def step(state: Alive, pad: Pad) -> None:
    """Play one tick."""
    _move(state.dancer, pad)
    _wear_off_power(state)
    shower.fall(state)
    state.health -= state.drain
    for drop in state.drops:
        if drop.y >= tuning.GOOD_FROM_Y and not drop.caught:
            _meet(state, drop)
    state.health = clamp(state.health, 0.0, tuning.FULL_HEALTH)
    _judge(state)
    _applaud(state)


def _move(dancer: Dancer, pad: Pad) -> None:
    x = dancer.x + dancer.stride.step(pad.x, tuning.DANCER_SPEED)
    dancer.x = clamp(x, tuning.DANCER_LEFT, tuning.DANCER_RIGHT)
    dancer.cheer = max(0, dancer.cheer - 1)
    dancer.wince = max(0, dancer.wince - 1)


def _wear_off_power(state: Alive) -> None:
    if state.power_ticks:
        state.power_ticks -= 1
        if not state.power_ticks:
            state.power = "none"
            state.emit("fade")


def _meet(state: Alive, drop: Drop) -> None:
    gap = abs(drop.x - state.dancer.x)
    if drop.good:
        if gap < tuning.GOOD_REACH:
            _enjoy(state, drop)
    elif gap < tuning.BAD_REACH and tuning.BAD_FROM_Y <= drop.y <= tuning.BAD_UNTIL_Y:
        if state.power == "fever":
            drop.caught = True
            state.emit("smash", drop.x, drop.y, tuning.SMASH_POINTS * state.multiplier)
        elif not state.dancer.wince:
            _suffer(state, drop)


def _enjoy(state: Alive, drop: Drop) -> None:
    drop.caught = True
    state.health += tuning.HEALTH[drop.kind]
    state.dancer.cheer = tuning.CHEER_TICKS
    before = state.multiplier
    state.streak += 1
    if state.multiplier > before:
        state.emit("streak", drop.x, tuning.GOOD_FROM_Y - tuning.NEIGHBOUR_DEPTH / 2)
    state.emit(drop.kind, drop.x, drop.y, tuning.CATCH_POINTS * state.multiplier)
    if drop.kind in tuning.POWERS:
        state.power = "fever" if drop.kind == "star" else "slow"
        state.power_ticks = tuning.POWER_TICKS


def _suffer(state: Alive, drop: Drop) -> None:
    drop.caught = True
    state.health += tuning.HEALTH[drop.kind] * state.challenge.harm
    state.dancer.wince = tuning.WINCE_TICKS
    state.streak = 0
    state.emit("ouch", drop.x, drop.y)


def _judge(state: Alive) -> None:
    x, mark = state.dancer.x, state.mark
    if state.health <= 0:
        state.outcome = "lost"
        state.emit("collapse", x, tuning.DANCER_Y)
    elif mark is not None and state.tick >= mark:
        state.outcome = "won"
        state.emit("finale", x, tuning.GOOD_FROM_Y, round(state.health * tuning.WIN_POINTS))
    elif state.health < tuning.LOW_HEALTH:
        if state.tick % tuning.ALARM_TICKS == 0:
            state.emit("alarm")
    elif mark is not None and _counts_down(mark - state.tick):
        state.emit("count")


def _applaud(state: Alive) -> None:
    if state.tick % tuning.SONG_TICKS == 0 and state.encores and state.outcome == "playing":
        points = round(state.health * state.night.encore_points)
        state.emit("encore", *tuning.ENCORE_AT, points)


def _counts_down(left: int) -> bool:
    return left <= tuning.COUNTDOWN_TICKS and left % TICKS_PER_SECOND == 0
