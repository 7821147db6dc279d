"""Endless music from streams that each play one buffer.

A new stream cannot be started to the sample, so one for each repeat would leave a gap or a
stumble every time. Instead a stream plays a long *leg* of repeats, which join exactly, and hands
over to the next leg with a cross-fade.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from termarcade.audio import pcm
from termarcade.audio.pcm import Samples

LEG_SECONDS = 120
CROSS_FADE_SECONDS = 0.25
LEG_SAMPLES = LEG_SECONDS * pcm.RATE_HZ
CROSS_FADE_SAMPLES = int(CROSS_FADE_SECONDS * pcm.RATE_HZ)


class Stream(Protocol):
    """A buffer being played."""

    def is_playing(self) -> bool:
        """Say whether any of it is left."""

    def stop(self) -> None:
        """Cut it short."""


class _Leg(NamedTuple):
    start: int  # Samples since the music began.
    samples: Samples
    stream: Stream


class Relay:
    """One piece of music, passed from stream to stream."""

    def __init__(self, loop: Samples, gain: float, play: Callable[[Samples], Stream]) -> None:
        self._source = loop
        self._loop = pcm.scaled(loop, gain)
        self._play = play
        self._legs: list[_Leg] = []
        self._next_start = 0
        self._next_samples = self._render(0)
        self._next_time: float | None = None

    def tend(self, now: float) -> float:
        """Start the next leg if it is due; return the seconds until the one after."""
        if self._next_time is None or now >= self._next_time:
            leg = _Leg(self._next_start, self._next_samples, self._play(self._next_samples))
            self._legs = [*self._legs[-1:], leg]
            self._next_time = now + LEG_SECONDS
            self._next_start += LEG_SAMPLES
            # Made now, because making it when due would put it behind the beat.
            self._next_samples = self._render(self._next_start)
        return self._next_time - now

    def set_gain(self, gain: float) -> None:
        """Change the volume without a restart, by rewriting the buffers as they play."""
        self._loop = pcm.scaled(self._source, gain)
        for leg in self._legs:
            memoryview(leg.samples)[:] = self._render(leg.start)
        self._next_samples = self._render(self._next_start)

    def stop(self) -> None:
        """Stop the music."""
        for leg in self._legs:
            leg.stream.stop()

    def _render(self, start: int) -> Samples:
        fade = CROSS_FADE_SAMPLES
        samples = pcm.looped(self._loop, start, LEG_SAMPLES + fade)
        if start > 0:
            samples[:fade] = pcm.ramped(samples[:fade], 0, 1)
        samples[-fade:] = pcm.ramped(samples[-fade:], 1, 0)
        return samples
