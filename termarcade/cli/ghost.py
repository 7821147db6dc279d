"""From `--ghost` to a race."""

from argparse import Namespace
from pathlib import Path

from termarcade.cabinet.ghost import best_rival, recorded_rival
from termarcade.cabinet.recordings import installed_game
from termarcade.cabinet.routes import ShowTitle
from termarcade.cli.failure import FAILED, Failure
from termarcade.cli.recordings import is_id, named_recording, verified
from termarcade.engine.codec import BadData
from termarcade.engine.graphics.text import clip
from termarcade.engine.replay.recording import Recording
from termarcade.store.database import StoreError
from termarcade.store.entries import Board
from termarcade.store.settings import MAX_NAME
from termarcade.store.store import Store


def race_best(title: ShowTitle, store: Store, who: tuple[str, str], seed: int | None) -> ShowTitle:
    """Give a title card the best run of its board as its rival, or else the bot."""
    game, options, _ = title
    try:
        rival = best_rival(store, who, game, Board.of(game, options), seed)
    except (StoreError, BadData) as error:
        raise Failure(f"cannot read the best run: {error}", FAILED) from None
    return ShowTitle(game, rival.options_for(options), rival)


def race_recording(arguments: Namespace, store: Store) -> ShowTitle:
    """Give the title card of a race against the file or the id that `--ghost` names."""
    source = arguments.ghost
    try:
        recording = named_recording(source)
        game = installed_game(recording.game)
        name = store.name_on(int(source)) if is_id(source) else Path(source).stem
        rival = recorded_rival(clip(name, MAX_NAME), game, recording)
        if rival.playback and not rival.playback.older_rules:
            verified(game, recording)  # so that nobody races a score that was never made
    except BadData as error:
        raise Failure(f"cannot race {source}: {error}") from None
    except StoreError as error:
        raise Failure(f"cannot read the store: {error}", FAILED) from None
    _check_flags(arguments, recording)
    return ShowTitle(game, rival.options_for(recording.options), rival)


def _check_flags(arguments: Namespace, recording: Recording) -> None:
    """Refuse a flag that asks for another run than the ghost's."""
    options = recording.options
    facts = {"game": recording.game, "mode": options.mode, "difficulty": options.difficulty}
    for flag, fact in (facts | {"seed": options.seed, "stage": options.stage}).items():
        if getattr(arguments, flag) not in (None, fact):
            raise Failure(f"that ghost's {flag} is {fact or 'none'}; leave out --{flag}")
    if arguments.daily or arguments.levels:
        raise Failure("a ghost brings its own seed and levels; leave out --daily and any levels")
