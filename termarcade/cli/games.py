"""`termarcade games`: start a game of your own, or check one."""

import linecache
import sys
from argparse import Namespace
from pathlib import Path

from termarcade.authoring.check import check
from termarcade.authoring.faults import Fault
from termarcade.authoring.new_game import BadName, package_of, write_package
from termarcade.authoring.targets import BadTarget, Target, targets_of
from termarcade.cli.failure import FAILED, Failure
from termarcade.engine.blame import Place
from termarcade.engine.clock import ticks
from termarcade.engine.graphics.text import printable
from termarcade.installation import add_package, shell_line


def run(arguments: Namespace) -> int:
    """Write a package, or report a game's faults."""
    try:
        if arguments.act == "new":
            return _new(arguments.name)
        targets = targets_of(arguments.target)
        return max(_check(target, arguments.seconds) for target in targets)
    except (BadName, BadTarget) as error:
        raise Failure(str(error)) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        path = error.filename or "a file"
        raise Failure(f"cannot write {path}: {error.strerror}", FAILED) from None


def _new(name: str) -> int:
    folder = write_package(name)
    steps = (
        f"cd {name}",
        add_package(str(folder.resolve()), editable=True),
        f"termarcade --game {name}",
        "termarcade games check .",
        shell_line([sys.executable, "-m", "unittest"]),
    )
    print(f"Wrote {name}/. The game is in {folder / package_of(name) / '__init__.py'}.")
    print("To install it, play it, check it and test it:\n")
    for step in steps:
        print(f"  {printable(step)}")
    return 0


def _check(target: Target, seconds: int) -> int:
    name = printable(target.entry_name or target.module)
    print(f"Checking {name}...", flush=True)
    found = check(target, ticks(seconds))
    for fault in found:
        print("\n".join(map(printable, _lines(fault))), file=sys.stderr)
    faults = sum(not fault.warning for fault in found)
    verdict = {0: "no faults found", 1: "1 fault"}.get(faults, f"{faults} faults")
    print(f"{name}: {verdict}")
    return FAILED if faults else 0


def _lines(fault: Fault) -> list[str]:
    """Begin as a compiler does, so that an editor can jump to the line."""
    where = f"{_short(fault.place)}: " if fault.place else ""
    source = linecache.getline(*fault.place).strip() if fault.place and fault.place.line else ""
    notes = (source and f"> {source}", fault.when and f"Seen {fault.when}.", fault.remedy)
    heading = f"{where}{'warning: ' if fault.warning else ''}{fault.what}"
    return [heading, *(f"    {note}" for note in notes if note)]


def _short(place: Place) -> str:
    path = Path(place.file)
    path = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    return f"{path}:{place.line}" if place.line else str(path)
