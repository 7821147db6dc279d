"""`termarcade scores`: the scoreboards."""

import json
import sys
from argparse import Namespace
from itertools import groupby
from typing import Any

from termarcade.cli.choice import named_game
from termarcade.cli.failure import FAILED, Failure
from termarcade.engine.codec import BadData, parse_json
from termarcade.engine.graphics.text import fitted, printable
from termarcade.games import find_game
from termarcade.store.address import parse_address
from termarcade.store.database import StoreError
from termarcade.store.entries import ORIGIN_MARKS, Board
from termarcade.store.home import data_folder, store_path
from termarcade.store.report import checked_rows, score_rows
from termarcade.store.settings import MAX_NAME
from termarcade.store.store import Store


def run(arguments: Namespace) -> int:
    """Print the boards of one game, or of all."""
    game = named_game(arguments.game).id if arguments.game else None
    rows = _server_rows(arguments.server, game) if arguments.server else _local_rows(game)
    if arguments.no_uploads:
        rows = _without_uploads(rows)
    if arguments.json:
        print(json.dumps(rows))
    else:
        print("\n".join(_table(rows)) or "No scores yet.")
    return 0


def _local_rows(game: str | None) -> list[dict[str, Any]]:
    store = Store(store_path())
    try:
        return score_rows(store, game)
    except (StoreError, BadData) as error:
        raise Failure(f"cannot read the scores: {error}", FAILED) from None
    finally:
        for warning in store.database.warnings:
            print(f"termarcade: {warning}", file=sys.stderr)


def _server_rows(server: str, game: str | None) -> list[dict[str, Any]]:
    from termarcade.hosts.client.server_client import ServerClient
    from termarcade.hosts.protocol import GUEST_NAME

    try:
        remote = ServerClient(parse_address(server), data_folder())
    except ValueError as error:
        raise Failure(str(error)) from None
    status, output, complaint = remote.ask(GUEST_NAME, f"scores {game or ''}")
    if status:
        raise Failure(f"cannot read the scores of {server}: {complaint}", FAILED)
    try:
        return checked_rows(parse_json(output))
    except BadData as error:
        raise Failure(f"{server} did not answer as an arcade does: {error}", FAILED) from None


def _board_of(row: dict[str, Any]) -> Board:
    return Board._make(map(row.get, Board._fields))


def _without_uploads(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    played = [row for row in rows if row["origin"] not in ORIGIN_MARKS]
    boards = (entries for _, entries in groupby(played, key=_board_of))
    return [row | {"rank": rank} for entries in boards for rank, row in enumerate(entries, 1)]


def _table(rows: list[dict[str, Any]]) -> list[str]:
    lines = []
    for board, entries in groupby(rows, key=_board_of):
        label = board.label(find_game(board.game), " / ")
        lines += ["", printable(f"{board.game} / {label}")]
        for row in entries:
            name = fitted(row["name"], MAX_NAME)
            marks = ORIGIN_MARKS.get(row["origin"]), "loaded a save" if row["loaded"] else ""
            mark = "".join(f"  {each}" for each in marks if each)
            day = fitted(row["date"], len("YYYY-MM-DD"))
            lines.append(f"{row['rank']:>4} {name}{row['score']:>9}  {day}  id {row['id']}{mark}")
    return lines[1:]
