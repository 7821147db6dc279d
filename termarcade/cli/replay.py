"""`termarcade replay`: watch, check or export a recording."""

import json
from argparse import Namespace
from pathlib import Path

from termarcade.cabinet.recordings import installed_game, open_playback, stored_recording
from termarcade.cli.failure import FAILED, Failure
from termarcade.cli.output import write_file
from termarcade.engine.bounded_read import read_bounded
from termarcade.engine.codec import BadData
from termarcade.engine.replay.container import MAX_FILE_BYTES
from termarcade.engine.replay.recording import Recording, decode, encode
from termarcade.engine.replay.simulation import verify
from termarcade.store.database import StoreError
from termarcade.store.home import store_path
from termarcade.store.store import Store

_MAX_ID_DIGITS = 15


def run(arguments: Namespace) -> int:
    """Do what the flags ask, or else watch."""
    source = arguments.source
    try:
        recording = _fetch(source)
        if arguments.verify:
            _verify(source, recording)
        if arguments.export and not arguments.export.lower().endswith(".cast"):
            write_file(arguments.export, [encode(recording)])
        elif arguments.export or not arguments.verify:
            return _view(recording, arguments)
    except BadData as error:
        raise Failure(f"cannot use replay {source}: {error}") from None
    except StoreError as error:
        raise Failure(f"cannot read the store: {error}", FAILED) from None
    return 0


def _fetch(source: str) -> Recording:
    if source.isdecimal() and len(source) <= _MAX_ID_DIGITS and not Path(source).exists():
        return stored_recording(Store(store_path()), int(source))
    try:
        return decode(read_bounded(Path(source), MAX_FILE_BYTES))
    except OSError as error:
        raise BadData(f"{error.strerror}; name a file, or an id from `termarcade scores`") from None


def _verify(source: str, recording: Recording) -> None:
    game = installed_game(recording.game)
    try:
        print(json.dumps(verify(game, recording).summary()))
    except BadData as error:
        raise Failure(f"replay {source} fails the check: {error}", FAILED) from None


def _view(recording: Recording, arguments: Namespace) -> int:
    """Show it here, or in an asciicast. Only this needs the cabinet, which is slow to import."""
    from termarcade.cabinet.asciicast import asciicast
    from termarcade.cabinet.routes import WatchReplay
    from termarcade.cli.playing import new_session, play

    playback = open_playback(installed_game(recording.game), recording)
    if not playback.older_rules and not arguments.verify:
        verify(playback.run.game, recording)  # so that nothing forged is ever put on show
    session, worker = new_session(arguments)
    if not arguments.export:
        status = play(session, worker, WatchReplay(playback))
        return FAILED if playback.broken else status
    lines = asciicast(playback, calm=session.settings.reduced_flashing)
    write_file(arguments.export, (f"{line}\n".encode() for line in lines))
    return 0
