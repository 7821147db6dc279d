"""Where a cabinet's cues go."""

from termarcade.audio.speaker import Speaker
from termarcade.cabinet.cabinet import Cabinet
from termarcade.cabinet.session import Cue, Session
from termarcade.terminal.cues import Message

RELAYED = "relayed"  # in place of a back end's name
_BELL = b"\a"


class Sound:
    """Sends cues to `termarcade ssh`, or else plays them on a speaker, or else rings the bell."""

    def __init__(self, speaker: Speaker | None) -> None:
        self._speaker = speaker
        self._relayed = False
        self._music = ""
        self._volume: int | None = None

    @property
    def backend(self) -> str | None:
        """The audio library in use, RELAYED, "none", or None while that is unknown."""
        if self._relayed:
            return RELAYED
        return self._speaker.backend if self._speaker else "none"

    def start(self) -> None:
        """Begin opening a device, so that the first cue is not lost to the wait."""
        if self._speaker:
            self._speaker.start()

    def forward(self, cabinet: Cabinet) -> bytes:
        """Take a cabinet's cues, and give the bytes that the terminal should get for them."""
        session = cabinet.session
        if cabinet.connection.handshake.relayed != self._relayed:
            self._change_route()
        output = self._follow_volume(session) + self._follow_music(session)
        if session.cues:
            cues, session.cues = session.cues, []
            output += self._play(cues)
        return output

    def _change_route(self) -> None:
        """Switch between speaker and relay, and send the music and the volume afresh."""
        self._relayed = not self._relayed
        self._music, self._volume = "", None
        if self._speaker:
            self._speaker.set_music(None)

    def _follow_volume(self, session: Session) -> bytes:
        if session.settings.volume == self._volume:
            return b""
        self._volume = session.settings.volume
        if self._relayed:
            return Message("volume", str(self._volume)).encode()
        if self._speaker:
            self._speaker.set_volume(self._volume)
        return b""

    def _follow_music(self, session: Session) -> bytes:
        if not (self._relayed or self._speaker) or session.music == self._music:
            return b""
        self._music = session.music
        if self._speaker and not self._relayed:
            self._speaker.set_music(self._music or None)
            return b""
        return Message("music", self._music).encode()

    def _play(self, cues: list[Cue]) -> bytes:
        if self._relayed:
            messages = (Message("alert" if cue.bell else "effect", cue.sound) for cue in cues)
            return b"".join(message.encode() for message in dict.fromkeys(messages))
        if self._speaker is None or self._speaker.backend == "none":
            return _BELL if any(cue.bell for cue in cues) else b""
        for sound in {cue.sound for cue in cues}:
            self._speaker.play(sound)
        return b""
