"""`termarcade replay`: watch, check or export a recording."""

import json
from argparse import Namespace

from termarcade.cabinet.recordings import installed_game, open_playback
from termarcade.cli.failure import FAILED, Failure
from termarcade.cli.output import write_file
from termarcade.cli.recordings import named_recording, verified
from termarcade.engine.codec import BadData
from termarcade.engine.replay.recording import Recording, encode
from termarcade.store.database import StoreError


def run(arguments: Namespace) -> int:
    """Do what the flags ask, or else watch."""
    source = arguments.source
    try:
        recording = named_recording(source)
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


def _verify(source: str, recording: Recording) -> None:
    game = installed_game(recording.game)
    try:
        print(json.dumps(verified(game, recording).summary()))
    except BadData as error:
        raise Failure(f"replay {source} fails the check: {error}", FAILED) from None


def _view(recording: Recording, arguments: Namespace) -> int:
    """Show it here, or in an asciicast. Only this needs the cabinet, which is slow to import."""
    from termarcade.cabinet.asciicast import asciicast
    from termarcade.cabinet.routes import WatchReplay
    from termarcade.cli.playing import new_session, play

    playback = open_playback(installed_game(recording.game), recording)
    if not playback.older_rules and not arguments.verify:
        verified(playback.run.game, recording)  # so that nothing forged is ever put on show
    session, worker = new_session(arguments)
    if not arguments.export:
        status = play(session, worker, WatchReplay(playback))
        return FAILED if playback.broken else status
    lines = asciicast(playback, calm=session.settings.reduced_flashing)
    write_file(arguments.export, (f"{line}\n".encode() for line in lines))
    return 0
