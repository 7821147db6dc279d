"""The store's tables, and the steps from each version of them to the next."""

from contextlib import suppress
from sqlite3 import Connection

from termarcade.engine.codec import BadData
from termarcade.engine.replay.recording import decode
from termarcade.store.level_boards import rekey_level_boards

SCHEMA_VERSION = 3

_SQLITE_INTEGERS = range(-(1 << 63), 1 << 63)
_VERSION_1 = (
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


def upgrade(db: Connection, version: int) -> Connection:
    """Bring a database from a version (0 if empty) to today's, in the caller's transaction."""
    if version < SCHEMA_VERSION:
        for step in (_create_tables, _add_rules, rekey_level_boards)[version:]:
            step(db)
        db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
    return db


def _create_tables(db: Connection) -> None:
    for statement in _VERSION_1:
        db.execute(statement)


def _add_rules(db: Connection) -> None:
    db.execute("ALTER TABLE runs ADD COLUMN rules INTEGER NOT NULL DEFAULT 1")
    recordings = db.execute("SELECT id, CAST(recording AS BLOB) FROM runs")
    found = [(_rules_of(recording), run_id) for run_id, recording in recordings]
    db.executemany("UPDATE runs SET rules = ?1 WHERE id = ?2 AND rules != ?1", found)
    db.execute("DROP INDEX IF EXISTS runs_by_board")
    board = "game, mode, difficulty, series, rules"
    db.execute(f"CREATE INDEX runs_by_board ON runs (status, {board}, score DESC)")


def _rules_of(recording: bytes) -> int:
    """Give a recording's rules. A damaged one keeps its score, under rules 1."""
    with suppress(BadData):
        if (rules := decode(recording).rules) in _SQLITE_INTEGERS:
            return rules
    return 1
