"""The interface between the local host and the operating system's terminal."""

from typing import Protocol

HANG_UP = 1  # SIGHUP's number, which Windows does not define


class Console(Protocol):
    """This process's terminal, with its keys unechoed and its signals turned into events."""

    can_suspend: bool  # whether there is job control; without it, Ctrl-Z only pauses
    pending_events: set[str]  # "resize", "continue" and "suspend", until the host clears it
    exit_signal: int  # the signal that asked us to end, or 0; a lost terminal counts as HANG_UP
    lost: bool  # whether the terminal has gone, or is no longer ours to use
    backlog: bytes  # output that the terminal has not taken yet

    def set_raw_mode(self) -> None:
        """Deliver every key as it is typed, unechoed."""

    def repair(self) -> None:
        """On leaving, switch on echo and line editing, even if they were found off."""

    def size(self) -> tuple[int, int]:
        """Give the window's columns and rows."""

    def write(self, data: bytes) -> None:
        """Send what the terminal will take now, and keep the rest."""

    def wait(self, seconds: float | None) -> bytes:
        """Sleep until there is input or an event, or for this long, and give the input."""

    def wake(self) -> None:
        """End a `wait`, from another thread."""

    def suspend(self) -> None:
        """Hand the terminal to the shell, as Ctrl-Z does, and come back after `fg`."""
