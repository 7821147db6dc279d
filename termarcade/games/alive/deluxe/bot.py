"""A bot for deluxe Stayin' Alive. In each beat it has two chances to step, and then one to pose.

It minds the next beat, and only glances at the one after. A bold one poses for every prize, slides
to a far note, and holds gold until its last chance to step. A cautious one takes plain catches, and
poses only for a camera or a boss's task. Lag alone never troubles it, as everything is seen beats
ahead; so a lagging one also misses some beats, as a person reading does.
"""

from termarcade.engine.dice import Dice
from termarcade.engine.geometry import sign
from termarcade.engine.pad import IDLE, Pad
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.kinds import BOSS_TASKS, KINDS, PICKUPS, PRIZES, TRAVELLERS
from termarcade.games.alive.deluxe.rules import dancing, hazards
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue

FIRST_STEP = 13  # ticks after a beat
STEP_GAP = 9  # ticks to the second
STEPS = 2
LAPSE_CHANCE = 0.05  # that a lagging bot makes no step or slide toward a beat
WORTH = {"note": 2, "record": 5, "bomb": 4, **dict.fromkeys((*PICKUPS, *BOSS_TASKS), 6)}
HOLD_WORTH = 4
DANGER = 20  # against those
LATER_SHARE = 0.4  # of a prize's worth, if it is a beat further off
STEP_COST = 0.2
CENTRE_PULL = 0.05  # for each tile from the middle
SLIDE_GAP = 2  # tiles from a traveller, at which it slides
_SPOIL_SLIDES = (*TRAVELLERS, "swell")
_HARMLESS = (*PRIZES, "camera", "swell", "whistle")


