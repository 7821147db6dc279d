"""The one port. Each connection goes, unread, to the worker that has the fewest."""

import asyncio
import time
from collections import Counter

from termarcade.hosts.server import limits
from termarcade.hosts.server.supervisor.state import ServerState
from termarcade.terminal.token_bucket import TokenBucket

_CUT_OFF_LINES_PER_SECOND = 1.0
_CUT_OFF_LINES_BURST = 20


class Listener:
    """Accepts connections, and cuts off those that are far past a limit."""

    def __init__(self, server: ServerState) -> None:
        self._server = server
        self._log_limit = TokenBucket(_CUT_OFF_LINES_PER_SECOND, _CUT_OFF_LINES_BURST)
        self._unlogged = 0

    async def bind(self) -> asyncio.Server:
        """Take the port, or raise `OSError`. Nobody is accepted before `start_serving`."""
        flags, loop = self._server.flags, asyncio.get_running_loop()
        return await loop.create_server(
            lambda: _Accepted(self), flags.host, flags.port, start_serving=False
        )

    def accept(self, address: str, descriptor: int) -> None:
        """Hand a connection over, or do nothing with it, which cuts it off."""
        server, visits = self._server, self._server.visits
        load = Counter(visit.worker for visit in visits if not visit.closed)
        worker = min(server.pool, key=lambda w: (not w.responsive, load[w.number]), default=None)
        if worker is None or len(visits) >= server.flags.max_players + limits.SPARE_CONNECTIONS:
            self._log_cut_off(address, "no room for a connection")
        elif visits.excess_from(address) > limits.CONNECTIONS_PER_ADDRESS:
            self._log_cut_off(address, "far too many connections from this address")
        else:
            visit = visits.add(address, worker.number, worker.pipe.send)
            try:
                worker.hand_over(visit.number, descriptor)
            except OSError:
                visits.close(visit)
                self._log_cut_off(address, "its worker did not take it")

    def _log_cut_off(self, address: str, reason: str) -> None:
        """Log it, unless there have been so many that they would fill the disk."""
        now = time.monotonic()
        if self._log_limit.wait(now) > 0:
            self._unlogged += 1
            return
        self._log_limit.spend(1, now)
        unlogged, self._unlogged = self._unlogged or None, 0
        self._server.log.write("refusal", address=address, reason=reason, unlogged=unlogged)


class _Accepted(asyncio.Protocol):
    def __init__(self, listener: Listener) -> None:
        self._listener = listener

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        if peer := transport.get_extra_info("peername"):
            self._listener.accept(str(peer[0]), transport.get_extra_info("socket").fileno())
        transport.close()  # our copy, before anything has been read from it
