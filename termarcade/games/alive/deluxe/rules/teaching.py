"""Keeping the hint on what is in the air now."""

from termarcade.engine.clock import ticks
from termarcade.engine.deluxe.state import HINT_TICKS
from termarcade.games.alive.deluxe.kinds import KINDS, PRIZES
from termarcade.games.alive.deluxe.stages import HINTS
from termarcade.games.alive.deluxe.state import AliveDeluxe

LEAST_READ_TICKS = ticks(2)  # for which a hint stays, whatever comes or goes
_BASICS = ("skull", "note", "record")
_LATENESS = {kind: place for place, kind in enumerate(KINDS)}


def kinds_in_view(state: AliveDeluxe) -> list[str]:
    """List the kinds in view. Those that a run meets last come first, as the least familiar."""
    kinds = (cue.kind for cue in state.cues if state.in_view(cue))
    return sorted(kinds, key=_LATENESS.__getitem__, reverse=True)


def follow_action(state: AliveDeluxe) -> None:
    """Explain a new kind as it comes, and take down the hint of a hazard that has gone."""
    if state.hint_ticks > HINT_TICKS - LEAST_READ_TICKS:
        return
    kinds = kinds_in_view(state)
    if state.hint in KINDS and state.hint not in (*kinds, *PRIZES):
        state.hint_ticks = 0
    # A boss's task, the first skull, note and gold are not cut short by what comes next.
    if state.hint_ticks and (state.hint not in KINDS or state.hint in _BASICS):
        return
    topics = [*kinds, state.reading.name, *(["fever"] if state.fever else [])]
    if new := [topic for topic in topics if topic in HINTS and topic not in state.met]:
        state.teach(new[0])
    elif "note" in kinds and not state.hint_ticks and state.stage == 1:
        state.teach("floor")
