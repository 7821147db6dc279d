"""The terminal of this process on a POSIX system: raw mode, signals, and I/O that never blocks."""

import os
import select
import signal
import termios
import tty
from contextlib import ExitStack, suppress
from typing import Any, Self

from termarcade.hosts.local.environment import assumed_size

_STDIN, _STDOUT = 0, 1
_READ_BYTES = 4096  # at a time, so that a flood of input cannot hold up a frame
_BACKGROUND_POLL = 0.25  # seconds; `fg` sends no signal to a job that is already running
_EXIT_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)
_EVENTS: dict[int, str] = {
    signal.SIGWINCH: "resize",
    signal.SIGCONT: "continue",
    signal.SIGTSTP: "suspend",
}


class PosixConsole:
    """A `Console` on standard input and output, held for the length of a `with` block."""

    can_suspend = True

    def __init__(self) -> None:
        self.pending_events: set[str] = set()
        self.exit_signal = 0
        self.lost = False
        self.backlog = b""
        self._has_had_size = False
        self._saved: list[Any] = termios.tcgetattr(_STDIN)
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        self._output = _own_descriptor()
        self._signal_pipe, self._wake_pipe = os.pipe()
        for descriptor in (self._output, self._signal_pipe, self._wake_pipe):
            self._cleanup.callback(os.close, descriptor)
        os.set_blocking(self._wake_pipe, False)
        self._cleanup.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(self._wake_pipe))
        for number in (*_EXIT_SIGNALS, *_EVENTS):
            self._cleanup.callback(signal.signal, number, signal.signal(number, _wake_only))
        self._cleanup.callback(self._restore)
        self.set_raw_mode()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()
        self._wake_pipe = -1

    def set_raw_mode(self) -> None:
        """Deliver every key as it is typed, unechoed."""
        if not self.lost:
            with suppress(termios.error):
                tty.setraw(_STDIN, termios.TCSANOW)

    def repair(self) -> None:
        """On leaving, switch on echo and line editing, even if they were found off."""
        self._saved[tty.IFLAG] |= termios.ICRNL | termios.IXON
        self._saved[tty.OFLAG] |= termios.OPOST | termios.ONLCR
        self._saved[tty.LFLAG] |= termios.ECHO | termios.ICANON | termios.ISIG | termios.IEXTEN

    def size(self) -> tuple[int, int]:
        """Give the window's columns and rows, or a guess if it has never reported any."""
        try:
            columns, rows = os.get_terminal_size(self._output)
        except OSError:
            columns = rows = 0
        self._has_had_size = self._has_had_size or bool(columns and rows)
        return (columns, rows) if self._has_had_size else assumed_size()

    def write(self, data: bytes) -> None:
        """Send what the terminal will take now, and keep the rest."""
        if self.lost:
            return
        self.backlog += data
        try:
            self.backlog = self.backlog[os.write(self._output, self.backlog) :]
        except BlockingIOError:
            pass
        except OSError:
            self._lose_terminal()

    def wait(self, seconds: float | None) -> bytes:
        """Sleep until there is input or a signal, or for this long, and give the input."""
        writing = [self._output] if self.backlog else []
        readable, writable, _ = select.select([_STDIN, self._signal_pipe], writing, [], seconds)
        if writable:
            self.write(b"")
        if self._signal_pipe in readable:
            self._note_signals()
        return self._read() if _STDIN in readable else b""

    def wake(self) -> None:
        """End a `wait`, from another thread."""
        with suppress(OSError):
            os.write(self._wake_pipe, b"\0")

    def suspend(self) -> None:
        """Hand the terminal to the shell, as Ctrl-Z does, and come back after `fg`."""
        self._restore()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(0, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, _wake_only)
        # After `bg` or `kill %1` we run, but the terminal is still the shell's.
        while _in_background() and not self.lost:
            if select.select([self._signal_pipe], [], [], _BACKGROUND_POLL)[0]:
                self._note_signals()
            if self.exit_signal:
                self._lose_terminal()

    def _read(self) -> bytes:
        with suppress(OSError):
            if data := os.read(_STDIN, _READ_BYTES):
                return data
        self._lose_terminal()
        return b""

    def _note_signals(self) -> None:
        for number in os.read(self._signal_pipe, _READ_BYTES):
            if number in _EVENTS:
                self.pending_events.add(_EVENTS[number])
            elif number in _EXIT_SIGNALS:
                self.exit_signal = number

    def _lose_terminal(self) -> None:
        self.lost, self.backlog = True, b""
        self.exit_signal = self.exit_signal or signal.SIGHUP

    def _restore(self) -> None:
        if self.lost:
            return
        with suppress(termios.error):
            termios.tcflush(_STDIN, termios.TCIFLUSH)  # keys meant for the game, not the shell
            termios.tcsetattr(_STDIN, termios.TCSANOW, self._saved)


def _wake_only(_number: int, _frame: object) -> None:
    """Do nothing: the wake-up pipe carries the signal's number to `wait`."""


def _in_background() -> bool:
    try:
        return os.tcgetpgrp(_STDIN) != os.getpgrp()
    except OSError:  # it has gone, or is not our controlling terminal
        return False


def _own_descriptor() -> int:
    """Open the terminal anew, as making standard output non-blocking would affect the shell."""
    flags = os.O_WRONLY | os.O_NOCTTY | os.O_NONBLOCK
    with suppress(OSError):
        return os.open(os.ttyname(_STDOUT), flags)
    with suppress(OSError):  # after `su`, only the general name may be opened
        return os.open(os.ctermid(), flags)
    return os.dup(_STDOUT)
