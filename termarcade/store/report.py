"""The scoreboards as plain data, for scripts."""

from typing import Any

from termarcade.engine.codec import BadData
from termarcade.store.dates import utc_timestamp
from termarcade.store.store import Store

_TYPES = {
    **dict.fromkeys(("game", "mode", "difficulty", "series", "name", "date", "origin"), str),
    **dict.fromkeys(("id", "rank", "score", "rules"), int),
    "loaded": bool,
}


def checked_rows(data: Any) -> list[dict[str, Any]]:
    """Give what a server sent, if it is a list like that of `score_rows`, or raise `BadData`.

    A server of version 0.1.0 sends no `rules` and no `origin`, which are then 1 and unknown.
    """
    if isinstance(data, list) and all(isinstance(row, dict) for row in data):
        rows = [{"rules": 1, "origin": "unknown"} | row for row in data]
        if all(type(row.get(name)) is kind for row in rows for name, kind in _TYPES.items()):
            return rows
    raise BadData("expected a list of scores")


def score_rows(store: Store, game: str | None) -> list[dict[str, Any]]:
    """Give every ranked run, of one game or of all, board by board and best first."""
    return [
        {
            "id": entry.id,
            **board._asdict(),
            "rank": rank,
            "name": entry.name,
            "score": entry.score,
            "date": utc_timestamp(entry.date),
            "ticks": entry.ticks,
            "outcome": entry.outcome,
            "loaded": entry.loaded,
            "origin": entry.origin,
        }
        for board in store.boards()
        if game in (None, board.game)
        for rank, entry in enumerate(store.board(board), 1)
    ]
