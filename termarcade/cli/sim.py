"""`termarcade sim`: a run with no screen."""

import json
from argparse import Namespace

from termarcade.cli.arguments import MAX_SIM_SECONDS
from termarcade.cli.choice import chosen_game, chosen_options
from termarcade.cli.output import write_file
from termarcade.engine.clock import ticks
from termarcade.engine.pad import IDLE
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import encode
from termarcade.engine.run import Run


def run(arguments: Namespace) -> int:
    """Play to the end, or for the time given, and print the result."""
    game = chosen_game(arguments)
    attempt = (RecordedRun if arguments.record else Run)(game, chosen_options(game, arguments))
    last_tick = ticks(MAX_SIM_SECONDS if arguments.seconds is None else arguments.seconds)
    while not attempt.over and attempt.state.tick < last_tick:
        attempt.step(IDLE if arguments.idle else game.bot(attempt.state))
    if isinstance(attempt, RecordedRun):
        write_file(arguments.record, [encode(attempt.recording())])
    print(json.dumps(attempt.summary()))
    return 0
