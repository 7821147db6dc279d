"""A run's accuracy and best chain, for games whose states do not keep them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from termarcade.engine.state import Event, State


class Figures(NamedTuple):
    """What a tally shows beside the stage and the time."""

    shots: int = 0
    hits: int = 0
    best_chain: int = 0

    @property
    def accuracy(self) -> float | None:
        """The share of shots that hit, or None if none was fired. One may hit several things."""
        return min(1, self.hits / self.shots) if self.shots else None


class Counting(NamedTuple):
    """Which of a game's events are shots and hits, and which end a chain of hits."""

    shots: tuple[str, ...]
    hits: tuple[str, ...]
    breaks: tuple[str, ...]
    # By mode, the score on each difficulty from which grades are set. See docs/goals.md.
    pars: Mapping[str, tuple[int, int, int]]
    chain: Callable[[Any], int] | None = None  # of a state, where the rules keep their own


class Counter:
    """Works out a run's figures from all of its events."""

    def __init__(self, counting: Counting) -> None:
        self.figures = Figures()
        self._counting = counting
        self._chain = 0

    def take(self, state: State, events: Iterable[Event]) -> None:
        """Count the events of one tick."""
        counting, (shots, hits, best_chain) = self._counting, self.figures
        for event in events:
            shots += event.name in counting.shots
            if event.name in counting.hits:
                hits, self._chain = hits + 1, self._chain + 1
                chain = counting.chain(state) if counting.chain else self._chain
                best_chain = max(best_chain, chain)
            elif event.name in counting.breaks:
                self._chain = 0
        self.figures = Figures(shots, hits, best_chain)
