"""One axis of the stick, worked by two keys."""

from termarcade.engine.clock import ticks
from termarcade.engine.game import Glide
from termarcade.input.key_repeat import KeyRepeat

COAST_TICKS = ticks(0.5)  # after which a lone press is more likely a tap than a hold
CRAWL_TILT = 2 / 7  # from then on: the least that still moves a pixel every 150 ms


class HeldAxis:
    """An axis whose keys report their release. Of two that are down, the later one counts."""

    def __init__(self) -> None:
        self._down: dict[str, int] = {}
        self._unseen = 0  # a press that no tick has read yet, which its release must not undo

    def press(self, key: str, direction: int) -> None:
        """Note that a key went down."""
        if key not in self._down:
            self._down[key] = self._unseen = direction

    def release(self, key: str) -> None:
        """Note that a key came up."""
        self._down.pop(key, None)

    def tilt(self) -> int:
        """Read the axis for one tick."""
        unseen, self._unseen = self._unseen, 0
        return next(reversed(self._down.values())) if self._down else unseen


class GlideAxis:
    """An axis whose keys only press and repeat, so that holding must be guessed at."""

    def __init__(self, repeat: KeyRepeat) -> None:
        self._repeat = repeat
        self._direction = 0
        self._burst = 0  # ticks still owed at full tilt
        self._coast = 0.0  # the tilt after that
        self._coast_ticks = 0  # left before it slows to a crawl
        self._until = 0.0  # the time at which the key is taken to be up
        self._held = False  # whether repeats have shown that it is down
        self._hidden = False  # whether another key has put an end to its repeats

    def glide(self, direction: int, now: float, shape: Glide) -> None:
        """Start to move on a press, or stop if the glide was going the other way."""
        reversing = self._held and not self._hidden
        if self._direction == -direction and now < self._until and not reversing:
            self.step(0, 0)
        else:
            self.step(direction, shape.burst_ticks)
            self._coast, self._coast_ticks = shape.coast, COAST_TICKS - shape.burst_ticks
            self._until = now + self._repeat.first_silence

    def step(self, direction: int, length: int) -> None:
        """Move for a fixed number of ticks."""
        self._direction, self._burst, self._until = direction, length, 0.0
        self._held = self._hidden = False

    def repeat(self, direction: int, now: float) -> None:
        """Run on for as long as repeats keep coming."""
        self.step(direction, 1)
        self._held, self._until = True, now + self._repeat.later_silence

    def hide(self, now: float, seconds: float) -> None:
        """Carry on for a while, as another key was pressed and no more repeats will come."""
        if now < self._until and not self._hidden:
            self._hidden, self._until = True, max(self._until, now + seconds)

    def end_carry(self) -> None:
        """Stop, if only `hide` keeps it moving."""
        if self._hidden:
            self.step(0, 0)

    def tilt(self, now: float) -> float:
        """Read the axis for one tick."""
        if self._burst:
            self._burst -= 1
            return self._direction
        if now >= self._until:
            return 0
        if self._held:
            return self._direction
        self._coast_ticks -= 1
        crawling = self._coast_ticks < 0 and not self._hidden
        return self._direction * (min(CRAWL_TILT, self._coast) if crawling else self._coast)
