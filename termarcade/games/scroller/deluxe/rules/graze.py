"""The gamble: what passes close to the ship charges the lance and lengthens the chain."""

from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.state import Bolt, DuskDeluxe


def pass_by(state: DuskDeluxe, y: float, worth: int = 1) -> None:
    """Pay for a danger whose nearest lane, at `y`, has come level with the ship, if it is close.

    A ship that cannot be hurt risks nothing: it charges the lance, but wins no points or links.
    """
    ship = state.ship
    if not tuning.HIT_REACH <= abs(y - ship.y) <= state.graze_reach:
        return
    if state.safe:
        _threads(state, above=y < ship.y)
        state.emit("graze", ship.x, y)
        charge(state, worth)
        return
    state.tally.gambles += 1
    if _threads(state, above=y < ship.y):
        if not state.hint_ticks:
            state.teach("thread")
        state.earn("thread", ship.x, y, tuning.THREAD_POINTS * worth)
        if worth == tuning.STRIKE_GRAZES:
            state.emit("strike-threaded", ship.x, y)
        worth += tuning.NEEDLE_GRAZES if state.has("needle") else 0
    else:
        state.earn("graze", ship.x, y, tuning.GRAZE_POINTS * worth)
    state.lengthen_chain(tuning.CHAIN, ship.x, ship.y, worth)
    charge(state, worth)
    if state.has("riposte"):
        state.bolts.append(Bolt(tuning.MUZZLE_X, lanes.middle(lanes.at(y))))
    if state.has("wind"):
        _draw_breath(state)


def charge(state: DuskDeluxe, grazes: int) -> None:
    """Charge the lance. Each one that becomes ready emits `lance-ready`."""
    ready = state.lances
    state.lance.charge = min(state.lance.charge + grazes, state.most_lances * state.lance_cost)
    if state.lances > ready:
        state.emit("lance-ready", state.ship.x, state.ship.y)
        if not (state.hint_ticks and state.hint in tuning.ATTACKS):
            state.teach("lance")


def _threads(state: DuskDeluxe, above: bool) -> bool:
    """Note a graze on one side, and say whether there has just been one on the other."""
    ship = state.ship
    if above:
        ship.grazed_above, other = state.tick, ship.grazed_below
    else:
        ship.grazed_below, other = state.tick, ship.grazed_above
    return state.tick - other <= tuning.THREAD_TICKS


def _draw_breath(state: DuskDeluxe) -> None:
    state.grazes += 1
    if state.grazes >= tuning.SECOND_WIND_GRAZES:
        state.grazes = 0
        state.heal()
        state.emit("pickup-heart", state.ship.x, state.ship.y)
