"""What the screens of one cabinet share."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from termarcade.cabinet.notices import Notices
from termarcade.engine.game import AnyGame
from termarcade.engine.state import Event
from termarcade.input.joystick import Joystick
from termarcade.input.pointer import Pointer
from termarcade.store.client import StoreClient
from termarcade.store.settings import MAX_FPS, Settings
from termarcade.store.store import Store

if TYPE_CHECKING:
    from termarcade.cabinet.screen import Screen

KeepSetting = Callable[[Store, str, Any], None]


class Cue(NamedTuple):
    """A sound to play, and whether it is worth the bell where sounds cannot be played."""

    sound: str
    bell: bool = False


class Session:
    """One player's settings, records and joystick, and the stack of screens they have opened."""

    def __init__(self, settings: Settings, records: StoreClient, keep_setting: KeepSetting) -> None:
        self.settings = settings
        self.records = records
        self.joystick = Joystick()
        self.pointer = Pointer()
        self.notices = Notices()
        self.screens: list[Screen] = []  # the last is in front; with none, the player has left
        self.cues: list[Cue] = []
        self.seed: int | None = None  # of every run, if the player chose one
        self.max_fps = MAX_FPS  # the host's limit
        self.company: Sequence[Session] | None = None  # on a server, everyone who is there
        self.on_queued: Callable[[], None] = lambda: None  # told of each run put in the outbox
        self._keep_setting = keep_setting
        records.on_trouble = self.notices.warn

    @property
    def music(self) -> str:
        """The loop that should be playing now, or nothing."""
        wanted = self.screens and self.settings.music and not self.settings.mute
        return self.screens[-1].music() if wanted else ""

    def next_seed(self) -> int:
        """Give the seed for a new run."""
        return int.from_bytes(os.urandom(4)) if self.seed is None else self.seed

    def release_all(self) -> None:
        """Take every key and button to be up."""
        self.joystick.release_all()
        self.pointer.release_all()

    def open(self, screen: Screen) -> None:
        """Put a screen in front."""
        self.screens.append(screen)
        self.release_all()
        screen.show()

    def close(self, screen: Screen) -> None:
        """Take a screen away, with all that are in front of it."""
        self._remove(screen)
        if self.screens:
            self.screens[-1].show()

    def replace(self, old: Screen, new: Screen) -> None:
        """Close one screen and open another in its place."""
        self._remove(old)
        self.open(new)

    def end(self) -> None:
        """Close every screen, which keeps any run in progress."""
        if self.screens:
            self._remove(self.screens[0])
        self.records.retry()

    def change(self, name: str, value: Any) -> None:
        """Change a setting, now and for next time."""
        setattr(self.settings, name, value)
        self.records.write("settings", name, lambda store: self._keep_setting(store, name, value))

    def sound(self, name: str, *, bell: bool = False) -> None:
        """Ask the host for a sound."""
        if not self.settings.mute:
            self.cues.append(Cue(name, bell))

    def sound_events(self, game: AnyGame, events: list[Event]) -> None:
        """Ask for the sounds of what happened in a game."""
        for event in events:
            effect = game.effects.get(event.name)
            if effect and effect.sound:
                self.sound(effect.sound, bell=effect.bell)

    def _remove(self, screen: Screen) -> None:
        while screen in self.screens:
            self.screens.pop().leave()
        self.release_all()
