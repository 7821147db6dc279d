"""The command line: arguments in, exit status out. Each command imports only what it needs."""

import sys
from collections.abc import Sequence
from importlib import import_module

from termarcade.cli.arguments import parse
from termarcade.cli.failure import Failure


def main(argv: Sequence[str] | None = None) -> int:
    """Run `termarcade` with these arguments, and give its exit status."""
    arguments = parse(list(sys.argv[1:] if argv is None else argv))
    try:
        status: int = import_module(f"{__name__}.{arguments.command}").run(arguments)
    except Failure as failure:
        print(f"termarcade: {failure}", file=sys.stderr)
        return failure.status
    except KeyboardInterrupt:
        return 130
    return status
