"""The game's handle on sound."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from termarcade.audio.command_queue import CommandQueue
from termarcade.audio.protocol import FULL_VOLUME_PERCENT, MINIAUDIO, NO_BACKEND, SIMPLEAUDIO

if TYPE_CHECKING:
    from termarcade.audio.child_process import ChildProcess

CLOSE_WAIT_SECONDS = 0.5


class Speaker:
    """Plays bundled sounds without ever blocking, raising or printing.

    `backend` is None while unknown, then the name of the first of `backends` that opened a
    device, or "none" if none did or the child has since died.
    """

    def __init__(self, backends: Sequence[str] = (SIMPLEAUDIO, MINIAUDIO)) -> None:
        self.backend: str | None = None
        self._backends = tuple(backends)
        self._queue = CommandQueue()
        self._backend_known = threading.Event()
        self._thread: threading.Thread | None = None
        self._child: ChildProcess | None = None

    def start(self) -> None:
        """Begin opening a device, so that the first cue is not lost to the wait."""
        if self._thread is not None or self._queue.closed:
            return
        self._thread = threading.Thread(target=self._run, name="audio", daemon=True)
        try:
            self._thread.start()
        except RuntimeError:  # The system has no thread to spare.
            self._disable()

    def play(self, name: str) -> None:
        """Play a bundled sound now, or not at all."""
        self._queue.add_sound(name)
        self.start()

    def set_music(self, name: str | None) -> None:
        """Loop a bundled sound; None, or a name that is not bundled, means no music."""
        self._queue.set_music(name)
        if name is not None:
            self.start()

    def set_volume(self, percent: int) -> None:
        """Set the volume of effects and music, from 0 to 100."""
        self._queue.set_volume(max(0, min(FULL_VOLUME_PERCENT, percent)))

    def wait_ready(self, timeout: float) -> str:
        """Start, block until `backend` is known and return it; "none" after `timeout` seconds."""
        self.start()
        self._backend_known.wait(timeout)
        return self.backend or NO_BACKEND

    def close(self) -> None:
        """Stop all sound for good, and end the child."""
        self._queue.close()
        if self._child is not None:
            self._child.kill()
        if self._thread is not None and self._thread.is_alive():
            self._thread.join(CLOSE_WAIT_SECONDS)
        self._disable()

    def _run(self) -> None:
        # A traceback from this thread would be printed over the game.
        with suppress(Exception):
            for backend in self._backends:
                if not self._queue.closed:
                    self._serve(backend)
        self._disable()

    def _serve(self, backend: str) -> None:
        """Run a child until it ends. Each back end has its own, so a crash spares the next."""
        # Imported here, off the game's thread, because they would delay its first frame.
        from termarcade.audio.child_process import ChildProcess
        from termarcade.audio.command_writer import CommandWriter

        with ChildProcess(backend) as child:
            self._child = child
            # `close` may have come while the child was being made, and found nothing to kill.
            if self._queue.closed or not child.wait_ready():
                return
            CommandWriter(self._queue, child).start()
            self.backend = backend
            self._backend_known.set()
            child.wait_exit()
            self._queue.close()

    def _disable(self) -> None:
        self._queue.close()
        self.backend = NO_BACKEND
        self._backend_known.set()