def play(state: AliveDeluxe, lag: int = 0, bold: bool = True) -> Pad:
    """Choose the pad for a tick that comes `lag` ticks from now."""
    held = max(1, lag // 4)  # ticks, so that slow eyes see each choice once
    beats, phase = divmod(state.clock + 1 + lag + held // 2, state.beat_ticks)
    beat = beats * state.beat_ticks
    if phase < held:
        return Pad(fire=_wants_pose(state, beat, bold))
    turn, late = divmod(phase - held // 2 - FIRST_STEP, STEP_GAP)
    if late >= held or not 0 <= turn < STEPS or (lag and _lapses(state, beat)):
        return IDLE
    unseen = turn if lag > STEP_GAP else 0  # steps that it has made and cannot see yet
    hold = state.dancer.hold
    if hold and beat == hold.since + (tuning.HOLD_BEATS - 1) * state.beat_ticks:
        return _move(state, beat + state.beat_ticks, bold, turn, 0) if turn else IDLE
    return _move(state, beat + state.beat_ticks, bold, turn, unseen)


def _wants_pose(state: AliveDeluxe, beat: int, bold: bool) -> bool:
    tile = state.dancer.tile + state.dancer.steps
    landing = [cue for cue in state.cues if cue.due == beat]
    if any(cue.kind == "camera" for cue in landing):
        return True
    near = [cue.kind for cue in landing if cue.kind in WORTH and abs(cue.tile - tile) <= 1]
    if any(kind in BOSS_TASKS for kind in near) or any(abs(n - tile) <= 1 for n in state.glints):
        return True
    return bold and bool(near or (state.fever and state.cues))


def _move(state: AliveDeluxe, beat: int, bold: bool, turn: int, unseen: int) -> Pad:
    cues = [cue for cue in state.cues if cue.due <= beat + state.beat_ticks and state.in_view(cue)]
    if any(cue.kind == "whistle" and cue.due < beat and _stays(state, cue, beat) for cue in cues):
        return IDLE
    here = tiles.nearest(state.dancer.tile + state.dancer.steps + _shove(state, cues, beat))
    if any(_gap(state, cue, beat, here) in range(SLIDE_GAP) for cue in cues):
        return Pad(second=not turn)
    reach = STEPS - turn + unseen
    choices = range(max(0, here - reach), min(tiles.LAST, here + reach) + 1)
    values = {tile: _value(state, cues, beat, (here, tile), bold) for tile in choices}
    best = max(values, key=values.__getitem__)
    if values[best] < -DANGER / 2:
        return Pad(second=bool(turn))
    if bold and _can_flourish(state, beat, best):
        return Pad(second=not turn)
    return Pad(sign(best - here)) if abs(best - here) > unseen else IDLE


def _can_flourish(state: AliveDeluxe, beat: int, tile: int) -> bool:
    """Say whether a slide would end on a tile, under a note, and is needed for nothing else."""
    me = state.dancer
    if me.slide_rest or me.steps or any(cue.kind in _SPOIL_SLIDES for cue in state.cues):
        return False
    has_note = any((cue.kind, cue.tile, cue.due) == ("note", tile, beat) for cue in state.cues)
    return has_note and tile == dancing.slide_end(state)


def _lapses(state: AliveDeluxe, beat: int) -> bool:
    """Say whether it misses a beat. Which it misses differs with the run's choice of charts."""
    run = sum(booking.wave << place for place, booking in enumerate(state.script.waves))
    return Dice(beat + (run << 20)).chance(LAPSE_CHANCE)


def _stays(state: AliveDeluxe, cue: Cue, beat: int) -> bool:
    return beat <= cue.due + KINDS[cue.kind].lasts * state.beat_ticks


def _shove(state: AliveDeluxe, cues: list[Cue], beat: int) -> int:
    """Give the shove of a wave that has landed, and has yet to move the dancer."""
    return sum(cue.way for cue in cues if cue.kind == "swell" and cue.due < beat)


def _gap(state: AliveDeluxe, cue: Cue, beat: int, tile: int) -> int | None:
    """Give how far short of a tile a traveller will be on a beat, if it can get there."""
    if cue.kind not in TRAVELLERS or cue.due > beat:
        return None
    ahead = (tile - cue.tile) * cue.way
    return ahead - (beat - cue.due) // state.beat_ticks if ahead <= KINDS[cue.kind].lasts else None


def _value(
    state: AliveDeluxe, cues: list[Cue], beat: int, move: tuple[int, int], bold: bool
) -> float:
    here, tile = move
    value = -STEP_COST * abs(tile - here) - CENTRE_PULL * abs(tile - tiles.CENTRE)
    if state.glints:
        gap = min(abs(glint - tile) for glint in state.glints)
        value += WORTH["glint"] * (LATER_SHARE / gap if gap else 1)
    if bold and tile == here and _holds(state, beat):
        value += HOLD_WORTH
    for cue in cues:
        kind = state.seems(cue)
        if kind in WORTH and (bold or kind in ("note", *BOSS_TASKS)) and cue.due >= beat:
            share = cue.tile == tile if cue.due == beat else _nearness(cue, tile)
            value += WORTH[kind] * share
        if kind not in _HARMLESS and not (bold and kind == "bomb" and cue.tile == tile):
            value -= DANGER * _threat(state, cue, beat, move)
    return value


def _holds(state: AliveDeluxe, beat: int) -> bool:
    """Say whether it holds gold, or has posed for some and cannot see that yet."""
    me, last = state.dancer, beat - state.beat_ticks
    gold = ((cue.tile, cue.due) for cue in state.cues if cue.kind == "record")
    return bool(me.hold) or (me.tile, last) in gold


def _nearness(cue: Cue, tile: int) -> float:
    return LATER_SHARE / max(1, abs(cue.tile - tile))


def _threat(state: AliveDeluxe, cue: Cue, beat: int, move: tuple[int, int]) -> float:
    """Rate from 0 to 1 what a hazard means for a move from one tile to another."""
    here, tile = move
    if cue.kind in TRAVELLERS:
        before, after = _gap(state, cue, beat, here), _gap(state, cue, beat, tile)
        crosses = before is not None and after is not None and (before < 0) != (after < 0)
        return crosses or after == 0 or (after == -1 and before != -1)
    if cue.kind == "bolt" and cue.due < beat:
        return min(move) <= cue.tile <= max(move) and _stays(state, cue, beat)
    if cue.due > beat and cue.kind in ("spotlight", "bomb"):
        escapes = (tiles.nearest(tile - STEPS), tile, tiles.nearest(tile + STEPS))
        return LATER_SHARE / 2 * all(hazards.covers(cue, each) for each in escapes)
    return cue.due == beat and hazards.covers(cue, tile)
