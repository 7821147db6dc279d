"""The keyboard's auto-repeat, learnt from the timing of its keys."""

REPEAT_GAP = 0.1  # seconds; no finger taps this fast
DELAY_RANGE = (0.15, 1.1)  # seconds that a keyboard may wait before it repeats
UNKNOWN_DELAY = 0.66  # seconds: the longest in common use
DELAY_TOLERANCE = 0.035  # seconds
QUIET_RANGE = (0.085, 0.3)  # seconds without a repeat that mean a release
LONGEST_JITTER = 0.18  # seconds; a longer stall of the link is not allowed for again
JITTER_MEMORY = 0.99  # share of the worst recent gap that is still allowed for after a repeat


class KeyRepeat:
    """Tells repeats from presses, and knows how long a held key can stay silent."""

    def __init__(self) -> None:
        self._delay: float | None = None
        self._worst_gap = 0.04
        self._key = ""
        self._last_key_at = float("-inf")
        self._gap = float("inf")
        self._repeats = 0  # in a row
        self._silence = float("inf")  # the last gap that was too long for a repeat
        self._broke_run = False  # whether that gap came in the middle of repeats

    @property
    def first_silence(self) -> float:
        """Seconds after a press within which a held key starts to repeat."""
        return (self._delay or UNKNOWN_DELAY) + self.next_repeat

    @property
    def next_repeat(self) -> float:
        """Seconds after a repeat by which the next one is due."""
        return self._worst_gap + 0.01

    @property
    def later_silence(self) -> float:
        """Seconds after a repeat within which a held key repeats again."""
        return min(max(self._worst_gap * 1.5 + 0.025, QUIET_RANGE[0]), QUIET_RANGE[1])

    @property
    def longest_repeat_gap(self) -> float:
        """Seconds after a key within which the same key counts as a repeat."""
        return max(REPEAT_GAP, self.later_silence)

    @property
    def repeating(self) -> bool:
        """Whether the last key came too soon after itself to be a tap."""
        return self._repeats > 0

    @property
    def due_repeat(self) -> bool:
        """Whether the last key came just when this keyboard is known to begin repeating."""
        return self._delay is not None and self.ambiguous

    @property
    def ambiguous(self) -> bool:
        """Whether the last key could be either a second tap or a first repeat."""
        if self._repeats or self._broke_run:
            return False
        if self._delay is None:
            return DELAY_RANGE[0] <= self._gap <= DELAY_RANGE[1]
        return abs(self._gap - self._delay) < DELAY_TOLERANCE

    def record(self, key: str, now: float) -> None:
        """Record a key, for the properties to describe."""
        gap = now - self._last_key_at if key == self._key else float("inf")
        self._key, self._last_key_at, self._gap = key, now, gap
        if gap >= (self.longest_repeat_gap if self._repeats else REPEAT_GAP):
            self._silence, self._broke_run, self._repeats = gap, self._repeats > 1, 0
            return
        self._repeats += 1
        self._worst_gap = max(gap, self._worst_gap * JITTER_MEMORY)
        if self._repeats == 2:  # one short gap may be two taps that the link ran together
            self._learn(self._silence)

    def _learn(self, silence: float) -> None:
        """Repeats have begun, so the silence before them was the delay, or a stall of the link."""
        if silence > DELAY_RANGE[1]:
            return
        if self._broke_run or silence < DELAY_RANGE[0]:
            self._worst_gap = max(self._worst_gap, min(silence, LONGEST_JITTER))
        else:
            # Too short a delay makes every hold stall, so a shorter one is believed by degrees.
            self._delay = max(silence, (self._delay or 0) - 2 * DELAY_TOLERANCE)
