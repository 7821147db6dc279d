"""`termarcade`: play in this terminal."""

import os
from argparse import Namespace
from dataclasses import fields

from termarcade.cabinet.screens.title import Title
from termarcade.cabinet.session import Session
from termarcade.cli.choice import chosen_game, chosen_options
from termarcade.cli.failure import Failure
from termarcade.store.settings import Settings


def run(arguments: Namespace) -> int:
    """Open the screen that the flags ask for, and play until the player leaves."""
    game = chosen_game(arguments)
    flags = {field.name: getattr(arguments, field.name, None) for field in fields(Settings)}
    session = Session(Settings(**{name: flag for name, flag in flags.items() if flag is not None}))
    session.fixed_seed = arguments.seed is not None
    session.open(Title(session, game, chosen_options(game, arguments)))
    require_terminal()
    from termarcade.hosts.local import play_here

    return play_here(session)


def require_terminal() -> None:
    """Refuse to draw where nobody could play."""
    if not (os.isatty(0) and os.isatty(1)):
        raise Failure("input or output is not a terminal; run it in one, or over SSH use `ssh -t`")
    if os.environ.get("TERM") == "dumb":
        raise Failure("TERM=dumb cannot move the cursor; set TERM, or over SSH use `ssh -t`")
