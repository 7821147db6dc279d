"""Sound through simpleaudio: a stream for each sound, mixed by the system."""

import time
from functools import lru_cache

import simpleaudio
from simpleaudio._simpleaudio import SimpleaudioError

from termarcade.audio import library, pcm
from termarcade.audio.backend import MAX_VOICES
from termarcade.audio.music_loop import MusicLoop, Stream
from termarcade.audio.pcm import Samples
from termarcade.audio.timed_loop import TimedLoop

PROBE_SAMPLES = pcm.RATE_HZ // 100
BUSY_RETRY_SECONDS = 1.0
DRAIN_SECONDS = 0.3  # for a stream that is stopped to let go of the device
CHECK_SECONDS = 0.5  # between looks at whether the music still plays
CACHED_EFFECTS = 32


class SimpleaudioBackend:
    """A `Backend` for a library that can only play a whole buffer, once."""

    def __init__(self) -> None:
        self._gain = 1.0
        self._music: MusicLoop | TimedLoop | None = None
        self._timed_name = ""
        self._check_at: float | None = None  # None until the music has begun
        self._seen_playing = False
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
        self._stop_music()
        if name:
            self._music = MusicLoop(library.load(name), self._gain, _open_stream)

    def time_music(self, name: str, origin: float) -> None:
        """Play music that keeps to the clock."""
        if isinstance(self._music, TimedLoop) and name == self._timed_name:
            self._music.move(origin)
            return
        self._stop_music()
        self._timed_name = name
        loop = library.load(name)
        self._music = TimedLoop(loop, origin, self._gain, _open_stream, time.monotonic)

    def set_gain(self, gain: float) -> None:
        """Scale the music, and effects from the next one on."""
        self._gain = gain
        if self._music is not None:
            self._music.set_gain(gain)

    def update(self) -> float | None:
        """Keep the music going."""
        if self._music is None:
            return None
        now = time.monotonic()
        if self._check_at is not None and now >= self._check_at:
            self._check_device(self._music)
            self._check_at = None
        try:
            next_segment = self._music.update(now)
        except SimpleaudioError:
            if isinstance(self._music, TimedLoop) and self._music.make_room():
                self._check_at, self._seen_playing = None, False
                return DRAIN_SECONDS
            return BUSY_RETRY_SECONDS
        if self._check_at is None:
            self._check_at = now + CHECK_SECONDS
        return min(next_segment, self._check_at - now)

    def _stop_music(self) -> None:
        if self._music is not None:
            self._music.stop()
        self._music, self._check_at, self._seen_playing = None, None, False

    def _check_device(self, music: MusicLoop | TimedLoop) -> None:
        """Raise if the device has gone, of which the only sign is that a stream ends early."""
        if music.playing:
            self._seen_playing = True
        elif self._seen_playing:
            raise OSError("the sound device has gone")
        else:  # it went at once, or it takes a whole stream at once, as a file does
            _open_stream(pcm.silence(PROBE_SAMPLES))


@lru_cache(maxsize=CACHED_EFFECTS)
def _effect(name: str, gain: float) -> Samples:
    return pcm.scaled(library.load(name), gain)


def _open_stream(samples: Samples) -> Stream:
    stream: Stream = simpleaudio.play_buffer(samples, pcm.CHANNELS, pcm.SAMPLE_BYTES, pcm.RATE_HZ)
    return stream
