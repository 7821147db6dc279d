"""Ending a checking process whose game hangs, crashes or eats memory, and reading why it ended."""

import faulthandler
import re
import sys
from contextlib import suppress
from pathlib import Path
from time import monotonic  # by name, so that `Outside` does not bend it

from termarcade.authoring.faults import Fault
from termarcade.engine.blame import Place, innermost

MAX_MEMORY_BYTES = 2 << 30
REWIND_SECONDS = 0.2  # at least, between windings: each starts a thread
IMPORT_FACTOR = 3  # on the time limit, while the game and its libraries are imported
_FRAME = re.compile(r'^  File "(.*)", line (\d+) in (.*)$', re.MULTILINE)


class Watchdog:
    """Writes the stack to a file and exits, unless it is fed.

    faulthandler's timer runs in C, so no loop, `except` or held lock in a game can stop it.
    """

    def __init__(self, dump: Path, seconds: float) -> None:
        self._dump, self._seconds, self._fed = dump.open("w"), seconds, 0.0
        _limit_memory()
        faulthandler.enable(self._dump)
        faulthandler.dump_traceback_later(seconds * IMPORT_FACTOR, exit=True, file=self._dump)

    def feed(self) -> None:
        """Say that the game has answered."""
        if (now := monotonic()) - self._fed > REWIND_SECONDS:
            self._fed = now
            limit = self._seconds + REWIND_SECONDS
            faulthandler.dump_traceback_later(limit, exit=True, file=self._dump)


def post_mortem(dump: Path, status: int, seconds: float) -> Fault:
    """Say why a process ended before its work was done."""
    text = dump.read_text(errors="replace") if dump.exists() else ""
    frames = _FRAME.findall(text.strip().rpartition("most recent call first")[2])
    place = innermost(Place(_unescaped(file), int(line)) for file, line, _ in reversed(frames))
    if text.startswith("Timeout"):
        what = f"it hangs: it was stopped here after {seconds:g} s, and the check went no further"
        return Fault("hang", place, what, "See that each loop ends, and that nothing waits.")
    what = f"it ended Python, with status {status}, and the check went no further"
    return Fault("crash", place, what, "Set `state.outcome` to end a run.")


def _unescaped(file: str) -> str:
    """Undo faulthandler's escapes for letters outside ASCII."""
    escape = r"\\(?:x([0-9a-f]{2})|u([0-9a-f]{4})|U([0-9a-f]{8}))"
    return re.sub(escape, lambda match: chr(int(match[0][2:], 16)), file)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # it is lower already
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
