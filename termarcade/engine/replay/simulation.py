"""Playing a recording again from its seed: to check it, or to learn what its snapshots lack."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from termarcade.engine.codec import BadData
from termarcade.engine.game import Game, S
from termarcade.engine.guarded_run import GuardedRun
from termarcade.engine.replay.feed import require_known_rules
from termarcade.engine.replay.pads import pad_code
from termarcade.engine.replay.recording import Recording
from termarcade.engine.replay.snapshot import Snapshot


class Mismatch(BadData):
    """Under today's rules, a recording differs from the `run` that its pads gave."""

    def __init__(self, finding: str, run: GuardedRun[Any]) -> None:
        super().__init__(f"{finding}: it was altered")
        self.finding, self.run = finding, run


def verify(game: Game[S], recording: Recording) -> GuardedRun[S]:
    """Play a recording from its seed, trusting nothing. Raise `BadData` where it differs."""
    *_, run = _play_to_each_snapshot(game, recording)
    score, outcome = run.state.score, run.state.outcome
    if (score, outcome) != (recording.score, recording.outcome):
        claim = f"{recording.score} ({recording.outcome})"
        raise _refusal(f"it claims {claim} but plays out to {score} ({outcome})", run, recording)
    return run


def with_complete_snapshots(game: Game[S], recording: Recording) -> Recording:
    """Give the recording with the true value of every field in its snapshots.

    A default is no stand-in for a missing field: the rules may have changed it, or a forger may
    have left it out. Only a recording that does not play out as recorded is left with its gaps.
    """
    require_known_rules(game, recording.options.mode, recording.rules)
    if not all(snapshot.is_complete(game) for snapshot in recording.snapshots):
        with suppress(BadData):
            runs = _play_to_each_snapshot(game, recording)
            snapshots = tuple(Snapshot.of(run.state, recomputed=True) for run in runs)
            return replace(recording, snapshots=snapshots)
    return recording


def last_state(game: Game[S], recording: Recording) -> S:
    """Give the state at the end, completed as `with_complete_snapshots` would."""
    require_known_rules(game, recording.options.mode, recording.rules)
    last = recording.snapshots[-1]
    if not last.is_complete(game):
        last = with_complete_snapshots(game, recording).snapshots[-1]
    return last.restore(game)


def _play_to_each_snapshot(game: Game[S], recording: Recording) -> Iterator[GuardedRun[S]]:
    """Yield the one run each time that it reaches a snapshot and matches it."""
    require_known_rules(game, recording.options.mode, recording.rules)
    run, played = GuardedRun(game, recording.options), 0
    for snapshot in recording.snapshots:
        while played < snapshot.tick and not run.over:
            run.step_packed(pad_code(recording.pads, played))
            played += 1
        if played != snapshot.tick or not snapshot.matches(game, run.state):
            finding = f"it does not play out as recorded by tick {snapshot.tick}"
            raise _refusal(finding, run, recording)
        yield run


def _refusal(finding: str, run: GuardedRun[S], recording: Recording) -> BadData:
    if recording.rules < run.game.rules_in(recording.options.mode):
        return BadData(f"{finding}: it was made under older rules")
    return Mismatch(finding, run)
