"""Every connection to the arcade, on whichever worker, and the seats of those who play."""

import asyncio
import ipaddress
import itertools
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from termarcade.cabinet.broadcast import Presence
from termarcade.hosts.server import limits
from termarcade.hosts.server.messages import Dismiss, Identity, Reply
from termarcade.hosts.server.supervisor.spelling import folded

REMEMBERED_NAMES = 10_000  # whose last key and address are known, for a ban
_IPV6_CUSTOMER = 64  # bits: one customer has all the addresses that share these
_LEAVING_SECONDS = limits.GOODBYE_SECONDS + 1


@dataclass(eq=False)
class Visit:
    """One connection. It is listed until it has closed, and its player has left."""

    number: int
    address: str
    network: str
    worker: int
    send: Callable[[object], None]  # to its worker
    over_limit: bool = False  # of connections from one address
    identity: Identity = field(default_factory=lambda: Identity(""))
    key_refusal: str = ""  # why the last listed key that it offered was turned down
    logged_in: bool = False
    closed: bool = False
    owner: str = ""  # while it has a seat
    presence: Presence | None = None
    began: float = field(default_factory=time.monotonic)
    unseated: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def who(self) -> dict[str, str]:
        """Its fields in the log."""
        return {"name": self.identity.name, "address": self.address}


class Visits:
    """The list of them."""

    def __init__(self) -> None:
        self._visits: dict[int, Visit] = {}
        self._numbers = itertools.count(1)
        self._last_seen: dict[str, tuple[str, str]] = {}

    def __iter__(self) -> Iterator[Visit]:
        return iter(list(self._visits.values()))

    def __len__(self) -> int:
        return len(self._visits)

    def get(self, number: int) -> Visit | None:
        """Give a visit, if it is still listed."""
        return self._visits.get(number)

    def players(self) -> list[Visit]:
        """Give those that have a seat."""
        return [visit for visit in self if visit.owner]

    def named(self, name: str) -> list[Visit]:
        """Give those that have logged in under a name."""
        return [each for each in self if each.logged_in and folded(each.identity.name) == name]

    def excess_from(self, address: str) -> int:
        """Say by how many one more connection from an address would pass its limit."""
        network = network_of(address)
        if is_exempt(network):
            return 0
        count = sum(visit.network == network and not visit.closed for visit in self)
        return max(0, count + 1 - limits.CONNECTIONS_PER_ADDRESS)

    def add(self, address: str, worker: int, send: Callable[[object], None]) -> Visit:
        """List a new connection."""
        over_limit = bool(self.excess_from(address))
        visit = Visit(next(self._numbers), address, network_of(address), worker, send, over_limit)
        self._visits[visit.number] = visit
        return visit

    def remember(self, visit: Visit) -> None:
        """Note the key and the address of one who has been let use a name."""
        name = folded(visit.identity.name)
        self._last_seen.pop(name, None)
        self._last_seen[name] = visit.identity.fingerprint, visit.network
        if len(self._last_seen) > REMEMBERED_NAMES:
            del self._last_seen[next(iter(self._last_seen))]

    def traces_of(self, name: str) -> list[tuple[str, str]]:
        """Give the key and network of each who plays under a folded name, and of the last."""
        playing = [(v.identity.fingerprint, v.network) for v in self.named(name) if v.owner]
        return playing + ([self._last_seen[name]] if name in self._last_seen else [])

    def close(self, visit: Visit) -> None:
        """Note that the connection has ended."""
        visit.closed = True
        if not visit.owner:
            self._visits.pop(visit.number, None)

    def unseat(self, visit: Visit) -> None:
        """Note that the player has left."""
        visit.owner = ""
        visit.unseated.set()
        if visit.closed:
            self._visits.pop(visit.number, None)

    async def dismiss(self, visits: Iterable[Visit], reply: Reply) -> None:
        """End some visits, and wait a moment at most until their runs have been kept."""
        leaving = list(visits)
        for visit in leaving:
            visit.send(Dismiss(visit.number, reply))
        with suppress(TimeoutError):
            async with asyncio.timeout(_LEAVING_SECONDS):
                for visit in leaving:
                    if visit.owner:
                        await visit.unseated.wait()


def network_of(address: str) -> str:
    """Give the addresses that count as one visitor's: itself, or its IPv6 /64."""
    parsed = ipaddress.ip_address(address.partition("%")[0])
    parsed = getattr(parsed, "ipv4_mapped", None) or parsed
    if parsed.version == 4 or parsed.is_loopback:
        return str(parsed)
    return str(ipaddress.ip_network((parsed, _IPV6_CUSTOMER), strict=False))


def is_exempt(network: str) -> bool:
    """Say whether it is loopback, behind which a proxy may have any number of people."""
    return ipaddress.ip_network(network).is_loopback
