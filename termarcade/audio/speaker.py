"""The game's handle on sound."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from termarcade.audio.command_queue import CommandQueue
from termarcade.audio.protocol import FULL_VOLUME_PERCENT, MINIAUDIO, NO_BACKEND, SIMPLEAUDIO

if TYPE_CHECKING:
    from termarcade.audio.child_process import ChildProcess

CLOSE_WAIT_SECONDS = 0.5
# The pause before a lost device is tried again doubles from the first of these to the second.
FIRST_RETRY_SECONDS = 0.25
MAX_RETRY_SECONDS = 60.0
STEADY_SECONDS = 10.0  # a child that lasted this long starts the pauses afresh
MAX_POSITION_SECONDS = 1e9  # a position past this, or not a number, is ignored


class Speaker:
    """Plays bundled sounds, and installed games', without ever blocking, raising or printing.

    `backend` is None while unknown, then the name of the first of `backends` that opened a
    device, or "none" if none did, or the child has died and is not yet replaced.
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
        """Play a sound now, or not at all."""
        self._queue.add_sound(name)
        self.start()

    def set_music(self, name: str | None, position: float | None = None) -> None:
        """Loop a sound; None, or an unknown name, means no music.

        With a `position`, it is that many seconds in at this moment, and keeps to the clock.
        """
        if position is not None and abs(position) < MAX_POSITION_SECONDS:
            self._queue.set_music(name, time.monotonic() - position)
        else:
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
        """Keep a child running until `close`, with ever longer pauses between failures."""
        pause = None  # until a device has been found
        while not self._queue.closed:
            lasted = self._serve_first()
            if lasted is not None and (pause is None or lasted >= STEADY_SECONDS):
                pause = FIRST_RETRY_SECONDS
            elif pause is not None:
                pause = min(2 * pause, MAX_RETRY_SECONDS)
            self._set_backend(NO_BACKEND)
            self._wait_to_retry(pause or MAX_RETRY_SECONDS)

    def _wait_to_retry(self, seconds: float) -> None:
        self._queue.wait_closed(seconds)
        if seconds >= MAX_RETRY_SECONDS:  # a device is unlikely, so look only when one is needed
            self._queue.wait_for_demand()

    def _serve_first(self) -> float | None:
        """Run the first back end that opens, and give the seconds that it lasted, if one did."""
        # A traceback from this thread would be printed over the game.
        with suppress(Exception):
            for backend in self._backends:
                if not self._queue.closed and (lasted := self._serve(backend)) is not None:
                    return lasted
        return None

    def _serve(self, backend: str) -> float | None:
        """Run a child until it ends. Each back end has its own, so a crash spares the next."""
        # Imported here, off the game's thread, because they would delay its first frame.
        from termarcade.audio.child_process import ChildProcess
        from termarcade.audio.command_writer import CommandWriter

        with ChildProcess(backend) as child:
            self._child = child
            # `close` may have come while the child was being made, and found nothing to kill.
            if self._queue.closed or not child.wait_ready():
                return None
            opened, writer = time.monotonic(), CommandWriter(self._queue, child)
            writer.start()
            self._set_backend(backend)
            child.wait_exit()
            writer.stop()
            return time.monotonic() - opened

    def _set_backend(self, backend: str) -> None:
        self.backend = backend
        self._backend_known.set()

    def _disable(self) -> None:
        self._queue.close()
        self._set_backend(NO_BACKEND)
