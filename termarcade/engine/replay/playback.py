"""Playing a recording back, to watch it."""

from bisect import bisect_right
from copy import copy
from typing import Generic

from termarcade.engine.game import Game, S
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.replay.feed import FeedPlayer
from termarcade.engine.replay.recording import MAX_TICKS, Recording
from termarcade.engine.replay.simulation import verify as verify
from termarcade.engine.replay.simulation import with_complete_snapshots
from termarcade.engine.state import Event


class Playback(Generic[S]):
    """Plays a recording as one feed for each snapshot. Any call may raise `BadData`.

    Starting afresh at each snapshot corrects the drift of a recording made under older rules.
    """

    def __init__(self, game: Game[S], recording: Recording) -> None:
        self.recording = recording
        self.older_rules = recording.rules < game.rules_in(recording.options.mode)
        self.broken = False  # set by a viewer that had to give up
        self._snapshot_ticks = [snapshot.tick for snapshot in recording.snapshots]
        self._completed = with_complete_snapshots(game, recording)
        self._player = FeedPlayer(game, self._completed.feed(0))

    @property
    def run(self) -> GuardedRun[S]:
        """The run at the present tick. Stepping or seeking may replace it."""
        return self._player.run

    @property
    def tick(self) -> int:
        """How many pads lie before the present place."""
        return self._player.tick

    @property
    def finished(self) -> bool:
        """Whether every pad has been played."""
        return self.tick >= self.recording.ticks

    def rewound(self) -> "Playback[S]":
        """Give another playback of the same recording, at its start. That is quick."""
        other = copy(self)
        other._start_feed(0)
        return other

    def step(self) -> list[Event]:
        """Play one tick, and give its events. Past the end, only the afterglow goes on."""
        ends_feed = self._player.waiting == 1
        events = self._player.step()
        if ends_feed:
            recent = self.run.state.events
            self._start_feed(self._snapshot_before(self.tick))
            self.run.state.events = recent
        return events

    def seek(self, tick: int, most_steps: int = MAX_TICKS) -> None:
        """Go toward a tick, from here or from the snapshot before it, whichever is nearer."""
        tick = max(0, min(tick, self.recording.ticks))
        index = self._snapshot_before(tick)
        if not self._snapshot_ticks[index] <= self.tick <= tick:
            self._start_feed(index)
        for _ in range(min(tick - self.tick, most_steps)):
            self.step()

    def _snapshot_before(self, tick: int) -> int:
        return bisect_right(self._snapshot_ticks, tick) - 1

    def _start_feed(self, index: int) -> None:
        self._player = FeedPlayer(self.run.game, self._completed.feed(index))
