"""Checking a replay, and telling one that was altered from one of a game that is at fault."""

from collections.abc import Callable
from typing import Any

from termarcade.engine.clock import ticks
from termarcade.engine.codec import BadData
from termarcade.engine.game import AnyGame
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.replay.pads import pad_code
from termarcade.engine.replay.recording import Recording
from termarcade.engine.replay.simulation import Mismatch, verify
from termarcade.engine.run import Run
from termarcade.games import BUILT_IN

MAX_SECOND_PLAY_TICKS = ticks(120)  # all that a bad upload can add to a server's work

# Says whether the pads that led to a run's present state lead elsewhere on another try.
SecondOpinion = Callable[[GuardedRun[Any], Recording], bool]


def differs_here(first: Run[Any], recording: Recording) -> bool:
    """Play as far as `first` again in this process, unless that is long."""
    if first.state.tick > MAX_SECOND_PLAY_TICKS:
        return False
    second = GuardedRun(first.game, recording.options)
    for tick in range(first.state.tick):
        second.step_packed(pad_code(recording.pads, tick))
    return second.summary() != first.summary()


def verify_fairly(
    game: AnyGame, recording: Recording, differs: SecondOpinion = differs_here
) -> GuardedRun[Any]:
    """Do as `verify` does, but blame another package's game if it is not deterministic."""
    try:
        return verify(game, recording)
    except Mismatch as mismatch:
        if game.id in BUILT_IN or not differs(mismatch.run, recording):
            raise
        raise BadData(
            f"{mismatch.finding}: {game.title} does not play the same twice; "
            f"`termarcade games check {game.id}` looks for the cause"
        ) from None
