"""What the game has asked to play, held until the writer thread sends it."""

import threading
import time
from collections import deque
from typing import NamedTuple

from termarcade.audio.protocol import FULL_VOLUME_PERCENT

MAX_QUEUED_SOUNDS = 32


class QueuedSound(NamedTuple):
    """A sound, and when it was asked for."""

    name: str
    time: float


class CommandQueue:
    """A bounded queue of sounds, with the latest music and volume, which are never dropped."""

    def __init__(self) -> None:
        self.music: str | None = None
        self.volume = FULL_VOLUME_PERCENT
        self.closed = False
        self._sounds: deque[QueuedSound] = deque(maxlen=MAX_QUEUED_SOUNDS)
        self._changed = threading.Event()

    def add_sound(self, name: str) -> None:
        """Queue a sound, pushing out the oldest if the queue is full."""
        self._sounds.append(QueuedSound(name, time.monotonic()))
        self._changed.set()

    def set_music(self, name: str | None) -> None:
        """Record the music wanted."""
        if name != self.music:
            self.music = name
            self._changed.set()

    def set_volume(self, percent: int) -> None:
        """Record the volume wanted."""
        if percent != self.volume:
            self.volume = percent
            self._changed.set()

    def close(self) -> None:
        """Tell the reader to stop."""
        self.closed = True
        self._changed.set()

    def take_sounds(self) -> list[QueuedSound]:
        """Wait until anything changes, then take the queued sounds, if any."""
        self._changed.wait()
        self._changed.clear()
        return [self._sounds.popleft() for _ in range(len(self._sounds))]
