"""Music that keeps to the clock, from streams that each play one buffer.

A stream does not say how far it has got, so its drift cannot be seen. Instead each plays only a
short *segment*, and the next is placed by the clock again. A buffer can be rewritten as it plays.
"""

from collections.abc import Callable
from dataclasses import dataclass

from termarcade.audio import pcm
from termarcade.audio.backend import DRIFT_SAMPLES
from termarcade.audio.music_loop import SEGMENT_SECONDS as LONG_SEGMENT_SECONDS
from termarcade.audio.music_loop import Stream
from termarcade.audio.pcm import Samples

SEGMENT_SECONDS = 4.0
CROSS_FADE_SAMPLES = pcm.count_in(0.04)
# The next stream opens this early, on silence, so that the time it takes to open does not matter.
LEAD_SECONDS = 0.5
DEVICE_SECONDS = 0.01  # from a stream's opening until it is heard
BUFFER_SECONDS = 0.1  # that simpleaudio has the device hold
WATCH_SECONDS = 0.05  # between looks at the clock
STALL_SECONDS = 0.12  # without a look, after which the device is taken to have run dry


@dataclass
class _Segment:
    """Music from `start` to `end`, with silence before. Times are when a thing is heard."""

    start: float
    end: float  # where its fade begins
    opened: float  # the time of its first sample
    samples: Samples
    stream: Stream | None = None


class TimedLoop:
    """Loops music that began at the time `origin`, for as long as `update` is called when due."""

    def __init__(
        self,
        loop: Samples,
        origin: float,
        gain: float,
        play: Callable[[Samples], Stream],
        clock: Callable[[], float],
    ) -> None:
        self._loop = loop
        self._origin = origin
        self._gain = gain
        self._play = play
        self._clock = clock
        self._segments: list[_Segment] = []
        self._segment_seconds = SEGMENT_SECONDS
        self._last_look = 0.0

    @property
    def playing(self) -> bool:
        """Whether the latest segment is still being played."""
        return any(last.stream and last.stream.is_playing() for last in self._segments[-1:])

    def update(self, now: float) -> float:
        """Open the next stream if it is due, or a new one after a stall. Give the time to wait."""
        if now - self._last_look > STALL_SECONDS:
            self.stop()
        if not self._segments:
            self._begin(now)
        elif now >= (end := self._segments[-1].end) - LEAD_SECONDS:
            self._open(self._blank(end, now))
            self._fill(self._segments[-1])
        self._last_look = self._clock()
        return WATCH_SECONDS

    def make_room(self) -> bool:
        """Stop, to start again with long segments. Say whether they were short until now.

        This suits a device that takes one stream at a time, where each segment leaves a gap.
        """
        if self._segment_seconds == LONG_SEGMENT_SECONDS:
            return False
        self._segment_seconds = LONG_SEGMENT_SECONDS
        self.stop()
        return True

    def move(self, origin: float) -> None:
        """Keep to another beginning, unless the music is near enough to it already."""
        if pcm.loop_distance(self._loop, pcm.count_in(origin - self._origin)) > DRIFT_SAMPLES:
            self._origin = origin
            self._fill_all()

    def set_gain(self, gain: float) -> None:
        """Change the volume without a restart."""
        self._gain = gain
        self._fill_all()

    def stop(self) -> None:
        """Stop the music. A stream reads on a little after it is told, so it gets silence."""
        for segment in self._segments:
            memoryview(segment.samples)[:] = pcm.silence(len(segment.samples))
            if segment.stream:
                segment.stream.stop()
        self._segments = []

    def _begin(self, now: float) -> None:
        """Open a stream, whose first samples go to the device before we know when it opened.

        So they are silence, except at a tune's first note, which is better late than lost.
        """
        segment = self._blank(now + DEVICE_SECONDS, now)
        if first_note := abs(now - self._origin) < BUFFER_SECONDS:
            self._fill(segment)
        self._open(segment)
        if not first_note:
            segment.start = segment.opened + BUFFER_SECONDS
        if pcm.count_in(abs(segment.opened - segment.start)) > DRIFT_SAMPLES:
            self._fill(segment)

    def _blank(self, start: float, now: float) -> _Segment:
        end, opened = start + self._segment_seconds, now + DEVICE_SECONDS
        length = pcm.count_in(end - opened) + CROSS_FADE_SAMPLES
        return _Segment(start, end, opened, pcm.silence(length))

    def _open(self, segment: _Segment) -> None:
        segment.stream = self._play(segment.samples)
        segment.opened = self._clock() + DEVICE_SECONDS
        self._segments = [*self._segments[-1:], segment]

    def _fill_all(self) -> None:
        for segment in self._segments:
            self._fill(segment)

    def _fill(self, segment: _Segment) -> None:
        start, fade = max(segment.start, segment.opened), CROSS_FADE_SAMPLES
        if start + fade / pcm.RATE_HZ > segment.end:  # it took all its time to open
            return
        count = pcm.count_in(segment.end - start) + fade
        music = self._excerpt(pcm.count_in(start - self._origin), count)
        music[:fade] = pcm.ramped(music[:fade], 0, 1)
        music[-fade:] = pcm.ramped(music[-fade:], 1, 0)
        size, before = len(segment.samples), pcm.silence(pcm.count_in(start - segment.opened))
        memoryview(segment.samples)[:] = (before + music + pcm.silence(size))[:size]

    def _excerpt(self, position: int, count: int) -> Samples:
        """Scale whichever is shorter: the loop, or the part of it that is wanted."""
        if count > len(self._loop):
            return pcm.looped(pcm.scaled(self._loop, self._gain), position, count)
        return pcm.scaled(pcm.looped(self._loop, position, count), self._gain)
