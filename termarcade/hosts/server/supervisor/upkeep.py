"""What the supervisor does by the clock, and on a reload."""

import asyncio
from datetime import date, timedelta

from termarcade.hosts.server import limits
from termarcade.hosts.server.supervisor.config import read_config
from termarcade.hosts.server.supervisor.state import ServerState
from termarcade.store import dates, moderation, players
from termarcade.store.store import Store

PRUNE_SECONDS = 60


class Upkeep:
    """Watches the workers, prunes the store, and rereads the operator's files."""

    def __init__(self, server: ServerState) -> None:
        self._server = server
        self._cut: tuple[int, date] | None = None  # as last asked of the store

    async def run(self) -> None:
        """Go on for ever."""
        while True:
            self._cut_daily_boards()
            for _ in range(PRUNE_SECONDS):
                await asyncio.sleep(1)
                self._server.pool.kill_hung()
            self._server.storage.client.write("room", "prune", _prune_guests)

    async def reload(self) -> None:
        """Take up all of the files, or raise `ConfigError` and change nothing."""
        server = self._server
        keys = server.flags.authorized_keys
        server.config = await asyncio.to_thread(read_config, keys, reloading=True)
        server.pool.send_all(server.config.arcade)
        self._cut_daily_boards()

    def _cut_daily_boards(self) -> None:
        size = self._server.config.old_daily_scores
        before = dates.today() - timedelta(limits.DAILY_GRACE_DAYS)
        if size and self._cut != (size, before):
            self._cut = size, before
            self._server.storage.client.write(
                "room", "cut", lambda s: moderation.cut_daily_boards(s, size, before), self._log_cut
            )

    def _log_cut(self, runs: int) -> None:
        if runs:
            self._server.log.write("cut", old_daily_scores=runs)


def _prune_guests(store: Store) -> None:
    if store.database.path.exists():
        players.prune_guests(store.database)
