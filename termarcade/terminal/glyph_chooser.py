"""Whether a link can carry the finest glyphs, which take about twice the bytes."""

from math import inf

NEED = 48_000  # bytes a second at 80x24
HEADROOM = 1.2  # times that, before going back to them
SLOW_SECONDS = 0.7  # for which a link must stay slow: one late answer may be a busy machine
NEARBY_SLOW_SECONDS = 3.0  # the same for a terminal that is not distant, where that is likelier
FIRST_ANSWERS = 8  # among which one is enough from a distant terminal, to settle before play
DISTANT = 0.03  # seconds of round trip
FIRST_RETRY = 5.0  # seconds for which it must stay fast, doubling each time that it fails again


class GlyphChooser:
    """Changes `coarse` only on lasting evidence, as each change repaints the whole window."""

    def __init__(self) -> None:
        self.coarse = False
        self._change_at = inf
        self._retry = FIRST_RETRY
        self._answers = 0

    def follow_link(self, rate: float, round_trip: float, now: float) -> bool:
        """Take the rate, in bytes a second for each 80x24, and say whether `coarse` changed."""
        wants_change = rate >= NEED * HEADROOM if self.coarse else rate < NEED
        self._answers += 1
        at_once = self._answers <= FIRST_ANSWERS and round_trip > DISTANT and not self.coarse
        if not wants_change:
            self._change_at = inf
        elif now < self._change_at and not at_once:
            patience = SLOW_SECONDS if round_trip > DISTANT else NEARBY_SLOW_SECONDS
            wait = self._retry if self.coarse else patience
            self._change_at = min(self._change_at, now + wait)
        else:
            self._retry *= 2 if self.coarse else 1
            self.coarse, self._change_at = not self.coarse, inf
            return True
        return False
