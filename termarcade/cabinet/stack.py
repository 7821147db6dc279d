"""The screens that a player has open."""

from typing import TypeVar

from termarcade.cabinet.broadcast import Broadcast
from termarcade.cabinet.screens.menu import Menu
from termarcade.cabinet.screens.screen import Screen
from termarcade.cabinet.screens.title import Title
from termarcade.input.controller import Controller

S = TypeVar("S", bound=Screen)


class ScreenStack:
    """Opens and closes screens. Each change releases every key, and is told to any spectators."""

    def __init__(self, controller: Controller, broadcast: Broadcast) -> None:
        self.front: Screen | None = None  # None once the player has left
        self._screens: list[Screen] = []
        self._controller = controller
        self._broadcast = broadcast

    def find(self, kind: type[S]) -> S | None:
        """Give the open screen of a kind, if there is one."""
        return next((screen for screen in self._screens if isinstance(screen, kind)), None)

    def open(self, screen: Screen, *, in_place_of: Screen | None = None) -> None:
        """Put a screen in front, after closing another and all that are in front of that."""
        self._remove(in_place_of)
        self._screens.append(screen)
        self._show_front()

    def close(self, screen: Screen | None) -> None:
        """Close a screen, with all that are in front of it."""
        self._remove(screen)
        self._show_front()

    def close_all(self) -> None:
        """Close every screen, which keeps any run in progress."""
        self.close(self._screens[0] if self._screens else None)

    def _remove(self, screen: Screen | None) -> None:
        while screen in self._screens:
            self._screens.pop().leave()

    def _show_front(self) -> None:
        self.front = self._screens[-1] if self._screens else None
        self._controller.release_all()
        if play := next((each for each in self._screens if each.played_run()), None):
            self._broadcast.publish(
                "playing" if play is self.front else "paused", play.played_run()
            )
        else:
            self._broadcast.publish("browsing" if self.front else "left", None)
        if self.front:
            self.front.way_out = self._way_out(self.front)
            self.front.show()

    def _way_out(self, front: Screen) -> str:
        """Name where Q leads from the game that is open, or else from the screen in front."""
        leaving = next((each for each in self._screens if each.played_run()), None)
        leaving = leaving or self.find(Title) or front
        if not (place := self._screens.index(leaving)):
            return "quit"
        return "menu" if isinstance(self._screens[place - 1], Menu) else "back"
