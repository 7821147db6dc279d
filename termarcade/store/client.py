"""One player's asynchronous access to the store: results arrive on a later frame."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from termarcade.engine.codec import BadData
from termarcade.store.database import StoreBusy, StoreError
from termarcade.store.store import Store
from termarcade.store.worker import StoreWorker

T = TypeVar("T")
Job = Callable[[Store], T]

MAX_UNWRITTEN = 50  # failed writes that are held for another try
MAX_WARNINGS = 5  # from one job, so that many bad rows cannot crowd out all other troubles


def _ignore(_result: Any) -> None:
    """Discard a result."""


class _Job(NamedTuple):
    what: str  # how a message names it
    work: Job[Any]
    then: Callable[[Any], None]
    writes: bool
    routine: bool = False


class StoreClient:
    """Runs jobs on the worker's thread. `deliver` calls back with their results and errors."""

    def __init__(self, worker: StoreWorker, owner: str = "") -> None:
        self.owner = owner  # of saves and interrupted runs; locally there is only one
        self.on_trouble: Callable[[str], None] = _ignore
        # For the news of a write, which bears repeating. By default it goes to `on_trouble`.
        self.on_news: Callable[[str], None] = self._trouble
        self.answers: deque[Callable[[], None]] = deque()
        self._worker = worker
        self._lock = threading.Lock()
        self._waiting: dict[str, _Job] = {}  # a newer one with the same key takes its place
        self._unwritten: dict[str, _Job] = {}  # touched only on the worker's thread
        self._refused: set[str] = set()  # what has been dropped for good; likewise

    @property
    def pending(self) -> int:
        """How many jobs are waiting."""
        return len(self._waiting)

    def read(self, what: str, job: Job[T], then: Callable[[T], None]) -> None:
        """Queue a query, whose result goes to `then`. `what` names it in an error message."""
        self._queue(f"read {job.__qualname__}", _Job(what, job, then, False))

    def write(
        self,
        what: str,
        key: str,
        job: Job[T],
        then: Callable[[T], None] = _ignore,
        *,
        routine: bool = False,
    ) -> None:
        """Queue a write, whose result goes to `then` once it is on the disk.

        After a `StoreError` it is tried again later, unless its `key` has been reused. After any
        other it is dropped. A failure is news, unless the write is `routine`: not asked for.
        """
        self._queue(key, _Job(what, job, then, True, routine))

    def retry(self) -> None:
        """Try the failed writes once more."""
        self._worker.submit(self._retry)

    def when_written(self, then: Callable[[list[str]], object]) -> None:
        """Call `then` on the worker's thread, after all that is queued, with what is not kept."""
        self._worker.submit(
            lambda: then(sorted({job.what for job in self._unwritten.values()} | self._refused))
        )

    def deliver(self) -> None:
        """Run the callbacks of finished jobs, on the caller's thread."""
        while self.answers:
            self.answers.popleft()()

    def _queue(self, key: str, job: _Job) -> None:
        with self._lock:
            replaced = self._waiting.pop(key, None)
            self._waiting[key] = job
        if replaced is None:
            self._worker.submit(self._run_oldest)

    def _run_oldest(self) -> None:
        with self._lock:
            key = next(iter(self._waiting))
            job = self._waiting.pop(key)
        error = self._run(job)
        if not job.writes:
            if error:
                self._tell(self._trouble, f"Cannot read {job.what}: {_cause(error)}")
        elif error is None:
            self._forget(key)
            self._retry()
        else:
            self._report_unwritten(job, error)
            if isinstance(error, StoreError):
                self._hold(key, job)

    def _hold(self, key: str, job: _Job) -> None:
        """Keep a failed write for another try, in place of any older one with its key."""
        self._unwritten.pop(key, None)
        if len(self._unwritten) < MAX_UNWRITTEN:
            self._unwritten[key] = job

    def _forget(self, key: str) -> None:
        """Note that a key has been written, and say so if that ends a failure."""
        job = self._unwritten.pop(key, None)
        if job and all(other.what != job.what for other in self._unwritten.values()):
            self._tell(self._news, f"Keeping {job.what} again: the last is now written")

    def _retry(self) -> None:
        for key, job in list(self._unwritten.items()):
            error = self._run(job)
            if error is None:
                self._forget(key)
            elif isinstance(error, StoreBusy):
                return  # each of the others would wait as long
            elif not isinstance(error, StoreError):
                del self._unwritten[key]
                self._report_unwritten(job, error)

    def _run(self, job: _Job) -> Exception | None:
        """Do a job and queue its callback, or give what it raised."""
        store, failure = self._worker.store, None
        try:
            self.answers.append(partial(job.then, job.work(store)))
        except Exception as error:  # even a bug in one job must not end the thread that all share
            failure = error
        warnings, store.database.warnings = store.database.warnings, []
        for warning in warnings[:MAX_WARNINGS]:
            self._tell(self._trouble, warning)
        if len(warnings) > MAX_WARNINGS:
            self._tell(self._trouble, f"Skipped {len(warnings) - MAX_WARNINGS} more bad rows")
        return failure

    def _report_unwritten(self, job: _Job, error: Exception) -> None:
        if not isinstance(error, StoreError):
            self._refused.add(job.what)
        listener = self._trouble if job.routine else self._news
        self._tell(listener, f"Not keeping {job.what}: {_cause(error)}")

    def _tell(self, listener: Callable[[str], None], message: str) -> None:
        self.answers.append(partial(listener, message))

    # The listeners are looked up on delivery, as an earlier answer may be what sets them.
    def _trouble(self, message: str) -> None:
        self.on_trouble(message)

    def _news(self, message: str) -> None:
        self.on_news(message)


def _cause(error: Exception) -> str:
    return str(error) if isinstance(error, StoreError | BadData) else repr(error)
