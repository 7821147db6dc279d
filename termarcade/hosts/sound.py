"""Where a cabinet's cues go."""

import math

from termarcade.audio.speaker import Speaker
from termarcade.cabinet.cues import Cue
from termarcade.cabinet.session import Session
from termarcade.terminal.connection import Connection
from termarcade.terminal.cues import Message, Position

RELAYED = "relayed"  # in place of a back end's name
MOVED_SECONDS = 0.005  # by which an origin must change to count, as sums of ticks are not exact
REMIND_SECONDS = 1.0  # between positions, any one of which may be held up on its way
RELAYED_SEEK_SECONDS = 0.25  # at least, between seeks: a link that holds up ticks causes many
_BELL = b"\a"


class Sound:
    """Sends cues to `termarcade ssh`, or else plays them on a speaker, or else rings the bell."""

    def __init__(self, speaker: Speaker | None, session: Session, connection: Connection) -> None:
        self._settings = session.settings
        self._cues = session.cues
        self._connection = connection
        self._speaker = speaker
        self._relayed = False
        self._music = ""
        self._origin = self._timed_at = -math.inf  # as last sent, and when
        self._volume: int | None = None

    @property
    def backend(self) -> str | None:
        """The audio library in use, RELAYED, "none", or None while that is unknown."""
        if self._relayed:
            return RELAYED
        return self._speaker.backend if self._speaker else "none"

    def start(self) -> None:
        """Begin opening a device, so that the first cue is not lost to the wait."""
        if self._speaker and not self._settings.mute:
            self._speaker.start()

    def forward(self, music: str, origin: float | None = None, now: float = 0.0) -> bytes:
        """Play the waiting cues and some music, and give the bytes that the terminal should get.

        Music with an `origin` began at that time, by the clock that now reads `now`.
        """
        if self._connection.relayed != self._relayed:
            self._change_route()
        output = b""
        if self._settings.volume != self._volume:
            output += self._set_volume(self._settings.volume)
        if music and origin is not None:
            output += self._time_music(music, origin, now)
        if music != self._music:
            output += self._set_music(music)
        if cues := self._cues.take():
            output += self._play(cues)
        return output

    def _change_route(self) -> None:
        """Switch between speaker and relay, and send the music and the volume afresh."""
        self._relayed = not self._relayed
        self._music, self._volume = "", None
        if self._speaker:
            self._speaker.set_music(None)

    def _set_volume(self, volume: int) -> bytes:
        self._volume = volume
        if self._relayed:
            return Message("volume", str(volume)).encode()
        if self._speaker:
            self._speaker.set_volume(volume)
        return b""

    def _time_music(self, music: str, origin: float, now: float) -> bytes:
        """Say where the music is: as it starts, when the ticks have jumped, and now and then."""
        starts, moved = music != self._music, abs(origin - self._origin) > MOVED_SECONDS
        least_gap = RELAYED_SEEK_SECONDS if self._relayed else 0
        if not starts and now - self._timed_at < (least_gap if moved else REMIND_SECONDS):
            return b""
        self._origin, self._timed_at = origin, now
        if self._relayed:
            kind = "seek" if starts or moved else "position"
            return Message(kind, Position(music, now - origin).encode()).encode()
        if self._speaker:
            self._speaker.set_music(music, now - origin)
        return b""

    def _set_music(self, music: str) -> bytes:
        self._music = music
        if self._relayed:
            return Message("music", music).encode()
        if self._speaker:
            self._speaker.set_music(music or None)
        return b""

    def _play(self, cues: list[Cue]) -> bytes:
        if self._relayed:
            messages = (Message("alert" if cue.bell else "effect", cue.sound) for cue in cues)
            return b"".join(message.encode() for message in dict.fromkeys(messages))
        if self._speaker:  # even with no device, as a cue is what makes it look for one
            for sound in {cue.sound for cue in cues}:
                self._speaker.play(sound)
        return _BELL if self.backend == "none" and any(cue.bell for cue in cues) else b""
