"""Adds effects and music into one stream."""

import threading
from collections import deque
from operator import add

from termarcade.audio import pcm
from termarcade.audio.backend import MAX_VOICES
from termarcade.audio.pcm import Samples

MUSIC_RELEASE_SAMPLES = pcm.RATE_HZ // 50


class Mixer:
    """The sounds now playing. One thread may change them while another renders."""

    def __init__(self) -> None:
        self._voices: deque[memoryview] = deque(maxlen=MAX_VOICES)
        self._music: Samples | None = None
        self._music_position = 0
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

    def set_music(self, loop: "Samples | None") -> None:
        """Start a loop from its beginning, fading out the last one so that it does not click."""
        with self._lock:
            if self._music:
                tail = pcm.looped(self._music, self._music_position, MUSIC_RELEASE_SAMPLES)
                self._voices.append(memoryview(pcm.ramped(tail, 1, 0)))
            self._music, self._music_position = loop, 0

    def render(self, count: int) -> Samples:
        """Return the next `count` samples."""
        with self._lock:
            bed = self._advance_music(count)
            parts = self._advance_voices(count)
        if not parts:
            return bed
        total = bed.tolist()
        for part in parts:
            total[: len(part)] = map(add, total, part)
        return pcm.clamped(total)

    def _advance_music(self, count: int) -> Samples:
        if not self._music:
            return pcm.silence(count)
        self._music_position += count
        return pcm.looped(self._music, self._music_position - count, count)

    def _advance_voices(self, count: int) -> list[memoryview]:
        parts = [voice[:count] for voice in self._voices]
        unfinished = [voice[count:] for voice in self._voices if len(voice) > count]
        self._voices = deque(unfinished, maxlen=MAX_VOICES)
        return parts
