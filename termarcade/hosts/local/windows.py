"""The console on Windows, through blessed. It has never been run on Windows, only on a fake."""

import math
import signal
import threading
import time
from contextlib import ExitStack
from typing import BinaryIO, Self

from blessed import Terminal

from termarcade.hosts.local.console import HANG_UP

POLL_SECONDS = 0.05  # blessed's wait ends only for a key, so other events are polled this often
_READ_CHARACTERS = 4096  # at a time, so that a flood of input cannot hold up a frame
_EXIT_SIGNALS = ("SIGINT", "SIGTERM", "SIGBREAK")


class WindowsConsole:
    """A `Console` whose writes block, and which has no job control."""

    def __init__(self, terminal: Terminal, output: BinaryIO) -> None:
        self.pending_events: set[str] = set()
        self.exit_signal = 0
        self.lost = False
        self.backlog = b""
        self._terminal = terminal
        self._output = output
        self._size = self.size()
        self._woken = threading.Event()
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        self._cleanup.enter_context(self._terminal.raw())
        for number in signal.Signals:
            if number.name in _EXIT_SIGNALS:
                self._cleanup.callback(signal.signal, number, signal.signal(number, self._end))
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def set_raw_mode(self) -> None:
        """Do nothing: with no job control, the console stays raw throughout."""

    def repair(self) -> None:
        """Do nothing: Windows shells set the console's modes at each prompt."""

    def suspend(self) -> None:
        """Come straight back, so that Ctrl-Z only pauses."""

    def size(self) -> tuple[int, int]:
        """Give the window's columns and rows."""
        return self._terminal.width, self._terminal.height

    def write(self, data: bytes) -> None:
        """Send all of it."""
        try:
            self._output.write(data)
            self._output.flush()
        except OSError:
            self._lose_terminal()

    def wait(self, seconds: float | None) -> bytes:
        """Sleep until there is input or an event, or for this long, and give the input."""
        end = math.inf if seconds is None else time.monotonic() + seconds
        while True:
            data = self._read(max(0, min(POLL_SECONDS, end - time.monotonic())))
            self._note_size()
            if (
                data
                or self.pending_events
                or self.exit_signal
                or self._woken.is_set()
                or time.monotonic() >= end
            ):
                self._woken.clear()
                return data

    def wake(self) -> None:
        """End a `wait`, from another thread."""
        self._woken.set()

    def _read(self, seconds: float) -> bytes:
        text = ""
        try:
            for count in range(_READ_CHARACTERS):
                if not self._terminal.kbhit(0 if count else seconds):
                    break
                text += self._terminal.getch()
        except (OSError, EOFError):
            self._lose_terminal()
        return text.encode(errors="ignore")

    def _note_size(self) -> None:
        if not self.lost and (size := self.size()) != self._size:
            self._size = size
            self.pending_events.add("resize")

    def _end(self, number: int, _frame: object) -> None:
        self.exit_signal = number

    def _lose_terminal(self) -> None:
        self.lost = True
        self.exit_signal = self.exit_signal or HANG_UP
