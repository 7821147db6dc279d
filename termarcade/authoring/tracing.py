"""Finding the line of a game's that makes something come true."""

import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

from termarcade.engine.blame import Place, is_authors

MAX_LINES = 3000  # the test runs after each, so give up before the watchdog takes it for a hang


class _Done(BaseException):
    """Ends the traced call. It is no `Exception`, so that the game does not catch it."""


def line_that_causes(act: Callable[[], object], happened: Callable[[], bool]) -> Place | None:
    """Run `act` a line at a time until `happened`. It is left half done, so give it copies."""
    lines: list[Place] = []

    def trace(frame: FrameType, event: str, _argument: object) -> Any:
        if not is_authors(frame.f_code.co_filename):
            return None
        if len(lines) >= MAX_LINES or (lines and happened()):
            raise _Done
        # After a return, it is the caller's line that goes on.
        running = frame.f_back if event == "return" else frame
        if running and is_authors(running.f_code.co_filename):
            lines.append(Place(running.f_code.co_filename, running.f_lineno))
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        with suppress(_Done, Exception):
            act()
    finally:
        sys.settrace(before)
    return lines[-1] if lines and happened() else None
