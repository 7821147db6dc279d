"""The SQLite file: its transactions, its migration, and recovery from damage."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from termarcade.store.schema import SCHEMA_VERSION, is_complete, upgrade

T = TypeVar("T")

LOCK_WAIT = 10.0  # seconds

# A writer that waits for a reader shuts out all new readers, so it waits in short turns.
_WRITE_TRY_SECONDS = 0.05
_WRITE_REST_SECONDS = 0.1

_PAGE_BYTES = 4096
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class StoreError(Exception):
    """Something could not be read or written. The message names the cause."""


class StoreBusy(StoreError):
    """Another process has held the file's lock for too long."""


class _Damaged(Exception):
    """The file is a database, but not one of ours."""


class Database:
    """Opens the file afresh for each transaction, so that many processes can share it.

    It keeps SQLite's rollback journal: home folders are often on NFS, where WAL is unsafe.
    """

    def __init__(self, path: Path, max_bytes: int | None = None) -> None:
        self.path = path
        self.lock_wait: float | None = None  # seconds for a write, in place of `LOCK_WAIT`
        self._max_bytes = max_bytes
        self.warnings: list[str] = []  # for the player; whoever shows them clears them
        self._skipped: set[str] = set()

    def report_bad_row(self, row: str, problem: str) -> None:
        """Warn, once, that a row has been skipped."""
        message = f"Skipped {row}: {problem}. It is still in {self.path}"
        if message not in self._skipped:
            self._skipped.add(message)
            self.warnings.append(message)

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query. Reading never creates the file, but migrates or repairs it if it can."""
        return self._with_recovery(lambda: self._read(work))

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run a transaction. Once this returns, it is on the disk."""
        return self._with_recovery(lambda: self._write(work))

    def copy_to(self, path: Path) -> None:
        """Write a consistent copy of the file, though others are using it."""

        def work(db: sqlite3.Connection) -> None:
            with closing(sqlite3.connect(path)) as copy:
                db.commit()  # a copy of a database in a write transaction would wait for ever
                db.backup(copy)

        self.read(work)

    def _with_recovery(self, transaction: Callable[[], T]) -> T:
        """Run a transaction. If the file is damaged, set it aside and run it on a new one."""
        try:
            found = self._inode()
            try:
                return transaction()
            except (sqlite3.DatabaseError, _Damaged) as error:
                if _code_of(error) not in _DAMAGE and not isinstance(error, _Damaged):
                    raise
            self._set_aside(found)
            return transaction()
        except (sqlite3.Error, OSError, _Damaged) as error:
            kind = StoreBusy if _code_of(error) == sqlite3.SQLITE_BUSY else StoreError
            raise kind(f"{getattr(error, 'strerror', None) or error}: {self.path}") from error

    def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(self._connect()) as db, db:
            self._lock(db)
            upgrade(db, self._version(db))  # under the lock, so only one process migrates
            if self._max_bytes:  # only now, so that a full store can still migrate
                db.execute(f"PRAGMA max_page_count = {self._max_bytes // _PAGE_BYTES}")
            return work(db)

    def _lock(self, db: sqlite3.Connection) -> None:
        """Begin a transaction that has the file to itself."""
        deadline = time.monotonic() + (self.lock_wait or LOCK_WAIT)
        db.execute(f"PRAGMA busy_timeout = {_WRITE_TRY_SECONDS * 1000:.0f}")
        while True:
            try:
                db.execute("BEGIN EXCLUSIVE")
                return
            except sqlite3.OperationalError as error:
                if _code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
            time.sleep(_WRITE_REST_SECONDS)

    def _read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        version = 0
        if self.path.exists():
            with closing(self._connect()) as db, db:
                db.execute("BEGIN")
                if (version := self._version(db)) == SCHEMA_VERSION and is_complete(db):
                    return work(db)
        if version:
            with suppress(sqlite3.OperationalError):  # read-only, or the disk is full
                return self._write(work)
        return self._read_copy(work, empty=not version)

    def _read_copy(self, work: Callable[[sqlite3.Connection], T], *, empty: bool) -> T:
        """Query a migrated copy in memory, and leave the file as it is."""
        with closing(sqlite3.connect(":memory:")) as copy:
            copy.text_factory = _text_of
            if not empty:
                with closing(self._connect()) as db:
                    db.execute("BEGIN")
                    self._version(db)  # takes the read lock, for which `backup` would wait for ever
                    db.backup(copy)
            return work(upgrade(copy, self._version(copy)))

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, timeout=LOCK_WAIT, isolation_level=None)
        db.text_factory = _text_of
        return db

    def _version(self, db: sqlite3.Connection) -> int:
        """Give the schema's version, or 0 for an empty database."""
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA_VERSION:
            raise StoreError(f"a newer termarcade wrote {self.path}; upgrade to use it")
        (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if (version > 0) != bool(tables):
            raise _Damaged("not an arcade's database")
        return max(version, 0)

    def _inode(self) -> int | None:
        with suppress(OSError):
            return self.path.stat().st_ino
        return None

    def _set_aside(self, found: int | None) -> None:
        if found != self._inode():
            return  # another process has already set it aside
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self.path.with_name(f"{self.path.name}.damaged-{stamp}")
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        with suppress(FileNotFoundError):
            self.path.rename(aside)
            self.warnings.append(f"The store was damaged, and has been set aside as {aside}")


def _code_of(error: Exception) -> int:
    """Give SQLite's primary result code, or 0 for any other error."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _text_of(data: bytes) -> str:
    """Decode without raising, so that text that is not UTF-8 spoils only its own row."""
    return data.decode(errors="surrogateescape")
