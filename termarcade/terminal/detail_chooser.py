"""How rich a picture a link can carry."""

from math import inf

from termarcade.render.detail import Detail

NEEDS = (18_000, 13_000)  # bytes a second at 80x24, for each level of detail but the last
HEADROOM = 1.3  # times what a richer picture needs, before going back to it
SETTLE = 1.5  # seconds for which that must hold


class DetailChooser:
    """Lowers `detail` at once when a link slows, and raises it a level at a time."""

    def __init__(self) -> None:
        self.detail = Detail.FULL
        self._raise_at = inf

    def follow_link(self, rate: float, now: float) -> None:
        """Take the link's rate, in bytes a second for each 80x24 of picture."""
        affordable = Detail(sum(rate < need for need in NEEDS))
        if affordable >= self.detail or rate < NEEDS[self.detail - 1] * HEADROOM:
            self.detail, self._raise_at = max(affordable, self.detail), inf
        elif now >= self._raise_at:
            self.detail, self._raise_at = Detail(self.detail - 1), inf
        else:
            self._raise_at = min(self._raise_at, now + SETTLE)
