"""The sounds that screens ask the host for."""

from collections.abc import Iterable
from typing import NamedTuple

from termarcade.engine.game import AnyGame
from termarcade.engine.guard import Guard
from termarcade.engine.state import Event
from termarcade.store.settings import Settings


class Cue(NamedTuple):
    """A sound to play, and whether it is worth the bell where sounds cannot be played."""

    sound: str
    bell: bool = False


class Cues:
    """Collects cues for the host to take. It collects none while muted."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._waiting: list[Cue] = []

    def play(self, sound: str, *, bell: bool = False) -> None:
        """Ask for a bundled sound."""
        if not self._settings.mute:
            self._waiting.append(Cue(sound, bell))

    def play_events(self, game: AnyGame, events: Iterable[Event]) -> None:
        """Ask for the sounds of what happened in a game."""
        for event in events:
            with Guard(game, "effects"):
                effect = game.effects.get(event.name)
            if effect and effect.sound:
                self.play(effect.sound, bell=effect.bell)

    def take(self) -> list[Cue]:
        """Give the cues since the last call."""
        cues, self._waiting = self._waiting, []
        return cues
