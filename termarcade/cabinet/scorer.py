"""Keeps one run in the store, from its first seconds to its place on the scoreboard."""

import os
from typing import Any

from termarcade.cabinet.session import Session
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.store import outbox
from termarcade.store.entries import Board, Entry, RunRecord, Status


class Scorer:
    """Files a run, and knows the score to beat and the rank that it earned."""

    def __init__(self, session: Session, run: RecordedRun[Any], token: str = "") -> None:
        self.board = Board.of(run.game, run.options)
        # A new token even for a run carried on, which another window may have taken up too.
        self.token = os.urandom(12).hex()
        self._replaces = token
        self.name = session.settings.name
        self.best = 0  # on this board, before this run
        self.rank: int | None = None
        self._session = session
        self._records = session.records
        self._run = run
        self._kept: tuple[int, Status] = (run.state.tick if token else 0, "interrupted")
        self._records.read("the scores", lambda store: store.board(self.board), self._hear_board)
        if not run.rankable:
            session.notices.warn("This run began under older rules, so it will not be ranked")

    def keep(self, status: Status = "interrupted") -> None:
        """Write the run as it stands. Once it is over, its rules decide its status."""
        run = self._run
        if run.over:
            status = "ranked" if run.rankable else "unranked"
        if not run.state.tick or self._kept == (run.state.tick, status):
            return
        self._kept = run.state.tick, status
        record = RunRecord(self.token, self._records.owner, self.name, status, self._replaces)
        recording = run.recording()
        self._records.write(
            "scores and runs", self.token, lambda store: store.keep(record, recording), self._ranked
        )
        if status == "ranked" and self._session.settings.server and not run.options.levels:
            self._queue_for_server()

    def rename(self, name: str) -> None:
        """Put another name on the score."""
        self.name, token = name, self.token
        self._records.write("the name", f"name {token}", lambda store: store.rename(token, name))

    def _queue_for_server(self) -> None:
        token, server = self.token, self._session.settings.server
        self._records.write(
            "the run for the server",
            f"send {token}",
            lambda store: outbox.add(store.database, token, server),
            lambda _: self._session.on_queued(),
        )

    def _hear_board(self, entries: list[Entry]) -> None:
        self.best = entries[0].score if entries else 0

    def _ranked(self, rank: int | None) -> None:
        self.rank = rank
