"""What the child needs of an audio library."""

from typing import Protocol

# Effects that may sound together, besides the music. One more cuts off the oldest.
MAX_VOICES = 8


class Backend(Protocol):
    """An open device. Making one raises if there is no device; so may any method, if it goes."""

    def play(self, name: str) -> None:
        """Start an effect, over whatever is playing."""

    def set_music(self, name: str | None) -> None:
        """Replace or stop the music."""

    def set_gain(self, gain: float) -> None:
        """Scale effects and music, by 0 to 1."""

    def update(self) -> float | None:
        """Do any upkeep that is due; return the seconds until more is, or None for never."""
