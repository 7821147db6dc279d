"""A player's way to the referee, which is in the supervisor."""

from collections import deque
from collections.abc import Callable, Sequence

from termarcade.cabinet.duel.protocol import Join, Listing, Open, Order, View
from termarcade.hosts.server.messages import DuelNews, DuelOrders


class RemoteDuels:
    """A `DuelClient`. The cabinet uses it on its frame's thread, and the worker between frames."""

    shared = True

    def __init__(self, visit: int, listings: Callable[[], Sequence[Listing]]) -> None:
        self.listings = listings
        self._visit = visit
        self._ticket = 0
        self._orders: deque[Order] = deque()
        self._news: DuelNews | None = None

    def send(self, order: Order) -> None:
        """Queue an order, until the end of the frame."""
        self._ticket += isinstance(order, Open | Join)
        self._orders.append(order)

    def poll(self, now: float) -> View | str | None:
        """Give the latest news, unless it is of an earlier duel."""
        news = self._news
        return news.view if news and news.ticket == self._ticket else None

    def take_news(self, news: DuelNews) -> None:
        """Keep the referee's latest word."""
        self._news = news

    def flush(self, send: Callable[[object], None]) -> None:
        """Send the orders that are queued."""
        if self._orders:
            send(DuelOrders(self._visit, self._ticket, list(self._orders)))
            self._orders.clear()
