"""The course of a run of Duskwing: the order of things in a tick, the stages and the ending."""

from termarcade.engine.geometry import clamp
from termarcade.engine.pad import Pad
from termarcade.games.scroller import arrivals, gunnery, raiders, tuning
from termarcade.games.scroller.state import Scroller


def step(state: Scroller, pad: Pad) -> None:
    """Play one tick."""
    if state.fate != "playing":
        _hold_finale(state)
        return
    state.stage_ticks += 1
    state.scrolled += state.pace
    _fly(state, pad)
    arrivals.admit(state)
    raiders.act(state)
    gunnery.run_gun(state, pad)
    if state.kills == state.course.goal:
        state.fate = "won"
    elif raiders.strike_ship(state):
        state.fate = "lost"
        state.emit("struck", state.ship.x, state.ship.y)
    else:
        _escalate(state)


def _fly(state: Scroller, pad: Pad) -> None:
    ship = state.ship
    y = ship.y + ship.down.step(pad.y, state.stage.ship_speed)
    ship.y = clamp(y, tuning.SHIP_TOP, tuning.SHIP_BOTTOM)


def _escalate(state: Scroller) -> None:
    following = state.stage_number + 1
    if state.kills >= following * tuning.STAGE_KILLS:
        state.stage_number, state.stage_ticks = following, 0
        state.waiting, state.lull = [], tuning.ESCALATION_LULL
        state.emit("escalate")


def _hold_finale(state: Scroller) -> None:
    """All stands still for a moment, so that the deciding hit can be seen and heard."""
    state.finale_ticks += 1
    if state.finale_ticks >= tuning.FINALE_TICKS:
        state.outcome = state.fate
        state.emit(state.outcome)
