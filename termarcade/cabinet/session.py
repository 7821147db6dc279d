"""The services of one player's cabinet. The router hands each screen those that it needs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from termarcade.cabinet.arcade import Arcade
from termarcade.cabinet.broadcast import Broadcast, Watchable
from termarcade.cabinet.cues import Cues
from termarcade.cabinet.goals.career import Career
from termarcade.cabinet.notices import Notices
from termarcade.cabinet.preferences import Preferences, SaveSetting
from termarcade.input.controller import Controller
from termarcade.store.client import StoreClient
from termarcade.store.settings import MAX_FPS, Settings

if TYPE_CHECKING:
    from termarcade.cabinet.duel.protocol import DuelClient
    from termarcade.cabinet.level_source import LevelSource


class Session:
    """Made by a host, which may set the last group of attributes before it opens a cabinet."""

    def __init__(self, settings: Settings, store: StoreClient, save_setting: SaveSetting) -> None:
        self.settings = settings
        self.store = store
        self.preferences = Preferences(settings, store, save_setting)
        self.controller = Controller(settings)
        self.cues = Cues(settings)
        self.notices = Notices()
        self.broadcast = Broadcast(settings.name)
        self.career = Career(store)
        store.on_trouble = self.notices.warn
        store.on_news = self.notices.announce
        self.farewell = ""  # a line for the host to print once the terminal is restored

        self.duels: DuelClient | None = None  # on a server; the router makes one for local play
        self.daily_ghosts = True  # whether a daily run is raced against the day's best
        self.seed: int | None = None  # of every run, if the player chose one
        self.level_source: LevelSource | None = None  # if the player named level files
        self.max_fps = MAX_FPS
        self.other_players: Callable[[], Sequence[Watchable]] | None = None  # on a server
        self.arcade: Callable[[], Arcade] = Arcade
        self.on_queued: Callable[[], None] = lambda: None  # called for each run put in the outbox

    @property
    def who(self) -> tuple[str, str]:
        """The owner of what the player stores, and the name that they play under."""
        return self.store.owner, self.settings.name
