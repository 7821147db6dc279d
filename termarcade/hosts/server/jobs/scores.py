"""The answer to `scores`."""

import json

from termarcade.store.home import store_path
from termarcade.store.report import score_rows
from termarcade.store.store import Store


def as_json(game: str) -> bytes:
    """Give the boards of one game, or with "" of all, as a line."""
    return json.dumps(score_rows(Store(store_path()), game or None)).encode() + b"\n"
