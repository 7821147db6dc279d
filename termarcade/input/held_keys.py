"""Telling a held command key from one that is pressed again."""

from math import inf

from termarcade.terminal.decoder import ESCAPE_WAIT
from termarcade.terminal.events import Key

# All in seconds.
CERTAIN_GAP = 0.055  # no finger presses a key again this soon
REPEAT_GAP = 0.12  # the longest between two repeats, and so the wait for one
HOLD_GAP = 0.16  # the same once a hold is suspected, with room for a late one
USUAL_DELAYS = (0.2, 0.72)  # before a first repeat: 250 to 660 ms, with room for jitter
LONGEST_DELAY = 1.1
DELAY_TOLERANCE = 0.1  # around a delay that has been learnt
ESCAPE_LAG = 0.06  # a lone Esc is decoded late, which shortens the silence that follows it
INSTANT = 0.005  # a release this soon was made up by the decoder, and proves nothing


class HeldKeys:
    """Marks as repeats the presses that the keyboard sent by itself.

    A first repeat looks like a second press until the next one comes. So a press that comes just
    when a first repeat would is kept waiting until `deadline`. Every other one passes at once.
    """

    def __init__(self) -> None:
        self.delay: float | None = None  # before the keyboard repeats, once a hold has shown it
        self._waiting: Key | None = None
        self._name = ""  # of the latest key
        self._last_at = -inf
        self._silence = inf  # before the latest key that may have been a press
        self._repeats = 0  # in a row since then
        self._stalled = False  # whether that silence came in the middle of repeats
        self._down = False  # whether releases are reported, and none has come since

    @property
    def deadline(self) -> float | None:
        """When the key that waits will have proved to be a press: call `take_waiting` then."""
        return self._last_at + REPEAT_GAP + self._slack if self._waiting else None

    @property
    def _slack(self) -> float:
        """How late a repeat may seem: a reply can flush one Esc while the next must wait."""
        new_press = self._stalled and not self._repeats  # whose first repeat is a delay away
        return ESCAPE_WAIT if self._name == "esc" and not new_press else 0

    def take_waiting(self) -> list[Key]:
        """Give the key that waits, if there is one, as a press."""
        waiting, self._waiting = self._waiting, None
        return [waiting] if waiting else []

    def feed(self, key: Key, now: float, *, exact: bool, may_wait: bool) -> list[Key]:
        """Take a key, and give the presses and repeats that are now known, in order.

        `exact`: whether releases are reported. A key whose repeats are obeyed need never wait.
        """
        if key.motion == "release":
            self._release(key, now)
            return []
        gap = now - self._last_at if key.name == self._name else inf
        still_down = exact and self._down and gap < LONGEST_DELAY
        self._name, self._last_at, self._down = key.name, now, exact
        follows_repeat = self._count_repeat(gap)
        if follows_repeat or still_down or key.motion == "repeat":
            return [held._replace(motion="repeat") for held in (*self.take_waiting(), key)]
        earlier = self.take_waiting()
        if may_wait and self._may_be_repeat(gap):
            self._waiting = key
            return earlier
        return [*earlier, key]

    def _release(self, key: Key, now: float) -> None:
        if key.name == self._name and now - self._last_at > INSTANT:
            self._name = ""
        # Another key's release may be this one's, named without the Shift that was let go first.
        self._down = False

    def _count_repeat(self, gap: float) -> bool:
        """Record the gap before a key, and say whether it is that between two repeats."""
        after_delay = USUAL_DELAYS[0] - ESCAPE_LAG <= self._silence <= LONGEST_DELAY
        longest = REPEAT_GAP if after_delay else CERTAIN_GAP
        if gap >= (HOLD_GAP + self._slack if self._repeats > 1 or self._waiting else longest):
            self._stalled = self._repeats > 1 and gap < inf
            self._silence, self._repeats = gap, 0
            return False
        self._repeats += 1
        # Three in a row are no drumming finger.
        if self._repeats == 3 and after_delay and not self._stalled and self._name != "esc":
            self.delay = self._silence
        return True

    def _may_be_repeat(self, gap: float) -> bool:
        if self._stalled:  # the link may have held the repeats up
            return gap < LONGEST_DELAY
        earliest, latest = USUAL_DELAYS
        if self.delay is not None:
            earliest, latest = self.delay - DELAY_TOLERANCE, self.delay + DELAY_TOLERANCE
        if self._name == "esc":
            earliest -= ESCAPE_LAG
        return earliest <= gap <= latest
