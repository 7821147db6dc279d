"""The thread that sends queued commands to the audio child."""

import threading
from collections.abc import Iterator
from contextlib import suppress

from termarcade.audio import library
from termarcade.audio.child_process import ChildProcess
from termarcade.audio.command_queue import CommandQueue, Music, QueuedSound
from termarcade.audio.protocol import FULL_VOLUME_PERCENT, MUSIC, PLAY, VOLUME


class CommandWriter(threading.Thread):
    """Writes a queue's commands to a child. If the child stops reading, only this thread waits."""

    def __init__(self, queue: CommandQueue, child: ChildProcess) -> None:
        super().__init__(name="audio-writer", daemon=True)
        self._queue = queue
        self._child = child
        self._music: Music | None = None
        self._volume = FULL_VOLUME_PERCENT
        self._stopped = False

    def run(self) -> None:
        """Send commands until the queue or the pipe closes, then kill the child."""
        # A traceback from this thread would be printed over the game.
        with suppress(Exception):
            self._queue.wake()  # a new child must be told the music and the volume
            while not (self._queue.closed or self._stopped):
                sounds = self._queue.take_sounds()
                self._child.send([*self._setting_commands(), *self._play_commands(sounds)])
        self._child.kill()

    def stop(self) -> None:
        """End the thread once its child has ended, so that another can read the queue."""
        self._stopped = True
        self._queue.wake()
        self.join()

    def _setting_commands(self) -> Iterator[str]:
        volume, wanted = self._queue.volume, self._queue.music
        music = wanted if wanted and library.has(wanted.name) else None
        if volume != self._volume:
            self._volume = volume
            yield f"{VOLUME} {volume}"
        if music != self._music:
            self._music = music
            yield " ".join([MUSIC, *(str(word) for word in music or () if word is not None)])

    def _play_commands(self, sounds: list[QueuedSound]) -> list[str]:
        return [f"{PLAY} {sound.name} {sound.time}" for sound in sounds if library.has(sound.name)]
