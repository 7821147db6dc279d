"""The sessions of the players who are connected over SSH."""

from collections.abc import Callable
from typing import Any

from termarcade.cabinet.broadcast import Broadcast
from termarcade.cabinet.routes import ResumeStored, Route, ShowMenu, ShowTitle
from termarcade.cabinet.session import Session
from termarcade.engine.state import Options
from termarcade.games import load_game
from termarcade.hosts.server import limits
from termarcade.hosts.server.names import Identity, Names
from termarcade.store import config, players
from termarcade.store.client import StoreClient
from termarcade.store.database import StoreError
from termarcade.store.entries import Entry
from termarcade.store.settings import Settings
from termarcade.store.store import Store
from termarcade.store.worker import StoreWorker


class Sessions:
    """Loads players' sessions from the store, and lists those that are in play."""

    def __init__(self, worker: StoreWorker, names: Names) -> None:
        self.online: list[Broadcast] = []  # what players see of one another
        self._worker = worker
        self._names = names

    def load(
        self, identity: Identity, game: str, on_loaded: Callable[[Session, list[Route]], None]
    ) -> StoreClient:
        """Start loading a player's settings and interrupted run, and give their store client.

        `on_loaded` gets the session and its first routes during a later `deliver` of that client.
        """
        store_client = StoreClient(self._worker, self._names.owner_of(identity))
        name = identity.folded
        owned = self._names.claim(identity)

        def fetch(store: Store) -> tuple[str, list[Entry]]:
            return _read_player(store, name, store_client.owner) if owned else ("", [])

        def keep_setting(store: Store, setting: str, value: Any) -> None:
            if owned:
                text = config.changed(players.settings_of(store.database, name), setting, value)
                players.keep_settings(store.database, name, text)

        def begin(answer: tuple[str, list[Entry]]) -> None:
            settings_text, interrupted = answer
            settings, _ = config.from_text(settings_text, "settings")
            settings.name = identity.name
            session = Session(settings, store_client, keep_setting)
            session.online_players, session.max_fps = self.online, limits.FPS
            on_loaded(session, _first_routes(settings, game, interrupted))

        store_client.read("the player", fetch, begin)
        return store_client


def _read_player(store: Store, name: str, owner: str) -> tuple[str, list[Entry]]:
    """Give a player's settings as text and their interrupted runs, or none if the store fails."""
    try:
        return players.settings_of(store.database, name), store.interrupted(owner)
    except (StoreError, ValueError):
        return "", []  # play goes on; the session's own first read will report the error


def _first_routes(settings: Settings, game: str, interrupted: list[Entry]) -> list[Route]:
    """Lead to the menu or a title card, and from there to any run that was cut off."""
    options = Options(difficulty=settings.difficulty)
    routes: list[Route] = [ShowTitle(load_game(game), options) if game else ShowMenu()]
    if entry := next((each for each in interrupted if game in ("", each.board.game)), None):
        routes.append(ResumeStored(entry))
    return routes
