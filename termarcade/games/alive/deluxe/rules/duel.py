"""The hazard that a rival sends in a duel: a volley of tomatoes, one on each beat."""

from termarcade.engine.game import DuelRules
from termarcade.games.alive.deluxe import tiles, tuning
from termarcade.games.alive.deluxe.kinds import KINDS, PRIZES, TRAVELLERS
from termarcade.games.alive.deluxe.rules import hazards
from termarcade.games.alive.deluxe.state import AliveDeluxe, Cue

RULES = DuelRules("TOMATOES", "POSE", tuning.SEND_LINKS, tuning.CANCEL_LINKS)
_NO_BAR_TO_A_STEP = (*PRIZES, "camera", "swell")


def land_hazard(state: AliveDeluxe) -> None:
    """Hand the crowd a volley to throw."""
    state.volley = min(tuning.MOST_VOLLEY_TOMATOES, state.volley + tuning.VOLLEY_TOMATOES)


def throw(state: AliveDeluxe) -> None:
    """On a beat, throw the next of any volley. It waits for a beat on which one step escapes it."""
    # Once a song's last chart is all cued, a tomato would hold up its end.
    if not state.volley or not (state.reading.name or state.boss):
        return
    tile, due = state.dancer.tile, state.clock + KINDS["tomato"].aims * state.beat_ticks
    ways_out = (side for side in (tile - 1, tile + 1) if 0 <= side <= tiles.LAST)
    if any(not any(_bars(state, cue, side, due) for cue in state.cues) for side in ways_out):
        state.cues.append(Cue("tomato", tile, due, tiles.inward(tile), sent=True))
        state.volley -= 1


def _bars(state: AliveDeluxe, cue: Cue, tile: int, beat: int) -> bool:
    """Say whether a thing keeps the dancer from stepping to a tile for the beat on some tick."""
    beats, kind = (beat - cue.due) // state.beat_ticks, KINDS[cue.kind]
    if cue.kind == "ball":
        bounces, aloft = divmod(beats, tuning.BOUNCE_BEATS)
        landing = cue.tile + cue.way * bounces * tuning.BOUNCE_TILES
        return bounces >= 0 and not aloft and tile == landing
    if cue.kind in _NO_BAR_TO_A_STEP or not 0 <= beats <= kind.lasts:
        return False
    if cue.kind in TRAVELLERS:
        return abs(cue.tile + cue.way * beats - tile) <= 1
    # What aims has yet to choose its tile, and a whistle forbids every step.
    return bool(kind.aims) or cue.kind == "whistle" or hazards.covers(cue, tile)
