"""One player's progress, kept up to date here and in the store."""

import os
from collections.abc import Iterable

from termarcade.engine.goals import Goals, Medal
from termarcade.store.client import StoreClient
from termarcade.store.progress import MEDAL, Gain, Progress

_WHAT = "scores and runs"  # as runs are named, so that one full disk makes one warning


class Career:
    """`progress` is empty until the store has answered a `fetch`, and then `known` is true."""

    def __init__(self, store: StoreClient) -> None:
        self.progress = Progress()
        self.known = False
        self._store = store
        self._bests = Progress()  # of this session, which can be written any number of times

    def fetch(self) -> None:
        """Ask the store for the progress, which another window may have added to."""
        owner = self._store.owner
        self._store.read("the scores", lambda store: store.progress(owner), self._set_progress)

    def gain(self, gains: Iterable[Gain]) -> list[Gain]:
        """Count some gains, and give those that changed anything."""
        news = [gain for gain in gains if self.progress.take(gain)]
        if totals := [gain for gain in news if gain.summed]:
            self._write(f"totals {os.urandom(8).hex()}", totals)
        if [gain for gain in news if not gain.summed and self._bests.take(gain)]:
            self._write("bests", self._bests.as_gains())
        return news

    def choose(self, game: str, mode: str) -> None:
        """Make a game and a mode those on which the menu opens."""
        if self.progress.choice() != (game, mode):
            self.gain([self.progress.next_choice(game, mode)])

    def _write(self, key: str, gains: list[Gain]) -> None:
        owner = self._store.owner
        self._store.write(_WHAT, key, lambda store: store.add_progress(owner, gains), routine=True)

    def _set_progress(self, progress: Progress) -> None:
        for gain in self._bests.as_gains():
            progress.take(gain)
        self.progress, self.known = progress, True


def medals_in(progress: Progress, game: str, goals: Goals) -> list[Medal]:
    """Give the best medal of each of a game's stages."""
    numbers = range(1, len(goals.stages) + 1)
    return [Medal(min(Medal.GOLD, progress.get(game, MEDAL, number))) for number in numbers]


def stage_reached(medals: list[Medal]) -> int:
    """Give the furthest stage that has been reached, from 1: the one after the last cleared."""
    cleared = max((number for number, medal in enumerate(medals, 1) if medal), default=0)
    return min(cleared + 1, len(medals))


def feats_are_open(progress: Progress, game: str) -> bool:
    """Say whether a game's feats count: not before stage 1 is cleared, as flailing does some."""
    return bool(progress.get(game, MEDAL, 1))
