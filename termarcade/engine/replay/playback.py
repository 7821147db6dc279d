"""Playing a recording back: to watch it, or to check it."""

from bisect import bisect_right
from typing import Generic

from termarcade.engine.codec import BadData
from termarcade.engine.game import Game, S
from termarcade.engine.pad import IDLE, pack
from termarcade.engine.replay.recorder import require_known_rules
from termarcade.engine.replay.recording import Recording
from termarcade.engine.run import Run
from termarcade.engine.state import Event


class Playback(Generic[S]):
    """A recording at some tick. Under changed rules it is put right again at each snapshot."""

    def __init__(self, game: Game[S], recording: Recording) -> None:
        require_known_rules(game, recording)
        self.recording = recording
        self.older_rules = recording.rules < game.rules
        self._moments = [snapshot.tick for snapshot in recording.snapshots]
        self.run = Run(game, recording.options, recording.snapshots[0].thaw(game))
        self.tick = 0
        self._next = 1  # snapshot

    @property
    def finished(self) -> bool:
        """Whether every pad has been played."""
        return self.tick >= self.recording.ticks

    def step(self) -> list[Event]:
        """Play one tick. Past the end, only the sparks move."""
        if self.finished:
            return self.run.step_packed(pack(IDLE)) if self.run.over else []
        events = self.run.step_packed(self.recording.pad_code(self.tick))
        self.tick += 1
        if self.tick == self._moments[self._next]:
            recent = self.run.state.events
            self._go_to_snapshot(self._next)
            self.run.state.events = recent
        return events

    def seek(self, tick: int) -> None:
        """Go to a tick, by way of the last snapshot before it."""
        tick = max(0, min(tick, self.recording.ticks))
        self._go_to_snapshot(bisect_right(self._moments, tick) - 1)
        while self.tick < tick:
            self.step()

    def _go_to_snapshot(self, number: int) -> None:
        game, snapshot = self.run.game, self.recording.snapshots[number]
        self.run = Run(game, self.recording.options, snapshot.thaw(game))
        self.tick, self._next = snapshot.tick, number + 1


def verify(game: Game[S], recording: Recording) -> Run[S]:
    """Play a recording from its seed, trusting nothing. Raise `BadData` where it differs."""
    require_known_rules(game, recording)
    run, played = Run(game, recording.options), 0
    cause = "it was made under older rules" if recording.rules < game.rules else "it was altered"
    for snapshot in recording.snapshots:
        while played < snapshot.tick and not run.over:
            run.step_packed(recording.pad_code(played))
            played += 1
        if played != snapshot.tick or run.summary()["checksum"] != snapshot.checksum:
            raise BadData(f"it does not play out as recorded by tick {snapshot.tick}: {cause}")
        snapshot.text()
    if (run.state.score, run.state.outcome) != (recording.score, recording.outcome):
        claim, truth = f"{recording.score} ({recording.outcome})", run.state.score
        raise BadData(f"it claims {claim} but plays out to {truth} ({run.state.outcome}): {cause}")
    return run
