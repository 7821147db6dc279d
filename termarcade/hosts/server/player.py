"""One player's place in the hall: a cabinet on an SSH channel."""

import asyncio
import time
from collections.abc import Callable

from termarcade.cabinet.cabinet import Cabinet
from termarcade.cabinet.session import Session
from termarcade.hosts.server import limits, sessions
from termarcade.hosts.server.names import Identity
from termarcade.hosts.server.state import ServerState, log
from termarcade.hosts.server.writer import ChannelWriter
from termarcade.hosts.sound import Sound
from termarcade.terminal.token_bucket import TokenBucket

_SLICE = 128  # bytes of input between looks at what they have cost
_INTERRUPTED = 130


class RemotePlayer:
    """Whatever goes wrong here, and whatever is overspent, ends this seat alone."""

    def __init__(
        self, hall: ServerState, line: ChannelWriter, visitor: Identity, game: str
    ) -> None:
        self._hall = hall
        self._line = line
        self.records = sessions.prepare(hall, visitor, game, self._sit_down)
        self.size = (0, 0)  # of the window; the next frame follows it
        self._cabinet: Cabinet | None = None
        self._sound = Sound(None)
        self._bytes = TokenBucket(limits.INPUT_BYTES_PER_SECOND, limits.INPUT_BURST_BYTES)
        self._cpu = TokenBucket(limits.CPU_SHARE, limits.CPU_BURST_SECONDS)
        self._arrived = time.monotonic()
        self._farewell: tuple[int, str] | None = None

    def receive(self, data: bytes) -> None:
        """Take the player's bytes."""
        now = time.monotonic()
        if not self._bytes.allows(len(data), now):
            self.leave("That was more input than a player makes. Your run has been kept.", 1)
        elif self._cabinet and self._farewell:
            self._cabinet.connection.read(data, now)
            self._end_if_answered()
        elif cabinet := self._cabinet:
            for start in range(0, len(data), _SLICE):
                self._guarded(cabinet.receive, data[start : start + _SLICE], now)

    def advance(self, now: float) -> None:
        """Play and draw, if there is anything to do."""
        if self._cabinet:
            self._guarded(self._frame, self._cabinet, now)
        else:
            self._guarded(self.records.deliver)

    def refresh(self, now: float, *, scores_changed: bool) -> None:
        """Once a second: follow the other players, and give up an idle seat."""
        cabinet = self._cabinet
        if now - max(self._arrived, cabinet.last_act if cabinet else 0) > limits.IDLE_SECONDS:
            self.leave("You were away for a long time. Your run has been kept.")
        elif self._line.hoards_variables:
            self.leave("Your ssh sent too many environment variables.", 1)
        elif cabinet:
            self._guarded(lambda: cabinet.refresh(scores_changed=scores_changed))

    def leave(self, message: str = "", status: int = 0) -> None:
        """Keep the run, restore the terminal, and end once its last answers are in."""
        if self._farewell:
            return
        self._farewell = status, message
        self._hall.seats.remove(self)
        if cabinet := self._cabinet:
            self._hall.company.remove(cabinet.session)
            self._line.write(cabinet.closing())
            try:
                cabinet.session.end()
            except Exception:
                log.exception("a run could not be kept")
        asyncio.get_running_loop().call_later(
            limits.GOODBYE_SECONDS, self._line.end, status, message
        )
        self._end_if_answered()

    def _sit_down(self, session: Session) -> None:
        self._cabinet = Cabinet(session, self._line.environment(), self.size)
        self._hall.company.append(session)
        self._line.write(self._cabinet.opening(self.size) + self._cabinet.advance(time.monotonic()))

    def _frame(self, cabinet: Cabinet, now: float) -> None:
        if self.size != cabinet.connection.display.size:
            cabinet.resize(self.size)
        if cabinet.request == "ctrl-z":  # there is no shell to go back to
            cabinet.request = ""
            cabinet.interrupt()
        backed_up = self._line.backed_up
        output = cabinet.advance(now, can_draw=not backed_up)
        cues = self._sound.forward(cabinet)
        if output := output + (b"" if backed_up else cues):
            self._line.write(output)
        if cabinet.closed or cabinet.request:
            self.leave(status=_INTERRUPTED if cabinet.request else 0)

    def _guarded(self, work: Callable[..., object], *arguments: object) -> None:
        if self._farewell:
            return
        started = time.thread_time()
        try:
            work(*arguments)
        except Exception:
            log.exception("a player's cabinet failed")
            self.leave("Sorry: the arcade ran into a bug of its own.", 1)
        within = self._cpu.allows(time.thread_time() - started, time.monotonic())
        if not within or self.records.pending > limits.PENDING_JOBS:
            self.leave("That was more than one player's share. Your run has been kept.", 1)

    def _end_if_answered(self) -> None:
        if self._farewell and not (self._cabinet and self._cabinet.connection.handshake.unanswered):
            self._line.end(*self._farewell)
