"""Plays everyone's frame, so that a slow one holds up nobody else's."""

import time
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Protocol

BATCH_SECONDS = 0.005  # after which the frames that are ready are sent
PATIENCE_SECONDS = 0.012  # for a batch, after which it is left to finish by itself
_MOST_WAITS = 4  # of that length, for a batch that gets little CPU, or sleeps
_MOST_THREADS = 10_000  # one is made only when all the others are busy


class Framed(Protocol):
    """A player, as the runner sees one."""

    busy_since: float | None  # while it is set, only `play_frame` may touch the player's cabinet

    def play_frame(self, now: float) -> None:
        """Do a frame's work, on another thread. It must not raise."""

    def finish_frame(self) -> None:
        """Send what the frame made, on the loop's thread."""


class FrameRunner:
    """Has one thread play frame after frame, and moves on to another when that one is held up.

    A game's code cannot be interrupted, but the interpreter shares its time among threads. A thread
    for every player would do as well, at the price of a switch for each frame.
    """

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_MOST_THREADS, "frames")
        self._waiting: deque[Framed] = deque()
        self._played: deque[Framed] = deque()

    def run(self, players: Iterable[Framed], now: float) -> None:
        """Give a frame to each player who is not still at work on an earlier one."""
        self._finish_played()
        for player in players:
            if player.busy_since is None:
                player.busy_since = now
                self._waiting.append(player)
        while self._waiting:
            _wait_for(self._threads.submit(self._play_batch, now))
            self._finish_played()

    def _play_batch(self, now: float) -> None:
        deadline = time.monotonic() + BATCH_SECONDS
        while time.monotonic() < deadline:
            try:
                player = self._waiting.popleft()
            except IndexError:
                return
            player.play_frame(now)
            self._played.append(player)

    def _finish_played(self) -> None:
        while self._played:
            player = self._played.popleft()
            player.busy_since = None
            player.finish_frame()


def _wait_for(batch: "Future[None]") -> None:
    """Wait for a batch, unless it is slow. If it is the machine that is busy, no thread helps."""
    began = time.process_time()
    for _ in range(_MOST_WAITS):
        with suppress(TimeoutError):
            return batch.result(PATIENCE_SECONDS)
        if time.process_time() - began > BATCH_SECONDS * 2:
            break
    return None
