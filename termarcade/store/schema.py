"""The store's tables, and bringing an older or incomplete store up to them."""

import os
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from termarcade.engine.codec import BadData
from termarcade.engine.replay.recording import decode
from termarcade.store.entries import Board
from termarcade.store.level_boards import rekey_level_boards
from termarcade.store.progress import count_kept_runs
from termarcade.store.values import problem_in

SCHEMA_VERSION = 5
_LEVELS_BY_PLAY = 3  # the first version in which level boards go by their play

_TEXT, _INTEGER, _BLOB = "TEXT NOT NULL", "INTEGER NOT NULL", "BLOB NOT NULL"
_TABLES = {
    "runs": {
        "id": "INTEGER PRIMARY KEY AUTOINCREMENT",
        "token": "TEXT NOT NULL UNIQUE",
        **dict.fromkeys(("owner", "game", "mode", "difficulty", "series", "name"), _TEXT),
        "score": _INTEGER,
        "date": "REAL NOT NULL",
        "ticks": _INTEGER,
        "outcome": _TEXT,
        "loaded": _INTEGER,
        "status": _TEXT,
        "recording": _BLOB,
        "rules": "INTEGER NOT NULL DEFAULT 1",  # since version 2
        "origin": "TEXT NOT NULL DEFAULT 'played'",  # since version 4
    },
    "saves": {
        "owner": _TEXT,
        "game": _TEXT,
        "recording": _BLOB,
        "date": "REAL NOT NULL DEFAULT 0",  # since version 3
    },
    "outbox": {"token": "TEXT PRIMARY KEY", "server": _TEXT},
    "players": {"name": "TEXT PRIMARY KEY", "fingerprint": _TEXT, "settings": _TEXT},
    # Since version 4:
    "more_keys": {"name": _TEXT, "fingerprint": _TEXT},
    "bans": {
        "name": "TEXT PRIMARY KEY",
        **dict.fromkeys(("keys", "addresses", "reason"), _TEXT),
        "date": "REAL NOT NULL",  # when it ends; 0 for never
    },
    "removed": {"mark": "TEXT PRIMARY KEY"},
    # Since version 5:
    "progress": {**dict.fromkeys(("owner", "game", "name"), _TEXT), "amount": _INTEGER},
}
_CONSTRAINTS = {
    "saves": ["PRIMARY KEY (owner, game)"],
    "more_keys": ["PRIMARY KEY (name, fingerprint)"],
    "progress": ["PRIMARY KEY (owner, game, name)"],
}
_INDEXES = {
    "runs_by_board": "runs (status, game, mode, difficulty, series, rules, score DESC)",
    "runs_by_owner": "runs (owner, status, date)",
}
# For a lost column that the row's recording cannot tell. Any other is left as empty text.
_BLANKS = {
    "id": None,
    **dict.fromkeys(("score", "date", "ticks", "loaded", "amount"), 0),
    "rules": 1,
    "origin": "played",
}


def is_complete(db: Connection) -> bool:
    """Say whether a database has all of today's tables, columns and indexes."""
    names = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    return names >= _INDEXES.keys() and all(
        _columns(db, table) >= columns.keys() for table, columns in _TABLES.items()
    )


def upgrade(db: Connection, version: int) -> Connection:
    """Add whatever a database of a version (0 if empty) lacks, in the caller's transaction."""
    if version == SCHEMA_VERSION and is_complete(db):
        return db
    for index in _INDEXES:
        db.execute(f"DROP INDEX IF EXISTS {index}")
    had_progress = bool(_columns(db, "progress"))
    for table in _TABLES:
        _complete_table(db, table)
    if version < _LEVELS_BY_PLAY:
        rekey_level_boards(db)
    db.execute("UPDATE runs SET origin = 'upload' WHERE origin = 'played' AND token GLOB 'sent-*'")
    if not had_progress:
        count_kept_runs(db)
    for index, columns in _INDEXES.items():
        db.execute(f"CREATE INDEX {index} ON {columns}")
    db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
    return db


def _columns(db: Connection, table: str) -> set[str]:
    return {row[1] for row in db.execute(f"PRAGMA table_info({table})")}


def _complete_table(db: Connection, table: str) -> None:
    present = _columns(db, table)
    missing = {name: kind for name, kind in _TABLES[table].items() if name not in present}
    if not present:
        _create(db, table)
    elif all("DEFAULT" in kind for kind in missing.values()):
        for name, kind in missing.items():
            db.execute(f"ALTER TABLE {table} ADD COLUMN {name} {kind}")
        if "rules" in missing:
            _fill_rules(db)
    else:
        _rebuild(db, table, present)


def _create(db: Connection, table: str) -> None:
    columns = [f"{name} {kind}" for name, kind in _TABLES[table].items()]
    db.execute(f"CREATE TABLE {table} ({', '.join(columns + _CONSTRAINTS.get(table, []))})")


def _rebuild(db: Connection, table: str, present: set[str]) -> None:
    """Copy a table to a complete one. The old one stays unless all of it has been copied."""
    old, columns = f"{table}_before_repair_{os.urandom(4).hex()}", _TABLES[table]
    db.execute(f"ALTER TABLE {table} RENAME TO {old}")
    _create(db, table)
    kept = [name for name in columns if name in present]
    sources = ", ".join(name if name in present else f":{name}" for name in columns)
    copy = f"INSERT OR IGNORE INTO {table} SELECT {sources} FROM {old} WHERE rowid = :row"
    recording = "CAST(recording AS BLOB)" if "recording" in present else "NULL"
    all_copied = len(kept) == len(present)
    for row, data in db.execute(f"SELECT rowid, {recording} FROM {old}"):
        values = dict.fromkeys(columns, "") | _BLANKS | _facts_of(data)
        values |= {"row": row, "token": os.urandom(12).hex()}
        all_copied &= db.execute(copy, values).rowcount == 1
    if all_copied:
        db.execute(f"DROP TABLE {old}")


def _facts_of(data: bytes | None) -> dict[str, Any]:
    """Give the columns that a recording can tell, or none if it is damaged."""
    try:
        recording = decode(data or b"")
    except BadData:
        return {}
    facts = Board.of_recording(recording)._asdict()
    facts |= {name: getattr(recording, name) for name in ("score", "ticks", "outcome", "loaded")}
    facts["status"] = "interrupted" if recording.outcome == "playing" else "ranked"
    return {} if problem_in(facts.items()) else facts


def _fill_rules(db: Connection) -> None:
    recordings = db.execute("SELECT id, CAST(recording AS BLOB) FROM runs")
    found = [(_rules_of(recording), run_id) for run_id, recording in recordings]
    db.executemany("UPDATE runs SET rules = ?1 WHERE id = ?2 AND rules != ?1", found)


def _rules_of(recording: bytes | None) -> int:
    """Give a recording's rules. A damaged one keeps its score, under rules 1."""
    with suppress(BadData):
        rules = decode(recording or b"").rules
        if not problem_in([("rules", rules)]):
            return rules
    return 1
