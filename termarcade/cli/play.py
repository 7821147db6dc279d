"""`termarcade`: play in this terminal."""

from argparse import Namespace

from termarcade.cabinet.routes import ResumeRun, Route, ShowMenu, ShowTitle
from termarcade.cabinet.session import Session
from termarcade.cli.choice import chosen_game, chosen_levels, chosen_options
from termarcade.cli.failure import FAILED, Failure
from termarcade.cli.playing import new_session, play
from termarcade.engine.codec import BadData
from termarcade.engine.state import Options
from termarcade.games import game_ids, load_game
from termarcade.store.database import StoreError
from termarcade.store.store import Store


def run(arguments: Namespace) -> int:
    """Open the screen that the flags ask for, and play until the player leaves."""
    session, worker = new_session(arguments)
    return play(session, worker, first_route(arguments, session, worker.store))


def first_route(arguments: Namespace, session: Session, store: Store) -> Route:
    """Give the screen that the flags ask for, and tell the session what they chose."""
    session.seed, session.daily_ghosts = arguments.seed, arguments.ghost != "none"
    if arguments.ghost not in (None, "none"):
        return _race(arguments, session, store)
    return _chosen_route(arguments, session, store)


def _race(arguments: Namespace, session: Session, store: Store) -> Route:
    from termarcade.cli import ghost  # which other runs start sooner without

    if arguments.resume:
        raise Failure("a race starts from the beginning; leave out --resume or --ghost")
    if arguments.ghost != "best":
        return ghost.race_recording(arguments, store)
    title = _chosen_route(arguments, session, store)
    if not isinstance(title, ShowTitle):
        raise Failure("say which game's best to race, with --game or --daily")
    return ghost.race_best(title, store, session.who, arguments.seed)


def _chosen_route(arguments: Namespace, session: Session, store: Store) -> Route:
    session.level_source = levels = chosen_levels(arguments)
    names_a_run = arguments.game or arguments.levels or arguments.daily or arguments.stage
    game = chosen_game(arguments) if names_a_run else None
    if arguments.resume:
        if levels:
            levels.revise(Options())  # by which it knows the run, if that is of these files
        return _interrupted_run(store, session.store.owner, game.id if game else None)
    if game:
        if not arguments.daily:  # which is the same for everyone, whatever their settings
            arguments.difficulty = session.settings.difficulty
        return ShowTitle(game, chosen_options(game, arguments, levels))
    if arguments.mode is not None:
        _check_mode(arguments.mode)
    return ShowMenu(arguments.mode or "")


def _check_mode(mode: str) -> None:
    if mode != "standard" and not any(mode in load_game(game).modes for game in game_ids()):
        raise Failure(f"no game has a mode {mode!r}; `termarcade list` shows the modes")


def _interrupted_run(store: Store, owner: str, game: str | None) -> Route:
    # Not at the top, as the menu and a title card open sooner without them.
    from termarcade.cabinet.recordings import installed_game, stored_recording
    from termarcade.engine.replay.recorder import RecordedRun

    try:
        entries = store.interrupted(owner)
        entry = next((entry for entry in entries if game in (None, entry.board.game)), None)
        if entry is None:
            causes = [
                *store.database.warnings,
                "there is no interrupted run; start one without --resume",
            ]
            raise Failure("; ".join(causes), FAILED)
        recording = stored_recording(store, entry.id)
        return ResumeRun(RecordedRun.resume(installed_game(recording.game), recording), entry.token)
    except (StoreError, BadData) as error:
        raise Failure(f"cannot resume: {error}", FAILED) from None
