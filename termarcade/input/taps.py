"""Telling a finger on a screen from a mouse."""

from math import inf

from termarcade.terminal.events import Mouse

TAP_SECONDS = 0.015  # a phone sends both ends of a tap together; a mouse button takes longer
_LEFT, _NO_BUTTON = 0, 3


class Taps:
    """Watches every mouse report, on any screen."""

    def __init__(self) -> None:
        self.finger = False  # whether the last click was a tap
        self.hovers = False  # whether the pointer has moved with no button down, as no finger can
        self._pressed_at = -inf
        self._pressed_in_play = False

    def is_tap(self, mouse: Mouse, now: float, *, in_play: bool) -> bool:
        """Record a report, and say whether it completes a tap that began in play.

        The tap that starts or resumes a run ends in play, and must not steer.
        """
        if mouse.motion == "move" and mouse.button == _NO_BUTTON:
            self.finger, self.hovers = False, True
        elif mouse.motion == "press":
            self._pressed_at = now if mouse.button == _LEFT else -inf
            self._pressed_in_play = in_play
        elif mouse.motion == "release":
            self.finger = now - self._pressed_at < TAP_SECONDS and not self.hovers
            return self.finger and self._pressed_in_play
        return False
