"""What goes on a server's boards, and what comes off them."""

from contextlib import suppress
from datetime import date
from sqlite3 import Connection

from termarcade.engine.codec import BadData, canonical, checksum
from termarcade.engine.replay.recording import Recording, decode
from termarcade.store.entries import Board, RunRecord
from termarcade.store.players import name_of
from termarcade.store.store import Store
from termarcade.store.values import MAX_INTEGER

_DAILY = "daily [0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]*"
_ALIKE = """SELECT token, owner, CAST(recording AS BLOB) FROM runs
    WHERE status IN ('ranked', 'unranked') AND (game, mode, difficulty) = (?, ?, ?)
    AND series IN (?, ?) AND (rules, score, ticks) = (?, ?, ?)"""


def mark_of(recording: Recording) -> str:
    """Give what tells a run from all others. A pad that changes nothing does not change it."""
    facts = [*Board.of_recording(recording), recording.options.seed]
    return checksum(canonical([*facts, int(recording.score), recording.ticks]))


def keep_upload(store: Store, record: RunRecord, recording: Recording) -> int | None:
    """Rank a verified run once, as `Store.keep` does.

    Raise `BadData` if it was removed, or is here under another name.
    """
    mark, query = mark_of(recording), "SELECT 1 FROM removed WHERE mark = ?"
    if store.database.read(lambda db: db.execute(query, (mark,)).fetchone()):
        raise BadData("the arcade's operator has removed it")
    copy = store.database.read(lambda db: _copy_of(db, recording))
    if copy is None:
        return store.keep(record, recording)
    token, owner = copy
    if name_of(owner) != name_of(record.owner):
        raise BadData("it is already here, under another player's name")
    board = Board.of_recording(recording)
    ranks = (
        rank
        for each in (board, board.for_origin("bot"))
        for rank, entry in enumerate(store.board(each), 1)
        if entry.token == token
    )
    return next(ranks, None)


def remove_run(store: Store, run_id: int) -> tuple[str, int] | None:
    """Delete a run so that it cannot be sent again. Give its name and score, if it was there."""

    def work(db: Connection) -> tuple[str, int] | None:
        query = "SELECT name, score, CAST(recording AS BLOB) FROM runs WHERE id = ?"
        if not (row := db.execute(query, (run_id,)).fetchone()):
            return None
        with suppress(BadData):  # a damaged recording cannot be sent again anyway
            db.execute("INSERT OR IGNORE INTO removed VALUES (?)", (mark_of(decode(row[2])),))
        db.execute("DELETE FROM runs WHERE id = ?", (run_id,))
        return row[0], row[1]

    return store.database.write(work) if abs(run_id) <= MAX_INTEGER else None


def cut_daily_boards(store: Store, size: int, before: date) -> int:
    """Delete all but the best runs of each origin from earlier days' boards, and count them."""
    place = """row_number() OVER (PARTITION BY game, mode, difficulty, series, rules, origin
        ORDER BY score DESC, date, id)"""
    old = f"""SELECT id, {place} AS place FROM runs
        WHERE status = 'ranked' AND series GLOB '{_DAILY}' AND series < ?"""
    delete = f"DELETE FROM runs WHERE id IN (SELECT id FROM ({old}) WHERE place > ?)"
    return store.database.write(lambda db: db.execute(delete, (f"daily {before}", size)).rowcount)


def _copy_of(db: Connection, recording: Recording) -> tuple[str, str] | None:
    """Give the token and the owner of the same run, if the store has it."""
    board = Board.of_recording(recording)
    series = board.series, board.for_origin("bot").series
    values = (*board[:3], *series, board.rules, recording.score, recording.ticks)
    for token, owner, data in db.execute(_ALIKE, values).fetchall():
        with suppress(BadData):
            if mark_of(decode(data)) == mark_of(recording):
                return token, owner
    return None
