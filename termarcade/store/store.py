"""Scores, saves and replays. Any call may wait for the disk, so a game uses a `StoreWorker`."""

import time
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from typing import Any, get_args

from termarcade.engine.clock import ticks
from termarcade.engine.codec import BadData
from termarcade.engine.replay.recording import Recording, decode, encode
from termarcade.engine.state import Outcome
from termarcade.store.database import Database
from termarcade.store.entries import Board, Entry, Origin, RunRecord
from termarcade.store.progress import Gain, Progress, read_progress, write_gains
from termarcade.store.values import MAX_INTEGER, check_values, problem_in

BOARD_SIZE = 100  # runs of each origin, so that uploads push out no run that was played here
KEPT_UNRANKED = 20  # replays, for each owner
KEPT_INTERRUPTED = 3  # for each owner and game; older ones become unranked
FALSE_START_TICKS = ticks(5)  # a shorter run is not allowed to push out a real one

_BOARD = ", ".join(Board._fields)
_FACTS = ("name", "score", "date", "ticks", "outcome", "loaded", "origin")
_FIELDS = ("token", *Board._fields, *_FACTS)
_SELECT = f"SELECT id, {', '.join(_FIELDS)} FROM runs"
_ON_BOARD = f"status = 'ranked' AND ({_BOARD}) = (?, ?, ?, ?, ?)"
_BY_RANK = "ORDER BY score DESC, date, id"
_OWNERS_FIRST = "ORDER BY owner != ?, score DESC, date, id"
_BOARDS = f"SELECT DISTINCT {_BOARD} FROM runs WHERE status = 'ranked'"
_BOARD_ORDER = "ORDER BY game, series, mode DESC, difficulty, rules DESC"
_NEWEST = "ORDER BY date DESC, id DESC"
_UPSERT = f"""
    INSERT INTO runs (token, owner, name, status, origin, {_BOARD},
                      score, date, ticks, outcome, loaded, recording)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (token) DO UPDATE SET (status, score, date, ticks, outcome, loaded, recording) = (
        excluded.status, excluded.score, excluded.date, excluded.ticks, excluded.outcome,
        excluded.loaded, excluded.recording)
    WHERE status != 'ranked'"""


