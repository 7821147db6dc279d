"""Sound through miniaudio: one stream, mixed here."""

import time
from collections.abc import Generator

import miniaudio

from termarcade.audio import library, pcm
from termarcade.audio.mixer import Mixer
from termarcade.audio.stream_clock import StreamClock

# Each wake-up costs CPU and each period adds delay; this keeps both within budget.
PERIOD_MS = 25
PERIODS = 2
BUFFER_SECONDS = 0.035  # from a prompt request for samples until the first of them is heard
# A silent stream costs as much CPU as a busy one, so it is stopped after this long.
IDLE_SECONDS = 1.5
IDLE_CHECK_SECONDS = 0.5
# miniaudio does not reliably report a lost device; its stream just asks for no more samples.
STALL_SECONDS = 2.0
# What miniaudio opens when there is no device: it takes samples and discards them.
NULL_BACKEND = "Null"


class MiniaudioBackend:
    """A `Backend` whose stream runs only while there is something to hear."""

    def __init__(self) -> None:
        self._mixer = Mixer()
        self._music: str | None = None
        self._muted = False
        self._last_audible = self._last_asked = time.monotonic()
        self._device = miniaudio.PlaybackDevice(
            nchannels=pcm.CHANNELS,
            sample_rate=pcm.RATE_HZ,
            buffersize_msec=PERIOD_MS,
            callback_periods=PERIODS,
            app_name="termarcade",
        )
        if self._device.backend == NULL_BACKEND:
            raise OSError("no sound device")

    def play(self, name: str) -> None:
        """Start an effect."""
        # Muted, the stream may be stopped, and the effect would wait to be heard later.
        if not self._muted:
            self._mixer.play(library.load(name))

    def set_music(self, name: str | None) -> None:
        """Replace or stop the music."""
        self._music = name
        self._mixer.set_music(library.load(name) if name else None)

    def time_music(self, name: str, origin: float) -> None:
        """Play music that keeps to the clock."""
        if name == self._music:
            self._mixer.move_music(origin)
        else:
            self._music = name
            self._mixer.set_music(library.load(name), origin)

    def set_gain(self, gain: float) -> None:
        """Scale effects and music."""
        self._muted = gain == 0
        self._device.set_master_volume(gain)

    def update(self) -> float | None:
        """Start the stream if it is needed, and stop it once it has been idle for a while."""
        if self._device.running and time.monotonic() - self._last_asked > STALL_SECONDS:
            raise OSError("the sound device has gone")
        if self._mixer.busy and not self._muted:
            self._last_audible = time.monotonic()
            if not self._device.running:
                self._start_stream()
        elif time.monotonic() - self._last_audible > IDLE_SECONDS:
            self._device.stop()
        return IDLE_CHECK_SECONDS if self._device.running else None

    def _start_stream(self) -> None:
        stream = self._stream()
        next(stream)
        self._device.start(stream)
        self._last_asked = time.monotonic()

    def _stream(self) -> Generator[bytes, int, None]:
        clock = StreamClock(BUFFER_SECONDS)
        count = yield b""
        while True:
            self._last_asked = time.monotonic()
            count = yield self._mixer.render(count, clock.take(count, self._last_asked)).tobytes()
