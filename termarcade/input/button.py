"""A button on a keyboard that reports no release."""

from math import inf

from termarcade.input.key_repeat import KeyRepeat


class GuessedButton:
    """Tells taps from a hold, which matters where taps fire faster."""

    def __init__(self, repeat: KeyRepeat) -> None:
        self._repeat = repeat
        self._ticks = 0  # for which the last press still keeps it down
        self._until = 0.0  # the time until which repeats keep it down
        self._hidden = False  # whether another key has put an end to its repeats
        self._pressed = -inf  # the time of the last press
        self._queued_ticks = 0  # the ticks of a tap that must wait for the button to come up first

    def press(self, now: float, length: int) -> None:
        """Go down for some ticks, after coming up for one if it was down."""
        self._hidden, self._pressed = False, now
        if self._ticks or now < self._until:
            # If this may be a first repeat, wait a moment for the second to prove it.
            wait = self._repeat.next_repeat if self._repeat.ambiguous else 0
            self._ticks, self._queued_ticks, self._until = 0, length, now + wait
        else:
            self._ticks = length

    def repeat(self, now: float) -> None:
        """Stay down for as long as repeats keep coming."""
        self._ticks, self._queued_ticks, self._hidden = 1, 0, False
        self._until = now + self._repeat.later_silence

    def hide(self, now: float, seconds: float, *, eager: bool, renew: bool) -> None:
        """Stay down for a while, as no repeat will come: if held, or if `eager` and it may be.

        With `renew`, a while that has already begun starts again.
        """
        maybe = eager and now < self._pressed + self._repeat.first_silence
        held = now < self._until and not self._queued_ticks
        if (maybe or held) and (renew or not self._hidden):
            self._hidden, self._until = True, now + seconds

    def down(self, now: float) -> bool:
        """Read the button for one tick."""
        if self._ticks:
            self._ticks -= 1
            return True
        if now < self._until:
            return True
        self._ticks, self._queued_ticks = self._queued_ticks, 0
        return False
