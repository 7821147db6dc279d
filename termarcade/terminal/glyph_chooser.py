"""Whether a link can carry the finest glyphs, which take about twice the bytes."""

from math import inf

NEED = 40_000  # bytes a second at 80x24
HEADROOM = 1.3  # times that, before going back to them
SLOW_SECONDS = 0.7  # for which a link must stay slow: one late answer may be a busy machine
FIRST_RETRY = 5.0  # seconds for which it must stay fast, doubling each time that it fails again


class GlyphChooser:
    """Changes `coarse` only on lasting evidence, as each change repaints the whole window."""

    def __init__(self) -> None:
        self.coarse = False
        self._change_at = inf
        self._retry = FIRST_RETRY

    def follow_link(self, rate: float, now: float) -> bool:
        """Take the rate, in bytes a second for each 80x24, and say whether `coarse` changed."""
        wants_change = rate >= NEED * HEADROOM if self.coarse else rate < NEED
        if not wants_change:
            self._change_at = inf
        elif now < self._change_at:
            wait = self._retry if self.coarse else SLOW_SECONDS
            self._change_at = min(self._change_at, now + wait)
        else:
            self._retry *= 2 if self.coarse else 1
            self.coarse, self._change_at = not self.coarse, inf
            return True
        return False
