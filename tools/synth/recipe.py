"""A sound's recipe, and the finishing that every sound gets."""

from collections.abc import Callable
from dataclasses import dataclass

from .envelopes import fade
from .filters import high_pass
from .loudness import level
from .signal import Signal, count

DC_BLOCK_HZ = 25.0
SETTLE_SECONDS = 0.2  # after which that filter has forgotten how it began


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
            # Led in by the loop's own end, the filter starts in the state it ends in.
            lead_in = raw[-count(SETTLE_SECONDS) :]
            return level(high_pass(lead_in + raw, DC_BLOCK_HZ)[len(lead_in) :], self.trim_db)
        return level(fade(high_pass(raw, DC_BLOCK_HZ)), self.trim_db)
