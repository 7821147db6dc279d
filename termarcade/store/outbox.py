"""Finished runs that wait to be sent to a server."""

from typing import NamedTuple

from termarcade.store.database import Database

MAX_WAITING = 50


class QueuedRun(NamedTuple):
    """A run's file, and the name to send it under."""

    token: str
    name: str
    data: bytes


def add(database: Database, token: str, server: str) -> None:
    """Queue a run that is in the store. Past the limit, the oldest leaves the queue."""
    oldest = f"SELECT rowid FROM outbox ORDER BY rowid DESC LIMIT -1 OFFSET {MAX_WAITING}"
    database.write(
        lambda db: (
            db.execute("INSERT OR IGNORE INTO outbox VALUES (?, ?)", (token, server)).rowcount,
            db.execute(f"DELETE FROM outbox WHERE rowid IN ({oldest})").rowcount,
        )
    )


def first(database: Database, server: str) -> QueuedRun | None:
    """Give the run that has waited longest for this server."""
    query = """SELECT token, name, recording FROM outbox JOIN runs USING (token)
        WHERE server = ? ORDER BY outbox.rowid LIMIT 1"""
    row = database.read(lambda db: db.execute(query, (server,)).fetchone())
    return QueuedRun(*row) if row else None


def remove(database: Database, token: str) -> None:
    """Take a run off the queue."""
    database.write(lambda db: db.execute("DELETE FROM outbox WHERE token = ?", (token,)).rowcount)
