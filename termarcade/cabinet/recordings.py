"""From a recording to the game that made it."""

from typing import Any

from termarcade.engine.codec import BadData
from termarcade.engine.game import AnyGame
from termarcade.engine.replay.playback import Playback
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import Recording
from termarcade.games import load_game
from termarcade.store.store import Store


def game_of(recording: Recording) -> AnyGame:
    """Give a recording's game, or raise `BadData`."""
    try:
        return load_game(recording.game)
    except LookupError as error:
        raise BadData(str(error)) from None


def stored(store: Store, run_id: int) -> Recording:
    """Give the recording of a run in the store, or raise `BadData`."""
    recording = store.recording(run_id)
    if recording is None:
        raise BadData(f"no run {run_id} is kept")
    return recording


def carried_on(recording: Recording) -> RecordedRun[Any]:
    """Take up the run in a recording, or raise `BadData`."""
    return RecordedRun.resume(game_of(recording), recording)


def played_back(recording: Recording) -> Playback[Any]:
    """Rewind a recording to watch it, or raise `BadData`."""
    for snapshot in recording.snapshots:
        snapshot.text()
    return Playback(game_of(recording), recording)
