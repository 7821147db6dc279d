"""The thread that carries the game's wishes to the child."""

import threading
from collections.abc import Iterator
from contextlib import suppress

from termarcade.audio import library
from termarcade.audio.child_process import ChildProcess
from termarcade.audio.mailbox import Mailbox, QueuedSound
from termarcade.audio.protocol import FULL_VOLUME_PERCENT, MUSIC, PLAY, VOLUME


class Feeder(threading.Thread):
    """Empties a mailbox into a link. If the child stops reading, only this thread waits."""

    def __init__(self, mailbox: Mailbox, link: ChildProcess) -> None:
        super().__init__(name="audio-feeder", daemon=True)
        self._mailbox = mailbox
        self._link = link
        self._names = library.names()
        self._music: str | None = None
        self._volume = FULL_VOLUME_PERCENT

    def run(self) -> None:
        """Feed the child until either end closes."""
        # A traceback from this thread would be printed over the game.
        with suppress(Exception):
            while not self._mailbox.closed:
                cues = self._mailbox.collect()
                self._link.send([*self._changed_settings(), *self._plays(cues)])
        self._link.kill()

    def _changed_settings(self) -> Iterator[str]:
        volume, wanted = self._mailbox.volume, self._mailbox.music
        music = wanted if wanted in self._names else None
        if volume != self._volume:
            self._volume = volume
            yield f"{VOLUME} {volume}"
        if music != self._music:
            self._music = music
            yield f"{MUSIC} {music or ''}"

    def _plays(self, cues: list[QueuedSound]) -> list[str]:
        return [f"{PLAY} {cue.name} {cue.time}" for cue in cues if cue.name in self._names]
