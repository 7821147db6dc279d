"""Ways of driving a game's rules from a test."""

import json
import zlib
from dataclasses import replace

from hypothesis import strategies as st

from termarcade.engine.codec import canonical, checksum
from termarcade.engine.pad import IDLE, PAD_CODES, unpack
from termarcade.engine.replay.recorder import RecordedRun
from termarcade.engine.replay.snapshot import Snapshot
from termarcade.engine.run import Run
from termarcade.engine.state import Options
from termarcade.games import load_game

# Stretches of one pad, as a restless player gives them.
pad_scripts = st.lists(
    st.tuples(st.integers(0, PAD_CODES - 1).map(unpack), st.integers(1, 90)),
    min_size=10,
    max_size=40,
)


def new_run(game, **options):
    return Run(load_game(game), Options(**{"seed": 1, **options}))


def play(run, ticks, pad=IDLE):
    """Hold a pad, and give the names of the events."""
    return [event.name for _ in range(ticks) for event in run.step(pad)]


def ticks_until(run, condition, pad=IDLE, limit=60 * 600):
    """Hold a pad until something is true, and give how long that took."""
    for elapsed in range(limit):
        if condition():
            return elapsed
        run.step(pad)
    raise AssertionError(f"still waiting after {limit} ticks")


def bot_plays(run, seconds):
    while not run.over and run.state.tick < seconds * 60:
        run.step(run.game.bot(run.state))
    return run.state


def recording_of(game="yars", seconds=2, **options):
    run = RecordedRun(load_game(game), Options(**{"seed": 1, **options}))
    bot_plays(run, seconds)
    return run.recording()


def edited(recording, edit):
    """Change the plain data of every snapshot, and give each a checksum to match."""
    snapshots = []
    for snapshot in recording.snapshots:
        edit(data := json.loads(snapshot.text()))
        text = canonical(data)
        snapshots.append(Snapshot(snapshot.tick, checksum(text), zlib.compress(text)))
    return replace(recording, snapshots=tuple(snapshots))
