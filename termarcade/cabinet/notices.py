"""Short messages across the field."""

import textwrap
from collections.abc import Callable

from termarcade.engine.clock import ticks
from termarcade.engine.graphics.ink import BLACK, HIGHLIGHT
from termarcade.engine.graphics.text import width_of
from termarcade.render.surface import Surface

NOTE_TICKS = ticks(1.5)
ADVICE_TICKS = ticks(4)
WARNING_TICKS = ticks(6)
PROCLAMATION_TICKS = ticks(10)
MAX_LINES = 4
MAX_WARNINGS = 50


class Notices:
    """What is on show. It goes after a while, or, on a still screen, at the next key."""

    def __init__(self) -> None:
        self.warnings: list[str] = []  # each said once; the host repeats them at the end
        self.on_warning: Callable[[str], None] = lambda _message: None  # for each new one
        self._shown: list[str] = []
        self._ticks_left = 0

    def note(self, message: str) -> None:
        """Confirm something."""
        self._shown, self._ticks_left = [message], NOTE_TICKS

    def advise(self, message: str) -> None:
        """Show a tip, if there is one, for long enough to read, unless something is on show."""
        if message and not self._shown:
            self._shown, self._ticks_left = [message], ADVICE_TICKS

    def warn(self, message: str) -> None:
        """Report a trouble, unless it has been reported before."""
        if message not in self.warnings and len(self.warnings) < MAX_WARNINGS:
            self.on_warning(message)
            self.warnings.append(message)
            self._shown.append(message)
            self._ticks_left = WARNING_TICKS

    def announce(self, message: str) -> None:
        """Say what became of a write, however often it has been said, in place of all else.

        It becomes the last of the warnings, so that they end with how things stand.
        """
        if message not in self.warnings:
            self.on_warning(message)
        earlier = [warning for warning in self.warnings if warning != message]
        self.warnings[:] = [*earlier, message][-MAX_WARNINGS:]
        self._shown, self._ticks_left = [message], WARNING_TICKS

    def proclaim(self, message: str) -> None:
        """Show the words of a server's operator, if there are any, in place of all else."""
        if message:
            self._shown, self._ticks_left = [message], PROCLAMATION_TICKS

    def tick(self) -> None:
        """Let one tick pass."""
        if self._shown:
            self._ticks_left -= 1
            if self._ticks_left <= 0:
                self.clear()

    def clear(self) -> None:
        """Take the messages down."""
        self._shown = []

    def draw(self, surface: Surface, *, at_top: bool) -> None:
        """Show the messages."""
        if not self._shown:
            return
        layout = surface.layout
        lines = [line for text in self._shown for line in textwrap.wrap(text, layout.columns - 4)]
        lines = lines[:MAX_LINES]
        width = max(map(width_of, lines), default=0) + 2
        left = (layout.columns - width) // 2
        top = layout.body.start if at_top else layout.body.stop - len(lines)
        for row, line in enumerate(lines, top):
            surface.fill(left, row, width, 1, HIGHLIGHT)
            surface.write(left + 1, row, line, BLACK)
