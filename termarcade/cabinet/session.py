"""What the screens of one cabinet share."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from termarcade.store.settings import Settings
from termarcade.terminal.steering.joystick import Joystick

if TYPE_CHECKING:
    from termarcade.cabinet.screen import Screen


class Cue(NamedTuple):
    """A sound to play, and whether it is worth the bell where sounds cannot be played."""

    sound: str
    bell: bool = False


class Session:
    """One player's settings and joystick, and the stack of screens that they have opened."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.joystick = Joystick()
        self.screens: list[Screen] = []  # the last is in front; with none, the player has left
        self.cues: list[Cue] = []
        self.fixed_seed = False  # whether every run is to have the same seed

    @property
    def music(self) -> str:
        """The loop that should be playing now, or nothing."""
        wanted = self.screens and self.settings.music and not self.settings.mute
        return self.screens[-1].music() if wanted else ""

    def open(self, screen: Screen) -> None:
        """Put a screen in front."""
        self.screens.append(screen)
        self.joystick.let_go()

    def close(self, screen: Screen) -> None:
        """Take a screen away, with all that are in front of it."""
        del self.screens[self.screens.index(screen) :]
        self.joystick.let_go()

    def replace(self, old: Screen, new: Screen) -> None:
        """Close one screen and open another in its place."""
        self.close(old)
        self.open(new)

    def sound(self, name: str, *, bell: bool = False) -> None:
        """Ask the host for a sound."""
        if not self.settings.mute:
            self.cues.append(Cue(name, bell))
