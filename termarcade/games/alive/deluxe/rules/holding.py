"""The hold: gold pays more and more while the dancer stays on its tile, and a skull is coming."""

from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.rules import danceoff, groove
from termarcade.games.alive.deluxe.state import AliveDeluxe, Hold


def keep(state: AliveDeluxe) -> None:
    """Play one tick of any hold. Leaving its tile or stumbling ends it, and loses nothing."""
    me = state.dancer
    if not (hold := me.hold):
        return
    if me.tile != hold.tile or me.stance == "stumbling":
        me.hold = None
    elif (state.clock - hold.since) * tuning.PAYOUTS_PER_BEAT // state.beat_ticks > hold.payouts:
        _pay(state, hold)


def _pay(state: AliveDeluxe, hold: Hold) -> None:
    hold.payouts += 1
    is_last, before = hold.payouts == tuning.PAYOUTS, state.score
    factor = hold.payouts * (tuning.HIGH_ROLLER_FACTOR if state.has("roller") else 1)
    name = "jackpot" if is_last else f"hold-{hold.payouts}"
    state.earn(name, tiles.middle(hold.tile), tiles.CATCH_Y, tuning.PAYOUT_POINTS * factor)
    hold.points += state.score - before
    groove.fill(state, tuning.PAYOUT_GROOVE)
    if is_last:
        state.dancer.hold = None
        _dare_skull(state, hold)
        danceoff.wound(state, tuning.JACKPOT_DAMAGE)


def _dare_skull(state: AliveDeluxe, hold: Hold) -> None:
    """Mark the skull that ends a hold, so that an escape from it is noticed."""
    due = hold.since + tuning.HOLD_BEATS * state.beat_ticks
    for cue in state.cues:
        if (cue.kind, cue.tile, cue.due) == ("skull", hold.tile, due):
            cue.dared = True
