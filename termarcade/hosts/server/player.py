"""One connected player: a cabinet on an SSH channel."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from termarcade.cabinet.cabinet import Cabinet
from termarcade.cabinet.routes import Route
from termarcade.cabinet.session import Session
from termarcade.hosts.protocol import FAILED, INTERRUPTED, OK
from termarcade.hosts.server import limits
from termarcade.hosts.server.names import Identity
from termarcade.hosts.server.sessions import Sessions
from termarcade.hosts.server.writer import ChannelWriter
from termarcade.hosts.sound import Sound
from termarcade.input.actions import Action
from termarcade.terminal.connection import Connection
from termarcade.terminal.token_bucket import TokenBucket

_CHUNK_BYTES = 128  # bytes of input between checks of the CPU limit

log = logging.getLogger("termarcade")


class RemotePlayer:
    """Runs one player's cabinet. An exception or an exceeded limit disconnects only that player."""

    def __init__(
        self,
        sessions: Sessions,
        writer: ChannelWriter,
        identity: Identity,
        game: str,
        on_leave: Callable[["RemotePlayer"], None],
    ) -> None:
        self._sessions = sessions
        self._on_leave = on_leave
        self._writer = writer
        self.store_client = sessions.load(identity, game, self._start_cabinet)
        self.size = (0, 0)  # of the window; the next frame follows it
        self._cabinet: Cabinet | None = None
        self._connection = Connection(writer.environment())
        self._drawn_size = self.size
        self._input_limit = TokenBucket(limits.INPUT_BYTES_PER_SECOND, limits.INPUT_BURST_BYTES)
        self._cpu_limit = TokenBucket(limits.CPU_SHARE, limits.CPU_BURST_SECONDS)
        self._connected_at = time.monotonic()
        self._exit: tuple[int, str] | None = None  # status and message, once leaving
        self._had_run = False  # when leaving
        self._unwritten: list[str] | None = None  # what the store did not keep, once it has said

    def receive(self, data: bytes) -> None:
        """Pass input to the cabinet, or disconnect a player who exceeds the input limit."""
        now = time.monotonic()
        if not self._input_limit.allows(len(data), now):
            self.leave("That was more input than a player makes.", FAILED)
        elif self._cabinet and self._exit:
            self._connection.read(data, now)
            self._end_if_answered()
        elif cabinet := self._cabinet:
            for start in range(0, len(data), _CHUNK_BYTES):
                self._run_guarded(cabinet.receive, data[start : start + _CHUNK_BYTES], now)

    def advance(self, now: float) -> None:
        """Advance the cabinet by a frame, or poll the store while the session is loading."""
        if self._cabinet:
            self._run_guarded(self._advance_frame, self._cabinet, now)
        else:
            self._run_guarded(self.store_client.deliver)

    def refresh(self, now: float, *, scores_changed: bool) -> None:
        """Update what is shown of others, and disconnect an idle player. Call once a second."""
        cabinet = self._cabinet
        if (
            now - max(self._connected_at, cabinet.last_input if cabinet else 0)
            > limits.IDLE_SECONDS
        ):
            self.leave("You were away for a long time.")
        elif self._writer.environment_too_large:
            self.leave("Your ssh sent too many environment variables.", FAILED)
        elif cabinet:
            self._run_guarded(lambda: cabinet.refresh(scores_changed=scores_changed))

    def leave(self, message: str = "", status: int = OK) -> None:
        """Keep the run, restore the terminal, and end once it and the store have answered."""
        if self._exit:
            return
        self._exit = status, message
        self._on_leave(self)
        loop = asyncio.get_running_loop()
        if self._cabinet:
            self._close_cabinet(self._cabinet)
        self.store_client.when_written(partial(self._report_from_worker, loop))
        loop.call_later(limits.GOODBYE_SECONDS, self._end)

    def _close_cabinet(self, cabinet: Cabinet) -> None:
        self._had_run = bool(self._broadcast.presence().game)
        self._sessions.online.remove(self._broadcast)
        self._writer.write(self._connection.closing())
        try:
            cabinet.close()
        except Exception:
            self._had_run = False
            log.exception("a run could not be kept")

    def _report_from_worker(self, loop: asyncio.AbstractEventLoop, unwritten: list[str]) -> None:
        with suppress(RuntimeError):  # the server has closed its loop meanwhile
            loop.call_soon_threadsafe(self._note_unwritten, unwritten)

    def _note_unwritten(self, unwritten: list[str]) -> None:
        self._unwritten = unwritten
        self._end_if_answered()

    def _start_cabinet(self, session: Session, first: list[Route]) -> None:
        self._sound = Sound(None, session, self._connection)
        self._broadcast, self._drawn_size = session.broadcast, self.size
        self._cabinet = cabinet = Cabinet(session, self._connection, self.size)
        self._sessions.online.append(session.broadcast)
        cabinet.go(*first)
        self._writer.write(cabinet.opening(self.size) + cabinet.advance(time.monotonic()))

    def _advance_frame(self, cabinet: Cabinet, now: float) -> None:
        if self.size != self._drawn_size:
            self._drawn_size = self.size
            cabinet.resize(self.size)
        if cabinet.request is Action.SUSPEND:  # there is no shell to go back to
            cabinet.request = None
            cabinet.interrupt()
        backed_up = self._writer.backed_up
        output = cabinet.advance(now, can_draw=not backed_up)
        cues = self._sound.forward(cabinet.music, cabinet.music_origin, time.monotonic())
        if output := output + (b"" if backed_up else cues):
            self._connection.note_writing(now, time.monotonic())
            self._writer.write(output)
        if cabinet.closed or cabinet.request:
            self.leave(status=INTERRUPTED if cabinet.request else OK)

    def _run_guarded(self, work: Callable[..., object], *arguments: object) -> None:
        if self._exit:
            return
        started = time.thread_time()
        try:
            work(*arguments)
        except Exception:
            log.exception("a player's cabinet failed")
            self.leave("Sorry: the arcade ran into a bug of its own.", FAILED)
        within = self._cpu_limit.allows(time.thread_time() - started, time.monotonic())
        if not within or self.store_client.pending > limits.PENDING_JOBS:
            self.leave("That was more than one player's share.", FAILED)

    def _end_if_answered(self) -> None:
        if self._unwritten is not None and not self._connection.unanswered:
            self._end()

    def _end(self) -> None:
        """End the channel. It says that the run is kept only once the store has written it."""
        status, message = self._exit or (OK, "")
        if self._unwritten:
            message += f" The arcade could not keep your {', '.join(self._unwritten)}."
        elif self._had_run and self._unwritten is None:
            message += " The arcade's store is slow, and has not kept your run yet."
        elif self._had_run and message:
            message += " Your run has been kept."
        self._writer.end(status, message.strip())
