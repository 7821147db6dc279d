"""Where a cabinet's cues go."""

from termarcade.audio.speaker import Speaker
from termarcade.cabinet.session import Session

_BELL = b"\a"


class Sound:
    """Plays cues on a speaker, or rings the terminal's bell where there is none."""

    def __init__(self, speaker: Speaker | None) -> None:
        self._speaker = speaker
        self._music = ""
        self._volume = 100

    @property
    def backend(self) -> str | None:
        """The audio library in use, "none", or None while that is unknown."""
        return self._speaker.backend if self._speaker else "none"

    def start(self) -> None:
        """Begin opening a device, so that the first cue is not lost to the wait."""
        if self._speaker:
            self._speaker.start()

    def forward(self, session: Session) -> bytes:
        """Take a session's cues, and give the bytes that the terminal should get for them."""
        if self._speaker and session.settings.volume != self._volume:
            self._volume = session.settings.volume
            self._speaker.set_volume(self._volume)
        if self._speaker and session.music != self._music:
            self._music = session.music
            self._speaker.set_music(self._music or None)
        if not session.cues:
            return b""
        cues, session.cues = session.cues, []
        if self._speaker is None or self._speaker.backend == "none":
            return _BELL if any(cue.bell for cue in cues) else b""
        for sound in {cue.sound for cue in cues}:
            self._speaker.play(sound)
        return b""
