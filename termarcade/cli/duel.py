"""`termarcade duel`: a duel against the bots, in this terminal."""

from argparse import Namespace

from termarcade.cabinet.routes import EnterDuel
from termarcade.cli.playing import new_session, play


def run(arguments: Namespace) -> int:
    """Open the lobby, and play until the player leaves."""
    session, worker = new_session(arguments)
    return play(session, worker, EnterDuel(arguments.game))
