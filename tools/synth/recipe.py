"""A sound's recipe, and the finishing that every sound gets."""

from collections.abc import Callable
from dataclasses import dataclass

from .envelopes import fade
from .filters import high_pass
from .loudness import level
from .signal import Signal

DC_BLOCK_HZ = 25.0


@dataclass(frozen=True)
class Recipe:
    """How to make one sound.

    `trim_db` sets it off from the common level: down for what is heard all the time, up for
    what is rare and grand. A `loop` is not faded at its ends, which must meet.
    """

    build: Callable[[], Signal]
    trim_db: float = 0.0
    loop: bool = False

    def render(self) -> Signal:
        """Build the sound, centre it on zero and level it."""
        raw = self.build()
        if self.loop:
            # The second time round, the filter starts in the state it ends in.
            return level(high_pass(raw + raw, DC_BLOCK_HZ)[len(raw) :], self.trim_db)
        return level(fade(high_pass(raw, DC_BLOCK_HZ)), self.trim_db)
