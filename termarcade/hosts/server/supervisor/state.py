"""What the parts of the supervisor share."""

import time
from typing import NamedTuple

from termarcade.hosts.server.supervisor.bans import Bans
from termarcade.hosts.server.supervisor.config import Config
from termarcade.hosts.server.supervisor.duels import Duels
from termarcade.hosts.server.supervisor.link_codes import LinkCodes
from termarcade.hosts.server.supervisor.log import Log
from termarcade.hosts.server.supervisor.names import Names
from termarcade.hosts.server.supervisor.pool import WorkerPool
from termarcade.hosts.server.supervisor.storage import Storage
from termarcade.hosts.server.supervisor.visits import Visit, Visits
from termarcade.store import bans, players


class Flags(NamedTuple):
    """The arguments of `serve`."""

    host: str
    port: int
    max_players: int
    workers: int
    uploads: bool
    authorized_keys: str | None
    metrics_port: int | None


class ServerState:
    """The whole arcade's state. Making it reads the store, and may raise `StoreError`."""

    def __init__(self, flags: Flags, config: Config) -> None:
        self.flags = flags
        self.config = config
        self.log = Log()
        self.storage = Storage(self.log)
        database = self.storage.store.database
        self.names = Names(players.owned_names(database), self.storage.client)
        self.bans = Bans(bans.all_bans(database))
        self.link_codes = LinkCodes()
        self.visits = Visits()
        self.pool = WorkerPool(self.log)
        self.duels = Duels(self.pool, self.storage.client)
        self.began = time.monotonic()
        self.address = ""  # HOST:PORT, once it listens
        self.closing = False

    def unseat(self, visit: Visit, reason: str) -> None:
        """Log a player's departure and free their seat, unless that has been done."""
        if visit.owner:
            seconds = round(time.monotonic() - visit.began)
            self.log.write("departure", **visit.who, seconds=seconds, reason=reason)
            self.duels.drop(visit)
            self.visits.unseat(visit)

    def ban_refusal(self, visit: Visit) -> str:
        """Give what a banned visitor is told, or "" for anyone else."""
        owned = visit.identity.name in self.names
        return self.bans.refusal(visit.identity, visit.network, owned=owned)
