"""Holding a sprung ship where it was steered to."""

from termarcade.engine.pad import NOTCHES


class Lean:
    """The part tilt that balances the spring, reckoned from the pushes so far."""

    def __init__(self) -> None:
        self._lean = 0.0
        self._owed = 0.0  # what rounding to notches has left out, in notches

    def tilt(self, push: float, spring_ticks: int) -> float:
        """Give one tick's tilt: the push, blended with the lean that it leaves behind."""
        wanted = push + self._lean * (1 - abs(push))
        self._lean += (wanted - self._lean) / spring_ticks
        # Notches are too coarse to aim with, so it alternates between the nearest two.
        self._owed += wanted * NOTCHES
        notch = max(-NOTCHES, min(round(self._owed), NOTCHES))
        self._owed -= notch
        return notch / NOTCHES
