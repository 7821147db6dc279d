"""One player's thread at the store, so that nobody waits behind another's jobs."""

import time
from collections.abc import Callable

from termarcade.hosts.server import limits
from termarcade.store.client import StoreClient
from termarcade.store.store import Store
from termarcade.store.worker import StoreWorker
from termarcade.terminal.token_bucket import TokenBucket


class PlayerStore:
    """A `client` whose jobs are held to a share of the CPU."""

    def __init__(self, store: Store, owner: str) -> None:
        self._worker = StoreWorker(store)
        self.client = StoreClient(self._worker, owner)
        self.finished = False  # once it has been closed, and its last job is done
        self._cpu_limit = TokenBucket(limits.CPU_SHARE, limits.CPU_BURST_SECONDS)
        self._cpu_counted = 0.0
        self._worker.start(self._keep_to_share)

    def close(self, then: Callable[[list[str]], None]) -> None:
        """Do what is queued, call `then` on the thread with what was not kept, and end."""

        def finish(unwritten: list[str]) -> None:
            then(unwritten)
            self.client.answers.clear()  # which would keep the player's runs in memory
            self.finished = True

        self.client.when_written(finish)
        self._worker.finish(0)

    def _keep_to_share(self) -> None:
        before, self._cpu_counted = self._cpu_counted, time.thread_time()
        now = time.monotonic()
        self._cpu_limit.spend(self._cpu_counted - before, now)
        if (seconds := self._cpu_limit.wait(now)) > 0:
            time.sleep(seconds)
