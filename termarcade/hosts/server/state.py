"""Everyone who is in the arcade, and the one clock that drives them all."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import Counter
from typing import TYPE_CHECKING

from termarcade.cabinet.session import Session
from termarcade.hosts.server import limits
from termarcade.hosts.server.names import Names
from termarcade.store import players
from termarcade.store.client import StoreClient
from termarcade.store.worker import StoreWorker

if TYPE_CHECKING:
    from termarcade.hosts.server.player import RemotePlayer

HOUSEKEEPING_SECONDS = 60
_PAST_THE_TICK = 0.001  # seconds, so that a timer that is a little early misses no tick

log = logging.getLogger("termarcade")


class ServerState:
    """The state that all connections share."""

    def __init__(self, worker: StoreWorker, max_players: int) -> None:
        self.worker = worker
        self.records = StoreClient(worker)  # the server's own
        self.records.on_trouble = log.warning
        self.names = Names(players.owned_names(worker.store.database), self.records)
        self.max_players = max_players
        self.seats: list[RemotePlayer] = []
        self.company: list[Session] = []  # what players see of one another
        self.addresses: Counter[str] = Counter()  # open connections
        self.requests = 0  # for scores or rankings, in progress
        self.referee = asyncio.Lock()  # one run is checked at a time
        self.closing = False
        self._occupied = asyncio.Event()
        self._rankings = 0

    def admit(self, seat: RemotePlayer) -> None:
        """Give a player a place."""
        self.seats.append(seat)
        self._occupied.set()

    async def run_clock(self) -> None:
        """Wake once a frame for everybody, and not at all while the hall is empty."""
        frames, due = 0, 0.0
        while True:
            if not self.seats:
                self._occupied.clear()
                await self._occupied.wait()
            # A frame that ran long is made up for at once, but no more than one.
            due = max(due + 1, int(time.monotonic() * limits.FPS))
            await asyncio.sleep(max(0, due / limits.FPS + _PAST_THE_TICK - time.monotonic()))
            frames += 1
            now = time.monotonic()
            for seat in self.seats[:]:
                seat.advance(now)
            if frames % limits.FPS == 0:
                self._each_second(now)

    async def keep_house(self) -> None:
        """Prune what guests leave, and log the store's troubles, whether or not anyone plays."""
        while True:
            await asyncio.sleep(HOUSEKEEPING_SECONDS)
            self.records.deliver()
            self.records.write("room", "prune", lambda store: players.prune_guests(store.database))

    async def close(self) -> None:
        """Keep every run, and restore every terminal."""
        self.closing = True
        for seat in self.seats[:]:
            seat.leave("The arcade is closing. Your run has been kept.")
        await asyncio.sleep(limits.GOODBYE_SECONDS + 0.2 if self.addresses else 0)

    def _each_second(self, now: float) -> None:
        rankings, before = self.worker.store.rankings, self._rankings
        self._rankings = rankings
        for seat in self.seats[:]:
            seat.refresh(now, scores_changed=rankings != before)
