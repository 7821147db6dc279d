"""The near end of sound over SSH: a remote game's messages, played here."""

import time
from collections import deque

from termarcade.audio import library
from termarcade.audio.protocol import NO_BACKEND
from termarcade.audio.speaker import Speaker
from termarcade.terminal.cues import ACCEPT, CueExtractor, Message, Position

KEPT_POSITIONS = 4
_BELL = b"\a"


class CuePlayer:
    """Takes cue messages out of a server's output and plays them, from sounds that are here."""

    def __init__(self, speaker: Speaker) -> None:
        self.in_game = False  # whether a game has the terminal
        self._speaker = speaker
        self._extractor = CueExtractor()
        self._origins: deque[float] = deque(maxlen=KEPT_POSITIONS)  # of the music, by each message
        self._timed_music = ""

    def feed(self, data: bytes) -> tuple[bytes, bytes]:
        """Take the far end's bytes, and give those to show and those to send back."""
        pieces = self._extractor.feed(data)
        shown = [piece if isinstance(piece, bytes) else self._handle(piece) for piece in pieces]
        reply = ACCEPT if Message("offer") in pieces else b""
        return b"".join(shown), reply

    def finish(self) -> bytes:
        """Stop the music, and give what was held back, unless a game left it half sent."""
        self._speaker.set_music(None)
        return b"" if self.in_game else self._extractor.held

    def _handle(self, message: Message) -> bytes:
        kind, value = message
        if kind in ("offer", "withdraw"):
            self._switch(in_game=kind == "offer")
        elif not self.in_game:
            return b""
        elif kind == "music":
            self._speaker.set_music(value if value and library.has(value) else None)
        elif kind in ("seek", "position"):
            self._time_music(Position.parse(value), jumped=kind == "seek")
        elif kind == "volume":
            if value.isdecimal():
                self._speaker.set_volume(int(value))
        elif kind == "alert" and self._speaker.backend == NO_BACKEND:
            return _BELL
        elif library.has(value):
            self._speaker.play(value)
        return b""

    def _time_music(self, position: Position | None, *, jumped: bool) -> None:
        """Go by the most prompt of the last few messages, so that a late one moves nothing."""
        if position is None or not library.has(position.music):
            return
        if jumped or position.music != self._timed_music:
            self._origins.clear()
        self._timed_music, now = position.music, time.monotonic()
        self._origins.append(now - position.seconds)
        self._speaker.set_music(position.music, now - min(self._origins))

    def _switch(self, *, in_game: bool) -> None:
        self.in_game = in_game
        self._speaker.set_music(None)
        if in_game:
            self._speaker.start()
