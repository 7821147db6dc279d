"""Adds effects and music into one stream."""

import threading
from collections import deque
from operator import add, sub

from termarcade.audio import pcm
from termarcade.audio.backend import DRIFT_SAMPLES, MAX_VOICES
from termarcade.audio.pcm import Samples

MUSIC_RELEASE_SAMPLES = pcm.RATE_HZ // 50


class Mixer:
    """The sounds now playing. One thread may change them while another renders."""

    def __init__(self) -> None:
        self._voices: deque[memoryview] = deque(maxlen=MAX_VOICES)
        self._music: Samples | None = None
        self._music_position = 0
        self._origin: float | None = None  # of music that keeps to the clock
        self._music_heard = False
        self._lock = threading.Lock()

    @property
    def busy(self) -> bool:
        """Whether there is anything left to play."""
        with self._lock:
            return bool(self._voices or self._music)

    def play(self, samples: Samples) -> None:
        """Start an effect."""
        with self._lock:
            self._voices.append(memoryview(samples))

    def set_music(self, loop: "Samples | None", origin: float | None = None) -> None:
        """Start a loop, fading out the last one so that it does not click.

        It plays from its beginning, or as if that had been heard at the time `origin`.
        """
        with self._lock:
            if self._music and (self._music_heard or self._origin is None):
                tail = pcm.looped(self._music, self._music_position, MUSIC_RELEASE_SAMPLES)
                self._voices.append(memoryview(pcm.ramped(tail, 1, 0)))
            self._music, self._music_position, self._origin = loop, 0, origin
            self._music_heard = False

    def move_music(self, origin: float) -> None:
        """Have the loop that is playing keep to a beginning at this time."""
        with self._lock:
            self._origin = origin

    def render(self, count: int, heard_at: float = 0.0) -> Samples:
        """Return the next `count` samples, of which the first will be heard at `heard_at`."""
        with self._lock:
            if self._music and self._origin is not None:
                self._keep_to(self._music, pcm.count_in(heard_at - self._origin))
            bed = self._advance_music(count)
            parts = self._advance_voices(count)
        if not parts:
            return bed
        total = bed.tolist()
        for part in parts:
            total[: len(part)] = map(add, total, part)
        return pcm.clamped(total)

    def _keep_to(self, loop: Samples, position: int) -> None:
        """Jump to a position, by a cross-fade, unless the music is near enough to it."""
        old = pcm.silence(MUSIC_RELEASE_SAMPLES)
        if self._music_heard:
            if pcm.loop_distance(loop, position - self._music_position) <= DRIFT_SAMPLES:
                return
            old = pcm.looped(loop, self._music_position, MUSIC_RELEASE_SAMPLES)
        difference = pcm.clamped(list(map(sub, old, pcm.looped(loop, position, len(old)))))
        self._voices.append(memoryview(pcm.ramped(difference, 1, 0)))
        self._music_position = position

    def _advance_music(self, count: int) -> Samples:
        if not self._music:
            return pcm.silence(count)
        self._music_position += count
        self._music_heard = True
        return pcm.looped(self._music, self._music_position - count, count)

    def _advance_voices(self, count: int) -> list[memoryview]:
        parts = [voice[:count] for voice in self._voices]
        unfinished = [voice[count:] for voice in self._voices if len(voice) > count]
        self._voices = deque(unfinished, maxlen=MAX_VOICES)
        return parts
