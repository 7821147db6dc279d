"""Tells a paste from typing, on terminals that do not mark their pastes."""

from termarcade.terminal.events import Input, Key

MANY_KINDS = 6  # different keys in one read, which no hand manages
MANY_KEYS = 100  # of any kind in one read, which no keyboard's repeat does
QUIET_SECONDS = 0.2  # seconds of quiet that end a paste


class PasteFilter:
    """Drops a burst of typed letters, and the keys that follow it within `QUIET_SECONDS`."""

    def __init__(self) -> None:
        self._until = float("-inf")

    def filter(self, inputs: list[Input], now: float) -> list[Input]:
        """Give the inputs of one read that are not part of a paste. Releases always pass."""
        letters = [key.name for key in inputs if isinstance(key, Key) and key.text]
        burst = len(letters) >= MANY_KEYS or len(set(letters)) >= MANY_KINDS
        if not burst and now >= self._until:
            return inputs
        if letters:
            self._until = now + QUIET_SECONDS
        return [each for each in inputs if not isinstance(each, Key) or each.motion == "release"]
