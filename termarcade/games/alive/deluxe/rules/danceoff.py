"""The bosses. Each dances its phase's charts in turn, and is worn down by a task of its own.

Big Tony's fist leaves a ring to stamp on. Miranda dances steps, which are to be repeated a bar
later. The Mirror Ball lights tiles, which a pose on any beat puts out.
"""

from termarcade.engine.deluxe import bosses
from termarcade.engine.deluxe.state import Boss
from termarcade.engine.geometry import approach
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.rules import reader
from termarcade.games.alive.deluxe.stages import BOSSES
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue, Reading


def arrive(state: AliveDeluxe, kind: str) -> None:
    """Bring on a boss, and start its tune from the top."""
    state.clock, state.beat_ticks = 0, tuning.BOSS_BEAT
    state.reading, state.cues, state.dancer.posed = Reading(), [], -1
    state.boss_side, state.dancer.hold = state.dice.pick((-1, 1)), None
    bosses.bring_on(state, kind, BOSSES[kind], _place(state.boss_side), tuning.BOSS_Y)


def _place(side: int) -> float:
    return tiles.middle(tiles.CENTRE) + side * tuning.BOSS_OFFSET


def dance(state: AliveDeluxe, boss: Boss) -> None:
    """Play one tick of a boss. Its next move waits for the end of its chart."""
    # It crosses the floor only between phases, when nothing falls.
    side = -state.boss_side if boss.phase % 2 else state.boss_side
    boss.x = approach(boss.x, _place(side), tuning.BOSS_SPEED)
    if state.reading.name:
        boss.rest = 2 * state.pace
    if chart := bosses.next_move(state, boss, BOSSES[boss.kind]):
        reader.begin(state, chart)
        if boss.kind == "bouncer":
            state.reading.mirrored = side > 0
    if boss.kind == "globe" and boss.move_name and not state.glints:
        others = [tile for tile in range(tiles.COUNT) if tile != state.dancer.tile]
        state.glints = state.dice.sample(others, tuning.GLINTS[boss.phase])
        state.emit("glints")


def put_out_glints(state: AliveDeluxe) -> list[Cue]:
    """Put out any light on the dancer's tile, and give it as a catch."""
    tile = state.dancer.tile
    if tile not in state.glints:
        return []
    state.glints.remove(tile)
    return [Cue("glint", tile, state.nearest_beat)]


def outdance(state: AliveDeluxe, kind: str) -> None:
    """Wound any boss for a kind of thing caught with a pose, and a little more in a fever."""
    if boss := state.boss:
        state.emit("weak-hit" if kind in tuning.WEAK_DAMAGE else "boss-hit", boss.x, boss.y)
        wound(state, tuning.WEAK_DAMAGE.get(kind, tuning.POSE_DAMAGE) + bool(state.fever))


def wound(state: AliveDeluxe, damage: int) -> None:
    """Take health from any boss. The end of a phase clears the floor."""
    if (boss := state.boss) and bosses.wound(state, boss, BOSSES[boss.kind], damage):
        state.cues, state.reading, state.glints = [], Reading(), []
