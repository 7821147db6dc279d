"""Shots, crags and enemies as they come level with the ship: each hits, is grazed, or goes by."""

from termarcade.engine.geometry import clamp
from termarcade.games.scroller.deluxe import lanes, tuning
from termarcade.games.scroller.deluxe.rules import flight, graze
from termarcade.games.scroller.deluxe.state import DuskDeluxe
from termarcade.games.scroller.deluxe.tuning import HIT_REACH, SHIP_X

_NEAR_X = SHIP_X + HIT_REACH
_GONE_X = -2.0  # of a shot


def fly_shots(state: DuskDeluxe) -> None:
    """Move the shots for one tick."""
    pace, y, gone, hits = state.pace, state.ship.y, False, state.tally.hits_taken
    for shot in state.shots:
        shot.x += shot.vx * pace
        shot.y += shot.vy * pace
        if shot.x > _NEAR_X:
            continue
        gone = gone or shot.x < _GONE_X
        if shot.x > SHIP_X - HIT_REACH and abs(shot.y - y) < HIT_REACH:
            flight.hit(state)
        elif not shot.passed and shot.x <= SHIP_X:
            shot.passed = True
            graze.pass_by(state, shot.y)
    if gone:
        state.shots = [shot for shot in state.shots if shot.x >= _GONE_X]
    if state.tally.hits_taken > hits:
        _burn_lane(state)


def _burn_lane(state: DuskDeluxe) -> None:
    """Clear the streams from the ship's lane, so that one mistake costs one heart."""
    y, spared = lanes.middle(lanes.at(state.ship.y)), []
    for shot in state.shots:
        if shot.y == y and not shot.aimed:
            state.emit("burn", shot.x, shot.y)
        else:
            spared.append(shot)
    state.shots = spared


def scroll_crags(state: DuskDeluxe) -> None:
    """Move the land for one tick."""
    step, y = tuning.SCROLL * state.pace, state.ship.y
    for crag in state.crags:
        crag.x -= step
        if abs(crag.x - SHIP_X) > tuning.CRAG_REACH:
            continue
        nearest = clamp(y, lanes.middle(crag.top), lanes.middle(crag.bottom))
        if abs(nearest - y) < tuning.BODY_REACH:
            flight.hit(state)
        elif not crag.passed and crag.x <= SHIP_X:
            crag.passed = True
            graze.pass_by(state, nearest)
    if state.crags and state.crags[0].x < tuning.EXIT_X:
        del state.crags[0]


def meet_foes(state: DuskDeluxe) -> None:
    """Let the enemies that are level with the ship ram it, or be grazed."""
    for foe in state.foes:
        if abs(foe.x - SHIP_X) > tuning.RAM_REACH or foe.part or foe.health <= 0:
            continue
        if abs(foe.y - state.ship.y) < tuning.BODY_REACH:
            flight.hit(state)
        elif not foe.passed and (foe.x - SHIP_X) * foe.vx >= 0:
            foe.passed = True
            graze.pass_by(state, foe.y, tuning.STRIKE_GRAZES if foe.kind in tuning.SWIFT else 1)