class Store:
    """One arcade's runs and saves.

    Calls raise `StoreError`, or `BadData` for a bad value or recording. A row that is bad is named
    in the database's warnings, and otherwise left alone: never listed, counted or pruned.
    """

    def __init__(self, path: Path, max_bytes: int | None = None) -> None:
        self.database = Database(path, max_bytes)
        self.rankings = 0  # grows whenever this process changes a board

    def keep(self, record: RunRecord, recording: Recording) -> int | None:
        """Add a run or bring it up to date, and give its rank from 1 if it has one."""
        board = Board.of_recording(recording).for_origin(record.origin)
        check_values(**record._asdict())
        _check_recording(recording)
        facts = recording.score, time.time(), recording.ticks, recording.outcome, recording.loaded
        whose = record.token, record.owner, record.name, record.status, record.origin
        row = (*whose, *board, *facts, encode(recording))

        def work(db: Connection) -> int | None:
            db.execute(_UPSERT, row)
            db.execute(
                "DELETE FROM runs WHERE token = ? AND status != 'ranked'", (record.replaces,)
            )
            self._prune(db, record.owner, board)
            tokens = [entry.token for entry in self._select(db, f"{_ON_BOARD} {_BY_RANK}", *board)]
            return tokens.index(record.token) + 1 if record.token in tokens else None

        rank = self.database.write(work)
        self.rankings += rank is not None
        return rank

    def rename(self, token: str, name: str) -> None:
        """Change the name on a run."""
        check_values(token=token, name=name)
        change = "UPDATE runs SET name = ? WHERE token = ?"
        if not self.database.write(lambda db: db.execute(change, (name, token)).rowcount):
            raise BadData("the run is no longer in the store")

    def board(self, board: Board) -> list[Entry]:
        """Give a scoreboard, best first."""
        return self._entries(f"{_ON_BOARD} {_BY_RANK}", *board)

    def boards(self) -> list[Board]:
        """List the boards that have a run, older rules included."""
        rows = self.database.read(lambda db: db.execute(f"{_BOARDS} {_BOARD_ORDER}").fetchall())
        return [Board(*row) for row in rows if not problem_in(zip(Board._fields, row, strict=True))]

    def bests(self, *, series: bool = True) -> dict[Board, Entry]:
        """Give the top of every board that has one. Those of a `series` grow by one a day."""
        boards = _BOARDS if series else f"{_BOARDS} AND series = ''"
        tops = self.database.read(lambda db: self._tops(db, boards))
        return {entry.board: entry for entry in tops}

    def recent(self, owner: str) -> list[Entry]:
        """Give an owner's latest runs, ranked or not."""
        return self._entries(f"owner = ? {_NEWEST}", owner, limit=KEPT_UNRANKED)

    def interrupted(self, owner: str) -> list[Entry]:
        """Give the runs that an owner can resume, latest first."""
        return self._entries(f"owner = ? AND status = 'interrupted' {_NEWEST}", owner)

    def name_on(self, run_id: int) -> str:
        """Give the name on a run, or "" if it is not kept."""
        return next((entry.name for entry in self._entries("id = ?", run_id)), "")

    def best_recording(
        self, board: Board, owner: str, seed: int | None
    ) -> tuple[Entry, Recording] | None:
        """Give an owner's best run on a board, or else anyone's: on one seed, if that is given."""
        for entry in self._entries(f"{_ON_BOARD} {_OWNERS_FIRST}", *board, owner):
            with suppress(BadData):
                recording = self.recording(entry.id)
                if recording and seed in (None, recording.options.seed):
                    return entry, recording
        return None

    def progress(self, owner: str) -> Progress:
        """Give an owner's totals, medals and feats."""
        progress, bad_rows = self.database.read(lambda db: read_progress(db, owner))
        for row, problem in bad_rows:
            self.database.report_bad_row(row, problem)
        return progress

    def add_progress(self, owner: str, gains: Sequence[Gain]) -> None:
        """Add to them."""
        self.database.write(lambda db: write_gains(db, owner, gains))

    def recording(self, run_id: int) -> Recording | None:
        """Give a run's recording, if it is still kept."""
        if abs(run_id) > MAX_INTEGER:
            return None
        return self._recording("runs WHERE id = ?", run_id)

    def save(self, owner: str, recording: Recording, made: float | None = None) -> None:
        """Replace an owner's save of a game, unless that is newer than `made`, a Unix time."""
        check_values(owner=owner)
        _check_recording(recording)
        whose, data = (owner, recording.game), encode(recording)
        decode(data)  # one that could not be read must not replace one that can

        def work(db: Connection) -> None:
            now = time.time()
            date = now if made is None else made
            # A save from the future is not newer: the clock has been put back.
            newer = "SELECT 1 FROM saves WHERE (owner, game) = (?, ?) AND date > ? AND date <= ?"
            if db.execute(newer, (*whose, date, now)).fetchone():
                raise BadData("a newer save has been made since")
            replace = "REPLACE INTO saves (owner, game, recording, date) VALUES (?, ?, ?, ?)"
            db.execute(replace, (*whose, data, date))

        self.database.write(work)

    def last_save(self, owner: str, game: str) -> Recording | None:
        """Give an owner's save of a game, if there is one."""
        return self._recording("saves WHERE owner = ? AND game = ?", owner, game)

    def _entries(self, condition: str, *values: object, limit: int | None = None) -> list[Entry]:
        return self.database.read(lambda db: self._select(db, condition, *values, limit=limit))

    def _select(
        self, db: Connection, condition: str, *values: object, limit: int | None = None
    ) -> list[Entry]:
        """Give the good rows that meet a condition."""
        with closing(db.execute(f"{_SELECT} WHERE {condition}", values)) as rows:
            return list(islice(filter(None, map(self._entry, rows)), limit))

    def _tops(self, db: Connection, boards: str) -> list[Entry]:
        """Give the best good row of each board that a query lists."""
        on_it = " AND ".join(f"{field} = board.{field}" for field in Board._fields)
        top = f"SELECT id FROM runs WHERE status = 'ranked' AND {on_it} {_BY_RANK} LIMIT 1"
        tops = f"id IN (SELECT ({top}) FROM ({boards}) AS board) {_BOARD_ORDER}"
        same_board = f"status = 'ranked' AND ({_BOARD}) IS (SELECT {_BOARD} FROM runs WHERE id = ?)"
        entries = []
        for row in db.execute(f"{_SELECT} WHERE {tops}").fetchall():
            if entry := self._entry(row):
                entries.append(entry)
            else:
                entries += self._select(db, f"{same_board} {_BY_RANK}", row[0], limit=1)
        return entries

    def _entry(self, row: Any) -> Entry | None:
        if problem := problem_in(zip(_FIELDS, row[1:], strict=True)):
            self.database.report_bad_row(f"run {row[0]}", problem)
            return None
        run_id, token, *board, name, score, date, length, outcome, loaded, origin = row
        facts = name, score, date, length, outcome, bool(loaded), origin
        return Entry(run_id, token, Board(*board), *facts)

    def _recording(self, source: str, *values: object) -> Recording | None:
        query = f"SELECT CAST(recording AS BLOB) FROM {source}"
        row = self.database.read(lambda db: db.execute(query, values).fetchone())
        return decode(row[0] or b"") if row else None

    def _prune(self, db: Connection, owner: str, board: Board) -> None:
        """Unrank or delete the runs that exceed the limits of a board and of an owner."""
        ranked = self._select(db, f"{_ON_BOARD} {_BY_RANK}", *board)
        for origin in get_args(Origin):
            _unrank(db, [entry for entry in ranked if entry.origin == origin][BOARD_SIZE:])
        waiting = f"owner = ? AND game = ? AND status = 'interrupted' {_NEWEST}"
        older = self._select(db, waiting, owner, board.game)[1:]
        _unrank(db, [entry for entry in older if entry.ticks < FALSE_START_TICKS])
        _unrank(db, self._select(db, waiting, owner, board.game)[KEPT_INTERRUPTED:])
        unranked = self._select(db, f"owner = ? AND status = 'unranked' {_NEWEST}", owner)
        old = [(entry.id,) for entry in unranked[KEPT_UNRANKED:]]
        db.executemany("DELETE FROM runs WHERE id = ?", old)


def _unrank(db: Connection, entries: list[Entry]) -> None:
    ids = [(entry.id,) for entry in entries]
    db.executemany("UPDATE runs SET status = 'unranked' WHERE id = ?", ids)


def _check_recording(recording: Recording) -> None:
    """Raise `BadData` if a game has put in a recording what no row may hold."""
    check_values(score=recording.score, **Board.of_recording(recording)._asdict())
    if recording.outcome not in get_args(Outcome):
        raise BadData(f"the outcome is not one of {', '.join(get_args(Outcome))}")
