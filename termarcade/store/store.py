"""Scores, saves and replays. Any call may wait for the disk, so a game uses a `StoreWorker`."""

import time
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from termarcade.engine.clock import ticks
from termarcade.engine.codec import BadData
from termarcade.engine.replay.recording import Recording, decode, encode
from termarcade.store.database import Database
from termarcade.store.entries import Board, Entry, RunRecord

BOARD_SIZE = 100
KEPT_UNRANKED = 20  # replays, for each owner
KEPT_INTERRUPTED = 3  # for each owner and game; older ones become unranked
FALSE_START_TICKS = ticks(5)  # a shorter run is not allowed to push out a real one

_BOARD = ", ".join(Board._fields)
_COLUMNS = f"id, token, {_BOARD}, name, score, date, ticks, outcome, loaded"
_COLUMN_TYPES = [int, str, str, str, str, str, int, str, int, float, int, str, int]
_ON_BOARD = f"status = 'ranked' AND ({_BOARD}) = (?, ?, ?, ?, ?)"
_BY_RANK = "ORDER BY score DESC, date, id"
_NEWEST = "ORDER BY date DESC, id DESC"
_UPSERT = f"""
    INSERT INTO runs (token, owner, name, status, {_BOARD},
                      score, date, ticks, outcome, loaded, recording)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (token) DO UPDATE SET (status, score, date, ticks, outcome, loaded, recording) = (
        excluded.status, excluded.score, excluded.date, excluded.ticks, excluded.outcome,
        excluded.loaded, excluded.recording)
    WHERE status != 'ranked'"""


class Store:
    """One arcade's runs and saves. Calls raise `StoreError`, or `BadData` for a bad recording."""

    def __init__(self, path: Path, max_bytes: int | None = None) -> None:
        self.database = Database(path, max_bytes)
        self.rankings = 0  # grows whenever this process changes a board

    def keep(self, record: RunRecord, recording: Recording) -> int | None:
        """Add a run or bring it up to date, and give its rank from 1 if it has one."""
        board = Board.of_recording(recording)
        facts = recording.score, time.time(), recording.ticks, recording.outcome, recording.loaded
        whose = record.token, record.owner, record.name, record.status
        row = (*whose, *board, *facts, encode(recording))

        def work(db: Connection) -> int | None:
            db.execute(_UPSERT, row)
            db.execute(
                "DELETE FROM runs WHERE token = ? AND status != 'ranked'", (record.replaces,)
            )
            _prune(db, record.owner, board)
            ranked = db.execute(f"SELECT token FROM runs WHERE {_ON_BOARD} {_BY_RANK}", board)
            tokens = [token for (token,) in ranked]
            return tokens.index(record.token) + 1 if record.token in tokens else None

        rank = self.database.write(work)
        self.rankings += rank is not None
        return rank

    def rename(self, token: str, name: str) -> None:
        """Change the name on a run."""
        change = "UPDATE runs SET name = ? WHERE token = ?"
        self.database.write(lambda db: db.execute(change, (name, token)).rowcount)

    def board(self, board: Board) -> list[Entry]:
        """Give a scoreboard, best first."""
        return self._entries(f"{_ON_BOARD} {_BY_RANK}", *board)

    def bests(self) -> dict[Board, Entry]:
        """Give the top of every board that has one, older rules included."""
        tops = f"""id IN (SELECT first_value(id) OVER (PARTITION BY {_BOARD} {_BY_RANK})
            FROM runs WHERE status = 'ranked')
            ORDER BY game, series, mode DESC, difficulty, rules DESC"""
        return {entry.board: entry for entry in self._entries(tops)}

    def recent(self, owner: str) -> list[Entry]:
        """Give an owner's latest runs, ranked or not."""
        return self._entries(f"owner = ? {_NEWEST} LIMIT {KEPT_UNRANKED}", owner)

    def interrupted(self, owner: str) -> list[Entry]:
        """Give the runs that an owner can resume, latest first."""
        return self._entries(f"owner = ? AND status = 'interrupted' {_NEWEST}", owner)

    def recording(self, run_id: int) -> Recording | None:
        """Give a run's recording, if it is still kept."""
        return self._recording("runs WHERE id = ?", run_id)

    def save(self, owner: str, recording: Recording) -> None:
        """Replace an owner's save of a game."""
        row = owner, recording.game, encode(recording)
        self.database.write(lambda db: db.execute("REPLACE INTO saves VALUES (?, ?, ?)", row))

    def last_save(self, owner: str, game: str) -> Recording | None:
        """Give an owner's save of a game, if there is one."""
        return self._recording("saves WHERE owner = ? AND game = ?", owner, game)

    def _entries(self, condition: str, *values: object) -> list[Entry]:
        query = f"SELECT {_COLUMNS} FROM runs WHERE {condition}"
        return [_entry(row) for row in self.database.read(lambda db: [*db.execute(query, values)])]

    def _recording(self, source: str, *values: object) -> Recording | None:
        query = f"SELECT CAST(recording AS BLOB) FROM {source}"
        row = self.database.read(lambda db: db.execute(query, values).fetchone())
        return decode(row[0]) if row else None


def _entry(row: Any) -> Entry:
    if [type(value) for value in row] != _COLUMN_TYPES:
        raise BadData("a row of the store is damaged")
    run_id, token, *board, name, score, date, length, outcome, loaded = row
    return Entry(run_id, token, Board(*board), name, score, date, length, outcome, bool(loaded))


def _prune(db: Connection, owner: str, board: Board) -> None:
    """Unrank or delete the runs that exceed the limits of a board and of an owner."""
    demote = "UPDATE runs SET status = 'unranked' WHERE id IN (SELECT id FROM runs WHERE {})"
    db.execute(demote.format(f"{_ON_BOARD} {_BY_RANK} LIMIT -1 OFFSET {BOARD_SIZE}"), board)
    waiting = f"owner = ? AND game = ? AND status = 'interrupted' {_NEWEST}"
    older = f"id IN (SELECT id FROM runs WHERE {waiting} LIMIT -1 OFFSET 1)"
    db.execute(demote.format(f"{older} AND ticks < {FALSE_START_TICKS}"), (owner, board.game))
    db.execute(demote.format(f"{waiting} LIMIT -1 OFFSET {KEPT_INTERRUPTED}"), (owner, board.game))
    old = f"owner = ? AND status = 'unranked' {_NEWEST} LIMIT -1 OFFSET {KEPT_UNRANKED}"
    db.execute(f"DELETE FROM runs WHERE id IN (SELECT id FROM runs WHERE {old})", (owner,))
