"""The scoreboards as plain data, for scripts."""

import time
from typing import Any

from termarcade.store.store import Store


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
