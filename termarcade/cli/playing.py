"""What the commands that draw have in common: a session, and a terminal to run it in."""

import os
import sys
from argparse import Namespace
from dataclasses import fields

from termarcade.cabinet.session import Session
from termarcade.cli.failure import Failure
from termarcade.store import config
from termarcade.store.clerk import Clerk
from termarcade.store.home import config_path, store_path
from termarcade.store.records import Records
from termarcade.store.store import Store


def new_session(arguments: Namespace) -> tuple[Session, Clerk]:
    """Make a session from the settings file and the flags, which win."""
    path, clerk = config_path(), Clerk(Store(store_path()))
    settings, mistakes = config.load(path)
    for field in fields(settings):
        if (flag := getattr(arguments, field.name, None)) is not None:
            setattr(settings, field.name, flag)
    session = Session(settings, Records(clerk), lambda _store, *change: config.save(path, *change))
    for mistake in mistakes:
        session.notices.warn(mistake)
    return session, clerk


def play(session: Session, clerk: Clerk) -> int:
    """Run a session here, and afterwards repeat its warnings where they will stay."""
    if not (os.isatty(0) and os.isatty(1)):
        raise Failure("input or output is not a terminal; run it in one, or over SSH use `ssh -t`")
    if os.environ.get("TERM") == "dumb":
        raise Failure("TERM=dumb cannot move the cursor; set TERM, or over SSH use `ssh -t`")
    from termarcade.hosts.local import play_here  # which imports blessed, the slow part

    status = play_here(session, clerk)
    if os.isatty(1):  # it is not, once the connection has dropped
        for warning in session.notices.warnings:
            print(f"termarcade: {warning}", file=sys.stderr)
    return status
