"""What falls, and where: at random, but with every good thing in reach and clear of the bad."""

from termarcade.games.alive import tuning
from termarcade.games.alive.state import Alive, Drop

DEPTH = tuning.BOTTOM - tuning.TOP


def begin(state: Alive) -> None:
    """Queue the difficulty's lineup above the field, evenly spaced."""
    lineup = state.challenge.lineup
    for place, kind in enumerate(lineup):
        drop = Drop(kind, y=tuning.TOP - place * DEPTH / len(lineup))
        _place(state, drop)
        state.drops.append(drop)


def fall(state: Alive) -> None:
    """Move everything down. What reaches the bottom returns to the top, somewhere else."""
    pace = state.pace
    for drop in state.drops:
        drop.y += pace
        if drop.y >= tuning.BOTTOM:
            drop.y -= DEPTH
            _renew(state, drop)
            _place(state, drop)


def _renew(state: Alive, drop: Drop) -> None:
    """Replace what was caught. A power-up has one chance only."""
    if not drop.caught and drop.kind not in tuning.POWERS:
        return
    drop.caught = False
    if not drop.good:
        drop.kind = state.dice.pick(tuning.BADS)
    elif state.tick >= state.power_due:
        drop.kind = state.dice.pick(tuning.POWERS)
        state.power_due = state.tick + int(state.dice.between(*tuning.POWER_GAP))
    elif state.health < tuning.LOW_HEALTH:
        drop.kind = "heart"
    else:
        drop.kind = state.dice.pick(tuning.GOODS)


def _place(state: Alive, drop: Drop) -> None:
    clear = list(tuning.LANES)
    for other in state.drops:
        if other is not drop and abs(other.y - drop.y) < tuning.NEIGHBOUR_DEPTH:
            clear = [x for x in clear if abs(x - other.x) >= tuning.CLEARANCE]
    least, most = tuning.GOOD_SPREAD if drop.good else (0, tuning.BAD_SPREAD)
    near = [x for x in clear if least <= abs(x - state.trail) <= most]
    drop.x = float(state.dice.pick(near or clear))
    if drop.good:
        state.trail = drop.x
