"""The referee of the server's duels, and its messages to and from the workers."""

import asyncio
import itertools
import time
from dataclasses import dataclass

from termarcade.cabinet.duel.protocol import Leave, Listing, Player, View
from termarcade.cabinet.duel.referee import Referee
from termarcade.hosts.server import messages
from termarcade.hosts.server.supervisor.pool import WorkerPool
from termarcade.hosts.server.supervisor.visits import Visit
from termarcade.store.client import StoreClient
from termarcade.store.progress import Gain

NEWS_SECONDS = 1 / 15  # between views, as between a cabinet's reports


@dataclass
class _Listener:
    ticket: int
    told: View | str | None = None


class Duels:
    """Its clock runs only while there is a duel. It is the clock of the workers' ticks too."""

    def __init__(self, pool: WorkerPool, store: StoreClient) -> None:
        self.referee = Referee(self._record)
        self.listings: list[Listing] = []  # as last sent
        self._pool = pool
        self._store = store
        self._listeners: dict[Visit, _Listener] = {}
        self._results = itertools.count()
        self._timer: asyncio.TimerHandle | None = None

    def take(self, visit: Visit, message: messages.DuelOrders) -> None:
        """Act on a seated player's orders."""
        if not visit.owner:
            return
        if visit not in self._listeners or self._listeners[visit].ticket != message.ticket:
            self._listeners[visit] = _Listener(message.ticket)
        for order in message.orders:
            self.referee.handle(player_of(visit), order)
        self._plan()

    def drop(self, visit: Visit) -> None:
        """Note that a player is leaving the arcade, while they still have their seat in it."""
        if self._listeners.pop(visit, None):
            self.referee.handle(player_of(visit), Leave())
            self._plan()

    def _plan(self) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(NEWS_SECONDS, self._publish)

    def _publish(self) -> None:
        self._timer = None
        if len(self.referee):
            self._plan()
        self.referee.advance(time.monotonic())
        for visit, listener in self._listeners.items():
            if (view := self.referee.view(visit.owner)) and view != listener.told:
                listener.told = view
                visit.send(messages.DuelNews(visit.number, listener.ticket, view))
        if (listings := self.referee.listings()) != self.listings:
            self.listings = listings
            self._pool.send_all(messages.Duels(listings))

    def _record(self, owner: str, gains: list[Gain]) -> None:
        key = f"duel {next(self._results)}"
        self._store.write("duels", key, lambda store: store.add_progress(owner, gains))


def player_of(visit: Visit) -> Player:
    """Give a seated visitor as the referee knows them."""
    return Player(visit.owner, visit.identity.name)
