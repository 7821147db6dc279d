"""`termarcade sim`: a run with no screen."""

import json
from argparse import Namespace
from typing import Any

from termarcade.cli.arguments import MAX_SIM_SECONDS
from termarcade.cli.choice import chosen_game, chosen_levels, chosen_options
from termarcade.cli.failure import FAILED, Failure
from termarcade.cli.output import write_file
from termarcade.engine.clock import ticks
from termarcade.engine.guard import GameFault
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.pad import IDLE
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import encode


def run(arguments: Namespace) -> int:
    """Play to the end, or for the time given, and print the result."""
    game = chosen_game(arguments)
    options = chosen_options(game, arguments, chosen_levels(arguments))
    try:
        attempt = (RecordedRun if arguments.record else GuardedRun)(game, options)
        try:
            _play(attempt, arguments)
        except GameFault:
            _record(attempt, arguments.record)
            raise
        _record(attempt, arguments.record)
        print(json.dumps(attempt.summary()))
    except GameFault as fault:
        raise Failure(str(fault), FAILED) from None
    return 0


def _play(attempt: GuardedRun[Any], arguments: Namespace) -> None:
    last_tick = ticks(MAX_SIM_SECONDS if arguments.seconds is None else arguments.seconds)
    while not attempt.over and attempt.state.tick < last_tick:
        attempt.step(IDLE if arguments.idle else attempt.bot_pad())
    if isinstance(attempt, RecordedRun):
        attempt.recording()  # so that an end which cannot be stored fails here


def _record(attempt: GuardedRun[Any], path: str) -> None:
    if isinstance(attempt, RecordedRun):
        write_file(path, [encode(attempt.recording())])
