"""The supervisor's use of the store, which never holds up its loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

from termarcade.hosts.server.files import open_store
from termarcade.hosts.server.supervisor.log import Log
from termarcade.store.client import StoreClient
from termarcade.store.store import Store
from termarcade.store.worker import StoreWorker

T = TypeVar("T")


class Storage:
    """Runs jobs in order on one thread. Those of `client` are tried again if they fail."""

    def __init__(self, log: Log) -> None:
        self.store = open_store()
        self._worker = StoreWorker(self.store)
        self.client = StoreClient(self._worker)
        self.client.on_trouble = lambda text: log.write("error", cause=text)

    def start(self) -> None:
        """Begin, and report what the store has had to say so far."""
        loop = asyncio.get_running_loop()

        def deliver_soon() -> None:
            with suppress(RuntimeError):  # the loop has closed meanwhile
                loop.call_soon_threadsafe(self.client.deliver)

        while self.store.database.warnings:
            self.client.on_trouble(self.store.database.warnings.pop(0))
        self._worker.start(deliver_soon)

    async def run(self, job: Callable[[Store], T]) -> T:
        """Give a job's result, or raise what it raised."""
        future: Future[T] = Future()

        def work() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job(self.store))
                except Exception as error:
                    future.set_exception(error)

        self._worker.submit(work)
        return await asyncio.wrap_future(future)

    def finish(self, seconds: float) -> bool:
        """Wait this long at most for what is queued, and say whether it was all done."""
        self.client.retry()
        return self._worker.finish(seconds)
