"""The sessions of the players who are connected over SSH."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from termarcade.cabinet.arcade import Arcade
from termarcade.cabinet.duel.protocol import Listing
from termarcade.cabinet.routes import EnterDuel, ResumeStored, Route, ShowMenu, ShowTitle
from termarcade.cabinet.session import Session
from termarcade.engine.state import Options
from termarcade.games import BUILT_IN, load_game
from termarcade.hosts.server import limits
from termarcade.hosts.server.files import open_store
from termarcade.hosts.server.messages import Request, Seat
from termarcade.hosts.server.worker.duel_client import RemoteDuels
from termarcade.hosts.server.worker.gallery import Gallery
from termarcade.hosts.server.worker.player_store import PlayerStore
from termarcade.hosts.server.worker.remote_cabinet import Opening
from termarcade.store import config, players
from termarcade.store.database import StoreError
from termarcade.store.entries import Entry
from termarcade.store.settings import Settings
from termarcade.store.store import Store


class Sessions:
    """What all the sessions on a worker share. `report` logs a visit's trouble."""

    def __init__(
        self, arcade: Arcade, gallery: Gallery, report: Callable[[int, str], None]
    ) -> None:
        self.arcade = arcade  # as last reloaded
        self.gallery = gallery
        self.duels: Sequence[Listing] = ()  # as the supervisor last listed them
        self.report = report
        self.store = open_store()


class SessionLoader:
    """Makes one player's session. Only an owner of a name has anything to wait for."""

    def __init__(
        self, shared: Sessions, visit: int, name: str, seat: Seat, request: Request
    ) -> None:
        self.visit = visit
        self.name = name
        self.store = PlayerStore(shared.store, seat.owner)
        self.duels = RemoteDuels(visit, lambda: shared.duels)
        self._shared = shared
        self._seat = seat
        self._request = request
        self._stored: tuple[str, list[Entry]] | None = None if seat.settings_name else ("", [])
        if seat.settings_name:
            self.store.client.read("the player", self._fetch, self._set_stored)

    def opening(self) -> Opening | None:
        """Give the session and its first routes, or None if they are still being read."""
        client = self.store.client
        while self._stored is None and client.answers:
            client.answers.popleft()()
        if self._stored is None:
            return None
        settings_text, interrupted = self._stored
        settings, _ = config.from_text(settings_text, "settings")
        settings.name = self.name
        return self._session(settings), self._first_routes(settings, interrupted)

    def _first_routes(self, settings: Settings, interrupted: list[Entry]) -> list[Route]:
        """Lead to what was asked for, and from there to any duel or run that was cut off."""
        named = self._request.argument
        if self._request.command == "duel":
            return [EnterDuel(named) if named in BUILT_IN else EnterDuel(code=named)]
        options = Options(difficulty=settings.difficulty)
        routes: list[Route] = [ShowTitle(load_game(named), options) if named else ShowMenu()]
        if self._seat.duel and not named:
            routes.append(EnterDuel(code=self._seat.duel))
        elif entry := next((each for each in interrupted if named in ("", each.board.game)), None):
            routes.append(ResumeStored(entry))
        return routes

    def _session(self, settings: Settings) -> Session:
        shared, client = self._shared, self.store.client
        session = Session(settings, client, self._keep_setting)
        session.other_players = partial(shared.gallery.others, self.visit)
        session.duels = self.duels
        session.arcade, session.max_fps = lambda: shared.arcade, limits.FPS
        session.notices.on_warning = partial(shared.report, self.visit)
        session.notices.proclaim(shared.arcade.welcome)
        return session

    def _fetch(self, store: Store) -> tuple[str, list[Entry]]:
        """Give the settings as text and the interrupted runs, or none if the store fails."""
        try:
            text = players.settings_of(store.database, self._seat.settings_name)
            return text, store.interrupted(self._seat.owner)
        except (StoreError, ValueError):
            return "", []  # play goes on; the session's own first read will report the error

    def _set_stored(self, stored: tuple[str, list[Entry]]) -> None:
        self._stored = stored

    def _keep_setting(self, store: Store, setting: str, value: Any) -> None:
        if name := self._seat.settings_name:
            text = config.changed(players.settings_of(store.database, name), setting, value)
            players.keep_settings(store.database, name, text)
