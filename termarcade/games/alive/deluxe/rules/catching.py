"""Catching things: plainly, by standing under them, or with a pose on their beat."""

from termarcade.engine.deluxe import pickups
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.kinds import BOSS_TASKS, KINDS, PICKUPS, PRIZES
from termarcade.games.alive.deluxe.rules import danceoff, groove
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue, Hold

_POSED_FOR = (*PRIZES, "bomb", "camera")
_SMASHABLE = tuple(name for name, kind in KINDS.items() if kind.smashable)
_AIMED = tuple(name for name, kind in KINDS.items() if kind.aims)


def pose(state: AliveDeluxe, perfect: bool) -> bool:
    """Catch and smash all that a pose on the nearest beat does. Say whether there was anything."""
    wide = state.fever or state.power_left("magnet") or (perfect and state.has("hands"))
    caught = [cue for cue in state.cues if _is_caught(state, cue, reach=1 if wide else 0)]
    state.cues = [cue for cue in state.cues if cue not in caught]
    caught += danceoff.put_out_glints(state)
    standing = len(state.cues)
    if state.fever:
        state.emit("shockwave", state.dancer.x, tiles.DANCER_Y)
        _smash(state, range(1, tuning.FEVER_TILES + 1), _SMASHABLE)
    if perfect and caught and state.has("stomp"):
        _smash(state, range(1), _AIMED)
    if caught:
        state.missed = 0
        state.emit(f"key-{state.dancer.tile}")
    else:
        state.emit("pose")
    if len(caught) > 1:
        state.emit("double")
    for cue in caught:
        _reward(state, cue, perfect)
    return bool(caught) or len(state.cues) < standing


def let_fall(state: AliveDeluxe, cue: Cue) -> bool:
    """Play one tick of a prize that has landed, and say whether a pose could still take it.

    A note that the dancer stood under is a plain catch once he has let that chance go.
    """
    here = cue.tile == state.dancer.tile
    cue.touched = cue.touched or here
    if state.clock - cue.due <= state.window.late and (here or not cue.touched):
        return True
    x = tiles.middle(cue.tile)
    state.missed = 0 if cue.touched else state.missed + 1
    if cue.touched and cue.kind == "note":
        state.earn("catch", x, tiles.CATCH_Y, tuning.PLAIN_POINTS)
        danceoff.wound(state, tuning.PLAIN_DAMAGE)
    elif cue.touched:
        state.emit("fumble", x, tiles.CATCH_Y)
    elif cue.kind == "echo":
        state.emit("misstep", x, tiles.CATCH_Y)
    return False


def _is_caught(state: AliveDeluxe, cue: Cue, reach: int) -> bool:
    if cue.kind in BOSS_TASKS:
        reach = 0
    near = cue.kind == "camera" or abs(cue.tile - state.dancer.tile) <= reach
    return near and cue.due == state.nearest_beat and cue.kind in _POSED_FOR


def _reward(state: AliveDeluxe, cue: Cue, perfect: bool) -> None:
    x = state.dancer.x if cue.kind == "camera" else tiles.middle(cue.tile)
    golden = cue.kind in ("record", "bomb") or (cue.kind == "note" and state.power_left("midas"))
    points = tuning.PERFECT_POINTS if perfect else tuning.GOOD_POINTS
    gain = tuning.PERFECT_GROOVE if perfect else tuning.GOOD_GROOVE
    if golden:
        points *= tuning.RECORD_FACTOR
    verdict = "perfect" if perfect else "good"
    if state.dancer.slide:
        verdict = "flourish"
        points, gain = points * tuning.FLOURISH_FACTOR, gain * tuning.FLOURISH_FACTOR
    state.earn(verdict, x, tiles.CATCH_Y, points)
    if cue.kind == "record" and cue.tile == state.dancer.tile:
        state.dancer.hold = Hold(cue.tile, cue.due)
    if cue.kind != "note":
        state.emit(f"take-{cue.kind}", x, tiles.CATCH_Y)
    state.tally.gambles += 1
    state.lengthen_chain(state.chain_rules, x, tiles.CATCH_Y)
    groove.fill(state, gain)
    if cue.kind in PICKUPS:
        _use(state, cue.kind)
    danceoff.outdance(state, cue.kind)


def _use(state: AliveDeluxe, pickup: str) -> None:
    if pickup == "heart":
        state.heal()
    elif pickup == "star":
        groove.start_fever(state)
    else:
        pickups.grant(state, pickup, tuning.POWER_TICKS[pickup])


def _smash(state: AliveDeluxe, gaps: range, kinds: tuple[str, ...]) -> None:
    """Break things of some kinds that are so many tiles away, and land by the next beat."""
    until, kept = state.nearest_beat + state.beat_ticks, []
    for cue in state.cues:
        kind, place = KINDS[cue.kind], state.place(cue)
        near = max(0, round(abs(place - state.dancer.tile)) - kind.reach) in gaps
        if cue.kind in kinds and near and cue.due <= until:
            points = 0 if state.boss or cue.sent else tuning.SMASH_POINTS
            state.earn("smash", tiles.middle(place), tiles.CATCH_Y - 4, points)
        else:
            kept.append(cue)
    state.cues = kept
