"""The scoreboards as plain data, for scripts."""

import time
from typing import Any

from termarcade.engine.codec import BadData
from termarcade.store.store import Store

_NEEDED = dict.fromkeys(("game", "mode", "difficulty", "series", "name", "date"), str)
_NUMBERS = ("id", "rank", "score")


def checked_rows(data: Any) -> list[dict[str, Any]]:
    """Give what a server sent, if it is a list of such rows. Otherwise raise `BadData`."""
    kinds = _NEEDED | dict.fromkeys(_NUMBERS, int) | {"loaded": bool}
    if not isinstance(data, list) or not all(
        isinstance(row, dict) and all(type(row.get(name)) is kind for name, kind in kinds.items())
        for row in data
    ):
        raise BadData("expected a list of scores")
    return data


def score_rows(store: Store, game: str | None) -> list[dict[str, Any]]:
    """Give every ranked run, of one game or of all, board by board and best first."""
    return [
        {
            "id": entry.id,
            **board._asdict(),
            "rank": rank,
            "name": entry.name,
            "score": entry.score,
            "date": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(entry.date)),
            "ticks": entry.ticks,
            "outcome": entry.outcome,
            "loaded": entry.loaded,
        }
        for board in store.bests()
        if game in (None, board.game)
        for rank, entry in enumerate(store.board(board), 1)
    ]
