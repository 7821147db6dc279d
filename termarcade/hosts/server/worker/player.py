"""One connected player: a cabinet on an SSH channel."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from termarcade.cabinet.broadcast import Presence
from termarcade.cabinet.cabinet import Cabinet
from termarcade.hosts.protocol import FAILED, OK
from termarcade.hosts.server import limits
from termarcade.hosts.server.messages import Left, Reply
from termarcade.hosts.server.worker.remote_cabinet import RemoteCabinet
from termarcade.hosts.server.worker.sessions import SessionLoader
from termarcade.hosts.server.worker.uplink import Uplink
from termarcade.hosts.server.worker.writer import ChannelWriter
from termarcade.terminal.token_bucket import TokenBucket

_OUR_BUG = Reply(FAILED, "Sorry: the arcade ran into a bug of its own.")


class RemotePlayer:
    """An exception or an exceeded limit disconnects only this player."""

    def __init__(
        self,
        uplink: Uplink,
        writer: ChannelWriter,
        loader: SessionLoader,
        on_leave: Callable[["RemotePlayer"], None],
    ) -> None:
        self.visit = loader.visit
        self.store = loader.store
        self.duels = loader.duels
        self.cabinet = RemoteCabinet(writer.environment(), loader.opening)
        self.presence = Presence(loader.name, "browsing")  # as of the last frame
        self.busy_since: float | None = None
        self._uplink = uplink
        self._writer = writer
        self._on_leave = on_leave
        self._input_limit = TokenBucket(limits.INPUT_BYTES_PER_SECOND, limits.INPUT_BURST_BYTES)
        self._output, self._frame_time = b"", 0.0
        self._backed_up = self._failed = False
        self._exit: tuple[Reply, str] | None = None  # and the reason for the log, once leaving
        self._closed = self._had_run = False
        self._unwritten: list[str] | None = None  # what the store did not keep, once it has said

    def receive(self, data: bytes) -> None:
        """Queue input for the cabinet, or disconnect a player who exceeds the input limit."""
        now = time.monotonic()
        if not self._input_limit.allows(len(data), now):
            self.leave(Reply(FAILED, "That was more input than a player makes."))
        elif self._closed:
            self.cabinet.connection.read(data, now)
            self._end_if_answered()
        else:
            self.cabinet.queue_input(data, now)

    def play_frame(self, now: float) -> None:
        """Advance the cabinet by a frame, on the runner's thread."""
        try:
            self._frame_time = now
            self._output = self.cabinet.frame(now, backed_up=self._backed_up)
        except Exception as error:
            self._uplink.report(self.visit, error)
            self._failed = True

    def finish_frame(self) -> None:
        """Send the frame, and do what had to wait for it."""
        output, self._output = self._output, b""
        self.duels.flush(self._uplink.send)
        if output:
            self.cabinet.connection.note_writing(self._frame_time, time.monotonic())
            self._writer.write(output)
        if output or self._backed_up:
            self._backed_up = self._writer.backed_up
        if self._exit:
            self._close(*self._exit)
        elif self._failed:
            self.leave(_OUR_BUG)
        elif self.cabinet.exit_status is not None:
            self.leave(Reply(self.cabinet.exit_status), "quit")

    def refresh(self, now: float, *, scores_changed: bool) -> None:
        """Follow the others, and disconnect one who is past a limit. Call once a second."""
        if self.busy_since is None and (broadcast := self.cabinet.broadcast):
            self.presence = broadcast.presence()
        if now - self.cabinet.last_input > limits.IDLE_SECONDS:
            self.leave(Reply(OK, "You were away for a long time."))
        elif self._writer.environment_too_large:
            self.leave(Reply(FAILED, "Your ssh sent too many environment variables."))
        elif self.store.client.pending > limits.PENDING_JOBS:
            self.leave(Reply(FAILED, "That was more than one player's share."))
        else:
            self.cabinet.queue_news(partial(Cabinet.refresh, scores_changed=scores_changed))

    def leave(self, reply: Reply, reason: str = "") -> None:
        """Keep the run, restore the terminal, and end once it and the store have answered."""
        if self._exit is None:
            self._exit = reply, reason or reply.message
            if self.busy_since is None:
                self._close(*self._exit)

    def _close(self, reply: Reply, reason: str) -> None:
        loop, cabinet = asyncio.get_running_loop(), self.cabinet
        self._closed, self._reply, self._left = True, reply, Left(self.visit, reason)
        self._on_leave(self)
        try:
            self._writer.write(cabinet.close())
            had_run = bool(cabinet.broadcast and cabinet.broadcast.presence().game)
            cabinet.keep_run()
            self._had_run = had_run
        except Exception as error:
            self._uplink.report(self.visit, error)
        self.store.close(partial(self._report_from_store, loop))
        loop.call_later(limits.GOODBYE_SECONDS, self._end)

    def _report_from_store(self, loop: asyncio.AbstractEventLoop, unwritten: list[str]) -> None:
        if unwritten:
            self._uplink.report(self.visit, f"could not keep the {', '.join(unwritten)}")
        with suppress(RuntimeError):  # the worker has closed its loop meanwhile
            loop.call_soon_threadsafe(self._note_unwritten, unwritten)

    def _note_unwritten(self, unwritten: list[str]) -> None:
        self._unwritten = unwritten
        self._uplink.send(self._left)
        self._end_if_answered()

    def _end_if_answered(self) -> None:
        if self._unwritten is not None and not self.cabinet.connection.unanswered:
            self._end()

    def _end(self) -> None:
        """End the channel. It says that the run is kept only once the store has written it."""
        status, message, _ = self._reply
        if self._unwritten is None:
            self._uplink.send(self._left)  # the seat does not wait for a slow store
        if self._unwritten:
            message += f" The arcade could not keep your {', '.join(self._unwritten)}."
        elif self._had_run and self._unwritten is None:
            message += " The arcade's store is slow, and has not kept your run yet."
        elif self._had_run and message:
            message += " Your run has been kept."
        self._writer.end(status, message.strip() or self.cabinet.farewell)
