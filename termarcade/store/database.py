"""The SQLite file: its schema, its transactions, and what to do when it is unwell."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

SCHEMA_VERSION = 1
LOCK_WAIT = 10.0  # seconds

_SCHEMA = (
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT, token TEXT NOT NULL UNIQUE, owner TEXT NOT NULL,
        game TEXT NOT NULL, mode TEXT NOT NULL, difficulty TEXT NOT NULL, series TEXT NOT NULL,
        name TEXT NOT NULL, score INTEGER NOT NULL, date REAL NOT NULL, ticks INTEGER NOT NULL,
        outcome TEXT NOT NULL, loaded INTEGER NOT NULL, status TEXT NOT NULL,
        recording BLOB NOT NULL)""",
    "CREATE INDEX runs_by_board ON runs (status, game, mode, difficulty, series, score DESC)",
    "CREATE INDEX runs_by_owner ON runs (owner, status, date)",
    """CREATE TABLE saves (
        owner TEXT NOT NULL, game TEXT NOT NULL, recording BLOB NOT NULL,
        PRIMARY KEY (owner, game))""",
    "CREATE TABLE outbox (token TEXT PRIMARY KEY, server TEXT NOT NULL)",
    """CREATE TABLE players (
        name TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, settings TEXT NOT NULL)""",
)
_PAGE_BYTES = 4096
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class StoreError(Exception):
    """Something could not be read or kept. The message names the cause."""


class _Damaged(Exception):
    """The file is a database, but not one of ours."""


class Database:
    """Opens the file afresh for each transaction, so that many processes can share it.

    It keeps SQLite's rollback journal: home folders are often on NFS, where WAL is unsafe.
    """

    def __init__(self, path: Path, max_bytes: int | None = None) -> None:
        self.path = path
        self._max_bytes = max_bytes
        self.news: list[str] = []  # for the player, who should take it away

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query. Reading never creates the file."""
        return self._attempt(work, writing=False)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run a transaction. Once this returns, it is on the disk."""
        return self._attempt(work, writing=True)

    def _attempt(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        try:
            found = self._identity()
            try:
                return self._transact(work, writing=writing)
            except (sqlite3.DatabaseError, _Damaged) as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if code not in _DAMAGE and not isinstance(error, _Damaged):
                    raise
            self._set_aside(found)
            return self._transact(work, writing=writing)
        except (sqlite3.Error, OSError, _Damaged) as error:
            raise StoreError(f"{getattr(error, 'strerror', None) or error}: {self.path}") from error

    def _transact(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        if writing or self.path.exists():
            db = sqlite3.connect(self.path, timeout=LOCK_WAIT, isolation_level=None)
            with closing(db), db:
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                if writing and self._max_bytes:
                    db.execute(f"PRAGMA max_page_count = {self._max_bytes // _PAGE_BYTES}")
                if self._has_schema(db):
                    return work(db)
                if writing:
                    return work(_with_schema(db))
        with closing(sqlite3.connect(":memory:")) as empty:
            return work(_with_schema(empty))

    def _has_schema(self, db: sqlite3.Connection) -> bool:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise StoreError(f"a newer termarcade wrote {self.path}; upgrade to use it")
        (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if (version == SCHEMA_VERSION) != bool(tables):
            raise _Damaged("not an arcade's database")
        return bool(tables)

    def _identity(self) -> int | None:
        with suppress(OSError):
            return self.path.stat().st_ino
        return None

    def _set_aside(self, found: int | None) -> None:
        if found != self._identity():
            return  # another process has seen to it
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self.path.with_name(f"{self.path.name}.damaged-{stamp}")
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        with suppress(FileNotFoundError):
            self.path.rename(aside)
            self.news.append(f"The store was damaged, and has been set aside as {aside}")


def _with_schema(db: sqlite3.Connection) -> sqlite3.Connection:
    for statement in _SCHEMA:
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
    return db
