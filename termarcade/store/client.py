"""One player's way to the store: ask now, and hear back on a later frame."""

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
    """Want no answer."""


class _Job(NamedTuple):
    failure: str  # how a message about it begins
    job: Job[Any]
    then: Callable[[Any], None]
    writes: bool


class StoreClient:
    """Jobs run on the clerk's thread. Their answers and troubles are heard in `deliver`."""

    def __init__(self, worker: StoreWorker, owner: str = "") -> None:
        self.owner = owner  # of saves and interrupted runs; locally there is only one
        self.on_trouble: Callable[[str], None] = _ignore
        self.answers: deque[Callable[[], None]] = deque()
        self._worker = worker
        self._lock = threading.Lock()
        self._waiting: dict[str, _Job] = {}  # a newer one with the same key takes its place
        self._unwritten: dict[str, Job[Any]] = {}  # touched only on the clerk's thread

    @property
    def pending(self) -> int:
        """How many jobs are waiting."""
        return len(self._waiting)

    def read(self, what: str, job: Job[T], then: Callable[[T], None]) -> None:
        """Fetch something. `what` names it in a message if that fails."""
        self._queue(f"read {job.__qualname__}", _Job(f"Cannot read {what}", job, then, False))

    def write(self, what: str, key: str, job: Job[T], then: Callable[[T], None] = _ignore) -> None:
        """Keep something. A failed write is tried again later, unless its `key` is reused."""
        self._queue(key, _Job(f"Not keeping {what}", job, then, True))

    def retry(self) -> None:
        """Try the failed writes once more."""
        self._worker.submit(self._retry)

    def deliver(self) -> None:
        """Hear the answers that have come."""
        while self.answers:
            self.answers.popleft()()

    def _queue(self, key: str, errand: _Job) -> None:
        with self._lock:
            replaced = self._waiting.pop(key, None)
            self._waiting[key] = errand
        if replaced is None:
            self._worker.submit(self._run_oldest)

    def _run_oldest(self) -> None:
        with self._lock:
            key = next(iter(self._waiting))
            errand = self._waiting.pop(key)
        self._unwritten.pop(key, None)
        done = self._do(errand)
        if errand.writes and done:
            self._retry()
        elif errand.writes and len(self._unwritten) < MAX_UNWRITTEN:
            self._unwritten[key] = errand.job

    def _retry(self) -> None:
        for key, job in list(self._unwritten.items()):
            if not self._do(_Job("", job, _ignore, True)):
                return
            del self._unwritten[key]

    def _do(self, errand: _Job) -> bool:
        store, troubles, done = self._worker.store, [], False
        try:
            self.answers.append(partial(errand.then, errand.job(store)))
            done = True
        except (StoreError, BadData) as error:
            troubles = [f"{errand.failure}: {error}"] if errand.failure else []
        except Exception as error:  # a bug in one job must not end the thread that all share
            troubles = [f"{errand.failure or 'Not keeping a run'}: {error!r}"]
        news, store.database.news = store.database.news, []
        self.answers.extend(partial(self.on_trouble, message) for message in news + troubles)
        return done
