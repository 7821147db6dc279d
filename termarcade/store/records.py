"""One player's way to the store: ask now, and hear back on a later frame."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from termarcade.engine.codec import BadData
from termarcade.store.clerk import Clerk
from termarcade.store.database import StoreError
from termarcade.store.store import Store

T = TypeVar("T")
Job = Callable[[Store], T]

MAX_UNWRITTEN = 50  # failed writes that are held for another try


def _ignore(_result: Any) -> None:
    """Want no answer."""


class Records:
    """Jobs run on the clerk's thread. Their answers and troubles are heard in `deliver`."""

    def __init__(self, clerk: Clerk, owner: str = "") -> None:
        self.owner = owner  # of saves and interrupted runs; locally there is only one
        self.on_trouble: Callable[[str], None] = _ignore
        self.answers: deque[Callable[[], None]] = deque()
        self._clerk = clerk
        self._unwritten: dict[str, Job[Any]] = {}  # touched only on the clerk's thread

    def read(self, what: str, job: Job[T], then: Callable[[T], None]) -> None:
        """Fetch something. `what` names it in a message if that fails."""
        self._clerk.submit(partial(self._do, f"Cannot read {what}", job, then))

    def write(self, what: str, key: str, job: Job[T], then: Callable[[T], None] = _ignore) -> None:
        """Keep something. A failed write is tried again later, unless its `key` is reused."""
        self._clerk.submit(partial(self._write, f"Not keeping {what}", key, job, then))

    def retry(self) -> None:
        """Try the failed writes once more."""
        self._clerk.submit(self._retry)

    def deliver(self) -> None:
        """Hear the answers that have come."""
        while self.answers:
            self.answers.popleft()()

    def _write(self, failure: str, key: str, job: Job[T], then: Callable[[T], None]) -> None:
        self._unwritten.pop(key, None)
        if self._do(failure, job, then):
            self._retry()
        elif len(self._unwritten) < MAX_UNWRITTEN:
            self._unwritten[key] = job

    def _retry(self) -> None:
        for key, job in list(self._unwritten.items()):
            if not self._do("", job, _ignore):
                return
            del self._unwritten[key]

    def _do(self, failure: str, job: Job[T], then: Callable[[T], None]) -> bool:
        store, troubles, done = self._clerk.store, [], False
        try:
            self.answers.append(partial(then, job(store)))
            done = True
        except (StoreError, BadData, OverflowError) as error:
            troubles = [f"{failure}: {error}"] if failure else []
        news, store.database.news = store.database.news, []
        self.answers.extend(partial(self.on_trouble, message) for message in news + troubles)
        return done
