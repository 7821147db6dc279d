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


class Music(NamedTuple):
    """A loop, and the time of its beginning if it keeps to the clock."""

    name: str
    origin: float | None = None


class CommandQueue:
    """A bounded queue of sounds, with the latest music and volume, which are never dropped."""

    def __init__(self) -> None:
        self.music: Music | None = None
        self.volume = FULL_VOLUME_PERCENT
        self._closed = threading.Event()
        self._sounds: deque[QueuedSound] = deque(maxlen=MAX_QUEUED_SOUNDS)
        self._changed = threading.Event()

    @property
    def closed(self) -> bool:
        """Whether sound has been stopped for good."""
        return self._closed.is_set()

    def add_sound(self, name: str) -> None:
        """Queue a sound, pushing out the oldest if the queue is full."""
        self._sounds.append(QueuedSound(name, time.monotonic()))
        self._changed.set()

    def set_music(self, name: str | None, origin: float | None = None) -> None:
        """Record the music wanted. The same name with no origin changes nothing."""
        if origin is not None or name != (self.music and self.music.name):
            self.music = None if name is None else Music(name, origin)
            self._changed.set()

    def set_volume(self, percent: int) -> None:
        """Record the volume wanted."""
        if percent != self.volume:
            self.volume = percent
            self._changed.set()

    def close(self) -> None:
        """Tell the reader to stop."""
        self._closed.set()
        self._changed.set()

    def wake(self) -> None:
        """Make `take_sounds` return, though nothing has changed."""
        self._changed.set()

    def wait_closed(self, seconds: float) -> None:
        """Wait this long, or until the queue is closed."""
        self._closed.wait(seconds)

    def wait_for_demand(self) -> None:
        """Wait until music or a new sound is wanted, or the queue is closed."""
        self._sounds.clear()
        while not self.closed and self.music is None:
            if self.take_sounds():
                return

    def take_sounds(self) -> list[QueuedSound]:
        """Wait until anything changes, then take the queued sounds, if any."""
        self._changed.wait()
        self._changed.clear()
        return [self._sounds.popleft() for _ in range(len(self._sounds))]
