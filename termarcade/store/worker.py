"""Does the store's work on a thread of its own, so that the disk never stalls a frame."""

import threading
from collections.abc import Callable
from queue import SimpleQueue

from termarcade.store.store import Store


class StoreWorker:
    """Runs jobs in the order given."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def submit(self, job: Callable[[], object]) -> None:
        """Queue a job, which must not raise."""
        self._jobs.put(job)

    def start(self, after_each: Callable[[], None]) -> None:
        """Begin to work in the background. `after_each` is called there, to wake the host."""
        self._thread = threading.Thread(target=self._work, args=(after_each,), daemon=True)
        self._thread.start()

    def drain(self) -> None:
        """Do what is queued here and now, for a caller that never started the thread."""
        while not self._jobs.empty():
            if job := self._jobs.get():
                job()

    def finish(self, seconds: float) -> bool:
        """Wait this long at most for what is queued, and say whether it was all done."""
        if self._thread is None:
            self.drain()
            return True
        self._jobs.put(None)
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _work(self, after_each: Callable[[], None]) -> None:
        while job := self._jobs.get():
            job()
            after_each()
