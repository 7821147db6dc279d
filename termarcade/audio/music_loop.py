"""Endless music from streams that each play one buffer.

A new stream cannot be started to the sample, so one for each repeat would leave a gap or a
stumble every time. Instead a stream plays a long *segment* of repeats, which join exactly, and
cross-fades into the next segment.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from termarcade.audio import pcm
from termarcade.audio.pcm import Samples

SEGMENT_SECONDS = 120
CROSS_FADE_SECONDS = 0.25
SEGMENT_SAMPLES = SEGMENT_SECONDS * pcm.RATE_HZ
CROSS_FADE_SAMPLES = int(CROSS_FADE_SECONDS * pcm.RATE_HZ)


class Stream(Protocol):
    """A buffer being played."""

    def is_playing(self) -> bool:
        """Say whether any of it is left."""

    def stop(self) -> None:
        """Cut it short."""


class _Segment(NamedTuple):
    start: int  # Samples since the music began.
    samples: Samples
    stream: Stream


class MusicLoop:
    """Loops one piece of music for as long as `update` is called when due."""

    def __init__(self, loop: Samples, gain: float, play: Callable[[Samples], Stream]) -> None:
        self._source = loop
        self._loop = pcm.scaled(loop, gain)
        self._play = play
        self._segments: list[_Segment] = []
        self._next_start = 0
        self._next_samples = self._render(0)
        self._next_time: float | None = None

    @property
    def playing(self) -> bool:
        """Whether the latest segment is still being played."""
        return bool(self._segments) and self._segments[-1].stream.is_playing()

    def update(self, now: float) -> float:
        """Start the next segment if it is due; return the seconds until the one after."""
        if self._next_time is None or now >= self._next_time:
            segment = _Segment(self._next_start, self._next_samples, self._play(self._next_samples))
            self._segments = [*self._segments[-1:], segment]
            self._next_time = now + SEGMENT_SECONDS
            self._next_start += SEGMENT_SAMPLES
            # Made now, because making it when due would put it behind the beat.
            self._next_samples = self._render(self._next_start)
        return self._next_time - now

    def set_gain(self, gain: float) -> None:
        """Change the volume without a restart, by rewriting the buffers as they play."""
        self._loop = pcm.scaled(self._source, gain)
        for segment in self._segments:
            memoryview(segment.samples)[:] = self._render(segment.start)
        self._next_samples = self._render(self._next_start)

    def stop(self) -> None:
        """Stop the music."""
        for segment in self._segments:
            segment.stream.stop()

    def _render(self, start: int) -> Samples:
        fade = CROSS_FADE_SAMPLES
        samples = pcm.looped(self._loop, start, SEGMENT_SAMPLES + fade)
        if start > 0:
            samples[:fade] = pcm.ramped(samples[:fade], 0, 1)
        samples[-fade:] = pcm.ramped(samples[-fade:], 1, 0)
        return samples
