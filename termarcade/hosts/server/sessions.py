"""Making a session for a player who has come over SSH."""

from collections.abc import Callable
from typing import Any

from termarcade.cabinet.screens.menu import Menu
from termarcade.cabinet.screens.play import carry_on
from termarcade.cabinet.screens.title import Title
from termarcade.cabinet.session import Session
from termarcade.engine.state import Options
from termarcade.games import load_game
from termarcade.hosts.server import limits
from termarcade.hosts.server.names import Identity
from termarcade.hosts.server.state import ServerState
from termarcade.store import config, players
from termarcade.store.client import StoreClient
from termarcade.store.database import StoreError
from termarcade.store.entries import Entry
from termarcade.store.store import Store


def prepare(
    hall: ServerState, visitor: Identity, game: str, then: Callable[[Session], None]
) -> StoreClient:
    """Fetch a player's settings and last run. `then` is called as the records deliver them."""
    records, name = StoreClient(hall.worker, hall.names.owner_of(visitor)), visitor.folded
    owned = hall.names.owns(visitor)

    def fetch(store: Store) -> tuple[str, list[Entry]]:
        try:
            if owned:
                return players.settings_of(store.database, name), store.interrupted(records.owner)
        except (StoreError, ValueError):
            pass  # play goes on; the session's own first question will report the trouble
        return "", []

    def keep_setting(store: Store, setting: str, value: Any) -> None:
        if owned:
            text = config.changed(players.settings_of(store.database, name), setting, value)
            players.keep_settings(store.database, name, text)

    def begin(answer: tuple[str, list[Entry]]) -> None:
        session = Session(config.from_text(answer[0], "settings")[0], records, keep_setting)
        session.settings.name, session.company = visitor.name, hall.company
        _open(session, game, answer[1])
        then(session)

    records.read("the player", fetch, begin)
    return records


def _open(session: Session, game: str, interrupted: list[Entry]) -> None:
    """Open the menu or a title card, and over it any run that was cut off."""
    session.max_fps = limits.FPS
    options = Options(difficulty=session.settings.difficulty)
    first = Title(session, load_game(game), options) if game else Menu(session)
    session.open(first)
    if entry := next((each for each in interrupted if game in ("", each.board.game)), None):
        carry_on(first, entry)
