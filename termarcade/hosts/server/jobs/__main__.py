"""Do one job: its request comes pickled on standard input, and its result leaves the same way."""

import os
import pickle
import sys

from termarcade.engine.codec import BadData
from termarcade.engine.guard import GameFault
from termarcade.hosts.server.jobs import checking, scores

NICENESS = 10  # lower still, and a job on a busy machine would hold the store's lock for long


def main() -> None:
    """Give a result, or the `BadData` that is a verdict. Any other error is the server's own."""
    os.nice(NICENESS)
    output, sys.stdout = sys.stdout.buffer, sys.stderr  # a plug-in may print
    command, argument = pickle.load(sys.stdin.buffer)
    try:
        result: object = (checking.check if command == "submit" else scores.as_json)(argument)
    except GameFault:
        raise
    except BadData as verdict:
        result = BadData(str(verdict))
    pickle.dump(result, output)


if __name__ == "__main__":
    main()
