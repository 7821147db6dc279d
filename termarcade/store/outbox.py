"""Finished runs that wait to be sent to a server."""

from collections.abc import Container
from contextlib import closing
from sqlite3 import Connection
from typing import NamedTuple

from termarcade.store.database import Database
from termarcade.store.values import check_values, problem_in

MAX_WAITING = 50


class QueuedRun(NamedTuple):
    """A run's file, and the name to send it under."""

    token: str
    name: str
    data: bytes


def add(database: Database, token: str, server: str) -> None:
    """Queue a run that is in the store. Past the limit, the oldest leaves the queue."""
    check_values(token=token, server=server)
    oldest = f"SELECT rowid FROM outbox ORDER BY rowid DESC LIMIT -1 OFFSET {MAX_WAITING}"
    database.write(
        lambda db: (
            db.execute("INSERT OR IGNORE INTO outbox VALUES (?, ?)", (token, server)).rowcount,
            db.execute(f"DELETE FROM outbox WHERE rowid IN ({oldest})").rowcount,
        )
    )


def first(database: Database, server: str, skipping: Container[str] = ()) -> QueuedRun | None:
    """Give the good run that has waited longest for this server, but none of some tokens."""
    query = """SELECT id, token, name, score, CAST(recording AS BLOB)
        FROM outbox JOIN runs USING (token) WHERE server = ? ORDER BY outbox.rowid"""

    def work(db: Connection) -> QueuedRun | None:
        with closing(db.execute(query, (server,))) as rows:
            for run_id, token, name, score, data in rows:
                if problem := problem_in({"token": token, "name": name, "score": score}.items()):
                    database.report_bad_row(f"run {run_id}", problem)
                elif token not in skipping:
                    return QueuedRun(token, name, data or b"")
        return None

    return database.read(work)


def rename(database: Database, old: str, new: str) -> None:
    """Put another name on every waiting run that has one."""
    check_values(name=new)
    change = "UPDATE runs SET name = ? WHERE name = ? AND token IN (SELECT token FROM outbox)"
    database.write(lambda db: db.execute(change, (new, old)).rowcount)


def remove(database: Database, token: str) -> None:
    """Take a run off the queue."""
    database.write(lambda db: db.execute("DELETE FROM outbox WHERE token = ?", (token,)).rowcount)
