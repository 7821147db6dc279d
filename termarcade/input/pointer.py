"""The mouse as a joystick."""

from typing import Any

from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.pad import Pad
from termarcade.terminal.events import Mouse

_LEFT, _RIGHT = 0, 2


class Pointer:
    """Where the pointer is on the field, and which buttons are down."""

    def __init__(self) -> None:
        self.release_all()

    def release_all(self) -> None:
        """Forget the pointer until its next report."""
        self._place: tuple[float, float] | None = None
        self._down: set[int] = set()
        self._clicked: set[int] = set()  # since the last tick, even if already released

    def handle(self, mouse: Mouse, place: tuple[float, float]) -> None:
        """Record a mouse report, with its place in field pixels."""
        self._place = place
        if mouse.motion == "press":
            self._down.add(mouse.button)
            self._clicked.add(mouse.button)
        elif mouse.button not in (_LEFT, _RIGHT):  # old reports do not say which was released
            self._down.clear()
        elif mouse.motion == "release":
            self._down.discard(mouse.button)

    def merge(self, keys: Pad, run: GuardedRun[Any]) -> Pad:
        """Add the mouse to what the keys say. A direction key takes the ship back from it."""
        buttons, self._clicked = self._down | self._clicked, set()
        if keys.x or keys.y:
            self._place = None
        x, y = run.follow(*self._place) if self._place else (keys.x, keys.y)
        return Pad(x, y, keys.fire or _LEFT in buttons, keys.second or _RIGHT in buttons)
