"""One player's cabinet on a server, held to its share of the CPU."""

import time
from collections import deque
from collections.abc import Callable, Mapping

from termarcade.cabinet.broadcast import Broadcast
from termarcade.cabinet.cabinet import Cabinet
from termarcade.cabinet.routes import Route
from termarcade.cabinet.session import Session
from termarcade.engine.graphics.text import printable
from termarcade.hosts.protocol import INTERRUPTED, OK
from termarcade.hosts.server import limits
from termarcade.hosts.sound import Sound
from termarcade.input.actions import Action
from termarcade.terminal.connection import Connection
from termarcade.terminal.token_bucket import TokenBucket

_CHUNK_BYTES = 128  # of input, between looks at the CPU's limit

Opening = tuple[Session, list[Route]]


class RemoteCabinet:
    """Takes input and news at any time, and acts on them in `frame`, which may be on any thread.

    A player who has used up their share waits: their input is held, and their frames are skipped.
    """

    def __init__(
        self, environment: Mapping[str, str], opening: Callable[[], Opening | None]
    ) -> None:
        self.connection = Connection(environment)
        self.size = (0, 0)  # of the window; the next frame follows it
        self.broadcast: Broadcast | None = None  # once it has opened
        self.last_input = time.monotonic()
        self.exit_status: int | None = None  # once the player has chosen to leave
        self._opening = opening
        self._cabinet: Cabinet | None = None
        self._session: Session | None = None
        self._drawn_size = self.size
        self._input: deque[tuple[bytes, float]] = deque()
        self._news: deque[Callable[[Cabinet], None]] = deque()
        self._cpu_limit = TokenBucket(limits.CPU_SHARE, limits.CPU_BURST_SECONDS)
        self._cpu_counted = self._advanced_at = 0.0

    @property
    def farewell(self) -> str:
        """The line to leave on the player's terminal, if there is one."""
        return printable(self._session.farewell) if self._session else ""

    def queue_input(self, data: bytes, now: float) -> None:
        """Keep bytes for the next frame, unless far more are waiting than it can catch up with."""
        if len(self._input) * _CHUNK_BYTES < limits.INPUT_BURST_BYTES * 2:
            for start in range(0, len(data), _CHUNK_BYTES):
                self._input.append((data[start : start + _CHUNK_BYTES], now))

    def queue_news(self, tell: Callable[[Cabinet], None]) -> None:
        """Have something done to the cabinet in the next frame."""
        self._news.append(tell)

    def frame(self, now: float, *, backed_up: bool) -> bytes:
        """Do what is due, and give the bytes to send."""
        if self._cpu_limit.wait(now) > 0:
            return b""
        self._cpu_counted = time.thread_time()
        try:
            return self._play(self._cabinet, now, backed_up) if self._cabinet else self._open()
        finally:
            self._within_share(now)

    def close(self) -> bytes:
        """Give the bytes that restore the terminal. Replies that were waiting are taken first."""
        while self._input:
            self.connection.read(*self._input.popleft())
        return self.connection.closing() if self._cabinet else b""

    def keep_run(self) -> None:
        """Close every screen."""
        if self._cabinet:
            self._cabinet.close()

    def _open(self) -> bytes:
        if not (opening := self._opening()):
            return b""
        session, first = opening
        self._session = session
        self._sound = Sound(None, session, self.connection)
        self.broadcast, self._drawn_size = session.broadcast, self.size
        self._cabinet = cabinet = Cabinet(session, self.connection, self._drawn_size)
        self._input.clear()  # which was typed blind
        cabinet.go(*first)
        return cabinet.opening(self._drawn_size) + cabinet.advance(time.monotonic())

    def _play(self, cabinet: Cabinet, now: float, backed_up: bool) -> bytes:
        self._take_input(cabinet, now)
        while self._news:
            self._news.popleft()(cabinet)
        if (size := self.size) != self._drawn_size:
            self._drawn_size = size
            cabinet.resize(size)
        if cabinet.request is Action.SUSPEND:  # there is no shell to go back to
            cabinet.request = None
            cabinet.interrupt()
        output, self._advanced_at = cabinet.advance(now, can_draw=not backed_up), now
        cues = self._sound.forward(cabinet.music, cabinet.music_origin, time.monotonic())
        if cabinet.closed or cabinet.request:
            self.exit_status = INTERRUPTED if cabinet.request else OK
        return output if backed_up else output + cues

    def _take_input(self, cabinet: Cabinet, now: float) -> None:
        for count in range(len(self._input)):
            if count > 1 and not self._within_share(now):  # one key or two cost too little to ask
                break
            data, arrived = self._input.popleft()
            cabinet.receive(data, min(now, max(arrived, self._advanced_at)))
        self.last_input = max(self.last_input, cabinet.last_input)

    def _within_share(self, now: float) -> bool:
        before, self._cpu_counted = self._cpu_counted, time.thread_time()
        return self._cpu_limit.allows(self._cpu_counted - before, now)
