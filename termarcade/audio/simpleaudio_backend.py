"""Sound through simpleaudio: a stream for each sound, mixed by the system."""

import time
from functools import lru_cache

import simpleaudio
from simpleaudio._simpleaudio import SimpleaudioError

from termarcade.audio import library, pcm
from termarcade.audio.backend import MAX_VOICES
from termarcade.audio.music_loop import MusicLoop, Stream
from termarcade.audio.pcm import Samples

PROBE_SAMPLES = pcm.RATE_HZ // 100
BUSY_RETRY_SECONDS = 1.0
CACHED_EFFECTS = 32


class SimpleaudioBackend:
    """A `Backend` for a library that can only play a whole buffer, once."""

    def __init__(self) -> None:
        self._gain = 1.0
        self._music: MusicLoop | None = None
        # The only way to learn whether there is a device is to play something.
        self._voices = [_open_stream(pcm.silence(PROBE_SAMPLES))]

    def play(self, name: str) -> None:
        """Start an effect."""
        if self._gain == 0:
            return
        self._voices = [voice for voice in self._voices if voice.is_playing()]
        if len(self._voices) >= MAX_VOICES:
            self._voices.pop(0).stop()
        try:
            self._voices.append(_open_stream(_effect(name, self._gain)))
        except SimpleaudioError:
            # A device that is full with our own streams has not gone away.
            if not self._voices and self._music is None:
                raise

    def set_music(self, name: str | None) -> None:
        """Replace or stop the music."""
        if self._music is not None:
            self._music.stop()
        self._music = MusicLoop(library.load(name), self._gain, _open_stream) if name else None

    def set_gain(self, gain: float) -> None:
        """Scale the music, and effects from the next one on."""
        self._gain = gain
        if self._music is not None:
            self._music.set_gain(gain)

    def update(self) -> float | None:
        """Keep the music going."""
        if self._music is None:
            return None
        try:
            return self._music.update(time.monotonic())
        except SimpleaudioError:
            return BUSY_RETRY_SECONDS


@lru_cache(maxsize=CACHED_EFFECTS)
def _effect(name: str, gain: float) -> Samples:
    return pcm.scaled(library.load(name), gain)


def _open_stream(samples: Samples) -> Stream:
    stream: Stream = simpleaudio.play_buffer(samples, pcm.CHANNELS, pcm.SAMPLE_BYTES, pcm.RATE_HZ)
    return stream
