"""The bosses. Each dances its phase's charts in turn, and is worn down by catches."""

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
    state.boss_tile = tiles.CENTRE
    bosses.bring_on(state, kind, BOSSES[kind], tiles.middle(tiles.CENTRE), tuning.BOSS_Y)


def dance(state: AliveDeluxe, boss: Boss) -> None:
    """Play one tick of a boss. Its next move waits for the end of its chart."""
    if state.reading.name:
        boss.rest = 2 * state.pace
    if chart := bosses.next_move(state, boss, BOSSES[boss.kind]):
        reader.begin(state, chart)
    tile = state.boss_tile if state.reflection is None else state.reflection
    boss.x = approach(boss.x, tiles.middle(tile), tuning.BOSS_SPEED)
    if boss.age > tuning.OVERTIME_TICKS and not state.clock % state.beat_ticks:
        wound(state, 1)


def weak_tiles(state: AliveDeluxe) -> range:
    """Give the tiles under a boss's weak point. The rival's is her reflection instead."""
    if not state.boss or not state.boss.health or state.reflection is not None:
        return range(0)
    tile = tiles.under(state.boss.x)
    return range(tile - tuning.WEAK_TILES, tile + tuning.WEAK_TILES + 1)


def outdance(state: AliveDeluxe, damage: int) -> None:
    """Wound any boss for a pose: twice as much from under its weak point, and more in a fever."""
    if boss := state.boss:
        weak = state.dancer.tile in weak_tiles(state)
        state.emit("weak-hit" if weak else "boss-hit", boss.x, boss.y)
        wound(state, damage * (2 if weak else 1) + bool(state.fever))


def wound(state: AliveDeluxe, damage: int) -> None:
    """Take health from any boss. The end of a phase clears the floor."""
    if (boss := state.boss) and bosses.wound(state, boss, BOSSES[boss.kind], damage):
        state.cues, state.reading = [], Reading()


def land_on_reflection(state: AliveDeluxe, cue: Cue) -> None:
    """Wound the rival, if a skull lands where she mirrors the dancer."""
    if cue.kind == "skull" and cue.tile == state.reflection != state.dancer.tile:
        state.emit("reflection-hit", tiles.middle(cue.tile), tiles.DANCER_Y)
        wound(state, tuning.REFLECTION_DAMAGE)


def answer_pose(state: AliveDeluxe) -> None:
    """After her first phase, the rival answers a catch with a skull on her own tile, a bar on."""
    tile = state.reflection
    if tile is not None and tile != state.dancer.tile and state.boss and state.boss.phase:
        state.cues.append(Cue("skull", tile, state.nearest_beat + tuning.BAR * state.beat_ticks))
