"""The recording that an argument names: a file, or the id of a run in the store."""

from pathlib import Path
from typing import Any

from termarcade.cabinet.recordings import stored_recording
from termarcade.engine.bounded_read import read_bounded
from termarcade.engine.codec import BadData
from termarcade.engine.game import AnyGame
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.replay.container import MAX_FILE_BYTES
from termarcade.engine.replay.recording import Recording, decode
from termarcade.store.home import store_path
from termarcade.store.store import Store

_MAX_ID_DIGITS = 15


def is_id(source: str) -> bool:
    """Say whether an argument is an id. A file of that name wins."""
    return source.isdecimal() and len(source) <= _MAX_ID_DIGITS and not Path(source).exists()


def named_recording(source: str) -> Recording:
    """Read it, or raise `BadData` or `StoreError`."""
    if is_id(source):
        return stored_recording(Store(store_path()), int(source))
    try:
        return decode(read_bounded(Path(source), MAX_FILE_BYTES))
    except OSError as error:
        raise BadData(f"{error.strerror}; name a file, or an id from `termarcade scores`") from None


def verified(game: AnyGame, recording: Recording) -> GuardedRun[Any]:
    """Play a recording from its seed, or raise `BadData` and blame it or its game."""
    from termarcade.games.verifying import verify_fairly

    return verify_fairly(game, recording, _differs_elsewhere)


def _differs_elsewhere(run: GuardedRun[Any], recording: Recording) -> bool:
    from termarcade.authoring.check import plays_otherwise  # slow to import, and seldom needed

    return plays_otherwise(run, recording)
