"""What the child needs of an audio library."""

from typing import Protocol

from termarcade.audio.pcm import count_in

# Effects that may sound together, besides the music. One more cuts off the oldest.
MAX_VOICES = 8
# Music that keeps to the clock jumps to its place once it is this far from it.
DRIFT_SAMPLES = count_in(0.02)


class Backend(Protocol):
    """An open device. Making one raises if there is no device; so may any method, if it goes."""

    def play(self, name: str) -> None:
        """Start an effect, over whatever is playing."""

    def set_music(self, name: str | None) -> None:
        """Replace or stop the music."""

    def time_music(self, name: str, origin: float) -> None:
        """Play music, or carry on with it, as if it began at `origin` by `time.monotonic`."""

    def set_gain(self, gain: float) -> None:
        """Scale effects and music, by 0 to 1."""

    def update(self) -> float | None:
        """Do any upkeep that is due; return the seconds until more is, or None for never."""
