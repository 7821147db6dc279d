"""Play in the terminal that started this process."""

import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from time import perf_counter, sleep  # on Windows, `monotonic` ticks only every 15.6 ms

from termarcade.audio.speaker import Speaker
from termarcade.cabinet.cabinet import Cabinet
from termarcade.cabinet.routes import Route
from termarcade.cabinet.session import Session
from termarcade.hosts.local.console import HANG_UP, Console
from termarcade.hosts.local.environment import is_remote, player_environment
from termarcade.hosts.sound import Sound
from termarcade.input.actions import Action
from termarcade.store.worker import StoreWorker
from termarcade.terminal.connection import Connection
from termarcade.terminal.repair import REPAIR

STORE_WAIT = 15.0  # seconds that we wait at the end for a slow or locked store
HANG_UP_WAIT = 1.3  # the same, when nobody is there any more
MAX_SLEEP_SECONDS = 0.034  # the longest that keys are left unread
FLOOD_BYTES = 1000  # in one read, which suggest that more are waiting
REPLY_WAIT = 1.0  # seconds that we wait at the end for answers, which would land in the shell
MAX_REPLY_WAIT = 4.0  # the same, with a slow link's round trips added


@contextmanager
def local_host(session: Session, worker: StoreWorker, *first: Route) -> Iterator["LocalHost"]:
    """Give a host to run. However the block ends, the run is kept and the terminal restored."""
    with ExitStack() as stack:
        speaker = None if is_remote() else Speaker()
        if speaker:
            stack.callback(speaker.close)
        console = stack.enter_context(open_console())
        connection = Connection(player_environment())
        cabinet = Cabinet(session, connection, console.size())
        host = LocalHost(console, connection, cabinet, Sound(speaker, session, connection), worker)
        stack.callback(_finish_writing, session, worker, console)
        stack.callback(host.leave_screen)
        stack.callback(cabinet.close)
        cabinet.go(*first)
        yield host


def open_console() -> AbstractContextManager[Console]:
    """Give this system's console, for the length of a `with` block."""
    if sys.platform == "win32":
        from termarcade.hosts.local.windows import WindowsConsole
        from termarcade.hosts.local.windows_api import WindowsApi

        return WindowsConsole(WindowsApi())
    from termarcade.hosts.local.posix import PosixConsole

    return PosixConsole()


def _finish_writing(session: Session, worker: StoreWorker, console: Console) -> None:
    if not worker.finish(HANG_UP_WAIT if console.exit_signal == HANG_UP else STORE_WAIT):
        session.notices.warn("The store did not answer in time, so the last run may not be kept")
    session.store.deliver()


class LocalHost:
    """The loop that joins a console, a cabinet and the clock."""

    def __init__(
        self,
        console: Console,
        connection: Connection,
        cabinet: Cabinet,
        sound: Sound,
        worker: StoreWorker,
    ) -> None:
        self.console = console
        self.connection = connection
        self.cabinet = cabinet
        self.sound = sound
        self._worker = worker
        self._opened = 0.0

    def repair(self) -> None:
        """Undo what a program that was killed has left switched on."""
        self.console.repair()
        self.console.write(REPAIR)

    def enter_screen(self) -> None:
        """Take the screen, and draw the first frame without waiting for any answer."""
        self._opened = perf_counter()
        self.console.set_raw_mode()
        opening = self.cabinet.opening(self.console.size())
        self.console.write(opening + self.cabinet.advance(self._opened))

    def run(self) -> int:
        """Play until the end, and give the exit status."""
        self.enter_screen()
        self._worker.start(self.console.wake)
        self.cabinet.prepare()
        # What exists by now lives to the end, so no collection in mid-game need look at it.
        gc.freeze()
        gc.enable()
        self.sound.start()
        return self._loop()

    def _loop(self) -> int:
        console, cabinet, data = self.console, self.cabinet, b""
        while not (cabinet.closed or console.exit_signal or cabinet.request is Action.INTERRUPT):
            wake_at = cabinet.wake_at()
            if data := self._wait(wake_at, flooded=len(data) > FLOOD_BYTES):
                cabinet.receive(data, perf_counter())
            if console.pending_events or cabinet.request is Action.SUSPEND:
                self._handle_events()
            output = cabinet.advance(begun := perf_counter(), can_draw=not console.backlog)
            output += self.sound.forward(cabinet.music, cabinet.music_origin, perf_counter())
            if output:
                self.connection.note_writing(begun, ready := perf_counter())
                console.write(output)
                cabinet.note_lateness(max(0, ready - (wake_at or ready)), ready)
        number = console.exit_signal or (signal.SIGINT if cabinet.request else 0)
        return 128 + number if number else 0

    def _wait(self, wake_at: float | None, *, flooded: bool) -> bytes:
        """Sleep until there is something to do, and give any input."""
        if wake_at is None:
            return self.console.wait(None)
        seconds = max(wake_at - perf_counter(), 0)
        # Waking is the dearest thing that we do, and a key cannot show before the next frame.
        # Only an answer from the terminal must be timed as it comes.
        urgent = flooded or self.console.backlog or self.connection.timing_answer
        if urgent or seconds > MAX_SLEEP_SECONDS:
            return self.console.wait(seconds)
        sleep(seconds)
        return self.console.wait(0)

    def leave_screen(self) -> None:
        """Restore the screen, and swallow the answers that are still on their way."""
        console, connection = self.console, self.connection
        console.write(connection.closing())
        self.sound.forward("")  # the music stops with the game
        # A terminal that has been silent for this long is not going to answer.
        answers = connection.round_trip is not None
        start = perf_counter() if answers or console.backlog else self._opened
        give_up = start + min(REPLY_WAIT + 2 * (connection.round_trip or 0), MAX_REPLY_WAIT)
        while (console.backlog or connection.unanswered) and not console.lost:
            if (remaining := give_up - perf_counter()) <= 0 or console.exit_signal == HANG_UP:
                break
            connection.read(console.wait(remaining), perf_counter())

    def _handle_events(self) -> None:
        console, cabinet = self.console, self.cabinet
        events, console.pending_events = console.pending_events, set()
        if "suspend" in events or cabinet.request is Action.SUSPEND:
            cabinet.request = None
            cabinet.interrupt()
            if console.can_suspend:
                self.leave_screen()
                console.suspend()
                self.enter_screen()
            else:
                cabinet.resize(console.size())  # in case that came with the key
        elif "continue" in events:
            cabinet.interrupt()
            console.write(self.connection.closing())
            self.enter_screen()
        elif "resize" in events:
            cabinet.resize(console.size())
