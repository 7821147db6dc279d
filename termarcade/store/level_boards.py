"""The step to version 3 of the store: boards of custom levels go by their play, not their text."""

from contextlib import suppress
from sqlite3 import Connection

from termarcade.engine.codec import BadData
from termarcade.engine.replay.recording import decode
from termarcade.store.entries import Board


def rekey_level_boards(db: Connection) -> None:
    """Move each run to the board of its recorded levels. A damaged one follows its board."""
    on_levels = "FROM runs WHERE series GLOB '* #*'"
    by_run, by_board = {}, {}
    for run_id, old, data in db.execute(f"SELECT id, series, CAST(recording AS BLOB) {on_levels}"):
        with suppress(BadData):
            by_run[run_id] = by_board[old] = Board.of_recording(decode(data)).series
    for run_id, old in db.execute(f"SELECT id, series {on_levels}").fetchall():
        series = by_run.get(run_id, by_board.get(old, old))
        if series != old:  # a bad row's own text may not be writable
            db.execute("UPDATE runs SET series = ? WHERE id = ?", (series, run_id))
