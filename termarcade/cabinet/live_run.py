"""The run being played, and its place in the store from its first seconds to its rank."""

import os
import time
from collections.abc import Callable
from typing import Any

from termarcade.cabinet.ghost import Ghost, Rival
from termarcade.cabinet.goals.career import Career
from termarcade.cabinet.goals.tracker import Tracker, recount
from termarcade.engine.pad import Pad
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.state import Event
from termarcade.store import outbox
from termarcade.store.client import StoreClient
from termarcade.store.entries import Board, Entry, RunRecord, Status
from termarcade.store.settings import Settings
from termarcade.store.store import Store


class LiveRun:
    """Writes a run to the store. `resumes` is the token of the interrupted run that it goes on."""

    def __init__(
        self,
        run: RecordedRun[Any],
        store: StoreClient,
        settings: Settings,
        career: Career,
        on_queued: Callable[[], None],
        resumes: str = "",
    ) -> None:
        self.run = run
        self.board = Board.of(run.game, run.options)
        # A new token even for a resumed run, which another window may have resumed too.
        self.token = os.urandom(12).hex()
        self.name = settings.name
        self.best = 0  # on this board, before this run; none for practice, which is one stage
        self.rank: int | None = None
        self.tracker = Tracker(run, career)
        self.rival: Rival | None = None  # whom the player chose to race
        self.ghost: Ghost | None = None  # of that rival, or of a daily run's best
        self.abandoned = False  # true once another run has taken its place
        self._store = store
        self._server = settings.server
        self._on_queued = on_queued
        self._resumes = resumes
        self._kept: tuple[int, Status] = (run.state.tick if resumes else 0, "interrupted")
        store.read("the scores", lambda store: store.board(self.board), self._set_best)

    @property
    def goes_to_server(self) -> bool:
        """Whether it is over, and of a kind that the player's server ranks."""
        return bool(self._server) and self._status() == "ranked" and not self.run.options.levels

    def step(self, pad: Pad) -> list[Event]:
        """Play one tick of the run and of its ghost, and give what happened in the run."""
        if (events := self.run.step(pad)) or self.run.over:
            self.tracker.take(events)
        if self.ghost:
            self.ghost.follow(self.run.state.tick)
        return events

    def recount(self) -> None:
        """Have the figures of a run that was resumed or loaded worked out from its recording."""
        game, tracker = self.run.game, self.tracker
        if tracker.figures is None and self.run.variant.counting:
            recording = self.run.recording()
            self._store.read(
                "the run", lambda _store: recount(game, recording), tracker.set_counter
            )

    def keep(self, *, routine: bool = False) -> None:
        """Write the run as it stands, unless that has been done.

        A `routine` write does not repeat a failure that the player has already been shown.
        """
        run, status = self.run, self._status()
        if not run.state.tick or self._kept == (run.state.tick, status):
            return
        self._kept = run.state.tick, status
        record = RunRecord(self.token, self._store.owner, self.name, status, self._resumes)
        recording = run.recording()
        self._store.write(
            "scores and runs",
            self.token,
            lambda store: store.keep(record, recording),
            self._set_rank,
            routine=routine,
        )
        if self.goes_to_server:
            self._queue_for_server()

    def make_latest(self) -> None:
        """Write the run even if it is unchanged, so that it is the first to be resumed."""
        self._kept = 0, "interrupted"
        self.keep()

    def save(self, then: Callable[[], None]) -> None:
        """Make this moment the game's save, and call `then` once it is written."""
        recording, owner, made = self.run.recording(), self._store.owner, time.time()
        game = self.run.game

        def write(store: Store) -> None:
            RecordedRun.resume(game, recording)  # a save that would not load is refused
            store.save(owner, recording, made)

        self._store.write("saves", f"save {recording.game}", write, lambda _: then())

    def rename(self, name: str) -> None:
        """Put another name on the score. `name` changes once it is written."""
        self._store.write(
            "the name",
            f"name {self.token}",
            lambda store: store.rename(self.token, name),
            lambda _: self._set_name(name),
        )

    def _status(self) -> Status:
        if self.run.over:
            return "ranked" if self.run.rankable and self.run.state.score else "unranked"
        return "unranked" if self.abandoned else "interrupted"

    def _queue_for_server(self) -> None:
        self._store.write(
            "the run for the server",
            f"send {self.token}",
            lambda store: outbox.add(store.database, self.token, self._server),
            lambda _: self._on_queued(),
        )

    def _set_best(self, entries: list[Entry]) -> None:
        self.best = entries[0].score if entries and not self.run.options.stage else 0

    def _set_name(self, name: str) -> None:
        self.name = name

    def _set_rank(self, rank: int | None) -> None:
        self.rank = rank
