"""The console of this process on Windows: exact keys, and a run kept when the window closes."""

import signal
import threading
from contextlib import ExitStack, suppress
from typing import Self

from termarcade.hosts.local.console import HANG_UP
from termarcade.hosts.local.environment import USUAL_SIZE
from termarcade.hosts.local.windows_api import WindowsApi
from termarcade.hosts.local.windows_input import InputTranslator
from termarcade.hosts.local.windows_records import ResizeRecord

CLOSE_WAIT = 4.5  # seconds for which we hold up a closing window; Windows allows five
_BREAK = 21  # SIGBREAK's number, which only Windows defines
_SIGNALS = {0: int(signal.SIGINT), 1: _BREAK}  # by control event; the others end the console


class WindowsConsole:
    """A `Console` whose writes block, held for the length of a `with` block."""

    can_suspend = False

    def __init__(self, api: WindowsApi) -> None:
        self.pending_events: set[str] = set()
        self.exit_signal = 0
        self.lost = False
        self.backlog = b""
        self._api = api
        self._translator = InputTranslator()
        self._size = USUAL_SIZE
        self._finished = threading.Event()
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        self._cleanup.enter_context(self._api.opened(self._handle_control))
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()  # first, as removing a handler waits for it to return
        self._cleanup.close()

    def set_raw_mode(self) -> None:
        """Do nothing: with no job control, the console stays raw throughout."""

    def repair(self) -> None:
        """Do nothing: Windows shells set the console's modes at each prompt."""

    def suspend(self) -> None:
        """Do nothing: Windows has no job control."""

    def size(self) -> tuple[int, int]:
        """Give the window's columns and rows, or the last that it had."""
        with suppress(OSError):
            self._size = self._api.size()
        return self._size

    def write(self, data: bytes) -> None:
        """Send all of it."""
        if self.lost:
            return
        try:
            self._api.write(self._translator.take_requests(data))
        except OSError:
            self._lose_terminal()

    def wait(self, seconds: float | None) -> bytes:
        """Sleep until there is input or an event, or for this long, and give the input."""
        try:
            if seconds != 0 and not self._translator.replies:
                self._api.wait(seconds)
            records = self._api.read()
        except OSError:
            self._lose_terminal()
            return b""
        if any(isinstance(record, ResizeRecord) for record in records):
            self.pending_events.add("resize")
        return self._translator.translate(records)

    def wake(self) -> None:
        """End a `wait`, from another thread."""
        self._api.wake()

    def _handle_control(self, event: int) -> None:
        """Ask the host to end. After a close, Windows kills us as soon as this returns."""
        if event in _SIGNALS:
            self.exit_signal = _SIGNALS[event]
            self.wake()
            return
        self._lose_terminal()
        self.wake()
        self._finished.wait(CLOSE_WAIT)

    def _lose_terminal(self) -> None:
        self.lost = True
        self.exit_signal = self.exit_signal or HANG_UP
