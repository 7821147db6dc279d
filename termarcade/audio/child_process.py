"""The game's end of the audio child: starting it, writing to it, ending it."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Self, cast

from termarcade.audio.protocol import READY, SIMPLEAUDIO

PACKAGE_PARENT = Path(__file__).resolve().parents[2]

# The child must run this very copy of termarcade, installed or not, and take nothing else
# from the folder that holds it.
BOOTSTRAP = (
    "import sys; sys.path.insert(0, sys.argv[1]); import termarcade; del sys.path[0]; "
    "from termarcade.audio.child import main; main(sys.argv[2])"
)


class ChildProcess:
    """A child process that runs one back end, and is gone when the `with` block ends."""

    def __init__(self, backend: str) -> None:
        self._process = subprocess.Popen(
            # -P and `cwd` keep the player's current folder off the child's import path.
            [sys.executable, "-P", "-c", BOOTSTRAP, str(PACKAGE_PARENT), backend],
            cwd=PACKAGE_PARENT.anchor,
            env=_environment(backend),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Ctrl-C and Ctrl-Z are for the game. Each platform ignores the other's option.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._commands = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
        self.wait_exit()
        self._answers.close()
        with suppress(OSError):  # Closing flushes, and the pipe is broken by now.
            self._commands.close()

    def wait_ready(self) -> bool:
        """Block until the child has opened a device (True) or has ended (False)."""
        return any(line.endswith(READY) for line in self._answers)

    def wait_exit(self) -> None:
        """Block until the child has ended."""
        self._process.wait()

    def send(self, lines: list[str]) -> None:
        """Write commands, blocking while the pipe is full."""
        self._commands.write("".join(f"{line}\n" for line in lines).encode())
        self._commands.flush()

    def kill(self) -> None:
        """End the child at once: it has nothing to save, and may be past asking."""
        with suppress(OSError):
            self._process.kill()


def _environment(backend: str) -> dict[str, str]:
    if backend == SIMPLEAUDIO:
        # It frees memory without holding the GIL, which crashes Python 3.12's own allocator.
        return {**os.environ, "PYTHONMALLOC": "malloc"}
    return dict(os.environ)
