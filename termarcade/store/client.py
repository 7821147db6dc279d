"""One player's asynchronous access to the store: results arrive on a later frame."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from termarcade.engine.codec import BadData
from termarcade.store.database import StoreError
from termarcade.store.store import Store
from termarcade.store.worker import StoreWorker

T = TypeVar("T")
Job = Callable[[Store], T]

MAX_UNWRITTEN = 50  # failed writes that are held for another try


def _ignore(_result: Any) -> None:
    """Discard a result."""


class _Job(NamedTuple):
    failure: str  # how a message about it begins
    work: Job[Any]
    then: Callable[[Any], None]
    writes: bool


class StoreClient:
    """Runs jobs on the worker's thread. `deliver` calls back with their results and errors."""

    def __init__(self, worker: StoreWorker, owner: str = "") -> None:
        self.owner = owner  # of saves and interrupted runs; locally there is only one
        self.on_trouble: Callable[[str], None] = _ignore
        self.answers: deque[Callable[[], None]] = deque()
        self._worker = worker
        self._lock = threading.Lock()
        self._waiting: dict[str, _Job] = {}  # a newer one with the same key takes its place
        self._unwritten: dict[str, Job[Any]] = {}  # touched only on the worker's thread

    @property
    def pending(self) -> int:
        """How many jobs are waiting."""
        return len(self._waiting)

    def read(self, what: str, job: Job[T], then: Callable[[T], None]) -> None:
        """Queue a query, whose result goes to `then`. `what` names it in an error message."""
        self._queue(f"read {job.__qualname__}", _Job(f"Cannot read {what}", job, then, False))

    def write(self, what: str, key: str, job: Job[T], then: Callable[[T], None] = _ignore) -> None:
        """Queue a write. One that fails is tried again later, unless its `key` is reused."""
        self._queue(key, _Job(f"Not keeping {what}", job, then, True))

    def retry(self) -> None:
        """Try the failed writes once more."""
        self._worker.submit(self._retry)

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
        self._unwritten.pop(key, None)
        done = self._run(job)
        if job.writes and done:
            self._retry()
        elif job.writes and len(self._unwritten) < MAX_UNWRITTEN:
            self._unwritten[key] = job.work

    def _retry(self) -> None:
        for key, work in list(self._unwritten.items()):
            if not self._run(_Job("", work, _ignore, True)):
                return
            del self._unwritten[key]

    def _run(self, job: _Job) -> bool:
        store, errors, done = self._worker.store, [], False
        try:
            self.answers.append(partial(job.then, job.work(store)))
            done = True
        except (StoreError, BadData) as error:
            errors = [f"{job.failure}: {error}"] if job.failure else []
        except Exception as error:  # a bug in one job must not end the thread that all share
            errors = [f"{job.failure or 'Not keeping a run'}: {error!r}"]
        warnings, store.database.warnings = store.database.warnings, []
        self.answers.extend(partial(self.on_trouble, message) for message in warnings + errors)
        return done
