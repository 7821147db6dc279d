"""Tells a paste from typing, on terminals that do not mark their pastes."""

from termarcade.terminal.events import Input, Key

MANY_KINDS = 6  # different keys in one read, which no hand manages
MANY_KEYS = 100  # of any kind in one read, which no keyboard's repeat does
AFTERMATH = 0.2  # seconds of quiet that end a paste


class PasteFilter:
    """Drops a burst of typed letters, and whatever follows on its heels."""

    def __init__(self) -> None:
        self._until = float("-inf")

    def sift(self, found: list[Input], now: float) -> list[Input]:
        """Give what is not part of a paste."""
        letters = [key.name for key in found if isinstance(key, Key) and key.text]
        burst = len(letters) >= MANY_KEYS or len(set(letters)) >= MANY_KINDS
        if not burst and now >= self._until:
            return found
        if letters:
            self._until = now + AFTERMATH
        return [each for each in found if not isinstance(each, Key) or each.motion == "release"]
