"""The server's shared state, and the one clock that drives all its players."""

import asyncio
import logging
import time
from collections import Counter

from termarcade.hosts.server import limits
from termarcade.hosts.server.names import Identity, Names
from termarcade.hosts.server.player import RemotePlayer
from termarcade.hosts.server.sessions import Sessions
from termarcade.hosts.server.writer import ChannelWriter
from termarcade.store import players
from termarcade.store.client import StoreClient
from termarcade.store.worker import StoreWorker

MAINTENANCE_SECONDS = 60
_PAST_THE_TICK = 0.001  # seconds, so that a timer that is a little early misses no tick

log = logging.getLogger("termarcade")


class ServerState:
    """The state that all connections share."""

    def __init__(self, worker: StoreWorker, max_players: int) -> None:
        self.worker = worker
        self.store_client = StoreClient(worker)  # the server's own
        self.store_client.on_trouble = log.warning
        self.names = Names(players.owned_names(worker.store.database), self.store_client)
        while worker.store.database.warnings:  # for the operator, not the first player to come
            log.warning(worker.store.database.warnings.pop(0))
        self.max_players = max_players
        self.players: list[RemotePlayer] = []
        self.sessions = Sessions(worker, self.names)
        self.connections: Counter[str] = Counter()  # by address
        self.active_requests = 0  # for scores or rankings, in progress
        self.verify_lock = asyncio.Lock()  # one run is checked at a time
        self.closing = False
        self._has_players = asyncio.Event()
        self._rankings = 0

    def add_player(self, writer: ChannelWriter, identity: Identity, game: str) -> RemotePlayer:
        """Create a player, who is advanced every frame until they leave."""
        player = RemotePlayer(self.sessions, writer, identity, game, self.players.remove)
        self.players.append(player)
        self._has_players.set()
        return player

    async def run_clock(self) -> None:
        """Advance every player once a frame, for ever. Sleep while there are none."""
        frames, due = 0, 0.0
        while True:
            if not self.players:
                self._has_players.clear()
                await self._has_players.wait()
            # A frame that ran long is made up for at once, but no more than one.
            due = max(due + 1, int(time.monotonic() * limits.FPS))
            await asyncio.sleep(max(0, due / limits.FPS + _PAST_THE_TICK - time.monotonic()))
            frames += 1
            now = time.monotonic()
            for player in self.players[:]:
                player.advance(now)
            if frames % limits.FPS == 0:
                self._each_second(now)

    async def run_maintenance(self) -> None:
        """Prune guests' data and log the store's errors, for ever, even with no players."""
        while True:
            await asyncio.sleep(MAINTENANCE_SECONDS)
            self.store_client.deliver()
            self.store_client.write(
                "room", "prune", lambda store: players.prune_guests(store.database)
            )

    async def close(self) -> None:
        """Disconnect every player, saving their runs and restoring their terminals."""
        self.closing = True
        for player in self.players[:]:
            player.leave("The arcade is closing.")
        await asyncio.sleep(limits.GOODBYE_SECONDS + 0.2 if self.connections else 0)

    def _each_second(self, now: float) -> None:
        rankings, before = self.worker.store.rankings, self._rankings
        self._rankings = rankings
        for player in self.players[:]:
            player.refresh(now, scores_changed=rankings != before)
