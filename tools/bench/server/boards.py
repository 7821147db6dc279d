"""A store as a busy server's would be after many days."""

from datetime import timedelta

from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.recording import encode
from termarcade.engine.state import Options
from termarcade.games import load_game
from termarcade.store import dates

_INSERT = """INSERT INTO runs (token, owner, game, mode, difficulty, series, name, score, date,
    ticks, outcome, loaded, status, recording) VALUES (?, 'guest:old', 'yars', 'standard', 'normal',
    ?, 'old', ?, 1, 0, 'lost', 0, 'ranked', ?)"""


def fill_daily_boards(store, days=365, size=100):
    """Give today and the days before it a board each, with the scores from 1 to `size`."""
    data = encode(RecordedRun(load_game("yars"), Options()).recording())
    rows = [
        (f"old-{day}-{score}", f"daily {dates.today() - timedelta(day)}", score, data)
        for day in range(days)
        for score in range(1, size + 1)
    ]
    store.database.write(lambda db: db.executemany(_INSERT, rows).rowcount)
