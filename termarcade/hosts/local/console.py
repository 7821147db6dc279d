"""The seam between the local host and the operating system's terminal."""

import sys
from contextlib import AbstractContextManager
from typing import Protocol

HANG_UP = 1  # SIGHUP's number, which Windows does not define


class Console(Protocol):
    """This process's terminal, with its keys unechoed and its signals turned into news."""

    news: set[str]  # "resize", "continue" and "suspend", until the host clears it
    ending: int  # the signal that asked us to end, or 0; a lost terminal counts as HANG_UP
    lost: bool  # whether the terminal has gone, or is no longer ours to use
    backlog: bytes  # output that the terminal has not taken yet

    def take_over(self) -> None:
        """Have every key as it is typed, unechoed."""

    def repair(self) -> None:
        """On leaving, switch on echo and line editing, even if they were found off."""

    def size(self) -> tuple[int, int]:
        """Give the window's columns and rows."""

    def write(self, data: bytes) -> None:
        """Send what the terminal will take now, and keep the rest."""

    def wait(self, seconds: float | None) -> bytes:
        """Sleep until there is input or news, or for this long, and give the input."""

    def wake(self) -> None:
        """End a `wait`, from another thread."""

    def suspend(self) -> None:
        """Hand the terminal to the shell, as Ctrl-Z does, and come back after `fg`."""


def borrow_console() -> AbstractContextManager[Console]:
    """Give this system's console, for the length of a `with` block."""
    if sys.platform == "win32":
        import blessed

        from termarcade.hosts.local.windows import WindowsConsole

        return WindowsConsole(blessed.Terminal(), sys.stdout.buffer)
    from termarcade.hosts.local.posix import PosixConsole

    return PosixConsole()
