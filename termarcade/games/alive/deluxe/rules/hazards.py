"""What each kind of thing does on its beat. Each act says whether its thing stays."""

from collections.abc import Callable

from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.kinds import KINDS, PRIZES, TRAVELLERS
from termarcade.games.alive.deluxe.rules import catching, groove
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue

WARNING_BEATS = 2  # before its own, on which a thing that needs a special answer sounds
WARNED = ("tomato", "skate", "spotlight", "camera", "swell", "whistle", "bomb", "laser")


def advance(state: AliveDeluxe) -> None:
    """Play one tick of every cue."""
    cues, kept = state.cues, []
    for cue in cues:
        if cue.due > state.clock:
            _approach(state, cue)
            kept.append(cue)
        elif _ACTS.get(cue.kind, _land)(state, cue):
            kept.append(cue)
    if state.cues is cues:  # or else a boss's phase has ended, and taken them all
        state.cues = kept


def covers(cue: Cue, tile: int) -> bool:
    """Say whether a hazard's landing hurts on a tile. A spotlight's is all but its own."""
    inside = abs(tile - cue.tile) <= KINDS[cue.kind].reach
    return inside != (cue.kind == "spotlight")


def _approach(state: AliveDeluxe, cue: Cue) -> None:
    left, aims = cue.due - state.clock, KINDS[cue.kind].aims
    if aims and left >= aims * state.beat_ticks:
        cue.tile = state.dancer.tile
    if left == WARNING_BEATS * state.beat_ticks and cue.kind in WARNED:
        state.emit(f"{cue.kind}-warning")
    elif cue.kind == "mask" and left == int(tuning.UNMASK_BEATS * state.beat_ticks):
        state.emit("unmask")


def _sound(state: AliveDeluxe, cue: Cue) -> None:
    if state.clock == cue.due:
        state.emit(cue.kind, tiles.middle(cue.tile), tiles.FLOOR_Y)


def _lasts(state: AliveDeluxe, cue: Cue) -> bool:
    return state.clock - cue.due < KINDS[cue.kind].lasts * state.beat_ticks


def _land(state: AliveDeluxe, cue: Cue) -> bool:
    """Hurt a dancer who was under it on the beat, and has not left a moment later."""
    under = covers(cue, state.dancer.tile)
    if state.clock == cue.due:
        cue.touched = under
    _sound(state, cue)
    if state.clock - cue.due < tuning.GRACE_TICKS:
        return True
    if not (under and cue.touched):
        if cue.dared:
            state.emit("getaway")
    elif not (cue.sent and state.dancer.slide):  # a slide through a rival's earns nothing
        groove.strike(state)
    return False


def _bounce(state: AliveDeluxe, cue: Cue) -> bool:
    if _land(state, cue):
        return True
    cue.tile += cue.way * tuning.BOUNCE_TILES
    cue.due += tuning.BOUNCE_BEATS * state.beat_ticks
    cue.bounced = True
    return 0 <= cue.tile <= tiles.LAST


def _electrify(state: AliveDeluxe, cue: Cue) -> bool:
    _sound(state, cue)
    on_it = tiles.under(state.dancer.x) == cue.tile
    if on_it and state.clock - cue.due >= tuning.GRACE_TICKS:
        groove.strike(state)
    return _lasts(state, cue)


def _travel(state: AliveDeluxe, cue: Cue) -> bool:
    _sound(state, cue)
    if abs(tiles.middle(state.place(cue)) - state.dancer.x) < tuning.TOUCH_PIXELS:
        groove.strike(state)
    return _lasts(state, cue)


def _await_pose(state: AliveDeluxe, cue: Cue) -> bool:
    """Go off once it is too late for the pose that would have taken it."""
    if state.clock - cue.due <= state.window.late:
        return True
    everywhere = cue.kind == "camera"
    state.emit(cue.kind, state.dancer.x if everywhere else tiles.middle(cue.tile), tiles.DANCER_Y)
    if everywhere or covers(cue, state.dancer.tile):
        groove.strike(state)
    return False


def _shove(state: AliveDeluxe, cue: Cue) -> bool:
    if state.clock - cue.due <= state.window.late:  # a pose on this beat comes first
        return True
    state.dancer.tile = tiles.nearest(state.dancer.tile + cue.way)
    state.emit(cue.kind, state.dancer.x, tiles.FLOOR_Y)
    return False


def _freeze(state: AliveDeluxe, cue: Cue) -> bool:
    _sound(state, cue)
    if state.dancer.stepped and state.clock - cue.due > tuning.FREEZE_GRACE_TICKS:
        groove.strike(state)
    return _lasts(state, cue)


_ACTS: dict[str, Callable[[AliveDeluxe, Cue], bool]] = {
    **dict.fromkeys(PRIZES, catching.let_fall),
    **dict.fromkeys(TRAVELLERS, _travel),
    "ball": _bounce,
    "bolt": _electrify,
    "bomb": _await_pose,
    "camera": _await_pose,
    "swell": _shove,
    "whistle": _freeze,
}
