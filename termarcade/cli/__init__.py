"""The command line: arguments in, exit status out. Each command imports only what it needs."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from signal import SIGINT

from termarcade.cli.arguments import parse
from termarcade.cli.failure import FAILED, Failure
from termarcade.engine.graphics.text import printable


def main(argv: Sequence[str] | None = None) -> int:
    """Run `termarcade` with these arguments, and give its exit status."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # names may hold letters that the locale lacks
    arguments = parse(sys.argv[1:] if argv is None else argv)
    if arguments.command == "play":
        gc.disable()  # until the first frame is up: imports make many objects, and no garbage
    try:
        status: int = import_module(f"{__name__}.{arguments.command}").run(arguments)
    except Failure as failure:
        for line in failure.lines:
            print(f"termarcade: {printable(line)}", file=sys.stderr)
        return failure.status
    except KeyboardInterrupt:
        return 128 + SIGINT
    except BrokenPipeError:  # as in `termarcade scores | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    finally:
        gc.enable()
    return status
