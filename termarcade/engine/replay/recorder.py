"""A run that keeps a recording of itself."""

from contextlib import suppress

from termarcade.engine.clock import ticks
from termarcade.engine.codec import BadData, from_data, to_data
from termarcade.engine.game import Game, S
from termarcade.engine.graphics.canvas import Canvas
from termarcade.engine.guard import GameFault, Guard
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.pad import IDLE
from termarcade.engine.replay.feed import Feed
from termarcade.engine.replay.pads import PAD_BYTES, pad_bytes, pad_code
from termarcade.engine.replay.recording import Recording
from termarcade.engine.replay.simulation import last_state
from termarcade.engine.replay.snapshot import Snapshot
from termarcade.engine.state import Event, Options

SNAPSHOT_TICKS = ticks(5)
KEPT_SNAPSHOTS = 128  # past this every other one goes, so that memory stays flat


class RecordedRun(GuardedRun[S]):
    """A run that can be saved, resumed and watched.

    Before it raises `GameFault` it goes back to a sound state, so it can always be recorded.
    """

    def __init__(self, game: Game[S], options: Options, state: S | None = None) -> None:
        super().__init__(game, options, state)
        self.loaded = False  # whether the player went back to a save
        self._rules = game.rules_in(options.mode)
        self._pads = bytearray()
        self._take_checkpoint()
        self._snapshots = [self._checkpoint_snapshot]
        self._spacing = SNAPSHOT_TICKS

    @classmethod
    def resume(cls, game: Game[S], recording: Recording) -> "RecordedRun[S]":
        """Continue a run from the end of its recording, or raise `BadData`."""
        state = last_state(game, recording)
        _try_out(GuardedRun(game, recording.options, _copy(game, state)))
        run = cls(game, recording.options, state)
        run.loaded, run._rules = recording.loaded, recording.rules
        run._pads, run._snapshots = bytearray(recording.pads), list(recording.snapshots)
        run._thin_out()
        return run

    @property
    def rankable(self) -> bool:
        """False for practice, for a duel, and for a run that began under older rules."""
        present_rules = self._rules == self.game.rules_in(self.options.mode)
        return present_rules and not (self.options.stage or self.options.duel)

    def step_packed(self, code: int) -> list[Event]:
        """Play one tick, and record it."""
        if self.state.outcome != "playing":
            return super().step_packed(code)
        try:
            events = super().step_packed(code)
        except GameFault:
            self._take_back_step()
            raise
        self._pads += pad_bytes(code)
        if self.state.tick % self._spacing == 0:
            self._snapshots.append(self._snapshot())
            self._thin_out()
        return events

    def recording(self) -> Recording:
        """Give a recording of the run so far."""
        state, snapshots = self.state, tuple(self._snapshots)
        if snapshots[-1].tick != state.tick:
            snapshots += (self._snapshot(),)
        return Recording(
            game=self.game.id,
            rules=self._rules,
            options=self.options,
            score=state.score,
            outcome=state.outcome,
            loaded=self.loaded,
            pads=bytes(self._pads),
            snapshots=snapshots,
        )

    def feed(self) -> Feed:
        """Give a feed that starts now. `pads_after` keeps it going."""
        rules = self.game.rules_in(self.options.mode)
        with Guard(self.game, "state"):
            snapshot = Snapshot.of(self.state, recomputed=True)
        return Feed(self.game.id, rules, self.options, snapshot)

    def pads_after(self, tick: int) -> bytes:
        """Give the pads played since the run was at a tick, for `FeedPlayer.extend`."""
        first_tick = self._snapshots[0].tick
        if tick < first_tick:
            raise ValueError(f"the recording begins at tick {first_tick}")
        return bytes(self._pads[(tick - first_tick) * PAD_BYTES :])

    def _take_checkpoint(self) -> None:
        """Make this the moment to go back to, or raise `GameFault` if it cannot be stored."""
        state = _copy(self.game, self.state)
        with Guard(self.game, "state"):
            snapshot = Snapshot.of(self.state)
        self._checkpoint, self._checkpoint_snapshot = state, snapshot

    def _snapshot(self) -> Snapshot:
        try:
            self._take_checkpoint()
        except GameFault:
            self._go_to_checkpoint()
            raise
        return self._checkpoint_snapshot

    def _take_back_step(self) -> None:
        """Play again from the checkpoint, to just before the step that failed if that works."""
        pads = self.pads_after(self._checkpoint.tick)
        with suppress(GameFault):
            again = GuardedRun(self.game, self.options, _copy(self.game, self._checkpoint))
            for index in range(len(pads) // PAD_BYTES):
                again.step_packed(pad_code(pads, index))
            self.state = again.state
            self._take_checkpoint()
        self._go_to_checkpoint()

    def _go_to_checkpoint(self) -> None:
        self.state = _copy(self.game, self._checkpoint)
        del self._pads[(self.state.tick - self._snapshots[0].tick) * PAD_BYTES :]

    def _thin_out(self) -> None:
        if len(self._snapshots) > KEPT_SNAPSHOTS:
            del self._snapshots[1::2]
            self._spacing *= 2


def _copy(game: Game[S], state: S) -> S:
    """Copy a state by writing and reading it, which proves that a save of it would open."""
    with Guard(game, "state"):
        copy: S = from_data(game.variant(state.mode).state, to_data(state))
        return copy


def _try_out(run: GuardedRun[S]) -> None:
    """Find out now, and not in mid-play, if a state is of the right shape but senseless."""
    try:
        run.step(IDLE)
        run.draw(Canvas())
        run.status()
        run.tip()
    except GameFault as fault:
        raise BadData(f"its state is impossible, or the game is at fault. {fault}") from fault
