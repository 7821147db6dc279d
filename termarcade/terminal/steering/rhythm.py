"""The keyboard's auto-repeat, learnt by listening to it."""

REPEAT_GAP = 0.1  # seconds; no finger taps this fast
RACING_GAP = 0.055  # seconds; a command that comes again later than this is obeyed again
DELAY_RANGE = (0.15, 1.1)  # seconds that a keyboard may wait before it repeats
UNKNOWN_DELAY = 0.66  # seconds: the longest in common use
DELAY_TOLERANCE = 0.035  # seconds
QUIET_RANGE = (0.085, 0.3)  # seconds without a repeat that mean a release
JITTER_MEMORY = 0.99  # share of the worst recent gap that is still allowed for after a repeat


class Rhythm:
    """Tells repeats from presses, and knows how long a held key can stay silent."""

    def __init__(self) -> None:
        self._delay: float | None = None
        self._worst_gap = 0.04
        self._key = ""
        self._heard = float("-inf")
        self._gap = float("inf")
        self._repeating = False

    @property
    def first_silence(self) -> float:
        """Seconds after a press within which a held key starts to repeat."""
        return (self._delay or UNKNOWN_DELAY) + self._worst_gap + 0.01

    @property
    def later_silence(self) -> float:
        """Seconds after a repeat within which a held key repeats again."""
        return min(max(self._worst_gap * 1.5 + 0.025, QUIET_RANGE[0]), QUIET_RANGE[1])

    @property
    def racing(self) -> bool:
        """Whether the last key was a repeat beyond doubt."""
        return self._gap < RACING_GAP

    def is_repeat(self, key: str, now: float) -> bool:
        """Hear a key, and say whether the keyboard sent it by itself."""
        gap = now - self._heard if key == self._key else float("inf")
        previous_gap, self._key, self._heard, self._gap = self._gap, key, now, gap
        was_repeating = self._repeating
        self._repeating = gap < (
            max(REPEAT_GAP, self.later_silence) if was_repeating else REPEAT_GAP
        )
        if self._repeating and was_repeating:
            self._worst_gap = max(gap, self._worst_gap * JITTER_MEMORY)
        elif self._repeating:
            self._learn(previous_gap)
        return self._repeating or abs(gap - (self._delay or -1)) < DELAY_TOLERANCE

    def _learn(self, silence: float) -> None:
        """Repeats have begun, so the silence before them was the delay, or a stall of the link."""
        if DELAY_RANGE[0] <= silence <= DELAY_RANGE[1]:
            # Too short a delay makes every hold stall, so a shorter one is believed by degrees.
            self._delay = max(silence, (self._delay or 0) - 2 * DELAY_TOLERANCE)
        elif silence < DELAY_RANGE[0]:
            self._worst_gap = max(self._worst_gap, silence)
