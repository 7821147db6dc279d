"""What the commands that draw have in common: a session, and a terminal to run it in."""

import sys
from argparse import Namespace
from contextlib import ExitStack
from dataclasses import fields

from termarcade.cabinet.routes import Route
from termarcade.cabinet.session import Session
from termarcade.cli.failure import Failure
from termarcade.engine.graphics.text import printable
from termarcade.hosts.local.environment import terminal_problem
from termarcade.store import config
from termarcade.store.client import StoreClient
from termarcade.store.home import NOWHERE, config_path, store_path
from termarcade.store.store import Store
from termarcade.store.worker import StoreWorker

LAST_ROUND_SECONDS = 2.0  # that quitting waits for a run to reach the server


def new_session(arguments: Namespace) -> tuple[Session, StoreWorker]:
    """Make a session from the settings file and the flags, which win."""
    path, store = config_path(), store_path()
    worker = StoreWorker(Store(store))
    settings, mistakes = config.load(path)
    if store.parent == NOWHERE:
        mistakes = ["There is no home folder, so nothing is kept; set HOME or TERMARCADE_HOME"]
    for field in fields(settings):
        if (flag := getattr(arguments, field.name, None)) is not None:
            setattr(settings, field.name, flag)
    session = Session(
        settings, StoreClient(worker), lambda _store, *change: config.save(path, *change)
    )
    if settings.server and (getattr(arguments, "name", None) or config.sets_name(path)):
        session.preferences.has_name = True
    for mistake in mistakes:
        session.notices.warn(mistake)
    return session, worker


def play(session: Session, worker: StoreWorker, first: Route) -> int:
    """Run a session here, and afterwards repeat its warnings where they will stay."""
    if problem := terminal_problem():
        raise Failure(problem)
    from termarcade.hosts.local.host import local_host  # which imports blessed, the slow part

    with ExitStack() as after, local_host(session, worker, first) as host:
        if session.settings.server:
            from termarcade.hosts.client.uploader import ScoreUploader

            uploader = ScoreUploader(session, worker.store.database, host.console.wake)
            uploader.start()
            after.callback(lambda: uploader.stop(0 if host.console.lost else LAST_ROUND_SECONDS))
        status = host.run()
    if not host.console.lost:
        for warning in session.notices.warnings:
            print(f"termarcade: {warning}", file=sys.stderr)
        if session.farewell:
            print(printable(session.farewell))
    return status
