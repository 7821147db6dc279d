"""From a recording to the game that made it."""

from typing import Any

from termarcade.engine.codec import BadData
from termarcade.engine.game import AnyGame
from termarcade.engine.replay.playback import Playback
from termarcade.engine.replay.recording import Recording
from termarcade.games import load_game
from termarcade.store.store import Store


def installed_game(game_id: str) -> AnyGame:
    """Load the game that a recording names, or raise `BadData`."""
    try:
        return load_game(game_id)
    except LookupError as error:
        raise BadData(str(error)) from None


def stored_recording(store: Store, run_id: int) -> Recording:
    """Give the recording of a run in the store, or raise `BadData`."""
    recording = store.recording(run_id)
    if recording is None:
        raise BadData(f"no run {run_id} is kept")
    return recording


def open_playback(game: AnyGame, recording: Recording) -> Playback[Any]:
    """Check a recording's snapshots and rewind it, or raise `BadData`."""
    for snapshot in recording.snapshots:
        snapshot.text()
    return Playback(game, recording)
