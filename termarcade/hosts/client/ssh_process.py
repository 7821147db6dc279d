"""The system's `ssh`, on a pseudo-terminal of its own."""

import fcntl
import os
import subprocess
import termios
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from termarcade.hosts.local.environment import player_environment

READ_BYTES = 65_536
EXIT_WAIT = 1.0  # seconds that ssh is given to end before it is killed
_STDIN, _STDERR = 0, 2


class SshProcess:
    """A child whose terminal has the given modes and size. Reading and writing never block."""

    def __init__(self, command: Sequence[str], modes: list[Any], size: tuple[int, int]) -> None:
        self.backlog = b""  # input that it has not taken yet
        # The child's end stays open here too, so that its last output outlives it.
        self.descriptor, self._inner = os.openpty()
        os.set_blocking(self.descriptor, False)
        termios.tcsetattr(self._inner, termios.TCSANOW, modes)
        self.resize(size)
        self._process = subprocess.Popen(
            command,
            stdin=self._inner,
            stdout=self._inner,
            stderr=self._inner if os.isatty(_STDERR) else None,
            env=player_environment(),
            start_new_session=True,
            preexec_fn=_adopt_terminal,
        )

    @property
    def status(self) -> int | None:
        """The exit status as a shell would give it, or None while it runs."""
        code = self._process.poll()
        return code if code is None or code >= 0 else 128 - code

    def resize(self, size: tuple[int, int]) -> None:
        """Set the window's columns and rows."""
        columns, rows = size
        termios.tcsetwinsize(self.descriptor, (rows, columns))

    def read(self) -> bytes:
        """Give the output that is waiting, if any."""
        with suppress(OSError):
            return os.read(self.descriptor, READ_BYTES)
        return b""

    def write(self, data: bytes) -> None:
        """Type what it will take now, and keep the rest."""
        self.backlog += data
        if self.backlog:
            with suppress(OSError):
                self.backlog = self.backlog[os.write(self.descriptor, self.backlog) :]

    def close(self) -> None:
        """End it if it still runs, and free its terminal."""
        self._process.terminate()
        try:
            self._process.wait(EXIT_WAIT)
        except subprocess.TimeoutExpired:
            self._process.kill()
        os.close(self.descriptor)
        os.close(self._inner)
        self._process.wait()


def _adopt_terminal() -> None:
    """Without a controlling terminal, ssh could not ask for a password or notice a resize."""
    fcntl.ioctl(_STDIN, termios.TIOCSCTTY, 0)
